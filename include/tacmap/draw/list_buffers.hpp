// What a DrawList keeps, and the host's memory that it keeps it in.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/draw.hpp"
#include "../core/span.hpp"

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

}  // namespace tacmap
