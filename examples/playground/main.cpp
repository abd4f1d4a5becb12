// A small game in a real window, with all of tacmap's minimap and radar to play with. ../README.md lists the keys.
#define SDL_MAIN_HANDLED
#include <algorithm>
#include <cstdio>

#include <SDL.h>

#include "input.hpp"
#include "view.hpp"

namespace {

int fail(const char* reason) {
    static_cast<void>(std::fprintf(stderr, "playground: %s\n", reason));
    return 1;
}

void play(SDL_Renderer* renderer, demo::Game& game) {
    demo::Renderer meshes(renderer);
    tacmap::ClockWidener clock;
    for (tacmap::Millis before = clock.widen(SDL_GetTicks());;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return;
            demo::on_event(game, event);
        }
        const tacmap::Millis now = clock.widen(SDL_GetTicks());
        game.advance(std::min<tacmap::Millis>(tacmap::elapsed(before, now), 250));
        before = now;

        SDL_SetRenderDrawColor(renderer, 12, 17, 24, 255);
        SDL_RenderClear(renderer);
        meshes.draw([&](demo::Mesh& mesh) { demo::View(meshes.font(), game, mesh).draw(); });
        SDL_RenderPresent(renderer);
        SDL_Delay(8);
    }
}

}  // namespace

int main() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return fail(SDL_GetError());
    SDL_Window* const window = SDL_CreateWindow("tacmap playground", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                                1280, 720, SDL_WINDOW_RESIZABLE);
    if (window == nullptr) return fail(SDL_GetError());
    SDL_SetWindowMinimumSize(window, 720, 480);
    SDL_Renderer* const renderer = SDL_CreateRenderer(window, -1, 0);
    if (renderer == nullptr) return fail(SDL_GetError());
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);

    demo::Game game;
    if (const auto started = game.start(); !started) return fail(tacmap::describe(started.error()));
    game.resize(1280, 720);
    play(renderer, game);

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}
