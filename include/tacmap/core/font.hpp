// The host's font as a table of glyphs, so that tacmap can measure text exactly and a mesh can draw it.
#pragma once

#include <cstdint>
#include <optional>

#include "draw.hpp"
#include "geometry.hpp"
#include "span.hpp"

namespace tacmap {

/// One character of a Font. Its lengths are in the pixels of the font's `size`.
struct FontGlyph {
    std::uint32_t code_point = 0;
    float advance = 0;  ///< How far the pen moves on after it.
    Rect box{};         ///< Where its image goes, from the pen, with y running down. A space has an empty one.
    TextureCoordinate top_left{};  ///< Where that image is in the font's texture.
    TextureCoordinate bottom_right{};
};

/// A table of glyphs, as stb_truetype, BMFont and Dear ImGui give one. It is scaled to each text's size (FONT-1).
/// A text with a character that it lacks, or with a glyph whose numbers are not finite, is left to the host (FONT-2).
struct Font {
    /// Borrowed. Any order will do, but a large table is searched much faster in rising order of code point.
    ArrayView<const FontGlyph> glyphs{};
    ImageId texture = 0;  ///< The id that batches will use. Its glyphs are white, with their shape in the alpha.
    float size = 0;       ///< The height of a line in the table's pixels. Unless it is above zero, the font is unused.
    /// How far the pen is below the top of the line: the ascent for stb_truetype, and 0 for BMFont and Dear ImGui.
    float baseline = 0;
    /// A text starts on a whole pixel, which keeps it sharp. Without this it glides with a map that moves (FONT-3).
    bool whole_pixels = true;
};

namespace detail {
/// A font that is usable, or else one with no glyphs. So private code need only ask whether it has any.
inline Font or_no_font(const std::optional<Font>& font) {
    return font && is_positive(font->size) && all_finite(font->baseline) ? *font : Font{};
}

inline constexpr Font no_font{};
}  // namespace detail

}  // namespace tacmap
