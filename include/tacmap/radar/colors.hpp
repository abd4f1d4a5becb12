// The colours of blips, bright and dim.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/color.hpp"

namespace tacmap {

/// The ten colours of Asheron's Call. Their values are the numbers that its server sends (BLIP-1).
enum class RadarColor : std::uint8_t { blue = 1, gold, white, purple, red, pink, green, yellow, cyan, bright_green };

namespace detail {
/// A channel of `value` out of `full` as a byte, at 0.65 if dim, with halves rounded up (BLIP-2).
constexpr std::uint8_t blip_channel(int value, int full, bool dim) {
    return static_cast<std::uint8_t>((value * 255 * (dim ? 65 : 100) + full * 50) / (full * 100));
}
}  // namespace detail

/// Converts a named colour to a Color, at 65% brightness if `dim`. A value that is out of range gives white.
constexpr Color radar_rgb(RadarColor name, bool dim = false) {
    constexpr int percent[11][3] = {{100, 100, 100}, {25, 66, 100}, {100, 67, 0},  {100, 100, 100},
                                    {75, 39, 100},   {100, 25, 39}, {100, 66, 75}, {0, 50, 25},
                                    {100, 100, 50},  {0, 100, 100}, {0, 100, 0}};
    const auto& rgb = percent[name <= RadarColor::bright_green ? static_cast<std::size_t>(name) : 0];
    return {detail::blip_channel(rgb[0], 100, dim), detail::blip_channel(rgb[1], 100, dim),
            detail::blip_channel(rgb[2], 100, dim), 255};
}

/// A blip's two colours: `bright` near the viewer's height, and `dim` well above or below it.
/// It converts from a RadarColor or from any Color.
struct BlipColor {
    Color bright;
    Color dim;

    constexpr BlipColor(RadarColor name = RadarColor::white) : bright(radar_rgb(name)), dim(radar_rgb(name, true)) {}
    constexpr BlipColor(Color any)
        : bright(any),
          dim{detail::blip_channel(any.r, 255, true), detail::blip_channel(any.g, 255, true),
              detail::blip_channel(any.b, 255, true), any.a} {}
};

}  // namespace tacmap
