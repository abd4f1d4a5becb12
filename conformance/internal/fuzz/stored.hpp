// Commands, lists and meshes that own their memory, and what each promises its host (LIST-1, MESH-1).
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <functional>
#include <limits>
#include <string>
#include <vector>

#include "source.hpp"

namespace fuzz {

/// A command with a copy of all that it borrows.
class StoredCommand {
public:
    StoredCommand(const DrawCommand& command) : command_(command) {
        if (command.kind == DrawKind::text) text_ = command.text.text;
        if (command.kind == DrawKind::polyline)
            points_.assign(command.polyline.points.begin(), command.polyline.points.end());
        if (command.kind != DrawKind::polygon) return;
        points_.assign(command.polygon.points.begin(), command.polygon.points.end());
        uvs_.assign(command.polygon.uvs.begin(), command.polygon.uvs.end());
    }

    /// It borrows from this.
    DrawCommand get() const {
        DrawCommand command = command_;
        if (command.kind == DrawKind::text) command.text.text = text_;
        if (command.kind == DrawKind::polyline) command.polyline.points = points_;
        if (command.kind == DrawKind::polygon) command.polygon.points = points_, command.polygon.uvs = uvs_;
        return command;
    }

    bool operator==(const StoredCommand& other) const { return bytes() == other.bytes(); }

private:
    std::string bytes() const {
        std::string all = text_;
        const auto add = [&all](const auto&... parts) {
            (all.append(reinterpret_cast<const char*>(&parts), sizeof parts), ...);
        };
        const auto add_optional = [&add](const auto& maybe) {
            add(maybe.has_value());
            if (maybe) add(*maybe);
        };
        const DrawCommand& c = command_;
        add(c.kind, c.layer, c.source.kind, c.source.index, c.source.serial);
        add_optional(c.id);
        for (const Pixel point : points_) add(point);
        for (const TextureCoordinate uv : uvs_) add(uv);
        if (c.kind == DrawKind::rect) add(c.rect.area, c.rect.color);
        if (c.kind == DrawKind::polyline) add(c.polyline.width, c.polyline.closed, c.polyline.color);
        if (c.kind == DrawKind::polygon) add(c.polygon.color), add_optional(c.polygon.image);
        if (c.kind == DrawKind::text) add(c.text.pixel, c.text.size, c.text.color, c.text.anchor_x, c.text.anchor_y);
        if (c.kind == DrawKind::sprite) {
            add(c.sprite.image, c.sprite.center, c.sprite.width, c.sprite.height, c.sprite.turn);
            add(c.sprite.elapsed_ms, c.sprite.lifetime_ms), add_optional(c.sprite.tint);
        }
        return all;
    }

    DrawCommand command_;
    std::vector<Pixel> points_;
    std::vector<TextureCoordinate> uvs_;
    std::string text_;
};

using StoredCommands = std::vector<StoredCommand>;

/// What `draw(sink)` sends.
template <class Draw>
StoredCommands commands_of(Draw draw) {
    StoredCommands commands;
    auto sink = [&commands](const DrawCommand& command) { commands.emplace_back(command); };
    draw(sink);
    return commands;
}

inline StoredCommands commands_in(const DrawList& list) {
    return commands_of([&list](auto& sink) { list.replay(sink); });
}

/// A buffer with a fence after it, so that an overrun shows without a sanitizer.
template <class Item>
class Fenced {
public:
    explicit Fenced(std::size_t size) : size_(size), items_(size + fence) {
        std::memset(static_cast<void*>(items_.data()), paint, items_.size() * sizeof(Item));
    }

    Span<Item> span() { return {items_.data(), size_}; }

    bool intact() const {
        const auto* const end = reinterpret_cast<const unsigned char*>(items_.data() + size_);
        return std::all_of(end, end + fence * sizeof(Item), [](unsigned char byte) { return byte == paint; });
    }

private:
    static constexpr std::size_t fence = 8;
    static constexpr unsigned char paint = 0xA5;

    std::size_t size_;
    std::vector<Item> items_;
};

inline bool same(const ListSize& a, const ListSize& b) { return std::memcmp(&a, &b, sizeof a) == 0; }
inline bool same(const MeshSize& a, const MeshSize& b) { return std::memcmp(&a, &b, sizeof a) == 0; }

inline bool fits(const ListSize& size, const ListSize& room) {
    return size.commands <= room.commands && size.points <= room.points && size.uvs <= room.uvs &&
           size.text <= room.text;
}

inline bool fits(const MeshSize& size, const MeshSize& room) {
    return size.vertices <= room.vertices && size.indices <= room.indices && size.batches <= room.batches &&
           size.records <= room.records && size.text <= room.text;
}

template <class Items>
bool is_subsequence(const Items& part, const Items& whole) {
    auto next = part.begin();
    for (const auto& item : whole) {
        if (next != part.end() && *next == item) ++next;
    }
    return next == part.end();
}

/// A list that `draw(list)` has filled. Making one checks that it stayed within `room`, and says the truth about that.
class StoredList {
    Fenced<ListCommand> commands_;
    Fenced<Pixel> points_;
    Fenced<TextureCoordinate> uvs_;
    Fenced<char> text_;

public:
    DrawList list;

    template <class Draw>
    StoredList(const ListSize& room, Draw draw)
        : commands_(room.commands),
          points_(room.points),
          uvs_(room.uvs),
          text_(room.text),
          list({commands_.span(), points_.span(), uvs_.span(), text_.span()}) {
        draw(list);
        EXPECT(commands_.intact() && points_.intact() && uvs_.intact() && text_.intact());
        EXPECT(fits(used(), room) && list.fell_short() == !fits(list.needed(), room));
        EXPECT(list.fell_short() || same(used(), list.needed()));
    }
    StoredList(const StoredList&) = delete;
    StoredList& operator=(const StoredList&) = delete;

    /// With just the room that it needs.
    template <class Draw>
    static StoredList of(Draw draw) {
        DrawList measure;
        draw(measure);
        return {measure.needed(), draw};
    }

    ListSize used() const {
        return {list.commands().size(), list.points().size(), list.uvs().size(), list.text().size()};
    }
};

/// The same for a mesh, whose batches and indices are checked too.
template <class Index>
class StoredMesh {
    Fenced<MeshVertex> vertices_;
    Fenced<Index> indices_;
    Fenced<MeshBatch> batches_;
    Fenced<ListCommand> records_;
    Fenced<char> text_;

public:
    Mesh<Index> mesh;

    template <class Draw>
    StoredMesh(const MeshSize& room, const Atlas& atlas, Draw draw, const MeshSettings& settings = {})
        : vertices_(room.vertices),
          indices_(room.indices),
          batches_(room.batches),
          records_(room.records),
          text_(room.text),
          mesh({vertices_.span(), indices_.span(), batches_.span(), records_.span(), text_.span()}, atlas, settings) {
        draw(mesh);
        EXPECT(vertices_.intact() && indices_.intact() && batches_.intact() && records_.intact() && text_.intact());
        EXPECT(fits(used(), room) && mesh.fell_short() == !fits(mesh.needed(), room));
        EXPECT(mesh.fell_short() || same(used(), mesh.needed()));
        check_batches();
        for (const MeshVertex& vertex : mesh.vertices())
            EXPECT(finite(vertex.position.x, vertex.position.y, vertex.uv.u, vertex.uv.v));
    }
    StoredMesh(const StoredMesh&) = delete;
    StoredMesh& operator=(const StoredMesh&) = delete;

    template <class Draw>
    static StoredMesh of(const Atlas& atlas, Draw draw, const MeshSettings& settings = {}) {
        Mesh<Index> measure({}, atlas, settings);
        draw(measure);
        return {measure.needed(), atlas, draw, settings};
    }

    MeshSize used() const {
        return {mesh.vertices().size(), mesh.indices().size(), mesh.batches().size(), mesh.records().size(),
                mesh.text().size()};
    }

    StoredCommands records() const {
        StoredCommands commands;
        for (const ListCommand& record : mesh.records()) commands.emplace_back(mesh.unpack(record));
        return commands;
    }

    /// Its triangles and its records are some of those of `whole`, in the same order.
    bool is_part_of(const StoredMesh& whole) const {
        return is_subsequence(triangles(), whole.triangles()) && is_subsequence(records(), whole.records());
    }

    /// The bytes of each triangle's texture and vertices.
    std::vector<std::string> triangles() const {
        std::vector<std::string> all;
        for (const MeshBatch& batch : mesh.batches()) {
            for (std::size_t i = 0; i < batch.index_count; ++i) {
                if (i % 3 == 0) all.push_back(batch.has_image ? std::to_string(batch.image) : "flat");
                const MeshVertex& vertex = mesh.vertices(batch)[mesh.indices(batch)[i]];
                all.back().append(reinterpret_cast<const char*>(&vertex), sizeof vertex);
            }
        }
        return all;
    }

private:
    void check_batches() const {
        MeshSize at;
        for (const MeshBatch& batch : mesh.batches()) {
            EXPECT(batch.first_vertex == at.vertices && batch.first_index == at.indices &&
                   batch.first_record == at.records);
            EXPECT(batch.index_count % 3 == 0 && batch.index_count + batch.record_count > 0);
            EXPECT(batch.vertex_count <= std::numeric_limits<Index>::max());
            at = {at.vertices + batch.vertex_count, at.indices + batch.index_count, at.batches + 1,
                  at.records + batch.record_count, mesh.text().size()};
            EXPECT(fits(at, used()));
            for (const Index index : mesh.indices(batch)) EXPECT(index < batch.vertex_count);
        }
        EXPECT(same(at, used()));
    }
};

}  // namespace fuzz
