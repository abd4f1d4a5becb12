// The number on an icon that stands for several marks (LAY-12).
#pragma once

#include <cstdint>

#include "../../core/fixed.hpp"
#include "../base/on_use.hpp"
#include "../draw/arcs.hpp"
#include "../marks/painter.hpp"

namespace tacmap::detail {

/// Three characters at most, so that every icon can be given room for it before its marks are counted.
inline FixedText<3> count_text(std::uint32_t count) {
    FixedText<3> text;
    append_number(text, static_cast<int>(count < 1000 ? count : lesser(count / 1000, 99U)));
    if (count >= 1000) text.append("k");
    return text;
}

/// It borrows the painter.
template <class = OnUse>
class BasicBadges {
public:
    BasicBadges(const MarkPainter& painter, const MarkStyle& style)
        : painter_(painter),
          caption_{{}, {}, is_positive(style.text_size) ? style.text_size : 0, style.text_color, no_edge},
          plate_color_(style.edge_color),
          largest_(size_of("000")) {}

    bool are_drawn() const { return caption_.size > 0; }

    /// The room for the widest badge on a symbol that reaches `half` from its centre.
    Box room_on_icon(Vec center, double half) const { return on_icon(center, half, largest_); }
    Box room_by_name(const Box& name) const { return by_name(name, largest_); }

    Box box_on_icon(Vec center, double half, std::uint32_t count) const {
        return on_icon(center, half, size_of(count_text(count)));
    }
    Box box_by_name(const Box& name, std::uint32_t count) const { return by_name(name, size_of(count_text(count))); }

    void draw(const Symbol& symbol, const Box& box, std::uint32_t count, double opacity) const {
        const Ink plate = painter_.ink(symbol, plate_color_, opacity);
        if (plate.color.a != 0) painter_.canvas().fill_glyph(with_round_ends(box), plate);
        const FixedText<3> text = count_text(count);
        Look look{symbol, 0, caption_};
        look.caption.name = text;
        painter_.write(look, {box}, opacity);
    }

private:
    static constexpr Color no_edge{0, 0, 0, 0};  ///< The plate does that job.

    /// It dips only a little into the icon, so that a small one can still be told.
    static Box on_icon(Vec center, double half, Vec size) {
        const Vec corner = center + Vec{half + mul(size.y, 0.5), mul(size.y, 0.25) - half};
        return {corner - size, corner};
    }

    static Box by_name(const Box& name, Vec size) {
        const Vec corner{name.high.x + mul(size.y, 0.25), name.low.y};
        return {corner, corner + size};
    }

    /// The halves of a 16-gon, drawn apart to the ends of a box that is at least as wide as it is high.
    static Corners with_round_ends(const Box& box) {
        const double radius = mul(box.high.y - box.low.y, 0.5);
        const Circle left{box.low + Vec{radius, radius}, radius}, right{box.high - Vec{radius, radius}, radius};
        Corners corners;
        for (int step = circle_steps / 32; step < circle_steps; step += circle_steps / 16)
            corners.push_back((step < circle_steps / 2 ? right : left).at(circle_corner(step)));
        return corners;
    }

    Vec size_of(std::string_view text) const {
        if (caption_.size == 0) return {};
        Caption caption = caption_;
        caption.name = text;
        const Vec size = painter_.size_of(caption);
        return {greater(size.x + mul(size.y, 0.4), size.y), size.y};
    }

    const MarkPainter& painter_;
    Caption caption_;
    Color plate_color_;
    Vec largest_;
};
using Badges = BasicBadges<>;

}  // namespace tacmap::detail
