// The one measure of a text's width (TAG-18).
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../base/arithmetic.hpp"
#include "../output/glyphs.hpp"

namespace tacmap::detail {

/// Widths in twentieths of the text's size. They err a little on the wide side of common sans-serif fonts.
namespace twentieths {
inline constexpr std::uint8_t combining = 0, slim = 7, usual = 12, capital = 15, square = 20;

/// The width of a byte that is no character by itself. A sum of bytes' widths that is less has no such byte in it.
inline constexpr std::uint16_t not_ascii = 0xFFFF;

inline constexpr std::array<std::uint16_t, 256> of_byte = [] {
    std::array<std::uint16_t, 256> widths{};
    for (std::size_t code = 0; code < 128; ++code) {
        widths[code] = code >= 'A' && code <= 'Z' ? capital : usual;
        widths[code + 128] = not_ascii;
    }
    for (const char code : std::string_view(" !'(),-.:;Ifijlrt|")) widths[static_cast<unsigned char>(code)] = slim;
    for (const char code : std::string_view("%@MWmw")) widths[static_cast<unsigned char>(code)] = square;
    return widths;
}();

struct Run {
    char32_t first, last;
    std::uint8_t width;
};

/// In rising order. What is in none of them is `usual`.
inline constexpr Run runs[] = {
    {0x00C0, 0x00DE, capital},    // Latin
    {0x0300, 0x036F, combining},  // Accents
    {0x0391, 0x03A9, capital},    // Greek
    {0x0400, 0x042F, capital},    // Cyrillic
    {0x0591, 0x05C7, combining},  // Hebrew points
    {0x064B, 0x065F, combining},  // Arabic vowels
    {0x0941, 0x0948, combining},  // Devanagari vowels
    {0x094D, 0x094D, combining},  // Its virama
    {0x0E31, 0x0E31, combining},  // Thai vowels and tones, in three runs
    {0x0E34, 0x0E3A, combining},  //
    {0x0E47, 0x0E4E, combining},  //
    {0x1100, 0x115F, square},     // The first part of a Hangul syllable that is spelt in parts
    {0x1160, 0x11FF, combining},  // Its other parts
    {0x200B, 0x200F, combining},  // Joiners and marks of direction
    {0x2190, 0x3098, square},     // Arrows, symbols and kana
    {0x3099, 0x309A, combining},  // The voicing marks of kana
    {0x309B, 0xFAFF, square},     // Kana, Chinese characters, Hangul and icon fonts
    {0xFE00, 0xFE0F, combining},  // Variation selectors
    {0xFF01, 0xFF60, square},     // Full-width forms
    {0x1F000, 0x3FFFF, square},   // Emoji and rare Chinese characters
};

inline unsigned of(char32_t code_point) {
    for (const Run& run : runs) {
        if (code_point <= run.last) return code_point >= run.first ? run.width : usual;
    }
    return usual;
}
}  // namespace twentieths

/// Says how wide texts are, as multiples of their size. Everything that places text asks this.
class TextMeasure {
public:
    /// It borrows the glyphs. With none, it estimates.
    explicit TextMeasure(const Font& font = no_font) : font_(font) {
        if (has_font()) digit_width_ = widest_of("0123456789");
    }

    bool has_font() const { return !font_.glyphs.empty(); }

    /// `text` is UTF-8. It is exact if the font has every character, and otherwise an estimate (FONT-6).
    TACMAP_DETAIL_INLINE double width_of(std::string_view text) const {
        if (has_font()) return width_in_font(text);
        // Most names are ASCII, in which each byte is a character.
        const std::uint16_t* const widths = twentieths::of_byte.data();
        std::int64_t sum = 0;
        for (const char *at = text.data(), *end = at + text.size(); at != end; ++at)
            sum += widths[static_cast<unsigned char>(*at)];
        return sum < twentieths::not_ascii ? mul(wide(sum), twentieth) : estimate_of(text);
    }

    /// What a caption takes beyond its width, or two that touch would read as one. An estimate has room to spare.
    double space_beside() const { return has_font() ? 0.25 : 0; }

    /// Of the widest digit, so that a number can be given room before it is written out.
    double digit_width() const { return digit_width_; }

    /// Of the widest of some ASCII characters.
    double widest_of(std::string_view characters) const {
        double widest = 0;
        for (const char& character : characters) widest = greater(widest, width_of({&character, 1}));
        return widest;
    }

private:
    static constexpr double twentieth = 0.05;

    TACMAP_DETAIL_OUT_OF_LINE double width_in_font(std::string_view text) const {
        double advances = 0;
        if (!spell(font_, text, [&advances](const FontGlyph& glyph) { advances += wide(glyph.advance); }))
            return estimate_of(text);
        return rounded(greater(advances, 0.0) / wide(font_.size));
    }

    TACMAP_DETAIL_OUT_OF_LINE static double estimate_of(std::string_view text) {
        std::size_t sum = 0;
        while (!text.empty()) {
            const char32_t code_point = take_code_point(text);
            sum += code_point < 0x80 ? twentieths::of_byte[code_point] : twentieths::of(code_point);
        }
        return mul(wide(sum), twentieth);
    }

    Font font_;
    double digit_width_ = twentieths::usual * twentieth;
};

}  // namespace tacmap::detail
