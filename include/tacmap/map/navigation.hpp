// Zooming and panning. Each call takes a view, and returns it with a new centre or zoom.
// Each refuses a view that MapProjection::create() would refuse, and never returns such a view.
#pragma once

#include <optional>

#include "../core/zoom_range.hpp"
#include "projection.hpp"

namespace tacmap {

namespace detail {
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

inline Result<MapView> with_center(MapView view, Vec center) {
    if (!fits_float(center.x) || !fits_float(center.y)) return Error::out_of_float_range;
    view.center = to_point<WorldPoint>(center);
    return view;
}

/// The view at a new zoom, in which the point that was under the pixel `from` is under `to`.
inline Result<MapView> carried(const MapProjection& projection, Vec from, Vec to, double zoom) {
    const MapView& view = projection.view();
    const Result<MapView> zoomed = with_zoom(view, zoom);
    if (!zoomed) return zoomed;
    const MapTransform transform = ground_of(projection).transform;
    const Vec before = from - transform.frame_center;
    const Vec after = (to - transform.frame_center) * (wide(view.zoom) / wide(zoomed->zoom));
    return with_center(*zoomed, center_of(view) + transform.step_to_world(before - after));
}

/// How far the frame's shape reaches from its centre, east or west and north or south, in world units.
inline Vec world_reach(const Frame& frame, const MapTransform& transform) {
    const Vec half_size = frame.round ? Vec{frame.radius(), frame.radius()} : frame.half_size;
    const Vec right = transform.step_to_world({half_size.x, 0});
    const Vec down = transform.step_to_world({0, half_size.y});
    if (frame.round) return {length({right.x, down.x}), length({right.y, down.y})};
    return {magnitude(right.x) + magnitude(down.x), magnitude(right.y) + magnitude(down.y)};
}

/// The view with its centre at least `margin` inside each edge of the map that does not wrap.
inline MapView centered_within(const MapProjection& projection, Vec margin) {
    const Ground ground = ground_of(projection);
    const auto along = [](double value, double low, double high, double room, double period) {
        if (period != 0) return value;
        return low + room > high - room ? mul(low + high, 0.5) : clamped(value, low + room, high - room);
    };
    MapView view = projection.view();
    const Vec center = center_of(view);
    const Box& map = ground.bounds;
    view.center = ground.in_bounds({along(center.x, map.low.x, map.high.x, margin.x, ground.period.x),
                                    along(center.y, map.low.y, map.high.y, margin.y, ground.period.y)});
    return view;
}
}  // namespace detail

/// Multiplies the zoom by `factor`, and moves the centre so that the world point under `pixel` stays there.
/// With a `zoom_range`, the zoom stops at its ends, and one that is already outside it can only come nearer.
/// The centre is not limited: see keep_on_map().
/// Refuses a non-finite pixel, a factor that is not finite and above zero, and a bad range (VIEW-5).
inline Result<MapView> zoom_at(const MapView& view, Pixel pixel, float factor,
                               std::optional<ZoomRange> zoom_range = std::nullopt) {
    using detail::wide;
    const auto projection = MapProjection::create(view);
    if (!projection) return projection.error();
    if (!is_finite(pixel)) return Error::point_not_finite;
    if (!detail::is_positive(factor)) return Error::bad_zoom_step;
    if (zoom_range && !detail::is_valid(*zoom_range)) return Error::bad_zoom_range;
    double zoom = detail::mul(wide(view.zoom), wide(factor));
    if (zoom_range) zoom = detail::zoom_within(*zoom_range, view.zoom, zoom);
    return detail::carried(*projection, detail::to_vec(pixel), detail::to_vec(pixel), zoom);
}

/// Moves the centre as a drag does, so that the place that was under the pixel `from` is under the pixel `to`.
/// The centre is not limited: see keep_on_map(). Refuses a non-finite pixel (VIEW-6).
inline Result<MapView> pan(const MapView& view, Pixel from, Pixel to) {
    const auto projection = MapProjection::create(view);
    if (!projection) return projection.error();
    if (!is_finite(from) || !is_finite(to)) return Error::point_not_finite;
    return detail::carried(*projection, detail::to_vec(from), detail::to_vec(to), detail::wide(view.zoom));
}

/// Moves the centre as little as it can, so that the frame's shape shows nothing but map.
/// If the frame is too large for that along an axis, the map is centred on that axis.
/// An axis that wraps has no edge, so there the centre is only brought into the bounds (VIEW-7).
inline Result<MapView> keep_on_map(const MapView& view) {
    const auto projection = MapProjection::create(view);
    if (!projection) return projection.error();
    return detail::centered_within(
        *projection, detail::world_reach(detail::frame_of(*projection), detail::ground_of(*projection).transform));
}

/// Sets the zoom so that the frame's shorter side shows `span` world units, whatever the map's size.
/// Refuses a span that is not finite and above zero (VIEW-8).
inline Result<MapView> show_span(const MapView& view, float span) {
    const auto projection = MapProjection::create(view);
    if (!projection) return projection.error();
    if (!detail::is_positive(span)) return Error::bad_span;
    const detail::Vec scale = detail::ground_of(*projection).transform.scale;
    const double shown = detail::rounded(2 * detail::frame_of(*projection).radius() / detail::lesser(scale.x, scale.y));
    return detail::with_zoom(view, detail::mul(shown, detail::wide(view.zoom)) / detail::wide(span));
}

}  // namespace tacmap
