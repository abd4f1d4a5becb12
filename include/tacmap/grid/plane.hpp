// World of Tanks lays out its minimap on a plane of 210 by 210 units, whatever its size on the screen.
// Each call here refuses bad bounds, a non-finite point and a result too large for a float. None of them clamps.
#pragma once

#include "../core/geometry.hpp"
#include "../core/normalized.hpp"
#include "../core/result.hpp"

namespace tacmap {

inline constexpr float plane_size = 210;

/// A place on that plane: u is right and v is down. Its units are not pixels.
struct PlanePoint {
    float u = 0;
    float v = 0;
};

namespace detail {
inline Result<WorldPoint> plane_step(const Bounds& bounds, PlanePoint local, double from_x, double from_y) {
    const double size = wide(plane_size);
    if (const auto valid = validate(bounds, local.u, local.v); !valid) return valid.error();
    return narrow_point<WorldPoint>(from_x + mul((wide(local.u) - size / 2) / size, width_of(bounds)),
                                    from_y - mul((wide(local.v) - size / 2) / size, height_of(bounds)));
}
}  // namespace detail

/// Gives how far a plane point is from the middle of the bounds, in world units.
/// For the place itself, use plane_to_world() (GRID-11).
inline Result<WorldPoint> plane_to_offset(const Bounds& bounds, PlanePoint local) {
    return detail::plane_step(bounds, local, 0, 0);
}

/// Converts a plane point to a place in the world (GRID-11).
inline Result<WorldPoint> plane_to_world(const Bounds& bounds, PlanePoint local) {
    return detail::plane_step(bounds, local, detail::middle_of(bounds.west, bounds.east),
                              detail::middle_of(bounds.south, bounds.north));
}

/// Converts a place in the world to a plane point (GRID-12).
inline Result<PlanePoint> world_to_plane(const Bounds& bounds, WorldPoint point) {
    using detail::wide;
    if (const auto valid = detail::validate(bounds, point.x, point.y); !valid) return valid.error();
    return detail::narrow_point<PlanePoint>(
        (wide(point.x) - wide(bounds.west)) * wide(plane_size) / detail::width_of(bounds),
        (wide(bounds.north) - wide(point.y)) * wide(plane_size) / detail::height_of(bounds));
}

}  // namespace tacmap
