// The circle of cells that a viewer sees where nothing is in the way (FOG-3).
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../base/on_use.hpp"
#include "layout.hpp"

namespace tacmap::detail {

/// A circle takes in the centres that are nearer than radius + 1/2, which leaves no lone cell sticking out of its
/// sides. In whole numbers that is x * x + y * y <= radius * radius + radius. This gives the most that x * x can be.
constexpr int room_in_row(int radius, int row) { return radius * radius + radius - row * row; }

/// The largest x in a row of a circle, found from a guess that is not too low. The row is within the radius.
constexpr int half_width_below(int guess, int radius, int row) {
    while (guess * guess > room_in_row(radius, row)) --guess;
    return guess;
}

inline int half_width(int radius, int row) {
    return half_width_below(static_cast<int>(std::sqrt(wide(room_in_row(radius, row)))) + 1, radius, row);
}

/// Calls `visit(const CellArea&)` for each row of a circle that can fall on the map.
template <class Visit>
void for_each_circle_row(const FogGrid& grid, const Eye& eye, Visit&& visit) {
    for_each_part(grid.down, {eye.row - eye.radius, eye.row + eye.radius}, [&](CellRun rows, int shift) {
        for (int row = rows.first; row <= rows.last; ++row) {
            const int half = half_width(eye.radius, row - shift - eye.row);
            visit(CellArea{{eye.column - half, eye.column + half}, {row, row}});
        }
    });
}

// Stamps. Most viewers' circles are at most 63 cells wide, so that a row is one word, with the square's westmost cell
// in its lowest bit.

inline constexpr int largest_stamp_radius = 31;

/// Rows are stamped this many at a time, which compilers turn into vector instructions. So a stamp is followed by
/// enough empty rows to finish its last block.
inline constexpr std::size_t stamp_block = 4;

constexpr std::size_t stamp_rows(int radius) { return as_index(2 * radius + 1); }

inline CellArea square_around(const Eye& eye) {
    return {{eye.column - eye.radius, eye.column + eye.radius}, {eye.row - eye.radius, eye.row + eye.radius}};
}

/// The circle of each radius that a stamp can have.
class CircleStamps {
public:
    constexpr CircleStamps() {
        for (int radius = 0; radius <= largest_stamp_radius; ++radius) {
            CellBits* const middle = rows_ + start_of(radius) + radius;
            int half = radius;
            for (int row = 0; row <= radius; ++row) {
                half = half_width_below(half, radius, row);
                half_widths_[radius][row] = static_cast<std::uint8_t>(half);
                middle[-row] = middle[row] = bits_between(radius - half, radius + half);
            }
        }
    }

    constexpr const CellBits* operator[](int radius) const { return rows_ + start_of(radius); }
    constexpr const std::uint8_t* half_widths(int radius) const { return half_widths_[radius]; }

private:
    /// The smaller circles have 1 + 3 + 5 + ... rows, which is radius * radius, and their empty ones.
    static constexpr std::size_t start_of(int radius) {
        return as_index(radius) * (as_index(radius) + stamp_block - 1);
    }

    static constexpr std::size_t radii = largest_stamp_radius + 1;
    CellBits rows_[radii * (radii + stamp_block - 1)]{};
    std::uint8_t half_widths_[radii][radii]{};
};

/// Adds `shifted(row)` to the word of each row.
template <class Shift>
TACMAP_DETAIL_INLINE void add_blocks(CellBits* words, const CellBits* rows, std::size_t count, Shift shifted) {
    for (std::size_t i = 0; i < count; i += stamp_block) {
        // All are read before any is written, so that the compiler need not fear that the two arrays overlap.
        const CellBits block[stamp_block] = {words[i] | shifted(rows[i]), words[i + 1] | shifted(rows[i + 1]),
                                             words[i + 2] | shifted(rows[i + 2]), words[i + 3] | shifted(rows[i + 3])};
        words[i] = block[0];
        words[i + 1] = block[1];
        words[i + 2] = block[2];
        words[i + 3] = block[3];
    }
}

/// A stamp that crosses the map's edge is cut there, or wraps.
inline void add_cut_stamp(CellBits* plane, const FogGrid& grid, const CellArea& square, const CellBits* rows) {
    for_each_strip(grid, square, [&](const StripPart& part) {
        for (std::size_t i = 0; i < part.row_count; ++i) {
            plane[part.first_word + i] |= rotated_left(rows[part.rows_skipped + i], part.left) & part.columns;
        }
    });
}

/// Adds a stamp of the square around an eye to a plane.
template <class = OnUse>
TACMAP_DETAIL_INLINE void add_stamp(CellBits* plane, const FogGrid& grid, const Eye& eye, const CellBits* rows) {
    const CellArea square = square_around(eye);
    if (square.columns.first < 0 || square.columns.last >= grid.across.count || square.rows.first < 0 ||
        square.rows.last >= grid.down.count) {
        return add_cut_stamp(plane, grid, square, rows);
    }
    CellBits* const words = plane + word_of(grid, square.columns.first, square.rows.first);
    const std::size_t count = stamp_rows(eye.radius);
    const int shift = bit_of(square.columns.first);
    add_blocks(words, rows, count, [shift](CellBits row) { return row << shift; });
    if (bit_of(square.columns.last) < shift) {
        const int back = strip_width - shift;
        add_blocks(words + strip_words(grid), rows, count, [back](CellBits row) { return row >> back; });
    }
}

template <class = OnUse>
TACMAP_DETAIL_INLINE void add_circle(CellBits* plane, const FogGrid& grid, const Eye& eye) {
    if (eye.radius <= largest_stamp_radius)
        return add_stamp(plane, grid, eye, table_on_use<CircleStamps>()[eye.radius]);
    for_each_circle_row(grid, eye, [&](const CellArea& row) { add_area(plane, grid, row); });
}

}  // namespace tacmap::detail
