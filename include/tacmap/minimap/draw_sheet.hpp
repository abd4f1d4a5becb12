// Draws a sheet's lines, keypads and labels over a map.
#pragma once

#include "../detail/base/on_use.hpp"
#include "../detail/map/view_canvas.hpp"
#include "../detail/marks/label_writer.hpp"
#include "../detail/minimap/sheet_labels.hpp"
#include "../detail/minimap/sheet_lines.hpp"
#include "draw_grid.hpp"
#include "sheet_style.hpp"

namespace tacmap {

namespace detail {
template <class = OnUse>
inline void paint_sheet_lines(const MapProjection& projection, const Sheet& sheet, const SheetStyle& style,
                              Output output) {
    draw_sheet_lines(canvas_of(projection, output), sheet, style);
}

template <class = OnUse>
inline void paint_sheet_labels(const MapProjection& projection, const Sheet& sheet, const SheetStyle& style,
                               LabelRoom room, Output output) {
    const LabelWriter writer(output, projection.view().ui_scale, frame_of(projection), style.label_edge_color, room);
    draw_sheet_labels(canvas_of(projection, writer), writer.measure(), sheet, style);
}
}  // namespace detail

/// Draws the part of a sheet that is on the map and in view, to a sink, a DrawList or a Mesh, on the layer `grid`.
/// It draws only what can be read, so its cost follows the frame's size and not the sheet's (SHEET-7 to SHEET-11).
template <class Sink>
void draw_sheet(const MapProjection& projection, const Sheet& sheet, const SheetStyle& style, Sink&& sink) {
    detail::paint_sheet_lines(projection, sheet, style, sink);
    detail::paint_sheet_labels(projection, sheet, style, {}, sink);
}

}  // namespace tacmap
