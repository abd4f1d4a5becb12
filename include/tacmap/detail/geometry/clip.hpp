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
    const std::size_t count = polygon.size();
    double depths[most_corners + 1];
    Vec whole[most_corners + 1];
    double least = 0;
    for (std::size_t i = 0; i < count; ++i) {
        whole[i] = polygon[i];
        depths[i] = depth(polygon[i]);
        least = lesser(least, depths[i]);
    }
    if (!(least < 0)) return false;
    whole[count] = whole[0];
    depths[count] = depths[0];

    Vec* kept = polygon.begin();
    const Vec* const end = kept + most_corners - 1;  // Only rounding noise on a sliver could reach it.
    for (std::size_t i = 0; i < count && kept < end; ++i) {
        const double from = depths[i];
        const double onto = depths[i + 1];
        if (from >= 0) *kept++ = whole[i];
        if (from > 0 && onto < 0) *kept++ = between(whole[i], whole[i + 1], from / (from - onto));
        if (from < 0 && onto > 0) *kept++ = between(whole[i + 1], whole[i], onto / (onto - from));
    }
    polygon.resize(static_cast<std::size_t>(kept - polygon.begin()));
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

    Corners corners() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }
};

/// The polygon is not empty.
inline Box box_around(const Corners& polygon) {
    Box box{polygon[0], polygon[0]};
    for (const Vec corner : polygon) box = box.including(corner);
    return box;
}

/// `around` holds the polygon, so only the sides that it crosses are tried.
inline void keep_in_box(Corners& polygon, const Box& around, const Box& box) {
    if (around.low.x < box.low.x) keep_where(polygon, [&](Vec point) { return point.x - box.low.x; });
    if (around.high.x > box.high.x) keep_where(polygon, [&](Vec point) { return box.high.x - point.x; });
    if (around.low.y < box.low.y) keep_where(polygon, [&](Vec point) { return point.y - box.low.y; });
    if (around.high.y > box.high.y) keep_where(polygon, [&](Vec point) { return box.high.y - point.y; });
}

inline void keep_in_box(Corners& polygon, const Box& box) {
    if (!polygon.empty()) keep_in_box(polygon, box_around(polygon), box);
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
