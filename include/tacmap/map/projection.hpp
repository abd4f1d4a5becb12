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

class MapProjection;

namespace detail {
inline const Frame& frame_of(const MapProjection& projection);
inline Ground ground_of(const MapProjection& projection);
inline const MapKernel& kernel_of(const MapProjection& projection);
}  // namespace detail

/// A validated MapView. It is cheap, so make one each frame and it follows every resize and camera move.
class MapProjection {
public:
    /// Refuses an empty or non-finite frame or bounds, and a bad centre, heading, zoom, scale or squash (MAP-4).
    static Result<MapProjection> create(const MapView& view) {
        if (!is_valid(view.frame)) return Error::bad_frame;
        if (!is_valid(view.bounds)) return Error::bad_bounds;
        if (view.center && !is_finite(*view.center)) return Error::point_not_finite;
        if (!detail::all_finite(view.heading)) return Error::heading_not_finite;
        if (!detail::is_positive(view.zoom)) return Error::bad_zoom;
        if (!detail::is_positive(view.ui_scale)) return Error::bad_ui_scale;
        if (!detail::is_positive(view.squash)) return Error::bad_squash;
        if (view.shape > FrameShape::circle || view.fit > MapFit::turned || view.wrap > MapWrap::both) {
            return Error::bad_enum;
        }
        const MapProjection projection(view);
        if (!projection.fits_float()) return Error::out_of_float_range;
        return projection;
    }

    const MapView& view() const { return view_; }

    /// The pixel of a point, never clamped. A non-finite point, or one absurdly far off, gives a non-finite pixel.
    /// In a world that wraps, it is the pixel of the copy that is nearest the view's centre (VIEW-3).
    Pixel to_pixel(WorldPoint point) const {
        if (view_.wrap == MapWrap::none || !is_finite(point)) return detail::project_one(kernel_, point);
        return detail::to_point<Pixel>(transform_.to_pixel(ground().nearest_copy(detail::to_vec(point))));
    }

    /// to_pixel() of every point: the same bits, but for a NaN's sign and payload.
    /// Returns the part of `pixels` that it wrote, which must not overlap the points.
    /// Too little room is a caller's bug: with assertions off, it stops when `pixels` is full.
    Span<Pixel> to_pixels(const PointView& points, Span<Pixel> pixels) const {
        const std::size_t count = detail::room_for(points.size(), pixels.size());
        if (view_.wrap == MapWrap::none) {
            detail::project_many(kernel_, detail::lanes_of(points), count, pixels.data());
        } else {
            for (std::size_t i = 0; i < count; ++i) pixels[i] = to_pixel(on_ground(points[i]));
        }
        return {pixels.data(), count};
    }

    /// All there is to know of a point's place; none for a non-finite point.
    std::optional<MapSpot> project(WorldPoint point) const {
        using detail::to_point;
        if (!is_finite(point)) return std::nullopt;
        const detail::Ground world = ground();
        const detail::Vec place = world.nearest_copy(detail::to_vec(point));
        const detail::Vec exact = transform_.to_pixel(place);
        const Pixel plain = to_pixel(point);
        const Pixel pixel = is_finite(plain) ? plain : to_point<Pixel>(exact);

        // A pixel that stopped at the end of float32 is not where the point is.
        const bool in_shape = frame_.contains(is_finite(plain) ? detail::to_vec(plain) : exact);
        const detail::Vec on_map = world.nearest_on_map(place);
        const bool inside = in_shape && on_map.x == place.x && on_map.y == place.y;
        return MapSpot{pixel, inside, inside ? pixel : to_point<Pixel>(frame_.nearest(transform_.to_pixel(on_map))),
                       in_shape ? pixel : to_point<Pixel>(frame_.rim(exact))};
    }

    /// The world point under a pixel, within the bounds; none in a margin or outside the shape (MAP-5, MAP-6).
    std::optional<WorldPoint> pick(Pixel pixel) const {
        if (!covers(pixel)) return std::nullopt;
        const detail::Vec point = transform_.to_world(detail::to_vec(pixel));
        const detail::Vec on_map = ground().nearest_on_map(point);
        if (detail::magnitude(point.x - on_map.x) * transform_.scale.x > frame_.slack() ||
            detail::magnitude(point.y - on_map.y) * transform_.scale.y > frame_.slack()) {
            return std::nullopt;
        }
        return ground().in_bounds(on_map);
    }

    /// The pixel is within the frame's shape. In a margin it picks nothing, but a host may still want to consume it.
    bool covers(Pixel pixel) const { return is_finite(pixel) && frame_.contains(detail::to_vec(pixel)); }

    /// pick(), but a pixel that misses is first drawn in to the shape, and its point to the bounds. None if not finite.
    std::optional<WorldPoint> pick_nearest(Pixel pixel) const {
        if (!is_finite(pixel)) return std::nullopt;
        const detail::Vec point = transform_.to_world(frame_.nearest(detail::to_vec(pixel)));
        return pick(pixel).value_or(ground().in_bounds(point));
    }

    /// What the whole map covers, without the view's centre, zoom, heading and squash (MAP-15).
    Rect content_rect() const {
        const detail::Vec scale = fitted_scale({0, 1}, 1);
        const detail::Vec size{scale.x * detail::width_of(view_.bounds), scale.y * detail::height_of(view_.bounds)};
        return detail::rect_of({frame_.center - size * 0.5, frame_.center + size * 0.5});
    }

    /// The frame in physical pixels: the scissor rectangle for sprites and text.
    Rect frame_rect() const { return detail::rect_of(frame_.box()); }

    /// Where a finite compass heading points on the map, in degrees clockwise from up, below 360 (DRAW-8).
    float turn_of(float heading) const {
        if (!detail::all_finite(heading)) return 0;
        if (transform_.scale.x == transform_.scale.y && view_.squash == 1) {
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
    friend const detail::Frame& detail::frame_of(const MapProjection& projection);
    friend detail::Ground detail::ground_of(const MapProjection& projection);
    friend const detail::MapKernel& detail::kernel_of(const MapProjection& projection);

    explicit MapProjection(const MapView& valid)
        : view_(valid), frame_(valid.frame, valid.ui_scale, valid.shape == FrameShape::circle) {
        using detail::to_point;
        const detail::Vec center = valid.center ? detail::to_vec(*valid.center) : detail::middle_of(valid.bounds);
        const detail::Vec up = detail::bearing(detail::wide(valid.heading));
        const double squash = detail::wide(valid.squash);
        transform_ = {ground().home_copy(center), frame_.center, fitted_scale(up, squash) * detail::wide(valid.zoom),
                      up, squash};
        const auto anchor = to_point<WorldPoint>(transform_.world_center);
        const auto anchor_pixel = to_point<Pixel>(transform_.to_pixel(detail::to_vec(anchor)));
        const Affine matrix = world_to_pixel();
        kernel_ = {anchor, anchor_pixel, matrix.xx, matrix.xy, matrix.yx, matrix.yy, transform_.up.x != 0};
    }

    detail::Ground ground() const {
        return {transform_,
                detail::box_of(view_.bounds),
                {view_.wrap != MapWrap::none ? detail::width_of(view_.bounds) : 0,
                 view_.wrap == MapWrap::both ? detail::height_of(view_.bounds) : 0}};
    }

    detail::Vec fitted_scale(detail::Vec up, double squash) const {
        const detail::Vec size{detail::width_of(view_.bounds), detail::height_of(view_.bounds)};
        if (view_.fit == MapFit::turned) {
            const detail::MapTransform turn{{}, {}, {0.5, 0.5}, up, squash};
            const double scale = detail::lesser(frame_.room_along(turn.step_to_pixels(size)),
                                                frame_.room_along(turn.step_to_pixels({size.x, -size.y})));
            return {scale, scale};
        }
        const double across = 2 * frame_.half_size.x / size.x;
        const double down = 2 * frame_.half_size.y / size.y;
        if (view_.fit == MapFit::stretch) return {across, down};
        return {detail::lesser(across, down), detail::lesser(across, down)};
    }

    bool fits_float() const {
        const auto is_normal = [](double size) {
            return size >= detail::smallest_normal_float && size <= detail::largest_float;
        };
        return is_normal(transform_.scale.x) && is_normal(transform_.scale.y) && is_normal(frame_.reach) &&
               is_normal(transform_.scale.x * transform_.squash) && is_normal(transform_.scale.y * transform_.squash) &&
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

inline const detail::Frame& detail::frame_of(const MapProjection& projection) { return projection.frame_; }
inline detail::Ground detail::ground_of(const MapProjection& projection) { return projection.ground(); }
inline const detail::MapKernel& detail::kernel_of(const MapProjection& projection) { return projection.kernel_; }

}  // namespace tacmap
