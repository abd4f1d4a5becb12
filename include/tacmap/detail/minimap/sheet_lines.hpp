// Draws the lines of a sheet's cells and keypads (SHEET-8, SHEET-9).
#pragma once

#include "../base/on_use.hpp"
#include "../draw/pen.hpp"
#include "seen_sheet.hpp"

namespace tacmap::detail {

/// Draws the west edge of every `stride`th column, or the north edge of such rows. A cell has `squares` of them.
template <class = OnUse>
inline void rule_axis(Pen& pen, const SeenSheet& seen, bool columns, int squares, int stride) {
    const auto line = [&](double along) {
        seen.axis(!columns).for_each_copy([&](double, double from, double to) {
            pen.to(SeenSheet::point_of(columns, along, from));
            pen.to(SeenSheet::point_of(columns, along, to));
            pen.finish();
        });
    };
    const SheetAxis& own = seen.axis(columns);
    own.for_each_strip(seen.cell, squares, stride, [&](const SheetAxis::Strip& strip) {
        const bool is_coarser_line = squares > 1 && strip.index % 3 == 0;
        const bool is_map_edge = own.period == 0 && strip.edge <= own.low;
        if (strip.edge == strip.from && !is_coarser_line && !is_map_edge) line(strip.edge);
    });
    // A sheet that ends inside the map is closed by one more line.
    if (squares > 1 || own.end >= own.high) return;
    own.for_each_copy([&](double shift, double, double to) {
        if (to == own.end + shift) line(to);
    });
}

/// Draws the finest keypad first, so that coarser lines lie over it. Each fades in as its squares grow.
template <class = OnUse>
inline void draw_sheet_lines(const Canvas& canvas, const Sheet& sheet, const SheetStyle& style) {
    const SeenSheet seen(canvas, sheet, style);
    const auto rule = [&](int squares, int stride, Color color) {
        if (color.a == 0) return;
        Pen pen(canvas, style.line_width, {Layer::grid, color});
        rule_axis(pen, seen, true, squares, stride);
        rule_axis(pen, seen, false, squares, stride);
    };
    for (int keypads = sheet.settings().keypads; keypads > 0; --keypads) {
        const int squares = squares_in_cell(keypads);
        const double opacity = clamped(2 * rounded(seen.side_of(squares) / seen.spacing) - 2, 0.0, 1.0);
        rule(squares, 1, faded(style.keypad_color, opacity));
    }
    rule(1, seen.stride_for(seen.spacing), style.line_color);
}

}  // namespace tacmap::detail
