// Finds which things are in a radar's range, and which is under the cursor. It works for any game.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/contact_view.hpp"
#include "../core/ids.hpp"
#include "../detail/base/on_use.hpp"
#include "colors.hpp"
#include "glyphs.hpp"
#include "projection.hpp"

namespace tacmap {

/// A thing that the radar shows when it is in range. radar_contact() makes one by Asheron's Call's rules.
struct RadarContact {
    HostId id = 0;
    WorldPoint3 position{};
    BlipColor color{};
    /// Its shape, as offsets from its pixel. Use glyph_pixels(), or borrow an array of your own.
    ArrayView<const WholePixel> glyph = glyph_pixels(RadarGlyph::plus);
};

namespace detail {
/// Calls `use(std::size_t index, const RadarBlip&)` for each point that is in range.
template <class Use>
void sweep_in_batches(const RadarProjection& projection, const PointView& points, const Use& use) {
    constexpr std::size_t batch = 128;
    RadarBlip buffer[batch];
    for (std::size_t first = 0; first < points.size(); first += batch) {
        for (const RadarBlip& blip : projection.sweep(points.slice(first, batch), buffer)) {
            use(first + blip.point_index(), blip);
        }
    }
}
}  // namespace detail

/// Calls `visit(const RadarContact&, WholePixel, bool dim)` for each contact that is in range, in list order.
/// The pixel is counted from the panel's top-left corner. `dim` says that the contact is well above or below the
/// viewer.
template <class Visit>
void for_each_blip(const RadarProjection& projection, const ContactView<RadarContact>& contacts, Visit&& visit) {
    detail::sweep_in_batches(projection, contacts.positions(), [&](std::size_t i, const RadarBlip& blip) {
        contacts.visit(i, [&](const RadarContact& contact) { visit(contact, blip.pixel(), blip.dim()); });
    });
}

namespace detail {
/// Finds the nearest of the blips that it is shown, the earlier on a tie (PANEL-2).
class NearestBlip {
public:
    explicit constexpr NearestBlip(WholePixel cursor) : cursor_(cursor) {}

    /// Says whether this one is the nearest so far.
    constexpr bool offer(WholePixel blip) {
        const std::int64_t dx = std::int64_t{blip.x} - cursor_.x;
        const std::int64_t dy = std::int64_t{blip.y} - cursor_.y;
        if (magnitude(dx) > reach || magnitude(dy) > reach || dx * dx + dy * dy >= to_beat_) return false;
        to_beat_ = dx * dx + dy * dy;
        return true;
    }

private:
    static constexpr std::int64_t reach = 6;
    WholePixel cursor_;
    std::int64_t to_beat_ = reach * reach + 1;
};
}  // namespace detail

/// Gives the index of the blip that is nearest the cursor, or none if there is none within six pixels.
/// On a tie, the earlier one wins (PANEL-2).
constexpr std::optional<std::size_t> nearest_blip(Span<const WholePixel> blips, WholePixel cursor) {
    detail::NearestBlip nearest(cursor);
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < blips.size(); ++i) {
        if (nearest.offer(blips[i])) found = std::optional(i);
    }
    return found;
}

/// Gives the id of the contact that is nearest the cursor, or none if there is none within six pixels.
/// `cursor` is in logical pixels from the panel's top-left corner (PANEL-2).
template <class = detail::OnUse>
std::optional<HostId> contact_under(const RadarProjection& projection, const ContactView<RadarContact>& contacts,
                                    WholePixel cursor) {
    detail::NearestBlip nearest(cursor);
    std::optional<HostId> found;
    for_each_blip(projection, contacts, [&](const RadarContact& contact, WholePixel pixel, bool /*dim*/) {
        if (nearest.offer(pixel)) found = contact.id;
    });
    return found;
}

}  // namespace tacmap
