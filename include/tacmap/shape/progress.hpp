// How far a player has got along a route.
#pragma once

#include "../detail/base/maybe.hpp"
#include "../detail/shape/route.hpp"

namespace tacmap {

/// The distance along a route, in world units, of its point that is nearest to `position`: a MapShape's `travelled`.
/// Pass the last answer as `so_far`, and it never goes back. With a `look_ahead` above zero it goes on by no more than
/// that, and keeps to its own leg of a hairpin until another is three times as near.
/// Refuses a non-finite point and a bad period (ROUTE-4).
inline Result<float> travelled_along(Span<const WorldPoint> route, WorldPoint position, float so_far = 0,
                                     float look_ahead = 0, WrapPeriod wrap = {}) {
    using namespace detail;
    bool finite = is_finite(position);
    for (const WorldPoint point : route) finite = finite && is_finite(point);
    if (!finite) return Error::point_not_finite;
    if (!detail::is_valid(wrap)) return Error::bad_wrap;
    if (route.empty()) return 0.0F;

    const Vec extent = to_vec(wrap);
    const double least = wide(size_or_zero(so_far));
    const double most = is_positive(look_ahead) ? least + wide(look_ahead) : 0x1p1000;
    double along = 0;
    double best = least;
    detail::Maybe<double> least_miss;
    bool has_left = false;  // Since the best point, the route has gone well away from the player.
    for_each_step(extent, route, [&](const RouteStep& step) {
        const double start = along;
        const double whole = length(step.to - step.from);
        along += whole;
        if (whole == 0 || along < least || start > most) return;
        const Vec way = (step.to - step.from) * (1 / whole);
        const Vec middle = between(step.from, step.to, 0.5);
        const Vec offset = middle - step.from + shorter_step(to_vec(position) - middle, extent);
        const double reached = clamped(start + dot(offset, way), greater(start, least), lesser(along, most));
        const double miss = length(offset - way * (reached - start));
        // Rounding must not choose the later of two passes along one road.
        if (!least_miss || mul(miss, has_left ? 3.0 : 1.0) < *least_miss - mul(along + miss, 0x1p-30)) {
            least_miss = miss;
            best = reached;
            has_left = false;
        }
        if (is_positive(look_ahead) && length(offset - way * whole) > mul(*least_miss, 2.0)) has_left = true;
    });
    return narrow(lesser(best, along));
}

}  // namespace tacmap
