// Images as triangles, cut to a frame. A cut keeps the image where it was (MESH-2).
#pragma once

#include <cstddef>

#include "../geometry/frame.hpp"
#include "mesh_fills.hpp"

namespace tacmap::detail {

/// An upright image that needs no cutting. `edges` are its left, top, right and bottom.
TACMAP_DETAIL_INLINE void add_image(MeshWriter& mesh, Four edges, const ImagePlace& place, Color color) {
    if (MeshVertex* const to = mesh.add_quad({place.texture, true})) put_box(to, edges, place.uvs, color);
}

/// An image of any size and turn, which the frame may cut.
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

/// An upright image, which the frame may cut. Its `edges` are in order, and they and their differences are finite.
inline void add_image(MeshWriter& mesh, Four edges, const ImagePlace& place, Color color, const Frame& frame) {
    if (frame.round) {
        const Box box{{wide(edges[0]), wide(edges[1])}, {wide(edges[2]), wide(edges[3])}};
        if (frame.surrounds(box)) return add_image(mesh, edges, place, color);
        const TurnedRect image{(box.low + box.high) * 0.5, (box.high - box.low) * 0.5};
        if (image.half_size.x > 0 && image.half_size.y > 0) add_cut_image(mesh, image, place, color, frame);
        return;
    }
    const Box box = frame.box();
    const Four limits{static_cast<float>(box.low.x), static_cast<float>(box.low.y), narrow(box.high.x),
                      narrow(box.high.y)};
    const Four kept = lesser(greater(edges, pick<0, 1, 0, 1>(limits)), pick<2, 3, 2, 3>(limits));
    if (!(kept[0] < kept[2] && kept[1] < kept[3])) return;
    const Four start = pick<0, 1, 0, 1>(edges);
    add_image(mesh, kept, {place.uvs_at((kept - start) / (pick<2, 3, 2, 3>(edges) - start)), place.texture}, color);
}

/// A turned image that needs no cutting. `right` and `down` run from its centre to the middles of those edges.
TACMAP_DETAIL_INLINE void add_turned_image(MeshWriter& mesh, Pixel center, Pixel right, Pixel down,
                                           const ImagePlace& place, Color color) {
    const Four middle{center.x, center.y, center.x, center.y};
    const Four to_bottom = Four{right.x, right.y, -right.x, -right.y} + Four{down.x, down.y, down.x, down.y};
    const Four top = middle - to_bottom;
    const Four bottom = middle + to_bottom;
    const auto put = [&](MeshVertex* to) {
        put_vertex(to[0], pick<0, 1, 0, 1>(top, place.uvs), color);
        put_vertex(to[1], pick<2, 3, 2, 1>(top, place.uvs), color);
        put_vertex(to[2], pick<0, 1, 2, 3>(bottom, place.uvs), color);
        put_vertex(to[3], pick<2, 3, 0, 3>(bottom, place.uvs), color);
    };
    if (top[0] != top[2]) {
        if (MeshVertex* const to = mesh.add_quad({place.texture, true})) put(to);
    } else {
        MeshVertex on_its_side[4];
        put(on_its_side);
        add_textured_quad(mesh, on_its_side, {place.texture, true});
    }
}

/// `right` is the unit vector along the image's top edge. The sizes are finite and above zero.
TACMAP_DETAIL_INLINE void add_sprite(MeshWriter& mesh, Pixel center, float width, float height, Vec right,
                                     const ImagePlace& place, Color color, const Frame& frame) {
    const TurnedRect image{to_vec(center), Vec{wide(width), wide(height)} * 0.5, right};
    const double reach = mul(greater(image.half_size.x, image.half_size.y), 1.4143);  // Just over the root of 2.
    if (!frame.surrounds(image.center, reach)) return add_cut_image(mesh, image, place, color, frame);
    const auto rounded_step = [](Vec step) { return Pixel{static_cast<float>(step.x), static_cast<float>(step.y)}; };
    add_turned_image(mesh, center, rounded_step(right * image.half_size.x),
                     rounded_step(image.down() * image.half_size.y), place, color);
}

/// The edges of an upright rectangle. They may not be finite.
TACMAP_DETAIL_INLINE Four edges_around(Pixel center, float width, float height) {
    return Four{center.x, center.y, center.x, center.y} +
           mul(Four{width, height, width, height}, Four{-0.5, -0.5, 0.5, 0.5});
}

inline void add_sprite(MeshWriter& mesh, const SpriteCommand& sprite, const Frame& frame) {
    if (!all_finite(sprite.center.x, sprite.center.y, sprite.turn) || !is_positive(sprite.width) ||
        !is_positive(sprite.height)) {
        return;
    }
    const ImagePlace place = mesh.place_of(sprite.image);
    const Color color = sprite.tint.value_or(Color{});
    const Four edges = edges_around(sprite.center, sprite.width, sprite.height);
    if (sprite.turn == 0 && all_finite(edges[2] - edges[0], edges[3] - edges[1]))
        return add_image(mesh, edges, place, color, frame);
    add_sprite(mesh, sprite.center, sprite.width, sprite.height, right_at(wide(sprite.turn)), place, color, frame);
}

}  // namespace tacmap::detail
