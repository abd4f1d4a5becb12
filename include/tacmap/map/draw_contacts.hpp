// Draws the host's units and buildings on the map.
#pragma once

#include "../core/contact_view.hpp"
#include "../detail/map/contact_crowd.hpp"
#include "../draw/mesh.hpp"
#include "contact.hpp"

namespace tacmap {

/// Draws the contacts that are in view, and the edge markers of those that have one, in list order.
/// It draws to a sink, a DrawList or a Mesh (DRAW-6).
template <class Sink>
void draw_contacts(const MapProjection& projection, const ContactView<Contact>& contacts, Sink&& sink) {
    detail::crowd_painter(projection, FogView{}, sink).draw(contacts);
}

/// The same, leaving out those that a fog hides (FOG-18).
template <class Sink>
void draw_contacts(const MapProjection& projection, const ContactView<Contact>& contacts, const FogView& sight,
                   Sink&& sink) {
    detail::crowd_painter(projection, sight, sink).draw(contacts);
}

}  // namespace tacmap
