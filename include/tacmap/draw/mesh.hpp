// Draw commands as triangles in the host's buffers, which a renderer takes as they are.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <type_traits>

#include "../detail/geometry/frame.hpp"
#include "../detail/geometry/stroke.hpp"
#include "../detail/output/output.hpp"
#include "atlas.hpp"
#include "mesh_buffers.hpp"

namespace tacmap {

namespace detail {
template <class Sink>
class SquareWriter;

inline bool is_upright_with_turned_image(const MeshVertex (&quad)[4]) {
    bool turned = false;
    for (std::size_t i = 0; i < 4; ++i) {
        const MeshVertex& from = quad[i];
        const MeshVertex& to = quad[(i + 1) % 4];
        const bool level = from.position.y == to.position.y;
        if (!level && from.position.x != to.position.x) return false;
        turned = turned || (level ? from.uv.v != to.uv.v : from.uv.u != to.uv.u);
    }
    return turned;
}

inline MeshVertex halfway(const MeshVertex& a, const MeshVertex& b) {
    const auto mean = [](float first, float second) { return narrow(middle_of(first, second)); };
    return {{mean(a.position.x, b.position.x), mean(a.position.y, b.position.y)},
            {mean(a.uv.u, b.uv.u), mean(a.uv.v, b.uv.v)},
            a.color};
}
}  // namespace detail

/// Turns draw commands into triangles in the host's buffers. Pass it to any draw call in place of a sink. Each call
/// adds to the end, until you call clear().
/// To render it, go through batches() in order: draw each one's triangles, and then its records (MESH-1).
///
/// `Index` is std::uint16_t or std::uint32_t. Triangles wind either way, so turn face culling off.
/// When a command does not fit, the mesh keeps the commands before it, and drops that one and all later ones.
/// fell_short() then says so, and needed() says how large the buffers must be (MESH-6).
template <class Index>
class Mesh {
    static_assert(std::is_same_v<Index, std::uint16_t> || std::is_same_v<Index, std::uint32_t>,
                  "indices are std::uint16_t or std::uint32_t");

public:
    /// A mesh with no buffers keeps nothing, and only measures.
    Mesh() = default;
    /// It borrows the buffers and the atlas's entries.
    explicit Mesh(const MeshBuffers<Index>& buffers, const Atlas& atlas = {})
        : writer_(buffers), atlas_(atlas.entries) {
        if (atlas.white) flat_texture_ = atlas.white->texture, flat_uv_ = atlas.white->uv;
    }

    /// Adds a command of the host's own. Nothing clips it. A rectangle, polygon or sprite with a number that is not
    /// finite is skipped, and so is such a point of a line.
    void operator()(const DrawCommand& command) {
        if (!has_non_finite_fill(command)) take(command, {});
    }

    /// The part of each buffer that has been filled.
    Span<const MeshVertex> vertices() const { return {writer_.buffers.vertices.data(), writer_.kept.vertices}; }
    Span<const Index> indices() const { return {writer_.buffers.indices.data(), writer_.kept.indices}; }
    Span<const MeshBatch> batches() const { return {writer_.buffers.batches.data(), writer_.kept.batches}; }

    /// Texts and ping models, which only the host can draw (MESH-5).
    Span<const ListCommand> records() const { return {writer_.buffers.records.data(), writer_.kept.records}; }
    Span<const char> text() const { return {writer_.buffers.text.data(), writer_.kept.text}; }

    /// The vertices, indices and records that belong to one of batches().
    Span<const MeshVertex> vertices(const MeshBatch& batch) const {
        return {vertices().data() + batch.first_vertex, batch.vertex_count};
    }
    Span<const Index> indices(const MeshBatch& batch) const {
        return {indices().data() + batch.first_index, batch.index_count};
    }
    Span<const ListCommand> records(const MeshBatch& batch) const {
        return {records().data() + batch.first_record, batch.record_count};
    }

    /// Converts one of records() back to a DrawCommand: a text, or a sprite for a ping's model.
    DrawCommand unpack(const ListCommand& record) const { return writer_.records.unpack(record); }

    /// True if some command was dropped for lack of room.
    bool fell_short() const { return writer_.short_of_room; }
    /// How large the buffers must be to hold all that has been drawn, including what was dropped.
    const MeshSize& needed() const { return writer_.needed; }

    /// Empties the mesh for the next frame. It keeps its buffers and its atlas.
    void clear() { writer_ = Writer(writer_.buffers); }

private:
    friend class detail::Output;
    friend class detail::SquareWriter<Mesh>;
    using Writer = detail::MeshWriter<Index>;
    using Vec = detail::Vec;

    static bool has_non_finite_fill(const DrawCommand& command) {
        if (command.kind == DrawKind::rect) {
            const Rect& area = command.rect.area;
            return !detail::all_finite(area.x + area.width, area.y + area.height);
        }
        if (command.kind != DrawKind::polygon) return false;
        bool finite = true;
        for (const Pixel point : command.polygon.points) finite = finite && is_finite(point);
        for (const TextureCoordinate uv : command.polygon.uvs) finite = finite && detail::all_finite(uv.u, uv.v);
        return !finite;
    }

    void take(const DrawCommand& command, const detail::Delivery& delivery) {
        const bool is_model = command.kind == DrawKind::sprite && command.source.kind == SourceKind::ping;
        if (command.kind == DrawKind::text || is_model) {
            writer_.add_record(command);
        } else if (command.kind == DrawKind::rect) {
            const Rect& area = command.rect.area;
            add_box({area.x, area.y}, {area.x + area.width, area.y + area.height}, command.rect.color);
        } else if (command.kind == DrawKind::polygon) {
            add_polygon(command.polygon);
        } else if (command.kind == DrawKind::polyline) {
            add_line(command.polyline, delivery);
        } else if (command.kind == DrawKind::sprite) {
            add_sprite(command.sprite, delivery.frame);
        }
        if (!delivery.goes_on) writer_.commit();
    }

    void add_box(Pixel low, Pixel high, Color color) {
        MeshVertex* const to = writer_.add_fan(4, flat_texture_);
        if (to == nullptr) return;
        to[0] = {low, flat_uv_, color};
        to[1] = {{high.x, low.y}, flat_uv_, color};
        to[2] = {high, flat_uv_, color};
        to[3] = {{low.x, high.y}, flat_uv_, color};
    }

    void add_flat(const Vec* corners, std::size_t count, Color color) {
        MeshVertex* const to = writer_.add_fan(count, flat_texture_);
        for (std::size_t i = 0; to != nullptr && i < count; ++i)
            to[i] = {detail::to_point<Pixel>(corners[i]), flat_uv_, color};
    }

    void add_polygon(const PolygonCommand& polygon) {
        const std::size_t count = polygon.points.size();
        const bool textured = polygon.image && polygon.uvs.size() == count;
        const AtlasEntry place = textured ? atlas_.find(*polygon.image) : AtlasEntry{};
        const auto vertex = [&](std::size_t i) {
            if (!textured) return MeshVertex{polygon.points[i], flat_uv_, polygon.color};
            const Vec uv{detail::wide(polygon.uvs[i].u), detail::wide(polygon.uvs[i].v)};
            return MeshVertex{polygon.points[i], detail::in_texture(place, uv), polygon.color};
        };
        // One fan, unless the host's own polygon has more corners than a batch holds.
        for (std::size_t second = 1; second + 1 < count; second += Writer::most_batch_vertices - 2) {
            const std::size_t corners = detail::lesser(count - second + 1, Writer::most_batch_vertices);
            add_fan(corners, textured ? place.texture : flat_texture_,
                    [&](std::size_t i) { return vertex(i == 0 ? 0 : second + i - 1); });
            if (second + corners > count) break;
        }
    }

    /// SDL's software renderer takes two triangles that form an upright rectangle for a plain copy, and loses the
    /// image's turn. So such a rectangle gets a fifth corner, in the middle of an edge (MESH-2).
    template <class VertexAt>
    void add_fan(std::size_t corners, const std::optional<ImageId>& texture, const VertexAt& vertex_at) {
        if (corners != 4) {
            MeshVertex* const to = writer_.add_fan(corners, texture);
            for (std::size_t i = 0; to != nullptr && i < corners; ++i) to[i] = vertex_at(i);
            return;
        }
        const MeshVertex quad[] = {vertex_at(0), vertex_at(1), vertex_at(2), vertex_at(3)};
        const bool split = detail::is_upright_with_turned_image(quad);
        MeshVertex* to = writer_.add_fan(split ? 5 : 4, texture);
        if (to == nullptr) return;
        *to++ = quad[0], *to++ = quad[1];
        if (split) *to++ = detail::halfway(quad[1], quad[2]);
        *to++ = quad[2], *to = quad[3];
    }

    void add_line(const PolylineCommand& line, const detail::Delivery& delivery) {
        if (!detail::is_positive(line.width)) return;
        const auto fill = [&](const Vec* corners, std::size_t count) { add_flat(corners, count, line.color); };
        if (!delivery.resumes) stroker_ = detail::Stroker(detail::wide(line.width));
        for (const Pixel point : line.points) {
            if (is_finite(point)) stroker_.add(detail::to_vec(point), fill);
        }
        if (!delivery.goes_on) stroker_.finish(line.closed, fill);
    }

    void add_sprite(const SpriteCommand& sprite, const detail::Frame* frame) {
        using detail::wide;
        if (!is_finite(sprite.center) || !detail::is_positive(sprite.width) || !detail::is_positive(sprite.height) ||
            !detail::all_finite(sprite.turn)) {
            return;
        }
        const detail::SpriteAxes axes(sprite.turn);
        const Vec center = detail::to_vec(sprite.center);
        const Vec size{wide(sprite.width), wide(sprite.height)};
        detail::Corners corners = detail::corners_of(sprite, axes);
        const bool whole = frame == nullptr || frame->surrounds(center, detail::greater(size.x, size.y) * 0.7072);
        if (!whole) frame->clip(corners);
        if (corners.empty()) return;

        const AtlasEntry place = atlas_.find(sprite.image);
        const TextureCoordinate low = place.top_left;
        const TextureCoordinate high = place.bottom_right;
        const TextureCoordinate whole_uvs[] = {low, {high.u, low.v}, high, {low.u, high.v}};
        const auto uv_under = [&](Vec pixel) {
            const Vec part{detail::dot(pixel - center, axes.right) / size.x,
                           detail::dot(pixel - center, axes.down) / size.y};
            return detail::in_texture(place, detail::Box{{0, 0}, {1, 1}}.nearest(part + Vec{0.5, 0.5}));
        };
        add_fan(corners.size(), place.texture, [&](std::size_t i) {
            return MeshVertex{detail::to_point<Pixel>(corners[i]), whole ? whole_uvs[i] : uv_under(corners[i]),
                              sprite.tint.value_or(Color{})};
        });
    }

    Writer writer_;
    detail::AtlasIndex atlas_;
    std::optional<ImageId> flat_texture_;
    TextureCoordinate flat_uv_;
    detail::Stroker stroker_;  ///< A long line comes in pieces.
};

}  // namespace tacmap
