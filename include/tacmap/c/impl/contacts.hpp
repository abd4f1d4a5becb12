// Reads the host's array of tacmap_contact where it lies, as fast as an array of Contact.
#pragma once

#include "../../map/draw_contacts.hpp"
#include "../map.h"
#include "base.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_contact, Contact) {
    copy(c.id, cpp.id);
    copy(c.position, cpp.position);
    copy(c.color, cpp.color);
    copy(c.size, cpp.size);
    copy(c.has_image, c.image, cpp.image);
    copy(c.heading, cpp.heading);
    copy(c.edge_marker, cpp.edge_marker);
    copy(c.upright, cpp.upright);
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
};
static_assert(sizeof(Square) == sizeof(tacmap_contact) && offsetof(Square, size) == offsetof(tacmap_contact, size) &&
              offsetof(Square, image) == offsetof(tacmap_contact, has_image));

inline ContactView<Contact> view_of(Span<const tacmap_contact> contacts) {
    return {PointView::of(contacts, &tacmap_contact::position),
            [contacts](std::size_t i) { return converted(contacts[i]); }};
}

/// draw_contacts() for C. Only a contact that is not a plain square wholly in view is converted.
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
    const detail::Sieve sieve = detail::sieve_of(detail::kernel_of(projection), detail::frame_of(projection), ui_scale);
    detail::SquareWriter<Sink> squares(sink, ui_scale);
    detail::Sifted sifted;
    for (std::size_t first = 0; first < contacts.size(); first += detail::Sifted::most) {
        const tacmap_contact* const some = contacts.data() + first;
        const auto* const bytes = reinterpret_cast<const unsigned char*>(some);
        detail::sift_many<sizeof(tacmap_contact)>(
            sieve, bytes + offsetof(tacmap_contact, position), bytes + offsetof(tacmap_contact, edge_marker),
            detail::lesser(contacts.size() - first, detail::Sifted::most), sifted);
        for (std::uint64_t left = sifted.wanted; left != 0; left &= left - 1) {
            left = squares.add_run(reinterpret_cast<const Square*>(some), sifted, left);
            if (left == 0) break;
            draw_converted(some[detail::lowest_bit(left)]);
        }
    }
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
