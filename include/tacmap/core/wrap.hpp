// Worlds whose edges join, so that leaving by one side is entering by the other.
#pragma once

#include <cstdint>

#include "../detail/base/periodic.hpp"
#include "geometry.hpp"
#include "normalized.hpp"
#include "result.hpp"

namespace tacmap {

/// Which edges of the map join the opposite one, as on a globe (VIEW-3).
enum class MapWrap : std::uint8_t { none, east_west, both };

/// How far you travel along each axis, in world units, before you are back at the same place.
/// Zero means that the axis does not wrap. Settings with a negative or non-finite period are refused (`bad_wrap`).
struct WrapPeriod {
    float x = 0;  ///< East and west.
    float y = 0;  ///< North and south.
};

namespace detail {
inline bool is_valid(WrapPeriod wrap) { return all_finite(wrap.x, wrap.y) && wrap.x >= 0 && wrap.y >= 0; }
}  // namespace detail

/// Gives the copy of `point` that is nearest to `from`, which may be outside the map's bounds. Of two that are equally
/// near, it is the west or south one. Use it to send a unit the short way round, or to place a marker over the world.
/// Refuses a non-finite point, a bad period, and a copy that is too large for a float (VIEW-9).
inline Result<WorldPoint> nearest_copy(WorldPoint point, WorldPoint from, WrapPeriod wrap) {
    using detail::wide;
    if (!is_finite(point) || !is_finite(from)) return Error::point_not_finite;
    if (!detail::is_valid(wrap)) return Error::bad_wrap;
    return detail::narrow_point<WorldPoint>(detail::nearest_along(wide(point.x), wide(from.x), wide(wrap.x)),
                                            detail::nearest_along(wide(point.y), wide(from.y), wide(wrap.y)));
}

}  // namespace tacmap
