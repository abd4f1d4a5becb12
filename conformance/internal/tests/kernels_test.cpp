// Every kernel that this CPU can run, against the scalar code, bit for bit.
#include <cmath>
#include <cstdint>
#include <limits>
#include <random>
#include <vector>

#include <tacmap/detail/batch/grid_kernel.hpp>
#include <tacmap/detail/batch/map_kernel.hpp>
#include <tacmap/detail/batch/radar_kernel.hpp>

#include "catch.hpp"
#include "host_memory.hpp"

namespace {

using namespace tacmap;
using namespace tacmap::detail;
using namespace host_memory;
using Points = std::vector<WorldPoint3>;
using Words = std::vector<std::uint32_t>;

constexpr float largest = std::numeric_limits<float>::max();

float from_bits(std::uint32_t bits) { return detail::bit_cast<float>(bits); }

/// The float that is so many steps further from zero.
float nudged(float value, int steps) { return from_bits(bits_of(value) + static_cast<std::uint32_t>(steps)); }

class Dice {
public:
    std::uint32_t bits() { return static_cast<std::uint32_t>(engine_()); }
    float between(float low, float high) { return low + (high - low) * static_cast<float>(bits() >> 8U) * 0x1p-24F; }

    /// A zero, an extreme, an infinity, a NaN or any bits at all.
    float awkward() {
        constexpr std::uint32_t special[] = {0, 1, 0x00800000, 0x4F000000, 0x7F7FFFFF, infinity_bits, 0x7FC00000};
        const std::uint32_t pick = bits() % 9;
        return from_bits(pick < 7 ? special[pick] | (bits() & sign_bit) : bits());
    }

    /// Points within 100 of the origin, and within 10 in height. One part in `awkward_every` is awkward.
    Points points(std::size_t count, std::uint32_t awkward_every) {
        const auto part = [&](float reach) { return bits() % awkward_every == 0 ? awkward() : between(-reach, reach); };
        Points all(count);
        for (WorldPoint3& point : all) point = {part(100), part(100), part(10)};
        return all;
    }

private:
    std::mt19937 engine_{5};
};

// Each kind of kernel has the same two calls: its result as words, one point at a time and in a batch.

void append(Words& words, Pixel pixel) {
    for (const float part : {pixel.x, pixel.y}) words.push_back(is_nan(part) ? 0x7FC00000 : bits_of(part));
}

void append(Words& words, BlipRecord blip) {
    words.insert(words.end(),
                 {blip.index_and_dim, static_cast<std::uint32_t>(blip.x), static_cast<std::uint32_t>(blip.y)});
}

Words one_by_one(const MapKernel& map, const PointView& points) {
    Words words;
    for (std::size_t i = 0; i < points.size(); ++i) append(words, project_one(map, {points[i].x, points[i].y}));
    return words;
}

Words in_a_batch(const MapKernel& map, const PointView& points, InstructionSet set, void* room) {
    auto* const pixels = static_cast<Pixel*>(room);
    project_many(map, lanes_of(points), points.size(), pixels, set);
    Words words;
    for (std::size_t i = 0; i < points.size(); ++i) append(words, pixels[i]);
    return words;
}

Words one_by_one(const GridKernel& grid, const PointView& points) {
    Words words;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const WorldPoint point{points[i].x, points[i].y};
        words.push_back(static_cast<std::uint32_t>(is_finite(point) ? cell_of_one(grid, point) : -1));
    }
    return words;
}

Words in_a_batch(const GridKernel& grid, const PointView& points, InstructionSet set, void* room) {
    auto* const cells = static_cast<std::int32_t*>(room);
    cells_of_many(grid, lanes_of(points), points.size(), cells, set);
    return {cells, cells + points.size()};
}

Words one_by_one(const RadarKernel& radar, const PointView& points) {
    Words words;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const WorldPoint3 relative = to_viewer_frame(radar, points[i]);
        if (in_reach(radar, relative)) append(words, blip_of_one(radar, relative, i));
    }
    return words;
}

Words in_a_batch(const RadarKernel& radar, const PointView& points, InstructionSet set, void* room) {
    const std::size_t seen = sweep_many(radar, lanes_of(points), points.size(), room, set);
    Words words;
    for (std::size_t i = 0; i < seen; ++i) append(words, static_cast<const BlipRecord*>(room)[i]);
    return words;
}

template <class Kernel>
void require_same(const Kernel& kernel, const PointView& points, Fence fence) {
    const Words expected = one_by_one(kernel, points);
    const std::size_t size = points.size() * (std::is_same_v<Kernel, GridKernel> ? 4 : 8);
    for (int set = 0; set <= static_cast<int>(best_instruction_set()); ++set) {
        const auto room = fenced(size, fence, 4 * (points.size() % 8 + 1));
        std::memset(room.get(), 0xA5, size);
        const Words got = in_a_batch(kernel, points, static_cast<InstructionSet>(set), room.get());
        const auto difference = std::mismatch(got.begin(), got.end(), expected.begin(), expected.end());
        if (difference.first != got.end() || difference.second != expected.end()) {
            FAIL("instruction set " << set << " differs at word " << difference.first - got.begin() << " of "
                                    << points.size() << " points");
        }
    }
    SUCCEED();
}

/// As packed pairs and triples, plain and mirrored.
template <class Kernel>
void require_same(const Kernel& kernel, const Points& points) {
    const Axes mirrored = *Axes::create(Axis::minus_x, Axis::minus_y, Axis::minus_z);
    for (const Arrangement& how : {Arrangement{shapes[0], {}}, Arrangement{shapes[0], mirrored},
                                   Arrangement{shapes[3], {}}, Arrangement{shapes[3], Axes::godot()}}) {
        INFO(how.name());
        require_same(kernel, HostPoints(how, points).view(), how.fence);
    }
}

const MapKernel plain_map{{3.3F, -7.1F}, {128.25F, 96.5F}, 1.37F, 0, 0, -0.91F, false};
const MapKernel turned_map{{3.3F, -7.1F}, {128.25F, 96.5F}, 1.1F, -0.83F, -0.62F, -0.77F, true};
const GridKernel some_grid{{-80.5F, -70.1F, 90.3F, 60.7F}, 10};
const RadarKernel some_radar{{1.5F, -2.25F, 0.7F}, 0.6F, -0.8F, 74 * 74, 50.0F / 75, 5, {60, 60}};

}  // namespace

TEST_CASE("the build has the kernels that its target promises", "[kernels]") {
#if defined(TACMAP_NO_SIMD)
    REQUIRE(best_instruction_set() == InstructionSet::scalar);
#elif defined(__x86_64__) && defined(__linux__) && (defined(__clang__) || __GNUC__ >= 12)
    REQUIRE(best_instruction_set() ==
            (__builtin_cpu_supports("avx2") ? InstructionSet::avx2 : InstructionSet::baseline));
#elif defined(__x86_64__) || defined(__AARCH64EL__)
    REQUIRE(best_instruction_set() != InstructionSet::scalar);
#endif
}

TEST_CASE("kernels agree in every layout, at every tail length, and stay within their spans", "[kernels]") {
    Dice dice;
    for (const Arrangement& how : every_arrangement()) {
        INFO(how.name());
        // Fences cost system calls, so each arrangement's own takes the lengths around whole blocks.
        for (std::size_t count = 0; count <= 25; ++count) {
            if (how.fence != Fence::loose && count != 8 && count != 11 && count != 16) continue;
            const HostPoints host(how, dice.points(count, 30));
            require_same(plain_map, host.view(), how.fence);
            require_same(turned_map, host.view(), how.fence);
            require_same(some_grid, host.view(), how.fence);
            require_same(some_radar, host.view(), how.fence);
        }
    }
}

TEST_CASE("the map kernels agree on more entities than a cache holds", "[kernels]") {
    const HostPoints host({{"an entity", 16, {5, 6, 7}}, {}}, Dice{}.points(500003, 30));
    require_same(plain_map, host.view(), Fence::after);
    require_same(turned_map, host.view(), Fence::after);
}

TEST_CASE("kernels agree on enough packed points to prefetch", "[kernels]") {
    Dice dice;
    for (const std::size_t more : {0U, 1U, 8U, 13U, 1003U}) {
        const Points points = dice.points(cached_points + more, 30);
        require_same(plain_map, points);
        require_same(turned_map, points);
        require_same(some_grid, points);
        require_same(some_radar, points);
    }
}

TEST_CASE("kernels read across lanes only in one packed array", "[kernels]") {
    const float values[12] = {};
    const auto layout = [&](int x, int y, int z, std::size_t floats) {
        const float* const up = z == absent ? nullptr : values + z;
        return layout_of(lanes_of(PointView::strided(values + x, values + y, up, 2, 4 * floats)));
    };
    CHECK(layout(0, 1, absent, 2) == Layout::pairs);
    CHECK(layout(1, 0, absent, 2) == Layout::pairs);
    int places[] = {0, 1, 2};
    do {
        CHECK(layout(places[0], places[1], places[2], 3) == Layout::triples);
    } while (std::next_permutation(places, places + 3));

    CHECK(layout(0, 4, absent, 2) == Layout::scattered);
    CHECK(layout(0, 0, absent, 2) == Layout::scattered);
    CHECK(layout(0, 1, 6, 2) == Layout::scattered);
    CHECK(layout(0, 1, absent, 3) == Layout::scattered);
    CHECK(layout(0, 1, 0, 3) == Layout::scattered);
    CHECK(layout(0, 1, 6, 3) == Layout::scattered);
    CHECK(layout(0, 1, 2, 4) == Layout::scattered);
}

TEST_CASE("kernels agree on awkward values", "[kernels]") {
    Dice dice;
    for (const std::uint32_t awkward_every : {1U, 3U, 200U}) {
        const Points points = dice.points(5003, awkward_every);
        require_same(plain_map, points);
        require_same(turned_map, points);
        require_same(some_grid, points);
        require_same(some_radar, points);
    }
}

TEST_CASE("map kernels keep the sign of a zero", "[kernels]") {
    for (const float zero : {0.0F, from_bits(sign_bit)}) {
        for (MapKernel map : {plain_map, turned_map}) {
            map.anchor_pixel = {zero, zero};
            require_same(map, Points(16, {map.anchor.x, map.anchor.y, 0}));
        }
    }
}

TEST_CASE("grid kernels agree on and beside every line", "[kernels]") {
    Dice dice;
    std::vector<Bounds> all = {{-500, -500, 500, 500},
                               {0, 0, 1, 3},
                               {1e7F, -1e7F - 40, 1e7F + 30, -1e7F},
                               {-largest, -largest, largest, largest},
                               {0, -1e-30F, 1e-38F, 1e-30F},
                               {0, 0, 0x1p-64F, 0x1p-65F}};
    while (all.size() < 16) {
        all.push_back({dice.between(-9e3F, 10), dice.between(-1, 0), dice.between(11, 9e3F), dice.between(1, 5e4F)});
    }
    for (const Bounds& bounds : all) {
        for (std::int32_t divisions = 1; divisions <= 25; ++divisions) {
            INFO("west " << bounds.west << ", divisions " << divisions);
            const auto at = [&](double columns, double rows) {
                return WorldPoint3{narrow(wide(bounds.west) + width_of(bounds) * columns / divisions),
                                   narrow(wide(bounds.south) + height_of(bounds) * rows / divisions), 0};
            };
            // A point on a line would send its whole block to the exact code, so each has a block to itself.
            Points points;
            const WorldPoint3 clear = at(0.37, 0.37);
            const auto add_alone = [&](WorldPoint3 point) {
                points.insert(points.end(), 8, clear);
                points[points.size() - 1 - dice.bits() % 8] = point;
            };
            for (int line = -1; line <= divisions + 1; ++line) {
                for (const int steps : {-6, -3, -2, -1, 0, 1, 2, 3, 6}) {
                    add_alone({nudged(at(line, line).x, steps), clear.y, 0});
                    add_alone({clear.x, nudged(at(line, line).y, steps), 0});
                }
            }
            require_same(GridKernel{bounds, divisions}, points);
        }
    }
}

TEST_CASE("a lone non-finite part is refused in every lane", "[kernels]") {
    for (const std::uint32_t bits : {infinity_bits, infinity_bits | sign_bit, 0x7FC00000U, 0xFFC00001U}) {
        for (std::size_t place = 0; place < 17; ++place) {
            for (float WorldPoint3::*part : {&WorldPoint3::x, &WorldPoint3::y, &WorldPoint3::z}) {
                Points points(17, {1, 2, 3});
                points[place].*part = from_bits(bits);
                require_same(some_grid, points);
                require_same(some_radar, points);
                CHECK(one_by_one(some_radar, points).size() == std::size_t{3} * 16);
                CHECK((one_by_one(some_grid, points).at(place) == 0xFFFFFFFFU) == (part != &WorldPoint3::z));
            }
        }
    }
}

TEST_CASE("radar kernels keep every subset of a block in order", "[kernels]") {
    Dice dice;
    for (unsigned subset = 0; subset < 256; ++subset) {
        Points points;
        for (unsigned i = 0; i < 16; ++i) {
            const float east = (subset >> (i % 8) & 1U) != 0 ? dice.between(-40, 40) : 90;
            points.push_back({east, dice.between(-40, 40), dice.between(-9, 9)});
        }
        require_same(some_radar, points);
    }
}

TEST_CASE("radar kernels agree at the rim, the dim height and the ends of a pixel's range", "[kernels]") {
    for (const Pixel center : {Pixel{60, 60}, Pixel{0, 0.5F}, Pixel{32717, -32717}}) {
        for (const float dim_height : {5.0F, 0.0F, from_bits(sign_bit), largest}) {
            const RadarKernel radar{{}, 0.28F, 0.96F, 74 * 74, 50.0F / 75, dim_height, center};
            Points points;
            for (int degrees = 0; degrees < 360; ++degrees) {
                const Vec rim = bearing(degrees) * 74;
                for (int steps = -2; steps <= 2; ++steps) {
                    const float height = nudged(degrees % 2 == 0 ? 5.0F : -5.0F, degrees % 3 - 1);
                    points.push_back({nudged(narrow(rim.x), steps), narrow(rim.y), degrees % 7 == 0 ? 0 : height});
                }
            }
            require_same(radar, points);
        }
    }
}

TEST_CASE("radar kernels agree in a world that wraps", "[kernels]") {
    Dice dice;
    RadarKernel radar = some_radar;
    for (const WrapPeriod wrap : {WrapPeriod{140.3F, 150.7F}, WrapPeriod{137, 0}, WrapPeriod{from_bits(sign_bit), 139},
                                  WrapPeriod{11, 7}, WrapPeriod{largest, from_bits(1)}}) {
        radar.wrap = wrap;
        for (const std::uint32_t awkward_every : {2U, 100U, 0xFFFFFFFFU}) {
            for (int round = 0; round < 20; ++round) require_same(radar, dice.points(37, awkward_every));
        }
    }
}

TEST_CASE("radar kernels agree on and beside each half of a period", "[kernels]") {
    for (const WrapPeriod wrap : {WrapPeriod{100, 64}, WrapPeriod{90.7F, 33.3F}}) {
        const RadarKernel radar{{}, 0, 1, 74 * 74, 50.0F / 75, 5, {60, 60}, wrap};
        for (const float turns : {-1.5F, -0.5F, 0.5F, 1.5F}) {
            for (int steps = -2; steps <= 2; ++steps) {
                const Points points(16, {nudged(wrap.x * turns, steps), nudged(wrap.y * turns, steps), 0});
                require_same(radar, points);
                CHECK(one_by_one(radar, points).size() == std::size_t{3} * 16);
            }
        }
    }
}
