// A gamepad's reticle, and the view that follows it (MOVE-7 to MOVE-10).
#pragma once

#include <cmath>
#include <optional>

#include "../../core/ids.hpp"
#include "tween.hpp"
#include "view_mover.hpp"

namespace tacmap::detail {

/// What the player holds, less the dead zone.
struct Tilt {
    Vec stick{};  ///< On the screen, so y is down. Its length is at most 1.
    double trigger = 0;

    bool pans() const { return stick.x != 0 || stick.y != 0; }
    bool is_at_rest() const { return !pans() && trigger == 0; }
};

/// The response starts from nothing at the dead zone's edge, so that the slowest pan is as fine as the stick allows.
inline Vec beyond_dead_zone(Vec tilt, float dead_zone) {
    const double size = length(tilt);
    if (size <= wide(dead_zone)) return {};
    return tilt * ((lesser(size, 1.0) - wide(dead_zone)) / mul(1 - wide(dead_zone), size));
}

/// The stick moves the reticle over the map, and the view keeps it in the middle as far as the limit allows. So the
/// reticle reaches every place under any limit.
class Pad {
public:
    /// Takes over a view as it is.
    Pad(const ViewMover& mover, const MapProjection& projection) : tween_{mover.settings.ease_ms} {
        const Vec center = mover.pose_of(projection.view()).center;
        goal_ = ground_of(projection).nearest_on_map(center);
        beyond_ = center - center_for(mover, projection, goal_);
    }

    Vec reticle() const { return goal_ + lag_ * left(); }
    Vec goal() const { return goal_; }
    std::optional<HostId> mark() const { return mark_; }
    const Tilt& tilt() const { return tilt_; }

    bool is_moving() const { return !tilt_.is_at_rest() || (left() != 0 && length(lag_) + length(beyond_) != 0); }

    /// A stick that starts to pan takes the reticle from wherever it has got to.
    void hold(const Tilt& tilt) {
        if (tilt.pans() && !tilt_.pans()) {
            goal_ = reticle();
            lag_ = {};
            mark_.reset();
        }
        tilt_ = tilt;
    }

    /// Sends the reticle to a mark, the shorter way round.
    void slide_to(HostId mark, Vec place, Vec period, Millis duration) {
        lag_ = shorter_step(reticle() - place, period);
        beyond_ = beyond_ * left();
        tween_ = {duration};
        stay_on(mark, place);
    }

    void stay_on(HostId mark, Vec place) {
        mark_ = mark;
        goal_ = place;
    }

    void forget_mark() { mark_.reset(); }

    /// `projection` is that of `view`.
    Result<void> advance(ViewMover& mover, MapView& view, const MapProjection& projection, Millis step) {
        tween_.advance(step);
        const MapControllerSettings& settings = mover.settings;
        // Nobody steers blind: so long a step is a stall, or a map that was closed with the stick held.
        constexpr Millis longest_frame = 1000;
        const double seconds = step > longest_frame ? 0 : rounded(wide(step) / 1000);
        const double rate = mul(tilt_.trigger, portable(std::log(wide(settings.trigger_zoom))));
        const double unlimited = mul(wide(view.zoom), growth(mul(rate, seconds)));
        const Result<MapProjection> zoomed =
            projection_at(view, zoom_within(settings.zoom_range, view.zoom, unlimited));
        if (!zoomed) return zoomed.error();
        const double zoom = wide(zoomed->view().zoom);
        if (tilt_.pans()) {
            const Ground ground = ground_of(projection);
            const double speed = mul(wide(settings.stick_speed), wide(view.ui_scale));
            const double pixels = mul(speed, seconds_at_first_zoom(seconds, rate, wide(view.zoom) / zoom));
            const Vec pushed = goal_ + ground.transform.step_to_world(tilt_.stick * pixels);
            goal_ = ground.home_copy(ground.nearest_on_map(pushed));
        }
        return mover.write(view, center_for(mover, *zoomed, reticle()) + beyond_ * left(), zoom);
    }

private:
    double left() const { return 1 - tween_.eased_out(); }

    /// The stick's speed is fixed on the screen, so it covers less ground as the view closes in. This is the integral
    /// of the first zoom over the zoom, which grows at `rate` until that ratio is `shrink`, and then stays.
    static double seconds_at_first_zoom(double seconds, double rate, double shrink) {
        if (rate == 0) return seconds;
        return mul(seconds, shrink) + rounded((1 - shrink + mul(shrink, portable(std::log(shrink)))) / rate);
    }

    /// Where a turned or round frame cannot show a corner within the limit, the limit gives way.
    static Vec center_for(const ViewMover& mover, const MapProjection& projection, Vec reticle) {
        const Vec center = mover.limited(projection, reticle);
        const Frame& frame = frame_of(projection);
        const Vec offset = ground_of(projection).transform.step_to_pixels(reticle - center);
        return frame.contains(frame.center + offset) ? center : between(reticle, center, frame.room_along(offset));
    }

    Tilt tilt_;
    Vec goal_{};    ///< Where the reticle is once the tween is over.
    Vec lag_{};     ///< How far it was from there when the tween began.
    Vec beyond_{};  ///< How far the view was beyond its limit then. Both fade out.
    Tween tween_;
    std::optional<HostId> mark_;
};

}  // namespace tacmap::detail
