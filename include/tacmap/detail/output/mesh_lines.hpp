// Lines as strips of triangles, whose segments share their corners (MESH-3).
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../base/on_use.hpp"
#include "../geometry/float_frame.hpp"
#include "../geometry/stroke.hpp"
#include "mesh_fills.hpp"
#include "output.hpp"

namespace tacmap::detail {

/// Takes a line in pieces. Each is written with square ends, which are then welded to the next piece, or to the line's
/// own start if it ends there. Only put_rib() turns ribs into vertices.
/// In a smooth mesh, the ribs reach the outside of the feather. The solid core is the same shape, drawn in towards each
/// of the line's points, so the two share their joints and never overlap (MESH-10).
template <class = OnUse>
class BasicStroker {
public:
    /// The width is finite and above zero.
    TACMAP_DETAIL_INLINE void begin(const MeshWriter& mesh, float width, Color color) {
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
    void add_piece(MeshWriter& mesh, const Pixel* points, std::size_t count, const Bend& bend = {}) {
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
        const auto join_at = [&](std::size_t i) {
            const Joint joint = join(to_vec(points[i]), Leg::between(points[i - 1], points[i]),
                                     Leg::between(points[i], points[i + 1]), wide(half_width_));
            ribs[i] = lanes_of(joint.arriving);
            if (joint.wedge_corners == 0) return;
            end_strip(i);
            add_wedge(mesh, points[i], joint);
            ribs[i] = lanes_of(joint.leaving);
        };
        // A circle's ribs lie along its radii, unless an end has been cut too short for a plain mitre.
        if (last > 2 && has_plain_mitres(bend)) {
            const Four center = twice(bend.center), spread = spread_of(bend);
            for (std::size_t i = 1; i < last; ++i) ribs[i] = twice(points[i]) + mul(twice(points[i]) - center, spread);
            if (head.leg.length < wide(half_width_) / 8) join_at(1);
            if (tail.leg.length < wide(half_width_) / 8) join_at(last - 1);
        } else if (last > 1) {
            std::uint8_t odd_ones[most_piece_points];
            const std::size_t odd_count = mitre(points, last, ribs, odd_ones);
            for (std::size_t i = 0; i < odd_count; ++i) join_at(odd_ones[i]);
        }
        ribs[last] = lanes_of(tail.leg.square_end(to_vec(tail.point), wide(half_width_)));
        end_strip(last);

        if (pieces_ == 0) head_ = head;
        if (pieces_ > 0) weld(mesh, tail_, head);
        tail_ = tail;
        ++pieces_;
    }

    /// A whole line of two points that differ, in place of any piece. False, with nothing added, if it is smooth, or if
    /// a float could not hold its squared length.
    TACMAP_DETAIL_INLINE bool add_segment(MeshWriter& mesh, Pixel from, Pixel onto) const {
        const float span = std::fabs(onto.x - from.x) + std::fabs(onto.y - from.y);
        if (smooth_ || !(span > 0x1p-20F && span < 0x1p30F && half_width_ < 0x1p30F)) return false;
        MeshVertex* const to = mesh.add_segment(mesh.flat());
        if (to == nullptr) return true;
        const Four ends{from.x, from.y, onto.x, onto.y};
        const Four step = pick<2, 3, 2, 3>(ends) - pick<0, 1, 0, 1>(ends);
        const Four across = mul(pick<1, 0, 1, 0>(step) / square_root(squared_lengths(step)), Four{1, -1, -1, 1});
        const Paint paint = paint_of(mesh);
        put_rib<false>(to, pick<0, 1, 0, 1>(ends) + mul(across, four_of(half_width_)), Four{}, paint);
        put_rib<false>(to + 2, pick<2, 3, 2, 3>(ends) + mul(across, four_of(half_width_)), Four{}, paint);
        return true;
    }

    /// A whole circle, whose first corner is `north` from its centre, in place of any piece. False, with nothing added,
    /// if the line is too wide for it.
    bool add_ring(MeshWriter& mesh, const Bend& ring, Pixel north) const {
        if (!has_plain_mitres(ring)) return false;
        MeshVertex* const to = add_ribs(mesh, circle_steps + 1);
        if (to != nullptr)
            smooth_ ? put_ring<true>(to, ring, north, paint_of(mesh))
                    : put_ring<false>(to, ring, north, paint_of(mesh));
        return true;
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

    TACMAP_DETAIL_INLINE static Four lanes_of(const Rib& rib) {
        return Four{narrow(rib.left.x), narrow(rib.left.y), narrow(rib.right.x), narrow(rib.right.y)};
    }

    /// Finds the rib at each inner point that has a plain mitre. Lists the others, and returns how many they are.
    std::size_t mitre(const Pixel* points, std::size_t last, Four* ribs, std::uint8_t* odd_ones) const {
        static_assert(most_piece_points <= 256);
        const std::size_t blocks = (last - 1) / 4, rest = (last - 1) % 4;
        const Pixel* const tail = points + last - rest;
        const Pixel padded[] = {tail[0], tail[lesser<std::size_t>(1, rest)], tail[lesser<std::size_t>(2, rest)],
                                points[last], points[last]};
        // The legs come first, since in one loop each joint would wait for a root and two divisions.
        FourLegs legs[most_piece_points / 4 + 2];
        legs[0] = FourLegs::of(four_of(points[1].x - points[0].x), four_of(points[1].y - points[0].y));
        for (std::size_t block = 0; block < blocks; ++block)
            legs[block + 1] = FourLegs::between(points + 4 * block + 1);
        legs[blocks + 1] = FourLegs::between(padded);

        const Four half_width = four_of(half_width_);
        std::size_t odd_count = 0;
        for (std::size_t block = 0, first = 1; first < last; ++block, first += 4) {
            const bool is_full = block < blocks;
            unsigned odd =
                ~mitre_four(is_full ? points + first : padded, legs[block], legs[block + 1], half_width, ribs + first);
            for (odd &= is_full ? all_lanes : (1U << rest) - 1; odd != 0; odd &= odd - 1)
                odd_ones[odd_count++] = static_cast<std::uint8_t>(first + lowest_bit(odd));
        }
        return odd_count;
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
    TACMAP_DETAIL_INLINE static Four core_of(Four outside, Four middle, Four core_share) {
        return middle + mul(outside - middle, core_share);
    }

    /// Writes the vertices from left to right: two, or four for a smooth line.
    template <bool Smooth>
    TACMAP_DETAIL_INLINE static void put_rib(MeshVertex* to, Four rib, [[maybe_unused]] Four point,
                                             const Paint& paint) {
        put_vertex(to[0], pick<0, 1, 0, 1>(rib, paint.uv), Smooth ? paint.clear : paint.solid);
        if constexpr (Smooth) {
            const Four core = core_of(rib, point, paint.core_share);
            put_vertex(to[1], pick<0, 1, 0, 1>(core, paint.uv), paint.solid);
            put_vertex(to[2], pick<2, 3, 0, 1>(core, paint.uv), paint.solid);
        }
        put_vertex(to[Smooth ? 3 : 1], pick<2, 3, 0, 1>(rib, paint.uv), Smooth ? paint.clear : paint.solid);
    }

    bool has_plain_mitres(const Bend& bend) const { return half_width_ < mul(bend.radius, 0.99F); }

    /// A circle's ribs run along its radii. These are their ends from its corner, for each pixel from its centre.
    Four spread_of(const Bend& bend) const {
        return mul(four_of(half_width_ / mul(bend.radius, 0.99879546F)), Four{1, 1, -1, -1});  // cos(pi / 64)
    }

    template <bool Smooth>
    void put_ring(MeshVertex* to, const Bend& ring, Pixel north, const Paint paint) const {
        constexpr std::size_t stride = Smooth ? 4 : 2, half = stride * circle_steps / 2;
        const Four center = twice(ring.center), growth = four_of(1) + spread_of(ring);
        const Four up = twice(north), right = mul(pick<1, 0, 3, 2>(up), Four{-1, 1, -1, 1});
        Four spokes[circle_steps / 2];
        for (std::size_t step = 0; step < circle_steps / 2; ++step) {
            const WorldPoint way = circle_table.points[step];
            spokes[step] = mul(right, four_of(way.x)) + mul(up, four_of(way.y));
            put_rib<Smooth>(to + stride * step, center + mul(spokes[step], growth), center + spokes[step], paint);
        }
        for (std::size_t step = 0; step < circle_steps / 2; ++step)
            put_rib<Smooth>(to + half + stride * step, center - mul(spokes[step], growth), center - spokes[step],
                            paint);
        put_rib<Smooth>(to + 2 * half, center + mul(spokes[0], growth), center + spokes[0], paint);
    }

    MeshVertex* add_ribs(MeshWriter& mesh, std::size_t count) const {
        return smooth_ ? mesh.add_triple_strip(count, mesh.flat()) : mesh.add_strip(count, mesh.flat());
    }

    MeshVertex* add_strip(MeshWriter& mesh, const Pixel* points, const Four* ribs, std::size_t count) const {
        MeshVertex* const to = add_ribs(mesh, count);
        if (to == nullptr) return nullptr;
        const Paint paint = paint_of(mesh);
        if (smooth_) {
            for (std::size_t i = 0; i < count; ++i) put_rib<true>(to + 4 * i, ribs[i], twice(points[i]), paint);
        } else {
            for (std::size_t i = 0; i < count; ++i) put_rib<false>(to + 2 * i, ribs[i], twice(points[i]), paint);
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
            store(core + i, core_of(load<Four>(outside + i), twice(point), paint.core_share));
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
            if (smooth_) return put_rib<true>(vertices, lanes_of(rib), twice(point), paint_of(mesh));
            put_rib<false>(vertices, lanes_of(rib), twice(point), paint_of(mesh));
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
using Stroker = BasicStroker<>;

}  // namespace tacmap::detail
