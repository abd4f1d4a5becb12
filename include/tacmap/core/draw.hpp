// The commands with which tacmap asks the host to draw. Their pixels are physical.
// A command's points and text are borrowed, and last only until the sink returns.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "../detail/base/unions.hpp"
#include "color.hpp"
#include "geometry.hpp"
#include "ids.hpp"
#include "span.hpp"
#include "time.hpp"

namespace tacmap {

/// Which part of the picture a command belongs to.
/// Always draw commands in the order that they arrive: a layer's value is not its depth (DRAW-1).
enum class Layer : std::uint8_t {
    terrain,
    fog,
    grid,
    contacts,
    entries,
    outline,
    pings,
    shapes,
    callouts,
    compass,
    wheel,
    border
};

/// Which member of a DrawCommand is set. Ignore a kind that you do not know.
enum class DrawKind : std::uint8_t { rect, polyline, polygon, text, sprite };

/// A place in an image, from (0, 0) at its top-left to (1, 1) at its bottom-right.
struct TextureCoordinate {
    float u = 0;
    float v = 0;
};

/// A filled rectangle, already clipped.
struct RectCommand {
    Rect area;
    Color color;
};

/// A line through two or more points. Its centre line is already clipped, but its width is not.
struct PolylineCommand {
    Span<const Pixel> points;
    float width = 1;
    bool closed = false;  ///< The last point joins the first.
    Color color;
};

/// A filled convex polygon, already clipped. Draw it as a triangle fan. Its points may run either way round.
struct PolygonCommand {
    Span<const Pixel> points;
    Color color;  ///< Multiplies the image, if there is one.
    std::optional<ImageId> image{};
    Span<const TextureCoordinate> uvs{};  ///< One for each point when there is an image.
};

/// One line of text. The host measures it and clips it, unless it goes into a Mesh that has a Font.
struct TextCommand {
    std::string_view text;
    Pixel pixel;
    float size = 0;  ///< The font's height in pixels.
    Color color;
    float anchor_x = 0.5F;  ///< The fraction of the text's width that lies left of `pixel`.
    float anchor_y = 0.5F;  ///< The fraction of the text's height that lies above `pixel`.
};

/// One of the host's images or models. The host clips it, unless it goes into a Mesh.
struct SpriteCommand {
    ImageId image = 0;
    Pixel center;
    float width = 0;
    float height = 0;
    float turn = 0;  ///< Degrees clockwise about the centre.
    std::optional<Color> tint{};
    Millis elapsed_ms = 0;   ///< For a ping's model: how long the ping has shown, for its animation.
    Millis lifetime_ms = 0;  ///< For a ping's model: how long the ping shows in all.
};

/// The kinds of thing that tacmap keeps from one frame to the next.
enum class SourceKind : std::uint8_t { none, entry, ping, callout };

/// Which entry, ping or callout a command shows. Use it to keep a model or an animation for each (DRAW-11).
struct DrawSource {
    SourceKind kind = SourceKind::none;
    std::uint32_t index = 0;  ///< For an entry, its EntryHandle::index.
    /// For an entry, its EntryHandle::generation. For a ping, its ActivePing::serial. For a callout, its id.
    std::uint64_t serial = 0;
};

TACMAP_DETAIL_BEGIN_UNION

/// One thing to draw. Switch on `kind` and read the member of that name.
struct DrawCommand {
    DrawKind kind;
    Layer layer;
    std::optional<HostId> id;  ///< The id of the contact, mark or shape, an entry's owner, or a callout's sender.
    union {
        RectCommand rect;
        PolylineCommand polyline;
        PolygonCommand polygon;
        TextCommand text;
        SpriteCommand sprite;
    };
    DrawSource source{};

    /// Makes a command from its layer (`on`), what to draw, and its id (`of`).
    DrawCommand(Layer on, const RectCommand& what, std::optional<HostId> of = {})
        : kind(DrawKind::rect), layer(on), id(of), rect(what) {}
    DrawCommand(Layer on, const PolylineCommand& what, std::optional<HostId> of = {})
        : kind(DrawKind::polyline), layer(on), id(of), polyline(what) {}
    DrawCommand(Layer on, const PolygonCommand& what, std::optional<HostId> of = {})
        : kind(DrawKind::polygon), layer(on), id(of), polygon(what) {}
    DrawCommand(Layer on, const TextCommand& what, std::optional<HostId> of = {})
        : kind(DrawKind::text), layer(on), id(of), text(what) {}
    DrawCommand(Layer on, const SpriteCommand& what, std::optional<HostId> of = {})
        : kind(DrawKind::sprite), layer(on), id(of), sprite(what) {}
};

TACMAP_DETAIL_END_UNION

}  // namespace tacmap
