// World points to pixels. The scalar code here defines the bits that every kernel gives.
#pragma once

#include <cstddef>

#include "../core/geometry.hpp"
#include "lanes.hpp"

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

/// Fills `pixels` for the first `count` points.
inline void project_many(const MapKernel& map, const Lanes& points, std::size_t count, Pixel* pixels) {
    for (std::size_t i = 0; i < count; ++i) {
        const WorldPoint3 point = read_point(points, i);
        pixels[i] = project_one(map, {point.x, point.y});
    }
}

}  // namespace tacmap::detail
