// Hands out room in a mesh's buffers, writes the indices and the batches, and counts what does not fit (MESH-1,
// MESH-6).
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../draw/mesh_buffers.hpp"
#include "../base/on_use.hpp"
#include "atlas_index.hpp"
#include "index_pattern.hpp"

namespace tacmap::detail {

/// What triangles must have in common to share a batch.
struct Texture {
    ImageId image = 0;
    bool has_image = false;
};

/// Follows where batches begin, in a mesh that is real or only imagined.
struct BatchCounter {
    std::size_t count = 0;
    Texture texture;               ///< Of the last batch.
    std::uint64_t vertex_end = 0;  ///< How far into the mesh's vertices the last batch may run. A record makes it 0.

    TACMAP_DETAIL_INLINE bool takes(Texture wanted, std::size_t end) const {
        return wanted.image == texture.image && wanted.has_image == texture.has_image && end <= vertex_end;
    }
};

/// Each add_ function returns where the caller writes the vertices, or null if they were dropped.
/// It is no template, so that the code which draws exists once for both sizes of index.
template <class = OnUse>
class BasicMeshWriter {
public:
    template <class Index>
    BasicMeshWriter(const MeshBuffers<Index>& buffers, const Atlas& atlas, const MeshSettings& settings)
        : vertices_(buffers.vertices.data()),
          indices_(reinterpret_cast<unsigned char*>(buffers.indices.data())),
          batches_(buffers.batches.data()),
          capacity_{
              lesser<std::size_t>(buffers.vertices.size(), settings.absolute_indices ? highest<Index> : UINT32_MAX),
              lesser<std::size_t>(buffers.indices.size(), UINT32_MAX)},
          batch_capacity_(lesser<std::size_t>(buffers.batches.size(), UINT32_MAX)),
          most_batch_vertices_(settings.absolute_indices ? UINT32_MAX : highest<Index>),
          wide_indices_(sizeof(Index) == 4),
          absolute_indices_(settings.absolute_indices),
          smooth_(settings.smooth),
          room_(capacity_),
          atlas_(atlas.entries) {
        if (batch_capacity_ > 0) records_ = DrawList({buffers.records, {}, {}, buffers.text});
        if (atlas.white) flat_ = {atlas.white->texture, true}, flat_uv_ = atlas.white->uv;
    }

    /// How flat colour is drawn. The coordinate is there twice, as if it were an image's edges.
    TACMAP_DETAIL_INLINE Texture flat() const { return flat_; }
    TACMAP_DETAIL_INLINE Four flat_uvs() const { return Four{flat_uv_.u, flat_uv_.v, flat_uv_.u, flat_uv_.v}; }
    TACMAP_DETAIL_INLINE ImagePlace place_of(ImageId image) { return atlas_.find(image); }
    TACMAP_DETAIL_INLINE const AtlasIndex& atlas() const { return atlas_; }
    void forget_absent_images() { atlas_.forget_absences(); }
    TACMAP_DETAIL_INLINE bool is_smooth() const { return smooth_; }
    std::size_t most_batch_vertices() const { return static_cast<std::size_t>(most_batch_vertices_); }

    /// Four vertices, clockwise.
    TACMAP_DETAIL_INLINE MeshVertex* add_quad(Texture texture) { return add<SeparateQuads>(1, 4, texture); }

    /// Two or more pairs of vertices along a line, each left and then right.
    TACMAP_DETAIL_INLINE MeshVertex* add_strip(std::size_t pairs, Texture texture) {
        return add<Strip>(pairs - 1, 2 * pairs, texture);
    }

    /// A strip of two pairs.
    TACMAP_DETAIL_INLINE MeshVertex* add_segment(Texture texture) { return add<Strip>(1, 4, texture); }

    /// Three strips side by side: two or more rows of four vertices, each from left to right.
    MeshVertex* add_triple_strip(std::size_t rows, Texture texture) {
        return add<TripleStrip>(rows - 1, 4 * rows, texture);
    }

    /// From 3 to most_batch_vertices() corners of a convex polygon, clockwise.
    TACMAP_DETAIL_INLINE MeshVertex* add_fan(std::size_t corners, Texture texture) {
        const Count more{corners, 3 * (corners - 2)};
        if (!has_room(more, texture) && !make_room(more, texture)) return nullptr;
        if (wide_indices_) {
            put_fan<std::uint32_t>(corners);
        } else {
            put_fan<std::uint16_t>(corners);
        }
        return take(more);
    }

    /// Many quads at once, if they can all join the last batch. If not, it gives null and counts nothing as dropped.
    TACMAP_DETAIL_INLINE MeshVertex* try_quads(std::size_t count, Texture texture) {
        return has_room({4 * count, 6 * count}, texture) ? add<SeparateQuads>(count, 4 * count, texture) : nullptr;
    }

    void add_record(const DrawCommand& command) {
        const std::size_t before = records_.commands().size();
        records_(command);
        count_records(records_.commands().size() - before);
    }

    /// Records a text over its shadow, which is the same text at another pixel. False, with nothing done, unless both
    /// fit.
    TACMAP_DETAIL_INLINE bool try_text_records(const TextCommand& text, Pixel shadow_pixel, Color shadow_color,
                                               Layer layer, const std::optional<HostId>& id, const DrawSource& source) {
        if (!records_.writer_.try_shadowed_text(text, shadow_pixel, shadow_color, layer, id, source)) return false;
        count_records(2);
        return true;
    }

    /// add_record() for a text.
    TACMAP_DETAIL_INLINE void add_text_record(const TextCommand& text, Layer layer, const std::optional<HostId>& id,
                                              const DrawSource& source) {
        count_records(std::size_t{records_.writer_.add_text(text, layer, id, source)});
    }

    /// Sizes of vertices and indices.
    struct Count {
        std::size_t vertices = 0, indices = 0;
    };

    /// The mesh as it was before a command of many shapes.
    struct Checkpoint {
        Count used;
        std::size_t dropped_vertices;
        BatchCounter batches;
    };
    Checkpoint checkpoint() const { return {used_, dropped_.vertices, kept_batches_}; }

    /// If any shape since the checkpoint was dropped, drops them all.
    void keep_all_or_none(const Checkpoint& start) {
        if (dropped_.vertices == start.dropped_vertices) return;
        dropped_.vertices += used_.vertices - start.used.vertices;
        dropped_.indices += used_.indices - start.used.indices;
        used_ = start.used;
        kept_batches_ = start.batches;
        open_end_ = 0;
        if (kept_batches_.count == 0) return;
        batch_ = batches_ + kept_batches_.count - 1;
        batch_->vertex_count = static_cast<std::uint32_t>(used_.vertices - batch_->first_vertex);
        batch_->index_count = static_cast<std::uint32_t>(used_.indices - batch_->first_index);
        index_origin_ = absolute_indices_ ? 0 : batch_->first_vertex;
    }

    void clear() {
        used_ = dropped_ = {};
        room_ = capacity_;
        kept_batches_ = needed_batches_ = {};
        open_end_ = 0;
        records_.clear();
        atlas_.forget_absences();
    }

    Span<const MeshVertex> vertices() const { return {vertices_, used_.vertices}; }
    template <class Index>
    Span<const Index> indices() const {
        return {reinterpret_cast<const Index*>(indices_), used_.indices};
    }
    Span<const MeshBatch> batches() const { return {batches_, kept_batches_.count}; }
    const DrawList& records() const { return records_; }

    bool fell_short() const { return dropped_.vertices > 0 || records_.fell_short(); }
    MeshSize needed() const {
        return {used_.vertices + dropped_.vertices, used_.indices + dropped_.indices, needed_batches_.count,
                records_.needed().commands, records_.needed().text};
    }

private:
    template <class>
    friend class BasicQuadRun;

    /// No vertex has this index, since some renderers read it as "restart".
    template <class Index>
    static constexpr std::size_t highest = static_cast<Index>(-1);

    template <class Pattern>
    TACMAP_DETAIL_INLINE MeshVertex* add(std::size_t repeats, std::size_t vertices, Texture texture) {
        const Count more{vertices, Pattern::size * repeats};
        if (!has_room(more, texture) && !make_room(more, texture)) return nullptr;
        if (wide_indices_) {
            put_pattern<Pattern, std::uint32_t>(repeats);
        } else {
            put_pattern<Pattern, std::uint16_t>(repeats);
        }
        return take(more);
    }

    /// Records end the batch's triangles, even if none of them was `kept`.
    TACMAP_DETAIL_INLINE void count_records(std::size_t kept) {
        needed_batches_ = {greater<std::size_t>(needed_batches_.count, 1), {}, 0};
        open_end_ = 0;
        if (kept == 0) return;
        if (kept_batches_.count == 0) start_batch({}, 0);
        kept_batches_.vertex_end = 0;
        batch_->record_count += static_cast<std::uint32_t>(kept);
    }

    /// The usual case: the triangles join the last batch, and would do so had nothing been dropped.
    TACMAP_DETAIL_INLINE bool has_room(Count more, Texture texture) const {
        return texture.image == kept_batches_.texture.image && texture.has_image == kept_batches_.texture.has_image &&
               used_.vertices + more.vertices <= open_end_ && used_.indices + more.indices <= room_.indices;
    }

    /// Starts a batch if need be, or counts the triangles as dropped.
    TACMAP_DETAIL_OUT_OF_LINE bool make_room(Count more, Texture texture) {
        const std::size_t needed_so_far = used_.vertices + dropped_.vertices;
        if (!needed_batches_.takes(texture, needed_so_far + more.vertices))
            needed_batches_ = {needed_batches_.count + 1, texture, needed_so_far + most_batch_vertices_};

        // A buffer that was once too small stays full, or smaller shapes would show at random among those dropped.
        const bool fits =
            used_.vertices + more.vertices <= room_.vertices && used_.indices + more.indices <= room_.indices;
        const bool joins = kept_batches_.takes(texture, used_.vertices + more.vertices);
        if (!fits || (!joins && kept_batches_.count == batch_capacity_)) {
            if (!fits) room_ = {};
            dropped_.vertices += more.vertices;
            dropped_.indices += more.indices;
            open_end_ = 0;
            return false;
        }
        if (!joins) start_batch(texture, most_batch_vertices_);
        find_open_end();
        return true;
    }

    TACMAP_DETAIL_INLINE void find_open_end() {
        open_end_ = static_cast<std::size_t>(lesser<std::uint64_t>(
            room_.vertices, lesser(kept_batches_.vertex_end, needed_batches_.vertex_end - dropped_.vertices)));
    }

    /// How many can join the last batch.
    TACMAP_DETAIL_INLINE std::size_t spare_quads() const {
        return open_end_ == 0 ? 0 : lesser((open_end_ - used_.vertices) / 4, (room_.indices - used_.indices) / 6);
    }

    /// Completes what a QuadRun has written: vertices up to `end`, and the texture and the first vertex of each batch
    /// that it has started, up to `last`.
    void take_quads(const MeshVertex* end, MeshBatch* last) {
        if (batch_ != last) {
            add_quads_up_to(vertices_ + batch_[1].first_vertex);
            last->vertex_count = static_cast<std::uint32_t>(end - vertices_) - last->first_vertex;
            wide_indices_ ? complete_batches<std::uint32_t>(last) : complete_batches<std::uint16_t>(last);
        } else {
            add_quads_up_to(end);
        }
    }

    TACMAP_DETAIL_INLINE void add_quads_up_to(const MeshVertex* end) {
        const std::size_t count = (static_cast<std::size_t>(end - vertices_) - used_.vertices) / 4;
        if (count > 0) add<SeparateQuads>(count, 4 * count, kept_batches_.texture);
    }

    template <class Index>
    void complete_batches(MeshBatch* last) {
        const std::uint32_t first_record = batch_->first_record, end = last->first_vertex + last->vertex_count;
        const std::uint32_t absolute = absolute_indices_ ? UINT32_MAX : 0;
        auto* const indices = reinterpret_cast<Index*>(indices_);
        auto first_index = static_cast<std::uint32_t>(used_.indices);
        for (MeshBatch* batch = batch_ + 1; batch <= last; ++batch) {
            const std::uint32_t first_vertex = batch->first_vertex;
            const std::uint32_t quads = ((batch == last ? end : batch[1].first_vertex) - first_vertex) / 4;
            batch->vertex_count = 4 * quads;
            batch->first_index = first_index;
            batch->index_count = 6 * quads;
            batch->first_record = first_record;
            batch->record_count = 0;
            // With no atlas most have one quad, which is then written with no loop.
            SeparateQuads::put(indices + first_index, first_vertex & absolute, 1);
            if (quads > 1) SeparateQuads::put(indices + first_index + 6, (first_vertex & absolute) + 4, quads - 1);
            first_index += 6 * quads;
        }
        const auto more = static_cast<std::size_t>(last - batch_);
        const Texture texture{last->image, last->has_image};
        used_ = {end, first_index};
        kept_batches_ = {kept_batches_.count + more, texture, last->first_vertex + most_batch_vertices_};
        needed_batches_ = {needed_batches_.count + more, texture, kept_batches_.vertex_end + dropped_.vertices};
        batch_ = last;
        index_origin_ = last->first_vertex & ~absolute;
        find_open_end();
    }

    TACMAP_DETAIL_INLINE void start_batch(Texture texture, std::uint64_t most_vertices) {
        const std::size_t first_record = kept_batches_.count == 0 ? 0 : batch_->first_record + batch_->record_count;
        batch_ = batches_ + kept_batches_.count;
        *batch_ = {texture.image,
                   texture.has_image,
                   static_cast<std::uint32_t>(used_.vertices),
                   0,
                   static_cast<std::uint32_t>(used_.indices),
                   0,
                   static_cast<std::uint32_t>(first_record),
                   0};
        kept_batches_ = {kept_batches_.count + 1, texture, used_.vertices + most_vertices};
        index_origin_ = absolute_indices_ ? 0 : used_.vertices;
    }

    TACMAP_DETAIL_INLINE MeshVertex* take(Count more) {
        MeshVertex* const first = vertices_ + used_.vertices;
        used_.vertices += more.vertices;
        used_.indices += more.indices;
        // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): a mesh with no batch has no room to take.
        batch_->vertex_count += static_cast<std::uint32_t>(more.vertices);
        batch_->index_count += static_cast<std::uint32_t>(more.indices);
        return first;
    }

    template <class Pattern, class Index>
    TACMAP_DETAIL_INLINE void put_pattern(std::size_t repeats) const {
        Pattern::put(reinterpret_cast<Index*>(indices_) + used_.indices, used_.vertices - index_origin_, repeats);
    }

    template <class Index>
    TACMAP_DETAIL_INLINE void put_fan(std::size_t corners) const {
        const std::size_t first = used_.vertices - index_origin_;
        Index* to = reinterpret_cast<Index*>(indices_) + used_.indices;
        for (std::size_t last = first + 2; last < first + corners; ++last, to += 3) {
            to[0] = static_cast<Index>(first);
            to[1] = static_cast<Index>(last - 1);
            to[2] = static_cast<Index>(last);
        }
    }

    MeshVertex* vertices_;
    unsigned char* indices_;
    MeshBatch* batches_;
    Count capacity_;
    std::size_t batch_capacity_;
    std::uint64_t most_batch_vertices_;
    bool wide_indices_, absolute_indices_, smooth_;
    Texture flat_;
    TextureCoordinate flat_uv_;

    Count room_;  ///< The capacity, until triangles do not fit.
    Count used_, dropped_;
    BatchCounter kept_batches_;
    BatchCounter needed_batches_;   ///< Those of a mesh that has room for everything.
    MeshBatch* batch_ = nullptr;    ///< The last one kept.
    std::size_t index_origin_ = 0;  ///< The vertex that its indices count from.
    std::size_t open_end_ = 0;      ///< How far the vertices may run before make_room() must look again.
    DrawList records_;
    AtlasIndex atlas_;
};
using MeshWriter = BasicMeshWriter<>;

}  // namespace tacmap::detail
