// Where each cell's bit lies in a plane, which is a bit for every cell of a fog's grid.
//
// A plane is cut into upright strips, 64 cells wide. A word is one row of a strip, with the westmost cell in its lowest
// bit, and a strip's words follow each other from north to south. So what one viewer sees is one or two short runs of
// adjacent words. Bits and words that stand for no cell stay zero.
#pragma once

#include <cstddef>
#include <cstdint>

#include "bit_tricks.hpp"
#include "grid.hpp"

namespace tacmap::detail {

using CellBits = std::uint64_t;

inline constexpr int strip_width = 64;

/// Spare words after each strip. They let a stamp write whole blocks of rows, and they keep strips from being a power
/// of two apart, where a row's words would fight for one set of the cache.
inline constexpr int spare_rows = 8;

constexpr std::size_t as_index(int value) { return static_cast<std::size_t>(value); }

/// The bits from `first` to `last` inclusive, which are both 0 to 63. There are none if `last` is the lower.
constexpr CellBits bits_between(int first, int last) { return (~CellBits{0} << first) & (~CellBits{0} >> (63 - last)); }

inline int strips_of(const FogGrid& grid) { return (grid.across.count + strip_width - 1) / strip_width; }
inline std::size_t strip_words(const FogGrid& grid) { return as_index(grid.down.count + spare_rows); }
inline std::size_t plane_words(const FogGrid& grid) { return as_index(strips_of(grid)) * strip_words(grid); }

/// The index of the word that holds a cell of the map.
inline std::size_t word_of(const FogGrid& grid, int column, int row) {
    return as_index(column) / strip_width * strip_words(grid) + as_index(row);
}

inline int bit_of(int column) { return column & (strip_width - 1); }

/// Calls `visit(CellRun, int shift)` for each part of a run that is on the map. Where the axis wraps, a part that is up
/// to one map away comes onto it, by a `shift` of that many cells.
template <class Visit>
void for_each_part(const FogAxis& axis, CellRun run, Visit&& visit) {
    const int turns = axis.wraps ? 1 : 0;
    for (int turn = -turns; turn <= turns; ++turn) {
        const int shift = turn * axis.count;
        const CellRun part{greater(run.first + shift, 0), lesser(run.last + shift, axis.count - 1)};
        if (part.first <= part.last) visit(part, shift);
    }
}

/// The part of an area that lies in one strip.
struct StripPart {
    std::size_t first_word;
    std::size_t row_count;
    CellBits columns;
    int strip_start;           ///< The column of the words' lowest bit.
    int left;                  ///< The column of the map on which the area's own first column would fall.
    std::size_t rows_skipped;  ///< How many of the area's rows come before this part.
};

/// Calls `visit(const StripPart&)` for all of an area that is on the map, or that wraps onto it.
template <class Visit>
void for_each_strip(const FogGrid& grid, const CellArea& area, Visit&& visit) {
    for_each_part(grid.down, area.rows, [&](CellRun rows, int row_shift) {
        for_each_part(grid.across, area.columns, [&](CellRun columns, int column_shift) {
            for (int first = columns.first; first <= columns.last; first += strip_width - bit_of(first)) {
                const int last = lesser(first | (strip_width - 1), columns.last);
                visit(StripPart{word_of(grid, first, rows.first), as_index(rows.last - rows.first + 1),
                                bits_between(bit_of(first), bit_of(last)), first - bit_of(first),
                                area.columns.first + column_shift, as_index(rows.first - row_shift - area.rows.first)});
            }
        });
    });
}

/// The same, a word at a time: `visit(std::size_t word, CellBits cells)`.
template <class Visit>
void for_each_word(const FogGrid& grid, const CellArea& area, Visit&& visit) {
    for_each_strip(grid, area, [&](const StripPart& part) {
        for (std::size_t row = 0; row < part.row_count; ++row) visit(part.first_word + row, part.columns);
    });
}

inline void add_area(CellBits* plane, const FogGrid& grid, const CellArea& area) {
    for_each_word(grid, area, [plane](std::size_t word, CellBits cells) { plane[word] |= cells; });
}

}  // namespace tacmap::detail
