// Draws the host's units and buildings on the map.
#pragma once

#include "../core/contact_view.hpp"
#include "../detail/map/contact_crowd.hpp"
#include "../draw/mesh.hpp"
#include "contact.hpp"

namespace tacmap {

/// Draws the contacts that are in view, and the edge markers of those that have one, in list order. It leaves out those
/// that a fog hides. It draws to a sink, a DrawList or a Mesh (DRAW-6, FOG-18).
template <class Sink>
void draw_contacts(const MapProjection& projection, const ContactView<Contact>& contacts, const FogView& sight,
                   Sink&& sink) {
    if (contacts.positions().size() > 0) detail::crowd_painter(projection, sight, sink).draw(contacts);
}

/// The same with no fog.
template <class Sink>
void draw_contacts(const MapProjection& projection, const ContactView<Contact>& contacts, Sink&& sink) {
    draw_contacts(projection, contacts, FogView{}, sink);
}

}  // namespace tacmap
