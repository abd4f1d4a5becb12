// Walks along a route, step by step, in a world that may wrap.
#pragma once

#include <cstddef>

#include "../../core/span.hpp"
#include "../../core/wrap.hpp"
#include "../base/plane.hpp"

namespace tacmap::detail {

/// Calls `visit(Span<const WorldPoint>, Vec shift)` for each run of a route's points that lie in one copy of the world.
/// Each step reaches the copy that is the shorter way round. One of exactly half the world goes as it was given, so
/// that a route and its reverse are one line (SHAPE-6).
template <class Visit>
void for_each_lap(Vec period, Span<const WorldPoint> points, Visit&& visit) {
    const auto laps_of = [](double step, double extent) {
        return 2 * magnitude(step) <= extent ? 0 : nearest_along(step, 0, extent) - step;
    };
    const bool wraps = period.x != 0 || period.y != 0;
    const WorldPoint* first = points.begin();
    Vec shift{};
    for (const WorldPoint* point = first + 1; wraps && point != points.end(); ++point) {
        const Vec step = to_vec(point[0]) - to_vec(point[-1]);
        const Vec laps{laps_of(step.x, period.x), laps_of(step.y, period.y)};
        if (laps.x == 0 && laps.y == 0) continue;
        visit({first, static_cast<std::size_t>(point - first)}, shift);
        first = point;
        shift = shift + laps;
    }
    visit({first, static_cast<std::size_t>(points.end() - first)}, shift);
}

/// From one point of a route to the next.
struct RouteStep {
    Vec from, to;
    const WorldPoint* end;  ///< The point that `to` is a copy of.
};

/// Calls `visit(const RouteStep&)` for each step of a route that is not empty.
template <class Visit>
void for_each_step(Vec period, Span<const WorldPoint> points, Visit&& visit) {
    Vec last{};
    for_each_lap(period, points, [&](Span<const WorldPoint> lap, Vec shift) {
        for (const WorldPoint& point : lap) {
            const Vec next = to_vec(point) + shift;
            if (&point != points.data()) visit(RouteStep{last, next, &point});
            last = next;
        }
    });
}

}  // namespace tacmap::detail
