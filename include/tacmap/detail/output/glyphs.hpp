// Finds a text's glyphs in the host's font (FONT-1, FONT-2).
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "../../core/font.hpp"
#include "../base/lanes.hpp"
#include "../base/utf8.hpp"
#include "../geometry/four.hpp"

namespace tacmap::detail {

/// By halving, and then one by one in case the table is not in order. It is not empty.
TACMAP_DETAIL_OUT_OF_LINE const FontGlyph* search_glyphs(Span<const FontGlyph> glyphs, std::uint32_t code_point) {
    const FontGlyph* low = glyphs.data();
    for (std::size_t count = glyphs.size(); count > 1; count -= count / 2) {
        if (low[count / 2].code_point <= code_point) low += count / 2;
    }
    if (low->code_point == code_point) return low;
    for (const FontGlyph& glyph : glyphs) {
        if (glyph.code_point == code_point) return &glyph;
    }
    return nullptr;
}

/// Null if the font lacks it. The table is not empty. Most begin with an unbroken run, which needs no search.
TACMAP_DETAIL_INLINE const FontGlyph* find_glyph(const Font& font, std::uint32_t code_point) {
    const FontGlyph* const first = font.glyphs.data();
    const std::uint32_t place = code_point - first->code_point;
    if (place < font.glyphs.size() && first[place].code_point == code_point) return first + place;
    return search_glyphs(font.glyphs, code_point);
}

TACMAP_DETAIL_INLINE bool has_finite_numbers(const FontGlyph& glyph) {
    return (finite_lanes(load<Four>(&glyph.box)) & finite_lanes(load<Four>(&glyph.top_left))) == all_lanes &&
           all_finite(glyph.advance);
}

/// Calls `visit(const FontGlyph&)` for each character. It stops and gives false at one that the font cannot draw.
template <class Visit>
TACMAP_DETAIL_INLINE bool spell(const Font& font, std::string_view text, Visit&& visit) {
    if (font.glyphs.empty()) return false;
    while (!text.empty()) {
        const FontGlyph* const glyph = find_glyph(font, take_code_point(text));
        if (glyph == nullptr || !has_finite_numbers(*glyph)) return false;
        visit(*glyph);
    }
    return true;
}

}  // namespace tacmap::detail
