// Checks a polygon, and splits it into triangles for drawing.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/result.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/shape/area_sweep.hpp"
#include "shape.hpp"

namespace tacmap {

/// Checks an area, and splits it into triangles for MapShape::triangles. They stay good for as long as the points keep
/// their shape, so split an area once and draw it every frame. It takes 34 KiB of stack.
///
/// `points` has the corners of the area's edge, and then those of each hole. `hole_starts` has the index at which each
/// hole begins. Each of these rings may run either way round, and may touch itself or another at single points.
/// Repeated points and points along a straight side do no harm, and a ring's last point may repeat its first.
/// `buffer` needs room for one triangle for each point, and two for each hole; the result is its first part.
/// The rest is blanked and draws nothing, so a shape may take either the result or the whole buffer.
///
/// Refuses too many points, a non-finite one, a ring whose points are all on one line, too short a buffer, sides that
/// cross or lie along one another, and a hole that is not in the area. The buffer is then as it was (AREA-1 to AREA-3).
template <class = detail::OnUse>
inline Result<Span<const AreaTriangle>> split_area(Span<const WorldPoint> points, Span<const std::uint32_t> hole_starts,
                                                   Span<AreaTriangle> buffer) {
    const detail::Rings rings(points, hole_starts);
    if (points.size() > most_area_corners + rings.size()) return Error::area_too_many_corners;
    if (!rings.are_in_order()) return Error::bad_hole;
    std::size_t corners = 0;
    for (std::size_t i = 0; i < rings.size(); ++i) corners += rings[i].size();
    if (corners > most_area_corners) return Error::area_too_many_corners;
    for (const WorldPoint point : points) {
        if (!is_finite(point)) return Error::point_not_finite;
    }
    for (std::size_t i = 0; i < rings.size(); ++i) {
        if (!rings.has_breadth(rings[i])) return Error::area_too_few_corners;
    }
    if (buffer.size() < points.size() + 2 * hole_starts.size()) return Error::buffer_too_small;

    // The first sweep only checks, so that a refusal has written nothing.
    detail::AreaSweep sweep(rings);
    if (const Result<void> checked = sweep.run(nullptr); !checked) return checked.error();
    detail::Fronts fronts(points.data(), buffer.data());
    static_cast<void>(sweep.run(&fronts));
    for (std::size_t i = fronts.count(); i < buffer.size(); ++i) buffer[i] = {};
    return Span<const AreaTriangle>(buffer.data(), fronts.count());
}

/// The same for an area with no holes.
template <class = detail::OnUse>
inline Result<Span<const AreaTriangle>> split_area(Span<const WorldPoint> points, Span<AreaTriangle> buffer) {
    return split_area(points, {}, buffer);
}

}  // namespace tacmap
