// The compass bar: where a place in the world falls on a strip of bearings.
#ifndef TACMAP_C_COMPASS_H
#define TACMAP_C_COMPASS_H

#include "base.h"
#include "draw.h"
#include "mark.h"
#include "mark_style.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// Where the bar is on the screen, and where the player stands and looks this frame (BAR-4).
typedef struct tacmap_compass_bar {
    uint32_t struct_size;
    tacmap_rect rect;     ///< In logical units.
    tacmap_point origin;  ///< The player's place, from which bearings are taken.
    float heading;        ///< The bearing at the bar's middle.
    float arc;            ///< The degrees from one end to the other, at most 360.
    float ui_scale;
    tacmap_wrap_period wrap;  ///< Where the world wraps, bearings and distances go the shorter way round (BAR-5).
} tacmap_compass_bar;

/// Fills in the defaults. `size` is sizeof(tacmap_compass_bar).
TACMAP_CALL tacmap_status tacmap_compass_bar_defaults(tacmap_compass_bar* value, uint32_t size);

/// Where a place in the world is on the bar.
typedef struct tacmap_compass_spot {
    tacmap_flag valid;  ///< False for a point of a batch that is not finite.
    float bearing;      ///< From the player to the place, from 0 to below 360.
    float distance;     ///< Along the ground, in world units.
    float x;            ///< In physical pixels. Out of view, it is an end of the bar.
    tacmap_flag in_view;
} tacmap_compass_spot;

/// A point's bearing, its distance and its place on the bar. Refuses a non-finite point (BAR-1 to BAR-3).
TACMAP_CALL tacmap_status tacmap_compass_bar_mark(const tacmap_compass_bar* bar, const tacmap_point* point,
                                                  tacmap_compass_spot* spot);

/// A spot for every point.
TACMAP_CALL tacmap_status tacmap_compass_bar_mark_all(const tacmap_compass_bar* bar, const tacmap_points* points,
                                                      tacmap_compass_spot* spots, uint32_t spots_capacity,
                                                      uint32_t* spots_count);

/// A place to show on the bar this frame, such as an objective or a teammate.
typedef struct tacmap_compass_mark {
    uint64_t id;  ///< Its commands carry this.
    tacmap_point position;
    tacmap_color color;
    tacmap_mark_glyph glyph;
    tacmap_flag has_image;
    uint64_t image;  ///< Drawn in place of the glyph, tinted with `color`.
    tacmap_flag show_distance;
} tacmap_compass_mark;

/// Fills in the defaults. `size` is sizeof(tacmap_compass_mark).
TACMAP_CALL tacmap_status tacmap_compass_mark_defaults(tacmap_compass_mark* value, uint32_t size);

/// The name of a direction. An empty one is left out.
typedef struct tacmap_compass_name {
    const char* text;
    uint32_t text_length;
} tacmap_compass_name;

/// How the bar looks. Sizes are in logical units. A part is left out if its size is zero or its colour is fully
/// transparent (BAR-6 to BAR-11).
typedef struct tacmap_compass_style {
    uint32_t struct_size;
    tacmap_color background;
    tacmap_color tick_color;
    tacmap_color text_color;  ///< For the names, the numbers and the distances.
    tacmap_color edge_color;  ///< For the glyphs' outlines, and the distances' shadows.
    int32_t tick_step;        ///< Degrees between ticks. It must divide 360, or there are none.
    float tick_width;
    float name_size;
    float number_size;  ///< For the bearings that are written between the names.
    float fade_width;   ///< Ticks and text fade out over this much of each end.
    float mark_size;
    float mark_spacing;  ///< The width kept for a mark and its distance. A closer mark moves down a row.
    int32_t mark_rows;   ///< How many rows may hang under the bar.
    float distance_size;
    tacmap_distance_style distance;
    const tacmap_compass_name* names;  ///< Eight, clockwise from north. With none, they are N, NE, E and so on.
    uint32_t names_count;
} tacmap_compass_style;

/// Fills in the defaults. `size` is sizeof(tacmap_compass_style).
TACMAP_CALL tacmap_status tacmap_compass_style_defaults(tacmap_compass_style* value, uint32_t size);

/// Draws the bar with the marks that the other surfaces draw too. Those with text hang in rows under it, and the rest
/// stand on its top edge. Icons have the bar's `mark_size`, and text follows the scene's style (BAR-6 to BAR-13).
TACMAP_CALL tacmap_status tacmap_compass_bar_draw_marks(const tacmap_compass_bar* bar, const tacmap_mark_scene* scene,
                                                        const tacmap_compass_style* style_or_null,
                                                        tacmap_output* output);

/// The same for marks of the bar alone. Earlier ones have the first choice of row.
TACMAP_CALL tacmap_status tacmap_compass_bar_draw(const tacmap_compass_bar* bar, const tacmap_compass_mark* marks,
                                                  uint32_t marks_count, uint32_t marks_stride,
                                                  const tacmap_compass_style* style_or_null, tacmap_output* output);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
