// The few pixels that a blip is made of.
#pragma once

#include <cstdint>

#include "../core/geometry.hpp"
#include "../core/span.hpp"

namespace tacmap {

/// The blip shapes of Asheron's Call. `selection` outlines the selected blip, and `player` marks the viewer.
enum class RadarGlyph : std::uint8_t {
    none,
    point,
    box,
    x,
    plus,
    triangle,
    inverted_triangle,
    xbox,
    selection,
    player
};

namespace detail::glyph {
// clang-format off
inline constexpr WholePixel point[] = {{0, 0}};
inline constexpr WholePixel box[] = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};
inline constexpr WholePixel x[] = {{-1, -1}, {1, -1}, {0, 0}, {-1, 1}, {1, 1}};
inline constexpr WholePixel plus[] = {{0, -1}, {-1, 0}, {0, 0}, {1, 0}, {0, 1}};
inline constexpr WholePixel triangle[] = {{0, 0}, {-1, 1}, {0, 1}, {1, 1}};
inline constexpr WholePixel inverted_triangle[] = {{-1, -1}, {0, -1}, {1, -1}, {0, 0}};
inline constexpr WholePixel xbox[] = {
    {-2, -2}, {2, -2}, {-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}, {-2, 2}, {2, 2}};
inline constexpr WholePixel selection[] = {
    {-2, -3}, {-1, -3}, {0, -3}, {1, -3}, {2, -3},
    {-3, -2}, {3, -2}, {-3, -1}, {3, -1}, {-3, 0}, {3, 0}, {-3, 1}, {3, 1}, {-3, 2}, {3, 2},
    {-2, 3}, {-1, 3}, {0, 3}, {1, 3}, {2, 3}};
inline constexpr WholePixel player[] = {{0, -2}, {0, -1}, {-2, 0}, {-1, 0}, {0, 0}, {1, 0}, {2, 0}, {0, 1}, {0, 2}};
// clang-format on
}  // namespace detail::glyph

/// Gives a glyph's pixels as offsets from the blip, with y down, sorted by y and then by x (BLIP-5).
constexpr Span<const WholePixel> glyph_pixels(RadarGlyph name) {
    switch (name) {
        case RadarGlyph::none: break;
        case RadarGlyph::point: return detail::glyph::point;
        case RadarGlyph::box: return detail::glyph::box;
        case RadarGlyph::x: return detail::glyph::x;
        case RadarGlyph::plus: return detail::glyph::plus;
        case RadarGlyph::triangle: return detail::glyph::triangle;
        case RadarGlyph::inverted_triangle: return detail::glyph::inverted_triangle;
        case RadarGlyph::xbox: return detail::glyph::xbox;
        case RadarGlyph::selection: return detail::glyph::selection;
        case RadarGlyph::player: return detail::glyph::player;
    }
    return {};
}

}  // namespace tacmap
