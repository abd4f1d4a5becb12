// A line of text as a rectangle for each glyph, over its edge and cut to a frame (FONT-3 to FONT-5).
#pragma once

#include <cmath>
#include <cstddef>

#include "../base/on_use.hpp"
#include "glyphs.hpp"
#include "mesh_sprites.hpp"

namespace tacmap::detail {

/// What is drawn all round a text, under it.
struct TextEdge {
    Color color{0, 0, 0, 0};
    double width = 0;  ///< In pixels.
};

/// One text, set in a font. It borrows both.
template <class = OnUse>
class BasicTextSetter {
public:
    BasicTextSetter(const Font& font, const TextCommand& text) : font_(font), text_(text) {
        is_spelt_ = spell(font, text.text, [this](const FontGlyph& glyph) {
            if (has_image(glyph)) {
                const Four edges = edges_at(glyph, width_);
                lowest_ = count_ == 0 ? edges : lesser(lowest_, edges);
                highest_ = count_ == 0 ? edges : greater(highest_, edges);
                ++count_;
            }
            width_ += glyph.advance;
        });
    }

    /// The font has every glyph.
    bool is_spelt() const { return is_spelt_; }

    /// The text is spelt. One with no size, or with a number that is not finite or would overflow, adds nothing.
    void add_to(MeshWriter& mesh, const Frame& frame, const TextEdge& edge) const {
        if (count_ == 0 || !is_positive(text_.size) || !all_finite(text_.pixel.x, text_.pixel.y) ||
            !all_finite(text_.anchor_x, text_.anchor_y, width_)) {
            return;
        }
        const Copies copies = copies_for(edge);
        const Four ink = mul(pick<0, 1, 2, 3>(lowest_, highest_), copies.scale) + copies.of[copies.count - 1].origin;
        if (lanes_below(greater(ink, four_of(0) - ink) + four_of(narrow(edge.width)), four_of(1e30F)) != all_lanes)
            return;
        const Box around = Box{{wide(ink[0]), wide(ink[1])}, {wide(ink[2]), wide(ink[3])}}.grown(edge.width + 2);
        if (!around.meets(frame.box())) return;
        const bool is_whole = frame.surrounds(around);
        if (MeshVertex* const to = is_whole ? mesh.try_quads(copies.count * count_, {font_.texture, true}) : nullptr)
            return put_all(to, copies);
        add_each(mesh, copies, is_whole ? nullptr : &frame);
    }

private:
    /// The text is drawn once to each side for its edge, and then in its own place.
    struct Copies {
        struct Copy {
            Four origin;  ///< Where the pen starts, twice.
            Color color;
        };
        Four scale;
        std::size_t count;
        Copy of[5];
    };

    static bool has_image(const FontGlyph& glyph) { return glyph.box.width > 0 && glyph.box.height > 0; }

    /// In the table's pixels, from where the pen started.
    TACMAP_DETAIL_INLINE static Four edges_at(const FontGlyph& glyph, float pen) {
        const auto box = load<Four>(&glyph.box);
        return pick<0, 1, 0, 1>(box) + pick<0, 0, 2, 3>(four_of(0), box) + Four{pen, 0, pen, 0};
    }

    double snapped(double length) const { return font_.whole_pixels ? std::floor(length + 0.5) : length; }

    Copies copies_for(const TextEdge& edge) const {
        const double scale = wide(text_.size) / wide(font_.size);
        const Vec start{snapped(wide(text_.pixel.x) - mul(mul(wide(width_), scale), wide(text_.anchor_x))),
                        snapped(wide(text_.pixel.y) - mul(wide(text_.size), wide(text_.anchor_y)) +
                                mul(wide(font_.baseline), scale))};
        Copies copies{four_of(narrow(scale)), 0, {}};
        const auto add = [&copies](Vec at, Color color) {
            copies.of[copies.count++] = {Four{narrow(at.x), narrow(at.y), narrow(at.x), narrow(at.y)}, color};
        };
        if (edge.color.a != 0) {
            const double step = greater(snapped(edge.width), 1.0);
            for (const Vec way : {Vec{-1, 0}, Vec{1, 0}, Vec{0, -1}, Vec{0, 1}}) add(start + way * step, edge.color);
        }
        add(start, text_.color);
        return copies;
    }

    /// Calls `visit(edges, uvs)` for each glyph that has an image. The edges are in pixels from the copy's origin.
    template <class Visit>
    TACMAP_DETAIL_INLINE void for_each_image(Four scale, Visit&& visit) const {
        float pen = 0;
        for (std::string_view rest = text_.text; !rest.empty();) {
            const FontGlyph& glyph = *find_glyph(font_, take_code_point(rest));
            if (has_image(glyph)) visit(mul(edges_at(glyph, pen), scale), load<Four>(&glyph.top_left));
            pen += glyph.advance;
        }
    }

    void put_all(MeshVertex* to, const Copies& copies) const {
        for_each_image(copies.scale, [&](Four edges, Four uvs) {
            for (std::size_t i = 0; i < copies.count; ++i)
                put_box(to + 4 * count_ * i, edges + copies.of[i].origin, uvs, copies.of[i].color);
            to += 4;
        });
    }

    /// For a text that starts a batch, does not fit, or must be cut to a frame.
    void add_each(MeshWriter& mesh, const Copies& copies, const Frame* cut_to) const {
        const MeshWriter::Checkpoint start = mesh.checkpoint();
        for (std::size_t i = 0; i < copies.count; ++i) {
            for_each_image(copies.scale, [&](Four edges, Four uvs) {
                const auto [origin, color] = copies.of[i];
                if (cut_to == nullptr) return add_image(mesh, edges + origin, {uvs, font_.texture}, color);
                add_image(mesh, edges + origin, {uvs, font_.texture}, color, *cut_to);
            });
        }
        mesh.keep_all_or_none(start);
    }

    const Font& font_;
    const TextCommand& text_;
    bool is_spelt_ = false;
    float width_ = 0;
    std::size_t count_ = 0;      ///< Of glyphs that have an image.
    Four lowest_{}, highest_{};  ///< Of each of their edges.
};
using TextSetter = BasicTextSetter<>;

/// Gives false, and adds nothing, if only the host can draw the text.
template <class = OnUse>
inline bool add_text(MeshWriter& mesh, const Font& font, const TextCommand& text, const Frame& frame,
                     const TextEdge& edge = {}) {
    if (font.glyphs.empty()) return false;
    const TextSetter setter(font, text);
    if (setter.is_spelt()) setter.add_to(mesh, frame, edge);
    return setter.is_spelt();
}

}  // namespace tacmap::detail
