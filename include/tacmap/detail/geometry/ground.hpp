// The world under a frame: the transform between the two, the map's bounds, and its copies if it wraps.
#pragma once

#include <cmath>

#include "../../core/geometry.hpp"
#include "../../core/wrap.hpp"
#include "../base/bits.hpp"
#include "clip.hpp"

namespace tacmap::detail {

/// The one transform between the world and the frame. The default one changes nothing.
struct MapTransform {
    Vec world_center{};
    Vec frame_center{};
    Vec scale{1, -1};  ///< Pixels in a unit east, and in a unit north.
    Vec up{0, 1};      ///< The heading's sine and cosine.
    double squash = 1;

    TACMAP_DETAIL_INLINE Vec step_to_pixels(Vec step) const {
        const Vec scaled{mul(step.x, scale.x), mul(step.y, scale.y)};
        return {cross(scaled, up), mul(dot(scaled, up), -squash)};
    }

    // The sine and cosine were rounded, so their squares do not quite sum to 1.
    Vec step_to_world(Vec step) const {
        const Vec level{step.x, rounded(step.y / squash)};
        const double norm = dot(up, up);
        return {rounded(cross(level, up) / (norm * scale.x)), rounded(-dot(level, up) / (norm * scale.y))};
    }

    TACMAP_DETAIL_INLINE Vec to_pixel(Vec point) const { return frame_center + step_to_pixels(point - world_center); }
    Vec to_world(Vec pixel) const { return world_center + step_to_world(pixel - frame_center); }

    bool keeps_angles() const { return scale.x == scale.y && squash == 1; }

    /// Limits on the pixels that a world unit spans, in any direction.
    double most_stretch() const { return mul(greater(magnitude(scale.x), magnitude(scale.y)), greater(squash, 1.0)); }
    double least_stretch() const { return mul(lesser(magnitude(scale.x), magnitude(scale.y)), lesser(squash, 1.0)); }

    /// The most pixels that a world unit spans in any direction: the larger singular value of the transform.
    double exact_most_stretch() const {
        if (scale.x == scale.y || squash == 1) return most_stretch();
        const Vec east = step_to_pixels({1, 0});
        const Vec north = step_to_pixels({0, 1});
        const Vec turned{north.y, -north.x};
        return rounded((length(east + turned) + length(east - turned)) / (2 * length(up)));
    }

    /// The world that a disc of pixels round the frame's centre may show.
    Box disc_to_world(double radius) const {
        const Vec right = step_to_world({radius, 0});
        const Vec down = step_to_world({0, radius});
        const Vec reach{length({right.x, down.x}), length({right.y, down.y})};
        return {world_center - reach, world_center + reach};
    }

    /// The world that a box of pixels may show.
    Box box_to_world(const Box& pixels) const {
        const Vec middle = to_world((pixels.low + pixels.high) * 0.5);
        const Vec half_size = (pixels.high - pixels.low) * 0.5;
        const Vec falling = step_to_world(half_size);
        const Vec rising = up.x == 0 ? falling : step_to_world({half_size.x, -half_size.y});
        const Vec reach{greater(std::fabs(falling.x), std::fabs(rising.x)),
                        greater(std::fabs(falling.y), std::fabs(rising.y))};
        return {middle - reach, middle + reach};
    }
};

/// A world that wraps is drawn this many times on each side of the copy that holds the view's centre (VIEW-4).
inline constexpr int copies_each_side = 4;

/// The default one is the screen itself, with no bounds.
struct Ground {
    MapTransform transform;
    Box bounds{{-largest_float, -largest_float}, {largest_float, largest_float}};
    Vec period{};  ///< The map's extent on an axis that wraps, and otherwise 0.

    bool wraps() const { return period.x != 0; }

    /// The bounds, with the copies that are drawn.
    Box window() const { return {bounds.low - period * copies_each_side, bounds.high + period * copies_each_side}; }

    /// The copy that is nearest to `from`, or the west or south one of two.
    Vec nearest_copy(Vec point, Vec from) const {
        return {nearest_along(point.x, from.x, period.x), nearest_along(point.y, from.y, period.y)};
    }

    /// The copy that is nearest the view's centre.
    Vec nearest_copy(Vec point) const { return nearest_copy(point, transform.world_center); }

    /// The copy that is in the bounds, west and south edges included.
    Vec home_copy(Vec point) const {
        return {copy_from(bounds.low.x, point.x, period.x), copy_from(bounds.low.y, point.y, period.y)};
    }

    /// Clamps the axes that do not wrap.
    Vec nearest_on_map(Vec point) const {
        const Vec clamped_point = bounds.nearest(point);
        return {period.x != 0 ? point.x : clamped_point.x, period.y != 0 ? point.y : clamped_point.y};
    }

    /// The place in the bounds that a point stands for, or is nearest to.
    WorldPoint in_bounds(Vec point) const {
        // Rounding to float32 may reach the east or north edge, which is the west or south one.
        const auto rounded_point = to_point<WorldPoint>(bounds.nearest(home_copy(point)));
        return to_point<WorldPoint>(home_copy(to_vec(rounded_point)));
    }

    /// Calls `visit(Vec shift)` for each copy of a thing that may meet `seen`, from the south-west by rows.
    /// On an axis that does not wrap, the one shift is 0.
    template <class Visit>
    void for_each_copy(const Box& thing, const Box& seen, Visit&& visit) const {
        const Run across = run_of(period.x, seen.low.x - thing.high.x, seen.high.x - thing.low.x);
        const Run up = run_of(period.y, seen.low.y - thing.high.y, seen.high.y - thing.low.y);
        for (int row = 0; row < up.count; ++row) {
            for (int column = 0; column < across.count; ++column) {
                visit(Vec{mul(across.first + column, period.x), mul(up.first + row, period.y)});
            }
        }
    }

private:
    struct Run {
        double first;
        int count;
    };

    /// A thing that is many maps long has many copies in view, so they are limited too: the middle ones stay.
    static Run run_of(double length, double least_shift, double most_shift) {
        constexpr double most_copies = 17;
        if (length == 0) return {0, 1};
        const double first = std::ceil(least_shift / length);
        const double count = greater(std::floor(most_shift / length) - first + 1, 0.0);
        const double left_out = greater(count - most_copies, 0.0);
        return {first + std::floor(left_out / 2), static_cast<int>(lesser(count, most_copies))};
    }
};

}  // namespace tacmap::detail
