// Draws the live pings over a map.
#pragma once

#include <cstddef>
#include <optional>

#include "../detail/minimap/ping_painter.hpp"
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
    /// If above zero, a ring in the ping's colour spreads from it to this radius, again and again. That finds a ping
    /// among units of its own colour. It is in logical units, as is `ring_width` (RIPPLE-1).
    float ring_radius = 0;
    float ring_width = 2;
    Millis ring_ms = 1000;  ///< How long each ring takes to spread and fade.
};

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
