// Cuts polygons to a round frame, which is a regular polygon of 64 sides. Most things meet only one or two of them.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../../core/geometry.hpp"
#include "../base/bits.hpp"
#include "circle.hpp"
#include "clip.hpp"

namespace tacmap::detail {

/// Just under the distance from the polygon's centre to a side, over that to a corner.
inline constexpr double rim_inner_ratio = 0.9987;

/// Consecutive sides. Side k runs clockwise from corner k, and the numbers go on past 63.
struct Sides {
    int first = 0;
    int count = circle_steps;
};

/// The sides that may cut a thing near the rim, which lies within `reach` of a point at `offset` from the centre.
inline Sides sides_near(Vec offset, double reach, double radius) {
    if (!(8 * reach < radius)) return {};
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

/// What is left of a small square on the rim.
struct Trimmed {
    static constexpr int most_sides = 4;
    enum Outcome : std::uint8_t { whole, cut, gone, unsure };

    Outcome outcome;
    std::size_t count;
    const Vec* corners;
};

/// keep_in_circle() for a square, without a branch on any corner, since a crowded round map has hundreds to cut.
/// It is `unsure` of a large square, and of one with a corner within `margin` of a side: those need tidy().
class SquareTrimmer {
public:
    Trimmed trim(const Box& square, Vec center, double radius, double margin) {
        const double half = (square.high.x - square.low.x) / 2;
        const Vec offset{square.low.x + half - center.x, square.low.y + half - center.y};
        if (!(half > margin) || std::fabs(offset.x) + std::fabs(offset.y) < half) return {Trimmed::unsure, 0, nullptr};
        const Sides sides = sides_near(offset, mul(half, 1.4143), radius);
        if (sides.count > Trimmed::most_sides) return {Trimmed::unsure, 0, nullptr};

        Vec* corners = rooms_[0];
        Vec* spare = rooms_[1];
        corners[0] = square.low, corners[1] = {square.high.x, square.low.y};
        corners[2] = square.high, corners[3] = {square.low.x, square.high.y};
        unsigned count = 4;
        Trimmed::Outcome outcome = Trimmed::whole;
        for (int number = sides.first; number < sides.first + sides.count; ++number) {
            const RimSide side(number, center, radius);
            double depths[room];
            double closest = margin;
            unsigned kept = 0;
            for (unsigned i = 0; i < count; ++i) {
                depths[i] = side.depth(corners[i]);
                closest = lesser(closest, std::fabs(depths[i]));
                kept |= static_cast<unsigned>(depths[i] > 0) << i;
            }
            if (closest < margin) return {Trimmed::unsure, 0, nullptr};
            if (kept == 0) return {Trimmed::gone, 0, nullptr};
            if (kept + 1 == 1U << count) continue;
            count = cut(corners, depths, count, kept, spare);
            Vec* const before = corners;
            corners = spare, spare = before, outcome = Trimmed::cut;
        }
        return {outcome, count, corners};
    }

private:
    static constexpr unsigned room = 4 + Trimmed::most_sides + 1;

    /// Writes the kept corners and the two new ones, in order, and returns how many that is.
    static unsigned cut(Vec* corners, double* depths, unsigned count, unsigned kept, Vec* to) {
        corners[count] = corners[0], depths[count] = depths[0];
        const unsigned next_kept = kept >> 1U | (kept & 1U) << (count - 1);
        const unsigned crossed = kept ^ next_kept;
        unsigned places[room];
        unsigned filled = 0;
        for (unsigned i = 0; i < count; ++i) {
            to[filled] = corners[i];
            filled += kept >> i & 1U;
            places[i] = filled;
            filled += crossed >> i & 1U;
        }
        const auto crossing = [&](unsigned in, unsigned out) {
            return between(corners[in], corners[out], depths[in] / (depths[in] - depths[out]));
        };
        const unsigned leaves = lowest_bit(crossed & kept);
        const unsigned enters = lowest_bit(crossed & next_kept);
        to[places[leaves]] = crossing(leaves, leaves + 1);
        to[places[enters]] = crossing(enters + 1, enters);
        return filled;
    }

    Vec rooms_[2][room];
};

}  // namespace tacmap::detail
