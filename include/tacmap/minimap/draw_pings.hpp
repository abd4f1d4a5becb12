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
    /// With a value, a ping out of view keeps its bearing, this many logical units in from the frame's edge.
    /// With none, or one that is negative or not finite, it is clamped to the edge as in OpenRealm.
    std::optional<float> edge_inset{};
};

namespace detail {
inline Pixel ping_pixel(const MapProjection& projection, const Canvas& canvas, WorldPoint position,
                        std::optional<float> inset) {
    if (!inset || !all_finite(*inset) || *inset < 0) return projection.project(position)->pinned;
    const MapSpot spot = *projection.project(clamp_to(projection.view().bounds, position));
    if (spot.inside) return spot.pixel;
    Frame inner = canvas.frame();
    const double margin = lesser(canvas.physical(*inset), inner.radius());
    inner.half_size = inner.half_size - Vec{margin, margin};
    return to_point<Pixel>(inner.rim(to_vec(spot.rim)));
}
}  // namespace detail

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
        const Pixel pixel = detail::ping_pixel(projection, canvas, ping.position(), look.edge_inset);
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
