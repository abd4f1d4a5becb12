// The tour of picking and of rich marks, on every surface.
#pragma once

#include "dice.hpp"
#include "digest.hpp"
#include "maps.hpp"

namespace tour {

inline MarkStyle some_mark_style(Dice& dice) {
    MarkStyle style{dice.positive(4), dice.color(), {dice.positive(3)}, dice.positive(3), dice.positive(3)};
    if (dice.one_in(2)) style.fade = {dice.positive(5), dice.positive(12), dice.positive(1), dice.positive(0)};
    return style;
}

inline const char* some_mark_name(Dice& dice) {
    const char* const names[] = {"", "Inn", "Caf\xC3\xA9", "The road to the northern harbour"};
    return dice.among(names);
}

/// Over the world and on the compass bar.
inline void draw_off_the_map(Dice& dice, const MarkScene& scene, Digest& out) {
    Camera camera;
    for (float& element : camera.view_projection) element = dice.real(1);
    ScreenView screen{dice.frame(), dice.positive(2), dice.ui_scale()};
    if (dice.one_in(2)) screen.wrap = {dice.positive(9), dice.positive(9)};
    draw_marks_on_screen(camera, screen, scene, out);
    const auto bar = CompassBar::create({dice.frame(), dice.point(9), dice.heading()});
    if (bar) draw_compass_bar(*bar, scene, {}, out);
}

inline void map_marks(Dice& dice, Digest& out) {
    for (int round = 0; round < 500; ++round) {
        MapView view = dice.view();
        if (dice.one_in(3)) view.wrap = dice.up_to(MapWrap::both);
        const auto map = MapProjection::create(view);
        if (!map) continue;
        Contact contacts[19];
        Mark marks[19];
        for (std::size_t i = 0; i < 19; ++i) {
            contacts[i] = some_contact(dice);
            contacts[i].edge_look = dice.up_to(EdgeLook::itself);
            marks[i] = {contacts[i], some_mark_name(dice), dice.often(dice.real(4)), dice.byte(), dice.one_in(2)};
            if (dice.one_in(2)) marks[i].glyph = dice.up_to(MarkGlyph::cross);
            if (dice.one_in(8)) marks[i].contact.size = 0;
            if (dice.one_in(8)) marks[i].name_zoom = ZoomRange{dice.positive(0), dice.positive(3)};
        }
        const MarkScene scene{marks, dice.often(dice.point3(10)), some_mark_style(dice)};
        out(validate(scene.style));
        draw_marks(*map, scene, out);
        draw_off_the_map(dice, scene, out);
        for (const Contact& contact : contacts) {
            const Pixel rim = map->project(contact.position).value_or(MapSpot{}).rim;
            const Pixel cursor{rim.x + dice.real(3), rim.y + dice.real(3)};
            const float reach = dice.positive(2);
            out(contact_under(*map, contacts, cursor, reach), mark_under(*map, scene, cursor, reach));
        }
        const Pixel corners[] = {{dice.real(6), dice.real(6)}, {dice.positive(9), dice.positive(9)}};
        HostId ids[19];
        out(Span<const HostId>(ids, contacts_in_box(*map, contacts, corners[0], corners[1], ids)));
        out(Span<const HostId>(ids, marks_in_box(*map, scene, corners[0], corners[1], ids)));

        const ClassMarkStyle style{dice.positive(11), static_cast<std::uint8_t>(dice.below(3))};
        const ContactClass contact_class = dice.up_to(ContactClass::neutral_building);
        const auto mark = class_mark(contact_class, dice.up_to(Allegiance::creep), contacts[0].color, style);
        if (mark) out(mark->size, mark->color, mark->skin_key);
    }
}

inline void radar_marks(Dice& dice, Digest& out) {
    RadarPanel panel;
    for (int round = 0; round < 500; ++round) {
        RadarSettings settings;
        if (dice.one_in(2)) settings.wrap = {dice.positive(9), dice.positive(9)};
        const auto radar = RadarProjection::create({dice.point3(4), dice.heading()}, settings);
        if (!radar) continue;
        RadarContact contacts[19];
        for (RadarContact& contact : contacts) contact = {dice.below(50), dice.point3(7), dice.color()};
        RadarMark marks[6];
        for (RadarMark& mark : marks) {
            mark = {{dice.below(50), dice.point3(7), dice.color()},
                    some_mark_name(dice),
                    dice.often(dice.bits()),
                    dice.positive(4),
                    dice.byte(),
                    dice.one_in(2),
                    dice.one_in(2),
                    dice.one_in(2)};
        }
        RadarScene scene{contacts};
        scene.marks = marks;
        scene.mark_style = some_mark_style(dice);
        out(panel.press(*radar, scene, {dice.positive(7), dice.positive(7)}));
        out(panel.release());
        panel.draw(*radar, scene, out);
    }
}

}  // namespace tour
