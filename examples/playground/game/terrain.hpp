// The land: grass, woods and lakes, and a road between the outposts. Opposite edges match, so the world can wrap.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "../../common/battle.hpp"

namespace demo {

inline tacmap::Color ground_color(WorldPoint at) {
    const float x = at.x / map_bounds.east * 180 * degree;
    const float y = at.y / map_bounds.north * 180 * degree;
    const float bend = 0.45F * std::exp(-x * x) + 0.07F * std::sin(5 * x);
    const float off_road = std::abs(std::remainder(x + y + bend, 360 * degree));
    const float waves = std::sin(2 * x + 1.7F * std::sin(y)) + std::sin(2 * y + 1.3F * std::sin(2 * x)) +
                        0.35F * std::sin(8 * x + 2 * std::sin(5 * y));
    const float level = waves * std::min(off_road / 1.3F, 1.0F);
    const float leaves = std::sin(97 * x + 2 * std::sin(31 * y)) * std::sin(73 * y + 2 * std::sin(41 * x));

    float red = 72;
    float green = 108;
    float blue = 60;
    const auto cover = [&](float amount, float r, float g, float b) {
        if (amount <= 0) return;
        const float part = amount < 1 ? amount : 1;
        red += (r - red) * part, green += (g - green) * part, blue += (b - blue) * part;
    };
    cover(0.3F - 0.35F * level + 0.04F * leaves, 104, 132, 70);
    cover(14 * (level - 0.5F + 0.07F * leaves), 36 + 5 * leaves, 72 + 9 * leaves, 46 + 4 * leaves);
    cover(12 * (-0.86F - level), 176, 164, 118);
    cover(40 * (-1.03F - level), 62, 124, 148);
    cover(2 * (-1.05F - level), 30, 74, 116);
    cover(40 * (0.1F - off_road + 0.006F * leaves), 146, 126, 90);
    return {static_cast<std::uint8_t>(red), static_cast<std::uint8_t>(green), static_cast<std::uint8_t>(blue)};
}

}  // namespace demo
