// Cuts convex polygons and line segments to half-planes, boxes and circles.
#pragma once

#include <cmath>
#include <cstddef>

#include "../../core/fixed.hpp"
#include "../base/plane.hpp"

namespace tacmap::detail {

/// Circles are drawn with this many sides.
inline constexpr int circle_steps = 64;
inline constexpr double circle_step_degrees = 360.0 / circle_steps;

/// bearing() of a whole number of circle steps, from a table.
inline Vec circle_corner(int step) {
    static constexpr float sines[] = {0.0F,        0.09801714F, 0.19509032F, 0.29028466F, 0.38268343F, 0.47139674F,
                                      0.55557024F, 0.6343933F,  0.70710677F, 0.77301043F, 0.8314696F,  0.8819213F,
                                      0.9238795F,  0.95694035F, 0.98078525F, 0.9951847F,  1.0F};
    const auto sine = [](int at) {
        const int within_half = at % 32;
        const double value = wide(sines[lesser(within_half, 32 - within_half)]);
        return at % circle_steps < 32 ? value : -value;
    };
    return {sine(step), sine(step + 16)};
}

/// Room for half a circle that is cut by a box and a circle.
inline constexpr std::size_t most_corners = 112;
using Corners = FixedList<Vec, most_corners>;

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

    Corners corners() const {
        Corners polygon;
        const Vec in_turn[] = {low, {high.x, low.y}, high, {low.x, high.y}};
        for (const Vec corner : in_turn) polygon.push_back(corner);
        return polygon;
    }
};

inline void keep_in_box(Corners& polygon, const Box& box) {
    keep_where(polygon, [&](Vec point) { return point.x - box.low.x; });
    keep_where(polygon, [&](Vec point) { return box.high.x - point.x; });
    keep_where(polygon, [&](Vec point) { return point.y - box.low.y; });
    keep_where(polygon, [&](Vec point) { return box.high.y - point.y; });
}

/// Keeps the part within the regular polygon that is inscribed in a circle. Says whether anything was cut.
inline bool keep_in_circle(Corners& polygon, Vec center, double radius) {
    bool cut = false;
    for (int step = 0; step < circle_steps; ++step) {
        const Vec from = center + circle_corner(step) * radius;
        const Vec side = circle_corner(step + 1) - circle_corner(step);
        cut = keep_where(polygon, [&](Vec point) { return cross(point - from, side); }) || cut;
    }
    return cut;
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

    void keep_in_circle(Vec from, Vec to, Vec center, double radius) {
        const double distance = length(to - from);
        if (distance == 0) return;
        const Vec along = (to - from) * (1 / distance);
        const double miss = cross(along, center - from);
        const double half_chord = std::sqrt(greater(mul(radius, radius) - mul(miss, miss), 0.0));
        const double nearest = dot(along, center - from);
        if (length(from - center) > radius) enter = greater(enter, (nearest - half_chord) / distance);
        if (length(to - center) > radius) leave = lesser(leave, (nearest + half_chord) / distance);
    }
};

}  // namespace tacmap::detail
