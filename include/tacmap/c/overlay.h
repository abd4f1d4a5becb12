// Marks that a feature adds to the minimap, and the checks that go with placing them.
#ifndef TACMAP_C_OVERLAY_H
#define TACMAP_C_OVERLAY_H

#include "base.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// A square or a sprite; a circle; a line along the heading; or a filled sector about the heading.
typedef int32_t tacmap_entry_kind;
enum {
    TACMAP_ENTRY_KIND_ICON = 0,
    TACMAP_ENTRY_KIND_RANGE_RING = 1,
    TACMAP_ENTRY_KIND_DIRECTION = 2,
    TACMAP_ENTRY_KIND_SWEEP = 3,
};

/// A mark that a minimap keeps. Its position and heading are snapshots unless it has keys for them (DRAW-7, ENTRY-4).
typedef struct tacmap_entry {
    uint32_t struct_size;
    tacmap_entry_kind kind;
    uint64_t owner;  ///< The feature that added it.
    tacmap_point position;
    float heading;  ///< Degrees clockwise from north.
    tacmap_flag has_position_key;
    uint64_t position_key;  ///< Whose position it follows.
    tacmap_flag has_heading_key;
    uint64_t heading_key;  ///< Whose heading it follows.
    float radius;          ///< In world units.
    float arc;             ///< Degrees, from 0 to 360.
    tacmap_color color;
    float size;  ///< An icon's side or a line's width, in logical units.
    tacmap_flag has_image;
    uint64_t image;
    tacmap_flag visible;
    tacmap_flag upright;          ///< An icon's sprite ignores the heading and the map's turn.
    tacmap_flag edge_marker;      ///< An icon that leaves the frame stays at the edge, as an arrow (ENTRY-10).
    tacmap_flag edge_keeps_look;  ///< It stays there as its own square or sprite instead.
    uint8_t priority;             ///< An entry with a higher one is drawn later, and so on top (ENTRY-11).
    tacmap_in_fog in_fog;         ///< It matters only in a scene that has a `sight` (FOG-18).
} tacmap_entry;

/// Fills in the defaults. `size` is sizeof(tacmap_entry).
TACMAP_CALL tacmap_status tacmap_entry_defaults(tacmap_entry* value, uint32_t size);

/// Names one entry for as long as it lives. A handle of zeros names none (ENTRY-1).
typedef struct tacmap_entry_handle {
    uint32_t index;
    uint64_t generation;
} tacmap_entry_handle;

/// Where something that entries follow is this frame. An entry whose key gives nothing is not drawn (ENTRY-4).
typedef struct tacmap_live_key {
    uint64_t key;
    tacmap_flag has_position;
    tacmap_point position;
    tacmap_flag has_heading;
    float heading;
} tacmap_live_key;

/// What the person at the screen is doing. Entries show only while they are playing (ENTRY-5).
typedef int32_t tacmap_viewer_state;
enum {
    TACMAP_VIEWER_STATE_PLAYING = 0,
    TACMAP_VIEWER_STATE_OBSERVER = 1,
    TACMAP_VIEWER_STATE_POSTMORTEM = 2,
};

/// Goes with deferred work, to say which world it was meant for.
typedef struct tacmap_arena_token {
    uint64_t generation;
    uint64_t space;
} tacmap_arena_token;

/// What the host knows of an entity when the deferred work comes due.
typedef struct tacmap_entity_state {
    uint64_t generation;
    uint64_t space;
    tacmap_flag ready;  ///< Its appearance has loaded.
} tacmap_entity_state;

/// Refuses a token from another generation. With an entity, also refuses one that is stale, not ready or in another
/// space (GEN-3, GEN-4).
TACMAP_CALL tacmap_status tacmap_check_token(const tacmap_arena_token* token, const tacmap_entity_state* entity_or_null,
                                             uint64_t generation);

/// The directed segment that the host tests against its static geometry.
typedef struct tacmap_ground_segment {
    tacmap_point3 start;
    tacmap_point3 end;
    uint32_t skip_flags;
} tacmap_ground_segment;

/// The first surface on a segment.
typedef struct tacmap_ground_hit {
    tacmap_point3 point;
    tacmap_point3 normal;
    uint32_t material;
} tacmap_ground_hit;

/// A height, and whether it was measured.
typedef struct tacmap_ground_height {
    float height;
    tacmap_flag is_fallback;
} tacmap_ground_height;

/// The first half of a ground probe: the segment to test, from `distance` above the origin to as far below (PROBE-1).
TACMAP_CALL tacmap_status tacmap_ground_segment_at(const tacmap_point3* origin, float distance, uint32_t skip_flags,
                                                   tacmap_ground_segment* segment);

/// The second half: the height of what you hit, or the fallback if you missed. Refuses a non-finite hit (PROBE-3,
/// PROBE-4).
TACMAP_CALL tacmap_status tacmap_ground_height_of(const tacmap_ground_hit* hit_or_null, float fallback,
                                                  tacmap_ground_height* height);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
