// Room in a mesh for a loop that adds thousands of quads.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../base/on_use.hpp"
#include "mesh_writer.hpp"

namespace tacmap::detail {

/// The loop writes only vertices, and a compiler can keep all that it needs in registers. Indices and counts follow in
/// close(). Until then, nothing else may add to the mesh.
template <class = OnUse>
class BasicQuadRun {
public:
    TACMAP_DETAIL_INLINE explicit BasicQuadRun(MeshWriter& mesh)
        : mesh_(&mesh),
          next_(mesh.vertices_ + mesh.used_.vertices),
          end_(next_ + 4 * mesh.spare_quads()),
          batch_(mesh.batch_) {}

    /// Four vertices, clockwise. It drops nothing: where the writer has more to decide, it gives null.
    TACMAP_DETAIL_INLINE MeshVertex* add_quad(Texture texture) {
        if (next_ == end_) return nullptr;
        if (texture.image != batch_->image || texture.has_image != batch_->has_image) {
            if (batch_ + 1 == mesh_->batches_ + mesh_->batch_capacity_) return nullptr;
            ++batch_;
            batch_->image = texture.image;
            batch_->has_image = texture.has_image;
            batch_->first_vertex = static_cast<std::uint32_t>(next_ - mesh_->vertices_);
        }
        return add_another();
    }

    TACMAP_DETAIL_INLINE std::size_t room() const { return static_cast<std::size_t>(end_ - next_) / 4; }

    /// It will take so many quads of any one texture.
    TACMAP_DETAIL_INLINE bool is_sure_of(std::size_t quads) const {
        return room() >= quads && batch_ + 1 != mesh_->batches_ + mesh_->batch_capacity_;
    }

    /// A quad with the texture of the one before. There is room().
    TACMAP_DETAIL_INLINE MeshVertex* add_another() {
#ifdef __GNUC__
        // A quad spans two cache lines, and stores that wait for them would set the pace. A prefetch cannot fault.
        const std::uintptr_t ahead = reinterpret_cast<std::uintptr_t>(next_) + sizeof(MeshVertex[32]);
        __builtin_prefetch(reinterpret_cast<const void*>(ahead), 1);       // NOLINT(performance-no-int-to-ptr)
        __builtin_prefetch(reinterpret_cast<const void*>(ahead + 64), 1);  // NOLINT(performance-no-int-to-ptr)
#endif
        next_ += 4;
        return next_ - 4;
    }

    TACMAP_DETAIL_INLINE void close() const { mesh_->take_quads(next_, batch_); }

private:
    MeshWriter* mesh_;
    MeshVertex* next_;
    const MeshVertex* end_;
    MeshBatch* batch_;
};
using QuadRun = BasicQuadRun<>;

}  // namespace tacmap::detail
