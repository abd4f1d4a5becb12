// Where a bearing, or a place in the world, falls on the compass bar.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/point_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/compass/bearings.hpp"
#include "bar_view.hpp"

namespace tacmap {

/// Where a place in the world is on the bar.
struct CompassBarSpot {
    float bearing = 0;     ///< From the player to the place, from 0 to below 360. The heading if they coincide.
    float distance = 0;    ///< Along the ground, in world units.
    float x = 0;           ///< In physical pixels. Out of view, it is the end of the bar on the side to turn to.
    bool in_view = false;  ///< The bearing is within the bar's arc, ends included.
};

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
    template <class = detail::OnUse>
    Span<std::optional<CompassBarSpot>> mark_all(const PointView& points,
                                                 Span<std::optional<CompassBarSpot>> spots) const {
        return detail::answer_each(
            points, spots, [](WorldPoint3 point) { return is_finite(on_ground(point)); },
            [this](WorldPoint3 point) { return spot_of(on_ground(point)); });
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
