// The host's own vectors, arrays and functions, as tacmap takes them in.
#include <array>
#include <cstddef>
#include <functional>
#include <string>
#include <tacmap/tacmap.hpp>
#include <type_traits>
#include <utility>
#include <vector>

#include "catch.hpp"

using namespace tacmap;

namespace {

template <class Real>
struct Lower2 {
    Real x, y;
};

template <class Real>
struct Lower3 {
    Real x, y, z;
};

struct Capital2 {
    float X, Y;
};

struct Capital3 {
    double X, Y, Z;
};

/// As Eigen's vectors are: x() is a function.
template <std::size_t Size>
struct Indexed {
    float parts[Size];
    float x() const { return parts[0]; }
    const float& operator[](std::size_t index) const { return parts[index]; }
};

using Triple = std::array<float, 3>;
using Triples = std::vector<Triple>;

Triple parts(WorldPoint3 point) { return {point.x, point.y, point.z}; }

Triples read_all(const PointView& view) {
    Triples all;
    for (std::size_t i = 0; i < view.size(); ++i) all.push_back(parts(view[i]));
    return all;
}

/// A temporary that lasts to the end of its statement, as a named container would.
template <class Container>
const Container& held(const Container& container) {
    return container;
}

template <class Container>
using ViewOf = decltype(PointView::of(std::declval<Container>()));
template <class Container>
using ViewOfMember = decltype(PointView::of(std::declval<Container>(), &Contact::position));

// No view is made of a temporary that owns its elements.
static_assert(detail::compiles<ViewOf, std::vector<Capital3>&> && !detail::compiles<ViewOf, std::vector<Capital3>>);
static_assert(detail::compiles<ViewOf, Span<const Capital3>> && detail::compiles<ViewOfMember, Span<Contact>>);
static_assert(!detail::compiles<ViewOfMember, std::vector<Contact>>);
static_assert(!std::is_convertible_v<std::vector<WorldPoint>, PointView>);
static_assert(std::is_convertible_v<Span<Player>, PlayerView> &&
              !std::is_convertible_v<std::vector<Player>, PlayerView>);

const char* find_in_c(std::string_view /*section*/, std::string_view key) {
    return key == "Unitattack" ? "Help!" : nullptr;
}

}  // namespace

TEST_CASE("axes read every kind of vector") {
    const Axes godot = Axes::godot();
    const float array3[] = {1, 2, 3};
    const double doubles[] = {1, 2, 3};
    for (const WorldPoint3 point :
         {godot.to_world(Lower3<float>{1, 2, 3}), godot.to_world(Lower3<int>{1, 2, 3}),
          godot.to_world(Capital3{1, 2, 3}), godot.to_world(array3), godot.to_world(&doubles[0]),
          godot.to_world(Triple{1, 2, 3}), godot.to_world(Indexed<3>{{1, 2, 3}}),
          godot.to_world(Indexed<4>{{1, 2, 3, 4}}), godot.to_world(Span<const double>(doubles))}) {
        CHECK(parts(point) == Triple{1, -3, 2});
    }

    const Axes unreal = Axes::unreal();
    const float array2[] = {1, 2};
    for (const WorldPoint3 point : {unreal.to_world(Lower2<double>{1, 2}), unreal.to_world(Capital2{1, 2}),
                                    unreal.to_world(array2), unreal.to_world(std::array<float, 2>{1, 2}),
                                    unreal.to_world(Indexed<2>{{1, 2}}), unreal.to_world(std::vector<float>{1, 2})}) {
        CHECK(parts(point) == Triple{2, 1, 0});
    }
    CHECK(Axes::unity().to_ground(Capital3{1, 2, 3}) == WorldPoint{1, 3});
    CHECK(godot.heading(Indexed<3>{{0, 9, 1}}) == 180.0F);
}

TEST_CASE("to_host undoes to_world for all 48 sets of axes, and there are no others") {
    const int values[] = {0, 1, 2, 3, 4, 5, 6, 66, 255};
    int valid = 0;
    for (std::size_t i = 0; i < 729; ++i) {
        const auto axis = [&](std::size_t place) { return static_cast<Axis>(values[i / place % 9]); };
        const Result<Axes> axes = Axes::create(axis(1), axis(9), axis(81));
        if (!axes) continue;
        ++valid;
        CHECK(axes->to_host<Triple>(axes->to_world(Triple{1, 2, 3})) == Triple{1, 2, 3});
    }
    CHECK(valid == 48);
    CHECK(Axes::godot().to_host<Lower3<float>>({1, 2, 3}).z == -2);
}

TEST_CASE("a point view reads containers, members, separate arrays and strides") {
    const Triples flat{{1, 2, 0}, {4, 5, 0}};
    CHECK(read_all(held(std::vector<WorldPoint>{{1, 2}, {4, 5}})) == flat);
    CHECK(read_all(std::array<WorldPoint3, 2>{{{1, 2, 0}, {4, 5, 0}}}) == flat);
    CHECK(read_all(PointView::of(held(std::vector<Capital2>{{1, 2}, {4, 5}}))) == flat);

    struct Unit {
        char tag;
        Lower3<double> position;
        float target[3];
    };
    const Unit units[] = {{'a', {1, 2, 3}, {1, 2, 3}}, {'b', {4, 5, 6}, {4, 5, 6}}};
    const float x[] = {1, 4};
    const float y[] = {2, 5};
    const float z[] = {3, 6};
    const float packed[] = {1, 2, 3, -1, 4, 5, 6};
    const Axes godot = Axes::godot();
    const Triples turned{{1, -3, 2}, {4, -6, 5}};
    CHECK(read_all(PointView::of(units, &Unit::position, godot)) == turned);
    CHECK(read_all(PointView::of(units, &Unit::target, godot)) == turned);
    CHECK(read_all(PointView::of(held(std::vector<Capital3>{{1, 2, 3}, {4, 5, 6}}), godot)) == turned);
    CHECK(read_all(PointView::of(held(std::vector<Indexed<3>>{{{1, 2, 3}}, {{4, 5, 6}}}), godot)) == turned);
    CHECK(read_all(PointView::separate(x, y, z, 2, godot)) == turned);
    CHECK(read_all(PointView::strided(packed, packed + 1, packed + 2, 2, 4 * sizeof(float), godot)) == turned);
    CHECK(read_all(PointView::separate(x, nullptr, y, 2, Axes::unity())) == flat);

    CHECK(PointView{}.size() == 0);
    CHECK(PointView::of(held(std::vector<Capital3>{})).size() == 0);
    CHECK(PointView::of(held(std::vector<Unit>{}), &Unit::position).size() == 0);
}

TEST_CASE("a point view subtracts its origin before narrowing") {
    const Capital3 distant[] = {{1e12 + 0.25, 7, -1e12 + 0.5}};
    CHECK(read_all(PointView::of(distant, Axes::godot()).relative_to(1e12, 5, -1e12)) == Triples{{0.25F, -0.5F, 2}});
    const WorldPoint3 floats[] = {{0x1p24F, 2, 3}};
    CHECK(read_all(PointView(floats).relative_to(0x1p24 + 0.5, 0, 1)) == Triples{{-0.5F, 2, 2}});
}

TEST_CASE("origins add up, and one point takes an origin as a view does") {
    const Capital3 distant[] = {{1e9 + 0.5, 1e9 + 20.25, 7}};
    const Capital3 origin{1e9, 1e9, 2};
    const Axes unreal = Axes::unreal();
    const PointView view = PointView::of(distant, unreal).relative_to(origin);
    CHECK(view[0] == WorldPoint3{20.25F, 0.5F, 5});
    CHECK(view.relative_to(1, 10, 0)[0] == WorldPoint3{10.25F, -0.5F, 5});
    CHECK(unreal.to_world(distant[0], origin) == view[0]);
    CHECK(Axes::godot().to_ground(distant[0], origin) == WorldPoint{0.5F, -5});

    const Lower2<double> flat[] = {{1e9 + 1, 1e9 + 2}};
    CHECK(PointView::of(flat).relative_to(origin)[0] == WorldPoint3{1, 2, 0});
    CHECK(Axes{}.to_world(flat[0], origin) == WorldPoint3{1, 2, 0});
    CHECK(Axes{}.to_world(distant[0], flat[0]) == WorldPoint3{-0.5F, 18.25F, 7});
    CHECK(view[0] != at_height(on_ground(view[0])));
}

TEST_CASE("a slice stops at the end of its view") {
    const WorldPoint points[] = {{1, 2}, {3, 4}, {5, 6}};
    const PointView view(points);
    CHECK(read_all(view.slice(1, 1)) == Triples{{3, 4, 0}});
    CHECK(read_all(view.slice(1, SIZE_MAX).slice(1, 9)) == Triples{{5, 6, 0}});
    CHECK(view.slice(3, 1).size() == 0);
    CHECK(view.slice(SIZE_MAX, SIZE_MAX).size() == 0);
}

TEST_CASE("a batch of cells marks a point that is not finite, and keeps the rest") {
    const Grid grid = *Grid::create({0, 0, 100, 100});
    const Lower2<double> points[] = {{5, 95}, {1e300, 0}, {50, 50}};
    std::array<CellId, 3> cells{};
    CHECK(grid.cells_at(PointView::of(points), cells).size() == 3);
    CHECK(cells == std::array<CellId, 3>{0, no_cell, 54});
    CHECK(grid.label(no_cell).error() == Error::cell_outside_grid);
}

TEST_CASE("a radar asks the host only about the things in range") {
    std::vector<Lower3<float>> positions(300, {500, 0, 0});
    positions[7] = positions[200] = positions[299] = {0, 0, 30};
    std::vector<std::size_t> asked;
    const auto describe = [&asked](std::size_t index) {
        asked.push_back(index);
        return index == 7 ? std::nullopt : std::optional(RadarContact{1000 + index});
    };
    const ContactView<RadarContact> contacts(PointView::of(positions, Axes::unity()), describe);
    CHECK(contact_under(*RadarProjection::create({}), contacts, {60, 40}) == HostId{1200});
    CHECK(asked == std::vector<std::size_t>{7, 200, 299});
}

TEST_CASE("a camera takes a matrix of floats or doubles") {
    const double matrix[16] = {1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 3, 0, 0, 0, 0, 4};
    const Camera camera = Camera::from_matrix(matrix, Axes::unity());
    CHECK(camera.view_projection[15] == 4);
    CHECK(camera.axes.up() == Axis::plus_y);
    CHECK(Camera::from_matrix(camera.view_projection.data(), {}).view_projection == camera.view_projection);
}

TEST_CASE("bytes come in any container") {
    const PingPayload payload = encode(*Ping::create({1, 2}, 3));
    std::vector<std::byte> bytes;
    for (const std::uint8_t byte : payload) bytes.push_back(std::byte{byte});
    CHECK(decode(bytes).ping->seconds() == 3);
    CHECK(decode(std::string(payload.begin(), payload.end())).ping->seconds() == 3);
    CHECK(decode({nullptr, 0}).ping.error() == Error::ping_truncated);
}

TEST_CASE("a callback keeps a copy of a function, and an empty one answers with the default") {
    using Question = Callback<int(int)>;
    CHECK_FALSE(Question{});
    CHECK(Question{}(1) == 0);

    int offset = 10;
    Question original = [offset](int value) { return value + offset; };
    const Question copy = original;
    original = [&offset](int value) { return value * offset; };
    offset = 20;
    CHECK(copy);
    CHECK(copy(2) == 12);
    CHECK(original(2) == 40);

    const auto large = [table = std::vector<int>{5, 6}](int index) {
        return table.at(static_cast<std::size_t>(index));
    };
    CHECK(Question(std::cref(large))(1) == 6);
}

TEST_CASE("a null function and a null string from a C host are absent") {
    const Callback<int(int)> unset = static_cast<int (*)(int)>(nullptr);
    CHECK_FALSE(unset);
    CHECK(unset(1) == 0);

    CHECK(advisor_text(AlertClass::own_unit, "", {find_in_c})->view() == "Help!");
    CHECK_FALSE(advisor_text(AlertClass::own_town, "", {find_in_c}));
    const AdvisorStrings unknown_trigger{[](std::string_view, std::string_view) { return "TRIGSTR_7"; },
                                         [](std::string_view name) { return find_in_c({}, name); }};
    CHECK(advisor_text(AlertClass::own_unit, "", unknown_trigger)->view() == "TRIGSTR_7");
}
