// Circles as regular polygons.
#pragma once

#include <cmath>
#include <cstdint>

#include "../../core/geometry.hpp"
#include "../base/bits.hpp"
#include "../base/lanes.hpp"
#include "../base/plane.hpp"
#include "four.hpp"

namespace tacmap::detail {

/// A round frame has this many sides, and no circle has fewer.
inline constexpr int circle_steps = 64;

/// bearing() of each corner of a round frame, and of the first again.
struct CircleTable {
    Vec corners[circle_steps + 1]{};
    WorldPoint points[circle_steps + 1]{};  ///< The same numbers as floats.
    float axes[circle_steps + 16][4]{};     ///< axes_at() of each corner, and of a quarter turn more.

    constexpr CircleTable() {
        const auto sine = [](int at) {
            constexpr float sines[] = {0.0F,        0.09801714F, 0.19509032F, 0.29028466F, 0.38268343F, 0.47139674F,
                                       0.55557024F, 0.6343933F,  0.70710677F, 0.77301043F, 0.8314696F,  0.8819213F,
                                       0.9238795F,  0.95694035F, 0.98078525F, 0.9951847F,  1.0F};
            const auto value = static_cast<double>(sines[lesser(at % 32, 32 - at % 32)]);
            return at % circle_steps < 32 ? value : -value;
        };
        for (int step = 0; step <= circle_steps; ++step) {
            corners[step] = {sine(step), sine(step + 16)};
            points[step] = {static_cast<float>(corners[step].x), static_cast<float>(corners[step].y)};
        }
        for (int step = 0; step < circle_steps + 16; ++step) {
            const WorldPoint& point = points[step % circle_steps];
            axes[step][0] = axes[step][3] = point.y;
            axes[step][1] = point.x;
            axes[step][2] = -point.x;
        }
    }
};
inline constexpr CircleTable circle_table;

/// bearing() of a corner, from 0 to `sides`, which is 64 times a power of two.
inline Vec circle_corner(int step, int sides = circle_steps) {
    const int split = sides / circle_steps;
    return step % split == 0 ? circle_table.corners[step / split] : bearing(mul(wide(step), 360.0 / sides));
}

/// bearing() of a finite heading, to within 2^-24, and several times as fast. It starts from the nearest corner of the
/// table, and turns on by the first terms of the sine's and the cosine's series. On a corner it is exact.
TACMAP_DETAIL_INLINE Vec quick_bearing(double degrees) {
    constexpr double step_degrees = 360.0 / circle_steps;
    constexpr int whole_turns = 256 * circle_steps;  // Added, so that dropping a fraction always rounds down.
    if (!(std::fabs(degrees) < 255 * 360)) degrees = std::fmod(degrees, 360.0);
    const int step = static_cast<int>(mul(degrees, 1 / step_degrees) + (whole_turns + 0.5)) - whole_turns;
    const double rest = mul(degrees - mul(wide(step), step_degrees), half_turn_radians / 180);
    const double squared = mul(rest, rest);
    const double sine = rest - mul(mul(rest, 1.0 / 6), squared);
    const double cosine = 1 - mul(squared, 0.5 - mul(squared, 1.0 / 24));
    const Vec corner = circle_table.corners[static_cast<unsigned>(step) % circle_steps];
    return corner * cosine + Vec{corner.y, -corner.x} * sine;
}

/// Finite, and no more than two turns from zero.
TACMAP_DETAIL_INLINE bool is_near_zero(float degrees) {
    return (bits_of(degrees) & ~sign_bit) <= bit_cast<std::uint32_t>(720.0F);
}

/// The unit vectors on the screen along the top edge and down the left edge of a thing that is turned clockwise by so
/// many degrees. It is quick_bearing() in float32, to within 2^-21, for a few turns either way.
TACMAP_DETAIL_INLINE Four axes_at(float degrees) {
    constexpr float step_degrees = 360.0F / circle_steps;
    const Four turn = four_of(degrees);
    const Four step = rounded(mul(turn, four_of(1 / step_degrees)) + four_of(rounder));
    const Four rest = mul(turn - mul(rounded(step - four_of(rounder)), four_of(step_degrees)), four_of(0.017453292F));
    const Four squared = mul(rest, rest);
    const Four sine = rest - mul(mul(rest, four_of(1.0F / 6)), squared);
    const Four cosine = four_of(1) - mul(squared, four_of(0.5));
    const auto* const corner = circle_table.axes + bit_cast<std::uint32_t>(float{step[0]}) % circle_steps;
    return mul(load<Four>(corner), cosine) + mul(load<Four>(corner + circle_steps / 4), sine);
}

/// The fewest sides, from 64 by doubling to 8192, that stay within half a pixel of a circle of this radius (DRAW-12).
inline int circle_sides(double radius) {
    // 1 - cos(pi / sides)
    constexpr double sags[] = {1.2045437948276074e-3, 3.0118130379577988e-4, 7.529816085545908e-5, 1.882471739885734e-5,
                               4.706190423828488e-6,  1.1765482980900709e-6, 2.941371177808398e-7};
    int sides = circle_steps;
    for (const double sag : sags) {
        if (!(radius * sag > 0.5)) break;
        sides *= 2;
    }
    return sides;
}

}  // namespace tacmap::detail
