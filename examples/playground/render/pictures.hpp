// The playground's pictures, which it paints where a game would load them.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include <tacmap/core/color.hpp>
#include <tacmap/core/ids.hpp>

#include "../game/terrain.hpp"
#include "../platform/platform.hpp"

namespace demo {

/// The icons are for the maps, and the larger sprites for the world.
enum : tacmap::ImageId {
    terrain_image,
    atlas_texture,
    white_image,
    disc_icon,
    arrow_icon,
    keep_icon,
    disc_sprite,
    arrow_sprite,
    keep_sprite,
    first_letter_image
};

/// A picture from `color_at(x, y)`, where both run from -1 to 1 and y is up.
template <class ColorAt>
Picture paint(int width, int height, ColorAt color_at) {
    const auto middle = [](int texel, int count) {
        return static_cast<float>(2 * texel + 1) / static_cast<float>(count) - 1;
    };
    Picture picture{width, height, {}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) picture.texels.push_back(color_at(middle(x, width), -middle(y, height)));
    }
    return picture;
}

/// White with a black edge, so that a tint colours it. `depth` is how many texels inside the edge's outside this is.
inline tacmap::Color outlined(float depth, float edge) {
    const auto level = [](float value) { return static_cast<std::uint8_t>(255 * std::clamp(value, 0.0F, 1.0F)); };
    const std::uint8_t fill = level(depth - edge);
    return {fill, fill, fill, level(depth)};
}

/// Calls `take(ImageId, const Picture&)` for each icon and sprite.
template <class Take>
void paint_icons(Take&& take) {
    const auto disc = [](float x, float y) { return 1 - std::hypot(x, y); };
    const auto arrow = [](float x, float y) {
        return std::min(0.47F * (1 - y) - 0.88F * std::abs(x), 0.9F * (y + 0.62F) + 0.4F * std::abs(x));
    };
    const auto keep = [](float x, float y) {
        return std::max(0.4F - std::hypot(std::abs(x) - 0.6F, std::abs(y) - 0.6F),
                        0.78F - std::max(std::abs(x), std::abs(y)));
    };
    const auto add = [&take](tacmap::ImageId image, int size, float edge, auto depth_at) {
        const float texels = static_cast<float>(size) / 2;
        take(image, paint(size, size, [&](float x, float y) { return outlined(texels * depth_at(x, y), edge); }));
    };
    add(disc_icon, 12, 1.3F, disc);
    add(arrow_icon, 24, 1.5F, arrow);
    add(keep_icon, 20, 1.5F, keep);
    add(disc_sprite, 64, 0, disc);
    add(arrow_sprite, 64, 3.5F, arrow);
    add(keep_sprite, 112, 4, keep);
}

inline Picture paint_terrain() {
    return paint(768, 576, [](float x, float y) { return ground_color({x * map_bounds.east, y * map_bounds.north}); });
}

}  // namespace demo
