// The one painter. It draws a mark's symbol, pointer, cue and caption at a spot that some surface has chosen.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>
#include <string_view>

#include "../base/on_use.hpp"
#include "../draw/pen.hpp"
#include "../output/mesh_text.hpp"
#include "caption_place.hpp"
#include "distance_text.hpp"
#include "glyph_shapes.hpp"
#include "look.hpp"
#include "mesh_symbols.hpp"
#include "text_measure.hpp"

namespace tacmap::detail {

/// A logical unit to the right of a text, and as far down.
template <class = OnUse>
TACMAP_DETAIL_INLINE Pixel shadow_of(const Canvas& canvas, Pixel text) {
    const Four moved = twice(text) + four_of(static_cast<float>(canvas.physical(1)));
    const Four kept = lesser(moved, four_of(narrow(largest_float)));
    return {kept[0], kept[1]};
}

/// send_with_edge() for any output, with any room.
template <class = OnUse>
TACMAP_DETAIL_OUT_OF_LINE void send_any_with_edge(const Canvas& canvas, const TextCommand& text, const Ink& ink,
                                                  Color edge_color, bool needs_shaping) {
    MeshWriter* const mesh = canvas.mesh();
    if (mesh != nullptr && !needs_shaping && !canvas.font().glyphs.empty()) {
        // The copies overlap, so they must fade faster than the text does.
        const TextEdge all_round{edge_under(edge_color, text.color), canvas.physical(1)};
        if (add_text(*mesh, canvas.font(), text, canvas.frame(), all_round)) return;
    }
    const auto send = [&](const TextCommand& copy) {
        mesh != nullptr ? mesh->add_text_record(copy, ink.layer, ink.id, ink.source) : canvas.send(copy, ink);
    };
    if (edge_color.a != 0)
        send({text.text, shadow_of(canvas, text.pixel), text.size, edge_color, text.anchor_x, text.anchor_y});
    send(text);
}

/// Text over a dark edge, so that it can be read against anything. A mesh that has the glyphs draws the edge all round
/// (FONT-4). Elsewhere each copy is a command for the host, so it is only a shadow (GLYPH-4).
template <class = OnUse>
inline void send_with_edge(const Canvas& canvas, const TextCommand& text, const Ink& ink, Color edge_color,
                           bool needs_shaping = false) {
    MeshWriter* const mesh = canvas.mesh();
    if (mesh != nullptr && canvas.font().glyphs.empty()) {
        if (edge_color.a == 0) return mesh->add_text_record(text, ink.layer, ink.id, ink.source);
        if (mesh->try_text_records(text, shadow_of(canvas, text.pixel), edge_color, ink.layer, ink.id, ink.source))
            return;
    }
    send_any_with_edge(canvas, text, ink, edge_color, needs_shaping);
}

/// A box that reaches `half` from `center` needs no cutting, and float32 holds its corners to a small part of its size.
TACMAP_DETAIL_INLINE bool takes_whole(const Frame& frame, Vec center, Vec half) {
    const Vec farthest{std::fabs(center.x - frame.center.x) + half.x, std::fabs(center.y - frame.center.y) + half.y};
    if (farthest.x + farthest.y + frame.reach >= 0x1p16 || lesser(half.x, half.y) < 0.25) return false;
    if (!frame.round) return farthest.x <= frame.half_size.x && farthest.y <= frame.half_size.y;
    const double room = mul(frame.radius(), rim_inner_ratio);
    return dot(farthest, farthest) <= mul(room, room);
}

/// A radar's glyph: a square of `side` pixels for each offset. `corner` is that of the one at (0, 0).
template <class = OnUse>
TACMAP_DETAIL_INLINE void stamp(const Canvas& canvas, Span<const WholePixel> offsets, Vec corner, double side,
                                const Ink& ink) {
    MeshWriter* const mesh = canvas.mesh();
    if (mesh != nullptr && takes_whole(no_frame, corner, {side, side}) &&
        try_pixels(*mesh, offsets, corner, side, ink.color))
        return;
    const float extent = narrow(side);
    for (const WholePixel offset : offsets) {
        const auto at = to_point<Pixel>(corner + to_vec(offset) * side);
        canvas.send(RectCommand{{at.x, at.y, extent, extent}, ink.color}, ink);
    }
}

/// Fills a box if a mesh takes it whole. If not, it gives false, and Canvas::fill() must do it.
template <class = OnUse>
TACMAP_DETAIL_INLINE bool try_box(const Canvas& canvas, Vec center, Vec half, Color color) {
    if (canvas.mesh() == nullptr || !takes_whole(canvas.frame(), center, half)) return false;
    const Pixel low = pixel_at(center - half), high = pixel_at(center + half);
    add_box(*canvas.mesh(), Four{low.x, low.y, high.x, high.y}, color);
    return true;
}

/// It keeps nothing between calls, and decides nothing: the caller says where a mark and its caption go, and how
/// opaque each is.
template <class = OnUse>
class BasicMarkPainter {
public:
    /// The canvas has no ground. Cues and captions keep within `frame`, which need not be the one that it clips to.
    BasicMarkPainter(const Canvas& canvas, const Frame& frame, Layer layer, const MarkStyle& style)
        : canvas_(canvas),
          frame_(frame),
          layer_(layer),
          cue_size_(style.cue_size),
          measure_(style.font ? or_no_font(style.font) : canvas.font()),
          gap_(canvas.physical(mark_gap)),
          distances_(style.distance),
          suffix_width_(measure_.width_of(distances_.suffix(false))),
          large_suffix_width_(measure_.width_of(distances_.suffix(true))),
          decimal_mark_width_(measure_.width_of(distances_.decimal_mark())) {}

    const Canvas& canvas() const { return canvas_; }

    /// The box that holds a mark's symbol, pointer and cue.
    TACMAP_DETAIL_INLINE Box body_of(const Look& look, const Spot& spot) const {
        Box body = Box{spot.center, spot.center}.grown(half_of(look, spot));
        if (spot.pointer > 0) body = body.including(spot.center + spot.way * mul(look.size, (1 + spot.pointer) / 2));
        if (!has_cue(look, spot)) return body;
        const Box cue = cue_box(look, spot);
        return body.including(cue.low).including(cue.high);
    }

    /// The width and height of a caption that is not empty. No distance is written out for this.
    TACMAP_DETAIL_INLINE Vec size_of(const Caption& caption) const {
        double width = caption.states_width() ? wide(caption.name_width) : measure_.width_of(caption.name);
        if (caption.distance) width = greater(width, width_of(distances_.round(*caption.distance)));
        return {mul(width + measure_.space_beside(), canvas_.physical(caption.size)), height_of(caption)};
    }

    TACMAP_DETAIL_INLINE double height_of(const Caption& caption) const {
        return mul(caption.distance && !caption.name.empty() ? 2.0 : 1.0, canvas_.physical(caption.size));
    }

    /// Where a caption that is not empty may go. It stands `least_gap` pixels from the mark at least.
    TACMAP_DETAIL_INLINE CaptionPlaces places_for(const Look& look, const Spot& spot, double least_gap = 0) const {
        const double gap = greater(canvas_.physical(look.caption.gap), least_gap);
        return {frame_, spot.center, body_of(look, spot), size_of(look.caption), gap};
    }

    /// Draws a mark's symbol, pointer and cue.
    TACMAP_DETAIL_INLINE void draw_icon(const Look& look, const Spot& spot, double opacity = 1) const {
        const Color color = at_opacity(look.symbol.color, opacity);
        if (look.size == 0 || color.a == 0) return;
        // Each part makes its own ink, so that one which goes straight into a mesh makes none.
        const auto body = [&] { return Ink{layer_, color, look.symbol.id, look.symbol.source}; };
        if (spot.is_arrow) {
            draw_dart(spot.center + spot.way * look.size, spot.way * mul(look.size, -2.0), body());
        } else {
            draw_symbol(look, spot.center, color, body, opacity);
        }
        if (spot.pointer > 0) draw_pointer(look, spot, opacity);
        if (look.is_selected) draw_selection(Box{spot.center, spot.center}.grown(mul(look.size, 0.5)), body());
        if (has_cue(look, spot)) draw_cue(cue_box(look, spot), look.cue, body());
    }

    /// Draws a caption that is not empty.
    TACMAP_DETAIL_INLINE void write(const Look& look, const CaptionPlace& place, double opacity = 1) const {
        const Caption& caption = look.caption;
        const Ink face = ink(look.symbol, caption.color, opacity);
        if (face.color.a == 0) return;
        const Color edge = at_opacity(caption.edge_color, opacity);
        const double size = canvas_.physical(caption.size);
        TextCommand line{caption.name, to_point<Pixel>({place.x(), place.box.low.y + mul(size, 0.5)}), narrow(size),
                         face.color, static_cast<float>(place.anchor)};
        if (!caption.name.empty()) {
            send_with_edge(canvas_, line, face, edge, caption.states_width());
            line.pixel.y = narrow(place.box.low.y + mul(size, 1.5));
        }
        if (!caption.distance) return;
        const DistanceText distance = distances_.text_of(distances_.round(*caption.distance));
        line.text = distance;
        send_with_edge(canvas_, line, face, edge);
    }

    TACMAP_DETAIL_INLINE Ink ink(const Symbol& symbol, Color color, double opacity) const {
        return {layer_, at_opacity(color, opacity), symbol.id, symbol.source};
    }

private:
    TACMAP_DETAIL_INLINE static Color at_opacity(Color color, double opacity) {
        return opacity == 1 ? color : faded(color, opacity);
    }

    TACMAP_DETAIL_INLINE double width_of(RoundedDistance distance) const {
        const double rest = distance.in_tenths  ? large_suffix_width_ + decimal_mark_width_
                            : distance.is_large ? large_suffix_width_
                                                : suffix_width_;
        return mul(wide(distance.digits()), measure_.digit_width()) + rest;
    }

    TACMAP_DETAIL_INLINE static double half_of(const Look& look, const Spot& spot) {
        return spot.is_arrow ? look.size : mul(look.size, 0.5);
    }

    template <class MakeInk>
    TACMAP_DETAIL_INLINE void draw_symbol(const Look& look, Vec center, Color color, const MakeInk& body,
                                          double opacity) const {
        const Symbol& symbol = look.symbol;
        const double half = mul(look.size, 0.5);
        if (symbol.image) {
            const float side = narrow(look.size);
            canvas_.sprite({*symbol.image, to_point<Pixel>(center), side, side, symbol.turn, color}, body());
        } else if (symbol.glyph) {
            draw_glyph(*symbol.glyph, center, half, body(), at_opacity(symbol.edge_color, opacity));
        } else if (!symbol.pixels.empty()) {
            // The squares keep to the radar's own pixels, of which `center` is the middle of one.
            const double back = mul(std::floor(symbol.grain / 2) + 0.5, canvas_.physical(1));
            stamp(canvas_, symbol.pixels, center - Vec{back, back}, mul(symbol.grain, canvas_.physical(1)), body());
        } else if (!try_box(canvas_, center, {half, half}, color)) {
            canvas_.fill(Box{center, center}.grown(half), body());
        }
    }

    /// The mesh, if that is the output and takes whole what is within `reach` of `center` on each axis.
    TACMAP_DETAIL_INLINE MeshWriter* mesh_for(Vec center, double reach) const {
        return takes_whole(canvas_.frame(), center, {reach, reach}) ? canvas_.mesh() : nullptr;
    }

    static Corners corners_of(const GlyphShape& shape, Vec center, double half) {
        Corners corners;
        for (const Vec corner : shape.outline) corners.push_back(center + corner * half);
        return corners;
    }

    TACMAP_DETAIL_OUT_OF_LINE void fill_pieces(const GlyphShape& shape, Vec center, double half,
                                               const Ink& body) const {
        Corners solid = corners_of(shape, center, half);
        canvas_.feather(solid, body);
        for (const std::string_view letters : shape.pieces) {
            if (letters.empty()) break;
            Corners piece;
            for (const char letter : letters) piece.push_back(solid[static_cast<std::size_t>(letter - 'a')]);
            canvas_.fill(piece, body);
        }
    }

    void draw_glyph(MarkGlyph glyph, Vec center, double half, const Ink& body, Color edge_color) const {
        const GlyphShape& shape = glyph_shapes[static_cast<std::size_t>(glyph)];
        const GlyphRibs& ribs = table_on_use<AllGlyphRibs>().of[static_cast<std::size_t>(glyph)];
        MeshWriter* const mesh = mesh_for(center, half);
        if (mesh != nullptr && !mesh->is_smooth()) {
            add_glyph_fill(*mesh, shape, ribs, center, half, body.color);
        } else {
            fill_pieces(shape, center, half, body);
        }
        if (edge_color.a == 0) return;
        const double width = canvas_.physical(1);
        const double solid =
            greater(width, 1.0);  // A thinner line would miss the middles of whole rows of pixels (MESH-8).
        if (mesh != nullptr && half + half >= mul(ribs.least_size, solid + (mesh->is_smooth() ? 1 : 0))) {
            add_glyph_outline(*mesh, ribs, center, half, solid, at_opacity(edge_color, lesser(width, 1.0)));
        } else {
            stroke_outline(shape, center, half, {layer_, edge_color, body.id, body.source});
        }
        if (glyph == MarkGlyph::warning) draw_exclamation(center, half, {layer_, edge_color, body.id, body.source});
    }

    TACMAP_DETAIL_OUT_OF_LINE void stroke_outline(const GlyphShape& shape, Vec center, double half,
                                                  const Ink& edge) const {
        outline(canvas_, corners_of(shape, center, half), 1, edge);
    }

    TACMAP_DETAIL_OUT_OF_LINE void draw_exclamation(Vec center, double half, const Ink& edge) const {
        for (const Box& stroke : exclamation_mark) {
            canvas_.fill(Box{center + stroke.low * half, center + stroke.high * half}, edge);
        }
    }

    void draw_dart(Vec tip, Vec back, Ink body) const {
        const Vec half = back * 0.5;
        MeshWriter* const mesh = mesh_for(tip + half, std::fabs(half.x) + std::fabs(half.y));
        if (mesh != nullptr && !mesh->is_smooth()) return add_dart(*mesh, tip, back, body.color);
        canvas_.fill_dart(tip, back, body);
    }

    /// A dart beside the symbol (GLYPH-3).
    TACMAP_DETAIL_INLINE void draw_pointer(const Look& look, const Spot& spot, double opacity) const {
        const Ink body = ink(look.symbol, look.symbol.color, mul(opacity, spot.pointer));
        if (body.color.a != 0) draw_dart(spot.center + spot.way * look.size, spot.way * mul(look.size, -0.55), body);
    }

    void draw_selection(const Box& symbol, Ink body) const {
        outline(canvas_, symbol.grown(canvas_.physical(1)).corners(), 1, body);
    }

    TACMAP_DETAIL_INLINE bool has_cue(const Look& look, const Spot& spot) const {
        return look.cue != 0 && canvas_.frame().contains(spot.center);
    }

    /// To the right of the symbol, unless the frame's edge is in the way there (TAG-5).
    TACMAP_DETAIL_INLINE Box cue_box(const Look& look, const Spot& spot) const {
        const double reach = mul(canvas_.physical(cue_size_), 0.5);
        const double aside = half_of(look, spot) + gap_ + reach;
        const bool on_left = spot.center.x > frame_.center.x && !frame_.contains(spot.center + Vec{aside + reach, 0});
        const Vec middle = spot.center + Vec{on_left ? -aside : aside, 0};
        return Box{middle, middle}.grown(reach);
    }

    void draw_cue(const Box& box, int cue, Ink body) const {
        const double tip = cue > 0 ? box.low.y : box.high.y;
        const double base = cue > 0 ? box.high.y : box.low.y;
        Corners triangle;
        triangle.push_back({mul(box.low.x + box.high.x, 0.5), tip});
        triangle.push_back({box.high.x, base});
        triangle.push_back({box.low.x, base});
        canvas_.fill_glyph(triangle, body);
    }

    Canvas canvas_;
    Frame frame_;
    Layer layer_;
    float cue_size_;
    TextMeasure measure_;
    double gap_;
    DistanceWriter distances_;
    double suffix_width_, large_suffix_width_, decimal_mark_width_;
};
using MarkPainter = BasicMarkPainter<>;

}  // namespace tacmap::detail
