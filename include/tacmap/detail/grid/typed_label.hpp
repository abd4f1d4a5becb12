// Reads a label as players type or paste it, for grids and sheets alike (GRID-13).
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "../base/maybe.hpp"

namespace tacmap::detail {

/// The letters that name rows or columns. Some games leave out I, which looks like 1.
inline constexpr std::string_view letters_with_i = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
inline constexpr std::string_view letters_without_i = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// Unicode's White_Space.
constexpr bool is_typed_space(char32_t code) {
    return (code >= 0x09 && code <= 0x0D) || code == 0x20 || code == 0x85 || code == 0xA0 || code == 0x1680 ||
           (code >= 0x2000 && code <= 0x200A) || code == 0x2028 || code == 0x2029 || code == 0x202F || code == 0x205F ||
           code == 0x3000;
}

/// What word processors make of a hyphen, and what that key gives on a Chinese or Japanese keyboard.
constexpr bool is_typed_hyphen(char32_t code) {
    return code == 0x2D || (code >= 0x2010 && code <= 0x2015) || code == 0x2212 || code == 0x30FC || code == 0xFE63 ||
           code == 0xFF0D || code == 0xFF70;
}

/// What the full stop's key gives, on those keyboards too.
constexpr bool is_typed_stop(char32_t code) { return code == 0x2E || code == 0x3002 || code == 0xFF0E; }

/// What comes along unseen from a chat window or a web page: direction marks, joiners, a byte order mark.
constexpr bool is_invisible(char32_t code) {
    return code == 0xAD || code == 0x61C || (code >= 0x200B && code <= 0x200F) || (code >= 0x202A && code <= 0x202E) ||
           code == 0x2060 || (code >= 0x2066 && code <= 0x2069) || code == 0xFEFF;
}

/// Walks through UTF-8 text, and sees only capitals, digits, spaces and hyphens. A full stop is a hyphen.
class TypedLabel {
public:
    /// Where take_number() stops counting. It is past every grid and sheet.
    static constexpr int huge_number = 100'000'000;

    struct Number {
        int value = 0;
        std::size_t digits = 0;
    };

    constexpr explicit TypedLabel(std::string_view text) : rest_(text) { advance(); }

    constexpr bool done() const { return next_ == end_of_text; }

    /// Says whether there were any.
    constexpr bool skip_spaces() {
        const bool found = next_ == ' ';
        while (next_ == ' ') advance();
        return found;
    }

    /// Spaces, with at most one hyphen among them.
    constexpr void skip_separator() {
        skip_spaces();
        if (take('-')) skip_spaces();
    }

    constexpr bool take(char plain) { return take_from(plain, plain).has_value(); }
    constexpr Maybe<char> take_digit() { return take_from('0', '9'); }
    constexpr Maybe<char> take_letter() { return take_from('A', 'Z'); }

    /// All the digits that come next, which may be none.
    constexpr Number take_number() {
        Number number;
        while (const Maybe<char> digit = take_digit()) {
            number.value = number.value < huge_number / 10 ? number.value * 10 + (*digit - '0') : huge_number;
            ++number.digits;
        }
        return number;
    }

private:
    static constexpr char end_of_text = '\0';
    static constexpr char foreign = '?';

    static constexpr char plain_form(char32_t code) {
        if (is_typed_space(code)) return ' ';
        if (is_typed_hyphen(code) || is_typed_stop(code)) return '-';
        if (code >= 0xFF10 && code <= 0xFF5A) code -= 0xFEE0;  // The full-width forms are in ASCII's order.
        if (code >= U'a' && code <= U'z') code -= U'a' - U'A';
        return code >= U'0' && code <= U'Z' ? static_cast<char>(code) : foreign;
    }

    constexpr Maybe<char> take_from(char first, char last) {
        const char taken = next_;
        if (taken < first || taken > last) return std::nullopt;
        advance();
        return taken;
    }

    constexpr void advance() {
        next_ = end_of_text;
        while (next_ == end_of_text && !rest_.empty()) {
            const char32_t code = take_code_point();
            if (!is_invisible(code)) next_ = plain_form(code);
        }
    }

    /// No label has a character of four bytes, so that reads as U+FFFD, as broken or overlong UTF-8 does.
    constexpr char32_t take_code_point() {
        constexpr char32_t replacement = 0xFFFD;
        const char32_t lead = take_byte();
        if (lead < 0x80) return lead;
        if (lead < 0xC2 || lead > 0xEF) return replacement;
        const bool three_bytes = lead >= 0xE0;
        char32_t code = lead & (three_bytes ? 0x0FU : 0x1FU);
        for (int left = three_bytes ? 2 : 1; left > 0; --left) {
            const char32_t byte = rest_.empty() ? 0 : take_byte();
            if (byte >> 6U != 2) return replacement;
            code = code << 6U | (byte & 0x3FU);
        }
        return three_bytes && code < 0x800 ? replacement : code;
    }

    constexpr char32_t take_byte() {
        const auto byte = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        return byte;
    }

    std::string_view rest_;
    char next_ = end_of_text;
};

}  // namespace tacmap::detail
