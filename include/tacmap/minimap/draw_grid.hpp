// Draws the grid's lines and labels over a map.
#pragma once

#include "../detail/minimap/grid_painter.hpp"
#include "grid_style.hpp"

namespace tacmap {

/// Draws the grid's inner lines, and then the labels that are in view, to a sink, a DrawList or a Mesh (DRAW-5).
template <class Sink>
void draw_grid(const MapProjection& projection, const GridStyle& style, Sink&& sink) {
    detail::draw_grid_lines(projection, style, sink);
    detail::draw_grid_labels(projection, style, {}, sink);
}

}  // namespace tacmap
