// Draws the live pings over a map.
#pragma once

#include <cstddef>
#include <optional>

#include "../detail/map/view_canvas.hpp"
#include "../ping/marker.hpp"
#include "../ping/ring.hpp"

namespace tacmap {

/// How pings look on the map. A size or scale that is not finite and above zero draws nothing (DRAW-17).
struct PingLook {
    float marker_scale = 1;   ///< Multiplies the size of the generic marker, which is 6 to 10 logical units across.
    float model_size = 16;    ///< In logical units.
    bool tint_model = false;  ///< Tints the model with the ping's colour. Warcraft III's keeps its own colours.
    /// If set, a ping that is out of view is marked in its true direction from the centre, this many logical units
    /// inside the frame's edge (DRAW-18).
    /// If not set, or if negative or not finite, the ping is clamped to the edge, as in OpenRealm.
    std::optional<float> edge_inset{};
};

namespace detail {
/// Where a ping that is out of view is marked.
inline Pixel ping_at_edge(const MapProjection& projection, const Canvas& canvas, WorldPoint position,
                          std::optional<float> inset) {
    if (!inset || !all_finite(*inset) || *inset < 0) return projection.project(position)->pinned;
    const MapSpot spot = *projection.project(to_point<WorldPoint>(canvas.ground().nearest_on_map(to_vec(position))));
    if (spot.inside) return spot.pixel;
    return to_point<Pixel>(canvas.frame().inset(canvas.physical(*inset)).rim(to_vec(spot.rim)));
}

inline void draw_ping(const MapProjection& projection, const Canvas& canvas, const ActivePing& active, Millis now,
                      std::optional<ImageId> model, const PingLook& look) {
    const float logical_size = model ? look.model_size : look.marker_scale;
    if (!is_positive(logical_size)) return;
    const float size = narrow(canvas.physical(logical_size));
    const Ping& ping = active.ping;
    const Millis age = elapsed(active.arrived, now);
    const Ink ink{Layer::pings, ping.color(), std::nullopt, {SourceKind::ping, 0, active.serial}};
    const auto mark = [&](Pixel pixel) {
        if (model) {
            SpriteCommand sprite{*model, pixel, size, size, 0, std::nullopt, age, ping.lifetime_ms()};
            if (look.tint_model) sprite.tint = ping.color();
            return canvas.send(sprite, ink);
        }
        for (const Rect& part : ping_marker(pixel, age, ping.has_extra_effects(), size)) {
            if (is_valid(part)) canvas.fill(box_of(part), ink);
        }
    };

    bool shown = false;
    if (canvas.ground().wraps()) {
        const auto on_map = to_point<WorldPoint>(canvas.ground().nearest_on_map(to_vec(ping.position())));
        for_each_pixel(projection, on_map, 0, [&](Pixel pixel) {
            if (projection.covers(pixel)) mark(pixel), shown = true;
        });
    }
    if (!shown) mark(ping_at_edge(projection, canvas, ping.position(), look.edge_inset));
}
}  // namespace detail

/// Draws each live ping, oldest first, to a sink, a DrawList or a Mesh. One that is out of view is marked at the edge.
/// With a `model`, each ping is a sprite of it. With none, it is the generic marker (DRAW-10, MARK-2, MARK-5).
template <std::size_t Capacity, class Sink>
void draw_pings(const MapProjection& projection, const PingRing<Capacity>& pings, Millis now,
                std::optional<ImageId> model, const PingLook& look, Sink&& sink) {
    const detail::Canvas canvas = detail::canvas_of(projection, sink);
    pings.for_each_live(
        now, [&](const ActivePing& active) { detail::draw_ping(projection, canvas, active, now, model, look); });
}

}  // namespace tacmap
