// Draws the bar itself: its background, ticks, names and numbers.
#pragma once

#include "../../compass/bar.hpp"
#include "../../compass/style.hpp"
#include "../base/on_use.hpp"
#include "../marks/painter.hpp"

namespace tacmap::detail {

/// Draws the scale of one bar. It borrows the canvas, the view and the style.
template <class = OnUse>
class BasicCompassScale {
public:
    BasicCompassScale(const Canvas& canvas, const CompassBarView& view, const CompassBarStyle& style)
        : canvas_(canvas),
          view_(view),
          style_(style),
          box_(Frame(view.rect, view.ui_scale, false).box()),
          height_(box_.high.y - box_.low.y),
          heading_(within_a_turn(wide(view.heading))),
          half_arc_(wide(view.arc) / 2),
          fade_width_(is_positive(style.fade_width) ? canvas.physical(style.fade_width) : 0) {}

    void draw() const {
        if (style_.background.a != 0) canvas_.fill(box_, {Layer::compass, style_.background});
        draw_ticks();
        draw_names();
        draw_numbers();
    }

private:
    /// Ticks thin out until there is three times their width between them (BAR-7).
    void draw_ticks() const {
        if (style_.tick_step < 1 || 360 % style_.tick_step != 0 || !is_positive(style_.tick_width)) return;
        int step = style_.tick_step;
        while (step < 360 && (360 % step != 0 || !has_room(step, style_.tick_width, 4))) step += style_.tick_step;
        const double half_width = canvas_.physical(style_.tick_width) / 2;
        for (int degrees = 0; degrees < 360; degrees += step) {
            place(degrees, style_.tick_color, [&](double x, const Ink& ink) {
                const Vec half{half_width, mul(height_, degrees % 15 == 0 ? 0.125 : 0.0625)};
                const Vec middle{x, box_.high.y - half.y};
                if (!try_box(canvas_, middle, half, ink.color)) canvas_.fill(Box{middle - half, middle + half}, ink);
            });
        }
        if (style_.text_color.a == 0) return;
        const double middle = bar_x(view_, 0);
        const Box notch{{middle - 2 * half_width, box_.low.y}, {middle + 2 * half_width, box_.low.y + height_ / 8}};
        canvas_.fill(notch, {Layer::compass, style_.text_color});
    }

    /// On a short bar only the four winds are named, then two, then north alone (BAR-8).
    void draw_names() const {
        if (!is_positive(style_.name_size)) return;
        int step = 45;
        while (step < 360 && !has_room(step, style_.name_size, 2)) step *= 2;
        for (int degrees = 0; degrees < 360; degrees += step) {
            place(degrees, style_.text_color, [&](double x, const Ink& ink) {
                write(style_.names[static_cast<std::size_t>(degrees / 45)], x, style_.name_size, ink);
            });
        }
    }

    void draw_numbers() const {
        const float name_size = is_positive(style_.name_size) ? style_.name_size : 0;
        if (!is_positive(style_.number_size) || !has_room(15, greater(style_.number_size, name_size), 2)) return;
        for (int degrees = 0; degrees < 360; degrees += 15) {
            if (degrees % 45 == 0 && name_size != 0) continue;
            place(degrees, style_.text_color, [&](double x, const Ink& ink) {
                FixedText<3> number;
                append_number(number, degrees);
                write(number, x, style_.number_size, ink);
            });
        }
    }

    /// So many degrees of the bar are at least so many times a logical size.
    bool has_room(int degrees, float size, double times) const {
        return mul(wide(degrees), wide(view_.rect.width)) >= mul(mul(wide(size), times), wide(view_.arc));
    }

    void write(std::string_view text, double x, float size, const Ink& ink) const {
        canvas_.write(text, {x, box_.low.y + mul(height_, 0.4375)}, size, ink);
    }

    /// Calls `draw_at(x, ink)` if anything shows of what stands at a bearing (BAR-6).
    template <class Draw>
    TACMAP_DETAIL_INLINE void place(int degrees, Color color, Draw&& draw_at) const {
        const double turn = turn_between(heading_, degrees);
        if (std::fabs(turn) > half_arc_) return;
        const double x = bar_x(view_, turn);
        const double from_end = lesser(x - box_.low.x, box_.high.x - x);
        if (fade_width_ > 0 && from_end < fade_width_) color = faded(color, ramp(from_end, 0, fade_width_));
        if (color.a != 0) draw_at(x, Ink{Layer::compass, color});
    }

    const Canvas& canvas_;
    const CompassBarView& view_;
    const CompassBarStyle& style_;
    Box box_;
    double height_, heading_, half_arc_;
    double fade_width_;  ///< In pixels, or zero.
};
using CompassScale = BasicCompassScale<>;

}  // namespace tacmap::detail
