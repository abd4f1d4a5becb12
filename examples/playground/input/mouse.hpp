// The mouse goes to the wheel, the full map, the radar, the minimap and the world, until one consumes it.
#pragma once

#include <optional>

#include "../playground.hpp"

namespace demo {

inline bool cancel_signal(Game& game) {
    const bool cancelled = game.minimap.cancel_signal();
    if (cancelled) log("signal cancelled");
    return cancelled;
}

inline void on_left_press(Playground& playground, Pixel pixel, bool shift) {
    Game& game = playground.game;
    if (playground.callouts.wheel_is_open()) return;
    if (playground.full_map.is_open()) return playground.full_map.press(pixel, shift);
    if (playground.radar.press(pixel)) return;
    const tacmap::MapProjection map = playground.corner_map.projection();
    if (game.obey("click", game.minimap.press(map, pixel)) || map.covers(pixel)) return;
    const Aim aim = playground.field.aim(pixel);
    if (game.obey("click", game.minimap.click_world(aim.place))) return;
    log("click on the world");
    game.select_only(aim.unit);
}

inline void on_right_press(Playground& playground, Pixel pixel, bool shift) {
    if (playground.callouts.wheel_is_open()) return playground.callouts.cancel_wheel();
    if (cancel_signal(playground.game)) return;
    if (const std::optional<Aim> aim = playground.aim(pixel)) playground.game.order(aim->place, shift);
}

/// With no cursor, it has left the window.
inline void on_motion(Playground& playground, std::optional<Pixel> cursor) {
    playground.cursor = cursor;
    if (cursor && playground.callouts.wheel_is_open()) return playground.callouts.move(*cursor);
    if (cursor && playground.full_map.is_open()) return playground.full_map.move(*cursor);
    if (playground.radar.move(cursor) || !cursor) return;
    playground.game.obey("drag", playground.game.minimap.move(*cursor));
}

/// Every part hears of a release, since the map may have opened or closed during the drag.
inline void on_left_release(Playground& playground) {
    playground.full_map.release();
    playground.radar.release();
    if (playground.game.minimap.release().consumed) log("drag ended");
}

inline void on_wheel(Playground& playground, float notches) {
    if (playground.full_map.is_open() && playground.cursor) playground.full_map.wheel(*playground.cursor, notches);
}

}  // namespace demo
