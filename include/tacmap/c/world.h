// Worlds too large for one picture: images on the map, a pyramid of tiles, and the floors of a building.
#ifndef TACMAP_C_WORLD_H
#define TACMAP_C_WORLD_H

#include "base.h"
#include "draw.h"
#include "map.h"
#include "mark_style.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// A texture that lies flat on a rectangle of the world, with north at its top.
typedef struct tacmap_map_image {
    tacmap_bounds bounds;
    uint64_t image;
    tacmap_color color;  ///< Multiplies the image.
} tacmap_map_image;

/// Fills in the defaults. `size` is sizeof(tacmap_map_image).
TACMAP_CALL tacmap_status tacmap_map_image_defaults(tacmap_map_image* value, uint32_t size);

/// Draws the images in list order. They turn and wrap as the terrain does, and are cut to the frame's shape and to the
/// map. One whose bounds are empty or not finite is skipped (IMAGE-1, IMAGE-2).
TACMAP_CALL tacmap_status tacmap_draw_images(const tacmap_map_view* view, const tacmap_map_image* images,
                                             uint32_t images_count, uint32_t images_stride, tacmap_output* output);

/// The most levels that a pyramid may have.
enum {
    TACMAP_MOST_TILE_LEVELS = 32,
};

/// One tile, numbered as web maps number them (TILE-1).
typedef struct tacmap_map_tile {
    uint32_t level;
    uint32_t column;  ///< From the west.
    uint32_t row;     ///< From the north.
} tacmap_map_tile;

/// A tile that you have loaded, and its texture.
typedef struct tacmap_loaded_tile {
    tacmap_map_tile tile;
    uint64_t image;
} tacmap_loaded_tile;

/// The map's picture, cut into square tiles at several levels of detail.
typedef struct tacmap_tile_pyramid {
    uint32_t struct_size;
    uint32_t tile_pixels;  ///< The texels along a tile's side.
    uint32_t levels;
    /// In any order. If a tile is listed twice, the first counts. A draw searches the list for each tile in view.
    const tacmap_loaded_tile* loaded;
    uint32_t loaded_count;
    uint32_t loaded_stride;
    tacmap_color color;  ///< Multiplies the images.
} tacmap_tile_pyramid;

/// Fills in the defaults. `size` is sizeof(tacmap_tile_pyramid).
TACMAP_CALL tacmap_status tacmap_tile_pyramid_defaults(tacmap_tile_pyramid* value, uint32_t size);

/// The tiles that show in the frame, nearest the view's centre first, so load them in that order (TILE-2 to TILE-4).
TACMAP_CALL tacmap_status tacmap_tiles_in_view(const tacmap_map_view* view, const tacmap_tile_pyramid* pyramid,
                                               tacmap_map_tile* tiles, uint32_t tiles_capacity, uint32_t* tiles_count);

/// The square of the world that a tile covers on a map. There is none for a tile that no pyramid has (TILE-1).
TACMAP_CALL tacmap_status tacmap_tile_bounds(const tacmap_bounds* map, const tacmap_map_tile* tile,
                                             tacmap_flag* has_bounds, tacmap_bounds* bounds);

/// Draws each tile in view, or while it is not loaded, the right part of its nearest loaded ancestor (TILE-5).
TACMAP_CALL tacmap_status tacmap_draw_tiles(const tacmap_map_view* view, const tacmap_tile_pyramid* pyramid,
                                            tacmap_output* output);

/// The floors of a building, a cave or a ship.
typedef struct tacmap_building {
    uint32_t struct_size;
    const float* heights;  ///< The height at which one stands on each floor, from the lowest up.
    uint32_t heights_count;
    tacmap_flag has_footprint;
    tacmap_bounds footprint;  ///< The ground that it covers. With none, its floors span the whole world.
    float up_at;              ///< On the way up, the floor changes this far from one floor's height to the next.
    float down_at;            ///< On the way down, it changes below this.
} tacmap_building;

/// Fills in the defaults. `size` is sizeof(tacmap_building).
TACMAP_CALL tacmap_status tacmap_building_defaults(tacmap_building* value, uint32_t size);

/// The floor that a viewer at `height` is on. Pass what it gave the frame before, so that the floor does not flicker on
/// a staircase (FLOOR-1, FLOOR-2).
TACMAP_CALL tacmap_status tacmap_floor_at(const tacmap_building* building, float height,
                                          const tacmap_floor* last_or_null, tacmap_floor* floor);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
