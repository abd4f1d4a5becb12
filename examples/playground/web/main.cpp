// The three calls by which the page runs the playground. build.sh makes the page.
#include <memory>

#include "../platform/web.hpp"

namespace {

demo::App& game(bool starts_paused = false) {
    static demo::WebPlatform platform;
    static const std::unique_ptr<demo::App> app = demo::start(platform, starts_paused);
    return *app;
}

}  // namespace

extern "C" {

void game_start(bool paused) { game(paused); }

void game_take(demo::EventKind kind, float x, float y, demo::Key key, float notches, int finger, bool shift, bool alt,
               bool repeat) {
    game().take({kind, {x, y}, key, notches, finger, shift, alt, repeat});
}

void game_frame() { game().frame(); }
}
