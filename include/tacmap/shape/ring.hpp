// The edge of an area, and whether it meets itself. No part of the API.
#pragma once

#include <cstddef>

#include "../core/span.hpp"
#include "turn.hpp"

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
        for (std::size_t i = 0; i < size_; ++i) {
            Bounds& box = runs_[i / run_length_];
            box = including(i % run_length_ == 0 ? bounds_around(points_[i]) : box, points_[after(i)]);
        }
    }

    std::size_t size() const { return size_; }
    WorldPoint operator[](std::size_t index) const { return points_[index]; }
    bool is_corner(std::size_t index) const { return points_[index] != points_[after(index)]; }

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
            const auto meets = [&](std::size_t j) {
                const WorldPoint c = points_[j];
                const WorldPoint d = points_[after(j)];
                return overlap(box, including(bounds_around(c), d)) && c != d && j != next &&
                       turn_of(a, b, c) * turn_of(a, b, d) <= 0 && turn_of(c, d, a) * turn_of(c, d, b) <= 0 &&
                       corner_after(j) != i;
            };
            if (any_near(box, i + 1, meets)) return true;
        }
        return false;
    }

    /// Whether `test(index)` holds for some index from `first` on. Those whose sides are far from `box` are not asked.
    template <class Test>
    bool any_near(const Bounds& box, std::size_t first, Test&& test) const {
        for (std::size_t run = first / run_length_; run * run_length_ < size_; ++run) {
            if (!overlap(box, runs_[run])) continue;
            const std::size_t end = lesser((run + 1) * run_length_, size_);
            for (std::size_t i = greater(run * run_length_, first); i < end; ++i) {
                if (test(i)) return true;
            }
        }
        return false;
    }

private:
    static constexpr std::size_t most_runs = 64;

    std::size_t after(std::size_t index) const { return index + 1 < size_ ? index + 1 : 0; }

    const WorldPoint* points_;
    std::size_t size_, run_length_;
    Bounds runs_[most_runs];  ///< A box around each run of sides.
};

}  // namespace tacmap::detail
