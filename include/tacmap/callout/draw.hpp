// Draws a client's callouts on the minimap, over the world and on the compass bar.
#pragma once

#include <cstddef>
#include <optional>

#include "../compass/draw.hpp"
#include "../detail/callout/spots.hpp"
#include "client.hpp"

namespace tacmap {

namespace detail {
template <class Client>
ShownCallout shown_callout(const Client& client, CalloutId id, Millis now) {
    const Callout callout = *client.find(id, now);
    return {callout, *client.kind(callout.kind)};
}

template <class Client, class Surface>
void draw_callouts(const Client& client, Millis now, Surface surface) {
    const auto ids = client.newest_first(now);
    for (std::size_t i = ids.size(); i > 0; --i) surface.draw_symbol(shown_callout(client, ids[i - 1], now));
    for (const CalloutId id : ids) {
        if (surface.wants_captions()) surface.draw_caption(shown_callout(client, id, now));
    }
}

template <class Client>
void hang_callouts(CompassRows& rows, const Client& client, Millis now) {
    for (const CalloutId id : client.newest_first(now)) {
        const ShownCallout shown = shown_callout(client, id, now);
        rows.add(shown.symbol, on_ground(shown.callout.position), true, shown.opacity);
    }
}
}  // namespace detail

/// Draws a client's callouts on the map, to a sink, a DrawList or a Mesh. MapScene::callouts does this for you.
/// A callout that is out of view stays just inside the frame's edge, and points the way.
/// `from` is the player's place. With none, no distance is written.
/// Each command has the sender as its id, and the callout as its source (SHOW-1 to SHOW-4).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_callouts_on_map(const MapProjection& projection, const CalloutClient<Players, PerSender>& client,
                          std::optional<WorldPoint> from, Millis now, const CalloutStyle& style, Sink&& sink) {
    if (!detail::is_positive(style.map_size)) return;
    detail::draw_callouts(client, now, detail::MapCallouts(projection, from, style, sink));
}

/// Like draw_callouts_on_map(), over the game's own 3D view. A callout that is beside or behind the camera stays inside
/// the view's safe area or inset, on the side that the player should turn to.
/// It draws nothing if project_to_screen() would refuse the camera or the view (SHOW-5).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_callouts_on_screen(const std::optional<Camera>& camera, const ScreenView& view,
                             const CalloutClient<Players, PerSender>& client, std::optional<WorldPoint> from,
                             Millis now, const CalloutStyle& style, Sink&& sink) {
    if (!detail::is_positive(style.screen_size) || !detail::validate(camera) || !detail::validate(view)) return;
    detail::draw_callouts(client, now, detail::ScreenCallouts(*camera, view, from, style, sink));
}

/// Draws the compass bar with a client's callouts as well as `marks`. The callouts take the higher rows, newest first
/// (SHOW-6).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_compass_bar(const CompassBar& bar, Span<const CompassMark> marks,
                      const CalloutClient<Players, PerSender>& client, Millis now, const CompassBarStyle& style,
                      Sink&& sink) {
    detail::draw_bar(bar, style, sink, [&](detail::CompassRows& rows) {
        detail::hang_callouts(rows, client, now);
        for (const CompassMark& mark : marks) rows.add(mark);
    });
}

}  // namespace tacmap
