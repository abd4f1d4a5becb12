// Draws circles and sectors of the world, smooth at any zoom. Only the part in view is paid for (DRAW-12).
#pragma once

#include <cmath>

#include "../base/on_use.hpp"
#include "../geometry/circle.hpp"
#include "pen.hpp"
#include "small_ring.hpp"

namespace tacmap::detail {

struct Circle {
    Vec center;
    double radius;

    Vec at(Vec direction) const { return center + direction * radius; }
    Box box() const { return Box{center, center}.grown(radius); }
    Circle moved(Vec shift) const { return {center + shift, radius}; }
};

template <class = OnUse>
inline int sides_of(const Canvas& canvas, const Circle& circle) {
    return circle_sides(mul(circle.radius, canvas.ground().transform.most_stretch()));
}

/// Calls `visit(Vec)` for the corners `corner(0)` to `corner(steps)` of an arc, in order, each step being so many
/// degrees. Where a run of them lies outside `seen`, only its ends are visited, and the chord between is outside too.
template <class Corner, class Visit>
void trace_arc(const Box& seen, int steps, double step_degrees, Corner&& corner, Visit&& visit) {
    struct Stop {
        int step;
        Vec point;
    };
    Stop ahead[16] = {{steps, corner(steps)}};  // Each halves the run to the one before it.
    Stop at{0, corner(0)};
    visit(at.point);
    for (int pending = 1; pending > 0;) {
        const Stop& next = ahead[pending - 1];
        const int run = next.step - at.step;
        // Up to a quarter turn, an arc strays from its chord by less than a quarter of the chord's length.
        const auto hidden = [&] {
            return run * step_degrees <= 90 &&
                   !Box{at.point, at.point}.including(next.point).grown(length(next.point - at.point) / 4).meets(seen);
        };
        if (run > 1 && !hidden()) {
            ahead[pending++] = {at.step + run / 2, corner(at.step + run / 2)};
        } else {
            at = ahead[--pending];
            visit(at.point);
        }
    }
}

/// Calls `visit(Vec)` for a whole circle's corners, clockwise from north and back to it, as trace_arc() does.
template <class Visit>
void trace_circle(const Canvas& canvas, const Circle& circle, Visit&& visit) {
    const int sides = sides_of(canvas, circle);
    trace_arc(
        canvas.seen(), sides, 360.0 / sides, [&](int step) { return circle.at(circle_corner(step, sides)); }, visit);
}

template <class = OnUse>
inline void stroke(const Canvas& canvas, const Circle& circle, float width, const Ink& ink) {
    const MapTransform& transform = canvas.ground().transform;
    const Frame& frame = canvas.frame();
    const Vec center = transform.to_pixel(circle.center);
    const double radius = mul(circle.radius, transform.most_stretch());
    if (!is_positive(width) || !frame.box().grown(radius + mul(radius + frame.reach, 0x1p-16)).meets({center, center}))
        return;
    const bool is_small = circle.radius > 0 && circle_sides(radius) == circle_steps;
    if (is_small && transform.keeps_angles() && frame.is_ordinary() && radius > mul(frame.slack(), 64.0)) {
        const Bend bend{to_point<Pixel>(center), narrow(radius)};
        const float physical_width = narrow(canvas.physical(width));
        if (physical_width == 0 || SmallRing(canvas, circle.center, circle.radius, bend).draw(physical_width, ink))
            return;
    }
    Pen pen(canvas, width, ink);
    pen.follow_circle();
    if (is_small) {
        pen.through(circle_table.points, circle.center, circle.radius);
    } else {
        trace_circle(canvas, circle, [&pen](Vec corner) { pen.to(corner); });
    }
    pen.finish();
}

/// The sector that runs clockwise from the bearing `start` for `arc` degrees, from 0 to 360, cut to the map.
template <class = OnUse>
inline void fill_sector(const Canvas& canvas, Circle circle, double start, double arc, const Ink& ink) {
    // A radius far past all that is seen changes nothing, and would make every cut coarse.
    const Box seen = canvas.seen();
    const double farthest = length(seen.nearest(circle.center) - circle.center) + length(seen.high - seen.low);
    circle.radius = lesser(circle.radius, mul(farthest, 16.0));

    const int halves = arc > 180 ? 2 : 1;  // A wider sector is not convex.
    const double half_arc = arc / halves;
    const int steps = greater(static_cast<int>(std::ceil(half_arc / (360.0 / sides_of(canvas, circle)))), 1);
    for (int half = 0; half < halves; ++half) {
        Corners sector;
        sector.push_back(circle.center);
        const auto corner = [&](int step) {
            return circle.at(bearing(start + rounded(half_arc * (half * steps + step) / steps)));
        };
        trace_arc(seen, steps, half_arc / steps, corner, [&](Vec point) {
            if (sector.size() == circle_steps / 2 + 2) {  // The rest of the room is for what clipping adds.
                const Vec last = sector[sector.size() - 1];
                canvas.fill_on_map(sector, ink);
                sector.clear();
                sector.push_back(circle.center);
                sector.push_back(last);
            }
            sector.push_back(point);
        });
        canvas.fill_on_map(sector, ink);
    }
}

}  // namespace tacmap::detail
