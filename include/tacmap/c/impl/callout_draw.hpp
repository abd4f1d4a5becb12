// The functions of callout_draw.h.
#pragma once

#include "callout.hpp"
#include "compass.hpp"
#include "generated/callout_draw.hpp"
#include "map.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_wheel_style, CalloutWheelStyle) { pair_equal_names(copy, c, cpp); }

TACMAP_CALL tacmap_status tacmap_callout_client_draw_on_map(const tacmap_callout_client* client,
                                                            const tacmap_map_view* view,
                                                            const tacmap_point* player_or_null, int64_t now,
                                                            const tacmap_callout_style* style_or_null,
                                                            tacmap_output* output) {
    const auto paint = [](auto&... all) { draw_callouts_on_map(all...); };
    return draw(output, paint, projection_of(view), client, or_none(player_or_null), now, or_defaults(style_or_null));
}

TACMAP_CALL tacmap_status tacmap_callout_client_draw_on_screen(
    const tacmap_callout_client* client, const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
    const tacmap_point* player_or_null, int64_t now, const tacmap_callout_style* style_or_null, tacmap_output* output) {
    const auto paint = [](auto&... all) { draw_callouts_on_screen(all...); };
    return draw(output, paint, or_none(camera_or_null), view, client, or_none(player_or_null), now,
                or_defaults(style_or_null));
}

TACMAP_CALL tacmap_status tacmap_callout_client_draw_on_screen_with_marks(
    const tacmap_callout_client* client, const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
    const tacmap_mark_scene* scene, int64_t now, const tacmap_callout_style* style_or_null, tacmap_output* output) {
    const auto paint = [&](const std::optional<Camera>& camera, const ScreenView& screen, const HostMarks& shown,
                           const auto& callouts, const CalloutStyle& style, auto& sink) {
        detail::paint_screen_marks_with_callouts(camera, screen, shown.rest, shown.marks, callouts, now, style, sink);
    };
    return draw(output, paint, or_none(camera_or_null), view, scene, client, or_defaults(style_or_null));
}

TACMAP_CALL tacmap_status tacmap_callout_client_draw_compass_bar_with_marks(const tacmap_callout_client* client,
                                                                            const tacmap_compass_bar* bar,
                                                                            const tacmap_mark_scene* scene, int64_t now,
                                                                            const tacmap_compass_style* style_or_null,
                                                                            tacmap_output* output) {
    const auto paint = [&](const CompassBar& its, const HostMarks& shown, const auto& callouts,
                           const CompassBarStyle& style, auto& sink) {
        detail::paint_bar_with_callouts(its, style, shown.rest, shown.marks, callouts, now, sink);
    };
    return draw(output, paint, bar_of(bar), scene, client, or_defaults(style_or_null));
}

TACMAP_CALL tacmap_status tacmap_callout_client_draw_compass_bar(const tacmap_callout_client* client,
                                                                 const tacmap_compass_bar* bar,
                                                                 const tacmap_compass_mark* marks, uint32_t marks_count,
                                                                 uint32_t marks_stride, int64_t now,
                                                                 const tacmap_compass_style* style_or_null,
                                                                 tacmap_output* output) {
    const auto paint = [&](const CompassBar& its, Span<const tacmap_compass_mark> all, const auto& callouts,
                           const CompassBarStyle& style, auto& sink) {
        detail::paint_bar_with_callouts(its, style, detail::scene_for(style), Converting(all), callouts, now, sink);
    };
    return draw(output, paint, bar_of(bar), items_of(marks, marks_count, marks_stride), client,
                or_defaults(style_or_null));
}

TACMAP_CALL tacmap_status tacmap_wheel_draw(const tacmap_wheel* wheel, const tacmap_callout_client* client, int64_t now,
                                            const tacmap_wheel_style* style_or_null, tacmap_output* output) {
    const auto paint = [](auto&... all) { draw_callout_wheel(all...); };
    return draw(output, paint, wheel, client, now, or_defaults(style_or_null));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
