// Targets for drawing shapes.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "areas.hpp"
#include "views.hpp"

namespace fuzz {

/// SHAPE-1 and SHAPE-2: whatever the view and the shape, its commands are finite, convex and in the frame.
inline void shapes(Source source) {
    const MapView view = any_full_view(source);
    const auto projection = MapProjection::create(view);
    if (!projection) return;
    Points points(source.below<std::size_t>(7));
    for (WorldPoint& point : points) point = any_place(source, view);
    std::vector<AreaTriangle> buffer(points.size());
    MapShape shape{source.below<ShapeKind>(4), 7,     source.maybe(Color{}), source.maybe(Color{}),
                   source.real(0, 9),          points};
    shape.triangles = split_area(points, buffer).value_or({});
    if (!buffer.empty() && source.one_in(8)) buffer[0].b = source.below<std::uint16_t>(9);  // A stale split.
    const std::uint32_t stale_holes[] = {source.below<std::uint32_t>(9), source.below<std::uint32_t>(9)};
    if (source.one_in(8)) shape.hole_starts = stale_holes;
    shape.center = any_place(source, view);
    shape.radius = source.real(0, world);
    shape.outside = source.one_in(2);
    shape.casing = source.maybe(Color{});
    shape.casing_width = source.real(0, 4);
    shape.dash = source.real(0, 20);
    shape.gap = source.real(0, 20);
    const auto travelled = travelled_along(points, shape.center, source.real(0, world), source.real(0, world),
                                           {source.real(0, world), source.real(0, world)});
    EXPECT(!travelled || (finite(*travelled) && *travelled >= 0));
    if (source.one_in(2)) shape.travelled = travelled.value_or(shape.radius);

    CommandChecker checker{Shape(view)};
    draw_shapes(*projection, Span<const MapShape>(&shape, 1), [&](DrawCommand command) {
        EXPECT(command.layer == Layer::shapes && command.id == shape.id && shape.kind <= ShapeKind::zone);
        EXPECT(command.kind == DrawKind::polygon ? shape.fill.has_value() : shape.line || shape.casing);
        command.layer = Layer::contacts;  // The checker then expects an id.
        checker(command);
    });
}

/// SHAPE-4 to SHAPE-6: a pixel is filled once if the ground that it picks is in the shape, and otherwise not at all.
inline void shape_fills(Source source) {
    const MapView view = any_sensible_view(source);
    const MapProjection projection = *MapProjection::create(view);
    const detail::Vec period = detail::ground_of(projection).period;
    const WorldPoint corner{source.between(-900, 600), source.between(-900, 600)};
    Points points = any_lattice_area(source, 12, 20, false).rings[0];
    for (WorldPoint& point : points) point = {corner.x + point.x * 50, corner.y + point.y * 50};
    std::vector<AreaTriangle> buffer(points.size());
    const auto triangles = split_area(points, buffer);
    const bool is_area = source.one_in(2) && triangles;
    MapShape shape =
        is_area ? area_shape(points, *triangles, Color{}) : zone_shape(corner, source.between(0, 900), Color{});
    shape.outside = source.one_in(2);

    std::vector<std::vector<Pixel>> pieces;
    draw_shapes(projection, Span<const MapShape>(&shape, 1), [&](const DrawCommand& command) {
        pieces.emplace_back(command.polygon.points.begin(), command.polygon.points.end());
    });
    const auto is_filled = [&](Pixel pixel) {
        const std::optional<WorldPoint> place = projection.pick(pixel);
        if (!place) return false;
        bool inside = false;
        for (int copy = 0; copy < 25; ++copy) {
            const double x = wide(place->x) + period.x * wide(copy % 5 - 2);
            const double y = wide(place->y) + period.y * wide(copy / 5 - 2);
            inside = inside || (is_area ? encloses(points, x, y)
                                        : std::hypot(x - wide(corner.x), y - wide(corner.y)) < wide(shape.radius));
        }
        return inside != (!is_area && shape.outside);
    };
    for (int probe = 0; probe < 12; ++probe) {
        const Pixel pixel = any_pixel_of(source, projection);
        const bool filled = is_filled(pixel);
        bool near_an_edge = false;  // Circles are polygons, so they are only right to within a pixel.
        for (const Pixel step : {Pixel{1.5F, 0}, {-1.5F, 0}, {0, 1.5F}, {0, -1.5F}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}})
            near_an_edge = near_an_edge || is_filled({pixel.x + step.x, pixel.y + step.y}) != filled;
        // Two pieces agree on the edge between them only to a rounding, so one of three spots may fall in that crack.
        int right = 0;
        for (const detail::Vec step : {detail::Vec{0, 0}, {0.0031, 0.0017}, {-0.0013, 0.0037}}) {
            const auto times = std::count_if(pieces.begin(), pieces.end(), [&](const std::vector<Pixel>& piece) {
                return encloses(piece, wide(pixel.x) + step.x, wide(pixel.y) + step.y);
            });
            right += times == (filled ? 1 : 0) ? 1 : 0;
        }
        EXPECT(near_an_edge || right > 0);
    }
}

}  // namespace fuzz
