// The shapes that stand for marks and callouts that have no image.
#pragma once

#include <cstdint>

namespace tacmap {

/// The built-in symbols. Their outlines differ, so a player can tell them apart without their colours (GLYPH-1).
enum class MarkGlyph : std::uint8_t { dot, diamond, warning, arrow, shield, cross };

}  // namespace tacmap
