// The functions of motion.h.
#pragma once

#include "generated/motion.hpp"
#include "layout.hpp"
#include "mark.hpp"
#include "navigation.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_CALL tacmap_status tacmap_controller_update(tacmap_controller* controller, const tacmap_map_view* view,
                                                   int64_t now, tacmap_map_view* moved) {
    return move_view(moved, &MapController::update, controller, view, now);
}

TACMAP_CALL tacmap_status tacmap_controller_is_moving(const tacmap_controller* controller, tacmap_flag* moving) {
    return call(moving, &MapController::is_moving, controller);
}

TACMAP_CALL tacmap_status tacmap_controller_ease_wheel(tacmap_controller* controller, const tacmap_map_view* view,
                                                       const tacmap_pixel* pixel, float notches, tacmap_map_view* moved,
                                                       tacmap_gesture_result* result) {
    const auto wheel = [&](MapController& its, MapView& own, Pixel at) { return its.ease_wheel(own, at, notches); };
    return gesture(wheel, controller, view, pixel, moved, result);
}

TACMAP_CALL tacmap_status tacmap_controller_fly_to(tacmap_controller* controller, const tacmap_map_view* view,
                                                   const tacmap_point* center, float zoom, int64_t now,
                                                   int64_t duration_ms, tacmap_map_view* moved) {
    return move_view(moved, &MapController::fly_to, controller, view, center, zoom, now, duration_ms);
}

TACMAP_CALL tacmap_status tacmap_controller_fly_to_bounds(tacmap_controller* controller, const tacmap_map_view* view,
                                                          const tacmap_bounds* bounds, int64_t now, int64_t duration_ms,
                                                          tacmap_map_view* moved) {
    return move_view(moved, &MapController::fly_to_bounds, controller, view, bounds, now, duration_ms);
}

TACMAP_CALL tacmap_status tacmap_controller_fly_to_route(tacmap_controller* controller, const tacmap_map_view* view,
                                                         const tacmap_point* points, uint32_t points_count, int64_t now,
                                                         int64_t duration_ms, tacmap_map_view* moved) {
    return move_view(moved, &MapController::fly_to_route, controller, view, twins_of(points, points_count), now,
                     duration_ms);
}

TACMAP_CALL tacmap_status tacmap_controller_steer(tacmap_controller* controller, const tacmap_map_view* view,
                                                  const tacmap_pad_input* input, int64_t now,
                                                  const tacmap_mark_scene* scene_or_null, tacmap_map_view* moved) {
    const auto steer = [&](MapController& its, MapView& own, const PadInput& held, const HostMarks& shown) {
        return detail::motion_of(its).steer(own, held, now, detail::PadMarks(shown.rest, shown.marks));
    };
    return move_view(moved, steer, controller, view, input, or_defaults(scene_or_null));
}

TACMAP_CALL tacmap_status tacmap_controller_step(tacmap_controller* controller, const tacmap_map_view* view,
                                                 float right, float up, int64_t now, const tacmap_mark_scene* scene,
                                                 tacmap_map_view* moved) {
    const auto step = [&](MapController& its, MapView& own, const HostMarks& shown) {
        return detail::motion_of(its).step(own, right, up, now, detail::PadMarks(shown.rest, shown.marks));
    };
    return move_view(moved, step, controller, view, scene);
}

TACMAP_CALL tacmap_status tacmap_controller_steer_in_layout(tacmap_controller* controller, const tacmap_map_view* view,
                                                            const tacmap_pad_input* input, int64_t now,
                                                            const tacmap_mark_scene* scene, const tacmap_layout* layout,
                                                            tacmap_map_view* moved) {
    const auto steer = [&](MapController& its, MapView& own, const PadInput& held, const HostMarks& shown,
                           const HostLayout& kept) {
        return detail::motion_of(its).steer(own, held, now, detail::PadMarks(shown.rest, shown.marks, kept));
    };
    return move_view(moved, steer, controller, view, input, scene, layout);
}

TACMAP_CALL tacmap_status tacmap_controller_step_in_layout(tacmap_controller* controller, const tacmap_map_view* view,
                                                           float right, float up, int64_t now,
                                                           const tacmap_mark_scene* scene, const tacmap_layout* layout,
                                                           tacmap_map_view* moved) {
    const auto step = [&](MapController& its, MapView& own, const HostMarks& shown, const HostLayout& kept) {
        return detail::motion_of(its).step(own, right, up, now, detail::PadMarks(shown.rest, shown.marks, kept));
    };
    return move_view(moved, step, controller, view, scene, layout);
}

TACMAP_CALL tacmap_status tacmap_controller_reticle(const tacmap_controller* controller, const tacmap_map_view* view,
                                                    tacmap_reticle* reticle) {
    return call(reticle, &MapController::reticle, controller, projection_of(view));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
