// Draws the parts of a mark: its symbol, its pointer and its caption.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "../../compass/glyph.hpp"
#include "../draw/pen.hpp"

namespace tacmap::detail {

/// 0 at `none` or before, 1 at `full` or beyond, and even between.
inline double ramp(double value, double none, double full) {
    return clamped(rounded((value - none) / (full - none)), 0.0, 1.0);
}

/// What stands for a mark, and whose it is.
struct Symbol {
    MarkGlyph glyph = MarkGlyph::dot;
    std::optional<ImageId> image{};
    Color color;
    std::optional<HostId> id{};
    DrawSource source{};
};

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

/// One mark at one place, on a canvas whose world is the screen. The canvas and the symbol outlive it.
class MarkPainter {
public:
    /// `size` is physical.
    MarkPainter(const Canvas& canvas, Layer layer, const Symbol& symbol, Vec center, double size, Color edge_color)
        : canvas_(canvas), symbol_(symbol), layer_(layer), center_(center), size_(size), edge_color_(edge_color) {}

    static bool can_draw(const Symbol& symbol) { return symbol.image || symbol.glyph <= MarkGlyph::cross; }

    /// The symbol is one that can be drawn (GLYPH-1, GLYPH-2).
    void draw_symbol(double opacity) const {
        const Ink body = ink(symbol_.color, opacity);
        if (body.color.a == 0) return;
        if (symbol_.image) {
            const float side = narrow(size_);
            return canvas_.sprite({*symbol_.image, to_point<Pixel>(center_), side, side, 0, body.color}, body);
        }
        const GlyphShape& shape = glyph_shapes[static_cast<std::size_t>(symbol_.glyph)];
        Corners corners;
        for (const Vec corner : shape.outline) corners.push_back(at(corner));
        for (const std::string_view letters : shape.pieces) {
            Corners piece;
            for (const char letter : letters) piece.push_back(corners[static_cast<std::size_t>(letter - 'a')]);
            if (!piece.empty()) canvas_.fill(piece, body);
        }
        const Ink edge = ink(edge_color_, opacity);
        if (edge.color.a == 0) return;
        outline(canvas_, corners, 1, edge);
        if (symbol_.glyph != MarkGlyph::warning) return;
        canvas_.fill(Box{at({-0.1, -0.4}), at({0.1, 0.25})}, edge);
        canvas_.fill(Box{at({-0.1, 0.4}), at({0.1, 0.6})}, edge);
    }

    /// A dart beside the symbol, which points along a unit vector (GLYPH-3).
    void draw_pointer(Vec way, double opacity) const {
        const Ink body = ink(symbol_.color, opacity);
        if (body.color.a == 0) return;
        canvas_.fill_dart(at(way * 2), way * mul(size_, -0.55), body);
    }

    /// Text over its shadow, so that it can be read against anything (GLYPH-4).
    void write(std::string_view text, Vec pixel, float size, Color color, double opacity) const {
        const Ink face = ink(color, opacity);
        if (face.color.a == 0) return;
        const Ink shadow = ink(edge_color_, opacity);
        if (shadow.color.a != 0) canvas_.write(text, pixel + Vec{1, 1} * canvas_.physical(1), size, shadow);
        canvas_.write(text, pixel, size, face);
    }

    Ink ink(Color color, double opacity) const { return {layer_, faded(color, opacity), symbol_.id, symbol_.source}; }

private:
    Vec at(Vec halves) const { return center_ + halves * (size_ / 2); }

    const Canvas& canvas_;
    const Symbol& symbol_;
    Layer layer_;
    Vec center_;
    double size_;
    Color edge_color_;
};

}  // namespace tacmap::detail
