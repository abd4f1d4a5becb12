// What a MapController is given, and what it answers.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../core/time.hpp"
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
    /// How long ease_wheel() takes, and how long the reticle takes to reach a mark (MOVE-3, MOVE-9).
    Millis ease_ms = 200;
    Millis glide_ms = 0;      ///< How long the map glides on after a flick. Try 600. With 0 it does not (MOVE-4).
    float fit_padding = 24;   ///< Logical units that are kept clear round fitted bounds or a fitted route (MOVE-6).
    float stick_speed = 600;  ///< Logical units a second, at full tilt (MOVE-7).
    float stick_dead_zone = 0.2F;  ///< A stick or a trigger that is pushed no further is at rest. It is below 1.
    float trigger_zoom = 4;        ///< A second of a full trigger multiplies the zoom by this. It is at least 1.
    float settle_radius = 24;      ///< A reticle settles on a mark that is within so many logical units (MOVE-9).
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

/// How a gamepad is held. Each number is from -1 to 1 (MOVE-7).
struct PadInput {
    float right = 0;  ///< The stick's tilt.
    float up = 0;     ///< SDL and browsers count a stick's y downwards, so negate theirs.
    float zoom = 0;   ///< The right trigger less the left. Above 0 zooms in.
};

/// What a gamepad points at (MOVE-8).
struct Reticle {
    Pixel pixel{};                 ///< The frame's centre, unless the view has met its limit.
    WorldPoint place{};            ///< It is always on the map.
    std::optional<HostId> mark{};  ///< The mark that it rests on, or is on its way to.
};

}  // namespace tacmap
