// The canvas of a view, and where a mark stands on it.
#pragma once

#include "../../map/projection.hpp"
#include "../base/on_use.hpp"
#include "../draw/canvas.hpp"

namespace tacmap::detail {

template <class = OnUse>
inline Canvas canvas_of(const MapProjection& projection, Output output) {
    return {output, projection.view().ui_scale, frame_of(projection), ground_of(projection)};
}

/// Calls `visit(Pixel)` with the pixel of a finite point, or in a world that wraps, with that of each copy which may be
/// within `margin` pixels of the frame. Drawing and picking share this, so they cannot disagree.
template <class Visit>
void for_each_pixel(const MapProjection& projection, WorldPoint point, double margin, Visit&& visit) {
    if (projection.view().wrap == MapWrap::none) {
        if (const Pixel pixel = projection.to_pixel(point); is_finite(pixel)) visit(pixel);
        return;
    }
    const Frame& frame = frame_of(projection);
    const Ground ground = ground_of(projection);
    const Vec place = ground.home_copy(to_vec(point));
    const Box seen = ground.transform.box_to_world(frame.box().grown(margin + frame.slack())).within(ground.window());
    ground.for_each_copy({place, place}, seen, [&](Vec shift) {
        const Vec pixel = ground.transform.to_pixel(place + shift);
        if (greater(magnitude(pixel.x), magnitude(pixel.y)) <= largest_float) visit(to_point<Pixel>(pixel));
    });
}

/// The centre of some copy of a finite point is in the frame's shape.
inline bool is_in_frame(const MapProjection& projection, WorldPoint point) {
    bool found = false;
    for_each_pixel(projection, point, 0, [&](Pixel pixel) { found = found || projection.covers(pixel); });
    return found;
}

}  // namespace tacmap::detail
