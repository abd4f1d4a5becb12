// The edge of an area, and whether it meets itself.
#pragma once

#include <cstddef>

#include "../../core/span.hpp"
#include "../geometry/clip.hpp"
#include "exact_turn.hpp"
#include "quick_rejects.hpp"

namespace tacmap::detail {

inline Bounds bounds_around(WorldPoint point) { return {point.x, point.y, point.x, point.y}; }

inline Bounds including(const Bounds& box, WorldPoint point) {
    return {lesser(box.west, point.x), lesser(box.south, point.y), greater(box.east, point.x),
            greater(box.north, point.y)};
}

inline bool overlap(const Bounds& one, const Bounds& other) {
    return one.west <= other.east && other.west <= one.east && one.south <= other.north && other.south <= one.north;
}

/// A loop of one or more finite points. Side i runs from point i to the next. A *corner* is a point whose side has a
/// length, so of a run of equal points, only the last is one.
class Ring {
public:
    explicit Ring(Span<const WorldPoint> points)
        : points_(points.data()), size_(points.size()), run_length_(size_ / most_runs + 1) {
        for (const WorldPoint point : points)
            reach_ = greater(reach_, greater(magnitude(wide(point.x)), magnitude(wide(point.y))));
        for (std::size_t first = 0; first < size_; first += run_length_)
            runs_[first / run_length_] = run_of(first, lesser(first + run_length_, size_));
    }

    std::size_t size() const { return size_; }
    WorldPoint operator[](std::size_t index) const { return points_[index]; }
    bool is_corner(std::size_t index) const { return points_[index] != points_[after(index)]; }

    RoughLine line(std::size_t from, std::size_t to) const { return {points_[from], points_[to], reach_}; }

    /// The ring has a corner.
    std::size_t corner_after(std::size_t index) const {
        index = after(index);
        while (!is_corner(index)) index = after(index);
        return index;
    }

    /// Some three of its points are not on one line.
    bool has_breadth() const {
        std::size_t other = 1;
        while (other < size_ && points_[other] == points_[0]) ++other;
        for (std::size_t i = other + 1; i < size_; ++i) {
            if (turn_of(points_[0], points_[other], points_[i]) != 0) return true;
        }
        return false;
    }

    /// Two sides that are not neighbours have a point in common. A side that doubles back makes such a pair too.
    /// The ring has breadth.
    bool meets_itself() const {
        for (std::size_t i = 0; i < size_; ++i) {
            if (!is_corner(i)) continue;
            const WorldPoint a = points_[i];
            const WorldPoint b = points_[after(i)];
            const Bounds box = including(bounds_around(a), b);
            const std::size_t next = corner_after(i);
            const RoughLine side = line(i, after(i));
            const auto is_clear = [&](const TurnedBox& run) { return side.side_of(run) != 0; };
            const auto meets = [&](std::size_t j) {
                const WorldPoint c = points_[j];
                const WorldPoint d = points_[after(j)];
                return overlap(box, including(bounds_around(c), d)) && c != d && j != next &&
                       turn_of(a, b, c) * turn_of(a, b, d) <= 0 && turn_of(c, d, a) * turn_of(c, d, b) <= 0 &&
                       corner_after(j) != i;
            };
            if (any_near(box, i + 1, is_clear, meets)) return true;
        }
        return false;
    }

    /// Whether `test(index)` holds for some index from `first` on. A whole run of sides is passed over if it is far
    /// from `box`, or if `is_clear(TurnedBox)` of the box around it.
    template <class IsClear, class Test>
    bool any_near(const Bounds& box, std::size_t first, IsClear&& is_clear, Test&& test) const {
        for (std::size_t run = first / run_length_; run * run_length_ < size_; ++run) {
            if (!overlap(box, runs_[run].upright) || is_clear(runs_[run].turned)) continue;
            const std::size_t end = lesser((run + 1) * run_length_, size_);
            for (std::size_t i = greater(run * run_length_, first); i < end; ++i) {
                if (test(i)) return true;
            }
        }
        return false;
    }

private:
    static constexpr std::size_t most_runs = 64;

    /// Two boxes around some sides in a row. The turned one lies along the longest, and so fits slanting teeth closely.
    struct Run {
        Bounds upright;
        TurnedBox turned;
    };

    Run run_of(std::size_t first, std::size_t end) const {
        Bounds upright = bounds_around(points_[first]);
        Vec along{0, 0};
        for (std::size_t i = first; i < end; ++i) {
            upright = including(upright, points_[after(i)]);
            const Vec side = to_vec(points_[after(i)]) - to_vec(points_[i]);
            if (dot(side, side) > dot(along, along)) along = side;
        }
        along = length(along) > 0 ? along * (1 / length(along)) : Vec{1, 0};
        const Vec across{-along.y, along.x};
        const auto turned = [&](WorldPoint point) {
            return Vec{dot(to_vec(point), along), dot(to_vec(point), across)};
        };
        Box box{turned(points_[first]), turned(points_[first])};
        for (std::size_t i = first; i < end; ++i) box = box.including(turned(points_[after(i)]));
        const Vec half = (box.high - box.low) * 0.5;
        const Vec middle = box.low + half;
        return {upright, {along * middle.x + across * middle.y, along * half.x, across * half.y}};
    }

    std::size_t after(std::size_t index) const { return index + 1 < size_ ? index + 1 : 0; }

    const WorldPoint* points_;
    std::size_t size_, run_length_;
    double reach_ = 0;
    Run runs_[most_runs];
};

}  // namespace tacmap::detail
