// Where the copies of many small things lie in a world that wraps, with no division for each (VIEW-4).
#pragma once

#include <cmath>

#include "../base/on_use.hpp"
#include "../batch/sift_kernel.hpp"
#include "view_canvas.hpp"

namespace tacmap::detail {

/// for_each_pixel() for a crowd.
template <class = OnUse>
class BasicCopyFinder {
public:
    explicit BasicCopyFinder(const MapProjection& projection) {
        const Frame& frame = frame_of(projection);
        const Ground ground = ground_of(projection);
        const MapTransform& transform = ground.transform;
        const Box seen = transform.box_to_world(frame.box().grown(frame.slack()));
        center_ = transform.world_center;
        center_pixel_ = transform.frame_center;
        east_ = transform.step_to_pixels({1, 0});
        north_ = transform.step_to_pixels({0, 1});
        period_ = ground.period;
        per_period_ = {1 / period_.x, period_.y == 0 ? 0 : 1 / period_.y};
        seen_laps_ = laps_in((seen.high - seen.low) * 0.5);
        laps_per_size_ = per_period_ * (wide(projection.view().ui_scale) * 0.7072 / transform.least_stretch());
    }

    /// Has a sieve find the pixel of each thing that plainly has one copy in view at most.
    void fold(Sieve& sieve) const {
        sieve.wraps = true;
        sieve.east = fold_along(&Vec::x);
        sieve.north = fold_along(&Vec::y);
        sieve.map.anchor = {};
        sieve.map.anchor_pixel = to_point<Pixel>(center_pixel_);
    }

    /// The copies of one thing, counted in laps of the world from the thing itself.
    struct Copies {
        Vec offset;  ///< Of the thing itself, from the view's centre.
        int first_column, last_column, first_row, last_row;

        bool several() const { return last_column > first_column || last_row > first_row; }
    };

    /// False for a thing that is not finite, is far off the map, or may show as far out as the last copies that are
    /// drawn. Those are for for_each_pixel().
    TACMAP_DETAIL_INLINE bool find(WorldPoint position, float size, Copies& copies) const {
        if (!all_finite(position.x, position.y) || !is_positive(size)) return false;
        copies.offset = to_vec(position) - center_;
        const Vec laps = laps_in(copies.offset);
        const Vec reach = seen_laps_ + laps_per_size_ * wide(size);
        if (!(std::fabs(laps.x) + std::fabs(laps.y) < most_laps && greater(reach.x, reach.y) < copies_each_side))
            return false;
        copies.first_column = -whole_part(reach.x + laps.x);
        copies.last_column = whole_part(reach.x - laps.x);
        copies.first_row = -whole_part(reach.y + laps.y);
        copies.last_row = whole_part(reach.y - laps.y);
        return true;
    }

    TACMAP_DETAIL_INLINE Pixel pixel_of(const Copies& copies, int column, int row) const {
        const Vec pixel = center_pixel_ + (east_ * (copies.offset.x + mul(wide(column), period_.x)) +
                                           north_ * (copies.offset.y + mul(wide(row), period_.y)));
        return to_point<Pixel>(pixel);
    }

    /// The pixel of the copy that is nearest the view's centre, or the west or south one of two.
    Pixel nearest_pixel(const Copies& copies) const {
        const auto laps_to = [](double offset, double period) {
            return period == 0 ? 0 : -whole_part(offset / period + 0.5);
        };
        return pixel_of(copies, laps_to(copies.offset.x, period_.x), laps_to(copies.offset.y, period_.y));
    }

private:
    static constexpr int most_laps = 1000;

    Fold fold_along(double Vec::*axis) const {
        const double center = center_.*axis, period = period_.*axis, per_period = per_period_.*axis;
        Fold fold{narrow(center), narrow(period), narrow(per_period), narrow(laps_per_size_.*axis), -1, {}};
        // Or float32 could not tell the laps, and no thing is folded.
        if (!(mul(std::fabs(center), per_period) < most_laps && greater(period, per_period) < 0x1p100)) return fold;
        fold.most_laps = narrow(lesser(0.999 - seen_laps_.*axis, 0.499));
        const auto error_at = [&](float lap) { return center + mul(wide(lap), period) - wide(fold.center_at(lap)); };
        fold.errors[0] = narrow(error_at(0));
        fold.errors[1] = narrow(mul(error_at(1) - error_at(-1), 0.5));
        fold.errors[2] = narrow(mul(error_at(1) + error_at(-1), 0.5) - error_at(0));
        return fold;
    }

    TACMAP_DETAIL_INLINE Vec laps_in(Vec step) const {
        return {mul(step.x, per_period_.x), mul(step.y, per_period_.y)};
    }

    /// Rounds down.
    TACMAP_DETAIL_INLINE static int whole_part(double laps) {
        return static_cast<int>(laps + 2 * most_laps) - 2 * most_laps;
    }

    Vec center_, center_pixel_;
    Vec east_, north_;  ///< A world unit, in pixels.
    Vec period_, per_period_;
    Vec seen_laps_;      ///< How far the view reaches from its centre.
    Vec laps_per_size_;  ///< How far a turned sprite reaches from its centre.
};
using CopyFinder = BasicCopyFinder<>;

}  // namespace tacmap::detail
