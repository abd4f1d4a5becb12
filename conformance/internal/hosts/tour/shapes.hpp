// The tour of moving a view, and of shapes.
#pragma once

#include "dice.hpp"
#include "digest.hpp"

namespace tour {

inline MapView some_full_view(Dice& dice) {
    MapView view = dice.view();
    view.fit = dice.up_to(MapFit::turned);
    if (dice.one_in(2)) view.squash = 0.25F + dice.positive(0);
    view.wrap = dice.up_to(MapWrap::both);
    return view;
}

inline Pixel some_frame_pixel(Dice& dice) { return {dice.positive(8), dice.positive(8)}; }

inline void views(Dice& dice, Digest& out) {
    const auto moved = [&out](const Result<MapView>& view) {
        view ? out(view->center, view->zoom) : out(view.error());
    };
    const auto handled = [&out](const Result<GestureResult>& event) {
        event ? out(event->consumed, event->click) : out(event.error());
    };
    for (int round = 0; round < 300; ++round) {
        MapView view = some_full_view(dice);
        const Pixel from = some_frame_pixel(dice);
        moved(zoom_at(view, from, dice.positive(2), ZoomRange{0.5F, 8}));
        moved(pan(view, from, some_frame_pixel(dice)));
        moved(keep_on_map(view));
        const WorldPoint far_off = dice.point(14);
        out(nearest_copy(far_off, view.center.value_or(WorldPoint{}), {1000.1F, 0.3F}));
        moved(show_span(view, dice.positive(10)));
        if (const auto projection = MapProjection::create(view))
            out(projection->project(dice.point(14)), projection->pick(from), projection->content_rect());

        MapController controller;
        out(controller.configure({{0.5F, 32}, 1 + dice.positive(0), dice.positive(3), dice.up_to(PanLimit::reach)}));
        out(controller.constrain(view));
        for (int i = 0; i < 20; ++i) {
            const Pixel pixel = some_frame_pixel(dice);
            const HostId pointer = dice.below(3);
            switch (dice.below(6)) {
                case 0: handled(controller.wheel(view, pixel, dice.real(2))); break;
                case 1: handled(controller.pinch(view, pixel, dice.positive(1))); break;
                case 2: handled(controller.press(view, pixel, pointer)); break;
                case 3: handled(controller.release(pointer)); break;
                default: handled(controller.move(view, pixel, pointer));
            }
            out(controller.state(), view.center, view.zoom);
        }
    }
}

inline void motion(Dice& dice, Digest& out) {
    for (int round = 0; round < 100; ++round) {
        MapView view = some_full_view(dice);
        MapController controller;
        out(controller.configure({{0.5F, 32}, 1.25F, 4, dice.up_to(PanLimit::reach), 200, 500}));
        Mark marks[6];
        for (Mark& mark : marks) mark.contact.position = dice.point(10);
        const MarkScene scene{marks};
        Millis now = 0;
        for (int i = 0; i < 40; ++i) {
            now += dice.between(-5, 40);
            out(controller.update(view, now));
            const Pixel pixel = some_frame_pixel(dice);
            const WorldPoint route[] = {dice.point(11), dice.point(11)};
            const PadInput input{dice.real(0), dice.real(0), dice.real(0)};
            switch (dice.below(14)) {
                case 0: out(bool(controller.ease_wheel(view, pixel, input.zoom))); break;
                case 1: out(controller.fly_to(view, route[0], dice.positive(4), now, 150)); break;
                case 2: out(controller.fly_to_route(view, route, now, 150)); break;
                case 3: out(controller.steer(view, input, now, scene)); break;
                case 4: out(controller.steer(view, {}, now, scene)); break;
                case 5: out(controller.step(view, input.right, input.up, now, scene)); break;
                case 6:
                    out(bool(controller.press(view, pixel)));
                    out(controller.update(view, now += 30));
                    out(bool(controller.move(view, some_frame_pixel(dice))));
                    out(controller.release().click);
                    break;
                default: break;
            }
            out(controller.is_moving(), view.center, view.zoom);
            if (const auto projection = MapProjection::create(view)) {
                const Reticle reticle = controller.reticle(*projection);
                out(reticle.pixel, reticle.place, reticle.mark);
            }
        }
    }
}

inline void shapes(Dice& dice, Digest& out) {
    for (int round = 0; round < 400; ++round) {
        const auto projection = MapProjection::create(some_full_view(dice));
        WorldPoint corners[7];
        for (WorldPoint& corner : corners) corner = dice.point(12);
        const Span<const WorldPoint> points(corners, 3 + dice.below(5));
        AreaTriangle buffer[7];
        const auto split = split_area(points, buffer);
        if (!split) out(split.error());
        const Span<const AreaTriangle> triangles = split.value_or({});
        for (const AreaTriangle triangle : triangles) out(triangle.a, triangle.b, triangle.c);

        const Color color = dice.color();
        const WorldPoint center = dice.point(11);
        MapShape list[] = {route_shape(points, color, dice.positive(2)), area_shape(points, triangles, color, color),
                           zone_shape(center, dice.positive(11), color, color)};
        list[0].casing = dice.often(color);
        list[0].dash = dice.real(4);
        list[0].gap = dice.positive(3);
        list[0].travelled = travelled_along(points, center, dice.real(10), 3000, {1000.1F, 0}).value_or(0);
        out(list[0].travelled);
        list[2].outside = dice.one_in(2);
        if (projection) draw_shapes(*projection, list, out);
    }
}

}  // namespace tour
