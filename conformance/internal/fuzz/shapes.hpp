// Targets for splitting areas and for drawing shapes.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <vector>

#include "views.hpp"

namespace fuzz {

using Points = std::vector<WorldPoint>;

/// Exact for small whole numbers, and close for others.
inline double twice_area(WorldPoint a, WorldPoint b, WorldPoint c) {
    return (wide(b.x) - wide(a.x)) * (wide(c.y) - wide(a.y)) - (wide(b.y) - wide(a.y)) * (wide(c.x) - wide(a.x));
}

inline bool lies_on(WorldPoint point, WorldPoint from, WorldPoint to) {
    return twice_area(from, to, point) == 0 && (point.x - from.x) * (point.x - to.x) <= 0 &&
           (point.y - from.y) * (point.y - to.y) <= 0;
}

inline bool sides_meet(WorldPoint a, WorldPoint b, WorldPoint c, WorldPoint d) {
    return lies_on(a, c, d) || lies_on(b, c, d) || lies_on(c, a, b) || lies_on(d, a, b) ||
           (twice_area(a, b, c) * twice_area(a, b, d) < 0 && twice_area(c, d, a) * twice_area(c, d, b) < 0);
}

/// AREA-1 by brute force, for points that are small whole numbers.
inline bool is_simple(Points ring) {
    ring.erase(std::unique(ring.begin(), ring.end()), ring.end());
    if (ring.size() > 1 && ring.front() == ring.back()) ring.pop_back();
    const std::size_t count = ring.size();
    const auto at = [&](std::size_t i) { return ring[i % count]; };
    for (std::size_t i = 0; i < count; ++i) {
        if (lies_on(at(i + 2), at(i), at(i + 1)) || lies_on(at(i), at(i + 1), at(i + 2))) return false;
        for (std::size_t j = i + 2; j < count - (i == 0 ? 1 : 0); ++j) {
            if (sides_meet(at(i), at(i + 1), at(j), at(j + 1))) return false;
        }
    }
    return count >= 3;
}

/// By counting the sides to the east.
template <class Ring>
bool encloses(const Ring& ring, double x, double y) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        detail::Vec low = detail::to_vec(ring[i]);
        detail::Vec high = detail::to_vec(ring[(i + 1) % ring.size()]);
        if (low.y > high.y) std::swap(low, high);
        if (low.y <= y && y < high.y && x < low.x + (y - low.y) / (high.y - low.y) * (high.x - low.x)) inside = !inside;
    }
    return inside;
}

/// A simple polygon on a lattice, where corners are often in line. It grows by bending one side at a time.
inline Points any_lattice_area(Source& source, std::size_t side, int tries) {
    Points ring{{0, 0}, {3, 0}, {0, 3}};
    if (source.one_in(2)) std::swap(ring[1], ring[2]);
    for (; tries > 0; --tries) {
        const auto place = ring.begin() + source.below(ring.size() + 1);
        const auto added = ring.insert(place, WorldPoint{source.below<float>(side), source.below<float>(side)});
        if (!is_simple(ring)) ring.erase(added);
    }
    return ring;
}

/// AREA-1: a polygon is taken just when it is simple, and its triangles then tile it.
inline void areas(Source source) {
    const std::size_t side = 4 + source.below<std::size_t>(28);
    Points ring = any_lattice_area(source, side, source.below(250));
    if (source.one_in(2)) {
        const auto moved = source.below<std::size_t>(ring.size());
        ring[moved] = {source.below<float>(side), source.below<float>(side)};
    }
    std::vector<AreaTriangle> buffer(ring.size(), AreaTriangle{9, 9, 9});
    // Moving and scaling like this is exact, so it must change nothing, however near the ends of float32 it comes.
    const float shift = source.one_in(2) ? 0x1p23F : 0;
    const int power = source.below(240) - 140;
    Points placed = ring;
    for (WorldPoint& point : placed) point = {std::ldexp(point.x + shift, power), std::ldexp(point.y - shift, power)};
    const auto triangles = split_area(placed, buffer);
    EXPECT(bool(triangles) == is_simple(ring));
    if (!triangles) {
        for (const AreaTriangle item : buffer) EXPECT(item.a == 9 && item.b == 9 && item.c == 9);
        return;
    }
    double whole = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) whole += twice_area(ring[0], ring[i - 1], ring[i]);
    const double x = wide(source.below(side)) + 0.3183;
    const double y = wide(source.below(side)) + 0.2718;
    double pieces = 0;
    int times = 0;
    for (const AreaTriangle piece : *triangles) {
        const Points corners{ring.at(piece.a), ring.at(piece.b), ring.at(piece.c)};
        pieces += std::abs(twice_area(corners[0], corners[1], corners[2]));
        times += encloses(corners, x, y) ? 1 : 0;
    }
    EXPECT(pieces == std::abs(whole) && times == (encloses(ring, x, y) ? 1 : 0));
}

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
    shape.center = any_place(source, view);
    shape.radius = source.real(0, world);
    shape.outside = source.one_in(2);

    CommandChecker checker{Shape(view)};
    draw_shapes(*projection, Span<const MapShape>(&shape, 1), [&](DrawCommand command) {
        EXPECT(command.layer == Layer::shapes && command.id == shape.id && shape.kind <= ShapeKind::zone);
        EXPECT(command.kind == DrawKind::polygon ? shape.fill : shape.line);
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
    Points points = any_lattice_area(source, 12, 20);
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
