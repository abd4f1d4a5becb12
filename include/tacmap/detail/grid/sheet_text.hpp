// Turns a square of a sheet into its label, and typed text back into a square.
#pragma once

#include <string_view>

#include "../../core/result.hpp"
#include "../../grid/sheet_settings.hpp"
#include "../base/arithmetic.hpp"
#include "../base/maybe.hpp"
#include "typed_label.hpp"

namespace tacmap::detail {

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
        Maybe<char> digit = typed.take_digit();
        if (!digit) return Error::sheet_label_malformed;
        while (digit && *digit == '0') digit = typed.take_digit();
        do {
            if (square.keypads == sheet.keypads) return Error::label_too_many_keypads;
            if (!digit || *digit == '0') return Error::label_bad_keypad;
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
    while (const Maybe<char> letter = typed.take_letter()) {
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

}  // namespace tacmap::detail
