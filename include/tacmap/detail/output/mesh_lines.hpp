// Lines as strips of triangles, whose segments share their corners (MESH-3).
#pragma once

#include <cstddef>
#include <cstdint>

#include "../geometry/stroke.hpp"
#include "mesh_fills.hpp"
#include "output.hpp"

namespace tacmap::detail {

/// Takes a line in pieces. Each is written with square ends, which are then welded to the next piece, or to the line's
/// own start if it ends there. Only add_strip() turns ribs into vertices.
class Stroker {
public:
    /// The width is finite and above zero.
    void begin(const MeshWriter& mesh, float width, Color color) {
        start_ = mesh.checkpoint();
        half_width_ = mul(greater(width, 1.0F), 0.5F);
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
            MeshVertex* const vertices = add_strip(mesh, ribs + first, end - first + 1);
            if (first == 0) head.rib = vertices;
            tail.rib = vertices == nullptr ? nullptr : vertices + 2 * (end - first);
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
                add_wedge(mesh, joint);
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
        if (pieces_ > 0 && tail_.point == head_.point) weld(mesh, tail_, head_);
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

    MeshVertex* add_strip(MeshWriter& mesh, const Four* ribs, std::size_t count) const {
        MeshVertex* const to = mesh.add_strip(count, mesh.flat());
        const Four uv = mesh.flat_uvs();
        const Color color = color_;
        for (std::size_t i = 0; to != nullptr && i < count; ++i) {
            put_vertex(to[2 * i], pick<0, 1, 0, 1>(ribs[i], uv), color);
            put_vertex(to[2 * i + 1], pick<2, 3, 0, 1>(ribs[i], uv), color);
        }
        return to;
    }

    void add_wedge(MeshWriter& mesh, const Joint& joint) const {
        Pixel corners[4];
        for (std::size_t i = 0; i < joint.wedge_corners; ++i) corners[i] = to_point<Pixel>(joint.wedge[i]);
        add_polygon(mesh, {{corners, joint.wedge_corners}, color_});
    }

    void weld(MeshWriter& mesh, const Tip& arriving, const Tip& leaving) const {
        const Joint joint = join(to_vec(leaving.point), arriving.leg, leaving.leg, wide(half_width_));
        const auto move = [](MeshVertex* vertices, const Rib& rib) {
            if (vertices == nullptr) return;
            vertices[0].position = to_point<Pixel>(rib.left);
            vertices[1].position = to_point<Pixel>(rib.right);
        };
        move(arriving.rib, joint.arriving);
        move(leaving.rib, joint.leaving);
        if (joint.wedge_corners > 0) add_wedge(mesh, joint);
    }

    MeshWriter::Checkpoint start_{};
    float half_width_ = 0;
    Color color_;
    std::size_t pieces_ = 0;
    Tip head_, tail_;
};

}  // namespace tacmap::detail
