// How a map's border and its scale bar look.
#pragma once

#include "../core/color.hpp"
#include "../core/distance.hpp"
#include "../core/span.hpp"

namespace tacmap {

/// A band round the frame, with badges for N, E, S and W. Sizes are in logical units, and one that is not a finite
/// number above zero counts as zero (BORDER-1, BORDER-2).
struct BorderStyle {
    Color color{200, 164, 92, 255};  ///< Of the band, and of the ring round a badge.
    float width = 3;
    Color casing{24, 20, 16, 255};  ///< Of a strip on each side of the band, and of a badge.
    float casing_width = 2;
    float inset = 2;  ///< How much of the border lies over the map. The rest is outside the frame.

    float badge_size = 18;                ///< A badge's diameter. With zero, there are none.
    Color north_color{160, 32, 32, 255};  ///< Of north's badge.
    float text_size = 12;
    Color text_color{};
    TextView north = "N";  ///< UTF-8. An empty one has no badge.
    TextView east = "E";
    TextView south = "S";
    TextView west = "W";
};

/// A bar that shows a round distance, such as "500 m" or "2 km". Sizes are in logical units (SCALE-1, SCALE-2).
struct ScaleBarStyle {
    float longest = 100;  ///< The bar is the longest round distance that fits in this, and in the frame.
    DistanceStyle distance{};
    float anchor_x = 0;  ///< Where it stands, from 0 at the frame's left to 1 at its right.
    float anchor_y = 1;  ///< From 0 at the top to 1 at the bottom.
    float margin = 10;   ///< Between it and the frame's edge.
    float text_size = 10;
    Color color{};
    Color edge_color{0, 0, 0, 208};  ///< Round the bar and the text. Transparent draws none.
};

}  // namespace tacmap
