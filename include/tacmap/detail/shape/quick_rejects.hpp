// Quick ways to rule points out before turn_of() is asked.
// They allow for any rounding, so how they are compiled changes no result.
#pragma once

#include "../../core/geometry.hpp"
#include "../base/plane.hpp"

namespace tacmap::detail {

/// A rectangle at any angle: `center`, give or take each of the two half sides.
struct TurnedBox {
    Vec center, half_length, half_breadth;
};

class RoughLine {
public:
    /// No coordinate of the ends, or of a point that is asked about or boxed, has a magnitude above `reach`.
    RoughLine(WorldPoint from, WorldPoint to, double reach)
        : along_(to_vec(to) - to_vec(from)),
          offset_(leftward(to_vec(from))),
          doubt_((magnitude(along_.x) + magnitude(along_.y)) * reach * 0x1p-40) {}

    /// 1 for surely on the left, -1 for surely on the right, and otherwise 0.
    int side_of(WorldPoint point) const { return side_of(to_vec(point), 0); }
    int side_of(const TurnedBox& box) const {
        return side_of(box.center, magnitude(leftward(box.half_length)) + magnitude(leftward(box.half_breadth)));
    }

private:
    double leftward(Vec step) const { return along_.x * step.y - along_.y * step.x; }

    int side_of(Vec point, double spread) const {
        const double left = leftward(point) - offset_;
        return (left > spread + doubt_ ? 1 : 0) - (left < -spread - doubt_ ? 1 : 0);
    }

    Vec along_;
    double offset_, doubt_;
};

}  // namespace tacmap::detail
