// What is under the cursor, and what is in a dragged box, in agreement with what was drawn.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/map/selection.hpp"
#include "marks.hpp"

namespace tacmap {

/// Gives the id of the contact under a cursor, or none. If there are several, the one on top wins. One that is
/// transparent is not found. Edge markers count, and so does each copy in a world that wraps.
/// `cursor` is a physical pixel. If it is outside the frame's shape, or not finite, nothing is found.
/// `reach` grows every contact by that many logical units on each side, which helps with fingers and small dots.
/// Of those that are only in reach, the one whose edge is nearest wins.
/// Refuses a reach that is negative or not finite (PICK-1 to PICK-3).
template <class = detail::OnUse>
inline Result<std::optional<HostId>> contact_under(const MapProjection& projection,
                                                   const ContactView<Contact>& contacts, Pixel cursor,
                                                   float reach = 0) {
    return detail::find_contact_under(projection, {{}, contacts, {}}, cursor, reach);
}

/// Like contact_under(), for marks as draw_marks() draws them. Their text and cues are not picked (PICK-5).
template <class = detail::OnUse>
inline Result<std::optional<HostId>> mark_under(const MapProjection& projection, const MarkScene& scene, Pixel cursor,
                                                float reach = 0) {
    return detail::find_mark_under(projection, scene, scene.marks, cursor, reach);
}

/// Finds the contacts in a box that the player has dragged, and returns how many there are. A contact counts if it is
/// drawn, and its centre is on the map, in the frame and in the box, edges included.
/// `from` and `to` are opposite corners, in physical pixels. If one is not finite, nothing is found.
/// `ids` gets the ids in list order, as many as fit. So the count may be more than `ids` holds (PICK-4).
template <class = detail::OnUse>
inline std::size_t contacts_in_box(const MapProjection& projection, const ContactView<Contact>& contacts, Pixel from,
                                   Pixel to, Span<HostId> ids) {
    return detail::find_contacts_in_box(projection, {{}, contacts, {}}, from, to, ids);
}

/// Like contacts_in_box(), for marks as draw_marks() draws them (PICK-5).
template <class = detail::OnUse>
inline std::size_t marks_in_box(const MapProjection& projection, const MarkScene& scene, Pixel from, Pixel to,
                                Span<HostId> ids) {
    return detail::find_marks_in_box(projection, scene, scene.marks, from, to, ids);
}

}  // namespace tacmap
