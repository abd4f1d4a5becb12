// Draws what lies under a radar's blips: the face, the ring, the compass, the buttons and the footer (PANEL-9).
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "../../radar/coordinates.hpp"
#include "../../radar/scene.hpp"
#include "../base/on_use.hpp"
#include "panel_canvas.hpp"

namespace tacmap::detail {

/// Where the compass's N, E, S and W are on the panel.
inline std::array<Rect, 4> compass_tokens(const RadarProjection& projection, const RadarLayout& layout) {
    const auto area = [&size = layout.compass.token](WholePixel corner) {
        return Rect{static_cast<float>(corner.x), static_cast<float>(corner.y), static_cast<float>(size.width),
                    static_cast<float>(size.height)};
    };
    const Compass corners = *radar_compass(projection.heading(), layout.compass, projection.center());
    return {area(corners.north), area(corners.east), area(corners.south), area(corners.west)};
}

/// Draws each part from the scene's skin, or from plain shapes if it has none. It borrows all that it is given.
template <class = OnUse>
class BasicRadarFacePainter {
public:
    BasicRadarFacePainter(const PanelCanvas& canvas, const RadarProjection& projection, const RadarScene& scene,
                          const RadarLayout& layout)
        : canvas_(canvas), projection_(projection), scene_(scene), layout_(layout) {}

    void draw(bool locked) const {
        const auto coordinates =
            scene_.cell && scene_.show_coordinates ? radar_coordinates(*scene_.cell) : std::nullopt;
        const std::string_view footer =
            coordinates && scene_.footer_text.empty() ? coordinates->view() : std::string_view(scene_.footer_text);
        draw_background(!footer.empty());
        draw_compass();
        if (layout_.has_buttons) draw_buttons(locked);
        if (!footer.empty()) canvas_.write(footer, layout_.footer, 10, scene_.style.text);
    }

private:
    void draw_background(bool with_footer) const {
        if (scene_.skin) {
            canvas_.sprite(Layer::terrain, scene_.skin->face, layout_.face);
            if (with_footer) canvas_.sprite(Layer::terrain, scene_.skin->footer, layout_.footer);
            return;
        }
        constexpr int most_sides = 256;  // Enough for a face that is 13000 pixels across.
        Pixel points[most_sides];
        const auto circle = [&](Vec center, float radius) {
            const int sides = lesser(circle_sides(wide(radius) * wide(canvas_.ui_scale)), most_sides);
            for (int i = 0; i < sides; ++i) points[i] = canvas_.pixel(center + circle_corner(i, sides) * wide(radius));
            return Span<const Pixel>(points, static_cast<std::size_t>(sides));
        };
        const RadarStyle& style = scene_.style;
        const float face_radius = lesser(layout_.face.width, layout_.face.height) / 2;
        if (disc_fits(middle_of(layout_.face), face_radius)) {
            const PolygonCommand disc{circle(middle_of(layout_.face), face_radius), style.face};
            const Frame rim = canvas_.round_frame(layout_.face);  // At which a smooth mesh fades the disc.
            canvas_.screen().send(disc, {Layer::terrain, {}}, {&rim});
        }
        if (with_footer) canvas_.fill(Layer::terrain, to_vec(layout_.footer), size_of(layout_.footer), style.face);
        const Span<const Pixel> ring = circle(to_vec(projection_.center()), projection_.radius());
        canvas_.send(Layer::grid, PolylineCommand{ring, canvas_.scaled(1), true, style.lines});
    }

    /// Corners that stop at the end of float32 would make a disc concave.
    bool disc_fits(Vec center, float radius) const {
        const Vec at = canvas_.origin + center;
        return fits_float((greater(magnitude(at.x), magnitude(at.y)) + wide(radius)) * wide(canvas_.ui_scale));
    }

    void draw_compass() const {
        const RadarSkin skin = scene_.skin.value_or(RadarSkin{});
        const ImageId images[] = {skin.north, skin.east, skin.south, skin.west};
        const std::array<Rect, 4> tokens = compass_tokens(projection_, layout_);
        for (std::size_t i = 0; i < tokens.size(); ++i) {
            if (scene_.skin) {
                canvas_.sprite(Layer::grid, images[i], tokens[i]);
            } else {
                canvas_.write({&"NESW"[i], 1}, tokens[i], tokens[i].height, scene_.style.text);
            }
        }
    }

    void draw_buttons(bool locked) const {
        if (scene_.skin) {
            canvas_.sprite(Layer::grid, locked ? scene_.skin->locked : scene_.skin->unlocked, layout_.lock);
            if (!locked) canvas_.sprite(Layer::grid, scene_.skin->handle, layout_.handle);
            return;
        }
        // A padlock and a grip, each in its button's outer corner, clear of the compass.
        const Color color = scene_.style.lines;
        const Vec body = to_vec(layout_.lock) + Vec{0, 4};
        const Vec hinge = body + Vec{locked ? 1.5 : 5.5, 0};
        const Pixel shackle[] = {canvas_.pixel(hinge), canvas_.pixel(hinge + Vec{0, -3}),
                                 canvas_.pixel(hinge + Vec{4, -3}), canvas_.pixel(hinge + Vec{4, locked ? 0.0 : -1.0})};
        canvas_.send(Layer::grid, PolylineCommand{shackle, canvas_.scaled(1), false, color});
        canvas_.fill(Layer::grid, body, {7, 5}, color);
        if (locked) return;
        for (int bar = 0; bar < 3; ++bar) {
            const Vec corner = to_vec(layout_.handle) + Vec{size_of(layout_.handle).x - 8, wide(1 + 3 * bar)};
            canvas_.fill(Layer::grid, corner, {8, 1}, color);
        }
    }

    const PanelCanvas& canvas_;
    const RadarProjection& projection_;
    const RadarScene& scene_;
    const RadarLayout& layout_;
};
using RadarFacePainter = BasicRadarFacePainter<>;

}  // namespace tacmap::detail
