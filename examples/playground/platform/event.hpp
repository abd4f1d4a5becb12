// What the player does, in terms that every platform has.
#pragma once

#include <cstdint>

#include <tacmap/core/geometry.hpp>

namespace demo {

/// A key that types a character is that character, in lower case: Key{'m'}, Key{' '}, Key{'+'}.
/// A gamepad's buttons are keys too, by their names on an Xbox pad.
enum class Key : std::int32_t {
    backspace = 8,
    tab = 9,
    enter = 13,
    escape = 27,
    up = 256,
    right,
    down,
    left,
    pad_a = 512,
    pad_b,
    pad_x,
    pad_y,
    pad_back,
    pad_start,
    pad_left_bumper,
    pad_right_bumper,
    pad_up,
    pad_right,
    pad_down,
    pad_left
};

enum class EventKind : std::int32_t {
    key_down,
    key_up,
    mouse_move,
    mouse_leave,
    left_down,
    left_up,
    right_down,
    wheel,
    touch_down,  ///< A touch is not also sent as a mouse event.
    touch_move,
    touch_up,
    focus_lost  ///< Also for a cancelled touch, a hidden page and the game's end. The game then saves.
};

struct Event {
    EventKind kind = EventKind::focus_lost;
    tacmap::Pixel pixel{};    ///< Of the mouse or the finger. The wheel and `left_up` need none.
    Key key{};                ///< For `key_down` and `key_up`.
    float notches = 0;        ///< For `wheel`. Positive is away from the player.
    std::int32_t finger = 0;  ///< Tells touches apart.
    bool shift = false;
    bool alt = false;
    bool repeat = false;  ///< The key was already down.
};

/// A gamepad's axes, with no dead zone taken out. With no gamepad, all are zero.
struct Sticks {
    tacmap::Pixel left{};  ///< From -1 to 1, with y running down.
    tacmap::Pixel right{};
    float left_trigger = 0;  ///< From 0 to 1.
    float right_trigger = 0;
};

}  // namespace demo
