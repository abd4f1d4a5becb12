// Flattens draw commands into a list's buffers, and reads them back (LIST-1, LIST-2).
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>

#include "../../draw/list_buffers.hpp"
#include "../base/bits.hpp"
#include "../base/lanes.hpp"
#include "../base/on_use.hpp"
#include "output.hpp"

namespace tacmap::detail {

template <class = OnUse>
class BasicListWriter {
public:
    BasicListWriter() = default;
    explicit BasicListWriter(const ListBuffers& buffers) : buffers_(buffers) { clear(); }

    const ListBuffers& buffers() const { return buffers_; }
    const ListSize& kept() const { return kept_; }
    const ListSize& needed() const { return needed_; }

    void clear() {
        const auto room = [](std::size_t size) { return lesser<std::size_t>(size, UINT32_MAX); };
        kept_ = needed_ = {};
        room_ = {room(buffers_.commands.size()), room(buffers_.points.size()), room(buffers_.uvs.size()),
                 room(buffers_.text.size())};
    }

    void take(const DrawCommand& command, const Delivery& delivery) {
        switch (command.kind) {
            case DrawKind::rect: return add_rect(command);
            case DrawKind::polyline: return delivery.resumes ? extend_line(command.polyline.points) : add_line(command);
            case DrawKind::polygon: return add_polygon(command);
            case DrawKind::text: return add_text(command);
            case DrawKind::sprite: return add_sprite(command);
        }
    }

    /// Gives false if it was dropped.
    TACMAP_DETAIL_INLINE bool add_text(const TextCommand& label, Layer layer, const std::optional<HostId>& id,
                                       const DrawSource& source) {
        const std::size_t length = label.text.size();
        const bool text_fits = fits(&ListSize::text, length + 1);
        if (!fits(&ListSize::commands, 1) || !text_fits) return false;
        put_texts<1>(label, layer, id, source);
        return true;
    }

    /// Adds a text over its shadow. False, with nothing added or counted, unless both fit.
    TACMAP_DETAIL_INLINE bool try_shadowed_text(const TextCommand& label, Pixel shadow_pixel, Color shadow_color,
                                                Layer layer, const std::optional<HostId>& id,
                                                const DrawSource& source) {
        const std::size_t bytes = 2 * (label.text.size() + 1);
        if (kept_.commands + 2 > room_.commands || kept_.text + bytes > room_.text) return false;
        needed_.commands += 2;
        needed_.text += bytes;
        ListCommand& shadow = *put_texts<2>(label, layer, id, source);
        shadow.pixel = shadow_pixel;
        shadow.color = shadow_color;
        return true;
    }

    /// The command without its id and its source.
    DrawCommand shape_of(const ListCommand& flat) const {
        const auto own_points = [&] { return Span<const Pixel>(buffers_.points.data() + flat.first, flat.count); };
        switch (flat.kind) {
            case DrawKind::polyline:
                return {flat.layer, PolylineCommand{own_points(), flat.width, flat.closed, flat.color}};
            case DrawKind::polygon:
                if (!flat.has_image) return {flat.layer, PolygonCommand{own_points(), flat.color}};
                return {flat.layer,
                        PolygonCommand{
                            own_points(), flat.color, flat.image, {buffers_.uvs.data() + flat.first_uv, flat.count}}};
            case DrawKind::text:
                return {flat.layer, TextCommand{{buffers_.text.data() + flat.first, flat.count},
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

private:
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
        std::memcpy(static_cast<void*>(&flat), &blank_command, half);
        std::memcpy(reinterpret_cast<char*>(&flat) + half, reinterpret_cast<const char*>(&blank_command) + half,
                    sizeof flat - half);
    }

    /// Keeps copies of a text, which fit, and returns the first.
    template <std::size_t Copies>
    TACMAP_DETAIL_INLINE ListCommand* put_texts(const TextCommand& label, Layer layer, const std::optional<HostId>& id,
                                                const DrawSource& source) {
        const std::string_view text = label.text;
        const std::size_t stride = text.size() + 1, first = kept_.text;
        char* const bytes = buffers_.text.data() + first;
        ListCommand* const flats = buffers_.commands.data() + kept_.commands;
        kept_.commands += Copies;
        kept_.text += Copies * stride;
        for (std::size_t i = 0; i < Copies; ++i) {
            ListCommand& flat = flats[i];
            blank(flat);
            flat.kind = DrawKind::text;
            flat.layer = layer;
            flat.color = label.color;
            flat.source = source;
            if (id) flat.has_id = true, flat.id = *id;
            flat.pixel = label.pixel;
            flat.height = label.size;
            flat.anchor_x = label.anchor_x;
            flat.anchor_y = label.anchor_y;
            flat.first = static_cast<std::uint32_t>(first + i * stride);
            flat.count = static_cast<std::uint32_t>(text.size());
            copy_bytes(bytes + i * stride, text.data(), text.size());
            bytes[i * stride + text.size()] = '\0';
        }
        return flats;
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

    static constexpr ListCommand blank_command{};

    ListBuffers buffers_;
    ListSize kept_;
    ListSize needed_;
    ListSize room_;           ///< Each buffer's size, or 0 once it has been too small.
    bool line_kept_ = false;  ///< Of the last line, which may go on in another piece.
};
using ListWriter = BasicListWriter<>;

}  // namespace tacmap::detail
