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

/// What a drag does while the pointer is off the map.
enum class DragOffMap : std::uint8_t {
    pauses,        ///< As in OpenRealm, so a quick flick stops short of the edge.
    follows_edge,  ///< It asks for the nearest point on the map.
};

/// The state between pointer events. Pixels are physical.
class MapPointer {
public:
    /// The left button goes down. On the map, that moves the camera and starts a drag (INPUT-1), or signals (SIGNAL-2).
    PointerResult press(const MapProjection& projection, Pixel pixel) {
        if (signal_cursor_ && !is_finite(pixel)) return {true};
        const std::optional<WorldPoint> point = projection.pick(pixel);
        if (!point) return {};
        if (signal_cursor_) return click_world(*point);
        drag_ = projection;
        return {true, point};
    }

    /// The pointer moves. A drag keeps the view of its press, so a map that follows the camera does not run away
    /// (INPUT-2, INPUT-3).
    PointerResult move(Pixel pixel, DragOffMap off_map = DragOffMap::pauses) const {
        if (!drag_) return {};
        return {true, off_map == DragOffMap::follows_edge ? drag_->pick_nearest(pixel) : drag_->pick(pixel)};
    }

    /// The left button goes up, which is consumed if it ends a drag.
    PointerResult release() {
        const bool was_dragging = dragging();
        drag_.reset();
        return {was_dragging};
    }

    /// The signal command turns the cursor on. It does not toggle (SIGNAL-1).
    void begin_signal() { signal_cursor_ = true; }

    /// A click on the world or an entity: consumed only by the signal cursor (SIGNAL-1, SIGNAL-3).
    PointerResult click_world(WorldPoint point) {
        if (!signal_cursor_) return {};
        if (!is_finite(point)) return {true};
        signal_cursor_ = false;
        return {true, std::nullopt, point};
    }

    /// Escape or a right click. Says whether it was consumed, so that the host keeps its pending command (SIGNAL-4).
    bool cancel_signal() {
        const bool was_on = signal_cursor_;
        signal_cursor_ = false;
        return was_on;
    }

    bool dragging() const { return drag_.has_value(); }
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
