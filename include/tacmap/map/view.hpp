// Which part of the world a minimap shows, and where on the screen.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/geometry.hpp"

namespace tacmap {

enum class FrameShape : std::uint8_t {
    rect,    ///< The whole frame.
    circle,  ///< The largest circle centred in it (MAP-12).
};

enum class MapFit : std::uint8_t {
    contain,  ///< Keeps the map's aspect and centres it, leaving margins (MAP-1).
    stretch,  ///< Fills the frame, as World of Tanks does (MAP-13).
    turned,  ///< Keeps the aspect, and shrinks the map until its turned and squashed corners are in the frame (VIEW-2).
};

/// Which edges of the map join the opposite one, as on a globe (VIEW-3).
enum class MapWrap : std::uint8_t { none, east_west, both };

/// With only `frame` and `bounds` set, it shows the whole map, north up.
struct MapView {
    Rect frame{};                        ///< In logical units.
    Bounds bounds{};                     ///< The map's extent.
    std::optional<WorldPoint> center{};  ///< What is at the frame's centre; by default the middle of the bounds.
    float zoom = 1;                      ///< Above zero; 2 shows half as far (MAP-10).
    float heading = 0;                   ///< The compass direction that points up, in degrees (MAP-11).
    FrameShape shape = FrameShape::rect;
    MapFit fit = MapFit::contain;
    float ui_scale = 1;  ///< Physical pixels in a logical unit. Every pixel in and out is physical (MAP-14).
    float squash = 1;  ///< Scales the turned map's height. 0.5 with a heading of 45 is the isometric diamond (VIEW-1).
    MapWrap wrap = MapWrap::none;
};

}  // namespace tacmap
