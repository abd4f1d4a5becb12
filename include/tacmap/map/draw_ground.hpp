// Draws what lies flat on the map: terrain, fog and the camera's outline.
// Each call draws to a sink, a DrawList or a Mesh.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../detail/draw/pen.hpp"
#include "../detail/map/view_canvas.hpp"
#include "camera.hpp"

namespace tacmap {

/// The terrain or the fog: a texture with north at the top, or a plain colour.
struct MapSurface {
    std::optional<ImageId> image{};
    Color color{};  ///< Multiplies the image. With no image, it is the surface's colour.
};

/// Which part of the world the terrain's texture shows (DRAW-3).
enum class TerrainCover : std::uint8_t {
    bounds,  ///< Exactly the map's bounds.
    square,  ///< A square around the map, as wide as the map's longer side, as in Warcraft III.
};

/// How the camera's outline looks.
struct OutlineStyle {
    Color color{};
    float width = 1;  ///< In logical units. No line is drawn unless it is finite and above zero.
};

namespace detail {
/// `world` is what the image covers.
inline void draw_surface(const Canvas& canvas, const Box& world, const MapSurface& surface, Layer layer) {
    const Ground& ground = canvas.ground();
    Box part = world;  // The margins of one copy must not hide the next.
    if (ground.period.x != 0) part.low.x = ground.bounds.low.x, part.high.x = ground.bounds.high.x;
    if (ground.period.y != 0) part.low.y = ground.bounds.low.y, part.high.y = ground.bounds.high.y;
    const Box window = ground.window();
    canvas.for_each_copy(ground.bounds, [&](Vec shift) {
        const Vec middle = between(ground.bounds.low, ground.bounds.high, 0.5) + shift;
        if (!window.meets({middle, middle})) return;
        if (surface.image)
            return canvas.paint(world.moved(shift), part.moved(shift), *surface.image, {layer, surface.color});
        canvas.fill(canvas.to_pixels(part.moved(shift).corners()), {layer, surface.color});
    });
}

inline void draw_terrain(const Canvas& canvas, const MapSurface& terrain, TerrainCover cover) {
    Box world = canvas.ground().bounds;
    if (cover == TerrainCover::square) {
        const double side = greater(world.high.x - world.low.x, world.high.y - world.low.y);
        const Vec middle = (world.low + world.high) * 0.5;
        world = Box{middle, middle}.grown(mul(side, 0.5));
    }
    if (cover <= TerrainCover::square) draw_surface(canvas, world, terrain, Layer::terrain);
}

/// The same polygon, clockwise from its northernmost corner, or from the west one of two.
inline Corners clockwise_from_north(const Corners& polygon) {
    const std::size_t count = polygon.size();
    std::size_t first = 0;
    double twice_area = 0;
    for (std::size_t i = 1; i < count; ++i) {
        twice_area += cross(polygon[i - 1] - polygon[0], polygon[i] - polygon[0]);
        if (polygon[i].y == polygon[first].y ? polygon[i].x < polygon[first].x : polygon[i].y > polygon[first].y)
            first = i;
    }
    Corners turned;
    for (std::size_t i = 0; i < count; ++i)
        turned.push_back(polygon[(first + (twice_area > 0 ? count - i : i)) % count]);
    return turned;
}

inline void draw_outline(const Canvas& canvas, Span<const WorldPoint> corners, const OutlineStyle& style) {
    Corners world;
    for (const WorldPoint corner : corners) {
        if (!is_finite(corner)) return;
        world.push_back(to_vec(corner));
    }
    if (world.empty()) return;
    canvas.for_each_copy(box_around(world), [&](Vec shift) {
        Corners copy = world;
        bool whole = true;
        for (Vec& corner : copy) {
            corner = corner + shift;
            whole = whole && canvas.frame().contains(canvas.ground().transform.to_pixel(corner));
        }
        outline(canvas, whole ? copy : clockwise_from_north(copy), style.width, {Layer::outline, style.color});
    });
}
}  // namespace detail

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

/// Like draw_terrain(), for the fog. Its texture always covers exactly the bounds.
template <class Sink>
void draw_fog(const MapProjection& projection, const MapSurface& fog, Sink&& sink) {
    const detail::Canvas canvas = detail::canvas_of(projection, sink);
    detail::draw_surface(canvas, canvas.ground().bounds, fog, Layer::fog);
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
