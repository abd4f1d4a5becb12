// A pyramid of tiles, as the host describes it.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/callback.hpp"
#include "../core/color.hpp"
#include "../core/ids.hpp"

namespace tacmap {

/// One tile, numbered as web maps number them. Level 0 is one square, whose side is the longer one of the map's bounds
/// and whose north-west corner is theirs. Each level has twice as many tiles a side (TILE-1).
struct MapTile {
    std::uint32_t level = 0;
    std::uint32_t column = 0;  ///< From the west.
    std::uint32_t row = 0;     ///< From the north.
};

constexpr bool operator==(MapTile a, MapTile b) { return a.level == b.level && a.column == b.column && a.row == b.row; }
constexpr bool operator!=(MapTile a, MapTile b) { return !(a == b); }

/// The most levels that a pyramid may have.
inline constexpr std::uint32_t most_tile_levels = 32;

/// The map's picture, cut into square tiles at several levels of detail. The host loads and keeps the tiles.
struct TilePyramid {
    std::uint32_t tile_pixels = 256;  ///< The texels along a tile's side. Above zero.
    std::uint32_t levels = 1;         ///< From 1 to most_tile_levels.
    /// Gives a tile's texture, or nothing while it is not loaded. Only drawing asks (TILE-5).
    Callback<std::optional<ImageId>(MapTile)> image_of{};
    Color color{};  ///< Multiplies the images.
};

}  // namespace tacmap
