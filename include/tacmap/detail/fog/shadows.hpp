// Symmetric shadow casting (FOG-5, FOG-6).
//
// An open cell is seen just when light reaches its centre. The line between two centres is the same from either end, so
// sight is mutual. Walls are whole squares, and light with no width goes out, so a diagonal wall has no chinks.
//
// Light is followed through one quarter around the eye at a time. Within it, the eye is the centre of cell (0, 0), and
// rows and columns both count away from the eye. A ray's slope is the columns that it gains in each row.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>

#include "../base/bits.hpp"
#include "grid.hpp"

namespace tacmap::detail {

/// A slope in fixed point, rounded down. Every slope here leads to a cell's corner, so it is a ratio of two numbers
/// below `most_half_cells`. Two such ratios that differ, differ by more than the rounding, so every comparison is
/// exact.
using Slope = std::int64_t;

inline constexpr int slope_bits = 31;
inline constexpr Slope most_half_cells = 2 * (most_fog_cells_a_side + farthest_off_map) + 2;
static_assert(most_half_cells * most_half_cells < Slope{1} << slope_bits);

/// The slope to a corner that is so many half cells from the eye.
constexpr Slope slope_to(int half_columns, int half_rows) {
    return half_columns * (Slope{1} << slope_bits) / half_rows;
}

/// How far out a ray is after a distance, rounded up or down, in the distance's own unit.
constexpr int ceiling_at(Slope slope, int distance) {
    return static_cast<int>((slope * distance - 1) >> slope_bits) + 1;
}
constexpr int floor_at(Slope slope, int distance) { return static_cast<int>(((slope + 1) * distance) >> slope_bits); }

/// The rays from `inner` to `outer` inclusive, which nothing has stopped before `column` of `row`.
struct Beam {
    Slope inner;
    Slope outer;
    int row;
    int column;
};

/// Lights what the eye sees of a `Quarter`, which has these:
///
///     int last_row()
///     int last_column(int row)                       the last that is within the circle
///     int first_wall(int row, int first, int last)   a column past `last` if there is none
///     void light(int row, int first, int last)       does nothing if `last` is first - 1
template <class Quarter>
class ShadowCaster {
public:
    explicit ShadowCaster(Quarter& quarter) : quarter_(quarter) {}

    void cast() {
        // In the eye's own row, only the nearest wall matters. The eye's own cell never blocks.
        const int last = quarter_.last_column(0);
        const int wall = lesser(quarter_.first_wall(0, 1, last), last + 1);
        quarter_.light(0, 0, lesser(wall, last));

        Beam beam{0, slope_to(2 * wall - 1, 1), 1, 0};
        for (;;) {
            if (advance(beam)) continue;
            if (waiting_count_ == 0) return;
            beam = waiting_[--waiting_count_];
        }
    }

private:
    /// Takes a beam through its row, or past the first wall in it. False if that is the end of the beam.
    TACMAP_DETAIL_INLINE bool advance(Beam& beam) {
        const int row = beam.row;
        if (row > quarter_.last_row()) return false;
        // The beam touches the cells from where its inner ray enters the row to where its outer ray leaves it.
        const int limit = quarter_.last_column(row);
        const int first = greater(ceiling_at(beam.inner, 2 * row - 1) >> 1, beam.column);
        const int last = lesser((floor_at(beam.outer, 2 * row + 1) + 1) >> 1, limit);
        if (first > limit) return false;

        const int wall = quarter_.first_wall(row, first, last);
        const int last_centre = lesser(lesser(floor_at(beam.outer, row), last), wall - 1);
        quarter_.light(row, lesser(ceiling_at(beam.inner, row), last_centre + 1), last_centre);
        if (wall <= last) return pass(wall, beam);
        beam = {beam.inner, beam.outer, row + 1, 0};
        return true;
    }

    /// Lights a wall, and takes its shadow out of the beam. That leaves a beam on either side of it, or both, or none.
    TACMAP_DETAIL_INLINE bool pass(int wall, Beam& beam) {
        const int row = beam.row;
        quarter_.light(row, wall, wall);
        Beam inside{beam.inner, slope_to(2 * wall - 1, 2 * row + 1), row + 1, 0};
        Beam outside{slope_to(2 * wall + 1, 2 * row - 1), beam.outer, row, wall + 1};

        // A beam with no width goes no further, but the walls that meet at the corner where it ends are seen.
        if (width_of(inside) == 0) light_walls(row + 1, wall - 1, wall);
        if (width_of(outside) == 0) light_walls(row, wall + 1, wall + 1);

        // The narrower goes first. So each beam that waits halves the width, and few can wait at once.
        if (width_of(inside) < width_of(outside)) std::swap(inside, outside);
        const Beam& wider = inside;
        const Beam& narrower = outside;
        if (width_of(wider) <= 0) return false;
        if (width_of(narrower) > 0) waiting_[waiting_count_++] = wider;
        beam = width_of(narrower) > 0 ? narrower : wider;
        return true;
    }

    void light_walls(int row, int first, int last) {
        if (row > quarter_.last_row()) return;
        for (int column = first; column <= lesser(last, quarter_.last_column(row)); ++column) {
            if (quarter_.first_wall(row, column, column) == column) quarter_.light(row, column, column);
        }
    }

    static Slope width_of(const Beam& beam) { return beam.outer - beam.inner; }

    static constexpr int most_waiting = slope_bits + 16;
    static_assert(most_half_cells << slope_bits < Slope{1} << most_waiting);

    Quarter& quarter_;
    Beam waiting_[most_waiting];
    std::size_t waiting_count_ = 0;
};

}  // namespace tacmap::detail
