// The game's camera, and the polygons that hold the ground that it sees.
#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "../core/axes.hpp"
#include "../core/fixed.hpp"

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

}  // namespace tacmap
