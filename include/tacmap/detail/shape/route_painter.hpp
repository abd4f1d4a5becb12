// Draws a route from where the player has got to: its casing, and then its line, each solid or in dashes.
#pragma once

#include <cstddef>

#include "../../shape/shape.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../draw/dashes.hpp"
#include "route.hpp"

namespace tacmap::detail {

/// It borrows the canvas and the route, whose points are finite and not empty.
template <class = OnUse>
class BasicRoutePainter {
public:
    /// `box` holds the route's points, each in the copy of the world that its step reaches. The `period` is the
    /// world's, or zero if no step crosses a seam.
    BasicRoutePainter(const Canvas& canvas, const MapShape& route, const Box& box, Vec period)
        : canvas_(canvas), route_(route), box_(box), period_(period), next_(route.points.begin()) {
        if (is_positive(route.travelled)) skip(wide(route.travelled));
    }

    void draw() const {
        if (next_ == route_.points.end() || !is_positive(route_.width)) return;
        if (route_.casing && is_positive(route_.casing_width)) {
            const float width = narrow(wide(route_.width) + 2 * wide(route_.casing_width));
            draw_line(*route_.casing, width, canvas_.physical(route_.casing_width));
        }
        if (route_.line) draw_line(*route_.line, route_.width, 0);
    }

private:
    /// Moves the start on by so many world units (ROUTE-3).
    void skip(double distance) {
        next_ = route_.points.end();
        for_each_step(period_, route_.points, [&](const RouteStep& step) {
            if (start_) return;
            const double whole = length(step.to - step.from);
            if (distance < whole) {
                start_ = between(step.from, step.to, distance / whole);
                next_ = step.end;
            }
            distance -= whole;
            skipped_pixels_ += length(canvas_.ground().transform.step_to_pixels(start_.value_or(step.to) - step.from));
        });
    }

    /// Each dash is longer by `overhang` pixels at both ends, so that a casing goes all round it (ROUTE-1).
    void draw_line(Color color, float width, double overhang) const {
        if (!is_positive(route_.dash) || !is_positive(route_.gap)) return draw_solid(color, width);
        const double dash = canvas_.physical(route_.dash);
        const DashPattern pattern{dash + canvas_.physical(route_.gap), dash + 2 * overhang, overhang};
        if (pattern.dash >= pattern.period) return draw_solid(color, width);
        if (!can_show(pattern, canvas_.frame())) return draw_solid(faded(color, pattern.dash / pattern.period), width);
        draw_dashed(color, width, pattern);
    }

    void draw_solid(Color color, float width) const {
        Pen pen(canvas_, width, {Layer::shapes, color, route_.id});
        canvas_.for_each_copy(box_, [&](Vec shift) {
            if (start_) pen.to(*start_ + shift);
            for_each_lap(period_, route_.points, [&](Span<const WorldPoint> lap, Vec laps) {
                const WorldPoint* const first = greater(lap.begin(), next_);
                if (first < lap.end()) pen.through({first, static_cast<std::size_t>(lap.end() - first)}, laps + shift);
            });
            pen.finish();
        });
    }

    void draw_dashed(Color color, float width, const DashPattern& pattern) const {
        Pen pen(canvas_, width, {Layer::shapes, color, route_.id});
        canvas_.for_each_copy(box_, [&](Vec shift) {
            Dasher dasher(canvas_, pen, pattern, skipped_pixels_);
            for_each_step(period_, route_.points, [&](const RouteStep& step) {
                const Vec from = step.end == next_ ? start_.value_or(step.from) : step.from;
                if (step.end >= next_) dasher.add(from + shift, step.to + shift);
            });
            pen.finish();
        });
    }

    const Canvas& canvas_;
    const MapShape& route_;
    Box box_;
    Vec period_;
    Maybe<Vec> start_;        ///< Where it begins, if not at its first point.
    const WorldPoint* next_;  ///< The first point that is drawn.
    double skipped_pixels_ = 0;
};
using RoutePainter = BasicRoutePainter<>;

}  // namespace tacmap::detail
