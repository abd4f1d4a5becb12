// Which of the figures on a surface a cursor picks (PICK-1).
#pragma once

#include <optional>

#include "../../core/ids.hpp"
#include "../base/plane.hpp"
#include "rank.hpp"

namespace tacmap::detail {

/// A square that reaches `half` from its centre, which is `offset` from the cursor, is within `reach` of that.
inline bool is_in_reach(Vec offset, double half, double reach) {
    return greater(magnitude(offset.x), magnitude(offset.y)) <= half + reach;
}

/// Keeps the figure whose edge is nearest the cursor, and of two equals the one on top. The cursor is at no distance
/// from a figure that holds it, and is never nearer to a hidden figure than to what hides it.
/// A figure on the viewer's floor wins over any on another, however near that is (FLOOR-4).
/// Offer it figures from the end of their list to the start.
class NearestFigure {
public:
    std::optional<HostId> found() const { return found_; }

    /// The figure is a square that reaches `half` from its centre, which is `offset` from the cursor.
    /// `shows()` is asked only of one that would win.
    template <class Shows>
    void offer(HostId id, Vec offset, double half, unsigned rank, Shows&& shows) {
        const Vec gap{greater(magnitude(offset.x) - half, 0.0), greater(magnitude(offset.y) - half, 0.0)};
        const double squared = dot(gap, gap);
        const bool is_same_floor = (rank < this_floor_rank) == (rank_ < this_floor_rank);
        const bool is_better = !found_ || (is_same_floor && squared != squared_ ? squared < squared_ : rank > rank_);
        if (!is_better || !shows()) return;
        found_ = id;
        squared_ = squared;
        rank_ = rank;
    }

private:
    std::optional<HostId> found_;
    double squared_ = 0;
    unsigned rank_ = 0;
};

}  // namespace tacmap::detail
