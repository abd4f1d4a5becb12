// Zooming and panning. Each call takes a view, and returns it with a new centre or zoom.
// Each refuses a view that MapProjection::create() would refuse, and never returns such a view.
#pragma once

#include <optional>

#include "../core/zoom_range.hpp"
#include "../detail/map/view_moves.hpp"
#include "projection.hpp"

namespace tacmap {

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
    const detail::Ground ground = detail::ground_of(*projection);
    MapView kept = view;
    kept.center =
        ground.in_bounds(detail::kept_inside(ground, detail::center_of(view), detail::world_reach(*projection)));
    return kept;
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
