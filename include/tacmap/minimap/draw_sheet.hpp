// Draws a sheet's lines, keypads and labels over a map.
#pragma once

#include "../detail/minimap/sheet_labels.hpp"
#include "../detail/minimap/sheet_lines.hpp"
#include "sheet_style.hpp"

namespace tacmap {

namespace detail {
inline void draw_sheet_part(const MapProjection& projection, const Sheet& sheet, const SheetStyle& style, GridPart part,
                            Output output) {
    const Canvas canvas = canvas_of(projection, output);
    if (part == GridPart::lines) return draw_sheet_lines(canvas, sheet, style);
    draw_sheet_labels(canvas, sheet, style);
}
}  // namespace detail

/// Draws the part of a sheet that is on the map and in view, to a sink, a DrawList or a Mesh, on the layer `grid`.
/// It draws only what can be read, so its cost follows the frame's size and not the sheet's (SHEET-7 to SHEET-11).
template <class Sink>
void draw_sheet(const MapProjection& projection, const Sheet& sheet, const SheetStyle& style, Sink&& sink) {
    detail::draw_sheet_part(projection, sheet, style, detail::GridPart::lines, sink);
    detail::draw_sheet_part(projection, sheet, style, detail::GridPart::labels, sink);
}

}  // namespace tacmap
