// Checks a polygon, and splits it into triangles for drawing.
#pragma once

#include <cstddef>

#include "../core/result.hpp"
#include "../detail/shape/ear_cutter.hpp"
#include "shape.hpp"

namespace tacmap {

/// The most points that an area may have, not counting a last one that repeats the first (AREA-2).
inline constexpr std::size_t most_area_corners = 4096;

/// Checks that `points` are the corners of a simple polygon, and splits it into triangles for MapShape::triangles.
/// They stay good for as long as the points keep their shape, so split an area once and draw it every frame.
///
/// The corners may run either way round. Repeated points and points along a straight side do no harm, and the last
/// point may repeat the first. `buffer` needs room for one triangle for each point; the result is its first part.
/// The rest is blanked and draws nothing, so a shape may take either the result or the whole buffer.
///
/// Refuses too many points, a non-finite one, fewer than three that are not on one line, too short a buffer, and an
/// edge that crosses or touches itself. The buffer is then as it was (AREA-1, AREA-2).
inline Result<Span<const AreaTriangle>> split_area(Span<const WorldPoint> points, Span<AreaTriangle> buffer) {
    const std::size_t count = points.size();
    if (count > most_area_corners + 1 || (count > most_area_corners && points[0] != points[count - 1])) {
        return Error::area_too_many_corners;
    }
    for (const WorldPoint point : points) {
        if (!is_finite(point)) return Error::point_not_finite;
    }
    const detail::Ring ring(points);
    if (!ring.has_breadth()) return Error::area_too_few_corners;
    if (buffer.size() < count) return Error::buffer_too_small;
    if (ring.meets_itself()) return Error::area_crosses_itself;
    const std::size_t used = detail::EarCutter(ring, buffer.data()).split();
    for (std::size_t i = used; i < buffer.size(); ++i) buffer[i] = {};
    return Span<const AreaTriangle>(buffer.data(), used);
}

}  // namespace tacmap
