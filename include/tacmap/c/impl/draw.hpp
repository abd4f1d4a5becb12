// The functions of draw.h, and the output that every draw call writes to.
#pragma once

#include <variant>

#include "../../draw.hpp"
#include "base.hpp"
#include "generated/draw.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_uv, TextureCoordinate) { pair_equal_names(copy, c, cpp); }
TACMAP_C_TWIN(tacmap_vertex, MeshVertex) { pair_equal_names(copy, c, cpp); }
TACMAP_C_NO_TWIN(tacmap_output_counts);

TACMAP_C_TWIN(tacmap_batch, MeshBatch) {
    pair_equal_names(copy, c, cpp);
    copy(c.first_command, cpp.first_record);
    copy(c.command_count, cpp.record_count);
}

TACMAP_C_TWIN(tacmap_command, ListCommand) { pair_equal_names(copy, c, cpp); }

/// A list or a mesh in the host's buffers.
///
/// Points and triangles have the same bytes in C, so they are written where they stay. Commands do not: they are
/// written towards the end of the host's array, and rewritten in place after each draw. No rewritten one reaches the
/// next.
class HostOutput {
    static_assert(sizeof(tacmap_command) >= sizeof(ListCommand) && alignof(tacmap_command) == alignof(ListCommand));

public:
    /// Where the C++ commands go in the host's array.
    static Span<ListCommand> scratch_in(Span<tacmap_command> commands) {
        if (commands.empty()) return {};
        return {reinterpret_cast<ListCommand*>(commands.end()) - commands.size(), commands.size()};
    }

    template <class Sink>
    void use(const Sink& sink, Span<tacmap_command> commands) {
        sink_ = decltype(sink_)(sink);
        commands_ = commands;
        rewritten_ = 0;
    }

    /// Calls `paint(sink)` with the list or the mesh.
    template <class Paint>
    tacmap_status draw(Paint paint) {
        const bool fell_short = visit(*this, [&](auto& sink) {
            paint(sink);
            return sink.fell_short();
        });
        for (const std::uint32_t count = kept().commands; rewritten_ < count; ++rewritten_) {
            ListCommand command;
            std::memcpy(&command, &scratch_in(commands_)[rewritten_], sizeof command);
            put(&commands_[rewritten_], command);
        }
        return fell_short ? TACMAP_ERROR_OUTPUT_FULL : TACMAP_OK;
    }

    void clear() {
        visit(*this, [](auto& sink) { sink.clear(); });
        rewritten_ = 0;
    }

    tacmap_output_counts kept() const {
        return visit(*this, [](const auto& sink) { return counts_of(size_kept(sink)); });
    }

    tacmap_output_counts needed() const {
        return visit(*this, [](const auto& sink) { return counts_of(sink.needed()); });
    }

private:
    /// Not std::visit(), which may throw.
    template <class Self, class Use>
    static std::invoke_result_t<Use, DrawList&> visit(Self& self, Use use) {
        if (auto* const narrow = std::get_if<Mesh<std::uint16_t>>(&self.sink_)) return use(*narrow);
        if (auto* const broad = std::get_if<Mesh<std::uint32_t>>(&self.sink_)) return use(*broad);
        return use(*std::get_if<DrawList>(&self.sink_));
    }

    static ListSize size_kept(const DrawList& list) {
        return {list.commands().size(), list.points().size(), list.uvs().size(), list.text().size()};
    }

    template <class Index>
    static MeshSize size_kept(const Mesh<Index>& mesh) {
        return {mesh.vertices().size(), mesh.indices().size(), mesh.batches().size(), mesh.records().size(),
                mesh.text().size()};
    }

    static std::uint32_t capped(std::size_t count) {
        return static_cast<std::uint32_t>(detail::lesser<std::size_t>(count, UINT32_MAX));
    }

    static tacmap_output_counts counts_of(const ListSize& size) {
        return {capped(size.commands), capped(size.points), capped(size.uvs), capped(size.text), 0, 0, 0};
    }

    static tacmap_output_counts counts_of(const MeshSize& size) {
        return {capped(size.records), 0, 0, capped(size.text), capped(size.vertices), capped(size.indices),
                capped(size.batches)};
    }

    std::variant<DrawList, Mesh<std::uint16_t>, Mesh<std::uint32_t>> sink_;
    Span<tacmap_command> commands_;
    std::uint32_t rewritten_ = 0;
};

/// Like call(), for `paint(arguments..., sink)`.
template <class Paint, class... Arguments>
tacmap_status draw(tacmap_output* output, Paint paint, const Arguments&... arguments) {
    const auto to_output = [&](HostOutput& host, auto&&... twins) {
        return host.draw([&](auto& sink) { paint(twins..., sink); });
    };
    return call(nothing, to_output, output, arguments...);
}

struct HostList {
    ListBuffers buffers;
    Span<tacmap_command> commands;
    std::optional<Font> font;
};

TACMAP_C_TWIN(tacmap_list_buffers, HostList) {
    copy.read(c.font, cpp.font);
    cpp.commands = copy.array(c.commands, c.commands_capacity, c.commands_stride);
    cpp.buffers = {HostOutput::scratch_in(cpp.commands), as_twins(copy.array(c.points, c.points_capacity)),
                   as_twins(copy.array(c.uvs, c.uvs_capacity)), copy.array(c.text, c.text_capacity)};
}

struct HostMesh {
    MeshBuffers<std::uint16_t> buffers;
    Span<std::uint32_t> long_indices;
    std::uint32_t index_size = 2;
    Span<tacmap_command> commands;
    Atlas atlas;
    MeshSettings settings;
};

TACMAP_C_TWIN(tacmap_mesh_buffers, HostMesh) {
    pair_equal_names(copy, c, cpp);
    copy(c.index_size, cpp.index_size);
    copy.read(c.font, cpp.atlas.font);
    cpp.atlas.entries = as_twins(copy.array(c.atlas, c.atlas_count));
    cpp.commands = copy.array(c.commands, c.commands_capacity, c.commands_stride);
    cpp.buffers = {as_twins(copy.array(c.vertices, c.vertices_capacity)),
                   {},
                   as_twins(copy.array(c.batches, c.batches_capacity)),
                   HostOutput::scratch_in(cpp.commands),
                   copy.array(c.text, c.text_capacity)};
    if (c.index_size == 2) {
        cpp.buffers.indices = copy.array(static_cast<std::uint16_t*>(c.indices), c.indices_capacity);
    } else {
        copy.passes(check_size<std::uint32_t>(c.index_size));
        cpp.long_indices = copy.array(static_cast<std::uint32_t*>(c.indices), c.indices_capacity);
    }
}

TACMAP_C_STATE(tacmap_output, HostOutput);

TACMAP_CALL uint32_t tacmap_output_size() { return size_of<tacmap_output>(); }

TACMAP_CALL tacmap_status tacmap_output_init(tacmap_output* output, uint32_t size) { return initialise(output, size); }

TACMAP_CALL tacmap_status tacmap_output_use_list(tacmap_output* output, const tacmap_list_buffers* buffers) {
    const auto use = [](HostOutput& host, const HostList& list) {
        host.use(DrawList(list.buffers, list.font), list.commands);
    };
    return call(nothing, use, output, buffers);
}

TACMAP_CALL tacmap_status tacmap_output_use_mesh(tacmap_output* output, const tacmap_mesh_buffers* buffers) {
    const auto use = [](HostOutput& host, const HostMesh& mesh) {
        const MeshBuffers<std::uint16_t>& its = mesh.buffers;
        if (mesh.index_size == 2) return host.use(Mesh<std::uint16_t>(its, mesh.atlas, mesh.settings), mesh.commands);
        host.use(Mesh<std::uint32_t>({its.vertices, mesh.long_indices, its.batches, its.records, its.text}, mesh.atlas,
                                     mesh.settings),
                 mesh.commands);
    };
    return call(nothing, use, output, buffers);
}

TACMAP_CALL tacmap_status tacmap_output_clear(tacmap_output* output) {
    return call(nothing, &HostOutput::clear, output);
}

TACMAP_CALL tacmap_status tacmap_output_kept(const tacmap_output* output, tacmap_output_counts* counts) {
    return call(
        checked(counts), [&](const HostOutput& host) { *counts = host.kept(); }, output);
}

TACMAP_CALL tacmap_status tacmap_output_needed(const tacmap_output* output, tacmap_output_counts* counts) {
    return call(
        checked(counts), [&](const HostOutput& host) { *counts = host.needed(); }, output);
}

/// Says whether all that a command refers to is in the buffers.
inline bool lies_within(const ListCommand& command, const ListBuffers& buffers) {
    const auto fits = [&](std::uint64_t first, std::size_t size) { return first + command.count <= size; };
    if (command.kind == DrawKind::rect || command.kind == DrawKind::sprite) return true;
    if (command.kind == DrawKind::text) return fits(command.first, buffers.text.size());
    const bool textured = command.kind == DrawKind::polygon && command.has_image;
    return fits(command.first, buffers.points.size()) && (!textured || fits(command.first_uv, buffers.uvs.size()));
}

TACMAP_CALL tacmap_status tacmap_output_add(tacmap_output* output, const tacmap_command* commands,
                                            uint32_t commands_count, uint32_t commands_stride,
                                            const tacmap_pixel* points, uint32_t points_count, const tacmap_uv* uvs,
                                            uint32_t uvs_count, const char* text, uint32_t text_length) {
    const auto add = [](HostOutput& host, Span<const tacmap_command> all, auto pixels, auto coordinates,
                        auto bytes) -> tacmap_status {
        // A list is made of these only to unpack commands, which writes nothing.
        const ListBuffers buffers{{},
                                  {const_cast<Pixel*>(pixels.data()), pixels.size()},
                                  {const_cast<TextureCoordinate*>(coordinates.data()), coordinates.size()},
                                  {const_cast<char*>(bytes.data()), bytes.size()}};
        for (const tacmap_command& command : all) {
            if (!lies_within(converted(command), buffers)) return TACMAP_ERROR_BUFFER_TOO_SMALL;
        }
        return host.draw([&](auto& sink) {
            for (const tacmap_command& command : all) sink(DrawList(buffers).unpack(converted(command)));
        });
    };
    return call(nothing, add, output, items_of(commands, commands_count, commands_stride),
                twins_of(points, points_count), twins_of(uvs, uvs_count), text_of(text, text_length));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
