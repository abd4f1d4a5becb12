// The open world's land, 8 km a side, as a function of place. Lengths are metres.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "../../common/vector.hpp"

namespace demo {

inline constexpr tacmap::Bounds world_bounds{-4000, -4000, 4000, 4000};

/// A number from 0 to 1 that depends only on the two given, and is the same on every machine.
inline float chance(std::int32_t one, std::int32_t other) {
    std::uint32_t bits =
        static_cast<std::uint32_t>(one) * 0x9E3779B1U + static_cast<std::uint32_t>(other) * 0x85EBCA77U;
    bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
    bits = (bits ^ (bits >> 13U)) * 0x297A2D39U;
    return static_cast<float>(bits >> 8U) / 16777216;
}

/// Rounds down a number of less than a million.
inline std::int32_t whole_below(float number) {
    const auto cut = static_cast<std::int32_t>(number);
    return static_cast<float>(cut) > number ? cut - 1 : cut;
}

/// Smooth noise of about -1 to 1. Each of its `layers` is twice as fine as the last, and half as strong.
inline float noise(WorldPoint at, int layers) {
    float sum = 0;
    float strength = 1;
    for (int layer = 0; layer < layers; ++layer) {
        const std::int32_t column = whole_below(at.x);
        const std::int32_t row = whole_below(at.y);
        const auto eased = [](float part) { return part * part * (3 - 2 * part); };
        const float across = eased(at.x - static_cast<float>(column));
        const float up = eased(at.y - static_cast<float>(row));
        const float below = chance(column, row) * (1 - across) + chance(column + 1, row) * across;
        const float above = chance(column, row + 1) * (1 - across) + chance(column + 1, row + 1) * across;
        sum += strength * (below * (1 - up) + above * up - 0.5F);
        strength *= 0.48F;
        at = {1.6F * at.x - 1.2F * at.y + 17, 1.2F * at.x + 1.6F * at.y + 5};
    }
    return sum;
}

/// Above the sea. The land is an island, with mountains in its north-east.
inline float height_at(WorldPoint at) {
    const float x = at.x * at.x / (3900 * 3900);
    const float y = at.y * at.y / (3900 * 3900);
    const float coast = x * x + y * y;
    const WorldPoint from_peak = (at - WorldPoint{900, 1300}) * (1.0F / 1500);
    const float mountains = 1 / (1 + dot(from_peak, from_peak) * dot(from_peak, from_peak));
    const float hills = noise(at * (1.0F / 1300) + WorldPoint{31, 12}, 7);
    return 95 - 190 * coast + 260 * hills + mountains * (230 + 200 * hills);
}

/// Above zero, the land is wooded.
inline float woods_at(WorldPoint at, float height) {
    return noise(at * (1.0F / 520) + WorldPoint{70, 40}, 5) - 0.06F - std::max({0.0F, height - 230, 25 - height}) / 90;
}

}  // namespace demo
