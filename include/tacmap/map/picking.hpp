// What is under the cursor, and what is in a dragged box, in agreement with what was drawn.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/map/nearest_contact.hpp"
#include "marks.hpp"

namespace tacmap {

namespace detail {
inline bool is_reach(float reach) { return all_finite(reach) && reach >= 0; }

/// Collects the ids of the contacts that it is offered which are in a box (PICK-4).
class BoxSelection {
public:
    /// Both corners are finite.
    BoxSelection(const MapProjection& projection, Pixel from, Pixel to, Span<HostId> ids)
        : projection_(projection),
          ground_(ground_of(projection)),
          box_(Box{to_vec(from), to_vec(from)}.including(to_vec(to))),
          ids_(ids) {}

    std::size_t count() const { return count_; }

    void offer(const Contact& contact, WorldPoint position) {
        if (!is_positive(contact.size) || !is_finite(position)) return;
        const Vec place = to_vec(position);
        const Vec on_map = ground_.nearest_on_map(place);
        if (on_map.x != place.x || on_map.y != place.y) return;
        const double size = mul(wide(contact.size), wide(projection_.view().ui_scale));
        bool held = false;
        for_each_pixel(projection_, position, 0, [&](Pixel pixel) {
            const Vec center = to_vec(pixel);
            held = held || (box_.meets({center, center}) && projection_.covers(pixel) &&
                            is_drawn(projection_, contact, {center, size}));
        });
        if (!held) return;
        if (count_ < ids_.size()) ids_[count_] = contact.id;
        ++count_;
    }

private:
    const MapProjection& projection_;
    Ground ground_;
    Box box_;
    Span<HostId> ids_;
    std::size_t count_ = 0;
};
}  // namespace detail

/// Gives the id of the contact under a cursor, or none. If there are several, the one whose centre is nearest wins, and
/// on a tie the one on top. Edge markers count, and so does each copy in a world that wraps.
/// `cursor` is a physical pixel. If it is outside the frame's shape, or not finite, nothing is found.
/// `reach` grows every contact by that many logical units on each side, which helps with fingers and small dots.
/// Refuses a reach that is negative or not finite (PICK-1 to PICK-3).
inline Result<std::optional<HostId>> contact_under(const MapProjection& projection,
                                                   const ContactView<Contact>& contacts, Pixel cursor,
                                                   float reach = 0) {
    if (!detail::is_reach(reach)) return Error::bad_reach;
    if (!projection.covers(cursor)) return std::optional<HostId>{};
    detail::Hover hover(projection, cursor, reach, detail::ArrowShape::triangle);
    hover.offer_all(contacts);
    return hover.found();
}

/// Like contact_under(), for marks as draw_marks() draws them. Their text and cues are not picked (PICK-5).
inline Result<std::optional<HostId>> mark_under(const MapProjection& projection, const MarkScene& scene, Pixel cursor,
                                                float reach = 0) {
    if (!detail::is_reach(reach)) return Error::bad_reach;
    if (!projection.covers(cursor)) return std::optional<HostId>{};
    detail::Hover hover(projection, cursor, reach, detail::ArrowShape::dart);
    const detail::MarkViewer viewer(projection, scene);
    for (std::size_t i = scene.marks.size(); i-- > 0;) {
        const Mark& mark = scene.marks[i];
        hover.offer(viewer.see(mark).contact, mark.contact.position, mark.priority);
    }
    return hover.found();
}

/// Finds the contacts in a box that the player has dragged, and returns how many there are. A contact counts if it is
/// drawn, and its centre is on the map, in the frame and in the box, edges included.
/// `from` and `to` are opposite corners, in physical pixels. If one is not finite, nothing is found.
/// `ids` gets the ids in list order, as many as fit. So the count may be more than `ids` holds (PICK-4).
inline std::size_t contacts_in_box(const MapProjection& projection, const ContactView<Contact>& contacts, Pixel from,
                                   Pixel to, Span<HostId> ids) {
    if (!is_finite(from) || !is_finite(to)) return 0;
    detail::BoxSelection selection(projection, from, to, ids);
    const PointView& positions = contacts.positions();
    for (std::size_t i = 0; i < positions.size(); ++i) {
        contacts.visit(i, [&](const Contact& contact) { selection.offer(contact, on_ground(positions[i])); });
    }
    return selection.count();
}

/// Like contacts_in_box(), for marks as draw_marks() draws them (PICK-5).
inline std::size_t marks_in_box(const MapProjection& projection, const MarkScene& scene, Pixel from, Pixel to,
                                Span<HostId> ids) {
    if (!is_finite(from) || !is_finite(to)) return 0;
    detail::BoxSelection selection(projection, from, to, ids);
    const detail::MarkViewer viewer(projection, scene);
    for (const Mark& mark : scene.marks) selection.offer(viewer.see(mark).contact, mark.contact.position);
    return selection.count();
}

}  // namespace tacmap
