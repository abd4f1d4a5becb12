// Fog of war: what each player has explored and can see, with walls, an image, ghosts and saved games.
#ifndef TACMAP_C_FOG_H
#define TACMAP_C_FOG_H

#include "base.h"
#include "map.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// The most columns, and the most rows, that a fog can have.
enum {
    TACMAP_MOST_FOG_CELLS_A_SIDE = 16384,
};

/// What a player knows of a cell.
typedef int32_t tacmap_fog_state;
enum {
    TACMAP_FOG_STATE_UNSEEN = 0,
    TACMAP_FOG_STATE_EXPLORED = 1,
    TACMAP_FOG_STATE_VISIBLE = 2,
};

/// Divides the map into square cells, from its north-west corner. Columns run east and rows run south (FOG-1).
typedef struct tacmap_fog_settings {
    uint32_t struct_size;
    tacmap_bounds bounds;
    float cell;  ///< The side of a cell, in world units.
    tacmap_map_wrap wrap;
} tacmap_fog_settings;

/// Fills in the defaults. `size` is sizeof(tacmap_fog_settings).
TACMAP_CALL tacmap_status tacmap_fog_settings_defaults(tacmap_fog_settings* value, uint32_t size);

// Walls

/// Says which cells block sight. All the players' fogs can use the same walls (FOG-7).
typedef struct tacmap_fog_walls tacmap_fog_walls;

/// The bytes that a tacmap_fog_walls takes with these settings.
TACMAP_CALL tacmap_status tacmap_fog_walls_size(const tacmap_fog_settings* settings, uint32_t* size);

/// Makes a map with no walls in `size` bytes of your memory. Give it the fog's settings.
TACMAP_CALL tacmap_status tacmap_fog_walls_init(tacmap_fog_walls* walls, uint32_t size,
                                                const tacmap_fog_settings* settings);

/// Sets every cell. `cells` has a byte for each, row by row from the north, which is zero where there is no wall.
TACMAP_CALL tacmap_status tacmap_fog_walls_fill(tacmap_fog_walls* walls, const uint8_t* cells, uint32_t cells_count);

/// Makes walls of the cells that an area overlaps, or opens them (FOG-9).
TACMAP_CALL tacmap_status tacmap_fog_walls_set(tacmap_fog_walls* walls, const tacmap_bounds* area, tacmap_flag is_wall);

// The fog

/// One player's or one team's fog of war, at about two bits a cell.
typedef struct tacmap_fog tacmap_fog;

/// The bytes that a tacmap_fog takes with these settings. Refuses bad settings, and too many cells (FOG-1).
TACMAP_CALL tacmap_status tacmap_fog_size(const tacmap_fog_settings* settings, uint32_t* size);

/// Makes a fog with every cell unseen in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_fog_init(tacmap_fog* fog, uint32_t size, const tacmap_fog_settings* settings);

/// How many cells the fog has each way.
TACMAP_CALL tacmap_status tacmap_fog_cells(const tacmap_fog* fog, int32_t* columns, int32_t* rows);

/// Call it each tick. What the viewers see becomes visible, and whatever else was visible becomes explored.
/// `radii` has one number for each viewer: how far it sees, or 0 to leave it out. With no walls, the viewers fly
/// (FOG-3 to FOG-7). In C, `radii_stride` is the bytes from one to the next, so they can lie in your own structs.
TACMAP_CALL tacmap_status tacmap_fog_update(tacmap_fog* fog, const tacmap_points* viewers, const float* radii,
                                            uint32_t radii_count, uint32_t radii_stride,
                                            const tacmap_fog_walls* walls_or_null);

/// After tacmap_fog_update(), adds more viewers to the same tick, such as those who fly over the walls.
TACMAP_CALL tacmap_status tacmap_fog_add_viewers(tacmap_fog* fog, const tacmap_points* viewers, const float* radii,
                                                 uint32_t radii_count, uint32_t radii_stride,
                                                 const tacmap_fog_walls* walls_or_null);

/// Makes what an ally's own viewers see visible here too, until the next update. Call it once both fogs have all their
/// viewers (FOG-8).
TACMAP_CALL tacmap_status tacmap_fog_add_sight_of(tacmap_fog* fog, const tacmap_fog* ally);

/// Makes all that another fog has explored, explored here too (FOG-8).
TACMAP_CALL tacmap_status tacmap_fog_add_explored_of(tacmap_fog* fog, const tacmap_fog* other);

/// Raises the cells that an area overlaps to at least `state`. They stay explored for good, and VISIBLE lasts until the
/// next update (FOG-9, FOG-10).
TACMAP_CALL tacmap_status tacmap_fog_reveal(tacmap_fog* fog, const tacmap_bounds* area, tacmap_fog_state state);

/// The same for the cells that a flying viewer would see.
TACMAP_CALL tacmap_status tacmap_fog_reveal_circle(tacmap_fog* fog, const tacmap_point* center, float radius,
                                                   tacmap_fog_state state);

/// The same for the whole map.
TACMAP_CALL tacmap_status tacmap_fog_reveal_all(tacmap_fog* fog, tacmap_fog_state state);

/// Makes every cell unseen.
TACMAP_CALL tacmap_status tacmap_fog_clear(tacmap_fog* fog);

/// The state of the cell at a point. A point that is off the map, or is not finite, is unseen (FOG-2).
TACMAP_CALL tacmap_status tacmap_fog_state_at(const tacmap_fog* fog, const tacmap_point* point,
                                              tacmap_fog_state* state);

/// The same for many points. Each byte of `states` is a tacmap_fog_state.
TACMAP_CALL tacmap_status tacmap_fog_states_at(const tacmap_fog* fog, const tacmap_points* points, uint8_t* states,
                                               uint32_t states_capacity, uint32_t* states_count);

/// The highest state among the cells that an area overlaps (FOG-9).
TACMAP_CALL tacmap_status tacmap_fog_state_in(const tacmap_fog* fog, const tacmap_bounds* area,
                                              tacmap_fog_state* state);

// The image

/// A rectangle of whole pixels or cells, from its top-left corner.
typedef struct tacmap_whole_rect {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} tacmap_whole_rect;

/// How the fog's image looks. The default shades are the opacity of a dark layer over the terrain (FOG-11).
typedef struct tacmap_fog_style {
    uint32_t struct_size;
    uint8_t unseen;
    uint8_t explored;
    uint8_t visible;
    tacmap_flag soft_edges;  ///< Blends each cell with the eight around it (FOG-12).
    int64_t fade_ms;         ///< How long tacmap_fog_fade_image() takes from a shade of 0 to 255.
} tacmap_fog_style;

/// Fills in the defaults. `size` is sizeof(tacmap_fog_style).
TACMAP_CALL tacmap_status tacmap_fog_style_defaults(tacmap_fog_style* value, uint32_t size);

/// Writes a byte for each cell to `image`, row by row from the north, and gives the smallest rectangle that holds every
/// byte that changed. So keep the image from one call to the next, and upload only that rectangle.
/// It refuses an image of any other size (FOG-11).
TACMAP_CALL tacmap_status tacmap_fog_write_image(const tacmap_fog* fog, uint8_t* image, uint32_t image_count,
                                                 const tacmap_fog_style* style_or_null, tacmap_flag* has_changed,
                                                 tacmap_whole_rect* changed);

/// The same, but moves each byte only part of the way to its shade. `before` is the time of the last call (FOG-13).
TACMAP_CALL tacmap_status tacmap_fog_fade_image(const tacmap_fog* fog, uint8_t* image, uint32_t image_count,
                                                int64_t before, int64_t now, const tacmap_fog_style* style_or_null,
                                                tacmap_flag* has_changed, tacmap_whole_rect* changed);

/// The ground that the image covers. It is the fog's bounds, grown east and south to a whole number of cells.
TACMAP_CALL tacmap_status tacmap_fog_image_bounds(const tacmap_fog* fog, tacmap_bounds* bounds);

// Saved games

/// Writes which cells are explored or visible. The bytes are the same on every machine, and every later version of
/// tacmap loads them (FOG-14).
TACMAP_CALL tacmap_status tacmap_fog_save(const tacmap_fog* fog, uint8_t* bytes, uint32_t bytes_capacity,
                                          uint32_t* bytes_count);

/// Makes the saved cells explored, and all the others unseen. Refuses bytes that are something else, of a later
/// version, short, damaged or from another size of map (FOG-15).
TACMAP_CALL tacmap_status tacmap_fog_load(tacmap_fog* fog, const uint8_t* bytes, uint32_t bytes_count);

// Ghosts

/// Remembers how each building looked when it was last in sight, until the player looks at its place again.
typedef struct tacmap_ghosts tacmap_ghosts;

/// The bytes that a tacmap_ghosts takes, with room for so many buildings, counting those that are in sight.
TACMAP_CALL tacmap_status tacmap_ghosts_size(uint16_t room, uint32_t* size);

/// Makes a new tacmap_ghosts in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_ghosts_init(tacmap_ghosts* ghosts, uint32_t size, uint16_t room);

/// Call it each tick, once the fog is up to date, with all the things that leave ghosts, in sight or not.
/// It gives how many it could not remember, because there was no room or another had the same id (FOG-16).
TACMAP_CALL tacmap_status tacmap_ghosts_update(tacmap_ghosts* ghosts, const tacmap_fog* fog,
                                               const tacmap_contact* things, uint32_t things_count,
                                               uint32_t things_stride, uint32_t* left_out);

/// The things that are out of sight, as they were last seen, in order of id.
TACMAP_CALL tacmap_status tacmap_ghosts_out_of_sight(const tacmap_ghosts* ghosts, tacmap_contact* things,
                                                     uint32_t things_capacity, uint32_t things_stride,
                                                     uint32_t* things_count);

/// Adds a ghost, in place of any with its id: one from a saved game, or a base that is known from the start (FOG-17).
TACMAP_CALL tacmap_status tacmap_ghosts_remember(tacmap_ghosts* ghosts, const tacmap_contact* ghost);

/// Forgets everything.
TACMAP_CALL tacmap_status tacmap_ghosts_clear(tacmap_ghosts* ghosts);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
