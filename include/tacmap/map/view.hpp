// Which part of the world a minimap shows, and where on the screen.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/geometry.hpp"
#include "../core/wrap.hpp"

namespace tacmap {

/// Which part of the frame shows the map.
enum class FrameShape : std::uint8_t {
    rect,    ///< The whole frame.
    circle,  ///< The largest circle that fits, in the middle of the frame (MAP-12).
};

/// How the map is sized to its frame at a zoom of 1.
enum class MapFit : std::uint8_t {
    contain,  ///< Keeps the map's proportions and centres it, which may leave margins (MAP-1).
    stretch,  ///< Stretches the map to fill the frame, as World of Tanks does (MAP-13).
    turned,   ///< Like `contain`, but the map's corners fit even after it is turned and squashed (VIEW-2).
};

/// Says what a map shows, and where. Give it to MapProjection::create().
/// With only `frame` and `bounds` set, it shows the whole map with north up.
struct MapView {
    Rect frame{};                        ///< Where the map is on the screen, in logical units.
    Bounds bounds{};                     ///< The part of the world that the map covers.
    std::optional<WorldPoint> center{};  ///< The place at the frame's centre. By default, the middle of the bounds.
    float zoom = 1;                      ///< Above zero. At 2, the frame shows half as far (MAP-10).
    float heading = 0;                   ///< The direction that points up, in degrees from north (MAP-11).
    FrameShape shape = FrameShape::rect;
    MapFit fit = MapFit::contain;
    /// Physical pixels in a logical unit. Every pixel that a projection takes or gives is physical (MAP-14).
    float ui_scale = 1;
    /// Multiplies the map's height on the screen, after it is turned. With 0.5 and a heading of 45, the map is an
    /// isometric diamond (VIEW-1).
    float squash = 1;
    MapWrap wrap = MapWrap::none;
};

}  // namespace tacmap
