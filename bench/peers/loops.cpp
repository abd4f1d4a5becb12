// What an engine programmer writes by hand. These take every short cut that tacmap may not: they fold constants
// together, work in float32 throughout, and do not look for NaN.
#include <algorithm>
#include <cmath>

#include "../jobs.hpp"

namespace bench {
namespace {

/// Calls `run(at)`, where `at(i)` reads a point. `Height` says whether z is needed.
template <bool Height, class Run>
auto with_reader(const Points& points, Run run) {
    switch (points.layout) {
        case Layout::entities: return run([from = points.entities](std::size_t i) { return from[i].position; });
        case Layout::separate:
            return run([x = points.x, y = points.y, z = points.z](std::size_t i) {
                return WorldPoint3{x[i], y[i], z[i]};
            });
        case Layout::doubles:
            return run([from = points.doubles](std::size_t i) {
                const auto local = [](double value) { return static_cast<float>(value - far_origin); };
                return WorldPoint3{local(from[i].x), local(from[i].y), local(from[i].z)};
            });
        case Layout::packed: break;
    }
    if constexpr (Height) {
        return run([from = points.triples](std::size_t i) { return from[i]; });
    } else {
        return run([from = points.pairs](std::size_t i) { return from[i]; });
    }
}

/// With a `Block` above 1, the inner loop has a fixed length, which is what GCC's -O2 needs to vectorise it.
template <std::size_t Block, class Reader, class Out, class Convert>
[[gnu::noinline]] void convert_all(Reader at, std::size_t count, Out* __restrict out, Convert convert) {
    std::size_t i = 0;
    if constexpr (Block > 1) {
        for (; i + Block <= count; i += Block) {
            for (std::size_t j = 0; j < Block; ++j) out[i + j] = convert(at(i + j));
        }
    }
    for (; i < count; ++i) out[i] = convert(at(i));
}

template <std::size_t Block, class Out, class Convert>
void convert_points(const Points& points, Out* out, Convert convert) {
    with_reader<false>(points, [&](auto at) { convert_all<Block>(at, points.count, out, convert); });
}

template <std::size_t Block>
void project(MapJob map, const Points& points, Pixel* pixels) {
    convert_points<Block>(points, pixels, [map](auto p) {
        return Pixel{p.x * map.xx + map.dx, p.y * map.yy + map.dy};
    });
}

template <std::size_t Block>
void project_turned(MapJob map, const Points& points, Pixel* pixels) {
    convert_points<Block>(points, pixels, [map](auto p) {
        return Pixel{p.x * map.xx + p.y * map.xy + map.dx, p.y * map.yy + p.x * map.yx + map.dy};
    });
}

template <std::size_t Block>
void cells(GridJob grid, const Points& points, std::int32_t* out) {
    convert_points<Block>(points, out, [grid](auto p) {
        const std::int32_t last = grid.divisions - 1;
        const auto index = [last](float position) {
            return std::min(std::max(static_cast<std::int32_t>(position), 0), last);
        };
        return index((p.x - grid.south_west.x) * grid.cells_a_unit.x) * grid.divisions + last -
               index((p.y - grid.south_west.y) * grid.cells_a_unit.y);
    });
}

template <bool Branchless, class Reader>
[[gnu::noinline]] std::size_t sweep_all(RadarJob radar, Reader at, std::size_t count, Blip* __restrict blips) {
    std::size_t seen = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const WorldPoint3 point = at(i);
        const float east = point.x - radar.viewer.x;
        const float north = point.y - radar.viewer.y;
        const bool in_range = east * east + north * north < radar.reach_squared;
        if (!Branchless && !in_range) continue;
        const bool dim = std::fabs(point.z - radar.viewer.z) >= radar.dim_height;
        const float cosine = radar.cosine * radar.scale;
        const float sine = radar.sine * radar.scale;
        const auto whole = [](float pixel) { return static_cast<std::int16_t>(static_cast<std::int32_t>(pixel)); };
        blips[seen] = {static_cast<std::uint32_t>(i) | static_cast<std::uint32_t>(dim) * dim_bit,
                       whole(radar.center.x + (east * cosine - north * sine)),
                       whole(radar.center.y - (east * sine + north * cosine))};
        seen += static_cast<std::size_t>(in_range);
    }
    return seen;
}

template <bool Branchless>
std::size_t sweep(RadarJob radar, const Points& points, Blip* blips) {
    return with_reader<true>(points, [&](auto at) { return sweep_all<Branchless>(radar, at, points.count, blips); });
}

}  // namespace

const Peer loop_peer{"loop", true, project<1>, project_turned<1>, sweep<false>, cells<1>};
const Peer branchless_peer{"branchless", true, nullptr, nullptr, sweep<true>, nullptr};
const Peer blocked_peer{"blocked", false, project<4>, project_turned<4>, nullptr, cells<4>};

}  // namespace bench
