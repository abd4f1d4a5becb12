// Cuts an area into triangles behind a line that sweeps over it, as Hertel and Mehlhorn's triangulation does.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../shape/shape.hpp"
#include "../base/on_use.hpp"
#include "exact_turn.hpp"

namespace tacmap::detail {

/// The sweep runs north, and east along each level.
inline bool is_swept_before(WorldPoint one, WorldPoint other) {
    return one.y != other.y ? one.y < other.y : one.x < other.x;
}

inline constexpr std::uint16_t no_link = UINT16_MAX;

/// A side of the area that the sweep has reached and not yet passed.
struct OpenSide {
    std::uint16_t foot;  ///< The index of the point where the sweep met it.
    std::uint16_t head;  ///< The index of its other end.
    std::uint16_t link;  ///< The nearest corner of the front beside it, if that has any.
};

/// Between a left and a right open side lies a span of the area. Its *front* is the edge of what has been cut so far: a
/// chain from one side's foot to the other's, which is a hill, since each hollow in it is cut off as it appears.
///
/// Every corner of a front but the two feet becomes one triangle in the end, so it waits in the caller's buffer: `b` is
/// its point, and `a` and `c` link to the corners on its left and right.
template <class = OnUse>
class BasicFronts {
public:
    /// `items` has room for all of the area's triangles.
    BasicFronts(const WorldPoint* points, AreaTriangle* items) : points_(points), items_(items) {}

    std::size_t count() const { return count_; }

    /// Each of these moves one end of a span's front on to a point, and returns the link for a side that starts there.
    std::uint16_t move_right_end(OpenSide& left, OpenSide right, std::uint16_t point) {
        return cut(left, lift_foot(left, right, at_right), point, at_right);
    }
    std::uint16_t move_left_end(OpenSide left, OpenSide& right, std::uint16_t point) {
        return cut(right, lift_foot(right, left, at_left), point, at_left);
    }

    /// The links for the two sides that start at a point, and face the spans on its left and its right.
    struct Links {
        std::uint16_t left = no_link;
        std::uint16_t right = no_link;
    };

    /// Parts a span at a point within it. The front parts at the top of its hill, which the point can always see.
    Links part(OpenSide& left, OpenSide& right, std::uint16_t point) {
        std::uint16_t top = no_link;
        WorldPoint highest = points_[left.foot];
        for (auto next = left.link; next != no_link && is_swept_before(highest, at(next)); next = items_[next].c) {
            top = next;
            highest = at(next);
        }
        if (is_swept_before(highest, points_[right.foot])) {
            const OpenSide old_right = right;
            right.link = no_link;
            return {move_right_end(left, old_right, point), no_link};
        }
        if (top == no_link) {
            const OpenSide old_left = left;
            left.link = no_link;
            return {no_link, move_left_end(old_left, right, point)};
        }
        const OpenSide from_top{items_[top].b, point, items_[top].c};
        const std::uint16_t twin = add_corner(right, from_top, at_left);
        items_[top].c = no_link;
        return {cut(left, top, point, at_right), cut(right, twin, point, at_left)};
    }

    /// Joins two spans whose fronts have both been moved on to a point.
    void join(OpenSide& left, OpenSide& right, std::uint16_t point, Links links) {
        const std::uint16_t corner = add_corner(left, {point, point, links.left}, at_right);
        items_[corner].c = links.right;
        (links.right == no_link ? right.link : items_[links.right].a) = corner;
    }

private:
    /// One end of a front: a corner's links towards it and away from it, and how a hollow next to it turns.
    struct End {
        std::uint16_t AreaTriangle::*towards;
        std::uint16_t AreaTriangle::*away;
        int hollow;
    };
    static constexpr End at_left{&AreaTriangle::a, &AreaTriangle::c, -1};
    static constexpr End at_right{&AreaTriangle::c, &AreaTriangle::a, 1};

    WorldPoint at(std::uint16_t corner) const { return points_[items_[corner].b]; }

    /// Makes the foot of the `moving` side the last corner at that end of the front.
    std::uint16_t add_corner(OpenSide& fixed, OpenSide moving, End end) {
        const auto corner = static_cast<std::uint16_t>(count_++);
        items_[corner].b = moving.foot;
        items_[corner].*end.towards = no_link;
        items_[corner].*end.away = moving.link;
        (moving.link == no_link ? fixed.link : items_[moving.link].*end.towards) = corner;
        return corner;
    }

    /// The same, unless the front is only the one point at which its span began.
    std::uint16_t lift_foot(OpenSide& fixed, OpenSide moving, End end) {
        if (moving.link == no_link && points_[fixed.foot] == points_[moving.foot]) return no_link;
        return add_corner(fixed, moving, end);
    }

    /// Cuts off each hollow between a front's last corner and a new end point. Returns the corner that is then last.
    std::uint16_t cut(OpenSide& fixed, std::uint16_t corner, std::uint16_t point, End end) {
        while (corner != no_link) {
            const std::uint16_t next = items_[corner].*end.away;
            const std::uint16_t beyond = next == no_link ? fixed.foot : items_[next].b;
            if (turn_of(points_[beyond], at(corner), points_[point]) != end.hollow) break;
            items_[corner].*end.away = beyond;
            items_[corner].*end.towards = point;
            corner = next;
        }
        (corner == no_link ? fixed.link : items_[corner].*end.towards) = no_link;
        return corner;
    }

    const WorldPoint* points_;
    AreaTriangle* items_;
    std::size_t count_ = 0;
};
using Fronts = BasicFronts<>;

}  // namespace tacmap::detail
