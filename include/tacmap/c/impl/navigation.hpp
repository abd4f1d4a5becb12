// The functions of navigation.h.
#pragma once

#include "generated/navigation.hpp"
#include "map.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_controller_settings, MapControllerSettings) { pair_equal_names(copy, c, cpp); }

TACMAP_CALL tacmap_status tacmap_map_zoom_at(const tacmap_map_view* view, const tacmap_pixel* pixel, float factor,
                                             const tacmap_zoom_range* zoom_range_or_null, tacmap_map_view* moved) {
    return call(moved, zoom_at, view, pixel, factor, or_none(zoom_range_or_null));
}

TACMAP_CALL tacmap_status tacmap_map_pan(const tacmap_map_view* view, const tacmap_pixel* start,
                                         const tacmap_pixel* end, tacmap_map_view* moved) {
    return call(moved, pan, view, start, end);
}

TACMAP_CALL tacmap_status tacmap_map_keep_on_map(const tacmap_map_view* view, tacmap_map_view* moved) {
    return call(moved, keep_on_map, view);
}

TACMAP_CALL tacmap_status tacmap_map_show_span(const tacmap_map_view* view, float span, tacmap_map_view* moved) {
    return call(moved, show_span, view, span);
}

TACMAP_C_STATE(tacmap_controller, MapController);

TACMAP_CALL uint32_t tacmap_controller_size() { return size_of<tacmap_controller>(); }

TACMAP_CALL tacmap_status tacmap_controller_init(tacmap_controller* controller, uint32_t size) {
    return initialise(controller, size);
}

TACMAP_CALL tacmap_status tacmap_controller_configure(tacmap_controller* controller,
                                                      const tacmap_controller_settings* settings) {
    return call(nothing, &MapController::configure, controller, settings);
}

TACMAP_CALL tacmap_status tacmap_controller_get_settings(const tacmap_controller* controller,
                                                         tacmap_controller_settings* settings) {
    return call(settings, &MapController::settings, controller);
}

/// Calls `change(controller, MapView&, arguments...)` on a copy of the host's view, and gives that back.
template <class Change, class Opaque, class... Arguments>
tacmap_status move_view(tacmap_map_view* moved, Change change, Opaque* controller, const tacmap_map_view* view,
                        const Arguments&... arguments) {
    const auto on_copy = [&](auto& its, MapView own, const auto&... taken) -> Result<MapView> {
        if (const Result<void> done = std::invoke(change, its, own, taken...); !done) return done.error();
        return own;
    };
    return call(moved, on_copy, controller, view, arguments...);
}

TACMAP_CALL tacmap_status tacmap_controller_constrain(const tacmap_controller* controller, const tacmap_map_view* view,
                                                      tacmap_map_view* moved) {
    return move_view(moved, &MapController::constrain, controller, view);
}

/// Passes an event to a call that changes a controller's view in place.
template <class Event, class Opaque>
tacmap_status gesture(Event event, Opaque* controller, const tacmap_map_view* view, const tacmap_pixel* pixel,
                      tacmap_map_view* moved, tacmap_gesture_result* result) {
    const auto pass_on = [&](auto& its, MapView own, Pixel at) {
        const tacmap_status status = answer(result, event(its, own, at));
        if (status == TACMAP_OK) put(moved, own);
        return status;
    };
    return call(checked(moved, result), pass_on, controller, view, pixel);
}

/// A zoom must remember what it lost to rounding (CTRL-9), but its signature is fixed. No controller lies in constant
/// memory, since tacmap_controller_init() has written to it.
inline tacmap_controller* writable(const tacmap_controller* controller) {
    return const_cast<tacmap_controller*>(controller);
}

TACMAP_CALL tacmap_status tacmap_controller_wheel(const tacmap_controller* controller, const tacmap_map_view* view,
                                                  const tacmap_pixel* pixel, float notches, tacmap_map_view* moved,
                                                  tacmap_gesture_result* result) {
    const auto wheel = [&](auto& its, MapView& own, Pixel at) { return its.wheel(own, at, notches); };
    return gesture(wheel, writable(controller), view, pixel, moved, result);
}

TACMAP_CALL tacmap_status tacmap_controller_pinch(const tacmap_controller* controller, const tacmap_map_view* view,
                                                  const tacmap_pixel* pixel, float factor, tacmap_map_view* moved,
                                                  tacmap_gesture_result* result) {
    const auto pinch = [&](auto& its, MapView& own, Pixel at) { return its.pinch(own, at, factor); };
    return gesture(pinch, writable(controller), view, pixel, moved, result);
}

TACMAP_CALL tacmap_status tacmap_controller_press(tacmap_controller* controller, const tacmap_map_view* view,
                                                  const tacmap_pixel* pixel, uint64_t pointer,
                                                  tacmap_gesture_result* result) {
    return call(result, &MapController::press, controller, view, pixel, pointer);
}

TACMAP_CALL tacmap_status tacmap_controller_move(tacmap_controller* controller, const tacmap_map_view* view,
                                                 const tacmap_pixel* pixel, uint64_t pointer, tacmap_map_view* moved,
                                                 tacmap_gesture_result* result) {
    const auto move = [&](auto& its, MapView& own, Pixel at) { return its.move(own, at, pointer); };
    return gesture(move, controller, view, pixel, moved, result);
}

TACMAP_CALL tacmap_status tacmap_controller_release(tacmap_controller* controller, uint64_t pointer,
                                                    tacmap_gesture_result* result) {
    return call(result, &MapController::release, controller, pointer);
}

TACMAP_CALL tacmap_status tacmap_controller_cancel(tacmap_controller* controller) {
    return call(nothing, &MapController::cancel, controller);
}

TACMAP_CALL tacmap_status tacmap_controller_state(const tacmap_controller* controller, tacmap_gesture_state* state) {
    return call(state, &MapController::state, controller);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
