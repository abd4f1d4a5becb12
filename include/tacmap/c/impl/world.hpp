// The functions of world.h.
#pragma once

#include "../../world.hpp"
#include "generated/world.hpp"
#include "map.hpp"
#include "mark_style.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

static_assert(TACMAP_MOST_TILE_LEVELS == most_tile_levels);

TACMAP_C_NO_TWIN(tacmap_loaded_tile);

TACMAP_C_TWIN(tacmap_tile_pyramid, TilePyramid) {
    pair_equal_names(copy, c, cpp);
    const Span<const tacmap_loaded_tile> loaded = copy.array(c.loaded, c.loaded_count, c.loaded_stride);
    cpp.image_of = [loaded](MapTile tile) -> std::optional<ImageId> {
        for (const tacmap_loaded_tile& item : loaded) {
            if (MapTile{item.tile.level, item.tile.column, item.tile.row} == tile) return item.image;
        }
        return std::nullopt;
    };
}

TACMAP_CALL tacmap_status tacmap_draw_images(const tacmap_map_view* view, const tacmap_map_image* images,
                                             uint32_t images_count, uint32_t images_stride, tacmap_output* output) {
    const auto paint = [](const MapProjection& map, Span<const tacmap_map_image> all, auto& sink) {
        draw_images(map, as_twins(all), sink);
    };
    return draw(output, paint, projection_of(view), array_of(images, images_count, images_stride));
}

TACMAP_CALL tacmap_status tacmap_tiles_in_view(const tacmap_map_view* view, const tacmap_tile_pyramid* pyramid,
                                               tacmap_map_tile* tiles, uint32_t tiles_capacity, uint32_t* tiles_count) {
    const Buffer buffer{tiles, tiles_capacity, tiles_count};
    const auto list = [&](const MapProjection& map, const TilePyramid& its) -> tacmap_status {
        const Result<std::size_t> needed = tiles_in_view(map, its, {});
        if (!needed) return status_of(needed);
        return buffer.fill(
            *needed, [&](Span<MapTile> room) { return Span<MapTile>(room.data(), *tiles_in_view(map, its, room)); });
    };
    return call(checked(buffer), list, projection_of(view), pyramid);
}

TACMAP_CALL tacmap_status tacmap_tile_bounds(const tacmap_bounds* map, const tacmap_map_tile* tile,
                                             tacmap_flag* has_bounds, tacmap_bounds* bounds) {
    return call(Maybe{has_bounds, bounds}, tile_bounds, map, tile);
}

TACMAP_CALL tacmap_status tacmap_draw_tiles(const tacmap_map_view* view, const tacmap_tile_pyramid* pyramid,
                                            tacmap_output* output) {
    const auto paint = [](const MapProjection& map, const TilePyramid& its, auto& sink) { draw_tiles(map, its, sink); };
    return draw(output, paint, projection_of(view), pyramid);
}

TACMAP_CALL tacmap_status tacmap_floor_at(const tacmap_building* building, float height,
                                          const tacmap_floor* last_or_null, tacmap_floor* floor) {
    return call(floor, floor_at, building, height, or_none(last_or_null));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
