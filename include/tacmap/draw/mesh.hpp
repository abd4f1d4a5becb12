// Draw commands as triangles in the host's buffers, which a renderer takes as they are.
#pragma once

#include <cstdint>
#include <type_traits>

#include "../detail/output/triangulator.hpp"
#include "atlas.hpp"
#include "mesh_buffers.hpp"

namespace tacmap {

/// Turns draw commands into triangles in the host's buffers. Pass it to any draw call in place of a sink. Each call
/// adds to the end, until you call clear().
/// To render it, go through batches() in order: draw each one's triangles, and then its records (MESH-1).
///
/// `Index` is std::uint16_t or std::uint32_t. Every triangle winds clockwise on the screen (MESH-7).
/// A command that does not fit is dropped whole, and a full buffer stops only the commands that need it: with no room
/// for text, the triangles are still kept. fell_short() then says so, and needed() how large the buffers must be
/// (MESH-6).
template <class Index>
class Mesh {
    static_assert(std::is_same_v<Index, std::uint16_t> || std::is_same_v<Index, std::uint32_t>,
                  "indices are std::uint16_t or std::uint32_t");

public:
    /// A mesh with no buffers keeps nothing, and only measures. To measure with an atlas or settings, pass `{}` as the
    /// buffers.
    Mesh() : Mesh(MeshBuffers<Index>{}) {}
    /// It borrows the buffers, and the atlas's entries and glyphs. It remembers where it found each image, so keep it
    /// from frame to frame if the atlas is large.
    explicit Mesh(const MeshBuffers<Index>& buffers, const Atlas& atlas = {}, const MeshSettings& settings = {})
        : triangulator_{detail::MeshWriter(buffers, atlas, settings), detail::or_no_font(atlas.font)} {}

    /// Adds a command of the host's own. Nothing clips it. A rectangle, polygon or sprite with a number that is not
    /// finite is skipped, and so is such a point of a line.
    TACMAP_DETAIL_INLINE void operator()(const DrawCommand& command) { triangulator_.take_hosts_own(command); }

    /// The part of each buffer that has been filled.
    Span<const MeshVertex> vertices() const { return writer().vertices(); }
    Span<const Index> indices() const { return writer().template indices<Index>(); }
    Span<const MeshBatch> batches() const { return writer().batches(); }

    /// What only the host can draw: ping models, and texts that the atlas's font cannot spell (MESH-5, FONT-2).
    Span<const ListCommand> records() const { return writer().records().commands(); }
    Span<const char> text() const { return writer().records().text(); }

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
    DrawCommand unpack(const ListCommand& record) const { return writer().records().unpack(record); }

    /// True if some command was dropped for lack of room.
    bool fell_short() const { return writer().fell_short(); }
    /// How large the buffers must be to hold all that has been drawn, including what was dropped.
    MeshSize needed() const { return writer().needed(); }

    /// Empties the mesh for the next frame. It keeps its buffers, its atlas and its settings.
    void clear() { triangulator_.writer.clear(); }

private:
    friend class detail::Output;

    const detail::MeshWriter& writer() const { return triangulator_.writer; }

    detail::Triangulator triangulator_;
};

}  // namespace tacmap
