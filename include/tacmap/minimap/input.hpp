// The pointer on the minimap: clicks, drags and the signal cursor.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/color.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/base/maybe.hpp"
#include "../map/projection.hpp"

namespace tacmap {

/// What a click or a motion asks of the host.
struct PointerResult {
    bool consumed = false;               ///< If false, pass the event on to the game.
    std::optional<WorldPoint> camera{};  ///< Move the camera here.
    std::optional<WorldPoint> signal{};  ///< Ask the server to signal here.
};

/// What a drag does while the pointer is off the map. A value that is out of range acts as `pauses` (INPUT-5).
enum class DragOffMap : std::uint8_t {
    pauses,        ///< The camera stays where it was, as in OpenRealm, so a quick flick stops short of the edge.
    follows_edge,  ///< The camera goes to the nearest point on the map, as pick_nearest() finds it.
};

/// Turns clicks and drags on a minimap into requests for the host. Pixels are physical.
/// It remembers two things, which are independent: whether a drag is going on, and whether the signal cursor is on.
/// With that cursor on, the next click signals a place to the player's allies.
/// INPUT-6 has a table of every event in every state.
class MapPointer {
public:
    /// Call this when the left button goes down. On the map, it asks for the camera to go there, and starts a drag.
    /// While the signal cursor is on, it asks for a signal instead. A press off the map changes nothing
    /// (INPUT-1, SIGNAL-2, SIGNAL-7).
    PointerResult press(const MapProjection& projection, Pixel pixel) {
        if (signal_cursor_ && !is_finite(pixel)) return {true};
        const std::optional<WorldPoint> point = projection.pick(pixel);
        if (!point) return {};
        if (signal_cursor_) return click_world(*point);
        drag_ = projection;
        return {true, point};
    }

    /// Call this when the pointer moves. During a drag it is consumed, and asks for the camera to follow the pointer.
    /// The drag keeps using the view that it began in, so a map that follows the camera does not run away from the
    /// pointer (INPUT-2 to INPUT-5).
    PointerResult move(Pixel pixel, DragOffMap off_map = DragOffMap::pauses) const {
        if (!drag_) return {};
        return {true, off_map == DragOffMap::follows_edge ? drag_->pick_nearest(pixel) : drag_->pick(pixel)};
    }

    /// Call this when the left button goes up. It is consumed if it ends a drag (INPUT-2, INPUT-4).
    PointerResult release() {
        const bool was_dragging = dragging();
        drag_.reset();
        return {was_dragging};
    }

    /// Turns the signal cursor on. Calling it again does not turn the cursor off (SIGNAL-1).
    void begin_signal() { signal_cursor_ = true; }

    /// Call this for a click in the game's own view, on the ground or on a unit. It is consumed only while the signal
    /// cursor is on. It then asks for a signal at `point`, and turns the cursor off.
    /// A non-finite point asks for nothing, and leaves the cursor on (SIGNAL-1, SIGNAL-3).
    PointerResult click_world(WorldPoint point) {
        if (!signal_cursor_) return {};
        if (!is_finite(point)) return {true};
        signal_cursor_ = false;
        return {true, std::nullopt, point};
    }

    /// Turns the signal cursor off. Call this on Escape or a right click. Returns true if the cursor was on: treat the
    /// event as consumed then, and do not cancel the player's pending command as well (SIGNAL-4).
    bool cancel_signal() {
        const bool was_on = signal_cursor_;
        signal_cursor_ = false;
        return was_on;
    }

    /// True from a press on the map until its release.
    bool dragging() const { return drag_.has_value(); }
    /// True if the next click will signal. Show your signal cursor then.
    bool signal_cursor() const { return signal_cursor_; }

private:
    detail::Maybe<MapProjection> drag_;
    bool signal_cursor_ = false;
};

/// Gives the signal cursor's colour for a player. A `color_index` past the end of the table wraps round.
/// Refuses an empty table (SIGNAL-5).
constexpr Result<Color> signal_cursor_color(Span<const Color> team_colors, std::size_t color_index) {
    if (team_colors.empty()) return Error::no_team_colors;
    return team_colors[color_index % team_colors.size()];
}

}  // namespace tacmap
