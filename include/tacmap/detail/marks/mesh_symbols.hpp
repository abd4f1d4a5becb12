// A mark's glyph, dart or pixels, written straight into a mesh. Each covers what its commands would (GLYPH-1, GLYPH-3,
// MESH-3). The caller knows that no frame cuts it.
#pragma once

#include <cstddef>

#include "../base/on_use.hpp"
#include "../output/mesh_fills.hpp"
#include "glyph_shapes.hpp"

namespace tacmap::detail {

/// The ribs of a line round a glyph. They are those that join() finds, whatever the glyph's size, so they are worked
/// out once.
struct GlyphRibs {
    struct Rib {
        float corner[4];  ///< Twice, in halves of the glyph's size.
        float ends[4];    ///< From there to the rib's left end and to its right one, in halves of the line's width.
    };
    float corners[12][4]{};  ///< Each has x and y, and then zeros.
    Rib ribs[13]{};          ///< The last is the first again.
    std::size_t count = 0;
    double least_size = 0;  ///< In widths of the line. In a smaller glyph, the line's inner edges would not meet.

    /// The outline runs clockwise, and turns by more than 120 degrees only at convex corners.
    constexpr GlyphRibs(Span<const Vec> outline) {
        const std::size_t size = outline.size();
        Side out(outline.data()[size - 1], outline.data()[0]);
        for (std::size_t i = 0; i < size; ++i) {
            const Vec at = outline.data()[i];
            corners[i][0] = narrow(at.x), corners[i][1] = narrow(at.y);
            const Side in = out;
            out = Side(at, outline.data()[(i + 1) % size]);
            const double straightness = 1 + in.right.x * out.right.x + in.right.y * out.right.y;
            const double turn = magnitude(in.right.x * out.right.y - in.right.y * out.right.x);
            least_size = greater(least_size, 2 * turn / straightness / lesser(in.length, out.length));
            const Vec mitre{(in.right.x + out.right.x) / straightness, (in.right.y + out.right.y) / straightness};
            if (straightness < 0.5) add(at, in.right, mitre);
            add(at, straightness < 0.5 ? out.right : mitre, mitre);
        }
        ribs[count++] = ribs[0];
    }

private:
    struct Side {
        double length = 1;
        Vec right{};

        constexpr Side(Vec from, Vec onto) {
            const Vec step{onto.x - from.x, onto.y - from.y};
            const double squared = step.x * step.x + step.y * step.y;
            // Newton's steps, since std::sqrt() is no constant expression.
            for (int i = 0; i < 6; ++i) length = (length + squared / length) / 2;
            right = {-step.y / length, step.x / length};
        }
    };

    constexpr void add(Vec at, Vec back_from_left, Vec to_right) {
        ribs[count++] = {
            {narrow(at.x), narrow(at.y), narrow(at.x), narrow(at.y)},
            {narrow(-back_from_left.x), narrow(-back_from_left.y), narrow(to_right.x), narrow(to_right.y)}};
    }
};

struct AllGlyphRibs {
    GlyphRibs of[6] = {glyph_shapes[0].outline, glyph_shapes[1].outline, glyph_shapes[2].outline,
                       glyph_shapes[3].outline, glyph_shapes[4].outline, glyph_shapes[5].outline};
};

TACMAP_DETAIL_INLINE Pixel pixel_at(Vec in_frame) {
    return {static_cast<float>(in_frame.x), static_cast<float>(in_frame.y)};
}

template <class = OnUse>
TACMAP_DETAIL_INLINE void add_glyph_fill(MeshWriter& mesh, const GlyphShape& shape, const GlyphRibs& glyph, Vec center,
                                         double half, Color color) {
    const Pixel at = pixel_at(center);
    const Four middle = pick<0, 1, 0, 1>(Four{at.x, at.y, 0, 0}, mesh.flat_uvs()),
               scale = four_of(static_cast<float>(half));
    for (const std::string_view letters : shape.pieces) {
        if (letters.empty()) break;
        MeshVertex* to = mesh.add_fan(letters.size(), mesh.flat());
        if (to == nullptr) continue;
        for (const char letter : letters)
            put_vertex(*to++, middle + mul(load<Four>(glyph.corners[letter - 'a']), scale), color);
    }
}

/// The line is a pixel wide at least, and the glyph is as large as its ribs need.
template <class = OnUse>
TACMAP_DETAIL_INLINE void add_glyph_outline(MeshWriter& mesh, const GlyphRibs& glyph, Vec center, double half,
                                            double width, Color color) {
    const bool smooth = mesh.is_smooth();
    MeshVertex* to =
        smooth ? mesh.add_triple_strip(glyph.count, mesh.flat()) : mesh.add_strip(glyph.count, mesh.flat());
    if (to == nullptr) return;
    const Pixel at = pixel_at(center);
    const Four middle{at.x, at.y, at.x, at.y}, uv = mesh.flat_uvs();
    const Four scale = four_of(static_cast<float>(half));
    const Four to_solid = four_of(static_cast<float>((width - (smooth ? 1 : 0)) / 2));
    const auto solid_of = [&](const GlyphRibs::Rib& rib) {
        return middle + (mul(load<Four>(rib.corner), scale) + mul(load<Four>(rib.ends), to_solid));
    };
    const GlyphRibs::Rib* const end = glyph.ribs + glyph.count;
    for (const GlyphRibs::Rib* rib = glyph.ribs; !smooth && rib != end; ++rib, to += 2) {
        const Four solid = solid_of(*rib);
        put_vertex(to[0], pick<0, 1, 0, 1>(solid, uv), color);
        put_vertex(to[1], pick<2, 3, 0, 1>(solid, uv), color);
    }
    for (const GlyphRibs::Rib* rib = glyph.ribs; smooth && rib != end; ++rib, to += 4) {
        const Four solid = solid_of(*rib), clear = solid + load<Four>(rib->ends);
        put_vertex(to[0], pick<0, 1, 0, 1>(clear, uv), transparent(color));
        put_vertex(to[1], pick<0, 1, 0, 1>(solid, uv), color);
        put_vertex(to[2], pick<2, 3, 0, 1>(solid, uv), color);
        put_vertex(to[3], pick<2, 3, 0, 1>(clear, uv), transparent(color));
    }
}

/// As Canvas::fill_dart(), in a mesh that is not smooth.
template <class = OnUse>
TACMAP_DETAIL_INLINE void add_dart(MeshWriter& mesh, Vec tip, Vec back, Color color) {
    const Vec aside = Vec{back.y, -back.x} * 0.4;
    const Pixel point = pixel_at(tip), notch = pixel_at(tip + back * 0.625);
    add_triangle(mesh, point, pixel_at(tip + back + aside), notch, color);
    add_triangle(mesh, point, notch, pixel_at(tip + back - aside), color);
}

/// A square of `side` pixels for each offset. False, with nothing added, if they cannot all join the last batch.
template <class = OnUse>
TACMAP_DETAIL_INLINE bool try_pixels(MeshWriter& mesh, Span<const WholePixel> offsets, Vec corner, double side,
                                     Color color) {
    MeshVertex* to = offsets.empty() ? nullptr : mesh.try_quads(offsets.size(), mesh.flat());
    if (to == nullptr) return false;
    const Pixel low = pixel_at(corner);
    const Four origin{low.x, low.y, low.x, low.y}, step = four_of(static_cast<float>(side)), uvs = mesh.flat_uvs();
    for (const WholePixel offset : offsets) {
        const auto x = static_cast<float>(offset.x), y = static_cast<float>(offset.y);
        put_box(to, origin + mul(Four{x, y, x, y} + Four{0, 0, 1, 1}, step), uvs, color);
        to += 4;
    }
    return true;
}

}  // namespace tacmap::detail
