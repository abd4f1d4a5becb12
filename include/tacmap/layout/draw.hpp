// Draws marks as a layout has placed them.
#pragma once

#include <cstddef>

#include "../detail/layout/shown_marks.hpp"
#include "layout.hpp"

namespace tacmap {

/// Draws the icons, names and counts that a layout shows, to a sink, a DrawList or a Mesh. Give the projection and the
/// scene of its last update. Commands are on Layer::contacts and carry the mark's id. Texts come last (LAY-14).
/// If the scene has a `sight` and the update had none, the marks are drawn as with no layout (FOG-23).
/// In a MapScene, write `scene.marks = {mark_scene, layout}`.
template <std::size_t Capacity, class Sink>
void draw_marks(const MapProjection& projection, const MarkScene& scene, const MarkLayout<Capacity>& layout,
                Sink&& sink) {
    detail::Room room = detail::room_of(projection);
    detail::paint_shown_marks(projection, scene, scene.marks, detail::state_of(layout), detail::Pass::draw, room, sink);
}

namespace detail {
/// These three are for a MarkView, whose header does not include this one.
template <class Layout, class List>
void paint_layout(const MapProjection& projection, const MarkScene& scene, const List& list, const Layout& layout,
                  Pass pass, Room& room, Output output) {
    paint_shown_marks(projection, scene, list, state_of(layout), pass, room, output);
}

template <class Layout, class List>
Result<std::optional<HostId>> find_in_layout(const MapProjection& projection, const MarkScene& scene, const List& list,
                                             const Layout& layout, Pixel cursor, float reach) {
    return find_shown_mark_under(projection, scene, list, state_of(layout), cursor, reach);
}

template <class Layout, class List>
std::size_t find_in_layout(const MapProjection& projection, const MarkScene& scene, const List& list,
                           const Layout& layout, Pixel from, Pixel to, Span<HostId> ids) {
    return find_shown_marks_in_box(projection, scene, list, state_of(layout), from, to, ids);
}
}  // namespace detail

}  // namespace tacmap
