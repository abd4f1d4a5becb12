// Chooses a scale bar's round distance, and draws the bar (SCALE-1, SCALE-2).
#pragma once

#include <optional>
#include <string_view>

#include "../../map/border_style.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../marks/painter.hpp"
#include "view_canvas.hpp"

namespace tacmap::detail {

/// 1, 2 or 5 times a power of ten.
struct RoundLength {
    double world_units;
    DistanceText text;
};

/// The longest from a millionth of a unit to 500 million that is at most `most` world units. The unit is above zero.
template <class = OnUse>
inline Maybe<RoundLength> round_length(double most, const DistanceStyle& style) {
    const DistanceWriter writer(style);
    const double units = mul(most / wide(style.unit), 1 + 0x1p-16);  // So that rounding never loses an exact fit.
    const bool is_large = !writer.suffix(true).empty() && units >= wide(style.large_unit);
    const double multiple = is_large ? wide(style.large_unit) : 1;
    int whole_power = 100'000'000;
    for (int places = 0, divisor = 1; places <= 6;) {
        for (const int digit : {5, 2, 1}) {
            const double tried = mul(wide(digit * whole_power) / wide(divisor), multiple);
            if (tried > units) continue;
            RoundLength found{mul(tried, wide(style.unit)), {}};
            for (int place = 0; place < places; ++place) {
                found.text.append("0");
                if (place == 0) found.text.append(writer.decimal_mark());
            }
            append_number(found.text, digit * whole_power);
            found.text.append(writer.suffix(is_large));
            return found;
        }
        if (whole_power > 1) {
            whole_power /= 10;
        } else {
            divisor *= 10;
            ++places;
        }
    }
    return std::nullopt;
}

/// It borrows the style.
template <class = OnUse>
class BasicScaleBarPainter {
public:
    BasicScaleBarPainter(const MapProjection& projection, const ScaleBarStyle& style, Output output)
        : canvas_(output, projection.view().ui_scale, frame_of(projection)),
          style_(style),
          text_size_(canvas_.physical(size_or_zero(style.text_size))) {
        if (!is_positive(style.longest) || !is_positive(style.distance.unit) ||
            !all_finite(style.anchor_x, style.anchor_y)) {
            return;
        }
        const Frame inner = canvas_.frame().inset(canvas_.physical(size_or_zero(style.margin)));
        const Vec half_room = inner.round ? Vec{1, 1} * mul(inner.radius(), 0.7071) : inner.half_size;
        const double height = text_size_ + canvas_.physical(rise);
        const double units_in_pixel = length(ground_of(projection).transform.step_to_world({1, 0}));
        const double longest = lesser(canvas_.physical(style.longest), 2 * half_room.x);
        if (height <= 2 * half_room.y) length_ = round_length(mul(longest, units_in_pixel), style.distance);
        if (!length_) return;

        anchor_ = clamped(wide(style.anchor_x), 0.0, 1.0);
        const double down = mul(2 * half_room.y - height, clamped(wide(style.anchor_y), 0.0, 1.0));
        top_ = inner.center - half_room + Vec{mul(2 * half_room.x, anchor_), down};
        pixels_ = length_->world_units / units_in_pixel;
    }

    void draw() const {
        if (!length_ || style_.color.a == 0) return;
        const Color edge = edge_under(style_.edge_color, style_.color);
        if (edge.a != 0) draw_bar(1, edge);
        draw_bar(0, style_.color);
        if (text_size_ == 0) return;
        const auto pixel = to_point<Pixel>(top_ + Vec{0, mul(text_size_, 0.5)});
        send_with_edge(canvas_, {length_->text, pixel, narrow(text_size_), style_.color, narrow(anchor_)},
                       {Layer::border, style_.color}, edge);
    }

    void take_room(Room& room) const {
        if (!length_ || style_.color.a == 0) return;
        const double text_width = mul(TextMeasure(canvas_.font()).width_of(length_->text), text_size_);
        room.take(box_for(greater(pixels_, text_width)).grown(canvas_.physical(2)));
    }

private:
    /// Logical units from the bar's line up to the text, and up to the tips of its ends.
    static constexpr float rise = 7, tick = 5;

    /// From the top of the text down to the bar's line.
    Box box_for(double width) const {
        const Vec corner = top_ - Vec{mul(width, anchor_), 0};
        return {corner, corner + Vec{width, text_size_ + canvas_.physical(rise)}};
    }

    /// It is `extra` logical units larger all round.
    void draw_bar(float extra, Color color) const {
        const Box box = box_for(pixels_);
        const double tips = box.high.y - canvas_.physical(tick + extra);
        const Vec points[] = {{box.low.x, tips}, {box.low.x, box.high.y}, box.high, {box.high.x, tips}};
        stroke(canvas_, points, 2 + 2 * extra, {Layer::border, color});
    }

    Canvas canvas_;
    const ScaleBarStyle& style_;
    double text_size_;
    Maybe<RoundLength> length_;  ///< None if there is no bar.
    Vec top_{};                  ///< Where the text's top edge is anchored. The bar has the same anchor.
    double anchor_ = 0, pixels_ = 0;
};
using ScaleBarPainter = BasicScaleBarPainter<>;

}  // namespace tacmap::detail
