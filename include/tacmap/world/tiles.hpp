// Says which tiles of a pyramid are in view, and draws those that are loaded.
#pragma once

#include <cstddef>
#include <optional>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/world/tile_view.hpp"
#include "pyramid.hpp"

namespace tacmap {

/// Finds the tiles that show in the frame, and returns how many there are. They are of the lowest level at which a
/// texel covers at most one physical pixel, or else of the last. In a world that wraps, each counts once.
/// `tiles` gets as many as fit, nearest the view's centre first, so load them in that order.
/// Refuses a pyramid whose `tile_pixels` or `levels` is out of range (TILE-2 to TILE-4).
template <class = detail::OnUse>
inline Result<std::size_t> tiles_in_view(const MapProjection& projection, const TilePyramid& pyramid,
                                         Span<MapTile> tiles) {
    if (!detail::is_valid(pyramid)) return Error::bad_tile_pyramid;
    return detail::TileView(projection, pyramid).list(tiles);
}

/// Gives the square of the world that a tile's texture covers, on a map with these bounds. It may reach past them to
/// the east or the south. Gives none for bad bounds, or a tile that no pyramid has (TILE-1).
inline std::optional<Bounds> tile_bounds(const Bounds& map, MapTile tile) {
    if (!is_valid(map) || tile.level >= most_tile_levels || (tile.column | tile.row) >> tile.level != 0) return {};
    return detail::bounds_of(detail::square_of(detail::box_of(map), tile));
}

/// Draws each tile in view, on Layer::terrain, to a sink, a DrawList or a Mesh. While one is not loaded, the right part
/// of its nearest loaded ancestor is drawn in its place. A bad pyramid draws nothing (TILE-5).
template <class Sink>
void draw_tiles(const MapProjection& projection, const TilePyramid& pyramid, Sink&& sink) {
    if (detail::is_valid(pyramid)) detail::TileView(projection, pyramid).draw(sink);
}

}  // namespace tacmap
