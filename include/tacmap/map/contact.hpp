// The host's units and buildings, as the map shows them.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/color.hpp"
#include "../core/geometry.hpp"
#include "../core/ids.hpp"

namespace tacmap {

/// How a thing with `edge_marker` set looks at the frame's edge (TAG-9).
enum class EdgeLook : std::uint8_t {
    arrow,   ///< A triangle that points towards it. A Mark's is notched.
    itself,  ///< Its own square or sprite, which stops where it touches the edge and then slides along it.
};

/// What a scene's fog does to a thing whose place is out of sight (FOG-18).
enum class InFog : std::uint8_t {
    hidden,             ///< A unit: it shows only while it is in sight.
    shown_if_explored,  ///< A place, such as a town or a mine: it shows once it has been found.
    shown,              ///< An objective or a waypoint: the fog never hides it.
};

/// A unit or building as the minimap shows it (DRAW-6).
struct Contact {
    HostId id = 0;
    WorldPoint position{};
    Color color{};
    float size = 4;                  ///< The side of its square or sprite, in logical units. Zero draws nothing.
    std::optional<ImageId> image{};  ///< A sprite in place of the square, tinted with `color`.
    float heading = 0;               ///< Turns the sprite, in degrees clockwise from north.
    bool edge_marker = false;        ///< If its centre leaves the frame, it is shown at the edge.
    bool upright = false;            ///< The sprite ignores `heading`, and does not turn with the map.
    EdgeLook edge_look = EdgeLook::arrow;
    InFog in_fog = InFog::hidden;  ///< It matters only in a scene that has a `sight`.
};

}  // namespace tacmap
