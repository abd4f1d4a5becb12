// Cuts polygons to a round frame, which is a regular polygon of 64 sides. Most things meet only one or two of them.
#pragma once

#include <cmath>

#include "../../core/geometry.hpp"
#include "circle.hpp"
#include "clip.hpp"

namespace tacmap::detail {

/// Just under the distance from the polygon's centre to a side, over that to a corner.
inline constexpr double rim_inner_ratio = 0.9987;

/// Of a side, for a radius of 1.
inline constexpr double rim_side_length = 0.098135348655;
/// sides_near() can tell the sides of a thing whose reach goes more than this many times into the radius.
inline constexpr double rim_sides_known = 4.5;

/// Consecutive sides. Side k runs clockwise from corner k, and the numbers go on past 63.
struct Sides {
    int first = 0;
    int count = circle_steps;
};

/// The sides that may cut a thing near the rim, which lies within `reach` of a point at `offset` from the centre.
inline Sides sides_near(Vec offset, double reach, double radius) {
    if (!(rim_sides_known * reach < radius)) return {};
    const double across = std::fabs(offset.x);
    const double down = std::fabs(offset.y);
    // An arc tangent, in sides, that is good to a twentieth of one.
    const double slope = (across - down) / (across + down);
    const double in_quarter = 8 + mul(slope, 10.78 - mul(std::fabs(slope), 2.78));
    const double in_half = 16 - mul(std::copysign(1.0, offset.y), 16 - in_quarter);
    const double middle = circle_steps + std::copysign(in_half, offset.x);
    const double spread = mul(reach, 10.4) / (radius - reach) + 0.05;
    const int first = static_cast<int>(middle - spread);
    return {first, static_cast<int>(middle + spread) - first + 1};
}

/// One side, which has the inside where depth() is positive.
struct RimSide {
    Vec from, along;

    RimSide(int side, Vec center, double radius) {
        const Vec* const corner = circle_table.corners + (side & (circle_steps - 1));
        from = center + corner[0] * radius;
        along = corner[1] - corner[0];
    }

    double depth(Vec point) const { return mul(point.x - from.x, along.y) - mul(point.y - from.y, along.x); }
};

/// Keeps the part within the regular polygon that is inscribed in a circle. Says whether anything was cut.
inline bool keep_in_circle(Corners& polygon, Vec center, double radius) {
    const double inner = mul(radius, rim_inner_ratio);
    bool reaches_rim = false;
    for (const Vec corner : polygon) reaches_rim = reaches_rim || dot(corner - center, corner - center) > inner * inner;
    if (!reaches_rim) return false;

    const Box box = box_around(polygon);
    const Vec half_size = (box.high - box.low) * 0.5;
    const Sides sides = sides_near(box.low + half_size - center, length(half_size), radius);
    bool cut = false;
    for (int number = sides.first; number < sides.first + sides.count; ++number) {
        const RimSide side(number, center, radius);
        cut = keep_where(polygon, [&side](Vec point) { return side.depth(point); }) || cut;
    }
    return cut;
}

}  // namespace tacmap::detail
