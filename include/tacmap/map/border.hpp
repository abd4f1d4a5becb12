// A border round a map, with N, E, S and W on it.
#pragma once

#include "../detail/map/border_painter.hpp"
#include "border_style.hpp"

namespace tacmap {

/// Draws a border along the edge of the frame's shape, to a sink, a DrawList or a Mesh, on the layer `border`. It lies
/// mostly outside the frame, so set no scissor for it. Draw it after the lines whose ends it should cover (BORDER-1).
template <class Sink>
void draw_border(const MapProjection& projection, const BorderStyle& style, Sink&& sink) {
    detail::BorderPainter(projection, style, sink).draw();
}

}  // namespace tacmap
