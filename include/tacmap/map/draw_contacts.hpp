// Draws the host's units and buildings on the map.
#pragma once

#include <cstddef>
#include <type_traits>

#include "../core/contact_view.hpp"
#include "../detail/batch/sift_kernel.hpp"
#include "../detail/draw/squares.hpp"
#include "../detail/map/contact_painter.hpp"
#include "contact.hpp"

namespace tacmap {

namespace detail {
/// Most contacts are plain squares that are wholly in view or wholly out of it. Those never reach the canvas.
template <class Sink>
class ContactPainter {
public:
    ContactPainter(const MapProjection& projection, Sink& sink)
        : projection_(projection),
          canvas_(canvas_of(projection, sink)),
          squares_(sink, frame_of(projection), projection.view().ui_scale),
          sieve_(sieve_of(kernel_of(projection), canvas_.frame(), projection.view().ui_scale)) {}

    void draw(const ContactView<Contact>& contacts) {
        const PointView& positions = contacts.positions();
        const Contact* const items = items_of(contacts);
        if (items != nullptr && projection_.view().wrap == MapWrap::none) return draw(items, positions.size());
        for (std::size_t i = 0; i < positions.size(); ++i) {
            contacts.visit(i, [&](const Contact& contact) { draw(contact, on_ground(positions[i])); });
        }
    }

    void draw(const Contact& contact, WorldPoint position) {
        if (projection_.view().wrap != MapWrap::none)
            return draw_contact(projection_, canvas_, contact, position, ink_of(contact));
        const Pixel pixel = project_one(sieve_.map, position);
        const Showing showing = sift_one(sieve_, pixel, contact.size);
        if (showing == Showing::none && !contact.edge_marker) return;
        if (!squares_.add(contact, pixel, showing == Showing::whole))
            draw_contact(projection_, canvas_, contact, position, ink_of(contact));
    }

private:
    static Ink ink_of(const Contact& contact) { return {Layer::contacts, contact.color, contact.id}; }

    void draw(const Contact* contacts, std::size_t count) {
        squares_.add_all(sieve_, contacts, count, [this](const Contact& unusual) {
            draw_contact(projection_, canvas_, unusual, unusual.position, ink_of(unusual));
        });
    }

    const MapProjection& projection_;
    Canvas canvas_;
    SquareWriter<Sink> squares_;
    Sieve sieve_;
};
}  // namespace detail

/// Draws the contacts that are in view, and the edge markers of those that have one, in list order.
/// It draws to a sink, a DrawList or a Mesh (DRAW-6).
template <class Sink>
void draw_contacts(const MapProjection& projection, const ContactView<Contact>& contacts, Sink&& sink) {
    detail::ContactPainter<std::remove_reference_t<Sink>>(projection, sink).draw(contacts);
}

}  // namespace tacmap
