// How marks look, on the map, the radar and the compass bar alike.
#ifndef TACMAP_C_MARK_STYLE_H
#define TACMAP_C_MARK_STYLE_H

#include "base.h"
#include "draw.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// The shape that stands for a mark or a callout that has no image (GLYPH-1).
typedef int32_t tacmap_mark_glyph;
enum {
    TACMAP_MARK_GLYPH_DOT = 0,
    TACMAP_MARK_GLYPH_DIAMOND = 1,
    TACMAP_MARK_GLYPH_WARNING = 2,
    TACMAP_MARK_GLYPH_ARROW = 3,
    TACMAP_MARK_GLYPH_SHIELD = 4,
    TACMAP_MARK_GLYPH_CROSS = 5,
};

/// How a distance is written: 120 m, or 7.6 km for a long one (TAG-1).
typedef struct tacmap_distance_style {
    float unit;  ///< World units in one written unit: 100 for metres in a world of centimetres.
    const char* suffix;
    uint32_t suffix_length;
    float large_unit;          ///< Written units in one larger unit, which takes over from there. Zero is none.
    const char* large_suffix;  ///< If it is empty, m gives way to km, and any other suffix has no larger unit.
    uint32_t large_suffix_length;
    const char* decimal_mark;
    uint32_t decimal_mark_length;
} tacmap_distance_style;

/// Fills in the defaults. `size` is sizeof(tacmap_distance_style).
TACMAP_CALL tacmap_status tacmap_distance_style_defaults(tacmap_distance_style* value, uint32_t size);

/// Shrinks and fades marks as they get farther from the viewer. The default one changes nothing (TAG-4).
typedef struct tacmap_distance_fade {
    float start;  ///< Up to this distance, in world units, a mark is as it was given.
    float end;    ///< From this distance on, `scale` and `alpha` apply in full.
    float scale;  ///< Multiplies a far mark's size.
    float alpha;  ///< Multiplies a far mark's opacity, from 0 to 1.
} tacmap_distance_fade;

/// Fills in the defaults. `size` is sizeof(tacmap_distance_fade).
TACMAP_CALL tacmap_status tacmap_distance_fade_defaults(tacmap_distance_fade* value, uint32_t size);

/// The viewer's floor, as tacmap_floor_at() gives it.
typedef struct tacmap_floor {
    uint32_t index;  ///< Counts from the building's lowest floor.
    float bottom;    ///< A mark is on this floor from this height, up to but not including `top` (FLOOR-3).
    float top;
    tacmap_flag has_footprint;
    tacmap_bounds footprint;  ///< A mark outside it is left as it is.
} tacmap_floor;

/// Fills in the defaults. `size` is sizeof(tacmap_floor).
TACMAP_CALL tacmap_status tacmap_floor_defaults(tacmap_floor* value, uint32_t size);

/// What all the marks of one scene have in common. Sizes are in logical units.
typedef struct tacmap_mark_style {
    uint32_t struct_size;
    float text_size;  ///< The height of names and distances. Zero draws none.
    tacmap_color text_color;
    tacmap_distance_style distance;
    float height_threshold;  ///< A mark that is this far above or below the viewer, or more, has a cue (TAG-5).
    float cue_size;          ///< The width and height of that cue. Zero draws none.
    tacmap_distance_fade fade;
    tacmap_color edge_color;  ///< For the shadow of text, and the outline of a glyph. Transparent draws none.
    /// May be null. It measures names in place of the output's font, which picking and a layout do not have (FONT-6).
    const tacmap_font* font;
    tacmap_flag has_floor;
    tacmap_floor floor;       ///< A mark on another floor is dimmed, and yields to those on this one (FLOOR-4).
    float other_floor_alpha;  ///< Multiplies such a mark's opacity, from 0 to 1. At 0, it is hidden.
} tacmap_mark_style;

/// Fills in the defaults. `size` is sizeof(tacmap_mark_style).
TACMAP_CALL tacmap_status tacmap_mark_style_defaults(tacmap_mark_style* value, uint32_t size);

/// Refuses a style that has a number out of its range. A draw would only leave out that effect (TAG-8).
TACMAP_CALL tacmap_status tacmap_mark_style_validate(const tacmap_mark_style* style);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
