// Where the camera's picture is on the screen, and where a marker stands on it.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/geometry.hpp"
#include "../core/wrap.hpp"

namespace tacmap {

/// A margin on each side of the viewport that markers stay out of, in logical units.
/// Use it to keep them clear of the interface, or of a phone's notch.
struct SafeArea {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

/// Where the camera's picture is on the screen.
struct ScreenView {
    Rect viewport{};     ///< In logical units.
    float inset = 0;     ///< How far inside the viewport's edge the edge markers stand, in logical units (SCREEN-3).
    float ui_scale = 1;  ///< Physical pixels in a logical unit.

    /// If set, it is used in place of `inset`. Markers of points that are in view stay within it too, so a marker does
    /// not jump as its point leaves the screen (SCREEN-6).
    std::optional<SafeArea> safe_area{};

    /// In a world whose edges join, each point is marked at its copy that is nearest the camera (SCREEN-9).
    WrapPeriod wrap{};
};

/// Whether a point is in view, ahead of the camera but out of view, or behind the camera.
enum class ScreenState : std::uint8_t { on_screen, off_screen, behind };

/// Where to draw the marker of a point.
struct ScreenMarker {
    ScreenState state = ScreenState::on_screen;
    /// A physical pixel. At the edge, it is on the side that the player should turn to, even for a point behind the
    /// camera (SCREEN-2).
    Pixel pixel;
    /// How to turn an arrow: the direction from the viewport's centre to `pixel`, in degrees clockwise from up
    /// (SCREEN-5).
    float turn = 0;
    /// True if the marker is held at the edge and is not over its point. Show the arrow then (SCREEN-6).
    bool at_edge = false;
};

}  // namespace tacmap
