// Hangs marks under the bar, in rows so that none covers another.
#pragma once

#include "../../compass/bar.hpp"
#include "../../compass/style.hpp"
#include "mark_painter.hpp"

namespace tacmap::detail {

/// Every position and opacity is continuous in the heading, so nothing jumps as the player turns (BAR-9 to BAR-11).
class CompassRows {
public:
    /// All three outlive it.
    CompassRows(const Canvas& canvas, const CompassBarView& view, const CompassBarStyle& style)
        : canvas_(canvas),
          view_(view),
          style_(style),
          top_(Frame(view.rect, view.ui_scale, false).box().high.y),
          size_(physical_or_zero(style.mark_size)),
          text_size_(physical_or_zero(style.distance_size)),
          spacing_(greater(physical_or_zero(style.mark_spacing), size_)) {}

    void add(const CompassMark& mark) {
        add({mark.glyph, mark.image, mark.color, mark.id}, mark.position, mark.show_distance, 1);
    }

    /// Marks that come earlier keep the higher rows.
    void add(const Symbol& symbol, WorldPoint position, bool show_distance, double opacity) {
        if (size_ == 0 || hung_.full()) return;
        if (!is_finite(position) || !MarkPainter::can_draw(symbol) || symbol.color.a == 0) return;
        const Sighting seen = sighting_of(view_, position);
        const DistanceText distance =
            show_distance ? distance_text(wide(seen.distance), style_.distance) : DistanceText{};
        // Passing astern, a mark fades from one end to the other.
        const double share = ramp(180 - magnitude(seen.turn), -blend_degrees, blend_degrees);
        hang(symbol, seen.turn, distance, mul(opacity, share));
        if (share < 1) hang(symbol, seen.turn + (seen.turn > 0 ? -360 : 360), distance, mul(opacity, 1 - share));
    }

private:
    static constexpr double blend_degrees = 5;

    struct Hung {
        double x = 0;
        double push = 0;  ///< The row to which it sends a mark at the same place.
    };

    double physical_or_zero(float logical) const { return is_positive(logical) ? canvas_.physical(logical) : 0; }

    double row_at(double x) const {
        double row = 0;
        for (const Hung& other : hung_) {
            const double apart = magnitude(x - other.x);
            if (apart < 2 * spacing_) row = greater(row, mul(other.push, ramp(apart, mul(spacing_, 1.5), spacing_)));
        }
        return row;
    }

    void hang(const Symbol& symbol, double turn, std::string_view distance, double opacity) {
        if (hung_.full()) return;
        const double half_arc = wide(view_.arc) / 2;
        const double x = bar_x(view_, clamped(turn, -half_arc, half_arc));
        const double row = row_at(x);
        opacity = mul(opacity, ramp(row, wide(style_.mark_rows), wide(style_.mark_rows) - 1));
        if (faded(Color{}, opacity).a == 0) return;
        hung_.push_back({x, mul(row + 1, ramp(opacity, 0, 0.25))});

        const double gap = size_ / 8;
        const Vec center{x, top_ + gap + size_ / 2 + mul(row, size_ + text_size_ + 2 * gap)};
        const MarkPainter painter(canvas_, Layer::compass, symbol, center, size_, style_.edge_color);
        painter.draw_symbol(opacity);
        const double waiting = ramp(magnitude(turn) - half_arc, 0, blend_degrees);
        painter.draw_pointer({turn < 0 ? -1.0 : 1.0, 0}, mul(opacity, waiting));
        painter.write(distance, center + Vec{0, gap + (size_ + text_size_) / 2}, style_.distance_size,
                      style_.text_color, opacity);
    }

    const Canvas& canvas_;
    const CompassBarView& view_;
    const CompassBarStyle& style_;
    double top_, size_, text_size_, spacing_;
    FixedList<Hung, 64> hung_;
};

}  // namespace tacmap::detail
