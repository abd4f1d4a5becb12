// The outline and the convex pieces of each MarkGlyph (GLYPH-1).
#pragma once

#include <string_view>

#include "../../core/span.hpp"
#include "../geometry/clip.hpp"

namespace tacmap::detail {

/// In halves of the mark's size, right and down from its centre.
struct GlyphShape {
    Span<const Vec> outline;
    std::string_view pieces[3];  ///< The corners of each convex piece, as letters: 'a' is the outline's first.
};

inline constexpr Vec dot_outline[] = {{0, -0.75},     {0.375, -0.65}, {0.65, -0.375},  {0.75, 0},
                                      {0.65, 0.375},  {0.375, 0.65},  {0, 0.75},       {-0.375, 0.65},
                                      {-0.65, 0.375}, {-0.75, 0},     {-0.65, -0.375}, {-0.375, -0.65}};
inline constexpr Vec diamond_outline[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
inline constexpr Vec warning_outline[] = {{0, -1}, {1, 0.8}, {-1, 0.8}};
inline constexpr Vec arrow_outline[] = {{-0.4, -1}, {0.4, -1}, {0.4, 0}, {0.9, 0}, {0, 1}, {-0.9, 0}, {-0.4, 0}};
inline constexpr Vec shield_outline[] = {{-0.8, -0.9}, {0.8, -0.9}, {0.8, 0.3}, {0, 1}, {-0.8, 0.3}};
inline constexpr Vec cross_outline[] = {{-0.35, -0.9}, {0.35, -0.9}, {0.35, -0.35}, {0.9, -0.35},
                                        {0.9, 0.35},   {0.35, 0.35}, {0.35, 0.9},   {-0.35, 0.9},
                                        {-0.35, 0.35}, {-0.9, 0.35}, {-0.9, -0.35}, {-0.35, -0.35}};
inline constexpr GlyphShape glyph_shapes[] = {
    {dot_outline, {"abcdefghijkl"}},  {diamond_outline, {"abcd"}}, {warning_outline, {"abc"}},
    {arrow_outline, {"abcg", "def"}}, {shield_outline, {"abcde"}}, {cross_outline, {"abgh", "cdef", "ijkl"}}};

/// The two rectangles on a `warning`.
inline constexpr Box exclamation_mark[] = {{{-0.1, -0.4}, {0.1, 0.25}}, {{-0.1, 0.4}, {0.1, 0.6}}};

}  // namespace tacmap::detail
