// What the player can do in the match, both over the field and on its map.
#pragma once

#include <optional>
#include <string>

#include "../art/images.hpp"
#include "../render/mesh_memory.hpp"
#include "../screens/screen.hpp"
#include "callouts.hpp"

namespace demo {

class Commands {
public:
    Commands(Game& game, Callouts& callouts, const Display& display)
        : game_(game), callouts_(callouts), display_(display) {}

    /// Says whether it consumed the event. `aim` is what is at `pointer`.
    bool take(const Event& event, std::optional<Pixel> pointer, const std::optional<Aim>& aim) {
        const bool is_wheel_key = event.key == Key{'c'} || event.key == Key::pad_x;
        switch (event.kind) {
            case EventKind::key_down:
                if (is_wheel_key && !event.repeat && pointer && aim) callouts_.open_wheel(*pointer, *aim, display_);
                if (event.key == Key::pad_b && aim) game_.order(aim->place, false);
                press(event);
                return false;
            case EventKind::key_up:
                if (is_wheel_key) callouts_.release_wheel();
                return false;
            case EventKind::right_down:
                if (!callouts_.wheel_is_open() && !cancel_signal() && aim) game_.order(aim->place, event.shift);
                callouts_.cancel_wheel();
                return true;
            case EventKind::mouse_move:
            case EventKind::touch_move: callouts_.move(event.pixel); return callouts_.wheel_is_open();
            case EventKind::left_down: return callouts_.wheel_is_open();
            default: return false;
        }
    }

    void cancel() {
        cancel_signal();
        callouts_.cancel_wheel();
    }

    /// The wheel, and the cursor of a signal.
    void draw(Mesh& mesh) const {
        tacmap::CalloutWheelStyle style;
        style.text_size = 14;
        tacmap::draw_callout_wheel(callouts_.wheel(), callouts_.client(), game_.now, style, mesh);
        if (!display_.cursor || !game_.minimap.signal_cursor()) return;
        const float size = 40 * display_.scale;
        put(mesh, tacmap::SpriteCommand{reticle_icon, *display_.cursor, size, size, 0,
                                        *tacmap::signal_cursor_color(player_colors, local_player)});
    }

private:
    void press(const Event& event) {
        if (event.key == Key{' '} || event.key == Key::pad_left_bumper)
            game_.move_camera("space", game_.minimap.press_recall(event.repeat).camera);
        if (event.repeat) return;
        if (event.key == Key{'g'} && event.alt) {
            game_.minimap.begin_signal();
            log("signal cursor");
        }
        switch (code_of(event.key)) {
            case 'a': return callouts_.acknowledge_ally();
            case 't': return callouts_.toggle_mute();
            case 'v': return callouts_.look_at_newest();
            case code_of(Key::backspace): return callouts_.cancel_own();
            case 'h': return game_.move_camera("hero", game_.world.hero().position);
            case 'w':
                game_.set_wraps(!game_.world.wraps());
                return log(game_.message = game_.world.wraps() ? "The world wraps" : "The world has edges");
            default: return;
        }
    }

    bool cancel_signal() {
        const bool cancelled = game_.minimap.cancel_signal();
        if (cancelled) log("signal cancelled");
        return cancelled;
    }

    Game& game_;
    Callouts& callouts_;
    const Display& display_;
};

}  // namespace demo
