// Draw commands kept in the host's buffers, to be drawn later, on another thread or from another language.
#pragma once

#include <optional>

#include "../core/draw.hpp"
#include "../core/span.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/output/list_writer.hpp"
#include "list_buffers.hpp"

namespace tacmap {

/// Keeps draw commands in the host's buffers. Pass it to any draw call in place of a sink. Each call adds to the end,
/// until you call clear().
///
/// A command that does not fit is dropped whole, and a full buffer stops only the commands that need it: with no room
/// for text, the rest are still kept. fell_short() then says so, and needed() how large the buffers must be (LIST-2).
class DrawList {
public:
    /// A list with no buffers keeps nothing, and only measures.
    DrawList() = default;
    /// With a font, whose glyphs it borrows, texts are placed by their exact widths (FONT-6).
    explicit DrawList(const ListBuffers& buffers, const std::optional<Font>& font = {})
        : writer_(buffers), font_(detail::or_no_font(font)) {}

    /// Adds a command of the host's own, and copies what it borrows. One of an unknown kind is skipped.
    template <class = detail::OnUse>
    void operator()(const DrawCommand& command) {
        writer_.take(command, {});
    }

    /// The part of each buffer that has been filled. A command's `first` and `first_uv` count from these.
    Span<const ListCommand> commands() const { return {writer_.buffers().commands.data(), writer_.kept().commands}; }
    Span<const Pixel> points() const { return {writer_.buffers().points.data(), writer_.kept().points}; }
    Span<const TextureCoordinate> uvs() const { return {writer_.buffers().uvs.data(), writer_.kept().uvs}; }
    Span<const char> text() const { return {writer_.buffers().text.data(), writer_.kept().text}; }

    /// True if some command was dropped for lack of room.
    bool fell_short() const { return writer_.kept().commands != writer_.needed().commands; }
    /// How large the buffers must be to hold all that has been drawn, including what was dropped.
    const ListSize& needed() const { return writer_.needed(); }

    /// Empties the list for the next frame.
    void clear() { writer_.clear(); }

    /// Converts one of commands() back to a DrawCommand. Its points and text point into the list's buffers.
    template <class = detail::OnUse>
    DrawCommand unpack(const ListCommand& flat) const {
        DrawCommand command = writer_.shape_of(flat);
        if (flat.has_id) command.id = flat.id;
        command.source = flat.source;
        return command;
    }

    /// Calls `sink(const DrawCommand&)` for each command, in order.
    template <class Sink>
    void replay(Sink&& sink) const {
        for (const ListCommand& flat : commands()) {
            const DrawCommand command = unpack(flat);
            sink(command);
        }
    }

private:
    template <class>
    friend class detail::BasicMeshWriter;
    friend class detail::Output;

    detail::ListWriter writer_;
    Font font_;
};

}  // namespace tacmap
