// Turns a radar panel into draw commands (PANEL-9).
#pragma once

#include <optional>
#include <string_view>

#include "../../radar/coordinates.hpp"
#include "../../radar/scene.hpp"
#include "../base/priority.hpp"
#include "../draw/canvas.hpp"
#include "seen_mark.hpp"

namespace tacmap::detail {

struct RadarPainter {
    const RadarProjection& projection;
    const RadarScene& scene;
    const RadarLayout& layout;
    Vec origin;  ///< The panel's top-left, in logical pixels.
    double ui_scale;
    Canvas canvas;  ///< It has no frame, since a panel clips nothing.

    void draw(std::optional<HostId> selected, bool locked) const {
        const auto coordinates = scene.cell && scene.show_coordinates ? radar_coordinates(*scene.cell) : std::nullopt;
        const std::string_view footer =
            coordinates && scene.footer_text.empty() ? coordinates->view() : std::string_view(scene.footer_text);
        background(!footer.empty());
        compass();
        if (layout.has_buttons) buttons(locked);
        if (!footer.empty()) write(footer, layout.footer, 10);
        blips(selected);
    }

private:
    void background(bool with_footer) const {
        if (scene.skin) {
            sprite(Layer::terrain, scene.skin->face, layout.face);
            if (with_footer) sprite(Layer::terrain, scene.skin->footer, layout.footer);
            return;
        }
        constexpr int most_sides = 256;  // Enough for a face that is 13000 pixels across.
        Pixel points[most_sides];
        const auto circle = [&](Vec center, float radius) {
            const int sides = lesser(circle_sides(wide(radius) * ui_scale), most_sides);
            for (int i = 0; i < sides; ++i) points[i] = place(center + circle_corner(i, sides) * wide(radius));
            return Span<const Pixel>(points, static_cast<std::size_t>(sides));
        };
        const float face_radius = lesser(layout.face.width, layout.face.height) / 2;
        if (disc_fits(middle(layout.face), face_radius)) {
            send(Layer::terrain, PolygonCommand{circle(middle(layout.face), face_radius), scene.style.face});
        }
        if (with_footer) fill(Layer::terrain, to_vec(layout.footer), size(layout.footer), scene.style.face);
        const Span<const Pixel> ring = circle(to_vec(projection.center()), projection.radius());
        send(Layer::grid, PolylineCommand{ring, scaled(1), true, scene.style.lines});
    }

    void compass() const {
        const RadarSkin skin = scene.skin.value_or(RadarSkin{});
        const auto token = [&](WholePixel corner, ImageId image, std::string_view letter) {
            const Rect area{static_cast<float>(corner.x), static_cast<float>(corner.y),
                            static_cast<float>(layout.compass.token.width),
                            static_cast<float>(layout.compass.token.height)};
            if (scene.skin) return sprite(Layer::grid, image, area);
            write(letter, area, area.height);
        };
        const Compass tokens = *radar_compass(projection.heading(), layout.compass, projection.center());
        token(tokens.north, skin.north, "N");
        token(tokens.east, skin.east, "E");
        token(tokens.south, skin.south, "S");
        token(tokens.west, skin.west, "W");
    }

    void blips(std::optional<HostId> selected) const {
        for_each_blip(projection, scene.contacts, [&](const RadarContact& contact, WholePixel pixel, bool dim) {
            const Color color = dim ? contact.color.dim : contact.color.bright;
            stamp(contact.glyph, pixel, color, contact.id);
            if (contact.id == selected) stamp(glyph_pixels(RadarGlyph::selection), pixel, color, contact.id);
        });
        if (scene.marks.positions().size() != 0) marks(selected);
        const WholePixel center{static_cast<int>(projection.center().x), static_cast<int>(projection.center().y)};
        stamp(glyph_pixels(RadarGlyph::player), center, radar_rgb(RadarColor::bright_green), std::nullopt);
    }

    void marks(std::optional<HostId> selected) const {
        const Frame frame = face_frame();
        TagPainter tags(canvas, frame, scene.mark_style);
        in_priority_order([&](auto&& is_due) {
            for_each_radar_mark(scene.marks, [&](const RadarMark& mark) {
                if (is_due(mark.priority)) draw_mark(mark, mark.contact.id == selected, tags);
            });
        });
        from_highest_priority([&](auto&& is_due) {
            for_each_radar_mark(scene.marks, [&](const RadarMark& mark) {
                if (!tags.wants_text() || !has_text(mark) || !is_due(mark.priority)) return;
                if (const std::optional<SeenBlip> seen = see_blip(projection, mark, scene.mark_style)) {
                    tags.draw_text(seen->tag, to_vec(center_of(*seen)), mul(seen->half, ui_scale), mark.contact.id);
                }
            });
        });
    }

    Pixel center_of(const SeenBlip& seen) const { return place(to_vec(seen.pixel) + Vec{0.5, 0.5}); }

    void draw_mark(const RadarMark& mark, bool is_selected, const TagPainter& tags) const {
        const std::optional<SeenBlip> seen = see_blip(projection, mark, scene.mark_style);
        if (!seen) return;
        const Ink ink{Layer::contacts, seen->color, mark.contact.id};
        if (mark.image) {
            const float side = scaled(2 * seen->half);
            canvas.send(SpriteCommand{*mark.image, center_of(*seen), side, side, 0, ink.color}, ink);
        } else {
            const Vec grain{seen->grain, seen->grain};
            const Vec corner = to_vec(seen->pixel) - Vec{1, 1} * std::floor(seen->grain / 2);
            for (const WholePixel offset : mark.contact.glyph) {
                fill(ink.layer, corner + to_vec(offset) * seen->grain, grain, ink.color, ink.id);
            }
        }
        if (is_selected) outline_mark(*seen, ink);
        tags.draw_cue(seen->tag, to_vec(center_of(*seen)), mul(seen->half, ui_scale), ink);
    }

    /// A mark would hide the selection's glyph.
    void outline_mark(const SeenBlip& seen, const Ink& ink) const {
        const Vec center = to_vec(seen.pixel) + Vec{0.5, 0.5};
        const double out = seen.half + 1;
        const Pixel corners[] = {place(center + Vec{-out, -out}), place(center + Vec{out, -out}),
                                 place(center + Vec{out, out}), place(center + Vec{-out, out})};
        canvas.send(PolylineCommand{corners, scaled(1), true, ink.color}, ink);
    }

    Frame face_frame() const {
        const Pixel corner = to_point<Pixel>(origin + to_vec(layout.face));
        return {Rect{corner.x, corner.y, layout.face.width, layout.face.height}, narrow(ui_scale), true};
    }

    void stamp(Span<const WholePixel> offsets, WholePixel at, Color color, std::optional<HostId> id) const {
        for (const WholePixel offset : offsets) fill(Layer::contacts, to_vec(at) + to_vec(offset), {1, 1}, color, id);
    }

    void buttons(bool locked) const {
        if (scene.skin) {
            sprite(Layer::grid, locked ? scene.skin->locked : scene.skin->unlocked, layout.lock);
            if (!locked) sprite(Layer::grid, scene.skin->handle, layout.handle);
            return;
        }
        // A padlock and a grip, each in its button's outer corner, clear of the compass.
        const Vec body = to_vec(layout.lock) + Vec{0, 4};
        const Vec hinge = body + Vec{locked ? 1.5 : 5.5, 0};
        const Pixel shackle[] = {place(hinge), place(hinge + Vec{0, -3}), place(hinge + Vec{4, -3}),
                                 place(hinge + Vec{4, locked ? 0.0 : -1.0})};
        send(Layer::grid, PolylineCommand{shackle, scaled(1), false, scene.style.lines});
        fill(Layer::grid, body, {7, 5}, scene.style.lines);
        if (locked) return;
        for (int bar = 0; bar < 3; ++bar) {
            const Vec corner = to_vec(layout.handle) + Vec{size(layout.handle).x - 8, wide(1 + 3 * bar)};
            fill(Layer::grid, corner, {8, 1}, scene.style.lines);
        }
    }

    /// Corners that stop at the end of float32 would make a disc concave.
    bool disc_fits(Vec center, float radius) const {
        const Vec at = origin + center;
        return fits_float((greater(magnitude(at.x), magnitude(at.y)) + wide(radius)) * ui_scale);
    }

    static Vec size(const Rect& area) { return {wide(area.width), wide(area.height)}; }
    static Vec middle(const Rect& area) { return to_vec(area) + size(area) * 0.5; }
    Pixel place(Vec on_panel) const { return to_point<Pixel>((origin + on_panel) * ui_scale); }
    float scaled(double logical) const { return narrow(logical * ui_scale); }

    void fill(Layer layer, Vec corner, Vec extent, Color color, std::optional<HostId> id = {}) const {
        const Pixel at = place(corner);
        send(layer, RectCommand{{at.x, at.y, scaled(extent.x), scaled(extent.y)}, color}, id);
    }

    void sprite(Layer layer, ImageId image, const Rect& area) const {
        send(layer, SpriteCommand{image, place(middle(area)), scaled(size(area).x), scaled(size(area).y)});
    }

    void write(std::string_view text, const Rect& area, float height) const {
        send(Layer::grid, TextCommand{text, place(middle(area)), scaled(wide(height)), scene.style.text});
    }

    template <class Command>
    void send(Layer layer, const Command& what, std::optional<HostId> id = {}) const {
        canvas.send(what, {layer, {}, id});
    }
};

}  // namespace tacmap::detail
