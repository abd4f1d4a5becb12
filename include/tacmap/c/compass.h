// The compass bar: where a place in the world falls on a strip of bearings.
#ifndef TACMAP_C_COMPASS_H
#define TACMAP_C_COMPASS_H

#include "base.h"
#include "draw.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// Where the bar is on the screen, and where the player stands and looks this frame (BAR-4).
typedef struct tacmap_compass_bar {
    uint32_t struct_size;
    tacmap_rect rect;     ///< In logical units.
    tacmap_point origin;  ///< The player's place, from which bearings are taken.
    float heading;        ///< The bearing at the bar's middle.
    float arc;            ///< The degrees from one end to the other, at most 360.
    float ui_scale;
} tacmap_compass_bar;

/// Fills in the defaults. `size` is sizeof(tacmap_compass_bar).
TACMAP_API tacmap_status tacmap_compass_bar_defaults(tacmap_compass_bar* value, uint32_t size);

/// Where a place in the world is on the bar.
typedef struct tacmap_compass_spot {
    tacmap_flag valid;  ///< False for a point of a batch that is not finite.
    float bearing;      ///< From the player to the place, from 0 to below 360.
    float distance;     ///< Along the ground, in world units.
    float x;            ///< In physical pixels. Out of view, it is an end of the bar.
    tacmap_flag in_view;
} tacmap_compass_spot;

/// A point's bearing, its distance and its place on the bar. Refuses a non-finite point (BAR-1 to BAR-3).
TACMAP_API tacmap_status tacmap_compass_bar_mark(const tacmap_compass_bar* bar, const tacmap_point* point,
                                                 tacmap_compass_spot* spot);

/// A spot for every point.
TACMAP_API tacmap_status tacmap_compass_bar_mark_all(const tacmap_compass_bar* bar, const tacmap_points* points,
                                                     tacmap_compass_spot* spots, uint32_t spots_capacity,
                                                     uint32_t* spots_count);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
