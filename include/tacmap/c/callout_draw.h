// Draws a client's callouts and their wheel.
#ifndef TACMAP_C_CALLOUT_DRAW_H
#define TACMAP_C_CALLOUT_DRAW_H

#include "base.h"
#include "callout.h"
#include "compass.h"
#include "draw.h"
#include "map.h"
#include "mark.h"
#include "mark_style.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// How callouts look. Their shapes and colours are their kinds'. Sizes are in logical units. A part is left out if its
/// size is zero or its colour is fully transparent (SHOW-1 to SHOW-6).
typedef struct tacmap_callout_style {
    uint32_t struct_size;
    float map_size;     ///< Of a symbol on the minimap.
    float screen_size;  ///< Of a symbol over the world.
    float text_size;    ///< Of the distance, and of the count of acknowledgements.
    tacmap_color text_color;
    tacmap_color edge_color;  ///< For the glyphs' outlines, and the text's shadow.
    int64_t pulse_ms;         ///< How long a ring spreads from a new or renewed callout.
    tacmap_distance_style distance;
} tacmap_callout_style;

/// Fills in the defaults. `size` is sizeof(tacmap_callout_style).
TACMAP_CALL tacmap_status tacmap_callout_style_defaults(tacmap_callout_style* value, uint32_t size);

/// Draws the callouts over a minimap. One that is out of view is held inside the frame's edge. `player` is the player's
/// place: with none, no distance is written (SHOW-1 to SHOW-4).
TACMAP_CALL tacmap_status tacmap_callout_client_draw_on_map(const tacmap_callout_client* client,
                                                            const tacmap_map_view* view,
                                                            const tacmap_point* player_or_null, int64_t now,
                                                            const tacmap_callout_style* style_or_null,
                                                            tacmap_output* output);

/// The same over the game's own view. It draws nothing if the camera is missing or bad, or the view is bad (SHOW-5).
TACMAP_CALL tacmap_status tacmap_callout_client_draw_on_screen(
    const tacmap_callout_client* client, const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
    const tacmap_point* player_or_null, int64_t now, const tacmap_callout_style* style_or_null, tacmap_output* output);

/// Draws marks and then callouts over the game's own view, so that no text of one is written over the other's. Both
/// measure distances from the scene's viewer (TAG-21, SCENE-2).
TACMAP_CALL tacmap_status tacmap_callout_client_draw_on_screen_with_marks(
    const tacmap_callout_client* client, const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
    const tacmap_mark_scene* scene, int64_t now, const tacmap_callout_style* style_or_null, tacmap_output* output);

/// Like tacmap_compass_bar_draw_marks(), with the callouts as marks of priority 255 that come first (SHOW-6).
TACMAP_CALL tacmap_status tacmap_callout_client_draw_compass_bar_with_marks(const tacmap_callout_client* client,
                                                                            const tacmap_compass_bar* bar,
                                                                            const tacmap_mark_scene* scene, int64_t now,
                                                                            const tacmap_compass_style* style_or_null,
                                                                            tacmap_output* output);

/// Like tacmap_compass_bar_draw(), with the callouts ahead of your own marks (SHOW-6).
TACMAP_CALL tacmap_status tacmap_callout_client_draw_compass_bar(const tacmap_callout_client* client,
                                                                 const tacmap_compass_bar* bar,
                                                                 const tacmap_compass_mark* marks, uint32_t marks_count,
                                                                 uint32_t marks_stride, int64_t now,
                                                                 const tacmap_compass_style* style_or_null,
                                                                 tacmap_output* output);

/// How the wheel looks. Its radius is in its settings (WHEEL-9 to WHEEL-11).
typedef struct tacmap_wheel_style {
    uint32_t struct_size;
    tacmap_color sector_color;
    tacmap_color picked_color;
    tacmap_color line_color;  ///< Between the sectors.
    tacmap_color text_color;
    tacmap_color edge_color;  ///< For the glyphs' outlines, and the text's shadow.
    float symbol_size;
    float text_size;
} tacmap_wheel_style;

/// Fills in the defaults. `size` is sizeof(tacmap_wheel_style).
TACMAP_CALL tacmap_status tacmap_wheel_style_defaults(tacmap_wheel_style* value, uint32_t size);

/// Draws the wheel, if it is visible. The client supplies the kinds and the lock-out (WHEEL-9 to WHEEL-11).
TACMAP_CALL tacmap_status tacmap_wheel_draw(const tacmap_wheel* wheel, const tacmap_callout_client* client, int64_t now,
                                            const tacmap_wheel_style* style_or_null, tacmap_output* output);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
