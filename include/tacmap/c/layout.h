// The layout of a crowded map: which icons and names show, with fades and clusters.
#ifndef TACMAP_C_LAYOUT_H
#define TACMAP_C_LAYOUT_H

#include "base.h"
#include "draw.h"
#include "map.h"
#include "mark.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// How a layout behaves (LAY-1).
typedef struct tacmap_layout_settings {
    uint32_t struct_size;
    tacmap_flag cluster;  ///< An icon also stands for the marks that gave way to it, and shows their number (LAY-11).
    float spacing;        ///< The least gap between two marks' icons or names, in logical units, from 0 to 64.
    int64_t fade_ms;      ///< How long a change takes, from 0 to 300.
} tacmap_layout_settings;

/// Fills in the defaults. `size` is sizeof(tacmap_layout_settings).
TACMAP_CALL tacmap_status tacmap_layout_settings_defaults(tacmap_layout_settings* value, uint32_t size);

/// What an update could not do as it was asked. Both are zero when all is well.
typedef struct tacmap_layout_report {
    uint32_t left_out;      ///< Marks in or near the view that there was no capacity for: the lowest (LAY-13).
    uint32_t repeated_ids;  ///< Marks with the id of an earlier one. They are laid out, but may blink (LAY-9).
} tacmap_layout_report;

/// Where a mark stands, and how much of it shows. Rectangles are physical pixels (LAY-10).
typedef struct tacmap_placed_mark {
    uint64_t id;
    tacmap_rect icon;  ///< Its symbol, unturned. It has no width or height for a name with no icon.
    float icon_opacity;
    tacmap_flag has_text;
    tacmap_rect text;  ///< Its name and distance.
    float text_opacity;
    uint32_t count;        ///< How many marks it stands for, itself included.
    tacmap_bounds bounds;  ///< The least that hold those marks' places.
} tacmap_placed_mark;

/// Decides which icons and names of a crowd show, and where. Keep one for each map.
typedef struct tacmap_layout tacmap_layout;

/// The bytes that a tacmap_layout takes: about a megabyte.
TACMAP_CALL uint32_t tacmap_layout_size(void);

/// Makes a new tacmap_layout in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_layout_init(tacmap_layout* layout, uint32_t size);

/// The marks stay, and follow the new settings from the next update. Refuses a number that is out of its range.
TACMAP_CALL tacmap_status tacmap_layout_configure(tacmap_layout* layout, const tacmap_layout_settings* settings);

/// Lays the marks out in a view. Call it each frame. Marks are known by id. The clock may be reset (LAY-2 to LAY-13).
TACMAP_CALL tacmap_status tacmap_layout_update(tacmap_layout* layout, const tacmap_map_view* view,
                                               const tacmap_mark_scene* scene, int64_t now,
                                               tacmap_layout_report* report);

/// Forgets every mark, so that the next update shows its result at once. Call it when the map is opened.
TACMAP_CALL tacmap_status tacmap_layout_clear(tacmap_layout* layout);

/// Each mark that shows at all, from the top one down (LAY-10).
TACMAP_CALL tacmap_status tacmap_layout_placed(const tacmap_layout* layout, tacmap_placed_mark* placed,
                                               uint32_t placed_capacity, uint32_t* placed_count);

/// Where a mark stands, if it shows.
TACMAP_CALL tacmap_status tacmap_layout_find(const tacmap_layout* layout, uint64_t id, tacmap_flag* has_placed,
                                             tacmap_placed_mark* placed);

/// The marks that a mark stands for, itself included. One that has given way stands for none (LAY-11).
TACMAP_CALL tacmap_status tacmap_layout_members_of(const tacmap_layout* layout, uint64_t id, uint64_t* ids,
                                                   uint32_t ids_capacity, uint32_t* ids_count);

/// Draws the icons, names and counts that show. Give the view and the scene of the last update (LAY-14).
TACMAP_CALL tacmap_status tacmap_layout_draw(const tacmap_layout* layout, const tacmap_map_view* view,
                                             const tacmap_mark_scene* scene, tacmap_output* output);

/// Like tacmap_map_mark_under(), but a mark that has given way is not found (LAY-15).
TACMAP_CALL tacmap_status tacmap_layout_mark_under(const tacmap_layout* layout, const tacmap_map_view* view,
                                                   const tacmap_mark_scene* scene, const tacmap_pixel* cursor,
                                                   float reach, tacmap_flag* has_id, uint64_t* id);

/// Like tacmap_map_marks_in_box(), for the marks whose icons show (LAY-15).
TACMAP_CALL tacmap_status tacmap_layout_marks_in_box(const tacmap_layout* layout, const tacmap_map_view* view,
                                                     const tacmap_mark_scene* scene, const tacmap_pixel* start,
                                                     const tacmap_pixel* end, uint64_t* ids, uint32_t ids_capacity,
                                                     uint32_t* ids_count);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
