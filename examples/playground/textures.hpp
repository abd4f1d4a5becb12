// The playground's pictures, which it paints where a game would load them.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include <SDL.h>

#include "../common/battle.hpp"

namespace demo {

enum : tacmap::ImageId { terrain_image, disc_image, arrow_image, keep_image };
using Textures = std::array<SDL_Texture*, 4>;

inline constexpr float tile_size = 128;

/// The colour of the tile whose centre is at a point: grass, with woods and lakes away from the main road.
inline tacmap::Color tile_color(WorldPoint at) {
    if (!tacmap::contains(map_bounds, at)) return {12, 17, 24};
    const float x = at.x / 1000;
    const float y = at.y / 1000;
    const float off_road = std::abs(y + 0.756F * x + 0.9F * std::exp(-x * x / 7) + 0.15F * std::sin(2 * x));
    const float waves = std::sin(0.8F * x + 1.7F * std::sin(0.7F * y)) +
                        std::sin(1.1F * y + 1.3F * std::sin(0.6F * x)) +
                        0.35F * std::sin(2.9F * x + 2 * std::sin(2.3F * y));
    const float level = waves * std::min(off_road / 2.5F, 1.0F);
    const float light = 1 + 0.08F * level + 0.03F * std::sin(917 * x * y + 311 * x);
    const auto lit = [light](float r, float g, float b) {
        return tacmap::Color{static_cast<std::uint8_t>(r * light), static_cast<std::uint8_t>(g * light),
                             static_cast<std::uint8_t>(b * light)};
    };
    if (off_road < 0.22F) return lit(132, 114, 82);
    if (level < -1.05F) return lit(36, 86, 124);
    if (level < -0.9F) return lit(160, 150, 110);
    return level > 0.55F ? lit(34, 66, 42) : lit(66, 100, 58);
}

/// A texture from `color_at(x, y)`, where both run from -1 to 1 and y is up.
template <class ColorAt>
SDL_Texture* paint(SDL_Renderer* renderer, int width, int height, ColorAt color_at) {
    const auto middle = [](int texel, int count) {
        return static_cast<float>(2 * texel + 1) / static_cast<float>(count) - 1;
    };
    std::vector<tacmap::Color> texels;
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) texels.push_back(color_at(middle(x, width), -middle(y, height)));
    }
    SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, width, height);
    SDL_UpdateTexture(texture, nullptr, texels.data(), 4 * width);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear);
    return texture;
}

/// The renderer owns them.
inline Textures paint_textures(SDL_Renderer* renderer) {
    const auto outlined = [](float depth) {
        const auto level = [](float value) { return static_cast<std::uint8_t>(255 * std::clamp(value, 0.0F, 1.0F)); };
        const std::uint8_t fill = level(16 * depth - 2.2F);
        return tacmap::Color{fill, fill, fill, level(16 * depth)};
    };
    const auto terrain = [](float x, float y) { return tile_color({x * map_bounds.east, y * map_bounds.north}); };
    const auto disc = [&](float x, float y) { return outlined(1 - std::hypot(x, y)); };
    const auto arrow = [&](float x, float y) {
        return outlined(std::min(0.42F * (1 - y) - 0.9F * std::abs(x), 0.87F * (y + 0.5F) + 0.5F * std::abs(x)));
    };
    const auto keep = [&](float x, float y) {
        const float corner = 0.38F - std::hypot(std::abs(x) - 0.6F, std::abs(y) - 0.6F);
        const float wall = 0.72F - std::max(std::abs(x), std::abs(y));
        return outlined(corner > 0.06F ? corner : std::max(corner, wall));
    };
    return {paint(renderer, 512, 384, terrain), paint(renderer, 48, 48, disc), paint(renderer, 48, 48, arrow),
            paint(renderer, 96, 96, keep)};
}

}  // namespace demo
