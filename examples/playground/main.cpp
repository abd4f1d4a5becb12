// Runs the playground in a window on the desktop. ../README.md is its guide.
#define SDL_MAIN_HANDLED
#include <cstdio>
#include <memory>
#include <string_view>

#include <SDL.h>

#include "platform/sdl.hpp"
#include "platform/sdl_events.hpp"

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

void play(SDL_Renderer* renderer, demo::SdlPlatform& platform, demo::App& app) {
    for (demo::SdlEvents events;;) {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            if (event.type == SDL_QUIT) return app.take({demo::EventKind::focus_lost});
            if (event.type == SDL_CONTROLLERDEVICEADDED) platform.use_gamepad(event.cdevice.which);
            if (const auto taken = events.translate(event, platform.window())) app.take(*taken);
        }
        SDL_RenderClear(renderer);
        app.frame();
        SDL_RenderPresent(renderer);
        static_cast<void>(std::fflush(stdout));  // Now the screen shows all that the log tells of.
        SDL_Delay(4);
    }
}

}  // namespace

int main(int argc, char** argv) {
    const bool paused = argc == 2 && std::string_view(argv[1]) == "--paused";
    if (argc > 1 && !paused) return fail("the only option is --paused");

    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) != 0) return fail(SDL_GetError());
    SDL_Window* const window = SDL_CreateWindow("tacmap playground", SDL_WINDOWPOS_UNDEFINED, SDL_WINDOWPOS_UNDEFINED,
                                                1280, 720, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    if (window == nullptr) return fail(SDL_GetError());
    SDL_Renderer* const renderer = SDL_CreateRenderer(window, -1, SDL_RENDERER_PRESENTVSYNC);
    if (renderer == nullptr) return fail(SDL_GetError());
    limit_software_window(window, renderer);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("tacmap", "playground"), SDL_free);
    if (!folder) return fail(SDL_GetError());

    demo::SdlPlatform platform(window, renderer, folder.get());
    play(renderer, platform, *demo::start(platform, paused));

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
}
