// What a mesh is made of.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/draw.hpp"
#include "../core/span.hpp"
#include "list.hpp"

namespace tacmap {

/// One corner of a triangle. It has twenty bytes, laid out as Dear ImGui's ImDrawVert.
struct MeshVertex {
    Pixel position;
    TextureCoordinate uv;
    Color color;  ///< Multiplies the texture.
};

/// One draw call's worth: triangles that share a texture, and then the records to draw over them.
/// A record is a text or a ping's model, which only the host can draw (MESH-1).
struct MeshBatch {
    ImageId image = 0;       ///< The texture.
    bool has_image = false;  ///< If not, the triangles are flat colour.
    std::uint32_t first_vertex = 0;
    std::uint32_t vertex_count = 0;
    std::uint32_t first_index = 0;
    std::uint32_t index_count = 0;  ///< Three for each triangle. An index counts from `first_vertex`.
    std::uint32_t first_record = 0;
    std::uint32_t record_count = 0;
};

/// The host's memory for a Mesh. It must outlive the mesh.
template <class Index>
struct MeshBuffers {
    ArrayView<MeshVertex> vertices{};
    ArrayView<Index> indices{};
    ArrayView<MeshBatch> batches{};
    ArrayView<ListCommand> records{};  ///< For text and ping models.
    ArrayView<char> text{};
};

/// A size for each buffer of MeshBuffers, counted in items.
struct MeshSize {
    std::size_t vertices = 0;
    std::size_t indices = 0;
    std::size_t batches = 0;
    std::size_t records = 0;
    std::size_t text = 0;
};

namespace detail {

/// Writes triangle fans and records while they fit, and goes on counting them after that.
/// Nothing counts as kept until commit(), so a command of many fans is kept whole or not at all.
template <class Index>
struct MeshWriter {
    /// The highest index is left out, since some renderers read it as "restart".
    static constexpr std::size_t most_batch_vertices = static_cast<Index>(-1);

    MeshBuffers<Index> buffers;
    DrawList records;
    MeshSize needed, kept;
    MeshBatch batch;  ///< The last one.
    bool short_of_room = false;

    explicit MeshWriter(const MeshBuffers<Index>& host = {})
        : buffers{limited(host.vertices), limited(host.indices), limited(host.batches), host.records, host.text},
          records({host.records, {}, {}, host.text}) {}

    /// How many more vertices the last batch can take with this texture.
    std::size_t batch_room(const std::optional<ImageId>& texture) const {
        const bool matches = batch.has_image == texture.has_value() && batch.image == texture.value_or(0);
        return needed.batches > 0 && batch.record_count == 0 && matches ? most_batch_vertices - batch.vertex_count : 0;
    }

    /// Adds the indices of a fan of 3 to most_batch_vertices corners. Returns where its vertices go, or null.
    MeshVertex* add_fan(std::size_t corners, const std::optional<ImageId>& texture) {
        if (batch_room(texture) < corners) start_batch(texture);
        const std::size_t first = batch.vertex_count;
        const MeshSize before = needed;
        count(corners, 3 * (corners - 2));
        if (!fits()) return nullptr;
        Index* index = buffers.indices.data() + before.indices;
        for (std::size_t last = first + 2; last < first + corners; ++last, index += 3) {
            index[0] = static_cast<Index>(first);
            index[1] = static_cast<Index>(last - 1);
            index[2] = static_cast<Index>(last);
        }
        return buffers.vertices.data() + before.vertices;
    }

    void add_record(const DrawCommand& command) {
        if (needed.batches == 0) start_batch(std::nullopt);
        records(command);
        ++batch.record_count;
        needed.records = records.needed().commands;
        needed.text = records.needed().text;
        short_of_room = short_of_room || records.fell_short();
    }

    /// Takes note of vertices and indices in the last batch.
    void count(std::size_t vertices, std::size_t indices) {
        needed.vertices += vertices;
        needed.indices += indices;
        batch.vertex_count += static_cast<std::uint32_t>(vertices);
        batch.index_count += static_cast<std::uint32_t>(indices);
    }

    /// Ends a command.
    void commit() {
        if (needed.batches == 0) return;
        if (fits()) {
            buffers.batches.data()[needed.batches - 1] = batch;
            kept = needed;
        } else if (kept.batches > 0) {
            // A long line may have filled that batch further before it ran out of room.
            MeshBatch& last = buffers.batches.data()[kept.batches - 1];
            last.vertex_count = static_cast<std::uint32_t>(kept.vertices - last.first_vertex);
            last.index_count = static_cast<std::uint32_t>(kept.indices - last.first_index);
        }
    }

private:
    template <class T>
    static Span<T> limited(Span<T> buffer) {
        return {buffer.data(), lesser<std::size_t>(buffer.size(), UINT32_MAX)};
    }

    bool fits() {
        short_of_room = short_of_room || needed.vertices > buffers.vertices.size() ||
                        needed.indices > buffers.indices.size() || needed.batches > buffers.batches.size();
        return !short_of_room;
    }

    void start_batch(const std::optional<ImageId>& texture) {
        if (needed.batches > 0 && fits()) buffers.batches.data()[needed.batches - 1] = batch;
        batch = {texture.value_or(0), texture.has_value()};
        batch.first_vertex = static_cast<std::uint32_t>(needed.vertices);
        batch.first_index = static_cast<std::uint32_t>(needed.indices);
        batch.first_record = static_cast<std::uint32_t>(needed.records);
        ++needed.batches;
    }
};

}  // namespace detail

}  // namespace tacmap
