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

/// The number in a distance's text. It rounds halves up, and stops at nine digits.
/// The distance is in world units, and is not negative or NaN. The unit is a finite number above zero.
inline int written_number(double distance, const DistanceStyle& style) {
    return static_cast<int>(lesser(rounded(distance / wide(style.unit)) + 0.5, 999999999.0));
}

inline int digits_in(int not_negative) {
    int digits = 1;
    for (int rest = not_negative; rest >= 10; rest /= 10) ++digits;
    return digits;
}

/// No text holds more of a suffix than this.
inline DistanceText written_suffix(const DistanceStyle& style) {
    DistanceText text;
    text.append(style.suffix);
    return text;
}

/// Empty if the unit is not a finite number above zero.
inline DistanceText distance_text(double distance, const DistanceStyle& style) {
    DistanceText text;
    if (!is_positive(style.unit)) return text;
    append_number(text, written_number(distance, style));
    text.append(style.suffix);
    return text;
}
}  // namespace detail

}  // namespace tacmap
