// How a sheet looks on a map.
#pragma once

#include "../core/color.hpp"
#include "grid_style.hpp"

namespace tacmap {

/// How a sheet looks. Sizes are in logical units. A part is left out if its size is not a finite number above zero, or
/// if its colour is fully transparent (SHEET-7 to SHEET-11).
struct SheetStyle {
    /// With `edges`, columns are named along the north of what is in view and rows down its west, and keypads show
    /// their digits. With `cells`, each of the smallest squares that can be read shows its whole label in its
    /// north-west corner, as in Rust.
    GridLabels labels = GridLabels::edges;
    Color line_color{255, 255, 255, 96};
    Color keypad_color{255, 255, 255, 40};  ///< For the lines within a cell.
    Color label_color{255, 255, 255, 208};
    Color keypad_label_color{255, 255, 255, 112};
    float label_size = 10;
    float line_width = 1;
    /// Lines are never drawn closer together than this. As the map zooms out, the keypads' lines go first, and then
    /// every other line of the cells.
    float least_spacing = 16;
    Color label_edge_color{0, 0, 0, 0};  ///< A shadow under each label, for a pale map. By default there is none.
};

}  // namespace tacmap
