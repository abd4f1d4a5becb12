// An area's points as rings: its edge, and then each of its holes.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../core/span.hpp"
#include "../base/on_use.hpp"
#include "exact_turn.hpp"

namespace tacmap::detail {

/// A loop of points, as indices into the area's.
struct Ring {
    std::size_t first;
    std::size_t end;

    std::size_t size() const { return end - first; }
    std::size_t after(std::size_t index) const { return index + 1 < end ? index + 1 : first; }
    std::size_t before(std::size_t index) const { return index > first ? index - 1 : end - 1; }
};

/// It borrows both lists.
template <class = OnUse>
class BasicRings {
public:
    BasicRings(Span<const WorldPoint> points, Span<const std::uint32_t> hole_starts)
        : points_(points), hole_starts_(hole_starts) {}

    /// Each hole starts after the ring before it, and within the points. Every other call but size() needs that.
    bool are_in_order() const {
        for (std::size_t i = 0; i < hole_starts_.size(); ++i) {
            if (hole_starts_[i] <= start_of(i) || hole_starts_[i] >= points_.size()) return false;
        }
        return true;
    }

    std::size_t size() const { return hole_starts_.size() + 1; }
    const WorldPoint* points() const { return points_.data(); }

    /// Ring 0 is the edge. A last point that repeats the first is left out.
    Ring operator[](std::size_t number) const {
        Ring ring{start_of(number), number < hole_starts_.size() ? hole_starts_[number] : points_.size()};
        if (ring.size() > 1 && points_[ring.first] == points_[ring.end - 1]) --ring.end;
        return ring;
    }

    /// The number of the ring that a point is in.
    std::size_t number_of(std::size_t index) const {
        std::size_t low = 0;
        for (std::size_t high = hole_starts_.size(); low < high;) {
            const std::size_t middle = (low + high) / 2;
            if (hole_starts_[middle] <= index) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /// Some three of a ring's points, which are finite, are not on one line.
    bool has_breadth(Ring ring) const {
        std::size_t other = ring.first + 1;
        while (other < ring.end && points_[other] == points_[ring.first]) ++other;
        for (std::size_t i = other + 1; i < ring.end; ++i) {
            if (turn_of(points_[ring.first], points_[other], points_[i]) != 0) return true;
        }
        return false;
    }

private:
    std::size_t start_of(std::size_t number) const { return number == 0 ? 0 : hole_starts_[number - 1]; }

    Span<const WorldPoint> points_;
    Span<const std::uint32_t> hole_starts_;
};
using Rings = BasicRings<>;

}  // namespace tacmap::detail
