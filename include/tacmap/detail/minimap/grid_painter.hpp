// Draws the grid's lines and its labels (DRAW-5, DRAW-16).
#pragma once

#include <cmath>
#include <string_view>

#include "../../minimap/grid_style.hpp"
#include "../base/on_use.hpp"
#include "../draw/pen.hpp"
#include "../map/view_canvas.hpp"
#include "../marks/label_writer.hpp"
#include "edge_labels.hpp"

namespace tacmap::detail {

/// Columns count from the west edge and rows from the north. In a world that wraps, the numbers run on both ways.
template <class = OnUse>
class BasicGridPainter {
public:
    BasicGridPainter(const MapProjection& projection, const Canvas& canvas, const GridStyle& style)
        : projection_(projection),
          canvas_(canvas),
          style_(style),
          count_(style.divisions),
          columns_{0, count_},
          rows_{0, count_} {
        const Ground& ground = canvas.ground();
        const Box seen = canvas.seen();
        const auto cells = [this](double from, double to, double extent) {
            return Range{static_cast<int>(std::floor(from / extent * count_)),
                         static_cast<int>(std::ceil(to / extent * count_))};
        };
        const Vec corner = at(0, 0);
        if (ground.period.x != 0) columns_ = cells(seen.low.x - corner.x, seen.high.x - corner.x, ground.period.x);
        if (ground.period.y != 0) rows_ = cells(corner.y - seen.high.y, corner.y - seen.low.y, ground.period.y);
    }

    void draw_lines() const {
        Pen pen(canvas_, style_.line_width, {Layer::grid, style_.line_color});
        const Vec first = at(columns_.first, rows_.first), last = at(columns_.end, rows_.end);
        for (int column = columns_.first + 1; column < columns_.end; ++column) {
            const double x = at(column, 0).x;
            pen.line({x, first.y}, {x, last.y});
        }
        for (int row = rows_.first + 1; row < rows_.end; ++row) {
            const double y = at(0, row).y;
            pen.line({first.x, y}, {last.x, y});
        }
    }

    void label_edges(const LabelWriter& writer) const {
        const TextMeasure& measure = writer.measure();
        const Vec cell{width_of(projection_.view().bounds) / count_, height_of(projection_.view().bounds) / count_};
        const EdgeLabels edges(canvas_, cell, canvas_.physical(style_.label_size));
        const int row_stride = stride_for(letter_width(measure), {0, 1});
        const int column_stride = stride_for(number_width(measure), {1, 0});
        for (int row = rows_.first; row < rows_.end; ++row) {
            if (!is_labelled(row, row_stride)) continue;
            if (const auto pixel = edges.of_row(at(0, row + 1).y, at(0, row).y))
                write(writer, letter_of(row), *pixel, at(0.2, row + 0.5));
        }
        for (int column = columns_.first; column < columns_.end; ++column) {
            if (!is_labelled(column, column_stride)) continue;
            if (const auto pixel = edges.of_column(at(column, 0).x, at(column + 1, 0).x))
                write(writer, number_of(column), *pixel, at(column + 0.5, 0.2));
        }
    }

    void label_cells(const LabelWriter& writer) const {
        const TextMeasure& measure = writer.measure();
        const double width = letter_width(measure) + number_width(measure);
        const int row_stride = stride_for(width, {0, 1});
        const int column_stride = stride_for(width, {1, 0});
        for (int column = columns_.first; column < columns_.end; ++column) {
            for (int row = rows_.first; row < rows_.end; ++row) {
                if (!is_labelled(column, column_stride) || !is_labelled(row, row_stride)) continue;
                const Vec middle = at(column + 0.5, row + 0.5);
                const Vec pixel = canvas_.ground().transform.to_pixel(middle);
                if (canvas_.frame().contains(pixel)) write(writer, label(column, row), pixel, middle);
            }
        }
    }

private:
    struct Range {
        int first, end;
    };

    /// The widths of the longest number and the widest letter, in text sizes.
    double number_width(const TextMeasure& measure) const {
        const bool has_two_digits = count_ > 10 || (count_ == 10 && style_.last_column == LastColumn::counted);
        return (has_two_digits ? 2 : 1) * measure.digit_width();
    }

    double letter_width(const TextMeasure& measure) const {
        return measure.widest_of({letters_without_i.data(), static_cast<std::size_t>(count_)});
    }

    /// How many cells apart labels of this width must stand, along `way`, so as not to run into one another (DRAW-5).
    int stride_for(double width, Vec way) const {
        const Vec ink = Vec{width, 0.75} * canvas_.physical(style_.label_size);
        const Vec step = canvas_.ground().transform.step_to_pixels(at(way.x, way.y) - at(0, 0));
        int stride = 1;
        while (stride < count_ && magnitude(step.x) * stride < ink.x && magnitude(step.y) * stride < ink.y) ++stride;
        return stride;
    }

    /// The last few go without, or across a seam they would crowd the first.
    bool is_labelled(int number, int stride) const {
        return stride == 1 || (wrapped(number) % stride == 0 && wrapped(number) + stride <= count_);
    }

    int wrapped(int number) const {
        return number >= 0 && number < count_ ? number : (number % count_ + count_) % count_;
    }

    Vec at(double column, double row) const { return grid_point(projection_.view().bounds, count_, column, row); }

    std::string_view letter_of(int row) const { return {letters_without_i.data() + wrapped(row), 1}; }

    CellLabel number_of(int column) const {
        CellLabel number;
        append_number(number, column_number(wrapped(column), count_, style_.last_column));
        return number;
    }

    CellLabel label(int column, int row) const {
        return *cell_label(wrapped(column) * count_ + wrapped(row), count_, style_.last_column);
    }

    /// A label that stands at its `home` in the world takes that point's to_pixel(), to the bit, as a contact would.
    void write(const LabelWriter& writer, std::string_view text, Vec pixel, Vec home) const {
        const Pixel projected = projection_.to_pixel(to_point<WorldPoint>(home));
        const Vec miss = to_vec(projected) - pixel;
        const double slack = canvas_.frame().slack();
        const bool is_home = dot(miss, miss) <= mul(slack, slack) && projection_.covers(projected);
        writer.write({text, is_home ? projected : to_point<Pixel>(pixel), narrow(canvas_.physical(style_.label_size)),
                      style_.label_color},
                     Layer::grid);
    }

    const MapProjection& projection_;
    const Canvas& canvas_;
    const GridStyle& style_;
    int count_;
    Range columns_, rows_;
};
using GridPainter = BasicGridPainter<>;

template <class = OnUse>
inline void draw_grid_lines(const MapProjection& projection, const GridStyle& style, Output output) {
    if (validate_cell(0, style.divisions)) GridPainter(projection, canvas_of(projection, output), style).draw_lines();
}

template <class = OnUse>
inline void draw_grid_labels(const MapProjection& projection, const GridStyle& style, LabelRoom room, Output output) {
    if (!validate_cell(0, style.divisions)) return;
    if (!is_positive(style.label_size) || style.last_column > LastColumn::counted) return;
    const LabelWriter writer(output, projection.view().ui_scale, frame_of(projection), style.label_edge_color, room);
    const Canvas canvas = canvas_of(projection, output);
    const GridPainter painter(projection, canvas, style);
    if (style.labels == GridLabels::edges) painter.label_edges(writer);
    if (style.labels == GridLabels::cells) painter.label_cells(writer);
}

}  // namespace tacmap::detail
