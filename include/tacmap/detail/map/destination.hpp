// Where a flight ends: at a place, or where some bounds or a route fill the frame (MOVE-5, MOVE-6).
#pragma once

#include <optional>

#include "../../core/span.hpp"
#include "view_mover.hpp"

namespace tacmap::detail {

inline Result<Pose> pose_at(const ViewMover& mover, const MapView& view, Vec center, double zoom) {
    const ZoomRange range = mover.settings.zoom_range;
    const Result<MapProjection> there = projection_at(view, clamped(zoom, wide(range.low), wide(range.high)));
    if (!there) return there.error();
    return Pose{mover.limited(*there, center), there->view().zoom};
}

inline bool shows_all(const Frame& frame, const MapTransform& transform, const Box& box, Vec center) {
    const auto shows = [&](Vec corner) {
        return frame.contains(frame.center + transform.step_to_pixels(corner - center));
    };
    return shows(box.low) && shows(box.high) && shows({box.low.x, box.high.y}) && shows({box.high.x, box.low.y});
}

inline Result<Pose> pose_showing(const ViewMover& mover, const MapProjection& projection, const Box& box) {
    const MapControllerSettings& settings = mover.settings;
    const MapView& view = projection.view();
    const double padding = mul(wide(settings.fit_padding), wide(view.ui_scale));
    const Frame room = frame_of(projection).inset(lesser(padding, frame_of(projection).radius() / 2));
    const Vec size = box.high - box.low;
    const double zoom = size.x == 0 && size.y == 0 ? largest_float : zoom_to_fit(projection, room, size);
    const Vec middle = (box.low + box.high) * 0.5;
    const Result<Pose> pose = pose_at(mover, view, middle, zoom);
    if (!pose || settings.limit != PanLimit::reach || zoom < wide(settings.zoom_range.low)) return pose;

    // Near the map's edge the limit would push part of the box out, and `reach` can bear a view that is beyond it.
    const Ground ground = ground_of(*projection_at(view, wide(pose->zoom)));
    if (shows_all(room, ground.transform, box, pose->center)) return pose;
    return Pose{ground.nearest_on_map(middle), pose->zoom};
}

/// What a flight is to show. It is kept in place of a pose, since the frame may change on the way.
struct Destination {
    Box box{};
    std::optional<float> zoom{};  ///< With one, the box is a point. With none, it is to fill the frame.

    Result<Pose> pose_in(const ViewMover& mover, const MapProjection& projection) const {
        return zoom ? pose_at(mover, projection.view(), box.low, wide(*zoom)) : pose_showing(mover, projection, box);
    }
};

/// The bounds may be a line or a point.
inline Result<Destination> destination_of(const Bounds& bounds) {
    if (!all_finite(bounds.west, bounds.south, bounds.east, bounds.north)) return Error::bad_flight;
    if (bounds.west > bounds.east || bounds.south > bounds.north) return Error::bad_flight;
    return Destination{box_of(bounds)};
}

/// The box round a route as it is drawn, with each step taken the shorter way.
inline Result<Destination> destination_of(const Ground& ground, Span<const WorldPoint> route) {
    if (route.empty()) return Error::bad_flight;
    Vec last = to_vec(route[0]);
    Box box{last, last};
    for (const WorldPoint point : route) {
        if (!is_finite(point)) return Error::point_not_finite;
        last = ground.nearest_copy(to_vec(point), last);
        box = {{lesser(box.low.x, last.x), lesser(box.low.y, last.y)},
               {greater(box.high.x, last.x), greater(box.high.y, last.y)}};
    }
    return Destination{box};
}

}  // namespace tacmap::detail
