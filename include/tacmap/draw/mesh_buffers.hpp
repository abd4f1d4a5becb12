// What a mesh is made of.
#pragma once

#include <cstddef>
#include <cstdint>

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
    std::uint32_t index_count = 0;  ///< Three for each triangle. By default an index counts from `first_vertex`.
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

/// How a Mesh suits a renderer.
struct MeshSettings {
    /// Indices count from the mesh's first vertex, and not from their batch's, for a renderer with no base vertex such
    /// as WebGL. With 16-bit indices the whole mesh then holds at most 65,535 vertices (MESH-9).
    bool absolute_indices = false;
    /// Lines, glyphs and the rim of a round frame fade out over one pixel, so they look smooth with no multisampling.
    /// A line then takes twice the vertices and three times the indices (MESH-10 to MESH-12).
    bool smooth = false;
};

}  // namespace tacmap
