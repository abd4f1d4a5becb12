// A move of the view that takes a fixed time: an eased zoom, a glide or a flight (MOVE-3 to MOVE-5).
#pragma once

#include <cmath>
#include <cstdint>

#include "destination.hpp"
#include "tween.hpp"

namespace tacmap::detail {

/// Where it has the view depends only on how long it has run, so the frame rate plays no part.
class Animation {
public:
    enum class Kind : std::uint8_t { none, zoom, glide, flight };

    Animation() = default;

    static Animation zoom_about(Vec pixel, const Pose& from, float zoom, Millis duration) {
        return {Kind::zoom, from, {{}, zoom}, pixel, duration};
    }

    /// The curve sets off at three times its mean speed, so this distance carries `velocity` on with no jolt.
    static Animation glide(Vec velocity, Millis duration) {
        return {Kind::glide, {}, {}, velocity * (wide(duration) / 3), duration};
    }

    static Animation flight(const Pose& from, const Destination& destination, Millis duration) {
        Animation animation{Kind::flight, from, {}, {}, duration};
        animation.destination_ = destination;
        return animation;
    }

    Kind kind() const { return kind_; }
    float last_zoom() const { return to_.zoom; }

    Result<void> advance(ViewMover& mover, MapView& view, Millis step) {
        const double before = tween_.eased_out();
        tween_.advance(step);
        const Kind kind = kind_;
        if (tween_.is_over()) kind_ = Kind::none;
        if (kind == Kind::flight) return fly(mover, view);
        if (kind == Kind::zoom) return mover.carry(view, from_, on_screen_, on_screen_, zoom_at(tween_.eased_out()));
        const Vec pull = on_screen_ * mul(tween_.eased_out() - before, wide(view.ui_scale));
        return mover.carry(view, mover.pose_of(view), {}, pull, wide(view.zoom));
    }

private:
    Animation(Kind kind, const Pose& from, const Pose& to, Vec on_screen, Millis duration)
        : kind_(kind), from_(from), to_(to), on_screen_(on_screen), tween_{duration} {}

    double log_ratio() const { return portable(std::log(wide(to_.zoom) / wide(from_.zoom))); }

    /// Equal steps multiply the zoom equally, which the eye takes for an even speed.
    double zoom_at(double progress) const {
        if (progress == 1) return wide(to_.zoom);
        const double zoom = mul(wide(from_.zoom), growth(mul(log_ratio(), progress)));
        return clamped(zoom, wide(lesser(from_.zoom, to_.zoom)), wide(greater(from_.zoom, to_.zoom)));
    }

    /// The centre keeps pace with the width of the view. Then every place crosses the screen in a straight line, and
    /// the goal never swings out of the frame on the way in.
    double share_of_way(double progress) const {
        if (from_.zoom == to_.zoom) return progress;
        return portable(std::expm1(mul(-log_ratio(), progress)) / std::expm1(-log_ratio()));
    }

    Result<void> fly(ViewMover& mover, MapView& view) {
        const Result<Pose> last_pose = destination_.pose_in(mover, *MapProjection::create(view));
        if (!last_pose) return last_pose.error();
        to_ = *last_pose;
        const double progress = tween_.eased_in_and_out();
        const double zoom = zoom_within(mover.settings.zoom_range, view.zoom, zoom_at(progress));
        if (tween_.is_over()) return mover.write(view, to_.center, zoom);
        const Result<MapProjection> start = projection_at(view, wide(from_.zoom));
        const Result<MapProjection> present = projection_at(view, zoom);
        const Result<MapProjection> end = projection_at(view, wide(to_.zoom));
        if (!start || !present || !end) return Error::out_of_float_range;

        // Either end may be beyond the limit. What is beyond it changes evenly, so that the view never jumps.
        const Vec goal = ground_of(*present).nearest_copy(to_.center, from_.center);
        const Vec first = mover.limited(*start, from_.center);
        const Vec last = mover.limited(*end, goal);
        const double share = share_of_way(progress);
        const Vec beyond = between(from_.center - first, goal - last, share);
        return mover.write(view, mover.limited(*present, between(first, last, share)) + beyond, zoom);
    }

    Kind kind_ = Kind::none;
    Pose from_, to_;
    Destination destination_;
    Vec on_screen_{};  ///< The pixel that a zoom keeps still, or the whole way of a glide in logical units.
    Tween tween_;
};

}  // namespace tacmap::detail
