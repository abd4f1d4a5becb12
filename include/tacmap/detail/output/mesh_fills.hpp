// Rectangles and convex polygons as triangles, which all wind clockwise (MESH-2, MESH-7).
#pragma once

#include <cstddef>

#include "../base/on_use.hpp"
#include "../base/plane.hpp"
#include "mesh_feather.hpp"
#include "mesh_writer.hpp"

namespace tacmap::detail {

/// The lanes are x, y, u and v.
TACMAP_DETAIL_INLINE void put_vertex(MeshVertex& vertex, Four lanes, const Color& color) {
    store(&vertex, lanes);
    vertex.color = color;
}

/// The four vertices of an upright rectangle. `edges` and `uvs` are its left, top, right and bottom.
TACMAP_DETAIL_INLINE void put_box(MeshVertex* to, Four edges, Four uvs, Color color) {
    put_vertex(to[0], pick<0, 1, 0, 1>(edges, uvs), color);
    put_vertex(to[1], pick<2, 1, 2, 1>(edges, uvs), color);
    put_vertex(to[2], pick<2, 3, 2, 3>(edges, uvs), color);
    put_vertex(to[3], pick<0, 3, 0, 3>(edges, uvs), color);
}

/// Left is not beyond right, nor top beyond bottom.
template <class = OnUse>
TACMAP_DETAIL_INLINE void add_box(MeshWriter& mesh, Four edges, Color color) {
    if (MeshVertex* const to = mesh.add_quad(mesh.flat())) put_box(to, edges, mesh.flat_uvs(), color);
}

/// A width or a height may be negative.
TACMAP_DETAIL_INLINE Four edges_of(const Rect& area) {
    const auto numbers = load<Four>(&area);
    const Four from = pick<0, 1, 0, 1>(numbers);
    const Four onto = from + pick<2, 3, 2, 3>(numbers);
    return pick<0, 1, 0, 1>(lesser(from, onto), greater(from, onto));
}

/// The corners run clockwise.
template <class = OnUse>
TACMAP_DETAIL_INLINE void add_triangle(MeshWriter& mesh, Pixel a, Pixel b, Pixel c, Color color) {
    MeshVertex* const to = mesh.add_fan(3, mesh.flat());
    if (to == nullptr) return;
    const Four uv = mesh.flat_uvs();
    put_vertex(to[0], Four{a.x, a.y, uv[0], uv[1]}, color);
    put_vertex(to[1], Four{b.x, b.y, uv[0], uv[1]}, color);
    put_vertex(to[2], Four{c.x, c.y, uv[0], uv[1]}, color);
}

/// As seen on the screen, whose y runs down. There are at least three corners.
inline bool runs_clockwise(const Pixel* corners, std::size_t count) {
    const Vec first = to_vec(corners[0]);
    Vec spoke = to_vec(corners[1]) - first;
    double twice_area = 0;
    for (std::size_t i = 2; i < count; ++i) {
        const Vec next = to_vec(corners[i]) - first;
        twice_area += cross(spoke, next);
        spoke = next;
    }
    return twice_area >= 0;
}

/// SDL's software renderer takes two triangles that form an upright rectangle for a plain copy, and loses the image's
/// turn. So such a rectangle gets a fifth corner, in the middle of an edge (MESH-2).
template <class = OnUse>
inline void add_textured_quad(MeshWriter& mesh, const MeshVertex (&quad)[4], Texture texture) {
    bool upright = true;
    bool image_is_turned = false;
    for (std::size_t i = 0; i < 4; ++i) {
        const MeshVertex& from = quad[i];
        const MeshVertex& onto = quad[(i + 1) % 4];
        const bool level = from.position.y == onto.position.y;
        upright = upright && (level || from.position.x == onto.position.x);
        image_is_turned = image_is_turned || (level ? from.uv.v != onto.uv.v : from.uv.u != onto.uv.u);
    }
    const bool split = upright && image_is_turned;
    MeshVertex* to = mesh.add_fan(split ? 5 : 4, texture);
    if (to == nullptr) return;
    *to++ = quad[0];
    *to++ = quad[1];
    if (split)
        put_vertex(*to++, mul(load<Four>(&quad[1]), four_of(0.5)) + mul(load<Four>(&quad[2]), four_of(0.5)),
                   quad[1].color);
    *to++ = quad[2];
    *to = quad[3];
}

/// A convex polygon whose corners `lanes_at(i)` run clockwise. It is one fan, unless it has more corners than a batch
/// holds, as a host's own may.
template <class LanesAt>
void add_fans(MeshWriter& mesh, std::size_t count, Texture texture, Color color, const LanesAt& lanes_at) {
    const MeshWriter::Checkpoint start = mesh.checkpoint();
    for (std::size_t second = 1; second + 1 < count;) {
        const std::size_t corners = lesser(count - second + 1, mesh.most_batch_vertices());
        if (MeshVertex* const to = mesh.add_fan(corners, texture)) {
            put_vertex(to[0], lanes_at(0), color);
            for (std::size_t i = 1; i < corners; ++i) put_vertex(to[i], lanes_at(second + i - 1), color);
        }
        second += corners - 2;
    }
    mesh.keep_all_or_none(start);
}

/// One of two edges is neither level nor upright.
TACMAP_DETAIL_INLINE bool is_slanted(Four edge, Four other) {
    const Four steps = pick<0, 1, 0, 1>(edge, other);
    const Four products = mul(steps, pick<1, 0, 3, 2>(steps));
    return lanes_below(four_of(0), mul(products, products)) != 0;
}

/// As add_fans(), for a polygon that may have an image, and that has been cut to a frame.
template <class LanesAt>
TACMAP_DETAIL_INLINE void add_fill(MeshWriter& mesh, std::size_t count, Texture texture, Color color,
                                   const Frame& frame, const LanesAt& lanes_at) {
    if (mesh.is_smooth() && frame.round && count <= most_corners) {
        Four corners[most_corners];
        for (std::size_t i = 0; i < count; ++i) corners[i] = lanes_at(i);
        if (add_faded_at_rim(mesh, corners, count, texture, color, frame)) return;
    }
    if (count > most_corners) return add_fans(mesh, count, texture, color, lanes_at);
    if (count != 4 || !texture.has_image || is_slanted(lanes_at(1) - lanes_at(0), lanes_at(2) - lanes_at(1))) {
        MeshVertex* const to = mesh.add_fan(count, texture);
        for (std::size_t i = 0; to != nullptr && i < count; ++i) put_vertex(to[i], lanes_at(i), color);
        return;
    }
    MeshVertex quad[4];
    for (std::size_t i = 0; i < 4; ++i) put_vertex(quad[i], lanes_at(i), color);
    add_textured_quad(mesh, quad, texture);
}

template <class = OnUse>
inline void add_polygon(MeshWriter& mesh, const PolygonCommand& polygon, const Frame& frame = no_frame) {
    const Pixel* const points = polygon.points.data();
    const std::size_t count = polygon.points.size();
    if (count < 3) return;
    const bool as_given = runs_clockwise(points, count);
    const auto corner = [&](std::size_t i) { return as_given || i == 0 ? i : count - i; };
    const auto lanes_of = [](Pixel point, Four uv) { return Four{point.x, point.y, uv[0], uv[1]}; };

    if (!polygon.image || polygon.uvs.size() != count) {
        const Four uv = mesh.flat_uvs();
        return add_fill(mesh, count, mesh.flat(), polygon.color, frame,
                        [&](std::size_t i) { return lanes_of(points[corner(i)], uv); });
    }
    const ImagePlace place = mesh.place_of(*polygon.image);
    add_fill(mesh, count, {place.texture, true}, polygon.color, frame, [&](std::size_t i) {
        const TextureCoordinate part = polygon.uvs.data()[corner(i)];
        return lanes_of(points[corner(i)], place.uvs_at(Four{part.u, part.v, 0, 0}));
    });
}

}  // namespace tacmap::detail
