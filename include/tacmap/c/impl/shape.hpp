// The functions of shape.h.
#pragma once

#include "../../shape.hpp"
#include "generated/shape.hpp"
#include "map.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

static_assert(TACMAP_MOST_AREA_CORNERS == most_area_corners);

TACMAP_C_TWIN(tacmap_shape, MapShape) { pair_equal_names(copy, c, cpp); }

inline ShapeView view_of(Span<const tacmap_shape> shapes) {
    return {shapes.size(), [shapes](std::size_t i) { return converted(shapes[i]); }};
}

TACMAP_CALL tacmap_status tacmap_split_area_with_holes(const tacmap_point* points, uint32_t points_count,
                                                       const uint32_t* hole_starts, uint32_t hole_starts_count,
                                                       tacmap_area_triangle* triangles, uint32_t triangles_capacity,
                                                       uint32_t* triangles_count) {
    const Buffer buffer{triangles, triangles_capacity, triangles_count};
    const auto split = [&](Span<const WorldPoint> corners, Span<const std::uint32_t> holes) -> tacmap_status {
        const auto pieces =
            split_area(corners, holes, as_twins(Span<tacmap_area_triangle>(triangles, triangles_capacity)));
        if (pieces) return give(triangles_count, pieces->size());
        if (pieces.error() != Error::buffer_too_small) return status_of(pieces);
        return buffer.reserve(corners.size() + 2 * holes.size());
    };
    return call(checked(buffer), split, twins_of(points, points_count), array_of(hole_starts, hole_starts_count));
}

TACMAP_CALL tacmap_status tacmap_split_area(const tacmap_point* points, uint32_t points_count,
                                            tacmap_area_triangle* triangles, uint32_t triangles_capacity,
                                            uint32_t* triangles_count) {
    return tacmap_split_area_with_holes(points, points_count, nullptr, 0, triangles, triangles_capacity,
                                        triangles_count);
}

TACMAP_CALL tacmap_status tacmap_travelled_along(const tacmap_point* points, uint32_t points_count,
                                                 const tacmap_point* position, float so_far, float look_ahead,
                                                 const tacmap_wrap_period* wrap, float* travelled) {
    return call(travelled, travelled_along, twins_of(points, points_count), position, so_far, look_ahead, wrap);
}

TACMAP_CALL tacmap_status tacmap_draw_shapes(const tacmap_map_view* view, const tacmap_shape* shapes,
                                             uint32_t shapes_count, uint32_t shapes_stride, tacmap_output* output) {
    const auto paint = [](const MapProjection& map, Span<const tacmap_shape> all, auto& sink) {
        draw_shapes(map, view_of(all), sink);
    };
    return draw(output, paint, projection_of(view), items_of(shapes, shapes_count, shapes_stride));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
