// Draw commands kept in the host's buffers, to be drawn later, on another thread or from another language.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

#include "../core/draw.hpp"
#include "../core/span.hpp"
#include "../detail/base/bits.hpp"
#include "../detail/base/lanes.hpp"
#include "../detail/output/output.hpp"

namespace tacmap {

/// A DrawCommand with no pointer and no union. A field that its kind does not use is zero (LIST-1).
struct ListCommand {
    DrawKind kind = DrawKind::rect;
    Layer layer = Layer::terrain;
    bool has_id = false;
    bool has_image = false;  ///< True for a sprite, and for a polygon with texture coordinates.
    bool tinted = false;     ///< True for a sprite that has a tint. One without has white as its `color`.
    bool closed = false;     ///< A polyline's last point joins its first.
    Color color{};
    Pixel pixel{};     ///< A rectangle's top-left corner, a sprite's centre, or where a text is anchored.
    float width = 0;   ///< Of a rectangle, a sprite or a polyline.
    float height = 0;  ///< Of a rectangle, a sprite or a text's font.
    float turn = 0;    ///< A sprite's, in degrees clockwise.
    float anchor_x = 0;
    float anchor_y = 0;
    std::uint32_t first = 0;     ///< Where its points begin in the list's points, or its text in the list's text.
    std::uint32_t count = 0;     ///< How many points or bytes it has. A zero byte follows a text.
    std::uint32_t first_uv = 0;  ///< Where a polygon's texture coordinates begin.
    HostId id = 0;
    ImageId image = 0;
    Millis elapsed_ms = 0;
    Millis lifetime_ms = 0;
    DrawSource source{};
};

/// The host's memory for a DrawList. It must outlive the list.
struct ListBuffers {
    ArrayView<ListCommand> commands{};
    ArrayView<Pixel> points{};           ///< For polylines and polygons.
    ArrayView<TextureCoordinate> uvs{};  ///< For terrain and fog.
    ArrayView<char> text{};
};

/// A size for each buffer of ListBuffers, counted in items.
struct ListSize {
    std::size_t commands = 0;
    std::size_t points = 0;
    std::size_t uvs = 0;
    std::size_t text = 0;
};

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
        : buffers_(buffers), font_(detail::or_no_font(font)) {
        clear();
    }

    /// Adds a command of the host's own, and copies what it borrows. One of an unknown kind is skipped.
    void operator()(const DrawCommand& command) { take(command, {}); }

    /// The part of each buffer that has been filled. A command's `first` and `first_uv` count from these.
    Span<const ListCommand> commands() const { return {buffers_.commands.data(), kept_.commands}; }
    Span<const Pixel> points() const { return {buffers_.points.data(), kept_.points}; }
    Span<const TextureCoordinate> uvs() const { return {buffers_.uvs.data(), kept_.uvs}; }
    Span<const char> text() const { return {buffers_.text.data(), kept_.text}; }

    /// True if some command was dropped for lack of room.
    bool fell_short() const { return kept_.commands != needed_.commands; }
    /// How large the buffers must be to hold all that has been drawn, including what was dropped.
    const ListSize& needed() const { return needed_; }

    /// Empties the list for the next frame.
    void clear() {
        const auto room = [](std::size_t size) { return detail::lesser<std::size_t>(size, UINT32_MAX); };
        kept_ = needed_ = {};
        room_ = {room(buffers_.commands.size()), room(buffers_.points.size()), room(buffers_.uvs.size()),
                 room(buffers_.text.size())};
    }

    /// Converts one of commands() back to a DrawCommand. Its points and text point into the list's buffers.
    DrawCommand unpack(const ListCommand& flat) const {
        DrawCommand command = shape_of(flat);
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
    friend class detail::MeshWriter;
    friend class detail::Output;

    void take(const DrawCommand& command, const detail::Delivery& delivery) {
        switch (command.kind) {
            case DrawKind::rect: return add_rect(command);
            case DrawKind::polyline: return delivery.resumes ? extend_line(command.polyline.points) : add_line(command);
            case DrawKind::polygon: return add_polygon(command);
            case DrawKind::text: return add_text(command);
            case DrawKind::sprite: return add_sprite(command);
        }
    }

    /// Counts what is needed, and says whether it fits. A buffer that was once too small stays full, or smaller
    /// commands would show at random among those dropped.
    TACMAP_DETAIL_INLINE bool fits(std::size_t ListSize::*buffer, std::size_t more) {
        needed_.*buffer += more;
        if (more == 0 || kept_.*buffer + more <= room_.*buffer) return true;
        room_.*buffer = 0;
        return false;
    }

    /// In two halves, because GCC clears the whole with an instruction that is slow to start.
    TACMAP_DETAIL_INLINE static void blank(ListCommand& flat) {
        constexpr std::size_t half = 64;
        std::memcpy(static_cast<void*>(&flat), &blank_, half);
        std::memcpy(reinterpret_cast<char*>(&flat) + half, reinterpret_cast<const char*>(&blank_) + half,
                    sizeof flat - half);
    }

    /// The next command, with what all kinds have, or null if it or what it borrows does not fit.
    TACMAP_DETAIL_INLINE ListCommand* add(const DrawCommand& command, Color color, bool borrowed_fits = true) {
        if (!fits(&ListSize::commands, 1) || !borrowed_fits) return nullptr;
        ListCommand* const flat = buffers_.commands.data() + kept_.commands++;
        blank(*flat);
        flat->kind = command.kind;
        flat->layer = command.layer;
        flat->color = color;
        flat->source = command.source;
        if (command.id) flat->has_id = true, flat->id = *command.id;
        return flat;
    }

    /// Returns where the items begin in the buffer, or 0 if there are none.
    template <class Item>
    static std::uint32_t append(const Item* items, std::size_t count, Item* buffer, std::size_t& kept) {
        if (count == 0) return 0;
        std::memcpy(buffer + kept, items, count * sizeof(Item));
        kept += count;
        return static_cast<std::uint32_t>(kept - count);
    }

    void set_points(ListCommand& flat, Span<const Pixel> points) {
        flat.first = append(points.data(), points.size(), buffers_.points.data(), kept_.points);
        flat.count = static_cast<std::uint32_t>(points.size());
    }

    void add_rect(const DrawCommand& command) {
        ListCommand* const flat = add(command, command.rect.color);
        if (flat == nullptr) return;
        const Rect& area = command.rect.area;
        flat->pixel = {area.x, area.y};
        flat->width = area.width;
        flat->height = area.height;
    }

    void add_line(const DrawCommand& command) {
        const PolylineCommand& line = command.polyline;
        ListCommand* const flat = add(command, line.color, fits(&ListSize::points, line.points.size()));
        line_kept_ = flat != nullptr;
        if (flat == nullptr) return;
        flat->width = line.width;
        flat->closed = line.closed;
        set_points(*flat, line.points);
    }

    void extend_line(Span<const Pixel> piece) {
        const std::size_t more = piece.size() - 1;
        const bool piece_fits = fits(&ListSize::points, more);
        if (!line_kept_) return;
        ListCommand& line = buffers_.commands[kept_.commands - 1];
        line_kept_ = piece_fits;
        if (piece_fits) {
            append(piece.data() + 1, more, buffers_.points.data(), kept_.points);
            line.count += static_cast<std::uint32_t>(more);
        } else {
            kept_.points -= line.count;
            --kept_.commands;
        }
    }

    void add_polygon(const DrawCommand& command) {
        const PolygonCommand& polygon = command.polygon;
        const std::size_t count = polygon.points.size();
        const bool textured = polygon.image && polygon.uvs.size() == count;
        const bool points_fit = fits(&ListSize::points, count);
        const bool uvs_fit = fits(&ListSize::uvs, textured ? count : 0);
        ListCommand* const flat = add(command, polygon.color, points_fit && uvs_fit);
        if (flat == nullptr) return;
        set_points(*flat, polygon.points);
        if (!textured) return;
        flat->has_image = true;
        flat->image = *polygon.image;
        flat->first_uv = append(polygon.uvs.data(), count, buffers_.uvs.data(), kept_.uvs);
    }

    void add_text(const DrawCommand& command) { add_text(command.text, command.layer, command.id, command.source); }

    /// Gives false if it was dropped.
    TACMAP_DETAIL_INLINE bool add_text(const TextCommand& label, Layer layer, const std::optional<HostId>& id,
                                       const DrawSource& source) {
        const std::size_t length = label.text.size();
        const bool text_fits = fits(&ListSize::text, length + 1);
        if (!fits(&ListSize::commands, 1) || !text_fits) return false;
        char* const bytes = buffers_.text.data() + kept_.text;
        ListCommand* const flat = buffers_.commands.data() + kept_.commands++;
        blank(*flat);
        flat->kind = DrawKind::text;
        flat->layer = layer;
        flat->color = label.color;
        flat->source = source;
        if (id) flat->has_id = true, flat->id = *id;
        flat->pixel = label.pixel;
        flat->height = label.size;
        flat->anchor_x = label.anchor_x;
        flat->anchor_y = label.anchor_y;
        flat->first = static_cast<std::uint32_t>(kept_.text);
        flat->count = static_cast<std::uint32_t>(length);
        kept_.text += length + 1;
        detail::copy_bytes(bytes, label.text.data(), length);
        bytes[length] = '\0';
        return true;
    }

    void add_sprite(const DrawCommand& command) {
        const SpriteCommand& sprite = command.sprite;
        ListCommand* const flat = add(command, sprite.tint.value_or(Color{}));
        if (flat == nullptr) return;
        flat->has_image = true;
        flat->tinted = sprite.tint.has_value();
        flat->pixel = sprite.center;
        flat->width = sprite.width;
        flat->height = sprite.height;
        flat->turn = sprite.turn;
        flat->image = sprite.image;
        flat->elapsed_ms = sprite.elapsed_ms;
        flat->lifetime_ms = sprite.lifetime_ms;
    }

    DrawCommand shape_of(const ListCommand& flat) const {
        const auto own_points = [&] { return Span<const Pixel>(points().data() + flat.first, flat.count); };
        switch (flat.kind) {
            case DrawKind::polyline:
                return {flat.layer, PolylineCommand{own_points(), flat.width, flat.closed, flat.color}};
            case DrawKind::polygon:
                if (!flat.has_image) return {flat.layer, PolygonCommand{own_points(), flat.color}};
                return {
                    flat.layer,
                    PolygonCommand{own_points(), flat.color, flat.image, {uvs().data() + flat.first_uv, flat.count}}};
            case DrawKind::text:
                return {flat.layer, TextCommand{{text().data() + flat.first, flat.count},
                                                flat.pixel,
                                                flat.height,
                                                flat.color,
                                                flat.anchor_x,
                                                flat.anchor_y}};
            case DrawKind::sprite:
                return {flat.layer, SpriteCommand{flat.image, flat.pixel, flat.width, flat.height, flat.turn,
                                                  flat.tinted ? std::optional(flat.color) : std::nullopt,
                                                  flat.elapsed_ms, flat.lifetime_ms}};
            default:
                return {flat.layer, RectCommand{{flat.pixel.x, flat.pixel.y, flat.width, flat.height}, flat.color}};
        }
    }

    static constexpr ListCommand blank_{};

    ListBuffers buffers_;
    Font font_;
    ListSize kept_;
    ListSize needed_;
    ListSize room_;           ///< Each buffer's size, or 0 once it has been too small.
    bool line_kept_ = false;  ///< Of the last line, which may go on in another piece.
};

}  // namespace tacmap
