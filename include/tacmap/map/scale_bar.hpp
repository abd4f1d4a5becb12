// A bar that says how far a length on the map is.
#pragma once

#include "../detail/map/scale_bar_painter.hpp"
#include "border_style.hpp"

namespace tacmap {

/// Draws a scale bar in the frame, to a sink, a DrawList or a Mesh, on the layer `border`. It holds for distances
/// across the screen, also where the map is stretched or squashed (SCALE-1, SCALE-2).
template <class Sink>
void draw_scale_bar(const MapProjection& projection, const ScaleBarStyle& style, Sink&& sink) {
    detail::ScaleBarPainter(projection, style, sink).draw();
}

}  // namespace tacmap
