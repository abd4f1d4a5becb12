// Coordinates and steps on an axis that wraps.
#pragma once

#include <cmath>

#include "plane.hpp"

namespace tacmap::detail {

/// The copy of a coordinate that is from `start` to under a period above it. With no period, it is the coordinate.
inline double copy_from(double start, double value, double period) {
    if (period == 0 || (value >= start && value < start + period)) return value;
    // The value is reduced first, so that one which is many periods away does not swamp the start.
    const double offset = std::fmod(std::fmod(value, period) - start, period);
    return start + (offset < 0 ? offset + period : offset);
}

/// The copy of a coordinate that is from half a period below `from` to under half a period above it.
inline double nearest_along(double value, double from, double period) {
    return copy_from(from - mul(period, 0.5), value, period);
}

/// A step taken the shorter way round each axis that has a period. Exactly half a period goes west or south.
inline Vec shorter_step(Vec step, Vec period) {
    return {nearest_along(step.x, 0, period.x), nearest_along(step.y, 0, period.y)};
}

/// An offset along one axis, taken the shorter way round. One that is not finite stays as it is.
inline float shorter_way_round(float offset, float period) {
    if (period == 0 || !all_finite(offset)) return offset;
    return rounded(static_cast<float>(nearest_along(wide(offset), 0, wide(period))));
}

}  // namespace tacmap::detail
