// Checks a camera, and clips the ground by what it sees.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>

#include "../../core/result.hpp"
#include "../../map/camera_values.hpp"
#include "../geometry/frame.hpp"
#include "../geometry/ground.hpp"

namespace tacmap::detail {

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

/// Takes level ground to a camera's clip space.
class GroundToClip {
public:
    GroundToClip(const Camera& camera, float height)
        : x_(row_of(camera, 0, height)), y_(row_of(camera, 1, height)), w_(row_of(camera, 3, height)) {}

    TACMAP_DETAIL_INLINE ClipPoint operator()(Vec ground) const {
        return {x_.at(ground), y_.at(ground), w_.at(ground)};
    }

private:
    struct Row {
        Vec slope;
        double rise, offset;

        TACMAP_DETAIL_INLINE double at(Vec ground) const { return dot(ground, slope) + rise + offset; }
    };

    static Row row_of(const Camera& camera, std::size_t index, float height) {
        const auto along = [&](Axis axis) {
            const double element = wide(camera.view_projection[4 * index_of(axis) + index]);
            return is_negative(axis) ? -element : element;
        };
        return {{along(camera.axes.east()), along(camera.axes.north())},
                mul(wide(height), along(camera.axes.up())),
                wide(camera.view_projection[12 + index])};
    }

    Row x_, y_, w_;
};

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

/// Cuts a box of the ground by the frustum's four sides, and by the eye if there is one. The camera is valid.
inline VisibleGround ground_in_frustum(const Camera& camera, const Box& box, float ground_height) {
    const GroundToClip to_clip(camera, ground_height);
    Corners seen = box.corners();
    constexpr Vec sides[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    for (const Vec side : sides) {
        keep_where(seen, [&](Vec ground) {
            const ClipPoint clip = to_clip(ground);
            return clip.w + dot(side, {clip.x, clip.y});
        });
    }
    if (camera.eye) keep_in_depth(seen, camera, ground_height);
    tidy(seen);

    VisibleGround outline;
    bool in_front = false;
    for (const Vec corner : seen) {
        in_front = in_front || to_clip(corner).w > 0;
        if (!outline.full()) outline.push_back(to_point<WorldPoint>(box.nearest(corner)));
    }
    return in_front ? outline : VisibleGround{};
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

}  // namespace tacmap::detail
