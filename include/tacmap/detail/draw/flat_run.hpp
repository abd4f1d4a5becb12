// Writes a run of flat shapes straight into a mesh's buffers, after one check for room.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>

#include "../../draw/mesh_buffers.hpp"
#include "../batch/sift_kernel.hpp"
#include "../geometry/trim.hpp"

namespace tacmap::detail {

/// What is added between begin() and finish() is kept only by finish(), and nothing else may write meanwhile.
template <class Index>
class FlatRun {
public:
    FlatRun(MeshWriter<Index>& writer, TextureCoordinate uv, float ui_scale)
        : writer_(writer), uv_(uv), half_scale_(ui_scale / 2) {}

    /// Takes the room that the last batch has for this texture, if any.
    void begin(const std::optional<ImageId>& texture) {
        if (writer_.short_of_room) return;
        // No shape has more than two indices for each vertex.
        const std::size_t room =
            lesser(lesser(writer_.batch_room(texture), writer_.buffers.vertices.size() - writer_.needed.vertices),
                   (writer_.buffers.indices.size() - writer_.needed.indices) / 2);
        vertex_ = writer_.buffers.vertices.data() + writer_.needed.vertices;
        end_ = vertex_ + room;
        index_ = writer_.buffers.indices.data() + writer_.needed.indices;
        next_ = writer_.batch.vertex_count;
    }

    /// For all the marks of a Sifted, however they are cut, and for prefetching.
    bool has_room() const {
        return static_cast<std::size_t>(end_ - vertex_) >= Sifted::most * Trimmed::most_corners + vertices_ahead;
    }

    /// Adds the whole squares whose bits are `run`, up to the first that has an image. Returns the bits of the rest.
    template <class Mark>
    TACMAP_DETAIL_INLINE std::uint64_t add_squares(const Mark* marks, const Sifted& sifted, std::uint64_t run) {
        // Copies, which no store to the buffers can change.
        MeshVertex* vertex = vertex_;
        Index* index = index_;
        std::uint32_t next = next_;
        const TextureCoordinate uv = uv_;
        const float scale = half_scale_;
#if defined(__SSE2_MATH__) && !defined(TACMAP_NO_SIMD)
        // NOLINTBEGIN(portability-simd-intrinsics): a compiler would write each of the 26 fields by itself.
        using Indices [[gnu::vector_size(16)]] = Index;
        const __m128 scales{-scale, -scale, scale, scale};
        const __m128 uvs{uv.u, uv.v, 0, 0};
        Indices first_four = Indices{0, 1, 2, 0} + static_cast<Index>(next);
        Indices last_two = Indices{2, 3} + static_cast<Index>(next);
#endif
        for (; run != 0; run &= run - 1, vertex += 4, index += 6, next += 4) {
            const std::size_t i = lowest_bit(run);
            const Mark& mark = marks[i];
            if (mark.image) break;
            const Color color = mark.color;
#if defined(__SSE2_MATH__) && !defined(TACMAP_NO_SIMD)
            // A square's vertices span two cache lines. On Intel's processors, stores that wait for them set the pace.
            __builtin_prefetch(vertex + vertices_ahead - 3, 1);
            __builtin_prefetch(vertex + vertices_ahead, 1);
            __builtin_prefetch(index + 2 * vertices_ahead, 1);
            const __m128 center = _mm_unpacklo_ps(_mm_set_ss(sifted.x[i]), _mm_set_ss(sifted.y[i]));
            const __m128 box = _mm_movelh_ps(center, center) + rounded(_mm_set1_ps(mark.size) * scales);
            put(vertex[0], _mm_shuffle_ps(box, uvs, _MM_SHUFFLE(1, 0, 1, 0)), color);
            put(vertex[1], _mm_shuffle_ps(box, uvs, _MM_SHUFFLE(1, 0, 1, 2)), color);
            put(vertex[2], _mm_shuffle_ps(box, uvs, _MM_SHUFFLE(1, 0, 3, 2)), color);
            put(vertex[3], _mm_shuffle_ps(box, uvs, _MM_SHUFFLE(1, 0, 3, 0)), color);
            std::memcpy(index, &first_four, 4 * sizeof(Index));
            std::memcpy(index + 4, &last_two, 2 * sizeof(Index));
            first_four += 4, last_two += 4;
            // NOLINTEND(portability-simd-intrinsics)
#else
            const float half = mul(mark.size, scale);
            vertex[0] = {{sifted.x[i] - half, sifted.y[i] - half}, uv, color};
            vertex[1] = {{sifted.x[i] + half, sifted.y[i] - half}, uv, color};
            vertex[2] = {{sifted.x[i] + half, sifted.y[i] + half}, uv, color};
            vertex[3] = {{sifted.x[i] - half, sifted.y[i] + half}, uv, color};
            put_indices(fan, next, index);
#endif
        }
        vertex_ = vertex, index_ = index, next_ = next;
        return run;
    }

    TACMAP_DETAIL_INLINE void add_rect(const Rect& area, Color color, HostId /*id*/) {
        vertex_[0] = {{area.x, area.y}, uv_, color};
        vertex_[1] = {{area.x + area.width, area.y}, uv_, color};
        vertex_[2] = {{area.x + area.width, area.y + area.height}, uv_, color};
        vertex_[3] = {{area.x, area.y + area.height}, uv_, color};
        put_indices(fan, next_, index_);
        vertex_ += 4, index_ += 6, next_ += 4;
    }

    TACMAP_DETAIL_INLINE void set_corner(unsigned place, Pixel pixel, Color color) {
        vertex_[place] = {pixel, uv_, color};
    }

    /// It writes as many indices as there can be, which is cheaper than a branch on how many there are.
    TACMAP_DETAIL_INLINE void end_polygon(unsigned corners, Color /*color*/, HostId /*id*/) {
        put_indices(fan, next_, index_);
        put_indices(fan + 6, next_, index_ + 6);
        vertex_ += corners, index_ += 3 * (corners - 2), next_ += corners;
    }

    void finish() {
        if (vertex_ == nullptr) return;
        vertex_ = end_ = nullptr;
        writer_.count(next_ - writer_.batch.vertex_count,
                      static_cast<std::size_t>(index_ - writer_.buffers.indices.data()) - writer_.needed.indices);
        writer_.commit();
    }

private:
    static constexpr std::size_t vertices_ahead = 35;
    static constexpr Index fan[] = {0, 1, 2, 0, 2, 3, 0, 3, 4, 0, 4, 5};

    /// Six indices, two at a time. Adding the same to both of a pair works in either byte order.
    TACMAP_DETAIL_INLINE static void put_indices(const Index* from_next, std::uint32_t next, Index* to) {
        using Pair = std::conditional_t<sizeof(Index) == 2, std::uint32_t, std::uint64_t>;
        const Pair base = next * (Pair{1} << 8 * sizeof(Index) | 1U);
        store<Pair>(to, base + load<Pair>(from_next));
        store<Pair>(to + 2, base + load<Pair>(from_next + 2));
        store<Pair>(to + 4, base + load<Pair>(from_next + 4));
    }

    template <class Four>
    TACMAP_DETAIL_INLINE static void put(MeshVertex& vertex, const Four& position_and_uv, const Color& color) {
        std::memcpy(static_cast<void*>(&vertex), &position_and_uv, sizeof position_and_uv);
        std::memcpy(&vertex.color, &color, sizeof color);
    }

    MeshWriter<Index>& writer_;
    TextureCoordinate uv_;
    float half_scale_;
    MeshVertex* vertex_ = nullptr;
    MeshVertex* end_ = nullptr;
    Index* index_ = nullptr;
    std::uint32_t next_ = 0;  ///< The next vertex's index in its batch.
};

}  // namespace tacmap::detail
