// The game as every platform runs it: events in, and a frame out.
#include <algorithm>
#include <memory>

#include "draw.hpp"
#include "input/keys.hpp"

namespace demo {
namespace {

class Running final : public App {
public:
    Running(Platform& platform, bool paused) : platform_(platform), renderer_(platform), before_(platform.now()) {
        playground_.paused = paused;
    }

    void take(const Event& event) override {
        switch (event.kind) {
            case EventKind::key_down: return on_key_down(playground_, event);
            case EventKind::key_up: return on_key_up(playground_, event);
            case EventKind::touch_move:
            case EventKind::mouse_move: return on_motion(playground_, event.pixel);
            case EventKind::mouse_leave: return on_motion(playground_, std::nullopt);
            case EventKind::touch_down:
            case EventKind::left_down: return on_left_press(playground_, event.pixel, event.shift);
            case EventKind::touch_up:
            case EventKind::left_up: return on_left_release(playground_);
            case EventKind::right_down: return on_right_press(playground_, event.pixel, event.shift);
            case EventKind::wheel: return on_wheel(playground_, event.notches);
            case EventKind::focus_lost: return cancel_all(playground_);
        }
    }

    void frame() override {
        const Window window = platform_.window();
        if (window.width != window_.width || window.height != window_.height)
            playground_.resize(window.width, window.height);
        window_ = window;
        const Millis now = platform_.now();
        playground_.advance(std::min<Millis>(tacmap::elapsed(before_, now), 250));
        before_ = now;
        draw(playground_, renderer_);
    }

private:
    Platform& platform_;
    Renderer renderer_;
    Playground playground_;
    Window window_{0, 0};
    Millis before_;
};

}  // namespace

std::unique_ptr<App> start(Platform& platform, bool paused) { return std::make_unique<Running>(platform, paused); }

}  // namespace demo
