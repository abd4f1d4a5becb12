// What a MapController is given, and what it answers.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/geometry.hpp"
#include "../core/zoom_range.hpp"

namespace tacmap {

/// How far a MapController lets the view stray from the map (CTRL-2).
enum class PanLimit : std::uint8_t {
    frame,   ///< The frame shows nothing but map, as with keep_on_map(). A turned one then cannot reach the corners.
    center,  ///< The centre stays on the map.
    none,
    /// The view may go as far as zooming in on the map's edge takes it. So the ground stays under the cursor, every
    /// place can be brought into view, and zooming out brings the map back to the middle (CTRL-8).
    reach,
};

/// How a MapController behaves (CTRL-1).
struct MapControllerSettings {
    ZoomRange zoom_range{};
    float wheel_step = 1.25F;  ///< One notch of the wheel multiplies the zoom by this. It is above 1.
    float drag_threshold = 4;  ///< A press that moves further than this, in logical units, is a drag, not a click.
    PanLimit limit = PanLimit::reach;
};

/// What the pointers on a map are doing.
enum class GestureState : std::uint8_t {
    idle,
    pressed,   ///< One pointer is down, and may still turn out to be a click.
    dragging,  ///< One pointer moves the map.
    pinching,  ///< Two pointers move and zoom it.
};

/// What the controller made of an event.
struct GestureResult {
    bool consumed = false;         ///< If false, pass the event on to the game.
    std::optional<Pixel> click{};  ///< Set if a release ended a click. It is where the press was.
};

}  // namespace tacmap
