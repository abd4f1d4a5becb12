// Markers over the game's own 3D view, for things that are in view, off to a side or behind the camera.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/point_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/map/screen_placer.hpp"
#include "camera.hpp"
#include "screen_view.hpp"
#include "view.hpp"

namespace tacmap {

/// Finds where on the screen to mark a point in the world.
/// `point` is east, north and up, as `camera.axes.to_world(position)` gives it.
/// Refuses a missing or bad camera, a bad view and a non-finite point (CAM-4, CAM-8, SCREEN-1 to SCREEN-9).
inline Result<ScreenMarker> project_to_screen(const std::optional<Camera>& camera, const ScreenView& view,
                                              WorldPoint3 point) {
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (const auto valid = detail::validate(view); !valid) return valid.error();
    if (!is_finite(point)) return Error::point_not_finite;
    return detail::ScreenPlacer(*camera, view).marker_of(point);
}

/// Does project_to_screen() for many points, and returns the part of `markers` that it filled. A point that is not
/// finite gets none.
/// `markers` must have room for every point. Too little room trips TACMAP_ASSERT. With assertions off, the call stops
/// when `markers` is full.
/// Refuses a missing or bad camera and a bad view, and then writes nothing (SCREEN-8).
template <class = detail::OnUse>
Result<Span<std::optional<ScreenMarker>>> project_all_to_screen(const std::optional<Camera>& camera,
                                                                const ScreenView& view, const PointView& points,
                                                                Span<std::optional<ScreenMarker>> markers) {
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (const auto valid = detail::validate(view); !valid) return valid.error();
    const detail::ScreenPlacer screen(*camera, view);
    return detail::answer_each(
        points, markers, [](WorldPoint3 point) { return is_finite(point); },
        [&screen](WorldPoint3 point) { return screen.marker_of(point); });
}

}  // namespace tacmap
