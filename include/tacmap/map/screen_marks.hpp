// Draws marks over the game's own 3D view.
#pragma once

#include <optional>

#include "../detail/map/screen_marks.hpp"
#include "mark.hpp"

namespace tacmap {

/// Draws marks over the world as draw_marks() does on a map, each at its `height`, or at 0 if it has none.
/// One with `edge_marker` that is beside or behind the camera stays inside the view's safe area or inset, and points
/// the way to turn. Sprites are upright. By default distances are measured from the camera.
/// It draws nothing if project_to_screen() would refuse the camera or the view (TAG-21).
template <class Sink>
void draw_marks_on_screen(const std::optional<Camera>& camera, const ScreenView& view, const MarkScene& scene,
                          Sink&& sink) {
    detail::paint_screen_marks(camera, view, scene, scene.marks, sink);
}

}  // namespace tacmap
