// Cuts convex polygons to half-planes and boxes, and line segments to those and circles.
#pragma once

#include <cmath>
#include <cstddef>

#include "../base/plane.hpp"
#include "corners.hpp"

namespace tacmap::detail {

/// Keeps the part where `depth`, an affine function of the point, is not negative. Says whether anything was cut.
template <class Depth>
bool keep_where(Corners& polygon, Depth depth) {
    bool cut = false;
    for (const Vec corner : polygon) cut = cut || depth(corner) < 0;
    if (!cut) return false;

    const Corners whole = polygon;
    polygon.clear();
    const auto keep = [&polygon](Vec corner) {
        if (!polygon.full()) polygon.push_back(corner);  // Only rounding noise on a sliver could fill it.
    };
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const Vec from = whole[i];
        const Vec to = whole[(i + 1) % whole.size()];
        const double from_depth = depth(from);
        const double to_depth = depth(to);
        if (from_depth >= 0) keep(from);
        if (from_depth > 0 && to_depth < 0) keep(between(from, to, from_depth / (from_depth - to_depth)));
        if (from_depth < 0 && to_depth > 0) keep(between(to, from, to_depth / (to_depth - from_depth)));
    }
    return true;
}

/// The corner with the least x and y, and the one with the greatest.
struct Box {
    Vec low;
    Vec high;

    Vec nearest(Vec point) const { return {clamped(point.x, low.x, high.x), clamped(point.y, low.y, high.y)}; }

    bool meets(const Box& other) const {
        return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
    }
    Box within(const Box& other) const { return {other.nearest(low), other.nearest(high)}; }
    Box grown(double margin) const { return {low - Vec{margin, margin}, high + Vec{margin, margin}}; }
    Box moved(Vec shift) const { return {low + shift, high + shift}; }
    Box including(Vec point) const {
        return {{lesser(low.x, point.x), lesser(low.y, point.y)}, {greater(high.x, point.x), greater(high.y, point.y)}};
    }

    Corners corners() const {
        Corners polygon;
        const Vec in_turn[] = {low, {high.x, low.y}, high, {low.x, high.y}};
        for (const Vec corner : in_turn) polygon.push_back(corner);
        return polygon;
    }
};

/// The polygon is not empty.
inline Box box_around(const Corners& polygon) {
    Box box{polygon[0], polygon[0]};
    for (const Vec corner : polygon) box = box.including(corner);
    return box;
}

inline void keep_in_box(Corners& polygon, const Box& box) {
    keep_where(polygon, [&](Vec point) { return point.x - box.low.x; });
    keep_where(polygon, [&](Vec point) { return box.high.x - point.x; });
    keep_where(polygon, [&](Vec point) { return point.y - box.low.y; });
    keep_where(polygon, [&](Vec point) { return box.high.y - point.y; });
}

/// A distance that float32 could hardly tell from zero, among these corners.
inline double resolution_of(const Corners& polygon) {
    double reach = 0;
    for (const Vec corner : polygon) reach = greater(reach, greater(magnitude(corner.x), magnitude(corner.y)));
    return mul(reach, 0x1p-21);
}

/// Merges corners that float32 could hardly tell apart, and empties a polygon that has no area.
inline void tidy(Corners& polygon) {
    const double tolerance = resolution_of(polygon);
    for (std::size_t i = polygon.size(); i-- > 0 && polygon.size() > 1;) {
        if (length(polygon[(i + 1) % polygon.size()] - polygon[i]) <= tolerance) polygon.erase(i);
    }
    double twice_area = 0;
    double span = 0;
    for (std::size_t i = 1; i < polygon.size(); ++i) {
        twice_area += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
        span = greater(span, length(polygon[i] - polygon[0]));
    }
    if (magnitude(twice_area) <= tolerance * span) polygon.clear();
}

/// The part of a segment that is kept, as fractions of the way along it.
struct Stretch {
    double enter = 0;
    double leave = 1;

    bool empty() const { return enter >= leave; }

    void keep_where(double from_depth, double to_depth) {
        if (from_depth < 0 && to_depth < 0) {
            leave = 0;
        } else if (from_depth < 0) {
            enter = greater(enter, from_depth / (from_depth - to_depth));
        } else if (to_depth < 0) {
            leave = lesser(leave, from_depth / (from_depth - to_depth));
        }
    }

    void keep_in_box(Vec from, Vec to, const Box& box) {
        keep_where(from.x - box.low.x, to.x - box.low.x);
        keep_where(box.high.x - from.x, box.high.x - to.x);
        keep_where(from.y - box.low.y, to.y - box.low.y);
        keep_where(box.high.y - from.y, box.high.y - to.y);
    }

    /// An end within `slack` of the circle counts as inside it.
    void keep_in_circle(Vec from, Vec to, Vec center, double radius, double slack) {
        const double distance = length(to - from);
        if (distance == 0) return;
        const Vec along = (to - from) * (1 / distance);
        const double miss = cross(along, center - from);
        const double half_chord = std::sqrt(greater(mul(radius, radius) - mul(miss, miss), 0.0));
        const double nearest = dot(along, center - from);
        if (length(from - center) > radius + slack) enter = greater(enter, (nearest - half_chord) / distance);
        if (length(to - center) > radius + slack) leave = lesser(leave, (nearest + half_chord) / distance);
    }
};

}  // namespace tacmap::detail
