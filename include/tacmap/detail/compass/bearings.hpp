// From a place in the world to its bearing, and from that to a pixel of the bar (BAR-1 to BAR-3).
#pragma once

#include "../../compass/bar_view.hpp"
#include "../base/periodic.hpp"

namespace tacmap::detail {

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

}  // namespace tacmap::detail
