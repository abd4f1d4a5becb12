// The game's camera, and the ground that it sees.
#pragma once

#include <array>
#include <cmath>
#include <cstddef>
#include <optional>

#include "../core/axes.hpp"
#include "../core/fixed.hpp"
#include "../core/result.hpp"
#include "../detail/geometry/frame.hpp"
#include "../detail/geometry/ground.hpp"
#include "view.hpp"

namespace tacmap {

/// The game's camera as it is this frame. Pass it to each call that needs it. tacmap keeps no camera, because a kept
/// one goes out of date, or turns out to be that of a unit's portrait.
struct Camera {
    /// The view-projection matrix: column-major, in the host's axes, with clip y pointing up. A row-vector matrix such
    /// as Unreal's has the same order in memory. Clip z is never read, so any depth convention works.
    std::array<float, 16> view_projection{};
    Axes axes{};
    /// False for a view that does not show the world, such as a portrait. It then has no outline (CAM-3).
    bool has_world = true;
    /// False for a view without frustum culling, which has no outline either.
    bool frustum_culled = true;

    /// Where the camera is and which way it looks, as east, north and up: use `axes.to_world()`. Set both or neither.
    /// `forward` may have any length but zero. Whatever is not ahead of the eye then counts as behind the camera.
    /// An orthographic camera needs them, because its matrix cannot tell ahead from behind (CAM-5).
    std::optional<WorldPoint3> eye{};
    std::optional<WorldPoint3> forward{};

    /// Cuts the outline off this many world units ahead of `eye`, which must be set. Markers ignore it (CAM-6).
    std::optional<float> max_depth{};

    /// Makes a camera from the 16 floats or doubles of the host's view-projection matrix.
    template <class Real>
    static constexpr Camera from_matrix(const Real* sixteen, Axes host_axes) {
        Camera camera{{}, host_axes};
        for (std::size_t i = 0; i < 16; ++i) camera.view_projection[i] = static_cast<float>(sixteen[i]);
        return camera;
    }

    /// Like the above, for a large world in which you subtract an origin from every position that you give to tacmap.
    /// `origin` is the host's vector that you also pass to `axes.to_world(position, origin)`. It is folded into the
    /// matrix while both are still doubles, so the camera keeps its detail however far out it is (CAM-7).
    template <class Real, class Origin>
    static Camera from_matrix(const Real* sixteen, Axes host_axes, const Origin& origin) {
        const auto parts = detail::parts_of(origin);
        Camera camera = from_matrix(sixteen, host_axes);
        for (std::size_t row = 0; row < 4; ++row) {
            double moved = 0;
            for (std::size_t axis = 0; axis < 3; ++axis) {
                moved += detail::mul(detail::wide(sixteen[4 * axis + row]), detail::wide_part(parts[axis]));
            }
            camera.view_projection[12 + row] = static_cast<float>(moved + detail::wide(sixteen[12 + row]));
        }
        return camera;
    }
};

/// The ground that a camera sees: a convex polygon with no repeated corner, or empty if it sees none of the map.
/// It has up to ten sides: four from the bounds, four from the frustum, one from the eye and one from `max_depth`.
using VisibleGround = FixedList<WorldPoint, 10>;

/// The same polygon with room for eight corners, which is all that a camera without an eye can give.
using CameraOutline = FixedList<WorldPoint, 8>;

namespace detail {
inline Result<void> validate(const std::optional<Camera>& camera) {
    if (!camera) return Error::no_camera;
    for (const float element : camera->view_projection) {
        if (!all_finite(element)) return Error::camera_not_finite;
    }
    if (camera->eye.has_value() != camera->forward.has_value()) return Error::bad_camera_direction;
    if (camera->eye &&
        (!is_finite(*camera->eye) || !is_finite(*camera->forward) || *camera->forward == WorldPoint3{})) {
        return Error::bad_camera_direction;
    }
    if (camera->max_depth && (!camera->eye || !is_positive(*camera->max_depth))) return Error::bad_max_depth;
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

/// How far a point is ahead of the eye, times the length of `forward`. The camera has both.
inline double ahead_of_eye(const Camera& camera, Vec ground, float height) {
    return dot(ground - to_vec(*camera.eye), to_vec(*camera.forward)) +
           mul(wide(height) - wide(camera.eye->z), wide(camera.forward->z));
}

/// Keeps the ground that is ahead of the eye, and no further ahead than `max_depth` (CAM-5, CAM-6).
inline void keep_in_depth(Corners& seen, const Camera& camera, float height) {
    const auto ahead = [&](Vec ground) { return ahead_of_eye(camera, ground, height); };
    bool any_ahead = false;
    for (const Vec corner : seen) any_ahead = any_ahead || ahead(corner) > 0;
    if (!any_ahead) seen.clear();  // Clipping would keep ground that is level with the eye throughout.
    keep_where(seen, ahead);
    if (!camera.max_depth) return;
    const Vec level = to_vec(*camera.forward);
    const double rise = wide(camera.forward->z);
    const double limit = mul(wide(*camera.max_depth), std::sqrt(dot(level, level) + mul(rise, rise)));
    keep_where(seen, [&](Vec ground) { return limit - ahead(ground); });
}

/// The corner whose loss takes the least area from a convex polygon.
inline std::size_t slightest_corner(const VisibleGround& polygon) {
    const auto twice_area = [&polygon, count = polygon.size()](std::size_t i) {
        const Vec corner = to_vec(polygon[i]);
        return magnitude(
            cross(to_vec(polygon[(i + count - 1) % count]) - corner, to_vec(polygon[(i + 1) % count]) - corner));
    };
    std::size_t slightest = 0;
    for (std::size_t i = 1; i < polygon.size(); ++i) {
        if (twice_area(i) < twice_area(slightest)) slightest = i;
    }
    return slightest;
}
}  // namespace detail

/// Gives the part of `bounds` that the camera sees, taking the ground to be flat and at `ground_height`.
/// It stays right when the horizon is in view, because it clips by the frustum's four sides and inverts no matrix.
/// Refuses a missing or bad camera, bad bounds and a non-finite height (CAM-1 to CAM-9).
inline Result<VisibleGround> visible_ground(const std::optional<Camera>& camera, const Bounds& bounds,
                                            float ground_height = 0) {
    using detail::Vec;
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (!is_valid(bounds)) return Error::bad_bounds;
    if (!detail::all_finite(ground_height)) return Error::point_not_finite;
    if (!camera->has_world || !camera->frustum_culled) return VisibleGround{};

    const detail::Box box = detail::box_of(bounds);
    detail::Corners seen = box.corners();
    constexpr Vec sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (const Vec side : sides) {
        detail::keep_where(seen, [&](Vec ground) {
            const detail::ClipPoint clip = detail::to_clip(*camera, ground, ground_height);
            return clip.w + detail::dot(side, {clip.x, clip.y});
        });
    }
    if (camera->eye) detail::keep_in_depth(seen, *camera, ground_height);
    detail::tidy(seen);

    VisibleGround outline;
    bool in_front = false;
    for (const Vec corner : seen) {
        in_front = in_front || detail::to_clip(*camera, corner, ground_height).w > 0;
        if (!outline.full()) outline.push_back(detail::to_point<WorldPoint>(box.nearest(corner)));
    }
    return in_front ? outline : VisibleGround{};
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
