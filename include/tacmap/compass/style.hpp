// What is on the compass bar, and how it looks.
#pragma once

#include <array>
#include <optional>

#include "../core/color.hpp"
#include "../core/distance.hpp"
#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../map/mark.hpp"
#include "glyph.hpp"

namespace tacmap {

/// A place to show on the bar alone. A Mark can do all that this can, on every surface.
struct CompassMark {
    HostId id = 0;  ///< Its commands carry this.
    WorldPoint position{};
    Color color{};
    MarkGlyph glyph = MarkGlyph::dot;
    std::optional<ImageId> image{};  ///< Drawn in place of the glyph, tinted with `color`.
    bool show_distance = true;
};

/// Gives the Mark that the bar draws in the same way (BAR-13).
inline Mark to_mark(const CompassMark& from) {
    Mark mark{{from.id, from.position, from.color, 16, from.image, 0, true, true, EdgeLook::itself}};
    mark.show_distance = from.show_distance;
    mark.glyph = from.glyph;
    return mark;
}

/// How the bar looks. Sizes are in logical units. A part is left out if its size is not a finite number above zero, or
/// if its colour is fully transparent (BAR-6 to BAR-11).
struct CompassBarStyle {
    Color background{0, 0, 0, 112};
    Color tick_color{255, 255, 255, 176};
    Color text_color{};              ///< For the names, the numbers and the distances.
    Color edge_color{0, 0, 0, 208};  ///< For the glyphs' outlines, and the distances' shadows.
    int tick_step = 5;               ///< Degrees between ticks. It must divide 360, or there are none.
    float tick_width = 1;
    float name_size = 14;
    float number_size = 10;  ///< For the bearings that are written between the names.
    float fade_width = 24;   ///< Ticks and text fade out over this much of each end.
    float mark_size = 16;
    float mark_spacing = 44;  ///< The least width kept for a mark with text. A closer one moves down a row.
    int mark_rows = 2;        ///< How many rows may hang under the bar. A mark that finds none loses its text.
    float distance_size = 11;
    DistanceStyle distance{};

    /// UTF-8, clockwise from north. Translate them, or make one empty to leave it out.
    std::array<TextView, 8> names{"N", "NE", "E", "SE", "S", "SW", "W", "NW"};
};

}  // namespace tacmap
