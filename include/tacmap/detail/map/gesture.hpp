// The pointers that are down on a map, and what their moves ask of the view (CTRL-4 to CTRL-7).
#pragma once

#include <optional>

#include "../../core/ids.hpp"
#include "../../map/controller_values.hpp"
#include "../base/maybe.hpp"
#include "../base/plane.hpp"

namespace tacmap::detail {

/// Bring the point under the pixel `from` to `to`, at this zoom.
struct Pull {
    Vec from, to;
    double zoom;
};

/// `threshold` is how far a pointer may stray from a pixel, in physical pixels, and still be there.
class Gesture {
public:
    GestureState state() const { return state_; }

    bool holds(HostId pointer) const {
        return (state_ != GestureState::idle && pointer == first_.pointer) ||
               (state_ == GestureState::pinching && pointer == second_.pointer);
    }

    void press(HostId pointer, Pixel pixel, float zoom, double threshold) {
        if (state_ == GestureState::idle || holds(pointer)) {
            // Where a drag already is, this is another button of the mouse. Anywhere else, a release was lost.
            if (state_ == GestureState::dragging && distance(first_.pixel, pixel) <= threshold) return;
            first_ = {pointer, pixel};
            state_ = GestureState::pressed;
        } else if (state_ != GestureState::pinching) {
            second_ = {pointer, pixel};
            zoom_per_pixel_ = wide(zoom) / spread(first_.pixel, pixel);
            pinched_zoom_ = zoom;
            state_ = GestureState::pinching;
        }
    }

    /// Makes a press a drag at once, so that its release is no click.
    void begin_drag() {
        if (state_ == GestureState::pressed) state_ = GestureState::dragging;
    }

    /// The pointer is one that it holds. Gives none while the press may still be a click.
    Maybe<Pull> move(HostId pointer, Pixel pixel, float zoom, double threshold) {
        Held& held = pointer == first_.pointer ? first_ : second_;
        if (state_ == GestureState::pressed && distance(held.pixel, pixel) <= threshold) return std::nullopt;
        const Pixel last = held.pixel;
        held.pixel = pixel;
        if (state_ != GestureState::pinching) {
            state_ = GestureState::dragging;
            return Pull{to_vec(last), to_vec(pixel), wide(zoom)};
        }
        const Pixel other = (pointer == first_.pointer ? second_ : first_).pixel;
        if (zoom != pinched_zoom_) zoom_per_pixel_ = wide(zoom) / spread(last, other);
        return Pull{(to_vec(last) + to_vec(other)) * 0.5, (to_vec(pixel) + to_vec(other)) * 0.5,
                    mul(zoom_per_pixel_, spread(pixel, other))};
    }

    /// Notes where a move left the zoom. If the next finds it elsewhere, a pinch begins again from there.
    void expect_zoom(float zoom) { pinched_zoom_ = zoom; }

    GestureResult release(HostId pointer) {
        if (!holds(pointer)) return {};
        const GestureState before = state_;
        if (before == GestureState::pinching && pointer == first_.pointer) first_ = second_;
        state_ = before == GestureState::pinching ? GestureState::dragging : GestureState::idle;
        if (before == GestureState::pressed) return {true, first_.pixel};
        return {true};
    }

private:
    struct Held {
        HostId pointer = 0;
        Pixel pixel;  ///< Where it was pressed, until it moves the map; then where it last was.
    };

    static double distance(Pixel one, Pixel other) { return length(to_vec(one) - to_vec(other)); }
    static double spread(Pixel one, Pixel other) { return greater(distance(one, other), 1.0); }

    GestureState state_ = GestureState::idle;
    Held first_, second_;
    /// A pinch zooms from where it began. Step by step it would creep at the ends of the range, as fingers take turns.
    double zoom_per_pixel_ = 0;
    float pinched_zoom_ = 0;
};

}  // namespace tacmap::detail
