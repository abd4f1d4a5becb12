// The wheel's ring, its kinds and its middle (WHEEL-9 to WHEEL-11).
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "../../callout/settings.hpp"
#include "../../callout/style.hpp"
#include "../../callout/wheel.hpp"
#include "../base/on_use.hpp"
#include "../marks/painter.hpp"
#include "limits.hpp"

namespace tacmap::detail {

/// The wheel and the style outlive it.
template <class = OnUse>
class BasicWheelPainter {
public:
    BasicWheelPainter(const OpenCalloutWheel& wheel, Millis wait_ms, const CalloutWheelStyle& style, Output output)
        : canvas_(output, wheel.ui_scale),
          wheel_(wheel),
          style_(style),
          wait_ms_(wait_ms),
          count_(wheel.kinds.size()) {}

    /// WHEEL-9
    void draw_ring(const std::optional<CalloutKind>& chosen) const {
        const double inner = wide(wheel_.dead_zone);
        const double outer = wide(wheel_.radius);
        for (std::size_t sector = 0; sector < count_; ++sector) fill_band(sector, 0, inner, style_.sector_color);
        for (std::size_t sector = 0; sector < count_; ++sector) {
            const bool is_picked = wheel_.sector == sector;
            const Color color = is_picked ? style_.picked_color : style_.sector_color;
            fill_band(sector, inner, outer, color);
            feather(sector, outer, 1, color);
            if (is_picked) feather(sector, inner, -1, color);
        }
        if (wheel_.sector && chosen) {
            const double rim = outer + canvas_.physical(wheel_band_width);
            fill_band(*wheel_.sector, outer, rim, chosen->color);
            feather(*wheel_.sector, outer, -1, chosen->color);
            feather(*wheel_.sector, rim, 1, chosen->color);
        }
        if (count_ == 1 || style_.line_color.a == 0) return;
        for (std::size_t sector = 0; sector < count_; ++sector) {
            const Vec ends[] = {at(wide(sector) - 0.5, inner), at(wide(sector) - 0.5, outer)};
            stroke(canvas_, ends, 1, {Layer::wheel, style_.line_color});
        }
    }

    /// WHEEL-10
    void draw_kind(std::size_t sector, const CalloutKind& kind) const {
        const double opacity = wait_ms_ > 0 ? 0.4 : 1;
        const double size = is_positive(style_.symbol_size) ? canvas_.physical(style_.symbol_size) : 0;
        const bool named = count_ <= most_named_sectors && is_positive(style_.text_size) && !kind.name.empty();
        const double text_size = named ? canvas_.physical(style_.text_size) : 0;
        const Vec middle = at(wide(sector), between_radii(0.55));
        const Symbol symbol{kind.glyph, kind.image, kind.color, style_.edge_color};
        painter().draw_icon({symbol, size}, {middle - Vec{0, 0.625} * text_size}, opacity);
        if (named) write(kind.name, middle + Vec{0, size / 2}, opacity);
    }

    /// WHEEL-11
    void draw_middle(const std::optional<CalloutKind>& chosen) const {
        FixedText<longest_callout_text> text;
        if (wait_ms_ > 0) {
            append_number(text, static_cast<int>(lesser<Millis>((wait_ms_ - 1) / 1000 + 1, 9999)));
        } else if (chosen) {
            text.append(chosen->name);
        }
        if (!text.empty() && is_positive(style_.text_size)) write(text, to_vec(wheel_.center), 1);
    }

private:
    static constexpr std::size_t most_named_sectors = 8;

    MarkPainter painter() const { return {canvas_, canvas_.frame(), Layer::wheel, {}}; }

    void write(std::string_view text, Vec middle, double opacity) const {
        const Vec top = middle - Vec{0, 0.5} * canvas_.physical(style_.text_size);
        const Caption caption{text, std::nullopt, style_.text_size, style_.text_color, style_.edge_color};
        painter().write({{}, 0, caption}, {{top, top}}, opacity);
    }

    double between_radii(double fraction) const {
        return wide(wheel_.dead_zone) + mul(wide(wheel_.radius) - wide(wheel_.dead_zone), fraction);
    }

    /// The pixel that is so many sectors clockwise from the top.
    Vec at(double sectors, double radius) const {
        const Vec up = bearing(mul(sectors, 360.0) / wide(count_));
        return to_vec(wheel_.center) + Vec{up.x, -up.y} * radius;
    }

    /// Calls `visit(const Corners&)` for each step of a sector. The first and last corners are at the radius `inner`.
    template <class Visit>
    void for_each_piece(std::size_t sector, double inner, double outer, Visit visit) const {
        const std::size_t steps = (circle_steps + count_ - 1) / count_;
        const auto edge = [&](std::size_t step) { return rounded(wide(sector * steps + step) / wide(steps)) - 0.5; };
        for (std::size_t step = 0; step < steps; ++step) {
            Corners piece;
            piece.push_back(at(edge(step), inner));
            piece.push_back(at(edge(step), outer));
            piece.push_back(at(edge(step + 1), outer));
            piece.push_back(at(edge(step + 1), inner));
            visit(piece);
        }
    }

    void fill_band(std::size_t sector, double inner, double outer, Color color) const {
        if (color.a == 0) return;
        for_each_piece(sector, inner, outer, [&](const Corners& piece) { canvas_.fill(piece, {Layer::wheel, color}); });
    }

    /// In a smooth mesh, fades an arc out over a pixel, outwards if `way` is 1 and inwards if it is -1.
    void feather(std::size_t sector, double radius, double way, Color color) const {
        if (color.a == 0 || !canvas_.is_smooth()) return;
        for_each_piece(sector, greater(radius + way, 0.0), radius, [&](const Corners& piece) {
            if (fits_float(length(piece[0]) + length(piece[3]) + 2)) canvas_.fill_fading(piece, color);
        });
    }

    Canvas canvas_;
    const OpenCalloutWheel& wheel_;
    const CalloutWheelStyle& style_;
    Millis wait_ms_;
    std::size_t count_;
};
using WheelPainter = BasicWheelPainter<>;

}  // namespace tacmap::detail
