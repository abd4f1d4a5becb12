// Routes, areas and zones, which lie flat on the map.
#ifndef TACMAP_C_SHAPE_H
#define TACMAP_C_SHAPE_H

#include "base.h"
#include "draw.h"
#include "map.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// The most points that an area and its holes may have, not counting each ring's last if it repeats its first (AREA-2).
enum {
    TACMAP_MOST_AREA_CORNERS = 4096,
};

/// An open line through the points, the polygon whose corners they are, or a disc (SHAPE-3 to SHAPE-5).
typedef int32_t tacmap_shape_kind;
enum {
    TACMAP_SHAPE_KIND_ROUTE = 0,
    TACMAP_SHAPE_KIND_AREA = 1,
    TACMAP_SHAPE_KIND_ZONE = 2,
};

/// One piece of an area, as three indices into its points.
typedef struct tacmap_area_triangle {
    uint16_t a;
    uint16_t b;
    uint16_t c;
} tacmap_area_triangle;

/// A shape in world units. A draw skips one that has a non-finite number. A negative radius counts as zero
/// (SHAPE-1, SHAPE-2).
typedef struct tacmap_shape {
    tacmap_shape_kind kind;
    tacmap_flag has_id;
    uint64_t id;  ///< Each of its commands carries this.
    tacmap_flag has_fill;
    tacmap_color fill;  ///< A route is never filled.
    tacmap_flag has_line;
    tacmap_color line;
    float width;  ///< The line's, in logical units.
    const tacmap_point* points;
    uint32_t points_count;
    const tacmap_area_triangle* triangles;  ///< From tacmap_split_area(). An area with none is skipped.
    uint32_t triangles_count;
    tacmap_point center;  ///< A zone's.
    float radius;
    tacmap_flag outside;          ///< A zone's fill covers the rest of the map, and not the disc.
    const uint32_t* hole_starts;  ///< For an area with holes, the index in `points` at which each begins.
    uint32_t hole_starts_count;
    tacmap_flag has_casing;
    tacmap_color casing;  ///< A wider line under a route's own (ROUTE-1).
    float casing_width;   ///< How far that shows on each side, in logical units.
    float dash;           ///< With this and `gap` above zero, a route is dashed. They are logical units (ROUTE-2).
    float gap;
    float travelled;  ///< So many world units at a route's start are left out (ROUTE-3).
} tacmap_shape;

/// Fills in the defaults. `size` is sizeof(tacmap_shape).
TACMAP_CALL tacmap_status tacmap_shape_defaults(tacmap_shape* value, uint32_t size);

/// Checks that the points are the corners of a polygon, and splits it into triangles. Split an area once, and
/// draw it every frame. `triangles` needs room for one for each point (AREA-1, AREA-2).
TACMAP_CALL tacmap_status tacmap_split_area(const tacmap_point* points, uint32_t points_count,
                                            tacmap_area_triangle* triangles, uint32_t triangles_capacity,
                                            uint32_t* triangles_count);

/// The same for an area with holes. `points` has the corners of its edge and then those of each hole, and `hole_starts`
/// the index at which each hole begins. `triangles` needs room for two more for each hole (AREA-3).
TACMAP_CALL tacmap_status tacmap_split_area_with_holes(const tacmap_point* points, uint32_t points_count,
                                                       const uint32_t* hole_starts, uint32_t hole_starts_count,
                                                       tacmap_area_triangle* triangles, uint32_t triangles_capacity,
                                                       uint32_t* triangles_count);

/// The distance along a route of its point that is nearest to `position`: a shape's `travelled`. It is not below
/// `so_far`, nor more than `look_ahead` beyond that, unless `look_ahead` is zero (ROUTE-4).
TACMAP_CALL tacmap_status tacmap_travelled_along(const tacmap_point* points, uint32_t points_count,
                                                 const tacmap_point* position, float so_far, float look_ahead,
                                                 const tacmap_wrap_period* wrap, float* travelled);

/// Draws the shapes in list order, each one's fill and then its line (SHAPE-1, SHAPE-2).
TACMAP_CALL tacmap_status tacmap_draw_shapes(const tacmap_map_view* view, const tacmap_shape* shapes,
                                             uint32_t shapes_count, uint32_t shapes_stride, tacmap_output* output);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
