// Writes a sheet's labels: along the edges of what is in view, and in its squares (SHEET-10, SHEET-11).
#pragma once

#include <cstddef>
#include <initializer_list>
#include <optional>
#include <string_view>

#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../marks/text_measure.hpp"
#include "seen_sheet.hpp"

namespace tacmap::detail {

/// Lays out and writes the labels of one draw. It borrows the canvas, the measure, the sheet and the style.
template <class = OnUse>
class BasicSheetLabeller {
public:
    BasicSheetLabeller(const Canvas& canvas, const TextMeasure& measure, const Sheet& sheet, const SheetStyle& style)
        : canvas_(canvas), measure_(measure), sheet_(sheet), style_(style), seen_(canvas, sheet, style) {}

    /// Names the columns along the north of what is in view, and then the rows down its west (SHEET-10).
    void label_edges() const {
        if (style_.label_color.a == 0) return;
        EdgeTexts written;
        label_edge(true, written);
        label_edge(false, written);
    }

    /// Labels the smallest squares that have room for a label, with all of it or with its keypads alone (SHEET-11).
    void label_squares(bool whole_labels) const {
        int keypads = sheet_.settings().keypads;
        while (keypads > 0 && !can_label(keypads)) --keypads;
        const Color color = whole_labels ? style_.label_color : style_.keypad_label_color;
        if ((keypads == 0 && !whole_labels) || color.a == 0) return;

        const double room = 2 * half_size_in_square(keypads).x;
        const int squares = squares_in_cell(keypads);
        const int stride = keypads == 0 ? seen_.stride_for(greater(room, seen_.spacing)) : 1;
        const auto is_sliver = [&](const Strip& strip) {
            return strip.cut && mul(strip.to - strip.from, seen_.scale) < room;
        };
        seen_.columns.for_each_strip(seen_.cell, squares, stride, [&](const Strip& column) {
            seen_.rows.for_each_strip(seen_.cell, squares, stride, [&](const Strip& row) {
                if (!is_sliver(column) && !is_sliver(row)) label_square(column, row, keypads, whole_labels, color);
            });
        });
    }

private:
    using Strip = SheetAxis::Strip;

    /// Names are at least 1/256 of the frame apart, and a turned frame sees at most 1.42 times as far. So an axis has
    /// at most 363 names, and one more for each copy of a map that wraps.
    static constexpr std::size_t most_names_on_axis = 363 + 2 * copies_each_side + 1;
    using EdgeTexts = FixedList<Box, 2 * most_names_on_axis>;

    /// A whole label starts in the square's north-west corner, and slides towards its middle until it is in the frame.
    void label_square(const Strip& column, const Strip& row, int keypads, bool whole_label, Color color) const {
        const SheetLabel label = label_of(sheet_.settings(), {column.index, row.index, keypads});
        std::string_view text = label;
        if (!whole_label) text.remove_prefix(text.find('-') + 1);
        const Vec middle = Vec{column.from + column.to, row.from + row.to} * 0.5;
        const Vec reach = half_size_of(measure_.has_font() ? measure_.width_of(text) : plain_width(text.size()));
        const Vec first = whole_label ? Vec{column.from, row.from} + reach_in_world(reach) : middle;
        if (first.x > column.limit || first.y > row.limit) return;
        const Vec from = pixel_of(true, first.x, first.y);
        const Vec to = pixel_of(true, greater(first.x, middle.x), greater(first.y, middle.y));
        if (const auto pixel = first_within(frame_for(reach), from, to)) write(text, *pixel, color);
    }

    Vec pixel_of(bool columns, double along, double across) const {
        return canvas_.ground().transform.to_pixel(SeenSheet::point_of(columns, along, across));
    }

    /// With no font, every character of a label is taken to be as wide as a digit. Widths are multiples of the size.
    double plain_width(std::size_t characters) const { return mul(wide(characters), measure_.digit_width()); }

    /// Of a text that is `width` wide, with a margin.
    Vec half_size_of(double width) const {
        return Vec{mul(width, 0.5) + 0.2, 0.7} * canvas_.physical(style_.label_size);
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

    static Maybe<Vec> first_within(const Frame& frame, Vec from, Vec to) {
        if (frame.contains(from)) return from;
        Stretch kept;
        frame.clip(from, to, kept);
        const Vec pixel = between(from, to, kept.enter);
        if (kept.empty() || !frame.contains(pixel)) return std::nullopt;
        return pixel;
    }

    bool is_lettered(bool columns) const { return columns == (sheet_.settings().letters == SheetLetters::columns); }

    SheetLabel name_of(bool columns, int index) const {
        SheetLabel name;
        (is_lettered(columns) ? append_letters : append_padded_number)(name, sheet_.settings(), index);
        return name;
    }

    /// No name on the axis is wider than this.
    double widest_name(bool columns) const {
        const int count = columns ? sheet_.columns() : sheet_.rows();
        const std::size_t characters = name_of(columns, count - 1).size();
        if (!measure_.has_font() || !is_lettered(columns)) return plain_width(characters);
        double widest = 0;
        for (int index = 0; index < lesser(count, 26); ++index) {
            const SheetLabel name = name_of(columns, index);
            widest = greater(widest, measure_.widest_of(name));
        }
        return mul(wide(characters), widest);
    }

    Vec half_size_in_square(int keypads) const {
        const double keypad = plain_width(1) + (measure_.has_font() ? measure_.width_of("-") : plain_width(1));
        return half_size_of(widest_name(true) + widest_name(false) + mul(wide(keypads), keypad));
    }

    bool can_label(int keypads) const {
        return seen_.side_of(squares_in_cell(keypads)) >=
               greater(2 * half_size_in_square(keypads).x, 3 * seen_.spacing);
    }

    /// Where a strip's text stands. One that is wider than its cell begins at the cell's line, and does not cross it.
    double middle_of(const Strip& strip, int stride, double half_pixels) const {
        const double middle = (strip.from + strip.to) / 2;
        return stride == 1 ? middle : greater(middle, strip.edge + rounded(half_pixels / seen_.scale));
    }

    void label_edge(bool columns, EdgeTexts& written) const {
        const Vec half = half_size_of(widest_name(columns));
        const Frame inner = frame_for(half);
        const int stride = seen_.stride_for(greater(2 * greater(half.x, half.y), seen_.spacing));
        Maybe<double> first;
        double last = 0;
        seen_.axis(!columns).for_each_copy([&](double, double from, double to) {
            if (!first) first = from + rounded((columns ? half.y : half.x) / seen_.scale);
            last = to;
        });
        if (!first || *first > last) return;
        seen_.axis(columns).for_each_strip(seen_.cell, 1, stride, [&](const Strip& strip) {
            const double middle = middle_of(strip, stride, columns ? half.x : half.y);
            if (middle > strip.limit) return;
            // The middle may be under a column's name, in the corner. The far end of the row may still be clear.
            const double aside = greater(strip.to - rounded((columns ? half.x : half.y) / seen_.scale), middle);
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
    const TextMeasure& measure_;
    const Sheet& sheet_;
    const SheetStyle& style_;
    SeenSheet seen_;
};
using SheetLabeller = BasicSheetLabeller<>;

template <class = OnUse>
inline void draw_sheet_labels(const Canvas& canvas, const TextMeasure& measure, const Sheet& sheet,
                              const SheetStyle& style) {
    if (!is_positive(style.label_size) || style.labels == GridLabels::none || style.labels > GridLabels::cells) return;
    const SheetLabeller labeller(canvas, measure, sheet, style);
    labeller.label_squares(style.labels == GridLabels::cells);
    if (style.labels == GridLabels::edges) labeller.label_edges();
}

}  // namespace tacmap::detail
