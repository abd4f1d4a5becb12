// The pointer on the minimap: clicks, drags and the signal cursor.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/color.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../map/projection.hpp"

namespace tacmap {

/// What a click or a motion asks of the host.
struct PointerResult {
    bool consumed = false;               ///< If not, the event goes on to the game.
    std::optional<WorldPoint> camera{};  ///< Move the camera here.
    std::optional<WorldPoint> signal{};  ///< Ask the server to signal here.
};

/// What a drag does while the pointer is off the map. A value that is no enumerator acts as `pauses` (INPUT-5).
enum class DragOffMap : std::uint8_t {
    pauses,        ///< The camera stays where it was, as in OpenRealm, so a quick flick stops short of the edge.
    follows_edge,  ///< The camera goes to the nearest point on the map, as pick_nearest() finds it.
};

/// Turns clicks and drags on a minimap into requests for the host. It remembers the drag and the signal cursor, which
/// are independent of each other. Pixels are physical. INPUT-6 has a table of every event in every state.
class MapPointer {
public:
    /// The left button goes down. On the map, that asks for the camera there and starts a drag. While the signal cursor
    /// is on, it asks for a signal instead. A press off the map changes nothing (INPUT-1, SIGNAL-2, SIGNAL-7).
    PointerResult press(const MapProjection& projection, Pixel pixel) {
        if (signal_cursor_ && !is_finite(pixel)) return {true};
        const std::optional<WorldPoint> point = projection.pick(pixel);
        if (!point) return {};
        if (signal_cursor_) return click_world(*point);
        drag_ = projection;
        return {true, point};
    }

    /// The pointer moves. During a drag, that is consumed and asks for the camera at the point under it. The drag keeps
    /// the view of its press, so a map that follows the camera does not run away (INPUT-2 to INPUT-5).
    PointerResult move(Pixel pixel, DragOffMap off_map = DragOffMap::pauses) const {
        if (!drag_) return {};
        return {true, off_map == DragOffMap::follows_edge ? drag_->pick_nearest(pixel) : drag_->pick(pixel)};
    }

    /// The left button goes up, which is consumed if it ends a drag (INPUT-2, INPUT-4).
    PointerResult release() {
        const bool was_dragging = dragging();
        drag_.reset();
        return {was_dragging};
    }

    /// The signal command turns the cursor on. It does not toggle (SIGNAL-1).
    void begin_signal() { signal_cursor_ = true; }

    /// A click on the world or on an entity. It is consumed only while the signal cursor is on: it then asks for a
    /// signal at `point` and turns the cursor off. A non-finite point asks for nothing and leaves it on (SIGNAL-1,
    /// SIGNAL-3).
    PointerResult click_world(WorldPoint point) {
        if (!signal_cursor_) return {};
        if (!is_finite(point)) return {true};
        signal_cursor_ = false;
        return {true, std::nullopt, point};
    }

    /// Escape or a right click turns the signal cursor off. Returns true if it was on: the event is then consumed, and
    /// the host keeps its pending command (SIGNAL-4).
    bool cancel_signal() {
        const bool was_on = signal_cursor_;
        signal_cursor_ = false;
        return was_on;
    }

    /// A press on the map has not yet been released.
    bool dragging() const { return drag_.has_value(); }
    /// The next click will signal, so the host should show its signal cursor.
    bool signal_cursor() const { return signal_cursor_; }

private:
    std::optional<MapProjection> drag_;
    bool signal_cursor_ = false;
};

/// The signal cursor's colour for a player's colour index, which wraps. Refuses an empty table (SIGNAL-5).
constexpr Result<Color> signal_cursor_color(Span<const Color> team_colors, std::size_t color_index) {
    if (team_colors.empty()) return Error::no_team_colors;
    return team_colors[color_index % team_colors.size()];
}

}  // namespace tacmap
