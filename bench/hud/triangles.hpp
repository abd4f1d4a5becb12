// The triangles and texts that an engine makes of a HUD by hand.
#pragma once

#include <charconv>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <vector>

#include "game.hpp"

namespace bench::hud {

/// An engine's own buffers, which it trusts to be large enough.
struct Triangles {
    struct Corner {
        float x, y, u, v;
        Color color;
    };
    struct Text {
        Pixel at;
        float size;
        Color color;
        std::size_t first, count;
    };

    std::vector<Corner> corners = std::vector<Corner>(1 << 16);
    std::vector<std::uint32_t> indices = std::vector<std::uint32_t>(3 << 16);
    std::vector<Text> texts = std::vector<Text>(1 << 12);
    std::vector<char> letters = std::vector<char>(1 << 16);
    std::uint32_t corner_count = 0, index_count = 0;
    std::size_t text_count = 0, letter_count = 0;

    void clear() { corner_count = index_count = 0, text_count = letter_count = 0; }

    /// Adds the indices of a convex polygon, and returns where its corners go.
    Corner* fan(std::uint32_t count) {
        const std::uint32_t first = corner_count;
        std::uint32_t* index = &indices[index_count];
        for (std::uint32_t i = 2; i < count; ++i) *index++ = first, *index++ = first + i - 1, *index++ = first + i;
        corner_count += count, index_count += 3 * (count - 2);
        return &corners[first];
    }

    Corner* quad() {
        const std::uint32_t first = corner_count;
        std::uint32_t* index = &indices[index_count];
        index[0] = first, index[1] = first + 1, index[2] = first + 2;
        index[3] = first, index[4] = first + 2, index[5] = first + 3;
        corner_count += 4, index_count += 6;
        return &corners[first];
    }

    void rect(float left, float top, float right, float bottom, Color color) {
        Corner* to = quad();
        to[0] = {left, top, 0, 0, color}, to[1] = {right, top, 0, 0, color};
        to[2] = {right, bottom, 0, 0, color}, to[3] = {left, bottom, 0, 0, color};
    }

    /// `right` runs from the centre to the middle of the image's right edge.
    void sprite(Pixel at, Pixel right, const tacmap::AtlasEntry& image, Color color) {
        const tacmap::TextureCoordinate low = image.top_left, high = image.bottom_right;
        const float a = right.x - right.y, b = right.x + right.y;
        Corner* to = quad();
        to[0] = {at.x - a, at.y - b, low.u, low.v, color}, to[1] = {at.x + b, at.y - a, high.u, low.v, color};
        to[2] = {at.x + a, at.y + b, high.u, high.v, color}, to[3] = {at.x - b, at.y + a, low.u, high.v, color};
    }

    void line(Pixel from, Pixel onto, float width, Color color) {
        const float dx = onto.x - from.x, dy = onto.y - from.y, length = std::sqrt(dx * dx + dy * dy);
        if (length == 0) return;
        const float scale = width / 2 / length, x = -dy * scale, y = dx * scale;
        Corner* to = quad();
        to[0] = {from.x - x, from.y - y, 0, 0, color}, to[1] = {onto.x - x, onto.y - y, 0, 0, color};
        to[2] = {onto.x + x, onto.y + y, 0, 0, color}, to[3] = {from.x + x, from.y + y, 0, 0, color};
    }

    /// `way` is a unit vector.
    void arrow(Pixel tip, Pixel way, float size, Color color) {
        const float x = way.x * size, y = way.y * size;
        Corner* to = fan(3);
        to[0] = {tip.x, tip.y, 0, 0, color};
        to[1] = {tip.x - 2 * x - y, tip.y - 2 * y + x, 0, 0, color};
        to[2] = {tip.x - 2 * x + y, tip.y - 2 * y - x, 0, 0, color};
    }

    void fill(const std::vector<Pixel>& shape, Pixel at, float radius, Color color) {
        Corner* to = fan(static_cast<std::uint32_t>(shape.size()));
        for (const Pixel way : shape) *to++ = {at.x + way.x * radius, at.y + way.y * radius, 0, 0, color};
    }

    /// A closed strip, whose pieces share their corners.
    void ring(const std::vector<Pixel>& shape, Pixel at, float radius, float width, Color color) {
        const auto count = static_cast<std::uint32_t>(2 * shape.size());
        const float inner = radius - width / 2, outer = radius + width / 2;
        Corner* to = &corners[corner_count];
        std::uint32_t* index = &indices[index_count];
        std::uint32_t here = corner_count, before = here + count - 2;
        for (const Pixel way : shape) {
            *to++ = {at.x + way.x * inner, at.y + way.y * inner, 0, 0, color};
            *to++ = {at.x + way.x * outer, at.y + way.y * outer, 0, 0, color};
            index[0] = before, index[1] = here, index[2] = here + 1;
            index[3] = before, index[4] = here + 1, index[5] = before + 1;
            index += 6, before = here, here += 2;
        }
        corner_count += count, index_count += 3 * count;
    }

    void diamond(Pixel at, float size, Color color) {
        fill(unit_diamond, at, size / 2, color);
        ring(unit_diamond, at, size / 2, 1.414F, dark);
    }

    void text(std::string_view what, Pixel at, float size, Color color) {
        std::memcpy(&letters[letter_count], what.data(), what.size());
        texts[text_count++] = {at, size, color, letter_count, what.size()};
        letter_count += what.size();
    }

    void shadowed_text(std::string_view what, Pixel at, float size) {
        text(what, {at.x + 1, at.y + 1}, size, dark);
        text(what, at, size, white);
    }
};

/// A whole number and its unit.
struct Number {
    char bytes[16]{};
    std::size_t size;

    Number(float value, std::string_view suffix) {
        const int whole = static_cast<int>(value + 0.5F);  // NOLINT(bugprone-incorrect-roundings): never negative.
        char* const end = std::to_chars(bytes, bytes + 12, whole).ptr;
        size = static_cast<std::size_t>(end - bytes) + suffix.copy(end, 4);
    }
    operator std::string_view() const { return {bytes, size}; }
};

}  // namespace bench::hud
