// Draws one route, area or zone.
#pragma once

#include <cstddef>
#include <optional>

#include "../../shape/shape.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../draw/arcs.hpp"
#include "../map/view_canvas.hpp"
#include "rings.hpp"
#include "route_painter.hpp"

namespace tacmap::detail {

/// Keeps the part of a convex polygon that is on one side of an upright or a level line; `side` is 1 or -1.
/// New corners lie exactly on the line, so a polygon that dwarfs the map still reaches the map's edge.
inline void keep_beside(Corners& polygon, double Vec::*axis, double edge, double side) {
    const Corners whole = polygon;
    polygon.clear();
    const auto crossing = [&](Vec in, Vec out) {
        Vec point = between(in, out, (edge - in.*axis) / (out.*axis - in.*axis));
        point.*axis = edge;
        return point;
    };
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const Vec from = whole[i];
        const Vec to = whole[i + 1 < whole.size() ? i + 1 : 0];
        const bool from_kept = (from.*axis - edge) * side >= 0;
        const bool to_kept = (to.*axis - edge) * side >= 0;
        if (from_kept) polygon.push_back(from);
        if (from_kept != to_kept) polygon.push_back(from_kept ? crossing(from, to) : crossing(to, from));
    }
}

/// Fills the part of a triangle or a convex quadrilateral of the world that is in `seen`.
template <class = OnUse>
inline void fill_piece(const Canvas& canvas, const Box& seen, Span<const Vec> corners, const Ink& ink) {
    Corners piece;
    for (const Vec corner : corners) piece.push_back(corner);
    if (piece.empty()) return;
    const Box box = box_around(piece);
    if (!box.meets(seen)) return;
    if (box.low.x < seen.low.x) keep_beside(piece, &Vec::x, seen.low.x, 1);
    if (box.high.x > seen.high.x) keep_beside(piece, &Vec::x, seen.high.x, -1);
    if (box.low.y < seen.low.y) keep_beside(piece, &Vec::y, seen.low.y, 1);
    if (box.high.y > seen.high.y) keep_beside(piece, &Vec::y, seen.high.y, -1);
    canvas.fill(canvas.to_pixels(piece), ink);
}

inline Ink ink_of(const MapShape& shape, Color color) { return {Layer::shapes, color, shape.id}; }

/// None if there is no point, or one is not finite.
inline Maybe<Box> box_if_finite(Span<const WorldPoint> points) {
    if (points.empty()) return std::nullopt;
    // Two points at a time. A lane's sum of differences is a NaN if any of its numbers is not finite.
    Four low = twice(Pixel{points[0].x, points[0].y});
    Four high = low;
    Four differences = rounded(low) - low;
    for (const WorldPoint* next = points.begin() + points.size() % 2; next != points.end(); next += 2) {
        const auto pair = load<Four>(next);
        differences = differences + rounded(rounded(pair) - pair);
        low = lesser(low, pair);
        high = greater(high, pair);
    }
    if (finite_lanes(differences) != all_lanes) return std::nullopt;
    return Box{{wide(lesser(low[0], low[2])), wide(lesser(low[1], low[3]))},
               {wide(greater(high[0], high[2])), wide(greater(high[1], high[3]))}};
}

template <class = OnUse>
inline void draw_route(const Canvas& canvas, const MapShape& route) {
    const Ground& ground = canvas.ground();
    Maybe<Box> box = route.line || route.casing ? box_if_finite(route.points) : std::nullopt;
    if (!box || (!ground.wraps() && !box->meets(canvas.seen()))) return;
    const auto spans_half = [](double size, double extent) { return extent != 0 && 2 * size > extent; };
    const Vec size = box->high - box->low;
    const bool may_cross_seam = spans_half(size.x, ground.period.x) || spans_half(size.y, ground.period.y);
    if (may_cross_seam) {
        box = std::nullopt;
        for_each_lap(ground.period, route.points, [&](Span<const WorldPoint> lap, Vec shift) {
            const Box part = box_if_finite(lap)->moved(shift);
            box = box ? box->including(part.low).including(part.high) : part;
        });
    }
    RoutePainter(canvas, route, *box, may_cross_seam ? ground.period : Vec{}).draw();
}

/// It begins at the first corner that is out of view, so that the line is not broken at one that is in view.
template <class = OnUse>
inline void stroke_ring(const Canvas& canvas, const MapShape& area, Ring ring, Vec shift) {
    const std::size_t count = ring.size();
    const auto corner = [&](std::size_t i) {
        return to_vec(area.points[ring.first + (i < count ? i : i - count)]) + shift;
    };
    const Box window = canvas.ground().window();
    const auto in_view = [&](Vec point) {
        return window.meets({point, point}) && canvas.frame().contains(canvas.ground().transform.to_pixel(point));
    };
    std::size_t first = 0;
    while (first < count && in_view(corner(first))) ++first;
    if (first == count) first = 0;
    Pen pen(canvas, area.width, ink_of(area, *area.line));
    for (std::size_t i = 0; i <= count; ++i) pen.to(corner(first + i));
    pen.finish();
}

/// A host may pass the whole buffer that it gave split_area(), which blanks the part that it does not need.
inline Span<const AreaTriangle> without_blank_tail(Span<const AreaTriangle> triangles) {
    std::size_t count = triangles.size();
    while (count > 0 && triangles[count - 1].a == triangles[count - 1].b) --count;
    return {triangles.data(), count};
}

template <class = OnUse>
inline void draw_area(const Canvas& canvas, const MapShape& area) {
    const Maybe<Box> box = box_if_finite(area.points);
    const Box seen = canvas.seen();
    const Span<const AreaTriangle> triangles = without_blank_tail(area.triangles);
    if (!box || triangles.empty() || (!canvas.ground().wraps() && !box->meets(seen))) return;
    for (const AreaTriangle triangle : triangles) {
        if (greater(triangle.a, greater(triangle.b, triangle.c)) >= area.points.size()) return;
    }
    const Rings rings(area.points, area.hole_starts);
    if (!rings.are_in_order()) return;
    if (area.fill) {
        canvas.for_each_copy(*box, [&](Vec shift) {
            const auto at = [&](std::size_t index) { return to_vec(area.points[index]) + shift; };
            for (const AreaTriangle triangle : triangles) {
                const Vec corners[] = {at(triangle.a), at(triangle.b), at(triangle.c)};
                fill_piece(canvas, seen, corners, ink_of(area, *area.fill));
            }
        });
    }
    if (area.line) {
        canvas.for_each_copy(*box, [&](Vec shift) {
            for (std::size_t i = 0; i < rings.size(); ++i) stroke_ring(canvas, area, rings[i], shift);
        });
    }
}

/// Fills all of the map but a disc, with one piece beyond each of the circle's sides.
template <class = OnUse>
inline void fill_around(const Canvas& canvas, const Circle& circle, const Ink& ink) {
    const Box seen = canvas.seen();
    const bool has_hole = mul(circle.radius, canvas.ground().transform.most_stretch()) > 0x1p-10;
    if (!has_hole || !circle.box().meets(seen)) return canvas.fill(canvas.to_pixels(seen.corners()), ink);

    // A side may stand for a quarter turn that is out of view, and its piece must still reach past all that is seen.
    const double farthest = length(seen.nearest(circle.center) - circle.center) + length(seen.high - seen.low);
    const double growth = greater(2 * farthest / circle.radius, 2.0);
    const auto beyond = [&](Vec corner) { return between(circle.center, corner, growth); };
    Maybe<Vec> last;
    trace_circle(canvas, circle, [&](Vec corner) {
        if (last) {
            const Vec corners[] = {*last, corner, beyond(corner), beyond(*last)};
            fill_piece(canvas, seen, corners, ink);
        }
        last = corner;
    });
}

/// Calls `visit(const Canvas&, const Circle&)` for each copy of a circle, with a canvas whose map is only the ground
/// that is nearest to that copy. So copies neither overlap nor shade one another (SHAPE-6).
template <class Visit>
void for_each_zone_copy(const MapProjection& projection, Output output, Circle circle, Visit&& visit) {
    const Canvas canvas = canvas_of(projection, output);
    const Ground& ground = canvas.ground();
    if (!ground.wraps()) return visit(canvas, circle);
    circle.center = ground.home_copy(circle.center);
    Box nearest{circle.center - ground.period * 0.5, circle.center + ground.period * 0.5};
    if (ground.period.y == 0) nearest.low.y = ground.bounds.low.y, nearest.high.y = ground.bounds.high.y;
    canvas.for_each_copy(nearest, [&](Vec shift) {
        const Ground share{ground.transform, nearest.moved(shift).within(ground.window())};
        visit(Canvas(output, projection.view().ui_scale, canvas.frame(), share), circle.moved(shift));
    });
}

template <class = OnUse>
inline void draw_zone(const MapProjection& projection, Output output, const MapShape& zone) {
    if (!is_finite(zone.center) || !all_finite(zone.radius)) return;
    const Circle circle{to_vec(zone.center), greater(wide(zone.radius), 0.0)};
    if (zone.fill) {
        for_each_zone_copy(projection, output, circle, [&](const Canvas& canvas, const Circle& copy) {
            if (zone.outside) return fill_around(canvas, copy, ink_of(zone, *zone.fill));
            if (copy.box().meets(canvas.seen())) fill_sector(canvas, copy, 0, 360, ink_of(zone, *zone.fill));
        });
    }
    if (zone.line) {
        for_each_zone_copy(projection, output, circle, [&](const Canvas& canvas, const Circle& copy) {
            stroke(canvas, copy, zone.width, ink_of(zone, *zone.line));
        });
    }
}

template <class = OnUse>
inline void draw_shape(const MapProjection& projection, const MapShape& shape, Output output) {
    if (shape.kind == ShapeKind::route) draw_route(canvas_of(projection, output), shape);
    if (shape.kind == ShapeKind::area) draw_area(canvas_of(projection, output), shape);
    if (shape.kind == ShapeKind::zone) draw_zone(projection, output, shape);
}

}  // namespace tacmap::detail
