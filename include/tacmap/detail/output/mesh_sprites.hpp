// Images as triangles, cut to a frame. A cut keeps the image where it was (MESH-2).
#pragma once

#include <cstddef>

#include "../base/on_use.hpp"
#include "../geometry/float_frame.hpp"
#include "../geometry/quad_cut.hpp"
#include "mesh_fills.hpp"

namespace tacmap::detail {

/// The corners of a rectangle of any turn.
struct TurnedQuad {
    Four top{};     ///< Its own top-left, and then its top-right.
    Four bottom{};  ///< Its own bottom-right, and then its bottom-left.

    TurnedQuad() = default;

    /// `middle` is there twice. `half_axes` run from it to the middles of the right and the bottom edge.
    TACMAP_DETAIL_INLINE TurnedQuad(Four middle, Four half_axes) {
        const Four to_bottom = pick<2, 3, 2, 3>(half_axes) + mul(pick<0, 1, 0, 1>(half_axes), Four{1, 1, -1, -1});
        top = middle - to_bottom;
        bottom = middle + to_bottom;
    }

    /// Then it is for add_textured_quad().
    TACMAP_DETAIL_INLINE bool is_on_its_side() const { return top[0] == top[2]; }

    TACMAP_DETAIL_INLINE void put(MeshVertex* to, Four uvs, Color color) const {
        put_vertex(to[0], pick<0, 1, 0, 1>(top, uvs), color);
        put_vertex(to[1], pick<2, 3, 2, 1>(top, uvs), color);
        put_vertex(to[2], pick<0, 1, 2, 3>(bottom, uvs), color);
        put_vertex(to[3], pick<2, 3, 0, 3>(bottom, uvs), color);
    }
};

/// An upright image that needs no cutting. `edges` are its left, top, right and bottom.
template <class = OnUse>
TACMAP_DETAIL_INLINE void add_image(MeshWriter& mesh, Four edges, const ImagePlace& place, Color color) {
    if (MeshVertex* const to = mesh.add_quad({place.texture, true})) put_box(to, edges, place.uvs, color);
}

/// An image that the frame may cut. False, with nothing added, if a QuadCut is unsure of it.
template <class = OnUse>
TACMAP_DETAIL_OUT_OF_LINE bool add_quickly_cut(MeshWriter& mesh, const TurnedQuad& quad, const ImagePlace& place,
                                               Color color, const Frame& frame) {
    QuadCut left(pick<0, 1, 0, 1>(quad.top, place.uvs), pick<2, 3, 2, 1>(quad.top, place.uvs),
                 pick<0, 1, 2, 3>(quad.bottom, place.uvs), pick<2, 3, 0, 3>(quad.bottom, place.uvs));
    if (!left.cut(frame)) return false;
    if (left.size() > 0)
        add_fill(mesh, left.size(), {place.texture, true}, color, frame, [&left](std::size_t i) { return left[i]; });
    return true;
}

/// An image of any size and turn, which the frame may cut.
template <class = OnUse>
TACMAP_DETAIL_OUT_OF_LINE void add_cut_image(MeshWriter& mesh, const TurnedRect& image, const ImagePlace& place,
                                             Color color, const Frame& frame) {
    Corners corners = image.corners();
    frame.clip(corners);
    if (corners.empty()) return;
    const Vec across = image.right * (0.5 / image.half_size.x);
    const Vec down = image.down() * (0.5 / image.half_size.y);
    add_fill(mesh, corners.size(), {place.texture, true}, color, frame, [&](std::size_t i) {
        const Vec offset = corners[i] - image.center;
        const auto part = [offset](Vec axis) { return static_cast<float>(clamped(dot(offset, axis) + 0.5, 0.0, 1.0)); };
        const Four uv = place.uvs_at(Four{part(across), part(down), 0, 0});
        return Four{narrow(corners[i].x), narrow(corners[i].y), uv[0], uv[1]};
    });
}

TACMAP_DETAIL_INLINE bool has_area(Four edges) {
    return (lanes_below(edges, pick<2, 3, 2, 3>(edges)) & 0b11U) == 0b11U;
}

/// The texture coordinates of the edges that are `kept` of an upright image.
TACMAP_DETAIL_INLINE Four uvs_of_part(const ImagePlace& place, Four edges, Four kept) {
    const Four start = pick<0, 1, 0, 1>(edges);
    return place.uvs_at((kept - start) / (pick<2, 3, 2, 3>(edges) - start));
}

/// An upright image, which a square frame may cut. Its `edges` are in order, and they and their differences are finite.
template <class = OnUse>
inline void add_image(MeshWriter& mesh, Four edges, const ImagePlace& place, Color color, const Box& box) {
    const Four kept = lesser(greater(edges, twice(box.low)), twice(box.high));
    if (has_area(kept)) add_image(mesh, kept, {uvs_of_part(place, edges, kept), place.texture}, color);
}

/// The same in a frame of any shape.
template <class = OnUse>
inline void add_image(MeshWriter& mesh, Four edges, const ImagePlace& place, Color color, const Frame& frame) {
    if (!frame.round) return add_image(mesh, edges, place, color, frame.box());
    const Box box{{wide(edges[0]), wide(edges[1])}, {wide(edges[2]), wide(edges[3])}};
    if (frame.surrounds(box)) return add_image(mesh, edges, place, color);
    const TurnedRect image{(box.low + box.high) * 0.5, (box.high - box.low) * 0.5};
    const Four half_axes{narrow(image.half_size.x), 0, 0, narrow(image.half_size.y)};
    if (has_area(edges) && !add_quickly_cut(mesh, {twice(image.center), half_axes}, place, color, frame))
        add_cut_image(mesh, image, place, color, frame);
}

/// A turned image that needs no cutting.
template <class = OnUse>
TACMAP_DETAIL_INLINE void add_turned_image(MeshWriter& mesh, const TurnedQuad& quad, const ImagePlace& place,
                                           Color color) {
    if (quad.is_on_its_side()) {
        MeshVertex corners[4];
        quad.put(corners, place.uvs, color);
        add_textured_quad(mesh, corners, {place.texture, true});
    } else if (MeshVertex* const to = mesh.add_quad({place.texture, true})) {
        quad.put(to, place.uvs, color);
    }
}

template <class = OnUse>
TACMAP_DETAIL_INLINE void add_sprite(MeshWriter& mesh, const SpriteCommand& sprite, const Frame& frame) {
    const Four numbers{sprite.center.x, sprite.center.y, sprite.width, sprite.height};
    const Four middle = pick<0, 1, 0, 1>(numbers), sizes = pick<2, 2, 3, 3>(numbers);
    const bool is_modest = lanes_below(greater(numbers, four_of(0) - numbers), four_of(0x1p100F)) == all_lanes;
    if (lanes_below(four_of(0), sizes) != all_lanes || (!is_modest && finite_lanes(numbers) != all_lanes)) return;
    const ImagePlace place = mesh.place_of(sprite.image);
    const Color color = sprite.tint ? *sprite.tint : Color{};
    const bool is_whole =
        (is_modest && &frame == &no_frame) ||  // The factor is just over half the root of 2.
        frame.surrounds(to_vec(sprite.center), mul(wide(greater(sprite.width, sprite.height)), 0.7072));

    if ((bits_of(sprite.turn) & ~sign_bit) == 0) {
        const Four edges = middle + mul(pick<0, 2, 0, 2>(sizes), Four{-0.5, -0.5, 0.5, 0.5});
        if (is_whole && has_area(edges)) return add_image(mesh, edges, place, color);
        if (finite_lanes(pick<2, 3, 2, 3>(edges) - pick<0, 1, 0, 1>(edges)) == all_lanes)
            return add_image(mesh, edges, place, color, frame);
    }
    if (!all_finite(sprite.turn)) return;
    const float turn = is_near_zero(sprite.turn) ? sprite.turn : static_cast<float>(within_a_turn(wide(sprite.turn)));
    const Four half_axes = mul(axes_at(turn), mul(sizes, four_of(0.5)));
    if (is_whole) return add_turned_image(mesh, {middle, half_axes}, place, color);
    if (add_quickly_cut(mesh, {middle, half_axes}, place, color, frame)) return;
    const Vec half_size = Vec{wide(sprite.width), wide(sprite.height)} * 0.5;
    add_cut_image(mesh, {to_vec(sprite.center), half_size, right_at(wide(turn))}, place, color, frame);
}

}  // namespace tacmap::detail
