// Reads the host's array of tacmap_contact where it lies, as fast as an array of Contact.
#pragma once

#include "../../map/draw_contacts.hpp"
#include "base.hpp"
#include "generated/map.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_contact, Contact) {
    pair_equal_names(copy, c, cpp);
    copy(c.edge_keeps_look, cpp.edge_look);
}

/// Copy::items() for a crowd. It looks only at the one field that can be refused.
inline Span<const tacmap_contact> contacts_of(Copy& copy, const tacmap_contact* first, std::uint32_t count,
                                              std::size_t stride) {
    if (!copy.reading) return {};
    const Span<const tacmap_contact> all = copy.array(first, count, stride);
    std::uint32_t highest = 0;
    for (const tacmap_contact& contact : all)
        highest = detail::greater(highest, static_cast<std::uint32_t>(contact.in_fog));
    return copy.passes(highest <= TACMAP_IN_FOG_SHOWN ? TACMAP_OK : TACMAP_ERROR_BAD_ENUM)
               ? all
               : Span<const tacmap_contact>();
}

inline Taken<Span<const tacmap_contact>> contacts_of(const tacmap_contact* first, std::uint32_t count,
                                                     std::size_t stride) {
    Copy copy;
    const Span<const tacmap_contact> all = contacts_of(copy, first, count, stride);
    return {copy.status, all};
}

inline ContactView<Contact> view_of(Span<const tacmap_contact> contacts) {
    return {PointView::of(contacts, &tacmap_contact::position),
            [contacts](std::size_t i) { return converted(contacts[i]); }};
}

/// draw_contacts() for C. A contact that is out of view is never converted.
template <class Sink>
void draw_host_contacts(const MapProjection& projection, Span<const tacmap_contact> contacts, const FogView& sight,
                        Sink& sink) {
    detail::crowd_painter(projection, sight, sink).draw(contacts.data(), contacts.size(), converted<tacmap_contact>);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
