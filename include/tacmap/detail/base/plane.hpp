// Two-dimensional vectors and angles in double, for the work that is not done once for each unit.
#pragma once

#include <cmath>

#include "arithmetic.hpp"

namespace tacmap::detail {

inline constexpr double half_turn_radians = 3.141592653589793;

/// Every product is rounded, so sums of them give the same bits everywhere.
struct Vec {
    double x;
    double y;
};

inline Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
inline Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
inline Vec operator*(Vec a, double factor) { return {mul(a.x, factor), mul(a.y, factor)}; }
inline double dot(Vec a, Vec b) { return mul(a.x, b.x) + mul(a.y, b.y); }
inline double cross(Vec a, Vec b) { return mul(a.x, b.y) - mul(a.y, b.x); }
inline double length(Vec a) { return std::sqrt(dot(a, a)); }
inline Vec between(Vec from, Vec to, double fraction) { return from + (to - from) * fraction; }

template <class Point>
inline Vec to_vec(const Point& point) {
    return {wide(point.x), wide(point.y)};
}

template <class Point>
inline Point to_point(Vec vec) {
    if (std::fabs(vec.x) + std::fabs(vec.y) <= largest_float)  // One test is cheaper than narrow()'s four.
        return {static_cast<float>(vec.x), static_cast<float>(vec.y)};
    return {narrow(vec.x), narrow(vec.y)};
}

/// Where a ray from the middle of a box leaves it. The direction is not zero.
inline Vec to_box_edge(Vec direction, Vec half_size) {
    const double across = std::fabs(direction.x);
    const double down = std::fabs(direction.y);
    const bool leaves_by_side = mul(across, half_size.y) > mul(down, half_size.x) || down == 0;
    return direction * (leaves_by_side ? half_size.x / across : half_size.y / down);
}

/// The same angle, above -360 and below 360. Most already are, and fmod() is slow.
inline double within_a_turn(double degrees) { return std::fabs(degrees) < 360 ? degrees : std::fmod(degrees, 360.0); }

/// The step (sin, cos) east and north along a finite heading in degrees (NUM-1).
/// Both are rounded to float32, because C libraries differ in a double's last bit.
inline Vec bearing(double degrees) {
    const double turn = within_a_turn(degrees);
    if (turn == wide(static_cast<int>(turn) / 90 * 90)) {
        constexpr Vec quarters[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        return quarters[(static_cast<int>(turn) / 90 + 4) % 4];
    }
    const double radians = turn * (half_turn_radians / 180);
    return {wide(static_cast<float>(std::sin(radians))), wide(static_cast<float>(std::cos(radians)))};
}

/// An angle as a float from 0 up to but not including 360.
inline float wrap_degrees(double degrees) {
    const double turn = within_a_turn(degrees);
    const auto wrapped = static_cast<float>(turn <= 0 ? turn + 360 : turn);
    return wrapped < 360 ? wrapped : 0;
}

/// The inverse of bearing(), for a finite step, and 0 for no step. It is several times as fast as std::atan2(), and
/// right to nine digits before it is rounded. The step is mirrored into the first eighth of a turn, and turned back by
/// the nearest of three known angles. What is left is small enough for six terms of the arctangent's series.
inline float heading_of(Vec step) {
    static constexpr double tangents[] = {0, 0.41421356237309503, 1}, angles[] = {0, 22.5, 45};
    static constexpr double mirrors[] = {0, 90, 180, 90, 360, 270, 180, 270}, ways[] = {1, -1, -1, 1, -1, 1, 1, -1};
    const double east = std::fabs(step.x), north = std::fabs(step.y);
    const unsigned eighth = unsigned{east > north} + 2 * unsigned{step.y < 0} + 4 * unsigned{step.x < 0};
    const double low = lesser(east, north), high = greater(greater(east, north), 0x1p-1000);
    const unsigned known = unsigned{low > mul(high, 0.2)} + unsigned{low > mul(high, 0.67)};
    const double rest = (low - mul(high, tangents[known])) / (high + mul(low, tangents[known]));
    const double squared = mul(rest, rest), fourth = mul(squared, squared);
    const double last_terms = (0.2 - mul(squared, 1.0 / 7)) + mul(fourth, 1.0 / 9 - mul(squared, 1.0 / 11));
    const double series = (1 - mul(squared, 1.0 / 3)) + mul(fourth, last_terms);
    const double angle = angles[known] + mul(mul(rest, 180 / half_turn_radians), series);
    const auto heading = static_cast<float>(mirrors[eighth] + mul(ways[eighth], angle));
    return heading < 360 ? heading : 0;
}

}  // namespace tacmap::detail
