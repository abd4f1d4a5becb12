// The tour of the layout of a crowd.
#pragma once

#include "marks.hpp"

namespace tour {

inline void layout(Dice& dice, Digest& out) {
    static MarkLayout<24> kept;
    for (int round = 0; round < 60; ++round) {
        out(kept.configure({dice.one_in(2), dice.positive(3), Millis{dice.between(0, 310)}}));
        if (dice.one_in(3)) kept.clear();
        MapView view = dice.view();
        if (dice.one_in(3)) view.wrap = dice.up_to(MapWrap::both);
        Mark marks[28];
        for (Mark& mark : marks) {
            mark = {
                some_contact(dice), some_mark_name(dice), {}, static_cast<std::uint8_t>(dice.below(3)), dice.one_in(4)};
            mark.always = dice.one_in(9);
            if (dice.one_in(9)) mark.contact.size = 0;
            if (dice.one_in(4)) mark.name_zoom = {dice.positive(1), dice.positive(4)};
        }
        const MarkScene scene{marks, {}, some_mark_style(dice)};
        for (int frame = 0; frame < 8; ++frame) {
            view.zoom *= 0.875F;
            const auto map = MapProjection::create(view);
            if (!map) break;
            const LayoutReport report = kept.update(*map, scene, Millis{90} * frame);
            out(report.left_out, report.repeated_ids);
            draw_marks(*map, scene, kept, out);
            for (std::size_t i = 0; i < kept.size(); ++i) {
                const PlacedMark mark = kept[i];
                out(mark.id, mark.icon, mark.icon_opacity, mark.text, mark.text_opacity, mark.count, mark.bounds.west,
                    mark.bounds.north);
                out(mark_under(*map, scene, kept, {mark.icon.x, mark.icon.y}, 2));
            }
        }
    }
}

}  // namespace tour
