// The tour of the radar and its panel.
#pragma once

#include "dice.hpp"
#include "digest.hpp"

namespace tour {

inline std::uint32_t some_cell(Dice& dice) { return dice.word() & 0xFFFF013FU; }

inline RadarObject some_object(Dice& dice) {
    RadarObject object{dice.below(50), dice.point3(6), dice.often(dice.up_to(RadarBehavior::show_always))};
    object.item_type = dice.word();
    object.flags = dice.word();
    object.flags &= dice.word();
    if (dice.one_in(4)) object.color_override = static_cast<std::uint8_t>(dice.below(13));
    if (dice.one_in(4)) object.fellowship = dice.up_to(Fellowship::leader);
    object.monarch = dice.below(4);
    return object;
}

inline void radar(Dice& dice, Digest& out) {
    for (int round = 0; round < 2000; ++round) {
        const RadarViewer viewer{{}, 0, true, dice.below(50), dice.word(), dice.below(4)};
        const std::uint32_t cell = some_cell(dice);
        const std::uint8_t bytes[] = {dice.byte(), dice.byte()};
        out(radar_contact(some_object(dice), viewer), radar_coordinates(cell), is_outdoors(cell));
        out(decode_radar_fields(viewer.flags, {bytes, dice.below(3)}));
        out(BlipColor(dice.color()).dim, radar_rgb(RadarColor::gold, round % 2 == 0));
        out(glyph_pixels(dice.up_to(RadarGlyph::player)));
        out(radar_compass(dice.heading()));

        const auto projection = dice.radar();
        if (!projection) {
            out(projection.error());
            continue;
        }
        WholePixel pixels[10];
        for (WholePixel& pixel : pixels) {
            const WorldPoint3 point = dice.point3(6);
            const auto blip = projection->project(point);
            out(blip, projection->offset_of(point), projection->project_offset({point.x, point.y, point.z}));
            if (blip) pixel = blip->pixel();
        }
        out(nearest_blip(pixels, {dice.between(30, 90), dice.between(30, 90)}));
    }
}

inline void radar_panel(Dice& dice, Digest& out) {
    RadarPanel panel = *RadarPanel::create({});
    RadarContact contacts[140];
    for (Millis now = 0; now < 10000; now += dice.between(0, 40)) {
        const auto projection = dice.radar();
        if (!projection) continue;
        for (RadarContact& contact : contacts) {
            contact = radar_contact(some_object(dice), {}).value_or(RadarContact{0, {500, 0, 0}});
        }
        RadarScene scene{contacts, dice.often(some_cell(dice)), !dice.one_in(8)};
        if (dice.one_in(2)) scene.skin = RadarSkin{};

        if (dice.one_in(30)) {
            const float ui_scale = dice.among({1.0F, 1.1F, 1.75F});
            out(panel.set_root({dice.between(100, 300), dice.between(100, 300)}, ui_scale));
            panel.restore({dice.between(-20, 40), dice.between(-20, 40)});
        }
        if (dice.one_in(100)) panel.begin_generation();
        for (int event = 0; event < 6; ++event) {
            const Pixel cursor{dice.positive(7), dice.positive(7)};
            out(panel.move(*projection, scene, dice.often(cursor)));
            if (dice.one_in(2)) out(panel.press(*projection, scene, cursor));
            if (dice.one_in(3)) out(panel.release());
            out(panel.position(), panel.locked(), panel.dragging(), panel.hovered(), panel.selected());
        }
        out(panel.update(*projection, scene, now));
        panel.draw(*projection, scene, out);
    }
}

}  // namespace tour
