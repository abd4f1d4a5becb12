// What is under the cursor, and what is in a dragged box, of the marks that a layout shows.
#pragma once

#include <cstddef>
#include <optional>

#include "../detail/layout/shown_marks.hpp"
#include "layout.hpp"

namespace tacmap {

/// Like mark_under() with no layout, but a mark that has given way is not found. A cluster gives the id of the mark
/// whose icon shows (LAY-15).
template <std::size_t Capacity>
Result<std::optional<HostId>> mark_under(const MapProjection& projection, const MarkScene& scene,
                                         const MarkLayout<Capacity>& layout, Pixel cursor, float reach = 0) {
    return detail::find_shown_mark_under(projection, scene, scene.marks, detail::state_of(layout), cursor, reach);
}

/// Like marks_in_box() with no layout, for the marks whose icons show. The ids come from the top one down (LAY-15).
template <std::size_t Capacity>
std::size_t marks_in_box(const MapProjection& projection, const MarkScene& scene, const MarkLayout<Capacity>& layout,
                         Pixel from, Pixel to, Span<HostId> ids) {
    return detail::find_shown_marks_in_box(projection, scene, scene.marks, detail::state_of(layout), from, to, ids);
}

}  // namespace tacmap
