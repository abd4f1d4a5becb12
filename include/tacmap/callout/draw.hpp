// Draws a client's callouts on the minimap, over the world and on the compass bar.
#pragma once

#include <cstddef>
#include <optional>

#include "../compass/draw.hpp"
#include "../detail/callout/spots.hpp"
#include "../map/screen.hpp"
#include "client.hpp"

namespace tacmap {

/// Draws a client's callouts on the map, to a sink, a DrawList or a Mesh. MapScene::callouts does this for you.
/// A callout that is out of view stays just inside the frame's edge, and points the way.
/// `from` is the player's place. With none, no distance is written.
/// Each command has the sender as its id, and the callout as its source (SHOW-1 to SHOW-4).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_callouts_on_map(const MapProjection& projection, const CalloutClient<Players, PerSender>& client,
                          std::optional<WorldPoint> from, Millis now, const CalloutStyle& style, Sink&& sink) {
    detail::Room room = detail::room_of(projection);
    detail::paint_map_callouts(projection, client, from, now, style, {}, detail::Pass::draw, room, sink);
}

/// Like draw_callouts_on_map(), over the game's own 3D view. A callout that is beside or behind the camera stays inside
/// the view's safe area or inset, on the side that the player should turn to.
/// It draws nothing if project_to_screen() would refuse the camera or the view (SHOW-5).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_callouts_on_screen(const std::optional<Camera>& camera, const ScreenView& view,
                             const CalloutClient<Players, PerSender>& client, std::optional<WorldPoint> from,
                             Millis now, const CalloutStyle& style, Sink&& sink) {
    if (!detail::validate(camera) || !detail::validate(view)) return;
    const detail::ScreenPlacer screen(*camera, view);
    detail::Room room = detail::room_of(screen);
    detail::paint_screen_callouts(screen, client, from, now, style, {}, detail::Pass::draw, room, sink);
}

/// Does draw_marks_on_screen() and then draw_callouts_on_screen(), but no text of one is written over the other's.
/// Both measure distances from the scene's viewer (TAG-21, SCENE-2).
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_marks_on_screen(const std::optional<Camera>& camera, const ScreenView& view, const MarkScene& scene,
                          const CalloutClient<Players, PerSender>& client, Millis now, const CalloutStyle& style,
                          Sink&& sink) {
    detail::paint_screen_marks_with_callouts(camera, view, scene, scene.marks, client, now, style, sink);
}

/// Draws the compass bar with a client's callouts as well as a MarkScene's marks. The callouts count as marks of
/// priority 255 that come first, from the newest (SHOW-6).
template <class Scene, std::size_t Players, std::size_t PerSender, class Sink, class = detail::IfMarkScene<Scene>>
void draw_compass_bar(const CompassBar& bar, const Scene& scene, const CalloutClient<Players, PerSender>& client,
                      Millis now, const CompassBarStyle& style, Sink&& sink) {
    detail::paint_bar_with_callouts(bar, style, scene, scene.marks, client, now, sink);
}

/// The same for a list of CompassMark.
template <std::size_t Players, std::size_t PerSender, class Sink>
void draw_compass_bar(const CompassBar& bar, Span<const CompassMark> marks,
                      const CalloutClient<Players, PerSender>& client, Millis now, const CompassBarStyle& style,
                      Sink&& sink) {
    detail::paint_bar_with_callouts(bar, style, detail::scene_for(style), marks, client, now, sink);
}

}  // namespace tacmap
