// Picking in a whole scene, which finds nothing that the scene's fog hides.
#pragma once

#include <cstddef>
#include <optional>

#include "../detail/base/on_use.hpp"
#include "../detail/minimap/scene_painter.hpp"
#include "../map/picking.hpp"

namespace tacmap {

/// Like contact_under() for a list. It finds the scene's contacts that its `sight` shows, and its ghosts (FOG-21).
template <class = detail::OnUse>
inline Result<std::optional<HostId>> contact_under(const MapProjection& projection, const MapScene& scene, Pixel cursor,
                                                   float reach = 0) {
    return detail::find_contact_under(projection, {scene.ghosts, scene.contacts, scene.sight}, cursor, reach);
}

/// Like contacts_in_box() for a list. The ghosts come first (FOG-21).
template <class = detail::OnUse>
inline std::size_t contacts_in_box(const MapProjection& projection, const MapScene& scene, Pixel from, Pixel to,
                                   Span<HostId> ids) {
    return detail::find_contacts_in_box(projection, {scene.ghosts, scene.contacts, scene.sight}, from, to, ids);
}

/// Like mark_under() for a MarkScene. It finds the scene's marks that its `sight` and its layout show (FOG-21, LAY-15).
template <class = detail::OnUse>
inline Result<std::optional<HostId>> mark_under(const MapProjection& projection, const MapScene& scene, Pixel cursor,
                                                float reach = 0) {
    return detail::ScenePainter::mark_under(projection, scene, detail::ScenePainter::marks_of(scene).marks, cursor,
                                            reach);
}

/// Like marks_in_box() for a MarkScene (FOG-21).
template <class = detail::OnUse>
inline std::size_t marks_in_box(const MapProjection& projection, const MapScene& scene, Pixel from, Pixel to,
                                Span<HostId> ids) {
    return detail::ScenePainter::marks_in_box(projection, scene, detail::ScenePainter::marks_of(scene).marks, from, to,
                                              ids);
}

}  // namespace tacmap
