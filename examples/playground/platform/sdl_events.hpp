// Turns SDL's events into the game's.
#pragma once

#include <cstdint>
#include <optional>

#include <SDL.h>

#include "platform.hpp"

namespace demo {

class SdlEvents {
public:
    /// None for an event that the game has no use for.
    std::optional<Event> translate(const SDL_Event& event, const Window& window) {
        switch (event.type) {
            case SDL_KEYDOWN: return key(EventKind::key_down, event.key);
            case SDL_KEYUP: return key(EventKind::key_up, event.key);
            case SDL_CONTROLLERBUTTONDOWN: return button(EventKind::key_down, event.cbutton);
            case SDL_CONTROLLERBUTTONUP: return button(EventKind::key_up, event.cbutton);
            case SDL_MOUSEMOTION: return mouse(EventKind::mouse_move, event.motion, window);
            case SDL_MOUSEBUTTONDOWN:
                if (event.button.button == SDL_BUTTON_LEFT) return mouse(EventKind::left_down, event.button, window);
                if (event.button.button == SDL_BUTTON_RIGHT) return mouse(EventKind::right_down, event.button, window);
                return std::nullopt;
            case SDL_MOUSEBUTTONUP:
                if (event.button.button == SDL_BUTTON_LEFT) return mouse(EventKind::left_up, event.button, window);
                return std::nullopt;
            case SDL_MOUSEWHEEL: return Event{EventKind::wheel, {}, {}, event.wheel.preciseY};
            case SDL_FINGERDOWN: return touch(EventKind::touch_down, event.tfinger, window);
            case SDL_FINGERMOTION: return touch(EventKind::touch_move, event.tfinger, window);
            case SDL_FINGERUP: return touch(EventKind::touch_up, event.tfinger, window);
            case SDL_WINDOWEVENT:
                if (event.window.event == SDL_WINDOWEVENT_LEAVE) return Event{EventKind::mouse_leave};
                if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) return Event{EventKind::focus_lost};
                return std::nullopt;
            default: return std::nullopt;
        }
    }

private:
    std::optional<Event> key(EventKind kind, const SDL_KeyboardEvent& from) {
        // SDL_GetModState() is ahead of the queue, and would misread a quick Shift and click in a slow frame.
        shift_ = (from.keysym.mod & KMOD_SHIFT) != 0;
        Event event{kind};
        event.shift = shift_;
        event.alt = (from.keysym.mod & KMOD_ALT) != 0;
        event.repeat = from.repeat != 0;
        switch (from.keysym.sym) {
            case SDLK_UP: event.key = Key::up; break;
            case SDLK_RIGHT: event.key = Key::right; break;
            case SDLK_DOWN: event.key = Key::down; break;
            case SDLK_LEFT: event.key = Key::left; break;
            default:
                if (from.keysym.sym >= 128) return std::nullopt;
                event.key = Key{from.keysym.sym};
        }
        return event;
    }

    static std::optional<Event> button(EventKind kind, const SDL_ControllerButtonEvent& from) {
        switch (from.button) {
            case SDL_CONTROLLER_BUTTON_A: return Event{kind, {}, Key::pad_a};
            case SDL_CONTROLLER_BUTTON_B: return Event{kind, {}, Key::pad_b};
            case SDL_CONTROLLER_BUTTON_X: return Event{kind, {}, Key::pad_x};
            case SDL_CONTROLLER_BUTTON_Y: return Event{kind, {}, Key::pad_y};
            case SDL_CONTROLLER_BUTTON_BACK: return Event{kind, {}, Key::pad_back};
            case SDL_CONTROLLER_BUTTON_START: return Event{kind, {}, Key::pad_start};
            case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return Event{kind, {}, Key::pad_left_bumper};
            case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return Event{kind, {}, Key::pad_right_bumper};
            case SDL_CONTROLLER_BUTTON_DPAD_UP: return Event{kind, {}, Key::pad_up};
            case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return Event{kind, {}, Key::pad_right};
            case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return Event{kind, {}, Key::pad_down};
            case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return Event{kind, {}, Key::pad_left};
            default: return std::nullopt;
        }
    }

    template <class MouseEvent>
    std::optional<Event> mouse(EventKind kind, const MouseEvent& from, const Window& window) const {
        if (from.which == SDL_TOUCH_MOUSEID) return std::nullopt;
        const float ratio = window.pixel_ratio;
        Event event{kind, {static_cast<float>(from.x) * ratio, static_cast<float>(from.y) * ratio}};
        event.shift = shift_;
        return event;
    }

    static std::optional<Event> touch(EventKind kind, const SDL_TouchFingerEvent& from, const Window& window) {
        if (SDL_GetTouchDeviceType(from.touchId) != SDL_TOUCH_DEVICE_DIRECT) return std::nullopt;  // A touchpad.
        Event event{kind, {from.x * static_cast<float>(window.width), from.y * static_cast<float>(window.height)}};
        event.finger = static_cast<std::int32_t>(from.fingerId);
        return event;
    }

    bool shift_ = false;
};

}  // namespace demo
