// Turns a mouse, fingers and a gamepad into changes of view, for a map that the player moves about.
#pragma once

#include <cmath>
#include <cstddef>

#include "../core/ids.hpp"
#include "../detail/base/maybe.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/map/gesture.hpp"
#include "../detail/map/motion.hpp"
#include "controller_values.hpp"
#include "mark.hpp"
#include "navigation.hpp"

namespace tacmap {

class MapController;

namespace detail {
inline Motion& motion_of(MapController& controller);
}  // namespace detail

/// Turns input into changes to the `center` and `zoom` of a view that the host owns, and may change at any time.
///
/// For eased zooms, glides, flights and a gamepad, call update() every frame. Any input takes over from a motion where
/// it has got to, and so does a new centre or zoom of the host's (MOVE-2).
///
/// Pixels are physical. A `pointer` is the host's number for a finger. With a mouse, leave it out.
/// Each call that takes a view refuses a bad view and a non-finite number, and then changes nothing.
/// CTRL-7 has a table of every event in every state.
class MapController {
public:
    /// Takes new settings. A gesture or a motion that has begun goes on. Refuses any that is out of range (CTRL-1).
    Result<void> configure(const MapControllerSettings& settings) {
        if (!detail::is_valid(settings.zoom_range)) return Error::bad_zoom_range;
        if (!has_good_numbers(settings)) return Error::bad_controller_settings;
        if (settings.limit > PanLimit::reach) return Error::bad_enum;
        motion_.mover.settings = settings;
        gesture_.expect_zoom(0);
        return {};
    }

    const MapControllerSettings& settings() const { return motion_.mover.settings; }
    GestureState state() const { return gesture_.state(); }

    /// Brings a view within the zoom range and the limit. Call it after a resize, or after moving the view yourself.
    /// A motion goes on (CTRL-2, MOVE-2).
    Result<void> constrain(MapView& view) const {
        if (const auto projection = MapProjection::create(view); !projection) return projection.error();
        return motion_.mover.constrain(view);
    }

    /// Call this when the wheel turns over `pixel`. Positive `notches` zoom in, and they need not be whole (CTRL-3).
    Result<GestureResult> wheel(MapView& view, Pixel pixel, float notches) {
        if (!detail::all_finite(notches)) return Error::bad_zoom_step;
        return pinch(view, pixel, factor_of(notches));
    }

    /// Call this in place of wheel() for a zoom that eases about `pixel`, over the next `ease_ms`. While a pointer is
    /// down it is the same as wheel() (MOVE-3).
    Result<GestureResult> ease_wheel(MapView& view, Pixel pixel, float notches) {
        if (state() != GestureState::idle || settings().ease_ms == 0) return wheel(view, pixel, notches);
        if (!detail::all_finite(notches)) return Error::bad_zoom_step;
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!projection->covers(pixel)) return GestureResult{};
        const auto begun = motion_.ease_zoom(view, detail::to_vec(pixel), detail::wide(factor_of(notches)));
        if (!begun) return begun.error();
        return GestureResult{true};
    }

    /// Call this for a pinch that the system reports as a factor, as a trackpad's is. Above 1 zooms in.
    /// For fingers on a screen, call press(), move() and release() for each finger instead (CTRL-3).
    Result<GestureResult> pinch(MapView& view, Pixel pixel, float factor) {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!detail::is_positive(factor)) return Error::bad_zoom_step;
        if (!projection->covers(pixel)) return GestureResult{};
        if (state() == GestureState::pinching) return GestureResult{true};
        const detail::Vec at = detail::to_vec(pixel);
        const auto moved = motion_.mover.carry(view, motion_.mover.pose_of(view), at, at,
                                               detail::mul(detail::wide(view.zoom), detail::wide(factor)));
        if (!moved) return moved.error();
        motion_.stop();
        return GestureResult{true};
    }

    /// The same two on a const controller, which remembers nothing of them.
    Result<GestureResult> wheel(MapView& view, Pixel pixel, float notches) const {
        return MapController(*this).wheel(view, pixel, notches);
    }
    Result<GestureResult> pinch(MapView& view, Pixel pixel, float factor) const {
        return MapController(*this).pinch(view, pixel, factor);
    }

    /// Call this when a button or a finger goes down. Within the frame's shape, the first pointer begins a click or a
    /// drag, and a second begins a pinch. A press that catches a glide makes no click (CTRL-4, CTRL-6).
    Result<GestureResult> press(const MapView& view, Pixel pixel, HostId pointer = 0) {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!projection->covers(pixel)) return GestureResult{};
        gesture_.press(pointer, pixel, view.zoom, threshold_in(view));
        if (motion_.is_gliding()) gesture_.begin_drag();
        motion_.stop();
        motion_.forget_drag();
        note_drag(view, pixel);
        return GestureResult{true};
    }

    /// Call this when a pointer moves. One that is down takes the map with it, even outside the frame (CTRL-5, CTRL-6).
    Result<GestureResult> move(MapView& view, Pixel pixel, HostId pointer = 0) {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!gesture_.holds(pointer)) return GestureResult{};
        detail::Gesture next = gesture_;
        const detail::Maybe<detail::Pull> pull = next.move(pointer, pixel, view.zoom, threshold_in(view));
        if (pull) {
            const auto moved = motion_.mover.carry(view, motion_.mover.pose_of(view), pull->from, pull->to, pull->zoom);
            if (!moved) return moved.error();
            next.expect_zoom(view.zoom);
            gesture_ = next;
            motion_.stop();
        }
        note_drag(view, pixel);
        return GestureResult{true};
    }

    /// Call this when a button or a finger goes up. If it never became a drag or a pinch, the result has a `click`.
    /// With a `glide_ms`, a drag that was still moving glides on (CTRL-4, MOVE-4).
    GestureResult release(HostId pointer = 0) {
        if (state() == GestureState::dragging && gesture_.holds(pointer)) motion_.end_drag();
        return gesture_.release(pointer);
    }

    /// Forgets every pointer, with no click, and stops any motion. Call it when the map closes or the window loses
    /// focus (CTRL-7).
    void cancel() {
        gesture_ = {};
        motion_.stop();
    }

    /// Moves the view as far as any motion has come by `now`. Events count as happening at the latest update, so call
    /// it before a frame's events, or before each one with its own time. The clock may be set back (MOVE-1).
    Result<void> update(MapView& view, Millis now) { return motion_.update(view, now); }

    /// True while update() has more to do, for a host that draws only when something changes.
    bool is_moving() const { return motion_.is_moving(); }

    /// Starts a flight to a centre and a zoom, which are brought within the limit and the range. With a duration of 0,
    /// the view is there at once. Refuses a zoom that is not above zero, and a negative duration (MOVE-5).
    Result<void> fly_to(MapView& view, WorldPoint center, float zoom, Millis now, Millis duration_ms) {
        if (!is_finite(center)) return Error::point_not_finite;
        if (!detail::is_positive(zoom)) return Error::bad_zoom;
        return motion_.fly(view, now, duration_ms, [&](const MapProjection& /*projection*/) {
            return Result<detail::Destination>(
                detail::Destination{{detail::to_vec(center), detail::to_vec(center)}, zoom});
        });
    }

    /// Flies to where `bounds`, such as a cluster's, fill the frame. They may be a line or a point, and may run past
    /// the edge of a world that wraps. Refuses bounds that are inside out (MOVE-6).
    Result<void> fly_to_bounds(MapView& view, const Bounds& bounds, Millis now, Millis duration_ms) {
        return motion_.fly(view, now, duration_ms,
                           [&](const MapProjection& /*projection*/) { return detail::destination_of(bounds); });
    }

    /// The same for the bounds round a route, or any other points. Each step goes the shorter way round a world that
    /// wraps. Refuses an empty list (MOVE-6).
    Result<void> fly_to_route(MapView& view, Span<const WorldPoint> points, Millis now, Millis duration_ms) {
        return motion_.fly(view, now, duration_ms, [&](const MapProjection& projection) {
            return detail::destination_of(detail::ground_of(projection), points);
        });
    }

    /// Call this every frame with a gamepad's state. It does an update(), and then holds `input` from `now` on.
    /// When the stick is let go, the reticle settles on a near mark of `scene`, and stays with it (MOVE-7, MOVE-9).
    template <class = detail::OnUse>
    Result<void> steer(MapView& view, const PadInput& input, Millis now, const MarkScene& scene = {}) {
        return motion_.steer(view, input, now, detail::PadMarks(scene, scene.marks));
    }

    /// Call this when the D-pad is pressed. The reticle goes to the next mark in that direction on the screen, even one
    /// outside the frame. If there is none, it stays (MOVE-10).
    template <class = detail::OnUse>
    Result<void> step(MapView& view, float right, float up, Millis now, const MarkScene& scene) {
        return motion_.step(view, right, up, now, detail::PadMarks(scene, scene.marks));
    }

    /// The same two on a map with a layout. The reticle passes over a mark that has given way (MOVE-9).
    template <std::size_t Capacity>
    Result<void> steer(MapView& view, const PadInput& input, Millis now, const MarkScene& scene,
                       const MarkLayout<Capacity>& layout) {
        return motion_.steer(view, input, now, detail::PadMarks(scene, scene.marks, layout));
    }
    template <std::size_t Capacity>
    Result<void> step(MapView& view, float right, float up, Millis now, const MarkScene& scene,
                      const MarkLayout<Capacity>& layout) {
        return motion_.step(view, right, up, now, detail::PadMarks(scene, scene.marks, layout));
    }

    /// Where to draw a gamepad's reticle, and what its button should choose (MOVE-8).
    Reticle reticle(const MapProjection& projection) const { return motion_.reticle(projection); }

private:
    friend detail::Motion& detail::motion_of(MapController& controller);

    static bool has_good_numbers(const MapControllerSettings& settings) {
        const auto is_at_least = [](float value, float least) { return detail::all_finite(value) && value >= least; };
        return is_at_least(settings.wheel_step, 1) && settings.wheel_step != 1 &&
               is_at_least(settings.drag_threshold, 0) && settings.ease_ms >= 0 && settings.glide_ms >= 0 &&
               is_at_least(settings.fit_padding, 0) && is_at_least(settings.stick_speed, 0) &&
               is_at_least(settings.stick_dead_zone, 0) && settings.stick_dead_zone < 1 &&
               is_at_least(settings.trigger_zoom, 1) && is_at_least(settings.settle_radius, 0);
    }

    /// Rounded to float32, because C libraries differ in a double's last bit.
    float factor_of(float notches) const {
        const double step = detail::wide(settings().wheel_step);
        const double most_notches = 80 / std::log(step);
        return detail::narrow(std::pow(step, detail::clamped(detail::wide(notches), -most_notches, most_notches)));
    }

    void note_drag(const MapView& view, Pixel pixel) {
        if (state() != GestureState::pinching) motion_.note_drag(pixel, view.ui_scale);
    }

    static Result<MapProjection> projection_for(const MapView& view, Pixel pixel) {
        if (!is_finite(pixel)) return Error::point_not_finite;
        return MapProjection::create(view);
    }

    double threshold_in(const MapView& view) const {
        return detail::mul(detail::wide(settings().drag_threshold), detail::wide(view.ui_scale));
    }

    detail::Motion motion_;
    detail::Gesture gesture_;
};

inline detail::Motion& detail::motion_of(MapController& controller) { return controller.motion_; }

}  // namespace tacmap
