// What each key does. hud/labels.hpp lists them on the screen.
#pragma once

#include <cmath>
#include <string>

#include <SDL.h>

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
inline void on_repeating_key(Playground& playground, SDL_Keycode key, bool repeat) {
    Game& game = playground.game;
    switch (key) {
        case SDLK_SPACE: return game.move_camera("space", game.minimap.press_recall(repeat).camera);
        case SDLK_UP: return scroll(game, 0);
        case SDLK_RIGHT: return scroll(game, 90);
        case SDLK_DOWN: return scroll(game, 180);
        case SDLK_LEFT: return scroll(game, 270);
        case SDLK_q: return turn(playground, -15);
        case SDLK_e: return turn(playground, 15);
        case SDLK_n: return skip_a_second(playground);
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

inline void on_key_down(Playground& playground, const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = event.keysym.sym;
    on_repeating_key(playground, key, event.repeat != 0);
    if (event.repeat != 0) return;
    if (key == SDLK_g && (event.keysym.mod & KMOD_ALT) != 0) begin_signal(playground.game);
    switch (key) {
        case SDLK_z: return playground.corner_map.magnify(2);
        case SDLK_x: return playground.corner_map.magnify(0.5F);
        case SDLK_r: return playground.corner_map.toggle_shape();
        case SDLK_m: return playground.full_map.toggle();
        case SDLK_i: return playground.full_map.toggle_isometric();
        case SDLK_w: return toggle_wrap(playground);
        case SDLK_c: return open_wheel(playground);
        case SDLK_a: return playground.callouts.acknowledge_ally();
        case SDLK_t: return playground.callouts.toggle_mute();
        case SDLK_v: return playground.callouts.look_at_newest();
        case SDLK_BACKSPACE: return playground.callouts.cancel_own();
        case SDLK_h: return playground.game.move_camera("hero", playground.game.world.hero().position);
        case SDLK_p: return toggle_pause(playground);
        case SDLK_ESCAPE: return cancel_all(playground);
        default: return;
    }
}

inline void on_key_up(Playground& playground, const SDL_KeyboardEvent& event) {
    if (event.keysym.sym == SDLK_c) playground.callouts.release_wheel();
}

}  // namespace demo
