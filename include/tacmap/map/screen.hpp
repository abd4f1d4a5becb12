// Markers over the game's own 3D view, for things that are in view, off to a side or behind the camera.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/point_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/geometry/frame.hpp"
#include "../detail/geometry/ground.hpp"
#include "camera.hpp"
#include "view.hpp"

namespace tacmap {

/// A margin on each side of the viewport that markers stay out of, in logical units.
/// Use it to keep them clear of the interface, or of a phone's notch.
struct SafeArea {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;
};

/// Where the camera's picture is on the screen.
struct ScreenView {
    Rect viewport{};     ///< In logical units.
    float inset = 0;     ///< How far inside the viewport's edge the edge markers stand, in logical units (SCREEN-3).
    float ui_scale = 1;  ///< Physical pixels in a logical unit.

    /// If set, it is used in place of `inset`. Markers of points that are in view stay within it too, so a marker does
    /// not jump as its point leaves the screen (SCREEN-6).
    std::optional<SafeArea> safe_area{};
};

/// Whether a point is in view, ahead of the camera but out of view, or behind the camera.
enum class ScreenState : std::uint8_t { on_screen, off_screen, behind };

/// Where to draw the marker of a point.
struct ScreenMarker {
    ScreenState state = ScreenState::on_screen;
    /// A physical pixel. At the edge, it is on the side that the player should turn to, even for a point behind the
    /// camera (SCREEN-2).
    Pixel pixel;
    /// How to turn an arrow: the direction from the viewport's centre to `pixel`, in degrees clockwise from up
    /// (SCREEN-5).
    float turn = 0;
    /// True if the marker is held at the edge and is not over its point. Show the arrow then (SCREEN-6).
    bool at_edge = false;
};

namespace detail {
inline Result<void> validate(const ScreenView& view) {
    if (!is_valid(view.viewport)) return Error::bad_frame;
    if (!is_positive(view.ui_scale)) return Error::bad_ui_scale;
    const auto stops_short_of_centre = [](float margin, float side) {
        return all_finite(margin) && margin >= 0 && wide(margin) < wide(side) / 2;
    };
    const float width = view.viewport.width;
    const float height = view.viewport.height;
    if (!stops_short_of_centre(view.inset, lesser(width, height))) return Error::bad_inset;
    if (!view.safe_area) return {};
    const SafeArea& area = *view.safe_area;
    if (!stops_short_of_centre(area.left, width) || !stops_short_of_centre(area.right, width) ||
        !stops_short_of_centre(area.top, height) || !stops_short_of_centre(area.bottom, height)) {
        return Error::bad_safe_area;
    }
    return {};
}

/// Places markers for a valid camera and view. The camera outlives it.
class ScreenMarkers {
public:
    ScreenMarkers(const Camera& camera, const ScreenView& view)
        : camera_(camera),
          frame_(view.viewport, view.ui_scale, false),
          holds_on_screen_points_(view.safe_area.has_value()) {
        const SafeArea area = view.safe_area.value_or(SafeArea{view.inset, view.inset, view.inset, view.inset});
        room_left_and_up_ = frame_.half_size - Vec{wide(area.left), wide(area.top)} * wide(view.ui_scale);
        room_right_and_down_ = frame_.half_size - Vec{wide(area.right), wide(area.bottom)} * wide(view.ui_scale);
    }

    /// The safe area, or the viewport less its inset, in physical pixels.
    Box area() const { return {frame_.center - room_left_and_up_, frame_.center + room_right_and_down_}; }

    /// Holds every marker so many pixels inside the area, or halfway to the centre if that is less (SHOW-5).
    void leave_room_for(double reach) {
        const auto less_reach = [reach](Vec room) {
            return Vec{greater(room.x - reach, room.x / 2), greater(room.y - reach, room.y / 2)};
        };
        room_left_and_up_ = less_reach(room_left_and_up_);
        room_right_and_down_ = less_reach(room_right_and_down_);
        holds_on_screen_points_ = true;
    }

    /// The point is finite.
    ScreenMarker at(WorldPoint3 point) const {
        const ClipPoint clip = to_clip(camera_, to_vec(point), point.z);
        const ScreenState state = state_of(point, clip);
        const Vec direction{mul(clip.x, frame_.half_size.x), mul(-clip.y, frame_.half_size.y)};
        const Vec room{direction.x < 0 ? room_left_and_up_.x : room_right_and_down_.x,
                       direction.y < 0 ? room_left_and_up_.y : room_right_and_down_.y};
        const bool in_area = magnitude(direction.x) <= room.x * clip.w && magnitude(direction.y) <= room.y * clip.w;
        if (state == ScreenState::on_screen && (in_area || !holds_on_screen_points_)) {
            return marker(state, direction * (1 / clip.w), false);
        }
        const bool dead_astern = direction.x == 0 && direction.y == 0;
        return marker(state, to_box_edge(dead_astern ? Vec{0, 1} : direction, room), true);
    }

private:
    ScreenState state_of(WorldPoint3 point, const ClipPoint& clip) const {
        if (clip.w <= 0 || (camera_.eye && ahead_of_eye(camera_, to_vec(point), point.z) <= 0)) {
            return ScreenState::behind;
        }
        const bool in_frustum = magnitude(clip.x) <= clip.w && magnitude(clip.y) <= clip.w;
        return in_frustum ? ScreenState::on_screen : ScreenState::off_screen;
    }

    ScreenMarker marker(ScreenState state, Vec offset, bool at_edge) const {
        const float turn = offset.x == 0 && offset.y == 0 ? 0 : heading_of({offset.x, -offset.y});
        return {state, to_point<Pixel>(frame_.center + offset), turn, at_edge};
    }

    const Camera& camera_;
    Frame frame_;
    bool holds_on_screen_points_;
    Vec room_left_and_up_{};  ///< From the viewport's centre to where edge markers stand, in physical pixels.
    Vec room_right_and_down_{};
};
}  // namespace detail

/// Finds where on the screen to mark a point in the world.
/// `point` is east, north and up, as `camera.axes.to_world(position)` gives it.
/// Refuses a missing or bad camera, a bad view and a non-finite point (CAM-4, CAM-8, SCREEN-1 to SCREEN-7).
inline Result<ScreenMarker> project_to_screen(const std::optional<Camera>& camera, const ScreenView& view,
                                              WorldPoint3 point) {
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (const auto valid = detail::validate(view); !valid) return valid.error();
    if (!is_finite(point)) return Error::point_not_finite;
    return detail::ScreenMarkers(*camera, view).at(point);
}

/// Does project_to_screen() for many points, and returns the part of `markers` that it filled. A point that is not
/// finite gets none.
/// `markers` must have room for every point. Too little room trips TACMAP_ASSERT. With assertions off, the call stops
/// when `markers` is full.
/// Refuses a missing or bad camera and a bad view, and then writes nothing (SCREEN-8).
inline Result<Span<std::optional<ScreenMarker>>> project_all_to_screen(const std::optional<Camera>& camera,
                                                                       const ScreenView& view, const PointView& points,
                                                                       Span<std::optional<ScreenMarker>> markers) {
    if (const auto valid = detail::validate(camera); !valid) return valid.error();
    if (const auto valid = detail::validate(view); !valid) return valid.error();
    const detail::ScreenMarkers screen(*camera, view);
    const std::size_t count = detail::room_for(points.size(), markers.size());
    for (std::size_t i = 0; i < count; ++i) {
        const WorldPoint3 point = points[i];
        markers[i] = is_finite(point) ? std::optional(screen.at(point)) : std::nullopt;
    }
    return Span<std::optional<ScreenMarker>>(markers.data(), count);
}

}  // namespace tacmap
