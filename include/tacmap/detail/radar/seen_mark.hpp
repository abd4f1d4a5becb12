// Where a radar's rich marks stand, for drawing and for hovering.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../radar/scene.hpp"
#include "../draw/tags.hpp"

namespace tacmap::detail {

/// How a mark looks from where the viewer is.
struct SeenBlip {
    WholePixel pixel;
    Color color;
    double half;  ///< How far its sprite or glyph reaches from the middle of that pixel, in logical pixels.
    MarkTag tag;
    double grain = 1;  ///< The side of each of its glyph's pixels, a whole number of logical ones.
};

/// Zero for a glyph that has no pixels.
inline double half_extent(Span<const WholePixel> glyph) {
    double half = 0;
    for (const WholePixel offset : glyph) {
        half = greater(half, greater(magnitude(wide(offset.x)), magnitude(wide(offset.y))) + 0.5);
    }
    return half;
}

/// None for a mark that is not drawn (TAG-12, TAG-13).
inline std::optional<SeenBlip> see_blip(const RadarProjection& projection, const RadarMark& mark,
                                        const MarkStyle& style) {
    const RadarOffset offset = projection.offset_of(mark.contact.position);
    if (!all_finite(offset.right, offset.forward, offset.up)) return std::nullopt;
    const std::optional<RadarBlip> in_range = projection.project_offset(offset);
    if (!in_range && !mark.edge_marker) return std::nullopt;

    const Vec towards{wide(offset.right), -wide(offset.forward)};
    const double distance = length(towards);
    const Fading fading = mark.fades ? Fading(style.fade, distance) : Fading();
    const bool dim = projection.project_offset({0, 0, offset.up})->dim();
    const double size = wide(fading.of(mark.size));
    SeenBlip seen{{},
                  fading.of(dim ? mark.contact.color.dim : mark.contact.color.bright),
                  mark.image ? mul(size, 0.5) : half_extent(mark.contact.glyph),
                  {mark.name, std::nullopt, mark.show_height ? wide(offset.up) : 0, fading.of(style.text_color)}};
    if (size == 0 || seen.half == 0 || seen.color.a == 0) return std::nullopt;
    if (!mark.image) {
        seen.grain = greater(std::floor(rounded(size / (2 * seen.half)) + 0.5), 1.0);
        seen.half = mul(seen.half, seen.grain);
    }
    if (mark.show_distance) seen.tag.distance = distance;
    if (in_range) {
        seen.pixel = in_range->pixel();
    } else {
        const Vec on_ring = to_vec(projection.center()) + towards * (wide(projection.radius()) / distance);
        seen.pixel = {static_cast<std::int32_t>(std::floor(on_ring.x + 0.5)),
                      static_cast<std::int32_t>(std::floor(on_ring.y + 0.5))};
    }
    return seen;
}

/// Calls `visit(const RadarMark&)` for each mark, at the position that the view gives it.
template <class Visit>
void for_each_radar_mark(const ContactView<RadarMark>& marks, Visit&& visit) {
    for (std::size_t i = 0; i < marks.positions().size(); ++i) {
        marks.visit(i, [&](RadarMark mark) {
            mark.contact.position = marks.positions()[i];
            visit(mark);
        });
    }
}

/// The id of the mark that a cursor, in the panel's own pixels, hovers over (TAG-14).
inline std::optional<HostId> radar_mark_under(const RadarProjection& projection, const RadarScene& scene,
                                              WholePixel cursor) {
    std::optional<HostId> found;
    std::uint8_t priority = 0;
    double nearest = 0;
    for_each_radar_mark(scene.marks, [&](const RadarMark& mark) {
        const std::optional<SeenBlip> seen = see_blip(projection, mark, scene.mark_style);
        if (!seen) return;
        const Vec offset = to_vec(seen->pixel) - to_vec(cursor);
        const bool on_it = greater(magnitude(offset.x), magnitude(offset.y)) <= seen->half;
        if (!on_it && !NearestBlip(cursor).offer(seen->pixel)) return;
        const double squared = dot(offset, offset);
        if (!found || squared < nearest || (squared == nearest && mark.priority >= priority)) {
            found = mark.contact.id;
            priority = mark.priority;
            nearest = squared;
        }
    });
    return found;
}

}  // namespace tacmap::detail
