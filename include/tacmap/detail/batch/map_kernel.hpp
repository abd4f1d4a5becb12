// World points to pixels. The scalar code here defines the bits that every kernel gives.
#pragma once

#include <cstddef>

#include "../../core/point_view.hpp"
#include "../base/on_use.hpp"
#include "simd/sets.hpp"

namespace tacmap::detail {

/// Takes offsets from an anchor, not absolute positions, so a small map far from the origin keeps its edges.
struct MapKernel {
    WorldPoint anchor;
    Pixel anchor_pixel;
    float xx = 0, xy = 0, yx = 0, yy = 0;
    bool turned = false;  ///< If not, xy and yx are zero and unused.
};

inline Pixel project_one(const MapKernel& map, WorldPoint point) {
    const float east = point.x - map.anchor.x;
    const float north = point.y - map.anchor.y;
    if (!map.turned) return {mul(east, map.xx) + map.anchor_pixel.x, mul(north, map.yy) + map.anchor_pixel.y};
    return {(mul(east, map.xx) + mul(north, map.xy)) + map.anchor_pixel.x,
            (mul(north, map.yy) + mul(east, map.yx)) + map.anchor_pixel.y};
}

}  // namespace tacmap::detail

// clang-format off
#include "simd/use_baseline.hpp"
#include "simd/map_body.hpp"
#include "simd/use_avx2.hpp"
#include "simd/map_body.hpp"
#include "simd/use_none.hpp"
// clang-format on

namespace tacmap::detail {

/// The same map for lanes that are read without their signs.
inline MapKernel with_signs_of(const Lanes& points, const MapKernel& map) {
    return {{signed_as(points.east, map.anchor.x), signed_as(points.north, map.anchor.y)},
            map.anchor_pixel,
            signed_as(points.east, map.xx),
            signed_as(points.north, map.xy),
            signed_as(points.east, map.yx),
            signed_as(points.north, map.yy),
            map.turned};
}

/// Fills `pixels` for the first `count` points.
template <class = OnUse>
inline void project_many(const MapKernel& map, const Lanes& points, std::size_t count, Pixel* pixels,
                         InstructionSet set = best_instruction_set()) {
    // Only an anchor pixel of -0 would show the sign of a zero offset, which the kernels do not keep.
    if (bits_of(map.anchor_pixel.x) == sign_bit || bits_of(map.anchor_pixel.y) == sign_bit)
        set = InstructionSet::scalar;
    const auto blocks = [&](auto tag) {
        return project_blocks(tag, with_signs_of(points, map), points, count, pixels);
    };
    for (std::size_t i = run_kernel(set, points, blocks); i < count; ++i) {
        const WorldPoint3 point = read_point(points, i);
        pixels[i] = project_one(map, {point.x, point.y});
    }
}

}  // namespace tacmap::detail
