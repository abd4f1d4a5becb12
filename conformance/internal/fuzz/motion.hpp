// Targets for the controller's motion and its gamepad.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "views.hpp"

namespace fuzz {

struct MovingMap {
    MapView view;
    MapController controller;
    Millis now = 0;

    MapProjection projection() const { return *MapProjection::create(view); }

    void run(Millis time, Millis frame) {
        for (const Millis end = now + time; now < end;) {
            now = std::min(now + frame, end);
            EXPECT(controller.update(view, now));
        }
    }
};

inline bool shows_the_same(const MovingMap& one, const MapView& other) {
    const MapProjection projection = one.projection();
    const Pixel middle = projection.to_pixel(*one.view.center);
    const Pixel pixel = projection.to_pixel(*other.center);
    return std::hypot(pixel.x - middle.x, pixel.y - middle.y) < 0.05F &&
           std::abs(one.view.zoom / other.zoom - 1) < 1e-4F;
}

inline std::array<Mark, 5> any_marks(Source& source) {
    std::array<Mark, 5> marks{};
    for (Mark& mark : marks) {
        mark.contact.position = source.point(-500, 500);
        mark.contact.id = source.id(4);
    }
    return marks;
}

inline constexpr int motion_kinds = 6;
inline constexpr int flick = 5;  ///< The one kind whose input itself moves the view.

inline void start_motion(int kind, Source source, MovingMap& map, const MarkScene& scene) {
    MapController& controller = map.controller;
    const Pixel pixel = any_pixel_of(source, map.projection());
    const WorldPoint place{source.between(-700, 700), source.between(-700, 700)};
    const PadInput input{source.between(-1, 1), source.between(-1, 1), source.between(-1, 1)};
    const float amount = source.between(0.5F, 9);
    switch (kind) {
        case 0: return EXPECT(controller.ease_wheel(map.view, pixel, amount - 4));
        case 1: return EXPECT(controller.fly_to(map.view, place, amount, map.now, 300));
        case 2: {
            const WorldPoint route[] = {place, {place.y, place.x}};
            return EXPECT(controller.fly_to_route(map.view, route, map.now, 300));
        }
        case 3: return EXPECT(controller.steer(map.view, input, map.now, scene));
        case 4: return EXPECT(controller.step(map.view, input.right, input.up, map.now, scene));
        default:
            EXPECT(controller.press(map.view, pixel));
            map.run(20, 20);
            EXPECT(controller.move(map.view, {pixel.x + 40 * input.right, pixel.y + 40 * input.up}));
            controller.release();
    }
}

/// MOVE-1 to MOVE-10: a motion is the same at any frame rate and across a reset of the clock, and starts with no jump.
inline void motion_in_time(Source source) {
    MovingMap slow{any_sensible_view(source), {}};
    MapControllerSettings settings;
    settings.limit = source.below<PanLimit>(4);
    settings.glide_ms = 400;
    EXPECT(slow.controller.configure(settings) && slow.controller.constrain(slow.view));
    slow.run(5000, 5000);
    MovingMap fast = slow;
    const auto marks = any_marks(source);
    const MarkScene scene{marks};
    for (int round = 0; round < 4; ++round) {
        const int kind = source.below(motion_kinds);
        const Source choices(source.text(16));
        const MapView before = slow.view;
        start_motion(kind, choices, slow, scene);
        start_motion(kind, choices, fast, scene);
        EXPECT(kind == flick || shows_the_same(slow, before));
        const Millis time = 1 + source.below(250);
        slow.run(time, time);
        fast.run(time / 2, 7);
        fast.now -= 1000;
        EXPECT(fast.controller.update(fast.view, fast.now));
        fast.run(time - time / 2, 7);
        EXPECT(shows_the_same(slow, fast.view));
    }
}

/// MOVE-6 and MOVE-8: fitted bounds show whole, and a stick takes the reticle to any place, in the frame.
inline void motion_reaches(Source source) {
    MovingMap map{any_sensible_view(source), {}};
    const Bounds all = map.view.bounds;
    const WorldPoint goal = clamp_to(all, {source.between(-900, 900), source.between(-900, 900)});
    const WorldPoint other = clamp_to(all, {goal.x + source.between(-90, 90), goal.y + source.between(-90, 90)});
    const WorldPoint route[] = {goal, other};
    MovingMap fitted = map;
    EXPECT(fitted.controller.fly_to_route(fitted.view, route, 0, 0));
    for (const WorldPoint point : route) EXPECT(fitted.projection().covers(fitted.projection().to_pixel(point)));

    MapControllerSettings settings;
    settings.limit = source.below<PanLimit>(4);
    settings.stick_dead_zone = 0;
    settings.stick_speed = 10000;
    EXPECT(map.controller.configure(settings));
    const WorldPoint start = map.controller.reticle(map.projection()).place;
    const Affine to_screen = map.projection().world_to_pixel();
    const float east = (goal.x - start.x) / settings.stick_speed;
    const float north = (goal.y - start.y) / settings.stick_speed;
    const PadInput input{(to_screen.xx * east + to_screen.xy * north) / map.view.ui_scale,
                         -(to_screen.yx * east + to_screen.yy * north) / map.view.ui_scale};
    if (input.right == 0 && input.up == 0) return;
    EXPECT(map.controller.steer(map.view, input, 0));
    map.run(1000, 250);
    const Reticle reticle = map.controller.reticle(map.projection());
    EXPECT(std::abs(std::remainder(reticle.place.x - goal.x, all.east - all.west)) < 0.01F);
    EXPECT(std::abs(std::remainder(reticle.place.y - goal.y, all.north - all.south)) < 0.01F);
    EXPECT(map.projection().covers(reticle.pixel));
}

/// No numbers and no times make the view invalid, and a refusal changes nothing.
inline void motion_with_any_input(Source source) {
    MovingMap map{any_full_view(source), {}};
    MapView& view = map.view;
    MapController& controller = map.controller;
    const auto marks = any_marks(source);
    const MarkScene scene{marks};
    const auto done = [](const Result<GestureResult>& event) { return event ? Result<void>() : event.error(); };
    Millis now = 0;
    while (!source.done()) {
        now = source.time_after(now, 5);
        const Millis duration = source.time_after(0, 20);
        const Pixel pixel{view.frame.x + source.real(-20, 400), view.frame.y + source.real(-20, 400)};
        const WorldPoint place = source.point(-900, 900);
        const PadInput input{source.real(-1, 1), source.real(-1, 1), source.real(-1, 1)};
        const float amount = source.real(0, 9);
        const int event = source.below(12);
        const bool was_valid = bool(MapProjection::create(view));
        const MapControllerSettings settings{{input.right, amount},
                                             2,
                                             4,
                                             source.below<PanLimit>(4),
                                             duration,
                                             duration,
                                             amount,
                                             pixel.x,
                                             input.up,
                                             1 + amount,
                                             pixel.y};
        (void)guarded(map, [&]() -> Result<void> {
            switch (event) {
                case 0: return done(controller.ease_wheel(view, pixel, input.zoom));
                case 1: return controller.fly_to(view, place, amount, now, duration);
                case 2: return controller.fly_to_bounds(view, {place.x, place.y, pixel.x, pixel.y}, now, duration);
                case 3: return controller.steer(view, input, now, scene);
                case 4: return controller.steer(view, {}, now, scene);
                case 5: return controller.step(view, input.right, input.up, now, scene);
                case 6: return controller.configure(settings);
                case 7: return done(controller.press(view, pixel));
                case 8: return done(controller.move(view, pixel));
                case 9: return done(controller.release());
                default: return controller.update(view, now);
            }
        });
        const auto projection = MapProjection::create(view);
        EXPECT(bool(projection) == was_valid);
        if (!projection) continue;
        const Reticle reticle = controller.reticle(*projection);
        EXPECT(is_finite(reticle.pixel) && contains(view.bounds, reticle.place));
    }
}

}  // namespace fuzz
