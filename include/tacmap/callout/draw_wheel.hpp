// Draws the wheel.
#pragma once

#include <cstddef>
#include <optional>

#include "../detail/callout/wheel_painter.hpp"
#include "client.hpp"
#include "style.hpp"
#include "wheel.hpp"

namespace tacmap {

/// Draws the wheel, if it is visible, to a sink, a DrawList or a Mesh, on the layer `wheel`. The picked sector is lit,
/// and the middle names what a release would give. During a lock-out it counts the seconds left instead.
/// The client supplies the kinds: a sector whose kind it lacks is empty (WHEEL-9 to WHEEL-11).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_callout_wheel(const CalloutWheel& wheel, const CalloutClient<Players, PerSender>& client, Millis now,
                        const CalloutWheelStyle& style, Sink&& sink) {
    const std::optional<OpenCalloutWheel> open = wheel.state(now);
    if (!open || !open->visible) return;
    const std::optional<CalloutKind> chosen = open->kind ? client.kind(*open->kind) : std::nullopt;
    const detail::WheelPainter painter(*open, client.wait_ms(now), style, sink);
    painter.draw_ring(chosen);
    for (std::size_t sector = 0; sector < open->kinds.size(); ++sector) {
        if (const std::optional<CalloutKind> kind = client.kind(open->kinds[sector])) painter.draw_kind(sector, *kind);
    }
    painter.draw_middle(chosen);
}

}  // namespace tacmap
