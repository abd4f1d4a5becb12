// Blips that have more to show than a glyph.
#pragma once

#include <cstdint>
#include <optional>

#include "../map/mark.hpp"
#include "blips.hpp"

namespace tacmap {

/// A blip with a sprite, a name, a distance, a cue for its height or a priority. The panel draws these over the plain
/// blips, and they can be hovered and selected like those. Prefer a Mark, unless you need a blip's pixel glyph and its
/// dim colour (TAG-12 to TAG-14).
struct RadarMark {
    RadarContact contact{};
    TextView name{};                 ///< UTF-8, written beside the mark (TAG-6).
    std::optional<ImageId> image{};  ///< An upright sprite in place of the glyph, tinted with the contact's colour.
    float size = 8;                  ///< The side of the sprite or the glyph, in logical pixels.
    std::uint8_t priority = 0;       ///< A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15).
    bool edge_marker = false;        ///< When it is out of range, it stays on the radar's ring, in its direction.
    bool show_height = false;        ///< It gets a cue when it is well above or below the viewer (TAG-5).
    bool show_distance = false;      ///< Its distance from the viewer is written under the name.
    bool fades = true;               ///< If false, the style's `fade` does not apply. Use that for an objective.
};

/// Gives a Mark for the same thing, to show it on another surface. It has the bright colour, and no glyph (TAG-12).
inline Mark to_mark(const RadarMark& from) {
    const RadarContact& blip = from.contact;
    return {{blip.id, on_ground(blip.position), blip.color.bright, from.size, from.image, 0, from.edge_marker, true,
             EdgeLook::itself},
            from.name,
            from.show_height ? std::optional(blip.position.z) : std::nullopt,
            from.priority,
            from.show_distance,
            from.fades};
}

namespace detail {
template <>
inline PointView positions_of(const Span<const Mark>& items) {
    if (items.empty()) return {};
    const WorldPoint& first = items[0].contact.position;
    return PointView::strided(&first.x, &first.y, nullptr, items.size(), sizeof(Mark));
}

template <>
inline PointView positions_of(const Span<const RadarMark>& items) {
    if (items.empty()) return {};
    const WorldPoint3& first = items[0].contact.position;
    return PointView::strided(&first.x, &first.y, &first.z, items.size(), sizeof(RadarMark));
}
}  // namespace detail

}  // namespace tacmap
