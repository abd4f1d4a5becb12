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

/// converted(), but always inlined, so that a loop over a crowd reads only the fields that it uses.
struct ContactOf {
    TACMAP_DETAIL_INLINE Contact operator()(tacmap_contact host) const {
        Contact contact{};
        Copy copy{};
        pair_equal_names(copy, host, contact);
        copy(host.edge_keeps_look, contact.edge_look);
        return contact;
    }
};

/// items_of() for a crowd. It looks only at the one field that can be refused.
inline Taken<Span<const tacmap_contact>> contacts_of(const tacmap_contact* first, std::uint32_t count,
                                                     std::size_t stride) {
    const Taken<Span<const tacmap_contact>> all = array_of(first, count, stride);
    for (const tacmap_contact& contact : all.value) {
        if (static_cast<std::uint32_t>(contact.in_fog) > TACMAP_IN_FOG_SHOWN) return {TACMAP_ERROR_BAD_ENUM, {}};
    }
    return all;
}

inline Span<const tacmap_contact> contacts_of(Copy& copy, const tacmap_contact* first, std::uint32_t count,
                                              std::size_t stride) {
    if (!copy.reading) return {};
    const Taken<Span<const tacmap_contact>> all = contacts_of(first, count, stride);
    return copy.passes(all.status) ? all.value : Span<const tacmap_contact>();
}

inline ContactView<Contact> view_of(Span<const tacmap_contact> contacts) {
    return {PointView::of(contacts, &tacmap_contact::position),
            [contacts](std::size_t i) { return converted(contacts[i]); }};
}

/// draw_contacts() for C. A contact that is out of view is never converted.
template <class Sink>
void draw_host_contacts(const MapProjection& projection, Span<const tacmap_contact> contacts, const FogView& sight,
                        Sink& sink) {
    detail::crowd_painter(projection, sight, sink).draw(contacts.data(), contacts.size(), ContactOf{});
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
