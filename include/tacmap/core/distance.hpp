// A distance as a player reads it beside a mark.
#pragma once

#include "../detail/base/arithmetic.hpp"
#include "fixed.hpp"
#include "span.hpp"

namespace tacmap {

/// How a distance is written: as a whole number and a suffix, such as "120 m" (TAG-1).
struct DistanceStyle {
    float unit = 1;          ///< World units in one written unit. Use 100 to write metres in a world of centimetres.
    TextView suffix = " m";  ///< UTF-8. The whole text is cut at 31 bytes.
};

namespace detail {
using DistanceText = FixedText<31>;

/// Rounds halves up, and stops at nine digits. Empty if the unit is not a finite number above zero.
/// The distance is in world units, and is not negative or NaN.
inline DistanceText distance_text(double distance, const DistanceStyle& style) {
    DistanceText text;
    if (!is_positive(style.unit)) return text;
    append_number(text, static_cast<int>(lesser(rounded(distance / wide(style.unit)) + 0.5, 999999999.0)));
    text.append(style.suffix);
    return text;
}
}  // namespace detail

}  // namespace tacmap
