// Draws the terrain, the fog and the camera's outline on each copy of the map.
#pragma once

#include <cstddef>
#include <optional>

#include "../../map/ground_style.hpp"
#include "../base/on_use.hpp"
#include "../draw/pen.hpp"
#include "view_canvas.hpp"

namespace tacmap::detail {

/// `world` is what the image covers, and `part` is how much of that to draw.
template <class = OnUse>
inline void draw_surface(const Canvas& canvas, const Box& world, const Box& part, const MapSurface& surface,
                         Layer layer) {
    const Ground& ground = canvas.ground();
    const Box window = ground.window();
    canvas.for_each_copy(ground.bounds, [&](Vec shift) {
        const Vec middle = between(ground.bounds.low, ground.bounds.high, 0.5) + shift;
        if (!window.meets({middle, middle})) return;
        if (surface.image)
            return canvas.paint(world.moved(shift), part.moved(shift), *surface.image, {layer, surface.color});
        canvas.fill(canvas.to_pixels(part.moved(shift).corners()), {layer, surface.color});
    });
}

template <class = OnUse>
inline void draw_terrain(const Canvas& canvas, const MapSurface& terrain, TerrainCover cover) {
    Box world = canvas.ground().bounds;
    if (cover == TerrainCover::square) {
        const double side = greater(world.high.x - world.low.x, world.high.y - world.low.y);
        const Vec middle = (world.low + world.high) * 0.5;
        world = Box{middle, middle}.grown(mul(side, 0.5));
    }
    // The margins of one copy must not hide the next.
    const Ground& ground = canvas.ground();
    Box part = world;
    if (ground.period.x != 0) part.low.x = ground.bounds.low.x, part.high.x = ground.bounds.high.x;
    if (ground.period.y != 0) part.low.y = ground.bounds.low.y, part.high.y = ground.bounds.high.y;
    if (cover <= TerrainCover::square) draw_surface(canvas, world, part, terrain, Layer::terrain);
}

/// `cells` is what the image covers, if that is not just the map. The rest of the map is unseen (FOG-20).
template <class = OnUse>
inline void draw_fog(const Canvas& canvas, const MapSurface& fog, const std::optional<Bounds>& cells) {
    const Box& map = canvas.ground().bounds;
    const Box world = cells && is_valid(*cells) ? box_of(*cells) : map;
    const Vec period = canvas.ground().period;
    Box part = world.within(map);
    // An image that goes all the way round the world repeats, wherever it starts.
    if (period.x != 0 && world.high.x - world.low.x >= period.x) part.low.x = map.low.x, part.high.x = map.high.x;
    if (period.y != 0 && world.high.y - world.low.y >= period.y) part.low.y = map.low.y, part.high.y = map.high.y;
    if (part.low.x == part.high.x || part.low.y == part.high.y) part = {map.low, map.low};
    const auto cover = [&](const Box& box, const MapSurface& surface) {
        if (box.low.x < box.high.x && box.low.y < box.high.y) draw_surface(canvas, world, box, surface, Layer::fog);
    };
    cover(part, fog);
    const Box north{{map.low.x, part.high.y}, map.high}, south{map.low, {map.high.x, part.low.y}};
    const Box west{{map.low.x, part.low.y}, {part.low.x, part.high.y}},
        east{{part.high.x, part.low.y}, {map.high.x, part.high.y}};
    for (const Box& rest : {north, south, west, east}) cover(rest, {std::nullopt, fog.color});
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

template <class = OnUse>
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

}  // namespace tacmap::detail
