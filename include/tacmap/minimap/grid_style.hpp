// How the grid looks on a map.
#pragma once

#include <cstdint>

#include "../core/color.hpp"
#include "../grid/cells.hpp"

namespace tacmap {

/// Where a grid's labels are drawn.
enum class GridLabels : std::uint8_t {
    none,
    edges,  ///< Letters down the west edge of what is in view, and numbers along its north edge.
    cells,  ///< A label in each cell.
};

/// How the grid looks. It always covers the view's bounds (DRAW-5).
struct GridStyle {
    int divisions = default_divisions;  ///< Columns and rows, from 1 to 25. Any other number draws no grid.
    GridLabels labels = GridLabels::edges;
    Color line_color{255, 255, 255, 64};
    Color label_color{255, 255, 255, 192};
    float label_size = 10;  ///< In logical units. No labels are drawn unless it is finite and above zero.
    float line_width = 1;   ///< In logical units. No lines are drawn unless it is finite and above zero.
    LastColumn last_column = LastColumn::zero;
    Color label_edge_color{0, 0, 0, 0};  ///< A shadow under each label, for a pale map. By default there is none.
};

}  // namespace tacmap
