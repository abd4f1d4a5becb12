// What each key does. hud/labels.hpp lists them on the screen.
#pragma once

#include <cmath>
#include <string>

#include "mouse.hpp"

namespace demo {

inline void scroll(Game& game, float direction) {
    game.move_camera("scroll", game.camera.target + along(game.camera.heading + direction) * 64);
}

inline void turn(Playground& playground, float degrees) {
    float& heading = playground.game.camera.heading;
    heading = std::fmod(heading + degrees + 360, 360.0F);
    playground.corner_map.log_view();
}

inline void skip_a_second(Playground& playground) {
    playground.game.advance(1000);
    playground.callouts.update();
    log("time " + std::to_string(playground.game.now / 1000));
}

/// These go on while the key is held.
inline void on_repeating_key(Playground& playground, Key key, bool repeat) {
    Game& game = playground.game;
    switch (int(key)) {
        case ' ': return game.move_camera("space", game.minimap.press_recall(repeat).camera);
        case int(Key::up): return scroll(game, 0);
        case int(Key::right): return scroll(game, 90);
        case int(Key::down): return scroll(game, 180);
        case int(Key::left): return scroll(game, 270);
        case 'q': return turn(playground, -15);
        case 'e': return turn(playground, 15);
        case 'n': return skip_a_second(playground);
        default: return;
    }
}

inline void open_wheel(Playground& playground) {
    if (!playground.cursor) return;
    if (const auto aim = playground.aim(*playground.cursor)) playground.callouts.open_wheel(*playground.cursor, *aim);
}

inline void toggle_wrap(Playground& playground) {
    playground.game.set_wraps(!playground.game.world.wraps());
    playground.game.message = playground.game.world.wraps() ? "The world wraps" : "The world has edges";
    playground.full_map.update_view();
}

inline void toggle_pause(Playground& playground) {
    playground.paused = !playground.paused;
    log(playground.paused ? "paused" : "resumed");
}

inline void begin_signal(Game& game) {
    game.minimap.begin_signal();
    log("signal cursor");
}

/// For Escape, and for when the window loses the focus.
inline void cancel_all(Playground& playground) {
    cancel_signal(playground.game);
    playground.callouts.cancel_wheel();
    playground.full_map.cancel();
}

inline void on_key_down(Playground& playground, const Event& event) {
    const Key key = event.key;
    on_repeating_key(playground, key, event.repeat);
    if (event.repeat) return;
    if (key == Key{'g'} && event.alt) begin_signal(playground.game);
    switch (int(key)) {
        case 'z': return playground.corner_map.magnify(2);
        case 'x': return playground.corner_map.magnify(0.5F);
        case 'r': return playground.corner_map.toggle_shape();
        case 'm': return playground.full_map.toggle();
        case 'i': return playground.full_map.toggle_isometric();
        case 'w': return toggle_wrap(playground);
        case 'c': return open_wheel(playground);
        case 'a': return playground.callouts.acknowledge_ally();
        case 't': return playground.callouts.toggle_mute();
        case 'v': return playground.callouts.look_at_newest();
        case int(Key::backspace): return playground.callouts.cancel_own();
        case 'h': return playground.game.move_camera("hero", playground.game.world.hero().position);
        case 'p': return toggle_pause(playground);
        case int(Key::escape): return cancel_all(playground);
        default: return;
    }
}

inline void on_key_up(Playground& playground, const Event& event) {
    if (event.key == Key{'c'}) playground.callouts.release_wheel();
}

}  // namespace demo
