// Draws the compass bar with its marks.
#pragma once

#include "../detail/compass/mark_rows.hpp"
#include "../detail/compass/scale_painter.hpp"

namespace tacmap {

namespace detail {
/// Draws the scale, and lets `hang(CompassRows&)` add what hangs under it.
template <class Sink, class Hang>
void draw_bar(const CompassBar& bar, const CompassBarStyle& style, Sink& sink, Hang hang) {
    const Canvas canvas(sink, bar.view().ui_scale);
    CompassScale(canvas, bar.view(), style).draw();
    CompassRows rows(canvas, bar.view(), style);
    hang(rows);
}
}  // namespace detail

/// Draws the bar and its marks to a sink, a DrawList or a Mesh, on the layer `compass`. The marks hang under the bar's
/// rectangle, so do not clip to it. A mark that is out of view stays at the end that the player should turn towards.
/// `marks` that would overlap each take a row, in list order, so put the most important first.
/// It skips a mark with a non-finite position or an unknown glyph, and draws at most 64 (BAR-6 to BAR-11).
template <class Sink>
void draw_compass_bar(const CompassBar& bar, Span<const CompassMark> marks, const CompassBarStyle& style, Sink&& sink) {
    detail::draw_bar(bar, style, sink, [&](detail::CompassRows& rows) {
        for (const CompassMark& mark : marks) rows.add(mark);
    });
}

}  // namespace tacmap
