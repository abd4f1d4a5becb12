// The arithmetic of zooming and panning, which the plain calls and the controller share.
#pragma once

#include "../../core/zoom_range.hpp"
#include "../../map/projection.hpp"

namespace tacmap::detail {

inline bool is_valid(ZoomRange range) {
    return is_positive(range.low) && is_positive(range.high) && range.low <= range.high;
}

/// Clamps a new zoom. The range is stretched to the `present` zoom, so that a step never goes the wrong way (VIEW-5).
inline double zoom_within(ZoomRange range, float present, double zoom) {
    return clamped(zoom, wide(lesser(range.low, present)), wide(greater(range.high, present)));
}

inline Vec center_of(const MapView& view) { return view.center ? to_vec(*view.center) : middle_of(view.bounds); }

inline Result<MapView> with_zoom(MapView view, double zoom) {
    if (!fits_float(zoom) || !is_positive(narrow(zoom))) return Error::out_of_float_range;
    view.zoom = narrow(zoom);
    if (const auto projection = MapProjection::create(view); !projection) return projection.error();
    return view;
}

inline Result<MapProjection> projection_at(const MapView& view, double zoom) {
    const Result<MapView> zoomed = with_zoom(view, zoom);
    if (!zoomed) return zoomed.error();
    return MapProjection::create(*zoomed);
}

/// The greatest zoom at which `frame` holds a centred box of the world. The size is not zero on both axes.
inline double zoom_to_fit(const MapProjection& projection, const Frame& frame, Vec size) {
    const auto room_for = [&](Vec corner) {
        return frame.room_along(ground_of(projection).transform.step_to_pixels(corner * 0.5));
    };
    return mul(lesser(room_for(size), room_for({size.x, -size.y})), wide(projection.view().zoom));
}

inline Result<MapView> with_center(MapView view, Vec center) {
    if (!fits_float(center.x) || !fits_float(center.y)) return Error::out_of_float_range;
    view.center = to_point<WorldPoint>(center);
    return view;
}

/// How far the centre moves to bring the point under the pixel `from` under `to`, as the zoom is divided by `shrink`.
inline Vec carrying_step(const MapProjection& projection, Vec from, Vec to, double shrink) {
    const MapTransform transform = ground_of(projection).transform;
    return transform.step_to_world((from - transform.frame_center) - (to - transform.frame_center) * shrink);
}

/// The view at a new zoom, in which the point that was under the pixel `from` is under `to`.
inline Result<MapView> carried(const MapProjection& projection, Vec from, Vec to, double zoom) {
    const MapView& view = projection.view();
    const Result<MapView> zoomed = with_zoom(view, zoom);
    if (!zoomed) return zoomed;
    const double shrink = wide(view.zoom) / wide(zoomed->zoom);
    return with_center(*zoomed, center_of(view) + carrying_step(projection, from, to, shrink));
}

/// How far the frame's shape reaches from its centre, east or west and north or south, in world units.
inline Vec world_reach(const MapProjection& projection) {
    const Frame& frame = frame_of(projection);
    const MapTransform transform = ground_of(projection).transform;
    const Vec half_size = frame.round ? Vec{frame.radius(), frame.radius()} : frame.half_size;
    const Vec right = transform.step_to_world({half_size.x, 0});
    const Vec down = transform.step_to_world({0, half_size.y});
    if (frame.round) return {length({right.x, down.x}), length({right.y, down.y})};
    return {magnitude(right.x) + magnitude(down.x), magnitude(right.y) + magnitude(down.y)};
}

/// The nearest point that is at least `margin` inside each edge of the map that does not wrap, or else the middle.
inline Vec kept_inside(const Ground& ground, Vec point, Vec margin) {
    const auto along = [](double value, double low, double high, double room, double period) {
        if (period != 0) return value;
        return low + room > high - room ? mul(low + high, 0.5) : clamped(value, low + room, high - room);
    };
    const Box& map = ground.bounds;
    return {along(point.x, map.low.x, map.high.x, margin.x, ground.period.x),
            along(point.y, map.low.y, map.high.y, margin.y, ground.period.y)};
}

}  // namespace tacmap::detail
