// Zooming and panning a map. Each call gives a view with a new centre or zoom, which may overwrite the one passed in.
#ifndef TACMAP_C_NAVIGATION_H
#define TACMAP_C_NAVIGATION_H

#include "base.h"
#include "map.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// The least and the greatest zoom that a player may choose.
typedef struct tacmap_zoom_range {
    float low;
    float high;
} tacmap_zoom_range;

/// Multiplies the zoom by `factor`, and keeps the world point under `pixel` where it is. With a range, the zoom stops
/// at its ends, and one that is already outside it can only come nearer (VIEW-5).
TACMAP_CALL tacmap_status tacmap_map_zoom_at(const tacmap_map_view* view, const tacmap_pixel* pixel, float factor,
                                             const tacmap_zoom_range* zoom_range_or_null, tacmap_map_view* moved);

/// Brings the world point under the pixel `start` under `end`, as a drag does (VIEW-6).
TACMAP_CALL tacmap_status tacmap_map_pan(const tacmap_map_view* view, const tacmap_pixel* start,
                                         const tacmap_pixel* end, tacmap_map_view* moved);

/// Moves the centre as little as it can, so that the frame's shape shows nothing but map (VIEW-7).
TACMAP_CALL tacmap_status tacmap_map_keep_on_map(const tacmap_map_view* view, tacmap_map_view* moved);

/// Sets the zoom so that the frame's shorter side shows `span` world units (VIEW-8).
TACMAP_CALL tacmap_status tacmap_map_show_span(const tacmap_map_view* view, float span, tacmap_map_view* moved);

/// How far a controller lets the view stray. With REACH, the default, it goes as far as zooming in on the map's edge
/// takes it. With FRAME, the frame shows nothing but map. With CENTER, the centre stays on the map (CTRL-2, CTRL-8).
typedef int32_t tacmap_pan_limit;
enum {
    TACMAP_PAN_LIMIT_FRAME = 0,
    TACMAP_PAN_LIMIT_CENTER = 1,
    TACMAP_PAN_LIMIT_NONE = 2,
    TACMAP_PAN_LIMIT_REACH = 3,
};

/// How a controller behaves (CTRL-1).
typedef struct tacmap_controller_settings {
    uint32_t struct_size;
    tacmap_zoom_range zoom_range;
    float wheel_step;      ///< One notch of the wheel multiplies the zoom by this. It is above 1.
    float drag_threshold;  ///< A press that strays further than this, in logical units, is a drag and no click.
    tacmap_pan_limit limit;
    int64_t ease_ms;        ///< How long an eased zoom takes, and how long the reticle takes to reach a mark (MOVE-3).
    int64_t glide_ms;       ///< How long the map glides on after a flick. Try 600. With 0 it does not (MOVE-4).
    float fit_padding;      ///< Logical units that are kept clear round fitted bounds or a fitted route (MOVE-6).
    float stick_speed;      ///< Logical units a second, at full tilt (MOVE-7).
    float stick_dead_zone;  ///< A stick or a trigger that is pushed no further is at rest. It is below 1.
    float trigger_zoom;     ///< A second of a full trigger multiplies the zoom by this. It is at least 1.
    float settle_radius;    ///< A reticle settles on a mark that is within so many logical units (MOVE-9).
} tacmap_controller_settings;

/// Fills in the defaults. `size` is sizeof(tacmap_controller_settings).
TACMAP_CALL tacmap_status tacmap_controller_settings_defaults(tacmap_controller_settings* value, uint32_t size);

/// What the pointers on a map are doing. One that is PRESSED may still turn out to be a click.
typedef int32_t tacmap_gesture_state;
enum {
    TACMAP_GESTURE_STATE_IDLE = 0,
    TACMAP_GESTURE_STATE_PRESSED = 1,
    TACMAP_GESTURE_STATE_DRAGGING = 2,
    TACMAP_GESTURE_STATE_PINCHING = 3,
};

/// What came of an event.
typedef struct tacmap_gesture_result {
    tacmap_flag consumed;  ///< If not, the event goes on to the game.
    tacmap_flag has_click;
    tacmap_pixel click;  ///< The release ended a click, which was pressed at this pixel.
} tacmap_gesture_result;

/// Turns the mouse wheel, drags and pinches into changes to a view that you own. Pixels are physical. A `pointer` is
/// your number for a finger; with a mouse, pass 0 (CTRL-7).
typedef struct tacmap_controller tacmap_controller;

/// The bytes that a tacmap_controller takes.
TACMAP_CALL uint32_t tacmap_controller_size(void);

/// Makes a new tacmap_controller in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_controller_init(tacmap_controller* controller, uint32_t size);

/// Takes new settings. A gesture in progress goes on (CTRL-1).
TACMAP_CALL tacmap_status tacmap_controller_configure(tacmap_controller* controller,
                                                      const tacmap_controller_settings* settings);

/// The settings that it has now.
TACMAP_CALL tacmap_status tacmap_controller_get_settings(const tacmap_controller* controller,
                                                         tacmap_controller_settings* settings);

/// Brings a view within the zoom range and the limit. Call it after a resize, or after moving the view yourself.
TACMAP_CALL tacmap_status tacmap_controller_constrain(const tacmap_controller* controller, const tacmap_map_view* view,
                                                      tacmap_map_view* moved);

/// The wheel turns over `pixel`. Positive notches zoom in, and they need not be whole (CTRL-3).
/// Like every event, this changes the controller. In C, it does so though the pointer is const.
TACMAP_CALL tacmap_status tacmap_controller_wheel(const tacmap_controller* controller, const tacmap_map_view* view,
                                                  const tacmap_pixel* pixel, float notches, tacmap_map_view* moved,
                                                  tacmap_gesture_result* result);

/// A pinch that the system reports as a factor, as a trackpad's is. Above 1 zooms in (CTRL-3).
/// Like every event, this changes the controller. In C, it does so though the pointer is const.
TACMAP_CALL tacmap_status tacmap_controller_pinch(const tacmap_controller* controller, const tacmap_map_view* view,
                                                  const tacmap_pixel* pixel, float factor, tacmap_map_view* moved,
                                                  tacmap_gesture_result* result);

/// A button or a finger goes down. The first begins a click or a drag, and a second begins a pinch (CTRL-4, CTRL-6).
TACMAP_CALL tacmap_status tacmap_controller_press(tacmap_controller* controller, const tacmap_map_view* view,
                                                  const tacmap_pixel* pixel, uint64_t pointer,
                                                  tacmap_gesture_result* result);

/// A pointer moves. One that is down moves the map with it, even outside the frame (CTRL-5, CTRL-6).
TACMAP_CALL tacmap_status tacmap_controller_move(tacmap_controller* controller, const tacmap_map_view* view,
                                                 const tacmap_pixel* pixel, uint64_t pointer, tacmap_map_view* moved,
                                                 tacmap_gesture_result* result);

/// A button or a finger goes up. If it never became a drag or a pinch, the result has the click (CTRL-4).
TACMAP_CALL tacmap_status tacmap_controller_release(tacmap_controller* controller, uint64_t pointer,
                                                    tacmap_gesture_result* result);

/// Forgets every pointer, with no click, and stops any motion. Call it when the map closes or the window loses focus.
TACMAP_CALL tacmap_status tacmap_controller_cancel(tacmap_controller* controller);

/// What the pointers are doing.
TACMAP_CALL tacmap_status tacmap_controller_state(const tacmap_controller* controller, tacmap_gesture_state* state);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
