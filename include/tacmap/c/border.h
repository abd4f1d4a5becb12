// A map's border, with N, E, S and W on it, and its scale bar.
#ifndef TACMAP_C_BORDER_H
#define TACMAP_C_BORDER_H

#include "base.h"
#include "draw.h"
#include "map.h"
#include "mark_style.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// A band round the frame, with badges for N, E, S and W. Sizes are in logical units (BORDER-1, BORDER-2).
typedef struct tacmap_border_style {
    uint32_t struct_size;
    tacmap_color color;  ///< Of the band, and of the ring round a badge.
    float width;
    tacmap_color casing;  ///< Of a strip on each side of the band, and of a badge.
    float casing_width;
    float inset;               ///< How much of the border lies over the map. The rest is outside the frame.
    float badge_size;          ///< A badge's diameter. With zero, there are none.
    tacmap_color north_color;  ///< Of north's badge.
    float text_size;
    tacmap_color text_color;
    const char* north;  ///< An empty one has no badge.
    uint32_t north_length;
    const char* east;
    uint32_t east_length;
    const char* south;
    uint32_t south_length;
    const char* west;
    uint32_t west_length;
} tacmap_border_style;

/// Fills in the defaults. `size` is sizeof(tacmap_border_style).
TACMAP_CALL tacmap_status tacmap_border_style_defaults(tacmap_border_style* value, uint32_t size);

/// A bar that shows a round distance, such as 500 m or 2 km. Sizes are in logical units (SCALE-1, SCALE-2).
typedef struct tacmap_scale_bar_style {
    uint32_t struct_size;
    float longest;  ///< The bar is the longest round distance that fits in this, and in the frame.
    tacmap_distance_style distance;
    float anchor_x;  ///< Where it stands, from 0 at the frame's left to 1 at its right.
    float anchor_y;  ///< From 0 at the top to 1 at the bottom.
    float margin;    ///< Between it and the frame's edge.
    float text_size;
    tacmap_color color;
    tacmap_color edge_color;  ///< Round the bar and the text. Transparent draws none.
} tacmap_scale_bar_style;

/// Fills in the defaults. `size` is sizeof(tacmap_scale_bar_style).
TACMAP_CALL tacmap_status tacmap_scale_bar_style_defaults(tacmap_scale_bar_style* value, uint32_t size);

/// Draws a border along the edge of the frame's shape. It lies mostly outside the frame, so set no scissor for it.
TACMAP_CALL tacmap_status tacmap_draw_border(const tacmap_map_view* view, const tacmap_border_style* style_or_null,
                                             tacmap_output* output);

/// Draws a scale bar in the frame. It holds for distances across the screen.
TACMAP_CALL tacmap_status tacmap_draw_scale_bar(const tacmap_map_view* view,
                                                const tacmap_scale_bar_style* style_or_null, tacmap_output* output);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
