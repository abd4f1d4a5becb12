// Draws the grid's lines and labels over a map.
#pragma once

#include <cstdint>
#include <string_view>

#include "../grid/cells.hpp"
#include "../map/canvas.hpp"

namespace tacmap {

enum class GridLabels : std::uint8_t {
    none,
    edges,  ///< Letters down the west edge and numbers along the north. A zoomed view may show none.
    cells,  ///< A label in each cell, which suits a zoomed view.
};

/// How the grid over the view's bounds looks (DRAW-5).
struct GridStyle {
    int divisions = default_divisions;  ///< From 1 to 25; any other draws no grid.
    GridLabels labels = GridLabels::edges;
    Color line_color{255, 255, 255, 64};
    Color label_color{255, 255, 255, 192};
    float label_size = 10;  ///< In logical units. One that is not finite and above zero draws no labels.
    float line_width = 1;   ///< The same for the lines.
    LastColumn last_column = LastColumn::zero;
};

/// Calls `sink(const DrawCommand&)` for each inner line, and then for each label that is in view.
template <class Sink>
void draw_grid(const MapProjection& projection, const GridStyle& style, Sink&& sink) {
    const int count = style.divisions;
    if (!detail::validate_cell(0, count)) return;
    const detail::Canvas canvas(projection);
    const auto at = [&](double columns, double rows) {
        return detail::grid_point(projection.view().bounds, count, columns, rows);
    };
    const auto line = [&](detail::Vec from, detail::Vec to) {
        const detail::Vec ends[] = {from, to};
        if (detail::is_positive(style.line_width))
            canvas.stroke(ends, style.line_width, {Layer::grid, style.line_color}, sink);
    };
    const auto write = [&](std::string_view text, detail::Vec point) {
        const auto spot = projection.project(detail::to_point<WorldPoint>(point));
        if (!spot || !spot->inside) return;
        const float size = detail::narrow(canvas.physical(style.label_size));
        detail::Canvas::send(TextCommand{text, spot->pixel, size, style.label_color}, {Layer::grid, {}}, sink);
    };

    for (int column = 1; column < count; ++column) line(at(column, 0), at(column, count));
    for (int row = 1; row < count; ++row) line(at(0, row), at(count, row));
    if (!detail::is_positive(style.label_size)) return;
    if (style.labels == GridLabels::edges) {
        for (int row = 0; row < count; ++row) write({cell_label(row, count)->c_str(), 1}, at(0.2, row + 0.5));
        for (int column = 0; column < count; ++column) {
            write(cell_label(column * count, count, style.last_column)->c_str() + 1, at(column + 0.5, 0.2));
        }
    } else if (style.labels == GridLabels::cells) {
        for (int column = 0; column < count; ++column) {
            for (int row = 0; row < count; ++row) {
                write(*cell_label(column * count + row, count, style.last_column), at(column + 0.5, row + 0.5));
            }
        }
    }
}

}  // namespace tacmap
