// Turns the mouse wheel, drags and pinches into changes of view, for a map that the player moves about.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "../core/ids.hpp"
#include "navigation.hpp"

namespace tacmap {

/// How far a MapController lets the view stray from the map (CTRL-2).
enum class PanLimit : std::uint8_t {
    frame,   ///< The frame shows nothing but map, as with keep_on_map().
    center,  ///< The centre stays on the map. Use this for a round or turned view, to reach the map's corners.
    none,
};

/// How a MapController behaves (CTRL-1).
struct MapControllerSettings {
    ZoomRange zoom_range{};
    float wheel_step = 1.25F;  ///< One notch of the wheel multiplies the zoom by this. It is above 1.
    float drag_threshold = 4;  ///< A press that moves further than this, in logical units, is a drag, not a click.
    PanLimit limit = PanLimit::frame;
};

/// What the pointers on a map are doing.
enum class GestureState : std::uint8_t {
    idle,
    pressed,   ///< One pointer is down, and may still turn out to be a click.
    dragging,  ///< One pointer moves the map.
    pinching,  ///< Two pointers move and zoom it.
};

/// What the controller made of an event.
struct GestureResult {
    bool consumed = false;         ///< If false, pass the event on to the game.
    std::optional<Pixel> click{};  ///< Set if a release ended a click. It is where the press was.
};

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
        if (settings.limit > PanLimit::none) return Error::bad_enum;
        settings_ = settings;
        pinched_zoom_ = 0;
        return {};
    }

    const MapControllerSettings& settings() const { return settings_; }
    GestureState state() const { return state_; }

    /// Brings a view within the zoom range and the limit. Call it after a resize, or after moving the view yourself
    /// (CTRL-2).
    Result<void> constrain(MapView& view) const {
        const auto projection = MapProjection::create(view);
        if (!projection) return projection.error();
        const detail::Vec middle = detail::frame_of(*projection).center;
        const float zoom = detail::clamped(view.zoom, settings_.zoom_range.low, settings_.zoom_range.high);
        return carry(view, *projection, middle, middle, detail::wide(zoom));
    }

    /// Call this when the wheel turns over `pixel`. Positive `notches` zoom in, and they need not be whole (CTRL-3).
    Result<GestureResult> wheel(MapView& view, Pixel pixel, float notches) const {
        if (!detail::all_finite(notches)) return Error::bad_zoom_step;
        // Rounded to float32, because C libraries differ in a double's last bit.
        const double step = detail::wide(settings_.wheel_step);
        const double most_notches = 80 / std::log(step);
        const double factor = std::pow(step, detail::clamped(detail::wide(notches), -most_notches, most_notches));
        return pinch(view, pixel, detail::narrow(factor));
    }

    /// Call this for a pinch that the system reports as a factor, as a trackpad's is. Above 1 zooms in.
    /// For fingers on a screen, call press(), move() and release() for each finger instead (CTRL-3).
    Result<GestureResult> pinch(MapView& view, Pixel pixel, float factor) const {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!detail::is_positive(factor)) return Error::bad_zoom_step;
        if (!projection->covers(pixel)) return GestureResult{};
        if (state_ == GestureState::pinching) return GestureResult{true};
        const detail::Vec at = detail::to_vec(pixel);
        const auto moved = carry(view, *projection, at, at, detail::mul(detail::wide(view.zoom), detail::wide(factor)));
        if (!moved) return moved.error();
        return GestureResult{true};
    }

    /// Call this when a button or a finger goes down. Within the frame's shape, the first pointer begins a click or a
    /// drag, and a second begins a pinch (CTRL-4, CTRL-6).
    Result<GestureResult> press(const MapView& view, Pixel pixel, HostId pointer = 0) {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!projection->covers(pixel)) return GestureResult{};
        if (state_ == GestureState::idle || holds(pointer)) {
            first_ = {pointer, pixel};
            state_ = GestureState::pressed;
        } else if (state_ != GestureState::pinching) {
            second_ = {pointer, pixel};
            zoom_per_pixel_ = detail::wide(view.zoom) / spread(first_.pixel, pixel);
            pinched_zoom_ = view.zoom;
            state_ = GestureState::pinching;
        }
        return GestureResult{true};
    }

    /// Call this when a pointer moves. One that is down takes the map with it, even outside the frame (CTRL-5, CTRL-6).
    Result<GestureResult> move(MapView& view, Pixel pixel, HostId pointer = 0) {
        const auto projection = projection_for(view, pixel);
        if (!projection) return projection.error();
        if (!holds(pointer)) return GestureResult{};
        Held& held = pointer == first_.pointer ? first_ : second_;
        detail::Vec from = detail::to_vec(held.pixel);
        detail::Vec to = detail::to_vec(pixel);
        double zoom = detail::wide(view.zoom);
        double zoom_per_pixel = zoom_per_pixel_;
        if (state_ == GestureState::pressed) {
            const double threshold = detail::mul(detail::wide(settings_.drag_threshold), detail::wide(view.ui_scale));
            if (detail::length(to - from) <= threshold) return GestureResult{true};
        } else if (state_ == GestureState::pinching) {
            const Pixel other = (pointer == first_.pointer ? second_ : first_).pixel;
            from = (from + detail::to_vec(other)) * 0.5;
            to = (to + detail::to_vec(other)) * 0.5;
            if (view.zoom != pinched_zoom_) zoom_per_pixel = zoom / spread(held.pixel, other);
            zoom = detail::mul(zoom_per_pixel, spread(pixel, other));
        }
        if (const auto moved = carry(view, *projection, from, to, zoom); !moved) return moved.error();
        held.pixel = pixel;
        zoom_per_pixel_ = zoom_per_pixel;
        pinched_zoom_ = view.zoom;
        if (state_ == GestureState::pressed) state_ = GestureState::dragging;
        return GestureResult{true};
    }

    /// Call this when a button or a finger goes up. If it never became a drag or a pinch, the result has a `click`
    /// (CTRL-4).
    GestureResult release(HostId pointer = 0) {
        if (!holds(pointer)) return {};
        const GestureState before = state_;
        if (before == GestureState::pinching && pointer == first_.pointer) first_ = second_;
        state_ = before == GestureState::pinching ? GestureState::dragging : GestureState::idle;
        if (before == GestureState::pressed) return {true, first_.pixel};
        return {true};
    }

    /// Forgets every pointer, with no click. Call it when the map closes or the window loses focus (CTRL-7).
    void cancel() { state_ = GestureState::idle; }

private:
    struct Held {
        HostId pointer = 0;
        Pixel pixel;  ///< Where it was pressed, until it moves the map; then where it last was.
    };

    static Result<MapProjection> projection_for(const MapView& view, Pixel pixel) {
        if (!is_finite(pixel)) return Error::point_not_finite;
        return MapProjection::create(view);
    }

    static double spread(Pixel one, Pixel other) {
        return detail::greater(detail::length(detail::to_vec(one) - detail::to_vec(other)), 1.0);
    }

    bool holds(HostId pointer) const {
        return (state_ != GestureState::idle && pointer == first_.pointer) ||
               (state_ == GestureState::pinching && pointer == second_.pointer);
    }

    Result<MapView> limited(const MapView& view) const {
        if (settings_.limit == PanLimit::none) return view;
        if (settings_.limit == PanLimit::frame) return keep_on_map(view);
        return detail::centered_within(*MapProjection::create(view), {0, 0});
    }

    /// Brings the point under `from` to `to` at a new zoom, within the range and the limit.
    Result<void> carry(MapView& view, const MapProjection& projection, detail::Vec from, detail::Vec to,
                       double zoom) const {
        const auto moved =
            detail::carried(projection, from, to, detail::zoom_within(settings_.zoom_range, view.zoom, zoom));
        if (!moved) return moved.error();
        view = *limited(*moved);
        return {};
    }

    MapControllerSettings settings_;
    GestureState state_ = GestureState::idle;
    Held first_, second_;
    /// A pinch zooms from where it began. Step by step it would creep at the ends of the range, as fingers take turns.
    double zoom_per_pixel_ = 0;
    float pinched_zoom_ = 0;  ///< Where the pinch left the zoom. If it is elsewhere, the pinch begins again from there.
};

}  // namespace tacmap
