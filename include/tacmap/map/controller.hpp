// Turns the mouse wheel, drags and pinches into changes of view, for a map that the player moves about.
#pragma once

#include <cmath>

#include "../core/ids.hpp"
#include "../detail/map/gesture.hpp"
#include "../detail/map/view_mover.hpp"
#include "controller_values.hpp"
#include "navigation.hpp"

namespace tacmap {

/// Turns input into changes to the `center` and `zoom` of a view that the host owns. It remembers only the pointers
/// that are down, so the host may change the view at any time.
///
/// Pixels are physical. A `pointer` is the host's number for a finger. With a mouse, leave it out.
/// Each call that takes a view refuses a bad view and a non-finite number, and then changes nothing.
/// CTRL-7 has a table of every event in every state.
class MapController {
public:
    /// Takes new settings. A gesture that has begun goes on.
    /// Refuses a bad zoom range, wheel step, threshold or limit (CTRL-1).
    Result<void> configure(const MapControllerSettings& settings) {
        if (!detail::is_valid(settings.zoom_range)) return Error::bad_zoom_range;
        if (!detail::all_finite(settings.wheel_step, settings.drag_threshold) || settings.wheel_step <= 1 ||
            settings.drag_threshold < 0) {
            return Error::bad_controller_settings;
        }
        if (settings.limit > PanLimit::reach) return Error::bad_enum;
        mover_.settings = settings;
        gesture_.expect_zoom(0);
        return {};
    }

    const MapControllerSettings& settings() const { return mover_.settings; }
    GestureState state() const { return gesture_.state(); }

    /// Brings a view within the zoom range and the limit. Call it after a resize, or after moving the view yourself
    /// (CTRL-2).
    Result<void> constrain(MapView& view) const {
        if (const auto projection = MapProjection::create(view); !projection) return projection.error();
        const float zoom = detail::clamped(view.zoom, settings().zoom_range.low, settings().zoom_range.high);
        return detail::ViewMover(mover_).place(view, detail::center_of(view), detail::wide(zoom), std::nullopt);
    }

    /// Call this when the wheel turns over `pixel`. Positive `notches` zoom in, and they need not be whole (CTRL-3).
    Result<GestureResult> wheel(MapView& view, Pixel pixel, float notches) {
        if (!detail::all_finite(notches)) return Error::bad_zoom_step;
        // Rounded to float32, because C libraries differ in a double's last bit.
        const double step = detail::wide(settings().wheel_step);
        const double most_notches = 80 / std::log(step);
        const double factor = std::pow(step, detail::clamped(detail::wide(notches), -most_notches, most_notches));
        return pinch(view, pixel, detail::narrow(factor));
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
        const auto moved = mover_.carry(view, mover_.pose_of(view), at, at,
                                        detail::mul(detail::wide(view.zoom), detail::wide(factor)));
        if (!moved) return moved.error();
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
    /// drag, and a second begins a pinch (CTRL-4, CTRL-6).
    Result<GestureResult> press(const MapView& view, Pixel pixel, HostId pointer = 0) {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!projection->covers(pixel)) return GestureResult{};
        gesture_.press(pointer, pixel, view.zoom, threshold_in(view));
        return GestureResult{true};
    }

    /// Call this when a pointer moves. One that is down takes the map with it, even outside the frame (CTRL-5, CTRL-6).
    Result<GestureResult> move(MapView& view, Pixel pixel, HostId pointer = 0) {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!gesture_.holds(pointer)) return GestureResult{};
        detail::Gesture next = gesture_;
        const std::optional<detail::Pull> pull = next.move(pointer, pixel, view.zoom, threshold_in(view));
        if (!pull) return GestureResult{true};
        const auto moved = mover_.carry(view, mover_.pose_of(view), pull->from, pull->to, pull->zoom);
        if (!moved) return moved.error();
        next.expect_zoom(view.zoom);
        gesture_ = next;
        return GestureResult{true};
    }

    /// Call this when a button or a finger goes up. If it never became a drag or a pinch, the result has a `click`
    /// (CTRL-4).
    GestureResult release(HostId pointer = 0) { return gesture_.release(pointer); }

    /// Forgets every pointer, with no click. Call it when the map closes or the window loses focus (CTRL-7).
    void cancel() { gesture_ = {}; }

private:
    static Result<MapProjection> projection_for(const MapView& view, Pixel pixel) {
        if (!is_finite(pixel)) return Error::point_not_finite;
        return MapProjection::create(view);
    }

    double threshold_in(const MapView& view) const {
        return detail::mul(detail::wide(settings().drag_threshold), detail::wide(view.ui_scale));
    }

    detail::ViewMover mover_;
    detail::Gesture gesture_;
};

}  // namespace tacmap
