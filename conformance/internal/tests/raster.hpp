// What lies at a pixel, back to front: by the commands, as the rules describe them, and by a mesh's triangles.
#pragma once

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstddef>
#include <optional>
#include <vector>

#include "../fuzz/stored.hpp"

namespace raster {

using namespace tacmap;
using detail::wide;
using Point = std::complex<double>;
using Ring = std::vector<Point>;

inline const double half_turn = std::acos(-1.0);

inline Point point_of(Pixel pixel) { return {wide(pixel.x), wide(pixel.y)}; }
inline Point point_of(TextureCoordinate uv) { return {wide(uv.u), wide(uv.v)}; }
inline double cross(Point a, Point b) { return a.real() * b.imag() - a.imag() * b.real(); }

/// One coat of paint. A record is one that covers every pixel, so that its place in the order always shows.
struct Coat {
    Color color;
    std::optional<ImageId> texture{};
    Point uv{};
    bool is_record = false;
    double blended_alpha = 0;  ///< Of a triangle, whose `color` is that of its first vertex.
};
using Coats = std::vector<Coat>;

inline bool alike(const Coats& a, const Coats& b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(), [](const Coat& x, const Coat& y) {
        return x.color == y.color && x.texture == y.texture && x.is_record == y.is_record &&
               std::abs(x.uv - y.uv) < 0.005;
    });
}

inline bool holds(const Ring& ring, Point at) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        const Point from = ring[i], to = ring[(i + 1) % ring.size()];
        if ((from.imag() > at.imag()) == (to.imag() > at.imag())) continue;
        inside = inside != ((cross(to - from, at - from) > 0) == (to.imag() > from.imag()));
    }
    return inside;
}

inline Point blend(const Ring& corners, const Ring& values, Point at) {
    const double whole = cross(corners[1] - corners[0], corners[2] - corners[0]);
    return values[0] + (values[1] - values[0]) * (cross(at - corners[0], corners[2] - corners[0]) / whole) +
           (values[2] - values[0]) * (cross(corners[1] - corners[0], at - corners[0]) / whole);
}

template <class Index>
Coats coats_of(const Mesh<Index>& mesh, Point at) {
    Coats coats;
    for (const MeshBatch& batch : mesh.batches()) {
        const MeshVertex* const vertices = mesh.vertices(batch).data();
        const Index* index = mesh.indices(batch).data();
        for (const Index* const end = index + batch.index_count; index != end; index += 3) {
            const MeshVertex &a = vertices[index[0]], &b = vertices[index[1]], &c = vertices[index[2]];
            const auto y = static_cast<float>(at.imag());
            if ((a.position.y > y) == (b.position.y > y) && (a.position.y > y) == (c.position.y > y)) continue;
            const Ring corners{point_of(a.position), point_of(b.position), point_of(c.position)};
            if (!holds(corners, at)) continue;
            coats.push_back({a.color, batch.has_image ? std::optional(batch.image) : std::nullopt,
                             blend(corners, {point_of(a.uv), point_of(b.uv), point_of(c.uv)}, at), false,
                             blend(corners, {wide(a.color.a), wide(b.color.a), wide(c.color.a)}, at).real()});
        }
        for (const ListCommand& record : mesh.records(batch)) coats.push_back({record.color, {}, {}, true});
    }
    return coats;
}

/// How many times a line covers a pixel; none where MESH-3 leaves that open.
inline std::optional<int> times_covered(const PolylineCommand& line, Point at) {
    Ring points;
    for (const Pixel pixel : line.points) points.push_back(point_of(pixel));
    if (line.closed) points.push_back(points[0]);
    const std::size_t legs = points.size() - 1;
    const bool loops = points[0] == points[legs];
    const double half = wide(line.width) / 2;
    int times = 0;
    const auto in_leg = [&](std::size_t leg) {
        const Point step = points[leg + 1] - points[leg];
        const Point local = (at - points[leg]) * std::conj(step) / std::abs(step);
        return local.real() > 0 && local.real() < std::abs(step) && std::abs(local.imag()) < half;
    };
    for (std::size_t leg = 0; leg < legs; ++leg) {
        const Point corner = points[leg + 1];
        const Point in = corner - points[leg];
        if (std::norm(at - corner) > 2 * (std::norm(in) + 4 * half * half)) continue;
        times += in_leg(leg) ? 1 : 0;
        if (leg + 1 == legs && !loops) break;

        const std::size_t next = (leg + 1) % legs;
        const Point out = points[next + 1] - corner;
        const double turn = std::arg(out / in);
        const Point outward{0, turn > 0 ? -half : half};
        const Point from = outward * in / std::abs(in), to = outward * out / std::abs(out);
        Ring wedge{corner + to, corner, corner + from};
        if (std::abs(turn) <= half_turn * 2 / 3) wedge.push_back(corner + (from + to) / (1 + std::cos(turn)));
        times += holds(wedge, at) ? 1 : 0;
        if (!in_leg(leg) || !in_leg(next)) continue;
        if (half * std::tan(std::abs(turn) / 2) > std::min(std::abs(in), std::abs(out)) / 2) return std::nullopt;
        --times;
    }
    return times;
}

/// Paints commands at one pixel. Sprites are cut to `frame`.
class Painter {
public:
    Painter(const Atlas& atlas, const Ring& frame, Point at) : atlas_(atlas), frame_(frame), at_(at) {}

    /// None if the rules leave the answer open.
    std::optional<Coats> coats_of(const fuzz::StoredCommands& commands) {
        for (const fuzz::StoredCommand& stored : commands) {
            const DrawCommand command = stored.get();
            if (command.kind == DrawKind::text) coats_.push_back({command.text.color, {}, {}, true});
            if (command.kind == DrawKind::rect) paint(command.rect);
            if (command.kind == DrawKind::polygon) paint(command.polygon);
            if (command.kind == DrawKind::sprite) paint(command.sprite, command.layer == Layer::pings);
            if (command.kind != DrawKind::polyline) continue;
            const std::optional<int> times = times_covered(command.polyline, at_);
            if (!times) return std::nullopt;
            for (int time = 0; time < *times; ++time) add_flat(command.polyline.color);
        }
        return coats_;
    }

private:
    void paint(const RectCommand& rect) {
        const Point local = at_ - point_of(Pixel{rect.area.x, rect.area.y});
        if (local.real() > 0 && local.real() < wide(rect.area.width) && local.imag() > 0 &&
            local.imag() < wide(rect.area.height))
            add_flat(rect.color);
    }

    void paint(const PolygonCommand& polygon) {
        Ring ring;
        for (const Pixel pixel : polygon.points) ring.push_back(point_of(pixel));
        if (!holds(ring, at_)) return;
        if (!polygon.image) return add_flat(polygon.color);
        // An image lies flat, so any three corners that are well apart give its coordinates.
        const std::size_t a = ring.size() / 3, b = 2 * ring.size() / 3;
        const Ring uvs{point_of(polygon.uvs[0]), point_of(polygon.uvs[a]), point_of(polygon.uvs[b])};
        add_image(polygon.color, *polygon.image, blend({ring[0], ring[a], ring[b]}, uvs, at_));
    }

    void paint(const SpriteCommand& sprite, bool is_model) {
        const Color color = sprite.tint.value_or(Color{});
        if (is_model) return coats_.push_back({color, {}, {}, true});
        const Point local = (at_ - point_of(sprite.center)) * std::polar(1.0, -wide(sprite.turn) * half_turn / 180);
        const Point uv{local.real() / wide(sprite.width) + 0.5, local.imag() / wide(sprite.height) + 0.5};
        if (uv.real() > 0 && uv.real() < 1 && uv.imag() > 0 && uv.imag() < 1 && holds(frame_, at_))
            add_image(color, sprite.image, uv);
    }

    void add_flat(Color color) {
        coats_.push_back(atlas_.white ? Coat{color, atlas_.white->texture, point_of(atlas_.white->uv)} : Coat{color});
    }

    void add_image(Color color, ImageId image, Point uv) {
        for (const AtlasEntry& entry : atlas_.entries) {
            if (entry.image != image) continue;
            const Point size = point_of(entry.bottom_right) - point_of(entry.top_left);
            const Point offset{size.real() * uv.real(), size.imag() * uv.imag()};
            return coats_.push_back({color, entry.texture, point_of(entry.top_left) + offset});
        }
        coats_.push_back({color, image, uv});
    }

    const Atlas& atlas_;
    const Ring& frame_;
    Point at_;
    Coats coats_;
};

}  // namespace raster
