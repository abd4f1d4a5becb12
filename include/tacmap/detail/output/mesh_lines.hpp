// Lines as strips of triangles, whose segments share their corners (MESH-3).
#pragma once

#include <cstddef>
#include <cstdint>

#include "../geometry/stroke.hpp"
#include "mesh_fills.hpp"
#include "output.hpp"

namespace tacmap::detail {

/// Takes a line in pieces. Each is written with square ends, which are then welded to the next piece, or to the line's
/// own start if it ends there. Only put_rib() turns ribs into vertices.
/// In a smooth mesh, the ribs reach the outside of the feather. The solid core is the same shape, drawn in towards each
/// of the line's points, so the two share their joints and never overlap (MESH-10).
class Stroker {
public:
    /// The width is finite and above zero.
    void begin(const MeshWriter& mesh, float width, Color color) {
        start_ = mesh.checkpoint();
        half_width_ = mul(greater(width, 1.0F), 0.5F);
        smooth_ = mesh.is_smooth() && width < 0x1p24F;  // A float could not tell a wider line from its feather.
        if (smooth_) {
            core_share_ = (half_width_ - 0.5F) / (half_width_ + 0.5F);
            half_width_ += 0.5F;
        }
        // A thinner line would miss the middles of whole rows of pixels (MESH-8).
        color_ = width < 1 ? faded(color, wide(width)) : color;
        pieces_ = 0;
    }

    /// From 2 to most_piece_points finite points, each unlike the one before. The first is the last piece's last.
    void add_piece(MeshWriter& mesh, const Pixel* points, std::size_t count) {
        const std::size_t last = count - 1;
        Four ribs[most_piece_points + 3];
        Tip head{points[0], Leg::between(points[0], points[1])};
        Tip tail{points[last], last == 1 ? head.leg : Leg::between(points[last - 1], points[last])};
        ribs[0] = lanes_of(head.leg.square_end(to_vec(head.point), wide(half_width_)));

        std::size_t first = 0;  // The rib at which the strip begins.
        const auto end_strip = [&](std::size_t end) {
            MeshVertex* const vertices = add_strip(mesh, points + first, ribs + first, end - first + 1);
            if (first == 0) head.rib = vertices;
            tail.rib = vertices == nullptr ? nullptr : vertices + (smooth_ ? 4 : 2) * (end - first);
            first = end;
        };
        for (std::size_t block = 1; block < last; block += 4) {
            for (unsigned odd = mitre(points + block - 1, last - block, ribs + block); odd != 0; odd &= odd - 1) {
                const std::size_t i = block + lowest_bit(odd);
                const Joint joint = join(to_vec(points[i]), Leg::between(points[i - 1], points[i]),
                                         Leg::between(points[i], points[i + 1]), wide(half_width_));
                ribs[i] = lanes_of(joint.arriving);
                if (joint.wedge_corners == 0) continue;
                end_strip(i);
                add_wedge(mesh, points[i], joint);
                ribs[i] = lanes_of(joint.leaving);
            }
        }
        ribs[last] = lanes_of(tail.leg.square_end(to_vec(tail.point), wide(half_width_)));
        end_strip(last);

        if (pieces_ == 0) head_ = head;
        if (pieces_ > 0) weld(mesh, tail_, head);
        tail_ = tail;
        ++pieces_;
    }

    void finish(MeshWriter& mesh) {
        if (pieces_ > 0 && tail_.point == head_.point) {
            weld(mesh, tail_, head_);
        } else if (pieces_ > 0 && smooth_) {
            feather_end(mesh, head_, -1);
            feather_end(mesh, tail_, 1);
        }
        mesh.keep_all_or_none(start_);
    }

    /// A whole line with any points, between begin() and finish().
    void add_line(MeshWriter& mesh, Span<const Pixel> points, bool closed) {
        Piece piece;
        const auto add = [&](Pixel point) {
            if (piece.count > 0 && piece.points[piece.count - 1] == point) return;
            if (piece.count == most_piece_points) {
                add_piece(mesh, piece.points, piece.count);
                piece.go_on();
            }
            piece.points[piece.count++] = point;
        };
        for (const Pixel point : points) {
            if (is_finite(point)) add(point);
        }
        if (closed && (pieces_ > 0 || piece.count > 2)) add(pieces_ > 0 ? head_.point : piece.points[0]);
        if (piece.count > 1) add_piece(mesh, piece.points, piece.count);
    }

private:
    /// An end of a piece.
    struct Tip {
        Pixel point;
        Leg leg{};
        MeshVertex* rib = nullptr;  ///< Null if it was dropped.
    };

    static Four lanes_of(const Rib& rib) {
        return Four{narrow(rib.left.x), narrow(rib.left.y), narrow(rib.right.x), narrow(rib.right.y)};
    }

    /// Finds the ribs of up to four of the `joints` that follow a point. Returns a bit for each that is left to join().
    TACMAP_DETAIL_INLINE unsigned mitre(const Pixel* before, std::size_t joints, Four* ribs) const {
        if (joints >= 4) return mitre_four(before, half_width_, ribs) ^ all_lanes;
        const Pixel end = before[joints + 1];
        const Pixel six[] = {before[0], before[1], before[2], joints > 1 ? before[3] : end, end, end};
        return ~mitre_four(six, half_width_, ribs) & ((1U << joints) - 1);
    }

    /// What every vertex of a line has. A loop keeps it in registers.
    struct Paint {
        Four uv, core_share;
        Color solid, clear;
    };
    Paint paint_of(const MeshWriter& mesh) const {
        return {mesh.flat_uvs(), four_of(core_share_), color_, transparent(color_)};
    }

    /// Two points of the feather's outside, drawn in to the core's edge.
    TACMAP_DETAIL_INLINE static Four core_of(Four outside, Pixel point, Four core_share) {
        const Four middle{point.x, point.y, point.x, point.y};
        return middle + mul(outside - middle, core_share);
    }

    /// Writes the vertices from left to right: two, or four for a smooth line.
    template <bool Smooth>
    TACMAP_DETAIL_INLINE static void put_rib(MeshVertex* to, Four rib, [[maybe_unused]] Pixel point,
                                             const Paint& paint) {
        put_vertex(to[0], pick<0, 1, 0, 1>(rib, paint.uv), Smooth ? paint.clear : paint.solid);
        if constexpr (Smooth) {
            const Four core = core_of(rib, point, paint.core_share);
            put_vertex(to[1], pick<0, 1, 0, 1>(core, paint.uv), paint.solid);
            put_vertex(to[2], pick<2, 3, 0, 1>(core, paint.uv), paint.solid);
        }
        put_vertex(to[Smooth ? 3 : 1], pick<2, 3, 0, 1>(rib, paint.uv), Smooth ? paint.clear : paint.solid);
    }

    MeshVertex* add_strip(MeshWriter& mesh, const Pixel* points, const Four* ribs, std::size_t count) const {
        MeshVertex* const to = smooth_ ? mesh.add_triple_strip(count, mesh.flat()) : mesh.add_strip(count, mesh.flat());
        if (to == nullptr) return nullptr;
        const Paint paint = paint_of(mesh);
        if (smooth_) {
            for (std::size_t i = 0; i < count; ++i) put_rib<true>(to + 4 * i, ribs[i], points[i], paint);
        } else {
            for (std::size_t i = 0; i < count; ++i) put_rib<false>(to + 2 * i, ribs[i], points[i], paint);
        }
        return to;
    }

    void add_wedge(MeshWriter& mesh, Pixel point, const Joint& joint) const {
        const std::size_t count = joint.wedge_corners;
        Pixel outside[4], core[4];
        for (std::size_t i = 0; i < count; ++i) outside[i] = to_point<Pixel>(joint.wedge[i]);
        if (!smooth_) return add_polygon(mesh, {{outside, count}, color_});

        const Paint paint = paint_of(mesh);
        for (std::size_t i = 0; i < 4; i += 2)
            store(core + i, core_of(load<Four>(outside + i), point, paint.core_share));
        if (core_share_ > 0) add_polygon(mesh, {{core, count}, color_});
        // The feather goes round the wedge from the arriving rib to the leaving one, by the mitre if there is one.
        const std::size_t way_round[] = {2, count == 4 ? 3U : 0U, 0};
        MeshVertex* const to = mesh.add_strip(count - 1, mesh.flat());
        for (std::size_t step = 0; to != nullptr && step < count - 1; ++step) {
            const TextureCoordinate uv{paint.uv[0], paint.uv[1]};
            to[2 * step + (joint.turns_right ? 0 : 1)] = {outside[way_round[step]], uv, paint.clear};
            to[2 * step + (joint.turns_right ? 1 : 0)] = {core[way_round[step]], uv, paint.solid};
        }
    }

    void weld(MeshWriter& mesh, const Tip& arriving, const Tip& leaving) const {
        const Pixel point = leaving.point;
        const Joint joint = join(to_vec(point), arriving.leg, leaving.leg, wide(half_width_));
        const auto move = [&](MeshVertex* vertices, const Rib& rib) {
            if (vertices == nullptr) return;
            if (smooth_) return put_rib<true>(vertices, lanes_of(rib), point, paint_of(mesh));
            put_rib<false>(vertices, lanes_of(rib), point, paint_of(mesh));
        };
        move(arriving.rib, joint.arriving);
        move(leaving.rib, joint.leaving);
        if (joint.wedge_corners > 0) add_wedge(mesh, point, joint);
    }

    /// Pulls the core's end back and pushes the feather's on, and fills between them. `way` is 1 at the line's last
    /// point, and -1 at its first.
    void feather_end(MeshWriter& mesh, const Tip& tip, double way) const {
        MeshVertex* const to = mesh.add_quad(mesh.flat());
        if (to == nullptr || tip.rib == nullptr) return;
        const Vec on = tip.leg.along * mul(way, 0.5);
        const Vec back = on * -lesser(tip.leg.length, 1.0);
        for (std::size_t i = 0; i < 4; ++i) {
            MeshVertex& vertex = tip.rib[way > 0 ? 3 - i : i];
            vertex.position = to_point<Pixel>(to_vec(vertex.position) + (i == 0 || i == 3 ? on : back));
            to[i] = vertex;
        }
    }

    MeshWriter::Checkpoint start_{};
    float half_width_ = 0;  ///< With the feather, if there is one.
    float core_share_ = 1;  ///< How much of that is solid.
    bool smooth_ = false;
    Color color_;
    std::size_t pieces_ = 0;
    Tip head_, tail_;
};

}  // namespace tacmap::detail
