// A caller's bug trips the host's own assertion, and writes nothing out of bounds when that returns.
// This is a program of its own, because every file of a program must define TACMAP_ASSERT alike.
namespace {
int trips = 0;
}  // namespace

// Like SDL_assert, it is a statement with a static variable, which no constexpr function may hold.
#define TACMAP_ASSERT(condition)         \
    do {                                 \
        static int* counter = &trips;    \
        *counter += (condition) ? 0 : 1; \
    } while (false)

#include <algorithm>
#include <cstring>
#include <tacmap/tacmap.hpp>
#include <vector>

#include "catch.hpp"

using namespace tacmap;

namespace {

constexpr std::size_t point_count = 37;  // Several of the widest kernel's blocks, and a tail.

/// With room for each number of results in turn, `fill(points, output)` writes those and nothing beside them.
template <class Output, class Fill>
void check_every_room(Fill fill) {
    const std::vector<WorldPoint3> points(point_count, {1, 2, 3});
    constexpr std::size_t margin = 16;
    for (std::size_t room = 0; room <= point_count + 1; ++room) {
        std::vector<Output> buffer(point_count + 2 * margin);
        auto* const bytes = reinterpret_cast<unsigned char*>(buffer.data());
        std::fill_n(bytes, buffer.size() * sizeof(Output), 0xAB);
        trips = 0;
        fill(PointView(points), Span<Output>(&buffer[margin], room));

        INFO("room for " << room);
        CHECK(trips == (room < point_count ? 1 : 0));
        std::vector<std::size_t> written;
        for (std::size_t i = 0; i < buffer.size(); ++i) {
            const unsigned char* const item = bytes + i * sizeof(Output);
            if (std::count(item, item + sizeof(Output), 0xAB) != sizeof(Output)) written.push_back(i);
        }
        REQUIRE(written.size() == std::min(room, point_count));
        if (room > 0) CHECK((written.front() == margin && written.back() == margin + written.size() - 1));
    }
}

template <class Call>
int trips_of(Call call) {
    trips = 0;
    static_cast<void>(call());
    return trips;
}

}  // namespace

TEST_CASE("too few pixels") {
    const MapProjection projection = *MapProjection::create({{0, 0, 100, 100}, {0, 0, 10, 10}});
    check_every_room<Pixel>([&](const PointView& points, Span<Pixel> pixels) {
        CHECK(projection.to_pixels(points, pixels).size() == std::min(pixels.size(), point_count));
    });
}

TEST_CASE("too few cells") {
    const Grid grid = *Grid::create({0, 0, 10, 10});
    check_every_room<CellId>([&](const PointView& points, Span<CellId> cells) {
        CHECK(grid.cells_at(points, cells).size() == std::min(cells.size(), point_count));
    });
}

TEST_CASE("too few blips") {
    const RadarProjection radar = *RadarProjection::create({});
    check_every_room<RadarBlip>([&](const PointView& points, Span<RadarBlip> blips) {
        CHECK(radar.sweep(points, blips).size() == std::min(blips.size(), point_count));
    });
}

TEST_CASE("a fixed list neither overflows nor erases what it lacks") {
    FixedList<int, 1> list;
    CHECK(trips_of([&] { list.push_back(1); }) == 0);
    CHECK(trips_of([&] { list.push_back(2); }) == 1);
    CHECK(trips_of([&] { list.erase(1); }) == 1);
    CHECK(std::vector<int>(list.begin(), list.end()) == std::vector<int>{1});
}

TEST_CASE("a result that holds a value has no error") {
    CHECK(trips_of([] { return Result<int>(1).error(); }) == 1);
    CHECK(trips_of([] { return Result<void>().error(); }) == 1);
}

TEST_CASE("vectors that keep their numbers elsewhere make an empty view") {
    const std::vector<std::vector<float>> scattered(2, {1, 2, 3});
    const float* const pointers[] = {scattered[0].data(), scattered[1].data()};
    CHECK(trips_of([&] { CHECK(PointView::of(scattered).size() == 0); }) == 1);
    CHECK(trips_of([&] { CHECK(PointView::of(pointers).size() == 0); }) == 1);
}
