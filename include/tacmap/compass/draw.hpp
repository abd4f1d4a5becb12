// Draws the compass bar with its marks.
#pragma once

#include "draw_marks.hpp"
#include "draw_scale.hpp"

namespace tacmap {

/// Draws the bar to a sink, a DrawList or a Mesh, on the layer `compass`. Ticks, names and numbers are in its
/// rectangle, and the marks hang under it, so do not clip to the rectangle. A mark that is out of view waits at the end
/// on the side to turn to. Marks that would overlap take a row each: put the ones that matter most first.
/// It skips a mark with a non-finite position or an unknown glyph, and draws at most 64 (BAR-6 to BAR-11).
template <class Sink>
void draw_compass_bar(const CompassBar& bar, Span<const CompassMark> marks, const CompassBarStyle& style, Sink&& sink) {
    const detail::Canvas canvas(sink, bar.view().ui_scale);
    detail::CompassScale(canvas, bar.view(), style).draw();
    detail::CompassRows rows(canvas, bar.view(), style);
    for (const CompassMark& mark : marks) rows.add(mark);
}

}  // namespace tacmap
