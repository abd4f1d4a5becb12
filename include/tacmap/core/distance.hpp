// A distance as a player reads it beside a mark.
#pragma once

#include "span.hpp"

namespace tacmap {

/// How a distance is written: "120 m", or "7.6 km" for a long one. For yards and miles, set `{0.9144F, " yd", 1760,
/// " mi"}`. Texts are UTF-8, and the whole is cut at 31 bytes (TAG-1).
struct DistanceStyle {
    float unit = 1;  ///< World units in one written unit. Use 100 to write metres in a world of centimetres.
    TextView suffix = " m";
    float large_unit = 1000;  ///< Written units in one larger unit, which takes over from there. Zero is none.
    /// If it is empty, " m" gives way to " km" and "m" to "km", and any other suffix has no larger unit.
    TextView large_suffix{};
    TextView decimal_mark = ".";
};

}  // namespace tacmap
