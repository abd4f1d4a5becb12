// Between the world and the minimap. Drawing and picking share one transform, so they cannot disagree.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>

#include "../core/point_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/batch/map_kernel.hpp"
#include "frame.hpp"
#include "view.hpp"

namespace tacmap {

/// Where a world point is on the minimap.
struct MapSpot {
    Pixel pixel;          ///< Never clamped (MAP-2).
    bool inside = false;  ///< Within the bounds and the frame's shape (MAP-8).
    Pixel pinned;         ///< Clamped to the bounds, then to the shape: where a ping's marker goes (MAP-7).
    Pixel rim;            ///< Drawn in to the shape along its bearing: where an edge marker goes (MAP-9).
};

/// Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy), for a shader (MAP-16).
struct Affine {
    float xx = 1, xy = 0, dx = 0;
    float yx = 0, yy = 1, dy = 0;
};

namespace detail {
class Canvas;
}  // namespace detail

/// A validated MapView. It is cheap, so make one each frame and it follows every resize and camera move.
class MapProjection {
public:
    /// Refuses an empty or non-finite frame or bounds, and a bad centre, heading, zoom or scale (MAP-4).
    static Result<MapProjection> create(const MapView& view) {
        if (!is_valid(view.frame)) return Error::bad_frame;
        if (!is_valid(view.bounds)) return Error::bad_bounds;
        if (view.center && !is_finite(*view.center)) return Error::point_not_finite;
        if (!detail::all_finite(view.heading)) return Error::heading_not_finite;
        if (!detail::is_positive(view.zoom)) return Error::bad_zoom;
        if (!detail::is_positive(view.ui_scale)) return Error::bad_ui_scale;
        const MapProjection projection(view);
        if (!projection.fits_float()) return Error::out_of_float_range;
        return projection;
    }

    const MapView& view() const { return view_; }

    /// The pixel of a point, never clamped. A non-finite point, or one absurdly far off, gives a non-finite pixel.
    Pixel to_pixel(WorldPoint point) const { return detail::project_one(kernel_, point); }

    /// to_pixel() of every point: the same bits, but for a NaN's sign and payload.
    /// Returns the part of `pixels` that it wrote, which must not overlap the points.
    /// Too little room is a caller's bug: with assertions off, it stops when `pixels` is full.
    Span<Pixel> to_pixels(const PointView& points, Span<Pixel> pixels) const {
        const std::size_t count = detail::room_for(points.size(), pixels.size());
        detail::project_many(kernel_, detail::lanes_of(points), count, pixels.data());
        return {pixels.data(), count};
    }

    /// All there is to know of a point's place; none for a non-finite point.
    std::optional<MapSpot> project(WorldPoint point) const {
        using detail::to_point;
        if (!is_finite(point)) return std::nullopt;
        const detail::Vec exact = transform_.to_pixel(detail::to_vec(point));
        const Pixel plain = to_pixel(point);
        const Pixel pixel = is_finite(plain) ? plain : to_point<Pixel>(exact);

        // A pixel that stopped at the end of float32 is not where the point is.
        const bool in_shape = frame_.contains(is_finite(plain) ? detail::to_vec(plain) : exact);
        const bool inside = in_shape && contains(view_.bounds, point);
        const detail::Vec on_map = transform_.to_pixel(detail::to_vec(clamp_to(view_.bounds, point)));
        return MapSpot{pixel, inside, inside ? pixel : to_point<Pixel>(frame_.nearest(on_map)),
                       in_shape ? pixel : to_point<Pixel>(frame_.rim(exact))};
    }

    /// The world point under a pixel, within the bounds; none in a margin or outside the shape (MAP-5, MAP-6).
    std::optional<WorldPoint> pick(Pixel pixel) const {
        if (!covers(pixel)) return std::nullopt;
        const detail::Vec point = transform_.to_world(detail::to_vec(pixel));
        const detail::Vec on_map = detail::box_of(view_.bounds).nearest(point);
        if (detail::magnitude(point.x - on_map.x) * transform_.scale.x > frame_.slack() ||
            detail::magnitude(point.y - on_map.y) * transform_.scale.y > frame_.slack()) {
            return std::nullopt;
        }
        return detail::to_point<WorldPoint>(on_map);
    }

    /// The pixel is within the frame's shape. In a margin it picks nothing, but a host may still want to consume it.
    bool covers(Pixel pixel) const { return is_finite(pixel) && frame_.contains(detail::to_vec(pixel)); }

    /// pick(), but a pixel that misses is first drawn in to the shape, and its point to the bounds. None if not finite.
    std::optional<WorldPoint> pick_nearest(Pixel pixel) const {
        if (!is_finite(pixel)) return std::nullopt;
        const detail::Vec point = transform_.to_world(frame_.nearest(detail::to_vec(pixel)));
        return pick(pixel).value_or(detail::to_point<WorldPoint>(detail::box_of(view_.bounds).nearest(point)));
    }

    /// What the whole map covers, without the view's centre, zoom and heading (MAP-15).
    Rect content_rect() const {
        const detail::Vec scale = fitted_scale();
        const detail::Vec size{scale.x * detail::width_of(view_.bounds), scale.y * detail::height_of(view_.bounds)};
        return detail::rect_of({frame_.center - size * 0.5, frame_.center + size * 0.5});
    }

    /// The frame in physical pixels: the scissor rectangle for sprites and text.
    Rect frame_rect() const { return detail::rect_of(frame_.box()); }

    /// Where a finite compass heading points on the map, in degrees clockwise from up, below 360 (DRAW-8).
    float turn_of(float heading) const {
        if (!detail::all_finite(heading)) return 0;
        if (transform_.scale.x == transform_.scale.y) {
            return detail::wrap_degrees(std::fmod(detail::wide(heading), 360.0) -
                                        std::fmod(detail::wide(view_.heading), 360.0));
        }
        const detail::Vec step = transform_.step_to_pixels(detail::bearing(detail::wide(heading)));
        return detail::heading_of({step.x, -step.y});
    }

    Affine world_to_pixel() const {
        return affine(transform_.step_to_pixels({1, 0}), transform_.step_to_pixels({0, 1}), transform_.to_pixel({}));
    }

    Affine pixel_to_world() const {
        return affine(transform_.step_to_world({1, 0}), transform_.step_to_world({0, 1}), transform_.to_world({}));
    }

private:
    friend class detail::Canvas;

    explicit MapProjection(const MapView& valid) : view_(valid), frame_(valid.frame, valid.ui_scale, valid.shape) {
        using detail::to_point;
        transform_ = {valid.center ? detail::to_vec(*valid.center) : detail::middle_of(valid.bounds), frame_.center,
                      fitted_scale() * detail::wide(valid.zoom), detail::bearing(detail::wide(valid.heading))};
        const auto anchor = to_point<WorldPoint>(transform_.world_center);
        const auto anchor_pixel = to_point<Pixel>(transform_.to_pixel(detail::to_vec(anchor)));
        const Affine matrix = world_to_pixel();
        kernel_ = {anchor, anchor_pixel, matrix.xx, matrix.xy, matrix.yx, matrix.yy, transform_.up.x != 0};
    }

    detail::Vec fitted_scale() const {
        const double across = 2 * frame_.half_size.x / detail::width_of(view_.bounds);
        const double down = 2 * frame_.half_size.y / detail::height_of(view_.bounds);
        if (view_.fit == MapFit::stretch) return {across, down};
        return {detail::lesser(across, down), detail::lesser(across, down)};
    }

    bool fits_float() const {
        const auto is_normal = [](double size) {
            return size >= detail::smallest_normal_float && size <= detail::largest_float;
        };
        return is_normal(transform_.scale.x) && is_normal(transform_.scale.y) && is_normal(frame_.reach) &&
               is_normal(2 * frame_.half_size.x) && is_normal(2 * frame_.half_size.y);
    }

    static Affine affine(detail::Vec x_step, detail::Vec y_step, detail::Vec origin) {
        using detail::narrow;
        return {narrow(x_step.x), narrow(y_step.x), narrow(origin.x),
                narrow(x_step.y), narrow(y_step.y), narrow(origin.y)};
    }

    MapView view_;
    detail::Frame frame_;
    detail::MapTransform transform_;
    detail::MapKernel kernel_;
};

}  // namespace tacmap
