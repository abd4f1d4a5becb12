// A small game in a real window, with tacmap's maps, radar and callouts to play with. ../README.md is its guide.
#define SDL_MAIN_HANDLED
#include <algorithm>
#include <cstdio>
#include <string_view>

#include <SDL.h>

#include "draw.hpp"
#include "input/events.hpp"

namespace {

int fail(const char* reason) {
    static_cast<void>(std::fprintf(stderr, "playground: %s\n", reason));
    return 1;
}

/// SDL 2.26's software renderer has crashed on very large textured triangles, such as the full map's terrain.
/// No crash has been seen in a window of this size.
void limit_software_window(SDL_Window* window, SDL_Renderer* renderer) {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer, &info);
    if ((info.flags & SDL_RENDERER_SOFTWARE) != 0) SDL_SetWindowMaximumSize(window, 1280, 720);
}

void play(SDL_Renderer* renderer, demo::Playground& playground) {
    demo::Renderer meshes(renderer);
    demo::Events events(playground);
    tacmap::ClockWidener clock;
    for (tacmap::Millis before = clock.widen(SDL_GetTicks());;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return;
            events.take(event);
        }
        const tacmap::Millis now = clock.widen(SDL_GetTicks());
        playground.advance(std::min<tacmap::Millis>(tacmap::elapsed(before, now), 250));
        before = now;

        SDL_SetRenderDrawColor(renderer, 12, 17, 24, 255);
        SDL_RenderClear(renderer);
        demo::draw(playground, meshes);
        SDL_RenderPresent(renderer);
        static_cast<void>(std::fflush(stdout));  // Now the screen shows all that the log tells of.
        SDL_Delay(8);
    }
}

}  // namespace

int main(int argc, char** argv) {
    const bool paused = argc == 2 && std::string_view(argv[1]) == "--paused";
    if (argc > 1 && !paused) return fail("the only option is --paused");

    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(SDL_GetError());
    SDL_Window* const window = SDL_CreateWindow("tacmap playground", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                                1280, 720, SDL_WINDOW_RESIZABLE);
    if (window == nullptr) return fail(SDL_GetError());
    SDL_SetWindowMinimumSize(window, demo::least_window.width, demo::least_window.height);
    SDL_Renderer* const renderer = SDL_CreateRenderer(window, -1, 0);
    if (renderer == nullptr) return fail(SDL_GetError());
    limit_software_window(window, renderer);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);

    demo::Playground playground;
    playground.paused = paused;
    playground.resize(1280, 720);
    play(renderer, playground);

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}
