// Where a surface stands a mark, and the one way of holding it at an edge.
#pragma once

#include "../geometry/frame.hpp"

namespace tacmap::detail {

/// 0 at `none` or before, 1 at `full` or beyond, and even between.
inline double ramp(double value, double none, double full) {
    return clamped(rounded((value - none) / (full - none)), 0.0, 1.0);
}

/// All that the map, the radar, the compass bar or the screen says of a mark.
struct Spot {
    Vec center{};           ///< A physical pixel.
    Vec way{};              ///< A unit vector towards its true place, if it is held at an edge.
    double pointer = 0;     ///< How much of a pointer shows beside its symbol, from 0 to 1.
    bool is_arrow = false;  ///< It is an arrow along `way`, in place of its symbol.
};

/// Holds a thing where a ray from `center` leaves a box that reaches `room` from there. The direction is not zero.
inline Spot held_in_box(Vec center, Vec direction, Vec room) {
    return {center + to_box_edge(direction, room), direction * (1 / length(direction)), 1};
}

/// Holds a thing where a ray from `center` leaves a circle. The direction is not zero.
inline Spot held_in_circle(Vec center, Vec direction, double radius) {
    const double distance = length(direction);
    return {center + direction * (radius / distance), direction * (1 / distance), 1};
}

/// Leaves a pixel that is in a frame as it is, and holds any other at the frame's edge. The pointer fades in over the
/// first `ease` pixels by which it is held back.
TACMAP_DETAIL_INLINE Spot held_in(const Frame& frame, Vec pixel, double ease) {
    if (frame.contains(pixel)) return {pixel};
    const Vec direction = pixel - frame.center;
    Spot spot = frame.round ? held_in_circle(frame.center, direction, frame.radius())
                            : held_in_box(frame.center, direction, frame.half_size);
    spot.pointer = ramp(length(pixel - spot.center), 0, ease);
    return spot;
}

}  // namespace tacmap::detail
