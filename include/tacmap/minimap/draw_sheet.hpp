// Draws a sheet's lines, keypads and labels over a map.
#pragma once

#include <cmath>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "../grid/sheet.hpp"
#include "draw_grid.hpp"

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
};

namespace detail {
/// The columns or the rows. Places along it run east or south, so a row's is its y negated.
struct SheetAxis {
    double start = 0, end = 0;  ///< The sheet's edges.
    double low = 0, high = 0;   ///< The map's.
    double period = 0;
    double seen_low = 0, seen_high = 0;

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
        bool cut;
    };

    /// Calls `visit(Strip)` for each one in view whose index is a multiple of `stride`. A cell has `squares` of them.
    template <class Visit>
    void for_each_strip(double cell, int squares, int stride, Visit&& visit) const {
        for_each_copy([&](double shift, double from, double to) {
            const auto edge_of = [&](int index) { return start + shift + rounded(mul(wide(index), cell) / squares); };
            const double last = std::ceil((end - start) / cell) * squares;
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

/// The canvas, the sheet and the style outlive it.
class SheetPainter {
public:
    SheetPainter(const Canvas& canvas, const Sheet& sheet, const SheetStyle& style)
        : canvas_(canvas),
          sheet_(sheet),
          style_(style),
          cell_(wide(sheet.settings().cell)),
          scale_(canvas.ground().transform.least_stretch()),
          spacing_(greater(is_positive(style.least_spacing) ? canvas.physical(style.least_spacing) : 0,
                           greater(canvas.frame().half_size.x, canvas.frame().half_size.y) / 128)) {
        const Box own = box_of(sheet.bounds());
        const Ground& ground = canvas.ground();
        const Box& map = ground.bounds;
        const Box seen = ground.transform.box_to_world(canvas.frame().box());
        columns_ = {own.low.x, own.high.x, map.low.x, map.high.x, ground.period.x, seen.low.x, seen.high.x};
        rows_ = {-own.high.y, -own.low.y, -map.high.y, -map.low.y, ground.period.y, -seen.high.y, -seen.low.y};
    }

    /// SHEET-8, SHEET-9
    void draw_lines() const {
        for (int keypads = sheet_.settings().keypads; keypads > 0; --keypads) {
            const int squares = squares_in_cell(keypads);
            const double opacity = clamped(2 * rounded(side_of(squares) / spacing_) - 2, 0.0, 1.0);
            draw_lines(squares, 1, faded(style_.keypad_color, opacity));
        }
        draw_lines(1, stride_for(spacing_), style_.line_color);
    }

    /// SHEET-10
    void label_edges() const {
        if (style_.label_color.a == 0) return;
        EdgeTexts written;
        label_edge(true, written);
        label_edge(false, written);
    }

    /// SHEET-11
    void label_squares(bool whole_labels) const {
        int keypads = sheet_.settings().keypads;
        while (keypads > 0 && !can_label(keypads)) --keypads;
        const Color color = whole_labels ? style_.label_color : style_.keypad_label_color;
        if ((keypads == 0 && !whole_labels) || color.a == 0) return;
        const double room = 2 * half_size_in_square(keypads).x;
        const int squares = squares_in_cell(keypads);
        const int stride = keypads == 0 ? stride_for(greater(room, spacing_)) : 1;
        const auto is_sliver = [&](const Strip& strip) {
            return strip.cut && mul(strip.to - strip.from, scale_) < room;
        };
        columns_.for_each_strip(cell_, squares, stride, [&](const Strip& column) {
            rows_.for_each_strip(cell_, squares, stride, [&](const Strip& row) {
                if (is_sliver(column) || is_sliver(row)) return;
                const SheetLabel label = label_of(sheet_.settings(), {column.index, row.index, keypads});
                std::string_view text = label;
                if (!whole_labels) text.remove_prefix(text.find('-') + 1);
                const Vec middle = Vec{column.from + column.to, row.from + row.to} * 0.5;
                const Vec reach = half_size_of(text.size());
                const Vec first = whole_labels ? Vec{column.from, row.from} + reach_in_world(reach) : middle;
                if (first.x > column.limit || first.y > row.limit) return;
                const Vec from = pixel_of(true, first.x, first.y);
                const Vec to = pixel_of(true, greater(first.x, middle.x), greater(first.y, middle.y));
                if (const auto pixel = first_within(frame_for(reach), from, to)) write(text, *pixel, color);
            });
        });
    }

private:
    using Strip = SheetAxis::Strip;
    using EdgeTexts = FixedList<Box, 128>;

    const SheetAxis& axis(bool columns) const { return columns ? columns_ : rows_; }
    double side_of(int squares) const { return mul(cell_, scale_) / squares; }

    /// The least power of two of cells that spans so many pixels, or that is more than any sheet has.
    int stride_for(double pixels) const {
        int stride = 1;
        while (stride < most_sheet_divisions && mul(side_of(1), wide(stride)) < pixels) stride *= 2;
        return stride;
    }

    static Vec point_of(bool columns, double along, double across) {
        return columns ? Vec{along, -across} : Vec{across, -along};
    }

    Vec pixel_of(bool columns, double along, double across) const {
        return canvas_.ground().transform.to_pixel(point_of(columns, along, across));
    }

    void draw_lines(int squares, int stride, Color color) const {
        if (color.a == 0) return;
        Pen pen(canvas_, style_.line_width, {Layer::grid, color});
        draw_lines(pen, true, squares, stride);
        draw_lines(pen, false, squares, stride);
    }

    void draw_lines(Pen& pen, bool columns, int squares, int stride) const {
        const auto line = [&](double along) {
            axis(!columns).for_each_copy([&](double, double from, double to) {
                pen.to(point_of(columns, along, from));
                pen.to(point_of(columns, along, to));
                pen.finish();
            });
        };
        const SheetAxis& own = axis(columns);
        own.for_each_strip(cell_, squares, stride, [&](const Strip& strip) {
            const bool is_coarser_line = squares > 1 && strip.index % 3 == 0;
            const bool is_map_edge = own.period == 0 && strip.edge <= own.low;
            if (strip.edge == strip.from && !is_coarser_line && !is_map_edge) line(strip.edge);
        });
        if (squares > 1 || own.end >= own.high) return;
        own.for_each_copy([&](double shift, double, double to) {
            if (to == own.end + shift) line(to);
        });
    }

    /// The host measures text, so this is an estimate, with a margin.
    Vec half_size_of(std::size_t characters) const {
        return Vec{mul(wide(characters), 0.3) + 0.2, 0.7} * canvas_.physical(style_.label_size);
    }

    /// How far an upright text reaches east and south, however the map is turned.
    Vec reach_in_world(Vec half_size) const {
        const Vec center = canvas_.frame().center;
        const Box world = canvas_.ground().transform.box_to_world({center - half_size, center + half_size});
        return (world.high - world.low) * 0.5;
    }

    /// Where the middle of a text may be.
    Frame frame_for(Vec half_size) const {
        Frame inner = canvas_.frame();
        if (inner.round) return inner.inset(greater(half_size.x, half_size.y));
        inner.half_size = {greater(inner.half_size.x - half_size.x, 0.0),
                           greater(inner.half_size.y - half_size.y, 0.0)};
        return inner;
    }

    static std::optional<Vec> first_within(const Frame& frame, Vec from, Vec to) {
        if (frame.contains(from)) return from;
        Stretch kept;
        frame.clip(from, to, kept);
        const Vec pixel = between(from, to, kept.enter);
        return !kept.empty() && frame.contains(pixel) ? std::optional(pixel) : std::nullopt;
    }

    SheetLabel name_of(bool columns, int index) const {
        SheetLabel name;
        const bool lettered = columns == (sheet_.settings().letters == SheetLetters::columns);
        (lettered ? append_letters : append_padded_number)(name, sheet_.settings(), index);
        return name;
    }

    std::size_t longest_name(bool columns) const {
        return name_of(columns, (columns ? sheet_.columns() : sheet_.rows()) - 1).size();
    }

    Vec half_size_in_square(int keypads) const {
        return half_size_of(longest_name(true) + longest_name(false) + 2 * static_cast<std::size_t>(keypads));
    }

    bool can_label(int keypads) const {
        return side_of(squares_in_cell(keypads)) >= greater(2 * half_size_in_square(keypads).x, 3 * spacing_);
    }

    /// Where a strip's text stands. One that is wider than its cell begins at the cell's line, and does not cross it.
    double middle_of(const Strip& strip, int stride, double half_pixels) const {
        const double middle = (strip.from + strip.to) / 2;
        return stride == 1 ? middle : greater(middle, strip.edge + rounded(half_pixels / scale_));
    }

    void label_edge(bool columns, EdgeTexts& written) const {
        const Vec half = half_size_of(longest_name(columns));
        const Frame inner = frame_for(half);
        const int stride = stride_for(greater(2 * greater(half.x, half.y), spacing_));
        std::optional<double> first;
        double last = 0;
        axis(!columns).for_each_copy([&](double, double from, double to) {
            if (!first) first = from + rounded((columns ? half.y : half.x) / scale_);
            last = to;
        });
        if (!first || *first > last) return;
        axis(columns).for_each_strip(cell_, 1, stride, [&](const Strip& strip) {
            const double middle = middle_of(strip, stride, columns ? half.x : half.y);
            if (middle > strip.limit) return;
            // The middle may be under a column's name, in the corner. The far end of the row may still be clear.
            const double aside = greater(strip.to - rounded((columns ? half.x : half.y) / scale_), middle);
            for (const double along : {middle, aside}) {
                const auto pixel =
                    first_within(inner, pixel_of(columns, along, *first), pixel_of(columns, along, last));
                if (!pixel || !claim({*pixel - half * 0.75, *pixel + half * 0.75}, written)) continue;
                return write(name_of(columns, strip.index), *pixel, style_.label_color);
            }
        });
    }

    static bool claim(const Box& box, EdgeTexts& written) {
        bool clear = !written.full();
        for (const Box& other : written) clear = clear && !other.meets(box);
        if (clear) written.push_back(box);
        return clear;
    }

    void write(std::string_view text, Vec pixel, Color color) const {
        canvas_.write(text, pixel, style_.label_size, {Layer::grid, color});
    }

    const Canvas& canvas_;
    const Sheet& sheet_;
    const SheetStyle& style_;
    double cell_;
    double scale_;    ///< The fewest pixels that a world unit spans.
    double spacing_;  ///< In physical pixels.
    SheetAxis columns_, rows_;
};

inline void draw_sheet_part(const MapProjection& projection, const Sheet& sheet, const SheetStyle& style, GridPart part,
                            Output output) {
    const Canvas canvas = canvas_of(projection, output);
    const SheetPainter painter(canvas, sheet, style);
    if (part == GridPart::lines) return painter.draw_lines();
    if (!is_positive(style.label_size) || style.labels == GridLabels::none || style.labels > GridLabels::cells) return;
    painter.label_squares(style.labels == GridLabels::cells);
    if (style.labels == GridLabels::edges) painter.label_edges();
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
