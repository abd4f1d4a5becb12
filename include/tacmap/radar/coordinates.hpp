// The text under the radar, such as 42.1N,33.6E, from an Asheron's Call cell id.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/fixed.hpp"
#include "../detail/base/arithmetic.hpp"

namespace tacmap {

/// Coordinates as text. It has room for the longest, such as 101.9S,101.9W.
using CoordinateText = FixedText<15>;

/// Says whether a cell is under the sky. Pass that as RadarViewer::outdoors, which chooses the range (COORD-1).
constexpr bool is_outdoors(std::uint32_t cell) { return (cell & 0xFFFFU) < 0x100; }

/// Gives a cell's coordinates: north or south first, and then east or west.
/// Gives none for a cell that is indoors or outside the world (COORD-2).
constexpr std::optional<CoordinateText> radar_coordinates(std::uint32_t cell) {
    const auto block_x = static_cast<int>(cell >> 24U);
    const auto block_y = static_cast<int>(cell >> 16U & 0xFFU);
    const auto number = static_cast<int>(cell & 0xFFFFU);
    if (number < 1 || number > 64 || block_x == 255 || block_y == 255) return std::nullopt;

    CoordinateText text;
    const auto append = [&text](int cells, std::string_view positive, std::string_view negative) {
        const int tenths = cells - 1019;
        detail::append_number(text, detail::magnitude(tenths) / 10);
        text.append(".");
        detail::append_number(text, detail::magnitude(tenths) % 10);
        if (tenths != 0) text.append(tenths > 0 ? positive : negative);
    };
    append(8 * block_y + (number - 1) % 8, "N", "S");
    text.append(",");
    append(8 * block_x + (number - 1) / 8, "E", "W");
    return text;
}

}  // namespace tacmap
