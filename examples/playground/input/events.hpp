// Sorts SDL's events.
#pragma once

#include <SDL.h>

#include "keys.hpp"
#include "mouse.hpp"

namespace demo {

class Events {
public:
    explicit Events(Playground& playground) : playground_(playground) {}

    void take(const SDL_Event& event) {
        // SDL_GetModState() is ahead of the queue, and would misread a quick Shift and click in a slow frame.
        if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP) shift_ = (event.key.keysym.mod & KMOD_SHIFT) != 0;
        switch (event.type) {
            case SDL_KEYDOWN: return on_key_down(playground_, event.key);
            case SDL_KEYUP: return on_key_up(playground_, event.key);
            case SDL_MOUSEMOTION: return on_motion(playground_, pixel_of(event.motion));
            case SDL_MOUSEWHEEL: return on_wheel(playground_, event.wheel.preciseY);
            case SDL_MOUSEBUTTONDOWN:
            case SDL_MOUSEBUTTONUP: return take(event.button);
            case SDL_WINDOWEVENT: return take(event.window);
            default: return;
        }
    }

private:
    template <class MouseEvent>
    static Pixel pixel_of(const MouseEvent& event) {
        return {static_cast<float>(event.x), static_cast<float>(event.y)};
    }

    void take(const SDL_MouseButtonEvent& event) {
        const bool down = event.state == SDL_PRESSED;
        if (event.button == SDL_BUTTON_LEFT && down) on_left_press(playground_, pixel_of(event), shift_);
        if (event.button == SDL_BUTTON_LEFT && !down) on_left_release(playground_);
        if (event.button == SDL_BUTTON_RIGHT && down) on_right_press(playground_, pixel_of(event), shift_);
    }

    void take(const SDL_WindowEvent& event) {
        if (event.event == SDL_WINDOWEVENT_LEAVE) on_motion(playground_, std::nullopt);
        if (event.event == SDL_WINDOWEVENT_FOCUS_LOST) cancel_all(playground_);
        if (event.event == SDL_WINDOWEVENT_SIZE_CHANGED) playground_.resize(event.data1, event.data2);
    }

    Playground& playground_;
    bool shift_ = false;
};

}  // namespace demo
