// The feathers of a smooth mesh's fills: round a glyph, and inside the rim of a round frame (MESH-11, MESH-12).
// A feather is a band one pixel wide, across which the alpha falls evenly to zero.
#pragma once

#include <cstddef>

#include "../base/on_use.hpp"
#include "../geometry/frame.hpp"
#include "mesh_writer.hpp"
#include "output.hpp"

namespace tacmap::detail {

/// A number that changes evenly across the screen.
struct Ramp {
    double value = 1;  ///< At `origin`.
    Vec origin{}, slope{};

    double at(Vec pixel) const { return value + dot(pixel - origin, slope); }
};

/// Paints convex polygons whose corners run clockwise, and any pieces of them, alike.
template <class = OnUse>
struct BasicShading {
    Texture texture;
    Color color;
    Ramp u, v;
    Box uv_range;  ///< Rounding must not take a corner past it: SDL drops a batch with a coordinate outside 0 to 1.
    Ramp opacity{};

    /// `fade` multiplies the opacity.
    void add(MeshWriter& mesh, Corners piece, const Ramp& fade = {}) const {
        tidy(piece);
        MeshVertex* to = piece.empty() ? nullptr : mesh.add_fan(piece.size(), texture);
        if (to == nullptr) return;
        for (const Vec corner : piece) {
            const double share = mul(clamped(opacity.at(corner), 0.0, 1.0), clamped(fade.at(corner), 0.0, 1.0));
            const Vec uv = uv_range.nearest({u.at(corner), v.at(corner)});
            *to++ = {to_point<Pixel>(corner), {narrow(uv.x), narrow(uv.y)}, faded(color, share)};
        }
    }
};
using Shading = BasicShading<>;

/// Adds a polygon that is in a round frame, and fades what lies in the frame's last pixel. The fade depends only on the
/// place, so polygons that meet edge to edge still do. False, with nothing added, if the polygon does not reach so far.
template <class = OnUse>
inline bool add_faded_at_rim(MeshWriter& mesh, const Corners& polygon, const Shading& shading, const Frame& frame) {
    constexpr double corner_per_pixel = 1.0012059965;  // How far a corner moves in when its sides move by 1.
    const double radius = frame.radius();
    Corners core = polygon;
    if (!frame.round || radius < 2 || !keep_in_circle(core, frame.center, radius - corner_per_pixel)) return false;

    const MeshWriter::Checkpoint start = mesh.checkpoint();
    shading.add(mesh, core);
    const Box box = box_around(polygon);
    const Vec half_size = (box.high - box.low) * 0.5;
    const Sides sides = sides_near(box.low + half_size - frame.center, length(half_size), radius - corner_per_pixel);
    for (int number = sides.first; number < sides.first + sides.count; ++number) {
        const RimSide side(number, frame.center, radius);
        const Ramp fade{0, side.from, Vec{side.along.y, -side.along.x} * (1 / rim_side_length)};
        const Vec* const spokes = circle_table.corners + (number & (circle_steps - 1));
        Corners piece = polygon;
        keep_where(piece, [&](Vec point) { return 1 - fade.at(point); });
        keep_where(piece, [&](Vec point) { return cross(point - frame.center, spokes[0]); });
        keep_where(piece, [&](Vec point) { return cross(spokes[1], point - frame.center); });
        shading.add(mesh, piece, fade);
    }
    mesh.keep_all_or_none(start);
    return true;
}

/// The same for a polygon whose corners are given as x, y, u and v. There are from 3 to most_corners.
template <class = OnUse>
TACMAP_DETAIL_OUT_OF_LINE bool add_faded_at_rim(MeshWriter& mesh, const Four* corners, std::size_t count,
                                                Texture texture, Color color, const Frame& frame) {
    Corners polygon;
    for (std::size_t i = 0; i < count; ++i) polygon.push_back({wide(corners[i][0]), wide(corners[i][1])});

    // The largest triangle of the fan tells best how the texture runs.
    const auto twice_area = [&](std::size_t i) { return cross(polygon[i] - polygon[0], polygon[i + 1] - polygon[0]); };
    std::size_t best = 1;
    for (std::size_t i = 2; i + 1 < count; ++i) {
        if (twice_area(i) > twice_area(best)) best = i;
    }
    if (!(twice_area(best) > 0)) return false;
    // NOLINTBEGIN(clang-analyzer-core.CallAndMessage): there are at least three corners, so these are set.
    const auto ramp_of = [&](std::size_t lane) {
        const double first = wide(corners[0][lane]);
        const Vec level = (polygon[best] - polygon[0]) * (wide(corners[best + 1][lane]) - first) -
                          (polygon[best + 1] - polygon[0]) * (wide(corners[best][lane]) - first);
        return Ramp{first, polygon[0], Vec{-level.y, level.x} * (1 / twice_area(best))};
    };
    // NOLINTEND(clang-analyzer-core.CallAndMessage)
    Corners uvs;
    for (std::size_t i = 0; i < count; ++i) uvs.push_back({wide(corners[i][2]), wide(corners[i][3])});
    return add_faded_at_rim(mesh, polygon, {texture, color, ramp_of(2), ramp_of(3), box_around(uvs)}, frame);
}

/// Adds one piece of a feather, which is clear at its first and last corners. They run either way round.
template <class = OnUse>
TACMAP_DETAIL_OUT_OF_LINE void add_feather_piece(MeshWriter& mesh, const Corners& quad, Color color) {
    MeshVertex* to = mesh.add_fan(4, mesh.flat());
    const TextureCoordinate uv{mesh.flat_uvs()[0], mesh.flat_uvs()[1]};
    const bool as_given = cross(quad[2] - quad[0], quad[3] - quad[1]) >= 0;
    for (std::size_t step = 0; to != nullptr && step < 4; ++step) {
        const std::size_t i = as_given ? step : 3 - step;
        *to++ = {to_point<Pixel>(quad[i]), uv, i == 0 || i == 3 ? transparent(color) : color};
    }
}

/// How the corners of an outline move when its edges move outwards.
template <class = OnUse>
class BasicOutlineOffsets {
public:
    /// The outline runs either way round, and need not be convex.
    explicit BasicOutlineOffsets(const Corners& outline) : count_(outline.size()) {
        double twice_area = 0;
        for (std::size_t i = 0; i < count_; ++i) {
            const Vec edge = outline[next(i)] - outline[i];
            lengths_[i] = length(edge);
            if (!(lengths_[i] > 0)) return;
            alongs_[i] = edge * (1 / lengths_[i]);
            twice_area += cross(outline[i] - outline[0], edge);
        }
        turn_ = twice_area > 0 ? 1 : twice_area < 0 ? -1 : 0;
    }

    /// It has an area, and no corner is there twice. Nothing else may be asked of one that is not.
    bool is_sound() const { return turn_ != 0; }
    bool runs_clockwise() const { return turn_ > 0; }
    std::size_t next(std::size_t corner) const { return corner + 1 < count_ ? corner + 1 : 0; }

    /// The unit vector out of the edge that follows a corner.
    Vec outward(std::size_t edge) const { return Vec{alongs_[edge].y, -alongs_[edge].x} * turn_; }

    /// How a corner moves for each pixel that its edges do. A needle's tip falls short, or it would grow a long spike.
    Vec mitre(std::size_t corner) const {
        const Vec before = outward(corner > 0 ? corner - 1 : count_ - 1);
        const Vec after = outward(corner);
        return (before + after) * (1 / greater(1 + dot(before, after), 0.08));
    }

    /// How far, up to half a pixel, the edges can move out (`way` is 1) or in (-1) before one of them has no length.
    double room(const Corners& mitres, double way) const {
        double most = 0.5;
        for (std::size_t i = 0; i < count_; ++i) {
            const double shrink = mul(dot(mitres[i] - mitres[next(i)], alongs_[i]), way);
            if (mul(shrink, most) > lengths_[i]) most = lengths_[i] / shrink;
        }
        return most;
    }

private:
    std::size_t count_;
    double turn_ = 0;
    Vec alongs_[most_corners];
    double lengths_[most_corners];
};
using OutlineOffsets = BasicOutlineOffsets<>;

/// Adds the feather round a glyph, cut to the frame, and pulls the outline in to meet it. The caller fills the rest.
template <class = OnUse>
TACMAP_DETAIL_OUT_OF_LINE void add_feather(MeshWriter& mesh, Corners& outline, Color color, const Frame& frame) {
    const OutlineOffsets offsets(outline);
    if (!offsets.is_sound()) return;
    const std::size_t count = outline.size();
    Corners mitres, outer;
    for (std::size_t i = 0; i < count; ++i) mitres.push_back(offsets.mitre(i));
    const double outset = offsets.room(mitres, 1);
    const double inset = offsets.room(mitres, -1);
    for (std::size_t i = 0; i < count; ++i) {
        outer.push_back(outline[i] + mitres[i] * outset);
        outline.begin()[i] = outline[i] - mitres[i] * inset;
    }

    const TextureCoordinate uv{mesh.flat_uvs()[0], mesh.flat_uvs()[1]};
    if (frame.surrounds(box_around(outer).grown(frame.round ? 1 : 0))) {
        MeshVertex* to = mesh.add_strip(count + 1, mesh.flat());
        for (std::size_t step = 0; to != nullptr && step <= count; ++step) {
            const std::size_t i = (offsets.runs_clockwise() ? step : count - step) % count;
            *to++ = {to_point<Pixel>(outer[i]), uv, transparent(color)};
            *to++ = {to_point<Pixel>(outline[i]), uv, color};
        }
        return;
    }
    const MeshWriter::Checkpoint start = mesh.checkpoint();
    for (std::size_t i = 0; i < count; ++i) {
        const std::size_t from = offsets.runs_clockwise() ? i : offsets.next(i);
        const std::size_t onto = offsets.runs_clockwise() ? offsets.next(i) : i;
        Corners band(outer[from], outer[onto], outline[onto], outline[from]);
        frame.clip(band);
        const Ramp opacity{1, outline[i], offsets.outward(i) * (-1 / (inset + outset))};
        const Vec white{wide(uv.u), wide(uv.v)};
        const Shading shading{mesh.flat(), color, {white.x}, {white.y}, {white, white}, opacity};
        if (!add_faded_at_rim(mesh, band, shading, frame)) shading.add(mesh, band);
    }
    mesh.keep_all_or_none(start);
}

}  // namespace tacmap::detail
