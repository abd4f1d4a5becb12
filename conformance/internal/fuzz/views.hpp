// Targets for moving a view, and for the controller that does so.
#pragma once

#include <algorithm>
#include <cmath>

#include "scenes.hpp"

namespace fuzz {

/// any_view(), which may also be squashed, fitted after its turn, or wrap.
inline MapView any_full_view(Source& source) {
    MapView view = any_view(source);
    if (source.one_in(2)) view.squash = source.real(0.3F, 2);
    if (source.one_in(3)) view.fit = MapFit::turned;
    view.wrap = source.below<MapWrap>(3);
    return view;
}

/// A view such as a game has, in which rounding is far less than a pixel and every copy of the map in view is drawn.
inline MapView any_sensible_view(Source& source) {
    MapView view{
        {source.between(0, 50), source.between(0, 50), source.between(200, 300), source.between(200, 300)},
        {-source.between(400, 600), -source.between(400, 600), source.between(400, 600), source.between(400, 600)},
        WorldPoint{source.between(-700, 700), source.between(-700, 700)},
        source.between(1, 4)};
    if (source.one_in(2)) view.heading = source.between(0, 360);
    if (source.one_in(2)) view.squash = source.between(0.5F, 1.5F);
    view.shape = source.below<FrameShape>(2);
    view.fit = source.below<MapFit>(3);
    view.ui_scale = source.between(1, 2);
    view.wrap = source.below<MapWrap>(3);
    return view;
}

inline Pixel any_pixel_of(Source& source, const MapProjection& projection) {
    const Rect frame = projection.frame_rect();
    return {source.between(frame.x, frame.x + frame.width), source.between(frame.y, frame.y + frame.height)};
}

/// VIEW-5 to VIEW-9, each by what it is for.
inline void navigation(Source source) {
    MapView view = any_sensible_view(source);
    const auto projection_of = [](const Result<MapView>& moved) { return *MapProjection::create(*moved); };
    const MapProjection before = projection_of(view);
    const Pixel from = any_pixel_of(source, before);
    const Pixel to = any_pixel_of(source, before);
    const auto carries = [&](const MapProjection& after, Pixel pixel) {
        const auto was = before.pick(from);
        const auto is = after.pick(pixel);
        if (!was || !is) return true;
        // On a seam, the two may be copies of each other.
        return std::abs(std::remainder(was->x - is->x, view.bounds.east - view.bounds.west)) < 0.01F &&
               std::abs(std::remainder(was->y - is->y, view.bounds.north - view.bounds.south)) < 0.01F;
    };
    EXPECT(carries(projection_of(zoom_at(view, from, source.between(0.25F, 4), ZoomRange{1, 6})), from));
    EXPECT(carries(projection_of(pan(view, from, to)), to));

    const WorldPoint place{source.between(-9000, 9000), source.between(-9000, 9000)};
    const float period = source.between(1, 900);
    const WorldPoint copy = *nearest_copy(place, *view.center, {period, 0});
    EXPECT(copy.y == place.y && std::abs(copy.x - view.center->x) < period / 2 + 0.01F);
    EXPECT(std::abs(std::remainder(copy.x - place.x, period)) < 0.01F);

    // The frame's diagonal then spans less than the map, however it is turned and squashed.
    const MapProjection close = projection_of(keep_on_map(*show_span(view, source.between(50, 200))));
    EXPECT(bool(close.pick(from)) == close.covers(from));
    const MapView again = *keep_on_map(close.view());
    EXPECT(std::hypot(again.center->x - close.view().center->x, again.center->y - close.view().center->y) < 0.001F);
}

/// CTRL-1 to CTRL-7: no events make the view invalid, take it further out of the range, zoom it the wrong way, or
/// click after a drag.
inline void map_controller(Source source) {
    struct {
        MapView view;
        MapController controller;
    } map{any_full_view(source), {}};
    MapView& view = map.view;
    MapController& controller = map.controller;
    while (!source.done()) {
        const Pixel pixel{view.frame.x + source.real(-20, 400), view.frame.y + source.real(-20, 400)};
        const HostId pointer = source.id(3);
        const float amount = source.real(-2, 3);
        const int event = source.below(8);
        const MapView old = view;
        const GestureState state = controller.state();
        const auto result = guarded(map, [&]() -> Result<GestureResult> {
            switch (event) {
                case 0: return controller.wheel(view, pixel, amount);
                case 1: return controller.pinch(view, pixel, amount);
                case 2:
                case 3: return controller.press(view, pixel, pointer);
                case 4: return controller.release(pointer);
                case 5: {
                    const auto set = controller.configure({{source.real(0, 2), source.real(1, 50)},
                                                           amount,
                                                           source.real(0, 9),
                                                           source.below<PanLimit>(5)});
                    return set ? Result<GestureResult>(GestureResult{}) : set.error();
                }
                default: return controller.move(view, pixel, pointer);
            }
        });
        if (!result) continue;
        const bool moved = detail::bit_cast<std::uint32_t>(view.zoom) != detail::bit_cast<std::uint32_t>(old.zoom) ||
                           (MapProjection::create(old) && view.center != old.center);
        EXPECT(result->consumed || (!moved && controller.state() == state));
        EXPECT(result->click.has_value() ==
               (state == GestureState::pressed && controller.state() == GestureState::idle));
        if (!moved) continue;
        const MapControllerSettings& settings = controller.settings();
        EXPECT(MapProjection::create(view) && view.zoom >= std::min(settings.zoom_range.low, old.zoom) &&
               view.zoom <= std::max(settings.zoom_range.high, old.zoom));
        EXPECT(event > 1 || (amount > (event == 0 ? 0.0F : 1.0F) ? view.zoom >= old.zoom : view.zoom <= old.zoom));
        EXPECT(settings.limit == PanLimit::none || clamp_to(view.bounds, *view.center) == *view.center);
    }
}

}  // namespace fuzz
