// Draw commands kept in the host's buffers, to be drawn later, on another thread or from another language.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/draw.hpp"
#include "../core/span.hpp"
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
/// When a command does not fit, the list keeps the commands before it, and drops that one and all later ones.
/// fell_short() then says so, and needed() says how large the buffers must be (LIST-2).
class DrawList {
public:
    /// A list with no buffers keeps nothing, and only measures.
    DrawList() = default;
    explicit DrawList(const ListBuffers& buffers) : buffers_(buffers) {}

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
    void clear() { kept_ = needed_ = {}; }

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
    friend class detail::Output;

    /// What a command borrows.
    struct Parts {
        Span<const Pixel> points{};
        Span<const TextureCoordinate> uvs{};
        std::string_view text{};
    };

    void take(const DrawCommand& command, const detail::Delivery& delivery) {
        if (command.kind > DrawKind::sprite) return;
        if (delivery.resumes) return extend_line(command.polyline.points);
        Parts parts;
        ListCommand flat = flattened(command, parts);
        const bool is_text = command.kind == DrawKind::text;
        const bool was_whole = !fell_short();
        needed_ = {needed_.commands + 1, needed_.points + parts.points.size(), needed_.uvs + parts.uvs.size(),
                   needed_.text + (is_text ? parts.text.size() + 1 : 0)};
        if (!was_whole || !fits()) return;

        flat.count = static_cast<std::uint32_t>(parts.points.size() + parts.text.size());
        if (is_text || flat.count > 0) flat.first = static_cast<std::uint32_t>(is_text ? kept_.text : kept_.points);
        if (!parts.uvs.empty()) flat.first_uv = static_cast<std::uint32_t>(kept_.uvs);
        buffers_.commands[kept_.commands++] = flat;
        for (const Pixel point : parts.points) buffers_.points[kept_.points++] = point;
        for (const TextureCoordinate uv : parts.uvs) buffers_.uvs[kept_.uvs++] = uv;
        for (const char byte : parts.text) buffers_.text[kept_.text++] = byte;
        if (is_text) buffers_.text[kept_.text++] = '\0';
    }

    void extend_line(Span<const Pixel> piece) {
        needed_.points += piece.size() - 1;
        if (fell_short()) return;
        ListCommand& line = buffers_.commands[kept_.commands - 1];
        if (!fits()) {
            kept_.points -= line.count;
            --kept_.commands;
            return;
        }
        for (std::size_t i = 1; i < piece.size(); ++i) buffers_.points[kept_.points++] = piece[i];
        line.count += static_cast<std::uint32_t>(piece.size() - 1);
    }

    bool fits() const {
        const auto room = [](auto buffer) { return detail::lesser<std::size_t>(buffer.size(), UINT32_MAX); };
        return needed_.commands <= room(buffers_.commands) && needed_.points <= room(buffers_.points) &&
               needed_.uvs <= room(buffers_.uvs) && needed_.text <= room(buffers_.text);
    }

    static ListCommand flattened(const DrawCommand& command, Parts& parts) {
        ListCommand flat{command.kind, command.layer, command.id.has_value()};
        flat.id = command.id.value_or(0);
        flat.source = command.source;
        if (command.kind == DrawKind::rect) {
            const Rect& area = command.rect.area;
            flat.color = command.rect.color;
            flat.pixel = {area.x, area.y};
            flat.width = area.width;
            flat.height = area.height;
        } else if (command.kind == DrawKind::polyline) {
            parts.points = command.polyline.points;
            flat.color = command.polyline.color;
            flat.width = command.polyline.width;
            flat.closed = command.polyline.closed;
        } else if (command.kind == DrawKind::polygon) {
            const PolygonCommand& polygon = command.polygon;
            parts.points = polygon.points;
            flat.color = polygon.color;
            flat.has_image = polygon.image && polygon.uvs.size() == polygon.points.size();
            if (flat.has_image) flat.image = *polygon.image, parts.uvs = polygon.uvs;
        } else if (command.kind == DrawKind::text) {
            const TextCommand& label = command.text;
            parts.text = label.text;
            flat.color = label.color;
            flat.pixel = label.pixel;
            flat.height = label.size;
            flat.anchor_x = label.anchor_x;
            flat.anchor_y = label.anchor_y;
        } else {
            const SpriteCommand& sprite = command.sprite;
            flat.has_image = true;
            flat.tinted = sprite.tint.has_value();
            flat.color = sprite.tint.value_or(Color{});
            flat.pixel = sprite.center;
            flat.width = sprite.width;
            flat.height = sprite.height;
            flat.turn = sprite.turn;
            flat.image = sprite.image;
            flat.elapsed_ms = sprite.elapsed_ms;
            flat.lifetime_ms = sprite.lifetime_ms;
        }
        return flat;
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

    ListBuffers buffers_;
    ListSize kept_;
    ListSize needed_;
};

}  // namespace tacmap
