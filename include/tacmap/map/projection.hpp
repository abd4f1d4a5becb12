// Converts between places in the world and pixels on the map.
// Drawing and picking use the same transform, so they always agree.
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>

#include "../core/point_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/batch/map_kernel.hpp"
#include "../detail/geometry/frame.hpp"
#include "../detail/geometry/ground.hpp"
#include "view.hpp"

namespace tacmap {

/// Where a world point is on the minimap.
struct MapSpot {
    /// The point's own pixel, even if that is outside the frame (MAP-2).
    Pixel pixel;
    /// True if the point is within both the bounds and the frame's shape (MAP-8).
    bool inside = false;
    /// Where a ping's marker goes: the point is clamped to the bounds, and then to the frame's shape (MAP-7).
    Pixel pinned;
    /// Where an edge marker goes: a pixel outside the frame's shape is moved straight towards the centre, as far as the
    /// edge (MAP-9).
    Pixel rim;
};

/// A 2D transform for a shader. It takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy) (MAP-16).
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

/// A MapView that has been checked, and can convert between the world and physical pixels.
/// It is cheap to make, so make one each frame. It then follows every resize and every move of the camera.
class MapProjection {
public:
    /// Checks a view. Refuses an empty or non-finite frame or bounds, a non-finite centre or heading, a zoom, scale or
    /// squash that is not finite and above zero, an enum out of range, and sizes that a float cannot hold (MAP-4).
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

    /// Gives the pixel of a point, even if that is outside the frame.
    /// The pixel is not finite if the point is not, or if the point is so far away that a float overflows.
    /// In a world that wraps, it is the pixel of the copy that is nearest the view's centre (VIEW-3).
    Pixel to_pixel(WorldPoint point) const {
        if (view_.wrap == MapWrap::none || !is_finite(point)) return detail::project_one(kernel_, point);
        return detail::to_point<Pixel>(transform_.to_pixel(ground().nearest_copy(detail::to_vec(point))));
    }

    /// Does to_pixel() for many points, and returns the part of `pixels` that it filled. The results are the same to
    /// the bit, except for the sign and payload of a NaN.
    /// `pixels` must have room for every point, and must not overlap the points. Too little room trips TACMAP_ASSERT.
    /// With assertions off, the call stops when `pixels` is full.
    template <class = detail::OnUse>
    Span<Pixel> to_pixels(const PointView& points, Span<Pixel> pixels) const {
        const std::size_t count = detail::room_for(points.size(), pixels.size());
        if (view_.wrap == MapWrap::none) {
            detail::project_many(kernel_, detail::lanes_of(points), count, pixels.data());
        } else {
            for (std::size_t i = 0; i < count; ++i) pixels[i] = to_pixel(on_ground(points[i]));
        }
        return {pixels.data(), count};
    }

    /// Gives a point's pixel, whether it is in view, and where to mark it if not. Gives none for a non-finite point.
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

    /// Gives the place in the world under a pixel. It is always within the bounds.
    /// Gives none if the pixel is outside the frame's shape, or in a margin beside the map (MAP-5, MAP-6).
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

    /// True if the pixel is within the frame's shape. That includes the margins beside the map, where pick() finds
    /// nothing but you may still want to keep a click from the game.
    bool covers(Pixel pixel) const { return is_finite(pixel) && frame_.contains(detail::to_vec(pixel)); }

    /// Like pick(), but it never misses: the pixel is first clamped to the frame's shape, and the place to the bounds.
    /// Gives none only for a non-finite pixel.
    std::optional<WorldPoint> pick_nearest(Pixel pixel) const {
        if (!is_finite(pixel)) return std::nullopt;
        const detail::Vec point = transform_.to_world(frame_.nearest(detail::to_vec(pixel)));
        return pick(pixel).value_or(ground().in_bounds(point));
    }

    /// The physical pixels that the whole map would cover, ignoring the view's centre, zoom, heading and squash
    /// (MAP-15).
    Rect content_rect() const {
        const detail::Vec scale = fitted_scale({0, 1}, 1);
        const detail::Vec size{scale.x * detail::width_of(view_.bounds), scale.y * detail::height_of(view_.bounds)};
        return detail::rect_of({frame_.center - size * 0.5, frame_.center + size * 0.5});
    }

    /// The frame in physical pixels. Use it as the scissor rectangle for sprites and text.
    Rect frame_rect() const { return detail::rect_of(frame_.box()); }

    /// The physical pixels that one world unit takes. Where `stretch` or `squash` makes that depend on the direction,
    /// it is the most in any direction (MAP-22).
    float pixels_per_unit() const { return detail::narrow(transform_.exact_most_stretch()); }

    /// The part of the world that is in view: the smallest rectangle round the ground under the frame's shape, cut to
    /// the map. In a world that wraps, it runs past the bounds where the view does. Gives none if it misses the map
    /// (MAP-23).
    std::optional<Bounds> visible_bounds() const {
        const detail::Box under =
            frame_.round ? transform_.disc_to_world(frame_.radius()) : transform_.box_to_world(frame_.box());
        const detail::Box window = ground().window();
        if (!under.meets(window)) return std::nullopt;
        return detail::bounds_of(under.within(window));
    }

    /// Converts a heading in the world to a direction on the screen, in degrees clockwise from up, from 0 to below 360.
    /// A non-finite heading gives 0 (DRAW-8).
    float turn_of(float heading) const {
        if (!detail::all_finite(heading)) return 0;
        if (transform_.keeps_angles()) {
            return detail::wrap_degrees(detail::within_a_turn(detail::wide(heading)) -
                                        detail::within_a_turn(detail::wide(view_.heading)));
        }
        const detail::Vec step = transform_.step_to_pixels(detail::bearing(detail::wide(heading)));
        return detail::heading_of({step.x, -step.y});
    }

    /// The projection as a transform, for a shader (MAP-16).
    Affine world_to_pixel() const {
        return affine(transform_.step_to_pixels({1, 0}), transform_.step_to_pixels({0, 1}), transform_.to_pixel({}));
    }

    /// The inverse of world_to_pixel().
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
