// The names of cells. By default they run from A1 in the north-west to K0 in the south-east.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../core/fixed.hpp"
#include "../core/result.hpp"
#include "../detail/base/maybe.hpp"
#include "../detail/grid/typed_label.hpp"

namespace tacmap {

/// A cell's number: `column * divisions + row`, where both count from 0 in the north-west.
/// Cell 0 is a cell like any other (GRID-2).
using CellId = std::int32_t;

/// A row's letter and a column's number, such as E6.
using CellLabel = FixedText<3>;

/// What the last column is called. parse_cell() takes either (GRID-14).
enum class LastColumn : std::uint8_t {
    zero,     ///< It is 0 whatever the grid's size, as in World of Tanks: A1 A2 A3 A0.
    counted,  ///< It has its own number: A1 A2 A3 A4.
};

inline constexpr int default_divisions = 10;
inline constexpr int most_divisions = 25;

namespace detail {
constexpr Result<void> validate_cell(CellId cell, int divisions) {
    if (divisions < 1 || divisions > most_divisions) return Error::bad_divisions;
    if (cell < 0 || cell >= divisions * divisions) return Error::cell_outside_grid;
    return {};
}

/// The number in the labels of a column, which counts from 0.
constexpr int column_number(int column, int divisions, LastColumn last) {
    return last == LastColumn::zero && column + 1 == divisions ? 0 : column + 1;
}
}  // namespace detail

/// Gives a cell's label. Rows are lettered from A, skipping I, and columns are numbered from 1 (GRID-4).
/// Refuses a cell outside the grid, divisions outside 1 to 25, and a `last` that is out of range (GRID-5, GRID-14).
constexpr Result<CellLabel> cell_label(CellId cell, int divisions = default_divisions,
                                       LastColumn last = LastColumn::zero) {
    if (const auto valid = detail::validate_cell(cell, divisions); !valid) return valid.error();
    if (last > LastColumn::counted) return Error::bad_enum;
    CellLabel label;
    label.append({detail::letters_without_i.data() + cell % divisions, 1});
    detail::append_number(label, detail::column_number(cell / divisions, divisions, last));
    return label;
}

/// Reads a label that a player typed or pasted, in UTF-8: "E6", " e 6 ", or "k10" for K0. Full-width letters and
/// digits, and Unicode's spaces, count as the plain ones.
/// Refuses text that names no cell, with an error that says what is wrong with it (GRID-10, GRID-13).
constexpr Result<CellId> parse_cell(std::string_view text, int divisions = default_divisions) {
    if (const auto valid = detail::validate_cell(0, divisions); !valid) return valid.error();
    detail::TypedLabel typed(text);
    typed.skip_spaces();
    const detail::Maybe<char> letter = typed.take_letter();
    typed.skip_spaces();
    const detail::TypedLabel::Number number = typed.take_number();
    typed.skip_spaces();
    if (!letter || number.digits == 0 || number.digits > 2 || !typed.done()) return Error::label_malformed;

    if (*letter == 'I') return Error::label_row_is_i;
    const auto row = static_cast<int>(detail::letters_without_i.find(*letter));
    if (row >= divisions) return Error::label_row_outside_grid;
    if (number.value > divisions) return Error::label_column_outside_grid;
    return (number.value + divisions - 1) % divisions * divisions + row;
}

}  // namespace tacmap
