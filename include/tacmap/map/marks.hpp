// Draws marks on the map, with their names, distances and cues for height.
#pragma once

#include "../detail/map/map_marks.hpp"
#include "mark.hpp"

namespace tacmap {

/// Draws each mark that shows, with its cue and its text, to a sink, a DrawList or a Mesh. Commands are on
/// Layer::contacts and carry the mark's id. Texts come last. Each takes the first side of its icon where it covers no
/// other text, and no icon of its own priority or more, or else is left out.
/// The list is read three times for each priority that is in use (TAG-2 to TAG-7, TAG-15).
template <class Sink>
void draw_marks(const MapProjection& projection, const MarkScene& scene, Sink&& sink) {
    detail::Room room = detail::room_of(projection);
    detail::paint_marks(projection, scene, scene.marks, detail::Pass::draw, room, sink);
}

}  // namespace tacmap
