// A controller's motion: eased zoom, glides, flights and a gamepad. Each call gives the view as it then is, which may
// overwrite the one passed in. Any input takes over from a motion, and so does a new centre or zoom of yours (MOVE-2).
#ifndef TACMAP_C_MOTION_H
#define TACMAP_C_MOTION_H

#include "base.h"
#include "layout.h"
#include "map.h"
#include "mark.h"
#include "navigation.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// Moves the view as far as any motion has come by `now`. Call it every frame, before that frame's events (MOVE-1).
TACMAP_CALL tacmap_status tacmap_controller_update(tacmap_controller* controller, const tacmap_map_view* view,
                                                   int64_t now, tacmap_map_view* moved);

/// Whether an update has more to do.
TACMAP_CALL tacmap_status tacmap_controller_is_moving(const tacmap_controller* controller, tacmap_flag* moving);

/// The wheel turns over `pixel`, and the zoom eases about it over the next `ease_ms` (MOVE-3).
TACMAP_CALL tacmap_status tacmap_controller_ease_wheel(tacmap_controller* controller, const tacmap_map_view* view,
                                                       const tacmap_pixel* pixel, float notches, tacmap_map_view* moved,
                                                       tacmap_gesture_result* result);

/// Starts a flight to a centre and a zoom. With a duration of 0, the view is there at once (MOVE-5).
TACMAP_CALL tacmap_status tacmap_controller_fly_to(tacmap_controller* controller, const tacmap_map_view* view,
                                                   const tacmap_point* center, float zoom, int64_t now,
                                                   int64_t duration_ms, tacmap_map_view* moved);

/// Flies to where `bounds` fill the frame. They may be a line or a point (MOVE-6).
TACMAP_CALL tacmap_status tacmap_controller_fly_to_bounds(tacmap_controller* controller, const tacmap_map_view* view,
                                                          const tacmap_bounds* bounds, int64_t now, int64_t duration_ms,
                                                          tacmap_map_view* moved);

/// The same for the bounds round a route, whose steps go the shorter way round a world that wraps (MOVE-6).
TACMAP_CALL tacmap_status tacmap_controller_fly_to_route(tacmap_controller* controller, const tacmap_map_view* view,
                                                         const tacmap_point* points, uint32_t points_count, int64_t now,
                                                         int64_t duration_ms, tacmap_map_view* moved);

/// How a gamepad is held. Each number is from -1 to 1 (MOVE-7).
typedef struct tacmap_pad_input {
    float right;  ///< The stick's tilt.
    float up;     ///< SDL and browsers count a stick's y downwards, so negate theirs.
    float zoom;   ///< The right trigger less the left. Above 0 zooms in.
} tacmap_pad_input;

/// Does an update, and then holds `input` from `now` on. When the stick is let go, the reticle settles on a near mark
/// (MOVE-7, MOVE-9).
TACMAP_CALL tacmap_status tacmap_controller_steer(tacmap_controller* controller, const tacmap_map_view* view,
                                                  const tacmap_pad_input* input, int64_t now,
                                                  const tacmap_mark_scene* scene_or_null, tacmap_map_view* moved);

/// Sends the reticle to the next mark in a direction on the screen. If there is none, it stays (MOVE-10).
TACMAP_CALL tacmap_status tacmap_controller_step(tacmap_controller* controller, const tacmap_map_view* view,
                                                 float right, float up, int64_t now, const tacmap_mark_scene* scene,
                                                 tacmap_map_view* moved);

/// Like tacmap_controller_steer(), but the reticle passes over a mark that has given way in the layout (MOVE-9).
TACMAP_CALL tacmap_status tacmap_controller_steer_in_layout(tacmap_controller* controller, const tacmap_map_view* view,
                                                            const tacmap_pad_input* input, int64_t now,
                                                            const tacmap_mark_scene* scene, const tacmap_layout* layout,
                                                            tacmap_map_view* moved);

/// Like tacmap_controller_step(), but the reticle passes over a mark that has given way in the layout (MOVE-9).
TACMAP_CALL tacmap_status tacmap_controller_step_in_layout(tacmap_controller* controller, const tacmap_map_view* view,
                                                           float right, float up, int64_t now,
                                                           const tacmap_mark_scene* scene, const tacmap_layout* layout,
                                                           tacmap_map_view* moved);

/// What a gamepad points at (MOVE-8).
typedef struct tacmap_reticle {
    tacmap_pixel pixel;  ///< The frame's centre, unless the view has met its limit.
    tacmap_point place;  ///< It is always on the map.
    tacmap_flag has_mark;
    uint64_t mark;  ///< The mark that it rests on, or is on its way to.
} tacmap_reticle;

/// Where to draw a gamepad's reticle, and what its button should choose.
TACMAP_CALL tacmap_status tacmap_controller_reticle(const tacmap_controller* controller, const tacmap_map_view* view,
                                                    tacmap_reticle* reticle);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
