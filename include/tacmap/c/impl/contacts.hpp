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

#ifdef __GNUC__
#define TACMAP_C_MAY_ALIAS __attribute__((may_alias))
#else
#define TACMAP_C_MAY_ALIAS
#endif

/// The bytes of a tacmap_contact, under the names that SquareWriter reads.
struct TACMAP_C_MAY_ALIAS Square {
    HostId id;
    WorldPoint position;
    Color color;
    float size;
    ImageId which_image;
    float heading;
    tacmap_flag image;
    tacmap_flag edge_marker;
};
static_assert(sizeof(Square) == sizeof(tacmap_contact) && offsetof(Square, size) == offsetof(tacmap_contact, size) &&
              offsetof(Square, image) == offsetof(tacmap_contact, has_image) &&
              offsetof(Square, edge_marker) == offsetof(tacmap_contact, edge_marker));

inline ContactView<Contact> view_of(Span<const tacmap_contact> contacts) {
    return {PointView::of(contacts, &tacmap_contact::position),
            [contacts](std::size_t i) { return converted(contacts[i]); }};
}

/// draw_contacts() for C. Only a contact that is not a plain square is converted.
template <class Sink>
void draw_host_contacts(const MapProjection& projection, Span<const tacmap_contact> contacts, Sink& sink) {
    detail::ContactPainter<Sink> painter(projection, sink);
    const auto draw_converted = [&painter](const tacmap_contact& host) {
        const Contact contact = converted(host);
        painter.draw(contact, contact.position);
    };
    if (projection.view().wrap != MapWrap::none) {
        for (const tacmap_contact& contact : contacts) draw_converted(contact);
        return;
    }

    const float ui_scale = projection.view().ui_scale;
    const detail::Frame& frame = detail::frame_of(projection);
    detail::SquareWriter<Sink>(sink, frame, ui_scale)
        .add_all(detail::sieve_of(detail::kernel_of(projection), frame, ui_scale),
                 reinterpret_cast<const Square*>(contacts.data()), contacts.size(),
                 [&](const Square& unusual) { draw_converted(reinterpret_cast<const tacmap_contact&>(unusual)); });
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
