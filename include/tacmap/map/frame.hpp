// The geometry of a view in double, which projection, picking and clipping share. No part of the API.
#pragma once

#include "../detail/base/plane.hpp"
#include "../detail/geometry/clip.hpp"
#include "view.hpp"

namespace tacmap::detail {

inline Box box_of(const Bounds& bounds) {
    return {{wide(bounds.west), wide(bounds.south)}, {wide(bounds.east), wide(bounds.north)}};
}

inline Box box_of(const Rect& rect) { return {to_vec(rect), to_vec(rect) + Vec{wide(rect.width), wide(rect.height)}}; }

inline Vec middle_of(const Bounds& bounds) {
    return {middle_of(bounds.west, bounds.east), middle_of(bounds.south, bounds.north)};
}

inline Rect rect_of(const Box& box) {
    return {narrow(box.low.x), narrow(box.low.y), narrow(box.high.x - box.low.x), narrow(box.high.y - box.low.y)};
}

/// The frame's shape, in physical pixels.
struct Frame {
    Vec center{};
    Vec half_size{};
    double reach = 0;  ///< The largest magnitude of a coordinate.
    bool round = false;

    Frame() = default;
    Frame(const Rect& logical, float ui_scale, FrameShape shape)
        : half_size(Vec{wide(logical.width), wide(logical.height)} * (wide(ui_scale) / 2)),
          round(shape == FrameShape::circle) {
        center = to_vec(logical) * wide(ui_scale) + half_size;
        reach = greater(magnitude(center.x) + half_size.x, magnitude(center.y) + half_size.y);
    }

    /// Without this, a third of a map's corners miss when their own pixel is clicked (MAP-6).
    double slack() const { return mul(reach, 0x1p-18); }
    double radius() const { return lesser(half_size.x, half_size.y); }
    Box box() const { return {center - half_size, center + half_size}; }

    bool contains(Vec pixel) const {
        const Vec offset = pixel - center;
        if (round) return dot(offset, offset) <= mul(radius() + slack(), radius() + slack());
        return magnitude(offset.x) <= half_size.x + slack() && magnitude(offset.y) <= half_size.y + slack();
    }

    /// Where the line from the centre to a pixel leaves the shape; the pixel itself if it is within.
    Vec rim(Vec pixel) const {
        if (contains(pixel)) return pixel;
        const Vec offset = pixel - center;
        return center + (round ? offset * (radius() / length(offset)) : to_box_edge(offset, half_size));
    }

    Vec nearest(Vec pixel) const { return round ? rim(pixel) : box().nearest(pixel); }
};

/// The one transform between the world and the frame.
struct MapTransform {
    Vec world_center{};
    Vec frame_center{};
    Vec scale{};  ///< Pixels in a unit east, and in a unit north.
    Vec up{};     ///< The heading's sine and cosine.

    Vec step_to_pixels(Vec step) const {
        const Vec scaled{mul(step.x, scale.x), mul(step.y, scale.y)};
        return {cross(scaled, up), -dot(scaled, up)};
    }

    // The sine and cosine were rounded, so their squares do not quite sum to 1.
    Vec step_to_world(Vec step) const {
        const double norm = dot(up, up);
        return {rounded(cross(step, up) / (norm * scale.x)), rounded(-dot(step, up) / (norm * scale.y))};
    }

    Vec to_pixel(Vec point) const { return frame_center + step_to_pixels(point - world_center); }
    Vec to_world(Vec pixel) const { return world_center + step_to_world(pixel - frame_center); }
};

}  // namespace tacmap::detail
