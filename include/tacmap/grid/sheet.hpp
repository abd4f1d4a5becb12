// Sheets are the grids of games such as Squad and Rust: any number of square cells of a fixed size.
// A cell may be split into nine squares that are numbered like a keypad, and each of those split again.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/fixed.hpp"
#include "../core/geometry.hpp"
#include "../core/normalized.hpp"
#include "../core/result.hpp"
#include "../detail/grid/typed_label.hpp"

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

    /// Squad's grid, as in F06-5-5. The cell is in metres: scale it if your world is not.
    static constexpr SheetSettings squad() { return {300, SheetLetters::columns, false, 1, 2, 2}; }

    /// Rust's grid, as in AB2, also in metres.
    static constexpr SheetSettings rust() { return {146.25F, SheetLetters::columns, false, 0, 1, 0}; }
};

namespace detail {
constexpr std::string_view alphabet_of(const SheetSettings& sheet) {
    return sheet.skip_i ? letters_without_i : letters_with_i;
}

/// How many squares of a keypad lie along a cell's side: 1, 3, 9, 27.
constexpr int squares_in_cell(int keypads) { return keypads == 0 ? 1 : 3 * squares_in_cell(keypads - 1); }

/// A to Z for places 0 to 25, and then AA, AB and so on (SHEET-2).
constexpr void append_letters(SheetLabel& label, const SheetSettings& sheet, int place) {
    const std::string_view alphabet = alphabet_of(sheet);
    const auto base = static_cast<int>(alphabet.size());
    if (place >= base) append_letters(label, sheet, place / base - 1);
    label.append({alphabet.data() + place % base, 1});
}

constexpr void append_padded_number(SheetLabel& label, const SheetSettings& sheet, int place) {
    SheetLabel number;
    append_number(number, sheet.first_number + place);
    for (auto width = static_cast<int>(number.size()); width < sheet.digits; ++width) label.append("0");
    label.append(number);
}

/// A cell, or a square of its last keypad, counted in such squares from the sheet's north-west.
struct SheetSquare {
    int column = 0;
    int row = 0;
    int keypads = 0;
};

constexpr SheetLabel label_of(const SheetSettings& sheet, const SheetSquare& square) {
    const int squares = squares_in_cell(square.keypads);
    const bool lettered_columns = sheet.letters == SheetLetters::columns;
    SheetLabel label;
    append_letters(label, sheet, (lettered_columns ? square.column : square.row) / squares);
    append_padded_number(label, sheet, (lettered_columns ? square.row : square.column) / squares);
    for (int size = squares / 3; size > 0; size /= 3) {
        label.append("-");
        append_number(label, 7 + square.column / size % 3 - square.row / size % 3 * 3);
    }
    return label;
}

/// The part of a cell that the rest of a label names (SHEET-5).
constexpr Result<SheetSquare> parse_keypads(TypedLabel& typed, const SheetSettings& sheet, SheetSquare square) {
    for (typed.skip_spaces(); !typed.done(); typed.skip_spaces()) {
        typed.skip_separator();
        if (typed.take('K')) {
            typed.take('P');
            typed.skip_separator();
        }
        std::optional<char> digit = typed.take_digit();
        if (!digit) return Error::sheet_label_malformed;
        while (digit == '0') digit = typed.take_digit();
        do {
            if (square.keypads == sheet.keypads) return Error::label_too_many_keypads;
            if (!digit || digit == '0') return Error::label_bad_keypad;
            const int key = *digit - '1';
            square = {square.column * 3 + key % 3, square.row * 3 + 2 - key / 3, square.keypads + 1};
            digit = typed.take_digit();
        } while (digit);
    }
    return square;
}

/// The square that a text names on a sheet of so many cells (SHEET-5).
constexpr Result<SheetSquare> parse_square(std::string_view text, const SheetSettings& sheet, int columns, int rows) {
    TypedLabel typed(text);
    typed.skip_spaces();
    const std::string_view alphabet = alphabet_of(sheet);
    int letters = 0;  // A is 1.
    bool has_skipped_letter = false;
    while (const std::optional<char> letter = typed.take_letter()) {
        has_skipped_letter = has_skipped_letter || (sheet.skip_i && *letter == 'I');
        const int worth = *letter - 'A' + (sheet.skip_i && *letter > 'I' ? 0 : 1);
        letters = lesser(letters * static_cast<int>(alphabet.size()) + worth, most_sheet_divisions + 1);
    }
    typed.skip_separator();
    const TypedLabel::Number number = typed.take_number();
    if (letters == 0 || number.digits == 0) return Error::sheet_label_malformed;
    if (has_skipped_letter) return Error::label_letter_skipped;

    const bool lettered_columns = sheet.letters == SheetLetters::columns;
    const int place = number.value - sheet.first_number;
    if (letters > (lettered_columns ? columns : rows) || place < 0) return Error::label_outside_sheet;
    if (place >= (lettered_columns ? rows : columns)) {
        // F655 is not guessed at, since F115 could be F1-1-5 or F11-5.
        return sheet.keypads > 0 && number.digits > 1 ? Error::label_number_too_high : Error::label_outside_sheet;
    }
    return parse_keypads(typed, sheet,
                         lettered_columns ? SheetSquare{letters - 1, place} : SheetSquare{place, letters - 1});
}
}  // namespace detail

/// Covers the bounds with square cells, starting in the north-west. The last row and column may be cut short.
class Sheet {
public:
    /// Makes a sheet. Refuses empty or non-finite bounds, a cell size that is not finite and above zero, a setting
    /// outside its range, and more than most_sheet_divisions columns or rows (SHEET-6).
    static Result<Sheet> create(const Bounds& bounds, const SheetSettings& settings) {
        if (!is_valid(bounds)) return Error::bad_bounds;
        if (settings.letters > SheetLetters::rows) return Error::bad_enum;
        if (!detail::is_positive(settings.cell) || settings.first_number < 0 || settings.first_number > 1'000'000 ||
            settings.digits < 1 || settings.digits > 9 || settings.keypads < 0 || settings.keypads > 3) {
            return Error::bad_sheet;
        }
        const double columns = std::ceil(detail::width_of(bounds) / detail::wide(settings.cell));
        const double rows = std::ceil(detail::height_of(bounds) / detail::wide(settings.cell));
        if (columns > most_sheet_divisions || rows > most_sheet_divisions) return Error::bad_sheet;
        return Sheet(bounds, settings, static_cast<int>(columns), static_cast<int>(rows));
    }

    const Bounds& bounds() const { return bounds_; }
    const SheetSettings& settings() const { return settings_; }

    /// How many columns and rows there are, counting one that is cut short (SHEET-1).
    int columns() const { return columns_; }
    int rows() const { return rows_; }

    /// Gives the label of a point, with all of the sheet's keypads, or none for a point outside the bounds.
    /// Refuses a non-finite point (SHEET-1 to SHEET-4).
    Result<std::optional<SheetLabel>> label_at(WorldPoint point) const {
        using detail::wide;
        if (!is_finite(point)) return Error::point_not_finite;
        if (!contains(bounds_, point)) return std::optional<SheetLabel>{};
        const int squares = detail::squares_in_cell(settings_.keypads);
        const auto square_at = [&](double offset, int cells) {
            return detail::lesser(static_cast<int>(detail::mul(offset, wide(squares)) / wide(settings_.cell)),
                                  cells * squares - 1);
        };
        const int column = square_at(wide(point.x) - wide(bounds_.west), columns_);
        const int row = square_at(wide(bounds_.north) - wide(point.y), rows_);
        return std::optional(detail::label_of(settings_, {column, row, settings_.keypads}));
    }

    /// Reads a label that a player typed, in UTF-8: "F06-5-5", "f6 kp5", "F6.55" or "G-15". Gives the centre of that
    /// cell or keypad square. Where the last cell is cut short, its centre can be outside the bounds.
    /// Refuses text that names no square, with an error that says what is wrong with it (SHEET-5).
    Result<WorldPoint> parse(std::string_view text) const {
        using detail::wide;
        const Result<detail::SheetSquare> square = detail::parse_square(text, settings_, columns_, rows_);
        if (!square) return square.error();
        const auto middle = [&](int place) {
            return detail::rounded((place + 0.5) * wide(settings_.cell) / detail::squares_in_cell(square->keypads));
        };
        return detail::narrow_point<WorldPoint>(wide(bounds_.west) + middle(square->column),
                                                wide(bounds_.north) - middle(square->row));
    }

private:
    Sheet(const Bounds& area, const SheetSettings& valid, int column_count, int row_count)
        : bounds_(area), settings_(valid), columns_(column_count), rows_(row_count) {}

    Bounds bounds_;
    SheetSettings settings_;
    int columns_;
    int rows_;
};

}  // namespace tacmap
