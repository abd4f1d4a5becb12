// Where points in the world stand on the screen, over the game's own 3D view (SCREEN-1 to SCREEN-9).
#pragma once

#include <cmath>
#include <optional>

#include "../../map/camera.hpp"
#include "../../map/screen_view.hpp"
#include "../base/maybe.hpp"
#include "../marks/spot.hpp"
#include "clip_rows.hpp"

namespace tacmap::detail {

inline Result<void> validate(const ScreenView& view) {
    if (!is_valid(view.viewport)) return Error::bad_frame;
    if (!is_positive(view.ui_scale)) return Error::bad_ui_scale;
    if (!is_valid(view.wrap)) return Error::bad_wrap;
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

/// Places points for a valid camera and view. It borrows the camera.
class ScreenPlacer {
public:
    ScreenPlacer(const Camera& camera, const ScreenView& view)
        : camera_(camera),
          rows_(camera),
          viewport_(view.viewport, view.ui_scale, false),
          period_(to_vec(view.wrap)),
          ui_scale_(view.ui_scale),
          wraps_(period_.x != 0 || period_.y != 0),
          has_safe_area_(view.safe_area.has_value()) {
        const SafeArea area = view.safe_area.value_or(SafeArea{view.inset, view.inset, view.inset, view.inset});
        rooms_[0] = viewport_.half_size - Vec{wide(area.left), wide(area.top)} * wide(view.ui_scale);
        rooms_[1] = viewport_.half_size - Vec{wide(area.right), wide(area.bottom)} * wide(view.ui_scale);
        if (const std::optional<WorldPoint3> place = wraps_ ? camera_place() : std::nullopt) home_ = to_vec(*place);
    }

    const Frame& viewport() const { return viewport_; }
    float ui_scale() const { return ui_scale_; }
    Vec period() const { return period_; }

    /// The safe area, or the viewport less its inset.
    Frame area() const {
        Frame frame = viewport_;
        frame.center = viewport_.center + (rooms_[1] - rooms_[0]) * 0.5;
        frame.half_size = (rooms_[1] + rooms_[0]) * 0.5;
        return frame;
    }

    /// The camera's `eye`, or else where its matrix puts it (SCREEN-9).
    std::optional<WorldPoint3> camera_place() const { return camera_.eye ? camera_.eye : rows_.origin(); }

    /// The point is finite, here and below.
    TACMAP_DETAIL_INLINE ScreenMarker marker_of(WorldPoint3 point) const {
        const Ray ray = ray_to(point);
        const Vec room = room_towards(ray.direction);
        const bool at_edge = (has_safe_area_ && !ray.ends_within(room)) || ray.state != ScreenState::on_screen;
        const Vec way = ray.direction.x == 0 && at_edge ? ray.way_out() : ray.direction;
        // Which side a point leaves by is a coin toss to the processor, so each choice is an index and not a branch.
        const double reaches[] = {1, room.y, room.x}, lengths[] = {ray.w, std::fabs(way.y), std::fabs(way.x)};
        const bool by_side = lengths[1] == 0 || mul(lengths[2], room.y) > mul(lengths[1], room.x);
        const unsigned limit = unsigned{at_edge} << unsigned{by_side};
        const Vec offset = way * (reaches[limit] / lengths[limit]);
        const float turn = heading_of({way.x, -way.y});
        return {ray.state, to_point<Pixel>(viewport_.center + offset), turn, at_edge};
    }

    /// For a thing that is held `reach` pixels inside the area, or halfway to the centre if that is less (SHOW-5).
    Spot held_spot_of(WorldPoint3 point, double reach) const {
        const Ray ray = ray_to(point);
        const Vec full = room_towards(ray.direction);
        const Vec room{greater(full.x - reach, full.x / 2), greater(full.y - reach, full.y / 2)};
        if (ray.state == ScreenState::on_screen && ray.ends_within(room)) return {viewport_.center + ray.offset()};
        return held_in_box(viewport_.center, ray.way_out(), room);
    }

    /// For a thing that slides off the screen with its point. None if it is behind, or over `reach` pixels off.
    Maybe<Spot> free_spot_of(WorldPoint3 point, double reach) const {
        const Ray ray = ray_to(point);
        if (ray.state == ScreenState::behind || !ray.ends_within(viewport_.half_size + Vec{reach, reach})) {
            return std::nullopt;
        }
        return Spot{viewport_.center + ray.offset()};
    }

private:
    /// From the viewport's centre towards a point. It is not divided by w, so it is never mirrored.
    struct Ray {
        Vec direction;
        double w;
        ScreenState state;

        Vec offset() const { return direction * (1 / w); }
        Vec way_out() const { return direction.x == 0 && direction.y == 0 ? Vec{0, 1} : direction; }
        bool ends_within(Vec room) const {
            return std::fabs(direction.x) <= room.x * w && std::fabs(direction.y) <= room.y * w;
        }
    };

    TACMAP_DETAIL_INLINE Ray ray_to(WorldPoint3 point) const {
        Vec ground = to_vec(point);
        if (wraps_) ground = {nearest_along(ground.x, home_.x, period_.x), nearest_along(ground.y, home_.y, period_.y)};
        const ClipPoint clip = rows_.to_clip(ground, point.z);
        const bool is_behind = (camera_.eye && ahead_of_eye(camera_, ground, point.z) <= 0) || clip.w <= 0;
        const bool is_aside = greater(std::fabs(clip.x), std::fabs(clip.y)) > clip.w;
        static constexpr ScreenState states[] = {ScreenState::on_screen, ScreenState::off_screen, ScreenState::behind,
                                                 ScreenState::behind};
        return {{mul(clip.x, viewport_.half_size.x), mul(-clip.y, viewport_.half_size.y)},
                clip.w,
                states[2 * unsigned{is_behind} + unsigned{is_aside}]};
    }

    Vec room_towards(Vec direction) const {
        return {rooms_[unsigned{direction.x >= 0}].x, rooms_[unsigned{direction.y >= 0}].y};
    }

    const Camera& camera_;
    ClipRows rows_;
    Frame viewport_;
    Vec period_;
    Vec home_{};  ///< In a world that wraps, each point is the copy that is nearest this.
    float ui_scale_;
    bool wraps_, has_safe_area_;
    /// From the viewport's centre to where edge markers stand, in physical pixels: left and up, then right and down.
    Vec rooms_[2]{};
};

}  // namespace tacmap::detail
