// How the terrain, the fog and the camera's outline look.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/color.hpp"
#include "../core/draw.hpp"

namespace tacmap {

/// The terrain or the fog: a texture with north at the top, or a plain colour.
struct MapSurface {
    std::optional<ImageId> image{};
    Color color{};  ///< Multiplies the image. With no image, it is the surface's colour.
};

/// Which part of the world the terrain's texture shows (DRAW-3).
enum class TerrainCover : std::uint8_t {
    bounds,  ///< Exactly the map's bounds.
    square,  ///< A square around the map, as wide as the map's longer side, as in Warcraft III.
};

/// How the camera's outline looks.
struct OutlineStyle {
    Color color{};
    float width = 1;  ///< In logical units. No line is drawn unless it is finite and above zero.
};

}  // namespace tacmap
