// SDL's events, offered to the radar, then the minimap, then the world, until one consumes them.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>

#include <SDL.h>

#include "game.hpp"

namespace demo {

inline void move_camera(Game& game, const std::string& cause, std::optional<WorldPoint> target) {
    if (!target) return;
    game.camera.target = *target;
    log(cause + ": camera " + cell_of(*target) + ' ' + whole(target->x) + ' ' + whole(target->y));
}

/// Does what the minimap asks, and says whether it consumed the event.
inline bool obey(Game& game, const std::string& cause, const tacmap::PointerResult& request) {
    move_camera(game, cause, request.camera);
    if (request.signal) {
        const auto deliver = [&game](const tacmap::PingDelivery& delivery) {
            if (delivery.recipient == local_player) game.minimap.add(delivery.ping, game.now);
        };
        const auto sent = tacmap::send_signal({local_player, *request.signal}, {players, alliance}, deliver);
        game.message = sent ? "You signal " + cell_of(*request.signal) : tacmap::describe(sent.error());
        if (sent) log("signal " + cell_of(*request.signal) + " to " + std::to_string(*sent) + " players");
    }
    return request.consumed;
}

inline bool cancel_signal(Game& game) {
    const bool cancelled = game.minimap.cancel_signal();
    if (cancelled) log("signal cancelled");
    return cancelled;
}

inline void on_left_press(Game& game, tacmap::Pixel pixel) {
    const tacmap::PanelResult pressed = game.panel.press(game.radar(), {game.radar_contacts}, pixel);
    if (pressed.selected) log("selected " + game.tooltip().value_or("none"));
    if (pressed.locked) log(*pressed.locked ? "radar locked" : "radar unlocked");
    if (pressed.consumed || obey(game, "click", game.minimap.press(game.map(), pixel)) || game.map().covers(pixel))
        return;
    if (obey(game, "click", game.minimap.click_world(game.ground_under(pixel)))) return;
    game.panel.select(std::nullopt);
    log("click on the world");
}

inline void on_right_press(Game& game, tacmap::Pixel pixel) {
    if (cancel_signal(game)) return;
    const WorldPoint goal = game.map().pick(pixel).value_or(game.ground_under(pixel));
    game.world.send_hero(goal);
    log("hero sent to " + cell_of(goal));
}

inline void on_motion(Game& game, std::optional<tacmap::Pixel> cursor) {
    game.cursor = cursor;
    if (game.panel.move(game.radar(), {game.radar_contacts}, cursor).consumed || !cursor) return;
    obey(game, "drag", game.minimap.move(*cursor));
}

inline void on_left_release(Game& game) {
    if (const auto moved = game.panel.release().moved) log("radar moved to " + pair_of(*moved));
    if (game.minimap.release().consumed) log("drag ended");
}

inline void change_view(Game& game, float turn, float magnify, bool toggle_shape) {
    game.camera.heading = std::fmod(game.camera.heading + turn + 360, 360.0F);
    game.zoom = std::clamp(game.zoom * magnify, 1.0F, 8.0F);
    game.round = game.round != toggle_shape;
    log("view: heading " + whole(game.camera.heading) + ", zoom " + whole(game.zoom) +
        (game.round ? ", round" : ", square"));
}

inline void on_key(Game& game, const SDL_KeyboardEvent& event) {
    const SDL_Keycode key = event.keysym.sym;
    if (key == SDLK_SPACE) move_camera(game, "space", game.minimap.press_recall(event.repeat != 0).camera);
    if (key == SDLK_q || key == SDLK_e) change_view(game, key == SDLK_e ? 15 : -15, 1, false);
    if (event.repeat != 0) return;
    if (key == SDLK_z || key == SDLK_x) change_view(game, 0, key == SDLK_z ? 2 : 0.5F, false);
    if (key == SDLK_r) change_view(game, 0, 1, true);
    if (key == SDLK_h) move_camera(game, "hero", game.world.hero().position);
    if (key == SDLK_ESCAPE) cancel_signal(game);
    if (key == SDLK_p) {
        game.paused = !game.paused;
        log(game.paused ? "paused" : "resumed");
    }
    if (key == SDLK_g && (event.keysym.mod & KMOD_ALT) != 0) {
        game.minimap.begin_signal();
        const auto [r, g, b, a] = game.cursor_color();
        log("signal cursor " + whole(r) + ' ' + whole(g) + ' ' + whole(b));
    }
}

inline void on_event(Game& game, const SDL_Event& event) {
    const auto pixel = [](const auto& at) { return tacmap::Pixel{static_cast<float>(at.x), static_cast<float>(at.y)}; };
    switch (event.type) {
        case SDL_KEYDOWN: on_key(game, event.key); break;
        case SDL_MOUSEMOTION: on_motion(game, pixel(event.motion)); break;
        case SDL_MOUSEBUTTONDOWN:
            if (event.button.button == SDL_BUTTON_LEFT) on_left_press(game, pixel(event.button));
            if (event.button.button == SDL_BUTTON_RIGHT) on_right_press(game, pixel(event.button));
            break;
        case SDL_MOUSEBUTTONUP:
            if (event.button.button == SDL_BUTTON_LEFT) on_left_release(game);
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) on_motion(game, std::nullopt);
            if (event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED) game.resize(event.window.data1, event.window.data2);
            break;
        default: break;
    }
}

}  // namespace demo
