// How many cells lie along a side of a sheet (SHEET-1, SHEET-13).
#pragma once

#include <cmath>

#include "../base/arithmetic.hpp"

namespace tacmap::detail {

/// The cells between two edges. A count that misses a whole number only because the edges and the cell were rounded to
/// float32 is that number, so a cell of an eleventh of the map leaves no sliver of a twelfth column.
inline double cells_between(float low, float high, double cell) {
    const double cells = rounded((wide(high) - wide(low)) / cell);
    const double whole = std::floor(cells + 0.5);
    const double rounding = mul(wide(greater(magnitude(low), magnitude(high))), 0x1p-21) / cell;
    return whole >= 1 && magnitude(cells - whole) <= lesser(rounding, 1.0 / 64) ? whole : cells;
}

}  // namespace tacmap::detail
