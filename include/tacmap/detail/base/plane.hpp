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
/// right to 1e-9 degrees before it is rounded. The step is mirrored into the first eighth of a turn, and turned back by
/// the nearest angle of a table. What is left is small enough for three terms of the arctangent's series.
inline float heading_of(Vec step) {
    static constexpr double degrees_of_sixteenths[] = {0,
                                                       3.576334374997,
                                                       7.125016348902,
                                                       10.61965527616,
                                                       14.03624346793,
                                                       17.35402463626,
                                                       20.55604521958,
                                                       23.62937773066,
                                                       26.56505117708,
                                                       29.35775354279,
                                                       32.00538320808,
                                                       34.50852298767,
                                                       36.86989764584,
                                                       39.09385888623,
                                                       41.18592516571,
                                                       43.15238973401,
                                                       45};
    static constexpr double mirrors[8] = {0, 90, 180, 90, 360, 270, 180, 270};
    static constexpr double ways[8] = {1, -1, -1, 1, -1, 1, 1, -1};
    const double east = std::fabs(step.x), north = std::fabs(step.y);
    const unsigned eighth = unsigned{east > north} + 2 * unsigned{step.y < 0} + 4 * unsigned{step.x < 0};
    const double slope = lesser(1.0, lesser(east, north) / greater(greater(east, north), 0x1p-1000));
    const int nearest = static_cast<int>(mul(slope, 16.0) + 0.5);
    const double known = mul(wide(nearest), 1.0 / 16);
    const double rest = (slope - known) / (1 + mul(slope, known));
    const double squared = mul(rest, rest);
    constexpr double unit = 180 / half_turn_radians;
    const double more = mul(rest, unit - mul(squared, unit / 3 - mul(squared, unit / 5)));
    const auto heading = static_cast<float>(mirrors[eighth] + mul(ways[eighth], degrees_of_sixteenths[nearest] + more));
    return heading < 360 ? heading : 0;
}

}  // namespace tacmap::detail
