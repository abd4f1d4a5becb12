// Cells by name: A1 in the north-west to K0 in the south-east.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../core/fixed.hpp"
#include "../core/result.hpp"

namespace tacmap {

/// column * divisions + row, counting from the north-west. Cell 0 is a cell like any other (GRID-2).
using CellId = std::int32_t;

/// A row's letter and a column's number.
using CellLabel = FixedText<3>;

/// What the last column is called. parse_cell() takes either.
enum class LastColumn : std::uint8_t {
    zero,     ///< As in World of Tanks, at any size: A1 A2 A3 A0.
    counted,  ///< A1 A2 A3 A4.
};

inline constexpr int default_divisions = 10;
inline constexpr int most_divisions = 25;

namespace detail {
inline constexpr std::string_view row_letters = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

constexpr Result<void> validate_cell(CellId cell, int divisions) {
    if (divisions < 1 || divisions > most_divisions) return Error::bad_divisions;
    if (cell < 0 || cell >= divisions * divisions) return Error::cell_outside_grid;
    return {};
}

constexpr std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return {text.data() + first, text.find_last_not_of(blanks) + 1 - first};
}
}  // namespace detail

/// A cell's row letter, skipping I, and its column number from 1 (GRID-4).
/// Refuses a cell outside the grid, and divisions outside 1..25 (GRID-5).
constexpr Result<CellLabel> cell_label(CellId cell, int divisions = default_divisions,
                                       LastColumn last = LastColumn::zero) {
    if (const auto valid = detail::validate_cell(cell, divisions); !valid) return valid.error();
    CellLabel label;
    label.append({detail::row_letters.data() + cell % divisions, 1});
    const int number = cell / divisions + 1;
    detail::append_number(label, last == LastColumn::zero ? number % divisions : number);
    return label;
}

/// The cell that a player typed: "E6", " e 6 ", or "k10" for K0. The error says what is wrong with it (GRID-10).
constexpr Result<CellId> parse_cell(std::string_view text, int divisions = default_divisions) {
    if (const auto valid = detail::validate_cell(0, divisions); !valid) return valid.error();
    text = detail::trimmed(text);
    if (text.empty()) return Error::label_malformed;
    const char letter = text[0] >= 'a' && text[0] <= 'z' ? static_cast<char>(text[0] - 'a' + 'A') : text[0];
    const std::string_view digits = detail::trimmed({text.data() + 1, text.size() - 1});
    if (letter < 'A' || letter > 'Z' || digits.empty() || digits.size() > 2) return Error::label_malformed;

    int number = 0;
    for (const char digit : digits) {
        if (digit < '0' || digit > '9') return Error::label_malformed;
        number = number * 10 + (digit - '0');
    }
    if (letter == 'I') return Error::label_row_is_i;
    const auto row = static_cast<int>(detail::row_letters.find(letter));
    if (row >= divisions) return Error::label_row_outside_grid;
    if (number > divisions) return Error::label_column_outside_grid;
    return (number + divisions - 1) % divisions * divisions + row;
}

}  // namespace tacmap
