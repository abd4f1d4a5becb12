// Which columns and rows of a sheet are in view, and how large they are there (SHEET-7).
#pragma once

#include <cmath>

#include "../../grid/sheet.hpp"
#include "../../minimap/sheet_style.hpp"
#include "../base/on_use.hpp"
#include "../draw/canvas.hpp"

namespace tacmap::detail {

/// The columns or the rows. Places along it run east or south, so a row's is its y negated.
struct SheetAxis {
    double start = 0, end = 0;  ///< The sheet's edges.
    double low = 0, high = 0;   ///< The map's.
    double period = 0;          ///< Zero unless the map wraps this way.
    double seen_low = 0, seen_high = 0;
    int cells = 0;

    /// Calls `visit(shift, from, to)` for the part of each copy of the sheet that is on the map and in view.
    template <class Visit>
    void for_each_copy(Visit&& visit) const {
        const int each_side = period == 0 ? 0 : copies_each_side;
        for (int copy = -each_side; copy <= each_side; ++copy) {
            const double shift = mul(wide(copy), period);
            const double from = greater(greater(start, low) + shift, seen_low);
            const double to = lesser(lesser(end, high) + shift, seen_high);
            if (from < to) visit(shift, from, to);
        }
    }

    /// A column or row of cells, or of a keypad's squares.
    struct Strip {
        int index;
        double edge;      ///< Its west or north edge.
        double from, to;  ///< The part of it that is in view.
        double limit;     ///< Where the part of its sheet that is in view ends.
        bool cut;         ///< Some of it is out of view.
    };

    /// Calls `visit(Strip)` for each one in view whose index is a multiple of `stride`. A cell has `squares` of them.
    template <class Visit>
    void for_each_strip(double cell, int squares, int stride, Visit&& visit) const {
        for_each_copy([&](double shift, double from, double to) {
            const auto edge_of = [&](int index) { return start + shift + rounded(mul(wide(index), cell) / squares); };
            const double last = wide(cells * squares);
            const auto first = static_cast<int>(clamped((from - start - shift) * squares / cell, 0.0, last));
            for (int index = first - first % stride; index < last && edge_of(index) < to; index += stride) {
                const double edge = edge_of(index);
                const double next = edge_of(index + 1);
                if (next <= from) continue;
                visit(Strip{index, edge, greater(edge, from), lesser(next, to), to, edge < from || next > to});
            }
        });
    }
};

/// A sheet as one canvas shows it. Its lines and its labels are both laid out from this.
template <class = OnUse>
struct BasicSeenSheet {
    BasicSeenSheet(const Canvas& canvas, const Sheet& sheet, const SheetStyle& style)
        : cell(sheet.cell_side()),
          scale(canvas.ground().transform.least_stretch()),
          spacing(greater(is_positive(style.least_spacing) ? canvas.physical(style.least_spacing) : 0,
                          greater(canvas.frame().half_size.x, canvas.frame().half_size.y) / 128)) {
        const Box own = box_of(sheet.bounds());
        const Ground& ground = canvas.ground();
        const Box& map = ground.bounds;
        const Box seen = ground.transform.box_to_world(canvas.frame().box());
        columns = {own.low.x,       own.high.x, map.low.x,   map.high.x,
                   ground.period.x, seen.low.x, seen.high.x, sheet.columns()};
        rows = {-own.high.y,     -own.low.y,   -map.high.y, -map.low.y,
                ground.period.y, -seen.high.y, -seen.low.y, sheet.rows()};
    }

    const SheetAxis& axis(bool of_columns) const { return of_columns ? columns : rows; }

    /// The side, in pixels, of one of the `squares` that lie along a cell.
    double side_of(int squares) const { return mul(cell, scale) / squares; }

    /// The least power of two of cells that spans so many pixels, or that is more than any sheet has.
    int stride_for(double pixels) const {
        int stride = 1;
        while (stride < most_sheet_divisions && mul(side_of(1), wide(stride)) < pixels) stride *= 2;
        return stride;
    }

    /// The point of the world that is so far along one axis, and so far along the other.
    static Vec point_of(bool of_columns, double along, double across) {
        return of_columns ? Vec{along, -across} : Vec{across, -along};
    }

    double cell;
    double scale;    ///< The fewest pixels that a world unit spans.
    double spacing;  ///< The least gap between lines, in physical pixels.
    SheetAxis columns, rows;
};
using SeenSheet = BasicSeenSheet<>;

}  // namespace tacmap::detail
