// Worlds whose edges join, so that leaving by one side is entering by the other.
#pragma once

#include <cmath>

#include "../detail/base/arithmetic.hpp"

namespace tacmap {

/// How far you travel along each axis, in world units, before you are back at the same place.
/// Zero means that the axis does not wrap. Settings with a negative or non-finite period are refused (`bad_wrap`).
struct WrapPeriod {
    float x = 0;  ///< East and west.
    float y = 0;  ///< North and south.
};

namespace detail {
inline bool is_valid(WrapPeriod wrap) { return all_finite(wrap.x, wrap.y) && wrap.x >= 0 && wrap.y >= 0; }

/// An offset along one axis, taken the shorter way round. Exactly half a period goes the negative way.
/// With no period, or an offset that is not finite, it is the offset itself.
inline float shorter_way_round(float offset, float period) {
    if (period == 0 || !all_finite(offset)) return offset;
    const double turns = std::floor(wide(offset) / wide(period) + 0.5);
    return rounded(static_cast<float>(wide(offset) - mul(wide(period), turns)));
}
}  // namespace detail

}  // namespace tacmap
