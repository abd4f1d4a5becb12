// Writes a new centre and zoom into the host's view, within a controller's range and limit (CTRL-2, CTRL-9).
#pragma once

#include <optional>

#include "../base/maybe.hpp"
#include "pan_limit.hpp"

namespace tacmap::detail {

/// Remembers the centre as it was before rounding. Far from the origin, one event may move it by less than a float32
/// can tell, so a slow drag that went on from the rounded centre would stick or drift.
class ViewMover {
public:
    MapControllerSettings settings;

    /// True unless the host has changed the view's centre or zoom since it was last written here.
    bool is_as_left(const MapView& view) const { return view.center == rounded_center_ && view.zoom == exact_.zoom; }

    /// The same, but the host may have called constrain() since, as it does after a resize (MOVE-2).
    bool is_untouched(const MapView& view) const {
        if (is_as_left(view)) return true;
        MapView left = view;
        left.center = rounded_center_;
        left.zoom = exact_.zoom;
        return left.zoom != 0 && constrain(left) && left.center == view.center && left.zoom == view.zoom;
    }

    /// Brings a view within the range and the limit, and remembers nothing of it.
    Result<void> constrain(MapView& view) const {
        const float zoom = clamped(view.zoom, settings.zoom_range.low, settings.zoom_range.high);
        return ViewMover(*this).place(view, center_of(view), wide(zoom), std::nullopt);
    }

    Pose pose_of(const MapView& view) const { return is_as_left(view) ? exact_ : Pose{center_of(view), view.zoom}; }

    /// The nearest centre that the limit allows at the projection's zoom. `before` is where the view has moved from.
    Vec limited(const MapProjection& projection, Vec center, const Maybe<Pose>& before = std::nullopt) const {
        if (settings.limit == PanLimit::none) return center;
        return kept_inside(ground_of(projection), center, margin_of(settings, projection, before));
    }

    /// Gives the view a zoom and a centre. Under a limit, a world that wraps gets the centre's copy in the bounds.
    Result<void> write(MapView& view, Vec center, double zoom) {
        Result<MapView> moved = with_zoom(view, zoom);
        if (moved) moved = with_center(*moved, center);
        if (!moved) return moved.error();
        if (settings.limit != PanLimit::none && view.wrap != MapWrap::none) {
            const Ground ground = ground_of(*MapProjection::create(*moved));
            center = ground.home_copy(center);
            // Rounding to float32 may reach the east or north edge, which is the west or south one.
            moved->center = to_point<WorldPoint>(ground.home_copy(to_vec(to_point<WorldPoint>(center))));
        }
        view = *moved;
        exact_ = {center, view.zoom};
        rounded_center_ = *view.center;
        return {};
    }

    /// Gives the view a zoom, and a centre that is as near to `center` as the limit allows.
    Result<void> place(MapView& view, Vec center, double zoom, const Maybe<Pose>& before) {
        const Result<MapProjection> zoomed = projection_at(view, zoom);
        if (!zoomed) return zoomed.error();
        if (const Result<MapView> unlimited = with_center(view, center); !unlimited) return unlimited.error();
        return write(view, limited(*zoomed, center, before), zoom);
    }

    /// Moves the view from `start`, so that the point that was under the pixel `from` is under `to` at a new zoom.
    Result<void> carry(MapView& view, const Pose& start, Vec from, Vec to, double zoom) {
        const Result<MapProjection> before = projection_at(view, wide(start.zoom));
        if (!before) return before.error();
        const double new_zoom = wide(narrow(zoom_within(settings.zoom_range, start.zoom, zoom)));
        const Vec step = carrying_step(*before, from, to, wide(start.zoom) / new_zoom);
        return place(view, start.center + step, new_zoom, start);
    }

private:
    Pose exact_{{}, 0};  ///< No view has a zoom of 0.
    WorldPoint rounded_center_{};
};

}  // namespace tacmap::detail
