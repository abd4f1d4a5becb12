// The shape on the screen that drawing and picking are confined to.
#pragma once

#include <cmath>

#include "../../core/draw.hpp"
#include "../../core/geometry.hpp"
#include "clip.hpp"
#include "hull.hpp"
#include "rim.hpp"

namespace tacmap::detail {

inline Box box_of(const Bounds& bounds) {
    return {{wide(bounds.west), wide(bounds.south)}, {wide(bounds.east), wide(bounds.north)}};
}

inline Bounds bounds_of(const Box& box) {
    return {narrow(box.low.x), narrow(box.low.y), narrow(box.high.x), narrow(box.high.y)};
}

inline Box box_of(const Rect& rect) { return {to_vec(rect), to_vec(rect) + Vec{wide(rect.width), wide(rect.height)}}; }

inline Vec middle_of(const Bounds& bounds) {
    return {middle_of(bounds.west, bounds.east), middle_of(bounds.south, bounds.north)};
}

inline Rect rect_of(const Box& box) {
    return {narrow(box.low.x), narrow(box.low.y), narrow(box.high.x - box.low.x), narrow(box.high.y - box.low.y)};
}

/// The unit vector on the screen along the top edge of a thing that is turned clockwise by so many degrees.
TACMAP_DETAIL_INLINE Vec right_at(double turn) {
    const Vec up = quick_bearing(turn);
    return {up.y, up.x};
}

/// The outline of a sprite.
struct TurnedRect {
    Vec center, half_size;
    Vec right{1, 0};  ///< The unit vector along its top edge.

    Vec down() const { return {-right.y, right.x}; }

    /// Clockwise from its own top-left.
    Corners corners() const {
        const Vec to_right = right * half_size.x;
        const Vec to_bottom = down() * half_size.y;
        return {center - to_right - to_bottom, center + to_right - to_bottom, center + to_right + to_bottom,
                center - to_right + to_bottom};
    }
};

/// In physical pixels. The default one holds every pixel that there is.
struct Frame {
    Vec center{};
    Vec half_size{largest_float, largest_float};
    double reach = 0;  ///< The largest magnitude of a coordinate.
    bool round = false;

    Frame() = default;
    Frame(const Rect& logical, float ui_scale, bool is_round)
        : half_size(Vec{wide(logical.width), wide(logical.height)} * (wide(ui_scale) / 2)), round(is_round) {
        center = to_vec(logical) * wide(ui_scale) + half_size;
        reach = greater(magnitude(center.x) + half_size.x, magnitude(center.y) + half_size.y);
    }

    /// Without this, a third of a map's corners miss when their own pixel is clicked (MAP-6).
    double slack() const { return mul(reach, 0x1p-18); }
    /// Squares of its distances are well within float32.
    bool is_ordinary() const { return reach > 0x1p-30 && reach < 0x1p30; }
    double radius() const { return lesser(half_size.x, half_size.y); }
    Box box() const { return {center - half_size, center + half_size}; }

    /// The same shape with its edge moved in, but not past the centre.
    Frame inset(double margin) const {
        Frame inner = *this;
        inner.half_size = half_size - Vec{1, 1} * lesser(margin, radius());
        return inner;
    }

    bool contains(Vec pixel) const {
        const Vec offset = pixel - center;
        if (round) return dot(offset, offset) <= mul(radius() + slack(), radius() + slack());
        return std::fabs(offset.x) <= half_size.x + slack() && std::fabs(offset.y) <= half_size.y + slack();
    }

    /// The largest multiple of an offset from the centre that is in the shape. The offset is not zero.
    double room_along(Vec offset) const {
        if (round) return radius() / length(offset);
        return 1 / greater(magnitude(offset.x) / half_size.x, magnitude(offset.y) / half_size.y);
    }

    /// Where the line from the centre to a pixel leaves the shape; the pixel itself if it is within.
    Vec rim(Vec pixel) const {
        if (contains(pixel)) return pixel;
        const Vec offset = pixel - center;
        return center + (round ? offset * (radius() / length(offset)) : to_box_edge(offset, half_size));
    }

    Vec nearest(Vec pixel) const { return round ? rim(pixel) : box().nearest(pixel); }

    /// No part of a disc needs cutting.
    bool surrounds(Vec middle, double disc_radius) const {
        const Vec offset = middle - center;
        if (!round)
            return std::fabs(offset.x) + disc_radius <= half_size.x && std::fabs(offset.y) + disc_radius <= half_size.y;
        const double room = mul(radius(), rim_inner_ratio) - disc_radius;
        return room > 0 && dot(offset, offset) <= room * room;
    }

    bool surrounds(const Box& part) const {
        const Vec farthest{greater(part.high.x - center.x, center.x - part.low.x),
                           greater(part.high.y - center.y, center.y - part.low.y)};
        if (!round) return farthest.x <= half_size.x && farthest.y <= half_size.y;
        const double room = mul(radius(), rim_inner_ratio);
        return dot(farthest, farthest) <= room * room;
    }

    /// Leaves the part of a convex polygon that is in the shape, fit to draw as a fan, or nothing (DRAW-2).
    void clip(Corners& polygon) const {
        if (polygon.empty()) return;
        const Box around = box_around(polygon);
        if (!surrounds(around)) {
            keep_in_box(polygon, around, box());
            if (round) keep_in_circle(polygon, center, radius());
            // At an absurd zoom or size, a cut can be off by more than the frame is wide.
            for (Vec& corner : polygon) corner = nearest(corner);
        }
        if (polygon.empty() || is_plainly_convex(polygon, around.within(box()))) return;
        tidy(polygon);
        if (!polygon.empty() && !is_convex(polygon)) {
            polygon = hull_of(polygon);
            tidy(polygon);
        }
    }

    /// The part of a segment that is in the shape. Rounding does not lose one that runs along the edge.
    void clip(Vec from, Vec to, Stretch& kept) const {
        if (round) return kept.keep_in_circle(from, to, center, radius(), slack());
        const Box edges = box();
        const auto snapped = [&](Vec point) {
            const Vec on_edge = edges.nearest(point);
            return Vec{magnitude(point.x - on_edge.x) <= slack() ? on_edge.x : point.x,
                       magnitude(point.y - on_edge.y) <= slack() ? on_edge.y : point.y};
        };
        kept.keep_in_box(snapped(from), snapped(to), edges);
    }
};

}  // namespace tacmap::detail
