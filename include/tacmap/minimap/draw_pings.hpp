// Draws the live pings over a map.
#pragma once

#include <cstddef>
#include <optional>

#include "../map/canvas.hpp"
#include "../ping/marker.hpp"
#include "../ping/ring.hpp"

namespace tacmap {

/// Calls `sink(const DrawCommand&)` for each live ping, oldest first, pinned to the map's edge (DRAW-10, MARK-2).
/// With a model, that is an untinted sprite of `model_size` logical units; without, the generic marker (MARK-5).
template <std::size_t Capacity, class Sink>
void draw_pings(const MapProjection& projection, const PingRing<Capacity>& pings, Millis now,
                std::optional<ImageId> model, float model_size, Sink&& sink) {
    if (model && !detail::is_positive(model_size)) return;
    const detail::Canvas canvas(projection);
    for (const ActivePing& active : pings.live(now)) {
        const Pixel pixel = projection.project(active.ping.position())->pinned;
        const Millis age = elapsed(active.arrived, now);
        const detail::Ink ink{Layer::pings, active.ping.color()};
        if (model) {
            const float size = detail::narrow(canvas.physical(model_size));
            detail::Canvas::send(SpriteCommand{*model, pixel, size, size, 0, std::nullopt, age}, ink, sink);
            continue;
        }
        for (const Rect& part : ping_marker(pixel, age, active.ping.has_extra_effects(), projection.view().ui_scale)) {
            if (is_valid(part)) canvas.fill(detail::box_of(part), ink, sink);
        }
    }
}

}  // namespace tacmap
