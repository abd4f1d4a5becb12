// Draws a map's border, and a badge on it for each wind (BORDER-1, BORDER-2).
#pragma once

#include <string_view>

#include "../../map/border_style.hpp"
#include "../base/on_use.hpp"
#include "../draw/arcs.hpp"
#include "../marks/room.hpp"
#include "view_canvas.hpp"

namespace tacmap::detail {

/// It borrows the style.
template <class = OnUse>
class BasicBorderPainter {
public:
    BasicBorderPainter(const MapProjection& projection, const BorderStyle& style, Output output)
        : canvas_(output, projection.view().ui_scale),
          style_(style),
          transform_(ground_of(projection).transform),
          whole_width_(narrow(wide(size_or_zero(style.width)) + 2 * wide(size_or_zero(style.casing_width)))),
          middle_(frame_of(projection)
                      .inset(canvas_.physical(size_or_zero(style.inset)) - mul(canvas_.physical(whole_width_), 0.5))) {}

    void draw() const {
        if (is_positive(style_.casing_width)) draw_band(whole_width_, style_.casing);
        draw_band(style_.width, style_.color);
        for_each_badge([this](const Circle& badge, std::string_view text, Color color) {
            Corners disc;
            for (int step = 0; step < circle_steps; step += 2) disc.push_back(badge.at(circle_corner(step)));
            if (color.a != 0) canvas_.fill(disc, {Layer::border, color});
            if (style_.color.a != 0) outline(canvas_, disc, 1, {Layer::border, style_.color});
            canvas_.write(text, badge.center, style_.text_size, {Layer::border, style_.text_color});
        });
    }

    void take_room(Room& room) const {
        for_each_badge([&room](const Circle& badge, std::string_view, Color) { room.take(badge.box()); });
    }

private:
    void draw_band(float width, Color color) const {
        if (color.a == 0) return;
        if (middle_.round)
            return stroke(canvas_, Circle{middle_.center, middle_.radius()}, width, {Layer::border, color});
        outline(canvas_, middle_.box().corners(), width, {Layer::border, color});
    }

    /// North comes last, so that it is on top where a squashed map brings two together.
    template <class Visit>
    void for_each_badge(Visit&& visit) const {
        if (!is_positive(style_.badge_size) || middle_.radius() == 0) return;
        const auto wind = [&](Vec on_ground, std::string_view text, Color color) {
            const Vec way = transform_.step_to_pixels(on_ground);
            const double radius = mul(canvas_.physical(style_.badge_size), 0.5);
            if (!text.empty()) visit(Circle{middle_.center + way * middle_.room_along(way), radius}, text, color);
        };
        wind({-1, 0}, style_.west, style_.casing);
        wind({0, -1}, style_.south, style_.casing);
        wind({1, 0}, style_.east, style_.casing);
        wind({0, 1}, style_.north, style_.north_color);
    }

    Canvas canvas_;
    const BorderStyle& style_;
    MapTransform transform_;
    float whole_width_;  ///< Logical, with the casing.
    Frame middle_;       ///< The band runs along its edge.
};
using BorderPainter = BasicBorderPainter<>;

}  // namespace tacmap::detail
