// How a sheet is divided and labelled.
#pragma once

#include <cstdint>

#include "../core/fixed.hpp"

namespace tacmap {

/// Whether a sheet's letters name its columns or its rows. Its numbers name the others.
enum class SheetLetters : std::uint8_t { columns, rows };

/// The most columns, and the most rows, that a sheet may have.
inline constexpr int most_sheet_divisions = 10'000'000;

/// A label such as AB2 or F06-5-5. It has room for the longest that any sheet gives.
using SheetLabel = FixedText<20>;

/// How a sheet is divided and labelled (SHEET-1 to SHEET-3).
struct SheetSettings {
    float cell = 0;  ///< The side of a cell, in world units.
    SheetLetters letters = SheetLetters::columns;
    bool skip_i = false;   ///< If true, the letters go from H to J.
    int first_number = 1;  ///< The number of the first row or column, from 0 to 1,000,000.
    int digits = 1;        ///< Numbers are padded with zeros to this many digits, from 1 to 9.
    int keypads = 0;       ///< How many times a cell is split in nine, from 0 to 3.
    /// If true, the cells grow until a whole number of them spans the map's width, so that no column is cut short.
    bool whole_columns = false;

    /// Squad's grid, as in F06-5-5. The cell is in metres: scale it if your world is not.
    static constexpr SheetSettings squad() { return {300, SheetLetters::columns, false, 1, 2, 2}; }

    /// Rust's grid, as in AB2, also in metres: floor(size * 7 / 1024) equal cells a side. That is how its server
    /// plug-ins and map editors cut the world. It was not checked in the game.
    static constexpr SheetSettings rust() { return {1024.0F / 7, SheetLetters::columns, false, 0, 1, 0, true}; }
};

}  // namespace tacmap
