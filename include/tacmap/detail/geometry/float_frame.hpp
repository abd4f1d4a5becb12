// A frame in float32, for loops that test points two at a time.
#pragma once

#include "../base/on_use.hpp"
#include "four.hpp"
#include "frame.hpp"

namespace tacmap::detail {

/// The same point in both halves.
TACMAP_DETAIL_INLINE Four twice(Pixel point) { return Four{point.x, point.y, point.x, point.y}; }
TACMAP_DETAIL_INLINE Four twice(Vec point) { return twice(to_point<Pixel>(point)); }

/// The squared lengths of two steps, each in both of its lanes.
TACMAP_DETAIL_INLINE Four squared_lengths(Four steps) {
    const Four squares = mul(steps, steps);
    return squares + pick<1, 0, 3, 2>(squares);
}

/// It is sure of a point only if that is further than rounding from the edge. If the frame is not ordinary, it never
/// holds one.
template <class = OnUse>
class BasicFloatFrame {
public:
    /// A round frame holds what is within `share` of its radius.
    BasicFloatFrame(const Frame& frame, double share)
        : center_(twice(frame.center)),
          low_(twice(frame.box().low)),
          high_(twice(frame.box().high)),
          round_(frame.round) {
        const Vec half = round_ ? Vec{frame.radius(), frame.radius()} : frame.half_size;
        const Vec slack = Vec{2, 2} * frame.slack();
        const Vec inner = half * (round_ ? share : 1) - slack;
        const bool usable = frame.is_ordinary() && lesser(inner.x, inner.y) > 0;
        half_size_ = twice(half);
        inner_squared_ = usable ? mul(twice(inner), twice(inner)) : four_of(0);
        outer_squared_ = usable ? mul(twice(half + slack), twice(half + slack)) : four_of(0);
    }

    TACMAP_DETAIL_INLINE bool is_round() const { return round_; }
    TACMAP_DETAIL_INLINE Four center() const { return center_; }

    /// For each of two points, both of its bits are set if it is inside.
    TACMAP_DETAIL_INLINE unsigned holds(Four points) const {
        return lanes_below(measure(points - center_), inner_squared_);
    }

    /// Some point of the two is outside.
    TACMAP_DETAIL_INLINE bool misses(Four points) const {
        return lanes_below(outer_squared_, measure(points - center_)) != 0;
    }

    /// The nearest points of the frame's box.
    TACMAP_DETAIL_INLINE Four in_box(Four points) const { return lesser(greater(points, low_), high_); }

    /// Where a ray from the centre leaves the shape. `way` is a unit vector, twice.
    TACMAP_DETAIL_INLINE Four rim_along(Four way) const {
        if (round_) return center_ + mul(way, half_size_);
        const Four shares = greater(way, four_of(0) - way) / half_size_;
        return in_box(center_ + way / greater(shares, pick<1, 0, 3, 2>(shares)));
    }

private:
    TACMAP_DETAIL_INLINE Four measure(Four offsets) const {
        return round_ ? squared_lengths(offsets) : mul(offsets, offsets);
    }

    Four center_, low_, high_;
    Four half_size_{}, inner_squared_{}, outer_squared_{};
    bool round_;
};
using FloatFrame = BasicFloatFrame<>;

}  // namespace tacmap::detail
