// Draws one ping, in view or at the frame's edge.
#pragma once

#include <optional>

#include "../../ping/marker.hpp"
#include "../../ping/ring.hpp"
#include "../base/on_use.hpp"
#include "../draw/arcs.hpp"
#include "../map/view_canvas.hpp"

namespace tacmap::detail {

/// Where a ping that is out of view is marked.
template <class = OnUse>
inline Pixel ping_at_edge(const MapProjection& projection, const Canvas& canvas, WorldPoint position,
                          std::optional<float> inset) {
    if (!inset || !all_finite(*inset) || *inset < 0) return projection.project(position)->pinned;
    const MapSpot spot = *projection.project(to_point<WorldPoint>(canvas.ground().nearest_on_map(to_vec(position))));
    if (spot.inside) return spot.pixel;
    return to_point<Pixel>(canvas.frame().inset(canvas.physical(*inset)).rim(to_vec(spot.rim)));
}

/// A ring that spreads fast at first and fades late, over a dark edge. Its centre is a pixel (RIPPLE-1).
template <class Look>
void draw_ping_ring(const Canvas& canvas, Pixel center, Millis age, const Look& look, Ink ink) {
    if (!is_positive(look.ring_radius) || !is_positive(look.ring_width) || look.ring_ms <= 0) return;
    const Canvas screen = canvas.screen();
    const double part = rounded(wide(age % look.ring_ms) / wide(look.ring_ms));
    const Circle ring{to_vec(center), mul(screen.physical(look.ring_radius), mul(part, 2 - part))};
    ink.color = faded(ink.color, 1 - mul(part, part));
    if (part == 0 || ink.color.a == 0) return;
    Ink edge = ink;
    edge.color = faded({0, 0, 0, ink.color.a}, 0.6);
    stroke(screen, ring, look.ring_width + 2, edge);
    stroke(screen, ring, look.ring_width, ink);
}

/// `Look` is PingLook, which the public header defines.
template <class Look>
void draw_ping(const MapProjection& projection, const Canvas& canvas, const ActivePing& active, Millis now,
               std::optional<ImageId> model, const Look& look) {
    const float logical_size = model ? look.model_size : look.marker_scale;
    const float size = narrow(canvas.physical(size_or_zero(logical_size)));
    const Ping& ping = active.ping;
    const Millis age = elapsed(active.arrived, now);
    const Ink ink{Layer::pings, ping.color(), std::nullopt, {SourceKind::ping, 0, active.serial}};
    const auto mark = [&](Pixel pixel) {
        draw_ping_ring(canvas, pixel, age, look, ink);
        if (!is_positive(logical_size)) return;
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

}  // namespace tacmap::detail
