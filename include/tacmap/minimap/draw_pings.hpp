// Draws the live pings over a map.
#pragma once

#include <cstddef>
#include <optional>

#include "../map/canvas.hpp"
#include "../ping/marker.hpp"
#include "../ping/ring.hpp"

namespace tacmap {

/// How pings look on the map. A size or scale that is not finite and above zero draws nothing.
struct PingLook {
    float marker_scale = 1;   ///< Enlarges the generic marker, which is 8 logical units across.
    float model_size = 16;    ///< In logical units.
    bool tint_model = false;  ///< Warcraft III's model keeps its own colours; a plain sprite wants the ping's.
};

/// Calls `sink(const DrawCommand&)` for each live ping, oldest first, pinned to the map's edge (DRAW-10, MARK-2).
/// With a model, that is a sprite; without, the generic marker (MARK-5).
template <std::size_t Capacity, class Sink>
void draw_pings(const MapProjection& projection, const PingRing<Capacity>& pings, Millis now,
                std::optional<ImageId> model, const PingLook& look, Sink&& sink) {
    const float logical_size = model ? look.model_size : look.marker_scale;
    if (!detail::is_positive(logical_size)) return;
    const detail::Canvas canvas(projection);
    const float size = detail::narrow(canvas.physical(logical_size));
    for (const auto& [ping, arrived] : pings.live(now)) {
        const Pixel pixel = projection.project(ping.position())->pinned;
        const Millis age = elapsed(arrived, now);
        const detail::Ink ink{Layer::pings, ping.color()};
        if (model) {
            SpriteCommand sprite{*model, pixel, size, size, 0, ping.color(), age, ping.lifetime_ms()};
            if (!look.tint_model) sprite.tint.reset();
            detail::Canvas::send(sprite, ink, sink);
            continue;
        }
        for (const Rect& part : ping_marker(pixel, age, ping.has_extra_effects(), size)) {
            if (is_valid(part)) canvas.fill(detail::box_of(part), ink, sink);
        }
    }
}

}  // namespace tacmap
