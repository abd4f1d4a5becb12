// Draws what lies flat on the map: terrain, fog and the camera's outline. Each calls `sink(const DrawCommand&)`.
#pragma once

#include <cstdint>
#include <optional>

#include "camera.hpp"
#include "canvas.hpp"

namespace tacmap {

/// A texture with north at the top, or a plain colour.
struct MapSurface {
    std::optional<ImageId> image{};
    Color color{};  ///< Multiplies the image.
};

/// What the terrain's texture shows (DRAW-3).
enum class TerrainCover : std::uint8_t {
    bounds,  ///< Just the map.
    square,  ///< The centred square on the map's longer side, as in Warcraft III.
};

/// How the camera's outline looks.
struct OutlineStyle {
    Color color{};
    float width = 1;  ///< In logical units. One that is not finite and above zero draws nothing.
};

namespace detail {
template <class Sink>
void draw_surface(const Canvas& canvas, const Box& world, const MapSurface& surface, Layer layer, Sink& sink) {
    if (surface.image) return canvas.paint(world, *surface.image, {layer, surface.color}, sink);
    canvas.fill(canvas.to_pixels(world.corners()), {layer, surface.color}, sink);
}
}  // namespace detail

/// One polygon that fills the frame's shape.
template <class Sink>
void draw_background(const MapProjection& projection, Color color, Sink&& sink) {
    const detail::Canvas canvas(projection);
    const detail::Frame& frame = canvas.frame();
    // Oversized, so that the frame's own edges make every corner.
    canvas.fill(detail::Box{frame.center - frame.half_size * 2, frame.center + frame.half_size * 2}.corners(),
                {Layer::terrain, color}, sink);
}

/// One polygon that moves, turns and clips with the view (DRAW-4).
template <class Sink>
void draw_terrain(const MapProjection& projection, const MapSurface& terrain, TerrainCover cover, Sink&& sink) {
    const Bounds& bounds = projection.view().bounds;
    detail::Box world = detail::box_of(bounds);
    if (cover == TerrainCover::square) {
        const double side = detail::greater(detail::width_of(bounds), detail::height_of(bounds));
        const detail::Vec half = detail::Vec{side, side} * 0.5;
        world = {detail::middle_of(bounds) - half, detail::middle_of(bounds) + half};
    }
    detail::draw_surface(detail::Canvas(projection), world, terrain, Layer::terrain, sink);
}

/// The same for fog, which always covers just the bounds.
template <class Sink>
void draw_fog(const MapProjection& projection, const MapSurface& fog, Sink&& sink) {
    const detail::Canvas canvas(projection);
    detail::draw_surface(canvas, canvas.bounds(), fog, Layer::fog, sink);
}

/// A closed line around what camera_outline() gave (DRAW-9).
template <class Sink>
void draw_outline(const MapProjection& projection, const CameraOutline& outline, const OutlineStyle& style,
                  Sink&& sink) {
    if (!detail::is_positive(style.width)) return;
    detail::Corners world;
    for (const WorldPoint corner : outline) world.push_back(detail::to_vec(corner));
    const detail::Canvas canvas(projection);
    canvas.outline(canvas.to_pixels(world), style.width, {Layer::outline, style.color}, sink);
}

}  // namespace tacmap
