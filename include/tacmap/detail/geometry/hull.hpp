// Mends a polygon that rounding has dented or twisted, so that a host can always draw it as a fan.
#pragma once

#include <cstddef>

#include "clip.hpp"

namespace tacmap::detail {

/// It turns one way only and goes round once, as far as float32 could tell. It is tidy and not empty.
inline bool is_convex(const Corners& polygon) {
    const double tolerance = resolution_of(polygon);
    bool turns_left = false;
    bool turns_right = false;
    double walked = 0;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec corner = polygon[i];
        const Vec in = corner - polygon[i > 0 ? i - 1 : polygon.size() - 1];
        const Vec out = polygon[i + 1 < polygon.size() ? i + 1 : 0] - corner;
        const double margin = tolerance * length(in + out);
        turns_left = turns_left || cross(in, out) > margin;
        turns_right = turns_right || cross(in, out) < -margin;
        walked += magnitude(out.x) + magnitude(out.y);
    }
    const Box box = box_around(polygon);
    return !(turns_left && turns_right) && walked <= dot(box.high - box.low, {2, 2}) + tolerance;
}

/// A quick test that a polygon within a box needs neither tidy() nor mending: it turns the same way at every corner,
/// and by far more than rounding could.
inline bool is_plainly_convex(const Corners& polygon, const Box& around) {
    if (polygon.size() < 3) return false;
    const double reach = greater(greater(-around.low.x, around.high.x), greater(-around.low.y, around.high.y));
    const double margin = mul(reach, 0x1p-20) * ((around.high.x - around.low.x) + (around.high.y - around.low.y));
    Vec corner = polygon.end()[-1];
    Vec in = corner - polygon.end()[-2];
    double least = largest_float;
    double most = -largest_float;
    for (const Vec next : polygon) {
        const Vec out = next - corner;
        const double turn = cross(in, out);
        least = lesser(least, turn);
        most = greater(most, turn);
        corner = next;
        in = out;
    }
    return least > margin || most < -margin;
}

/// The convex hull, by Andrew's monotone chain. There is at least one point.
inline Corners hull_of(Corners points) {
    for (Vec* next = points.begin(); next != points.end(); ++next) {
        const Vec point = *next;
        Vec* place = next;
        for (; place != points.begin() && (place[-1].x == point.x ? place[-1].y > point.y : place[-1].x > point.x);
             --place) {
            *place = place[-1];
        }
        *place = point;
    }
    Corners hull;
    for (int half = 0; half < 2; ++half) {
        const std::size_t start = hull.size();
        for (std::size_t i = 0; i < points.size(); ++i) {
            const Vec point = points[half == 0 ? i : points.size() - 1 - i];
            while (hull.size() >= start + 2 && cross(hull.end()[-1] - hull.end()[-2], point - hull.end()[-1]) <= 0) {
                hull.erase(hull.size() - 1);
            }
            if (!hull.full()) hull.push_back(point);
        }
        hull.erase(hull.size() - 1);  // The other half begins with it.
    }
    return hull;
}

}  // namespace tacmap::detail
