// Where a bearing, or a place in the world, falls on the compass bar.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>

#include "../core/point_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../core/wrap.hpp"
#include "../detail/base/plane.hpp"

namespace tacmap {

/// Where the bar is on the screen, and where the player stands and looks this frame.
struct CompassBarView {
    Rect rect{};        ///< The bar, in logical units.
    WorldPoint from{};  ///< The player's place, from which bearings and distances are taken.
    float heading = 0;  ///< The bearing at the bar's middle, in degrees clockwise from north. Axes::heading() gives it.
    float arc = 180;    ///< The degrees from one end of the bar to the other: above 0, and at most 360.
    float ui_scale = 1;  ///< Physical pixels in a logical unit.
    WrapPeriod wrap{};   ///< In a world whose edges join, bearings and distances go the shorter way round (BAR-5).
};

/// Where a place in the world is on the bar.
struct CompassBarSpot {
    float bearing = 0;     ///< From the player to the place, from 0 to below 360. The heading if they coincide.
    float distance = 0;    ///< Along the ground, in world units.
    float x = 0;           ///< In physical pixels. Out of view, it is the end of the bar on the side to turn to.
    bool in_view = false;  ///< The bearing is within the bar's arc, ends included.
};

namespace detail {
/// The shorter turn from a heading to a bearing, in degrees to the right: above -180, and at most 180.
inline double turn_between(double heading, double bearing) {
    const double turn = within_a_turn(bearing - within_a_turn(heading));
    if (turn > 180) return turn - 360;
    return turn <= -180 ? turn + 360 : turn;
}

/// The physical x of what lies so many degrees right of the heading. Out of view, that is past the bar's end.
inline double bar_x(const CompassBarView& view, double turn) {
    const double from_left = mul(0.5 + turn / wide(view.arc), wide(view.rect.width));
    return mul(wide(view.rect.x) + from_left, wide(view.ui_scale));
}

/// A place as the player sees it.
struct Sighting {
    float bearing;
    float distance;
    double turn;  ///< See turn_between().
};

/// The point is finite.
inline Sighting sighting_of(const CompassBarView& view, WorldPoint point) {
    const Vec step = shorter_step(to_vec(point) - to_vec(view.from), to_vec(view.wrap));
    if (step.x == 0 && step.y == 0) return {wrap_degrees(wide(view.heading)), 0, 0};
    const float bearing = heading_of(step);
    return {bearing, narrow(length(step)), turn_between(wide(view.heading), wide(bearing))};
}
}  // namespace detail

/// A checked view of the compass bar. It is cheap to make, so make one each frame.
class CompassBar {
public:
    /// Refuses an empty or non-finite rectangle, a non-finite place or heading, an arc outside its range, an interface
    /// scale that is not finite and above zero, a bad `wrap`, and a bar whose physical pixels overflow a float
    /// (BAR-4, BAR-5).
    static Result<CompassBar> create(const CompassBarView& view) {
        using detail::wide;
        if (!is_valid(view.rect)) return Error::bad_frame;
        if (!is_finite(view.from)) return Error::point_not_finite;
        if (!detail::all_finite(view.heading)) return Error::heading_not_finite;
        if (!detail::is_positive(view.arc) || view.arc > 360) return Error::bad_arc;
        if (!detail::is_positive(view.ui_scale)) return Error::bad_ui_scale;
        if (!detail::is_valid(view.wrap)) return Error::bad_wrap;
        const auto fits = [scale = wide(view.ui_scale)](double start, double size) {
            return detail::fits_float(start * scale) && detail::fits_float((start + size) * scale);
        };
        if (!fits(wide(view.rect.x), wide(view.rect.width)) || !fits(wide(view.rect.y), wide(view.rect.height))) {
            return Error::out_of_float_range;
        }
        return CompassBar(view);
    }

    const CompassBarView& view() const { return view_; }

    /// Gives a point's bearing, its distance and its place on the bar. Refuses a non-finite point (BAR-1 to BAR-4).
    Result<CompassBarSpot> mark(WorldPoint point) const {
        if (!is_finite(point)) return Error::point_not_finite;
        return spot_of(point);
    }

    /// Does mark() for many points, and returns the part of `spots` that it filled. A non-finite point gets none.
    /// `spots` must have room for every point. Too little room trips TACMAP_ASSERT. With assertions off, the call stops
    /// when `spots` is full.
    Span<std::optional<CompassBarSpot>> mark_all(const PointView& points,
                                                 Span<std::optional<CompassBarSpot>> spots) const {
        const std::size_t count = detail::room_for(points.size(), spots.size());
        for (std::size_t i = 0; i < count; ++i) {
            const WorldPoint point = on_ground(points[i]);
            spots[i] = is_finite(point) ? std::optional(spot_of(point)) : std::nullopt;
        }
        return {spots.data(), count};
    }

private:
    explicit CompassBar(const CompassBarView& valid) : view_(valid) {}

    CompassBarSpot spot_of(WorldPoint point) const {
        const detail::Sighting seen = detail::sighting_of(view_, point);
        const double half_arc = detail::wide(view_.arc) / 2;
        const double x = detail::bar_x(view_, detail::clamped(seen.turn, -half_arc, half_arc));
        return {seen.bearing, seen.distance, detail::narrow(x), detail::magnitude(seen.turn) <= half_arc};
    }

    CompassBarView view_;
};

}  // namespace tacmap
