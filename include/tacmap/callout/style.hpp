// How callouts and their wheel look.
#pragma once

#include "../core/color.hpp"
#include "../core/distance.hpp"
#include "../core/time.hpp"

namespace tacmap {

/// How callouts look on the minimap and over the world. Their shapes and colours are their kinds'.
/// Sizes are in logical units. A part is left out if its size is not a finite number above zero, or if its colour is
/// fully transparent (SHOW-1 to SHOW-6).
struct CalloutStyle {
    float map_size = 14;     ///< Of a symbol on the minimap.
    float screen_size = 24;  ///< Of a symbol over the world.
    float text_size = 11;    ///< Of the distance, and of the count of acknowledgements.
    Color text_color{};
    Color edge_color{0, 0, 0, 208};  ///< For the glyphs' outlines, and the text's shadow.
    Millis pulse_ms = 700;           ///< How long a ring spreads from a new or renewed callout. 0 draws none.
    DistanceStyle distance{};
};

/// How the wheel looks. Its radius is in its settings. Parts are left out as in CalloutStyle (WHEEL-9 to WHEEL-11).
struct CalloutWheelStyle {
    Color sector_color{12, 14, 18, 176};  ///< Also backs the middle.
    Color picked_color{112, 120, 136, 224};
    Color line_color{255, 255, 255, 72};  ///< Between the sectors.
    Color text_color{};
    Color edge_color{0, 0, 0, 208};  ///< For the glyphs' outlines, and the text's shadow.
    float symbol_size = 26;
    float text_size = 12;
};

}  // namespace tacmap
