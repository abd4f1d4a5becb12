// Everything that moves a controller's view as time passes, and which of them has it now (MOVE-1, MOVE-2).
#pragma once

#include "../base/maybe.hpp"
#include "animation.hpp"
#include "destination.hpp"
#include "flick.hpp"
#include "pad.hpp"
#include "pad_marks.hpp"

namespace tacmap::detail {

/// At most one of an animation and the pad has the view. A call that is refused changes neither this nor the view.
class Motion {
public:
    ViewMover mover;

    bool is_moving() const { return animation_.kind() != Animation::Kind::none || (pad_ && pad_->is_moving()); }
    bool is_gliding() const { return animation_.kind() == Animation::Kind::glide; }

    void stop() {
        animation_ = {};
        pad_.reset();
    }

    Result<void> update(MapView& view, Millis now) {
        return all_or_nothing(view, now, [](Motion& /*next*/, MapView& /*moved*/) { return Result<void>(); });
    }

    /// Notches that come during an ease add up, so the zoom ends where it would have without one.
    Result<void> ease_zoom(MapView& view, Vec pixel, double factor) {
        const bool goes_on = animation_.kind() == Animation::Kind::zoom && mover.is_untouched(view);
        const float from = goes_on ? animation_.last_zoom() : view.zoom;
        const auto end = with_zoom(view, zoom_within(mover.settings.zoom_range, from, mul(wide(from), factor)));
        if (!end) return end.error();
        const Pose start = mover.pose_of(view);
        if (const Result<void> kept = mover.write(view, start.center, wide(start.zoom)); !kept) return kept;
        begin(Animation::zoom_about(pixel, start, end->zoom, mover.settings.ease_ms));
        return {};
    }

    void note_drag(Pixel pixel, float ui_scale) { flick_.note(to_vec(pixel) * (1 / wide(ui_scale)), clock_.passed()); }
    void forget_drag() { flick_ = {}; }

    void end_drag() {
        const Maybe<Vec> velocity = flick_.velocity(clock_.passed());
        if (velocity && mover.settings.glide_ms > 0 && !is_moving()) {
            begin(Animation::glide(*velocity, mover.settings.glide_ms));
        }
    }

    /// `find_end(const MapProjection&)` gives a Result<Destination>.
    template <class FindEnd>
    Result<void> fly(MapView& view, Millis now, Millis duration, FindEnd find_end) {
        if (duration < 0) return Error::bad_flight;
        return all_or_nothing(view, now, [&](Motion& next, MapView& moved) -> Result<void> {
            const Result<Destination> end = find_end(*MapProjection::create(moved));
            if (!end) return end.error();
            next.clock_.set(now);
            next.begin(Animation::flight(next.mover.pose_of(moved), *end, duration));
            return next.animation_.advance(next.mover, moved, 0);
        });
    }

    /// `marks` is a PadMarks.
    template <class Marks>
    Result<void> steer(MapView& view, const PadInput& input, Millis now, const Marks& marks) {
        if (!all_finite(input.right, input.up, input.zoom)) return Error::stick_not_finite;
        const float dead_zone = mover.settings.stick_dead_zone;
        const Tilt tilt{beyond_dead_zone({wide(input.right), -wide(input.up)}, dead_zone),
                        beyond_dead_zone({wide(input.zoom), 0}, dead_zone).x};
        return all_or_nothing(view, now, [&](Motion& next, MapView& moved) { return next.hold(moved, tilt, marks); });
    }

    template <class Marks>
    Result<void> step(MapView& view, float right, float up, Millis now, const Marks& marks) {
        if (!all_finite(right, up)) return Error::stick_not_finite;
        const Vec way{wide(right), -wide(up)};
        if (length(way) == 0) return update(view, now);
        return all_or_nothing(view, now, [&](Motion& next, MapView& moved) {
            return next.go_to_next(moved, way * (1 / length(way)), marks);
        });
    }

    Reticle reticle(const MapProjection& projection) const {
        const Pad pad = pad_ && mover.is_untouched(projection.view()) ? *pad_ : Pad(mover, projection);
        const Ground ground = ground_of(projection);
        // From the centre before it was rounded, or far from the origin the reticle would tremble.
        const Vec offset = shorter_step(pad.reticle() - mover.pose_of(projection.view()).center, ground.period);
        const Vec pixel = frame_of(projection).center + ground.transform.step_to_pixels(offset);
        return {to_point<Pixel>(pixel), ground.in_bounds(pad.reticle()), pad.mark()};
    }

private:
    bool has_the_view() const { return pad_ || animation_.kind() != Animation::Kind::none; }

    void begin(const Animation& animation) {
        animation_ = animation;
        pad_.reset();
    }

    Pad& take_pad(const MapProjection& projection) {
        animation_ = {};
        if (!pad_) pad_ = Pad(mover, projection);
        return *pad_;
    }

    template <class Marks>
    Result<void> hold(MapView& view, const Tilt& tilt, const Marks& marks) {
        if (!pad_ && tilt.is_at_rest()) return {};
        const MapProjection projection = *MapProjection::create(view);
        Pad& pad = take_pad(projection);
        const bool lets_go = pad.tilt().pans() && !tilt.pans();
        pad.hold(tilt);
        if (lets_go || pad.mark()) settle(pad, projection, marks);
        return pad.advance(mover, view, projection, 0);
    }

    template <class Marks>
    Result<void> go_to_next(MapView& view, Vec way, const Marks& marks) {
        const MapProjection projection = *MapProjection::create(view);
        Pad& pad = take_pad(projection);
        // From the goal, so that two quick presses go two marks on.
        if (const Maybe<PadStop> next = marks.next(projection, pad.goal(), way)) {
            pad.hold({{}, pad.tilt().trigger});
            pad.slide_to(next->id, next->place, ground_of(projection).period, mover.settings.ease_ms);
        }
        return pad.advance(mover, view, projection, 0);
    }

    /// Finds a mark for a reticle that the stick has let go of, or keeps up with the one that it rests on.
    template <class Marks>
    void settle(Pad& pad, const MapProjection& projection, const Marks& marks) const {
        const double radius = mul(wide(mover.settings.settle_radius), wide(projection.view().ui_scale));
        const Maybe<PadStop> stop = marks.nearest(projection, pad.goal(), radius, pad.mark());
        if (!stop) return pad.forget_mark();
        if (pad.mark()) return pad.stay_on(stop->id, stop->place);
        pad.slide_to(stop->id, stop->place, ground_of(projection).period, mover.settings.ease_ms);
    }

    /// Brings copies of this and of the view up to `now`, and calls `act(Motion&, MapView&)` on them. Keeps them only
    /// if neither is refused.
    template <class Act>
    Result<void> all_or_nothing(MapView& view, Millis now, Act act) {
        Motion next = *this;
        MapView moved = view;
        if (const Result<void> done = next.catch_up(moved, now); !done) return done;
        if (const Result<void> done = act(next, moved); !done) return done;
        *this = next;
        view = moved;
        return {};
    }

    Result<void> catch_up(MapView& view, Millis now) {
        const Result<MapProjection> projection = MapProjection::create(view);
        if (!projection) return projection.error();
        if (has_the_view() && !mover.is_untouched(view)) yield_to_host(*projection);
        const Millis step = clock_.tick(now);
        if (pad_) return pad_->advance(mover, view, *projection, step);
        if (animation_.kind() == Animation::Kind::none) return {};
        return animation_.advance(mover, view, step);
    }

    /// The host has moved the view. That ends any motion, but a stick that is still held goes on from there.
    void yield_to_host(const MapProjection& projection) {
        const Tilt held = pad_ ? pad_->tilt() : Tilt{};
        stop();
        if (!held.is_at_rest()) take_pad(projection).hold(held);
    }

    MotionClock clock_;
    Animation animation_;
    Maybe<Pad> pad_;
    Flick flick_;
};

}  // namespace tacmap::detail
