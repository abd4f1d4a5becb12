// Draws the compass bar with its marks.
#pragma once

#include "../detail/compass/bar_painter.hpp"

namespace tacmap {

/// Draws the bar and a MarkScene's marks to a sink, a DrawList or a Mesh, on the layer `compass`.
/// Marks with text hang in rows under the bar's rectangle, so do not clip to it. Other marks, and those that find no
/// row, stand on its top edge, with the more important or the nearer on top.
/// A mark with `edge_marker` that is out of view stays at the end that the player should turn towards.
/// Icons have the bar's `mark_size`, and text follows the scene's style. Distances are from the bar's `from`.
/// It draws the 64 most important marks that are in view, and 64 that are not (BAR-6 to BAR-13).
template <class Scene, class Sink, class = detail::IfMarkScene<Scene>>
void draw_compass_bar(const CompassBar& bar, const Scene& scene, const CompassBarStyle& style, Sink&& sink) {
    detail::paint_bar(bar, style, scene, scene.marks, sink);
}

/// The same for a list of CompassMark, whose text follows the bar's style. Earlier ones have the first choice of row.
template <class Sink>
void draw_compass_bar(const CompassBar& bar, Span<const CompassMark> marks, const CompassBarStyle& style, Sink&& sink) {
    detail::paint_bar(bar, style, detail::scene_for(style), marks, sink);
}

}  // namespace tacmap
