// Finds the ground that the game's camera sees.
#pragma once

#include <optional>

#include "../core/result.hpp"
#include "../detail/map/frustum.hpp"
#include "camera_values.hpp"
#include "view.hpp"

namespace tacmap {

/// Gives the part of `bounds` that the camera sees, taking the ground to be flat and at `ground_height`.
/// It stays right when the horizon is in view, because it clips by the frustum's four sides and inverts no matrix.
/// Refuses a missing or bad camera, bad bounds and a non-finite height (CAM-1 to CAM-9).
inline Result<VisibleGround> visible_ground(const std::optional<Camera>& camera, const Bounds& bounds,
                                            float ground_height = 0) {
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (!is_valid(bounds)) return Error::bad_bounds;
    if (!detail::all_finite(ground_height)) return Error::point_not_finite;
    if (!camera->has_world || !camera->frustum_culled) return VisibleGround{};

    return detail::ground_in_frustum(*camera, detail::box_of(bounds), ground_height);
}

/// Like visible_ground(), but gives at most eight corners, ready for draw_outline().
/// The two differ only if the eye or `max_depth` adds a ninth or tenth corner. This one then leaves out the corners
/// that hold the least area, so prefer visible_ground() for such a camera.
inline Result<CameraOutline> camera_outline(const std::optional<Camera>& camera, const Bounds& bounds,
                                            float ground_height = 0) {
    Result<VisibleGround> seen = visible_ground(camera, bounds, ground_height);
    if (!seen) return seen.error();
    while (seen->size() > 8) seen->erase(detail::slightest_corner(*seen));
    CameraOutline outline;
    for (const WorldPoint corner : *seen) outline.push_back(corner);
    return outline;
}

}  // namespace tacmap
