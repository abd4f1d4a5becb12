// Positions as fractions of the map, which stay the same when the minimap is resized.
#pragma once

#include "geometry.hpp"
#include "result.hpp"

namespace tacmap {

/// A place on the map, from (0, 0) in the south-west of the bounds to (1, 1) in the north-east.
struct NormalizedPoint {
    float x = 0;
    float y = 0;
};

namespace detail {
inline Result<void> validate(const Bounds& bounds, float x, float y) {
    if (!is_valid(bounds)) return Error::bad_bounds;
    if (!all_finite(x, y)) return Error::point_not_finite;
    return {};
}

template <class Point>
inline Result<Point> narrow_point(double x, double y) {
    if (!fits_float(x) || !fits_float(y)) return Error::out_of_float_range;
    return Point{static_cast<float>(x), static_cast<float>(y)};
}
}  // namespace detail

/// Converts a point to fractions of the bounds. A point outside them gives a fraction below 0 or above 1.
/// Bounds that are less than one unit wide or high count as one unit.
/// Refuses bad bounds, a non-finite point and a result too large for a float (GRID-1).
inline Result<NormalizedPoint> normalize(const Bounds& bounds, WorldPoint point) {
    using detail::wide;
    if (const auto valid = detail::validate(bounds, point.x, point.y); !valid) return valid.error();
    return detail::narrow_point<NormalizedPoint>(
        (wide(point.x) - wide(bounds.west)) / detail::greater(detail::width_of(bounds), 1.0),
        (wide(point.y) - wide(bounds.south)) / detail::greater(detail::height_of(bounds), 1.0));
}

}  // namespace tacmap
