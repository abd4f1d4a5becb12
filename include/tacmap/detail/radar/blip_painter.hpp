// Draws what moves on a radar: the blips, the marks and the player's marker (PANEL-9, TAG-12).
#pragma once

#include <optional>

#include "../base/on_use.hpp"
#include "../marks/crowd.hpp"
#include "face_painter.hpp"
#include "radar_marks.hpp"

namespace tacmap::detail {

/// Captions keep within the face, and off the compass's letters.
template <class = OnUse>
inline void draw_radar_marks(const PanelCanvas& canvas, const RadarProjection& projection, const RadarLayout& layout,
                             const RadarMarks& marks, const MarkStyle& style) {
    const Pixel corner = to_point<Pixel>(canvas.origin + to_vec(layout.face));
    const Frame face(Rect{corner.x, corner.y, layout.face.width, layout.face.height}, canvas.ui_scale, true);
    Room room(face.box(), canvas.screen().physical(mark_gap));
    for (const Rect& token : compass_tokens(projection, layout)) room.take(canvas.physical(token));
    const MarkPainter painter(canvas.screen(), face, Layer::contacts, style);
    Crowd(marks, painter).run(Pass::draw, room);
}

template <class = OnUse>
inline void draw_blips(const PanelCanvas& canvas, const RadarProjection& projection, const RadarScene& scene,
                       const RadarLayout& layout, std::optional<HostId> selected) {
    const auto draw = [&canvas](Span<const WholePixel> glyph, WholePixel pixel, const Ink& ink) {
        stamp(canvas.screen(), glyph, canvas.physical(to_vec(pixel)), wide(canvas.ui_scale), ink);
    };
    for_each_shown_blip(projection, scene, [&](const RadarContact& contact, WholePixel pixel, bool dim) {
        const Ink ink{Layer::contacts, dim ? contact.color.dim : contact.color.bright, contact.id};
        draw(contact.glyph, pixel, ink);
        if (contact.id == selected) draw(glyph_pixels(RadarGlyph::selection), pixel, ink);
    });
    if (const RadarMarks marks(projection, scene, canvas, selected); marks.size() != 0) {
        draw_radar_marks(canvas, projection, layout, marks, scene.mark_style);
    }
    const WholePixel center{static_cast<int>(projection.center().x), static_cast<int>(projection.center().y)};
    draw(glyph_pixels(RadarGlyph::player), center, {Layer::contacts, radar_rgb(RadarColor::bright_green)});
}

}  // namespace tacmap::detail
