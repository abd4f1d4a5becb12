// Rounds a distance and writes it out (TAG-1, TAG-22).
#pragma once

#include <string_view>

#include "../../core/distance.hpp"
#include "../../core/fixed.hpp"
#include "../base/arithmetic.hpp"
#include "../base/bits.hpp"
#include "../base/on_use.hpp"

namespace tacmap::detail {

using DistanceText = FixedText<31>;

/// Empty if the style has no larger unit.
inline std::string_view large_suffix_of(const DistanceStyle& style) {
    const std::string_view suffix = style.suffix;
    if (!is_positive(style.large_unit)) return {};
    if (!style.large_suffix.empty()) return style.large_suffix;
    return suffix == " m" ? " km" : suffix == "m" ? "km" : "";
}

/// The number in a distance's text.
struct RoundedDistance {
    int number = 0;
    bool is_large = false;  ///< It is in the larger unit.
    bool in_tenths = false;

    /// It counts by branches, so that a processor can look for a caption's room while it still divides.
    int digits() const {
        int count = in_tenths ? 2 : 1;
        for (int rest = in_tenths ? number / 10 : number; rest >= 10; rest /= 10) ++count;
        return count;
    }
};

/// Rounds distances and writes them out, by one style. It borrows the style's texts.
template <class = OnUse>
class BasicDistanceWriter {
public:
    explicit BasicDistanceWriter(const DistanceStyle& style)
        : unit_(wide(style.unit)),
          large_unit_(wide(style.large_unit)),
          suffix_(style.suffix),
          large_suffix_(large_suffix_of(style)),
          decimal_mark_(style.decimal_mark) {}

    std::string_view suffix(bool is_large) const { return is_large ? large_suffix_ : suffix_; }
    std::string_view decimal_mark() const { return decimal_mark_; }

    /// The distance is in world units, and is not negative or NaN. The unit is a finite number above zero.
    RoundedDistance round(double distance) const {
        const double units = rounded(distance / unit_);
        const int whole = nearest(units);
        if (large_suffix_.empty() || wide(whole) < large_unit_) return {whole};
        const int tenths = nearest(mul(units, 10.0) / large_unit_);
        if (tenths < 1000) return {tenths, true, true};
        return {nearest(units / large_unit_), true};
    }

    TACMAP_DETAIL_INLINE DistanceText text_of(RoundedDistance distance) const {
        DistanceText text;
        append_number(text, distance.in_tenths ? distance.number / 10 : distance.number);
        if (distance.in_tenths && text.append(decimal_mark_)) {
            const auto tenth = static_cast<char>('0' + distance.number % 10);
            text.append({&tenth, 1});
        }
        text.append(suffix(distance.is_large));
        return text;
    }

private:
    /// It rounds halves up, and stops at nine digits.
    static int nearest(double value) { return static_cast<int>(lesser(rounded(value) + 0.5, 999999999.0)); }

    double unit_, large_unit_;
    std::string_view suffix_, large_suffix_, decimal_mark_;
};
using DistanceWriter = BasicDistanceWriter<>;

/// Empty if the unit is not a finite number above zero.
template <class = OnUse>
inline DistanceText distance_text(double distance, const DistanceStyle& style) {
    if (!is_positive(style.unit)) return {};
    const DistanceWriter writer(style);
    return writer.text_of(writer.round(distance));
}

}  // namespace tacmap::detail
