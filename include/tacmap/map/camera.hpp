// The game's camera, and the ground that it sees.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "../core/axes.hpp"
#include "../core/fixed.hpp"
#include "../core/result.hpp"
#include "frame.hpp"

namespace tacmap {

/// A camera as it is this frame. Pass it to each call: one that is kept goes stale, or turns out to be a portrait's.
struct Camera {
    /// Column-major, in the host's axes, with clip y up. A row-vector matrix such as Unreal's has the same memory
    /// order. Clip z is never read, so any depth convention works.
    std::array<float, 16> view_projection{};
    Axes axes{};
    bool has_world = true;       ///< False for a portrait or another view of no world, which has no outline (CAM-3).
    bool frustum_culled = true;  ///< A view without frustum culling has no outline either.

    /// From the 16 floats or doubles of the host's matrix.
    template <class Real>
    static constexpr Camera from_matrix(const Real* sixteen, Axes host_axes) {
        Camera camera{{}, host_axes};
        for (std::size_t i = 0; i < 16; ++i) camera.view_projection[i] = static_cast<float>(sixteen[i]);
        return camera;
    }
};

/// A convex polygon on the ground, with no repeated corner. Empty when the camera sees none of the map.
using CameraOutline = FixedList<WorldPoint, 8>;

namespace detail {
inline Result<void> validate(const std::optional<Camera>& camera) {
    if (!camera) return Error::no_camera;
    for (const float element : camera->view_projection) {
        if (!all_finite(element)) return Error::camera_not_finite;
    }
    return {};
}

struct ClipPoint {
    double x, y, w;
};

inline ClipPoint to_clip(const Camera& camera, Vec ground, float height) {
    const auto row = [&](std::size_t index) {
        const auto along = [&](Axis axis) {
            const double element = wide(camera.view_projection[4 * index_of(axis) + index]);
            return is_negative(axis) ? -element : element;
        };
        return dot(ground, {along(camera.axes.east()), along(camera.axes.north())}) +
               mul(wide(height), along(camera.axes.up())) + wide(camera.view_projection[12 + index]);
    };
    return {row(0), row(1), row(3)};
}
}  // namespace detail

/// The part of the bounds that the camera sees, on flat ground at a height (CAM-1 to CAM-4).
/// It clips by the frustum's four sides and inverts nothing, so it stays right at the horizon.
inline Result<CameraOutline> camera_outline(const std::optional<Camera>& camera, const Bounds& bounds,
                                            float ground_height = 0) {
    using detail::Vec;
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (!is_valid(bounds)) return Error::bad_bounds;
    if (!detail::all_finite(ground_height)) return Error::point_not_finite;
    if (!camera->has_world || !camera->frustum_culled) return CameraOutline{};

    const detail::Box box = detail::box_of(bounds);
    detail::Corners seen = box.corners();
    constexpr Vec sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (const Vec side : sides) {
        detail::keep_where(seen, [&](Vec ground) {
            const detail::ClipPoint clip = detail::to_clip(*camera, ground, ground_height);
            return clip.w + detail::dot(side, {clip.x, clip.y});
        });
    }
    detail::tidy(seen);

    CameraOutline outline;
    bool in_front = false;
    for (const Vec corner : seen) {
        in_front = in_front || detail::to_clip(*camera, corner, ground_height).w > 0;
        if (!outline.full()) outline.push_back(detail::to_point<WorldPoint>(box.nearest(corner)));
    }
    return in_front ? outline : CameraOutline{};
}

}  // namespace tacmap
