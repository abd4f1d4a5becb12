// Colours.
#pragma once

#include <cstdint>

namespace tacmap {

/// Red, green, blue and alpha. The alpha is straight, not premultiplied. The default is opaque white.
struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;
};

constexpr bool operator==(Color one, Color other) {
    return one.r == other.r && one.g == other.g && one.b == other.b && one.a == other.a;
}
constexpr bool operator!=(Color one, Color other) { return !(one == other); }

}  // namespace tacmap
