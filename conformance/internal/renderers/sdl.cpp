// Runs the guide's code for SDL2, or with -DSDL3 for SDL3, on SDL's software renderer.
#ifdef SDL3
#include <SDL3/SDL.h>
#else
#include <SDL2/SDL.h>
#endif

#include "frame.hpp"

int main() {
    std::vector<tacmap::Color> picture(std::size_t{side} * side);
    const int pitch = side * sizeof(tacmap::Color);
#ifdef SDL3
    SDL_Surface* surface = SDL_CreateSurfaceFrom(side, side, SDL_PIXELFORMAT_RGBA32, picture.data(), pitch);
    const SDL_ScaleMode nearest = SDL_SCALEMODE_NEAREST;
#else
    SDL_Surface* surface =
        SDL_CreateRGBSurfaceWithFormatFrom(picture.data(), side, side, 32, pitch, SDL_PIXELFORMAT_RGBA32);
    const SDL_ScaleMode nearest = SDL_ScaleModeNearest;
#endif
    SDL_Renderer* renderer = SDL_CreateSoftwareRenderer(surface);

    // SDL2 rounds texture coordinates to whole texels, so the texture is as large as the picture.
    std::vector<tacmap::Color> texels;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x) texels.push_back(terrain_texels[2 * (2 * y / side) + 2 * x / side]);
    SDL_Texture* terrain = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, side, side);
    SDL_UpdateTexture(terrain, nullptr, texels.data(), pitch);
    SDL_SetTextureScaleMode(terrain, nearest);

    const Frame frame(1);
    const auto& mesh = frame.mesh;
    int records = 0;
    const auto texture_of = [&](tacmap::ImageId) { return terrain; };
    const auto render = [&](const tacmap::DrawCommand&) { ++records; };
#include "sdl_guide.inc"
    SDL_RenderPresent(renderer);

    if (records != 1) return std::printf("%d records were drawn\n", records);
    return check_picture([&](int x, int y) { return picture[std::size_t{side} * y + x]; });
}
