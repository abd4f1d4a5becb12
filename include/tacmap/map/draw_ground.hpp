// Draws what lies flat on the map: terrain, fog and the camera's outline.
// Each call draws to a sink, a DrawList or a Mesh.
#pragma once

#include "../detail/map/ground_painter.hpp"
#include "../fog/view.hpp"
#include "camera.hpp"
#include "ground_style.hpp"

namespace tacmap {

/// Fills the frame's whole shape with a colour, as one polygon (DRAW-15).
template <class Sink>
void draw_background(const MapProjection& projection, Color color, Sink&& sink) {
    const detail::Frame& frame = detail::frame_of(projection);
    // Oversized, so that the frame's own edges make every corner.
    const detail::Box beyond{frame.center - frame.half_size * 2, frame.center + frame.half_size * 2};
    detail::canvas_of(projection, sink).fill(beyond.corners(), {Layer::terrain, color});
}

/// Draws the terrain as one polygon, which moves and turns with the view and is clipped to the frame (DRAW-4).
template <class Sink>
void draw_terrain(const MapProjection& projection, const MapSurface& terrain, TerrainCover cover, Sink&& sink) {
    detail::draw_terrain(detail::canvas_of(projection, sink), terrain, cover);
}

/// Like draw_terrain(), for the image that write_fog_image() made of `sight`. Each texel lies on its cell (FOG-20).
template <class Sink>
void draw_fog(const MapProjection& projection, const MapSurface& fog, const FogView& sight, Sink&& sink) {
    detail::draw_fog(detail::canvas_of(projection, sink), fog, detail::image_bounds_of(sight));
}

/// The same for a texture of your own, which covers exactly the map's bounds.
template <class Sink>
void draw_fog(const MapProjection& projection, const MapSurface& fog, Sink&& sink) {
    draw_fog(projection, fog, FogView{}, sink);
}

/// Gives the bounds to pass to camera_outline(). They are the view's own, unless its world wraps. Then the camera can
/// see across the seam, so they reach one map further each way (VIEW-4).
inline Bounds outline_bounds(const MapView& view) {
    using detail::narrow;
    const detail::Vec more{view.wrap != MapWrap::none ? detail::width_of(view.bounds) : 0,
                           view.wrap == MapWrap::both ? detail::height_of(view.bounds) : 0};
    const detail::Box box = detail::box_of(view.bounds);
    return {narrow(box.low.x - more.x), narrow(box.low.y - more.y), narrow(box.high.x + more.x),
            narrow(box.high.y + more.y)};
}

/// Draws a line around the polygon that camera_outline() gave. The parts that are outside the frame are left out, so no
/// false edge runs along the frame (DRAW-9).
template <class Sink>
void draw_outline(const MapProjection& projection, const CameraOutline& outline, const OutlineStyle& style,
                  Sink&& sink) {
    detail::draw_outline(detail::canvas_of(projection, sink), outline, style);
}

}  // namespace tacmap
