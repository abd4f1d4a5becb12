// The buffers of a Mesh, which grow to what a frame needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "../platform/platform.hpp"

namespace demo {

/// Adds one of the game's own shapes, texts or sprites. A mesh draws in the order given, whatever the layer.
template <class Command>
void put(Mesh& mesh, const Command& command) {
    mesh({tacmap::Layer::terrain, command});
}

class MeshMemory {
public:
    /// Calls `draw(Mesh&)`, and once more if the buffers had to grow. The mesh lasts until the next fill().
    template <class Draw>
    Mesh fill(const tacmap::Atlas& atlas, Draw&& draw) {
        for (;;) {
            Mesh mesh({vertices_, indices_, batches_, records_, text_}, atlas,
                      {/*absolute_indices*/ false, /*smooth*/ true});
            draw(mesh);
            if (!mesh.fell_short()) return mesh;
            grow(vertices_, mesh.needed().vertices);
            grow(indices_, mesh.needed().indices);
            grow(batches_, mesh.needed().batches);
            grow(records_, mesh.needed().records);
            grow(text_, mesh.needed().text);
        }
    }

private:
    template <class T>
    static void grow(std::vector<T>& buffer, std::size_t needed) {
        if (buffer.size() < needed) buffer.resize(2 * needed);
    }

    std::vector<tacmap::MeshVertex> vertices_;
    std::vector<std::uint16_t> indices_;
    std::vector<tacmap::MeshBatch> batches_;
    std::vector<tacmap::ListCommand> records_;
    std::vector<char> text_;
};

}  // namespace demo
