// Sweeps a line over an area, to check it or to split it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>

#include "../../core/result.hpp"
#include "../base/heap.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "fronts.hpp"
#include "rings.hpp"

namespace tacmap::detail {

/// Stops at each place that has a corner, and keeps the open sides in order from left to right. The area lies between
/// the first side and the second, the third and the fourth, and so on. All the corners at one place are taken together,
/// so rings may touch there in any way. Sides that cross are neighbours before they do, as Shamos and Hoey showed, so
/// only new neighbours are tested.
template <class = OnUse>
class BasicAreaSweep {
public:
    /// The rings have breadth, and at most most_area_corners points. It borrows them.
    explicit BasicAreaSweep(const Rings& rings) : rings_(rings), points_(rings.points()) {
        for (std::size_t number = 0; number < rings.size(); ++number) {
            const Ring ring = rings[number];
            for (std::size_t i = ring.first; i < ring.end; ++i) order_[corners_++] = static_cast<std::uint16_t>(i);
            directions_[number] = Direction::unknown;
        }
        heap_sort(order_, corners_, [this](std::uint16_t one, std::uint16_t other) {
            return points_[one] != points_[other] ? is_swept_before(points_[one], points_[other]) : one < other;
        });
    }

    /// Checks the area (AREA-1, AREA-3). Give it `fronts` only for one that has passed, to cut that into triangles.
    Result<void> run(Fronts* fronts) {
        for (std::size_t first = 0, end = 0; first < corners_; first = end) {
            while (end < corners_ && points_[order_[end]] == points_[order_[first]]) ++end;
            if (const Result<void> passed = pass({order_ + first, end - first}, fronts); !passed) return passed;
        }
        return {};
    }

private:
    /// Which way a ring runs along a side that has the area on its right, as the sweep sees it.
    enum class Direction : std::uint8_t { unknown, with_sweep, against_sweep };

    /// The indices of all the corners at one place.
    using Place = Span<const std::uint16_t>;

    /// Open sides in a row. One of them may run through the place, and not end there.
    struct Arrivals {
        std::size_t first;
        std::size_t end;
        Maybe<OpenSide> through{};
    };

    /// Closes the sides that end at a place, and opens those that start there.
    Result<void> pass(Place place, Fronts* fronts) {
        const Maybe<Arrivals> arrivals = arrivals_at(place);
        if (!arrivals) return Error::area_crosses_itself;
        const std::size_t first = arrivals->first;
        const Fronts::Links links = fronts != nullptr ? close_spans(*arrivals, place[0], *fronts) : Fronts::Links{};
        const std::size_t end = open_sides(*arrivals, place);
        if (first % 2 == 1 && end > first) sides_[first].link = links.left;
        if (end % 2 == 1 && end > first) sides_[end - 1].link = links.right;
        if (fronts == nullptr) return check_place(first, end, arrivals->through);
        if (first % 2 == 1 && end == first) fronts->join(sides_[first - 1], sides_[first], place[0], links);
        return {};
    }

    /// 1 for a point on the left of a side, -1 for one on its right, and 0 for one in line with it.
    int side_of(OpenSide side, WorldPoint point) const {
        return point == points_[side.head] ? 0 : turn_of(points_[side.foot], points_[side.head], point);
    }

    /// Calls `visit(corner, other_end)` for each side that has an end at a place.
    template <class Visit>
    void for_each_side_at(Place place, Visit&& visit) const {
        for (const std::uint16_t corner : place) {
            const Ring ring = rings_[rings_.number_of(corner)];
            for (const std::size_t other : {ring.before(corner), ring.after(corner)}) {
                if (points_[other] != points_[corner]) visit(corner, static_cast<std::uint16_t>(other));
            }
        }
    }

    /// The open sides that reach a place. Gives none if sides cross there, or one lies along another.
    Maybe<Arrivals> arrivals_at(Place place) const {
        const WorldPoint point = points_[place[0]];
        Arrivals arrivals{0, open_};
        while (arrivals.first < arrivals.end) {
            const std::size_t middle = (arrivals.first + arrivals.end) / 2;
            if (side_of(sides_[middle], point) < 0) {
                arrivals.first = middle + 1;
            } else {
                arrivals.end = middle;
            }
        }
        bool is_left_side = false;
        for (; arrivals.end < open_ && side_of(sides_[arrivals.end], point) == 0; ++arrivals.end) {
            if (points_[sides_[arrivals.end].head] == point) continue;
            if (arrivals.through) return std::nullopt;
            arrivals.through = sides_[arrivals.end];
            is_left_side = arrivals.end % 2 == 0;
        }
        if (!arrivals.through) return arrivals;

        bool lies_along = false;
        bool is_touched_within = false;
        for_each_side_at(place, [&](std::uint16_t /*corner*/, std::uint16_t other) {
            const int side = side_of(*arrivals.through, points_[other]);
            lies_along = lies_along || side == 0;
            is_touched_within = is_touched_within || side == (is_left_side ? -1 : 1);
        });
        if (lies_along) return std::nullopt;
        if (is_touched_within) return arrivals;
        // A side that is touched only from outside the area needs no corner there, and would waste a triangle on one.
        return is_left_side ? Arrivals{arrivals.first, arrivals.end - 1} : Arrivals{arrivals.first + 1, arrivals.end};
    }

    /// Cuts all that lies behind a point, in each span that reaches it.
    Fronts::Links close_spans(const Arrivals& arrivals, std::uint16_t point, Fronts& fronts) {
        const std::size_t first = arrivals.first;
        const std::size_t end = arrivals.end;
        if (first == end && first % 2 == 1) return fronts.part(sides_[first - 1], sides_[first], point);
        Fronts::Links links;
        if (first % 2 == 1) links.left = fronts.move_right_end(sides_[first - 1], sides_[first], point);
        for (std::size_t left = first + first % 2; left + 1 < end; left += 2) {
            fronts.move_right_end(sides_[left], sides_[left + 1], point);
        }
        if (end % 2 == 1) links.right = fronts.move_left_end(sides_[end - 1], sides_[end], point);
        return links;
    }

    /// Puts the sides that leave a place in the room of those that arrived, and returns where they end.
    std::size_t open_sides(const Arrivals& arrivals, Place place) {
        const WorldPoint point = points_[place[0]];
        const auto for_each_leaving = [&](auto&& visit) {
            if (arrivals.through) visit(OpenSide{place[0], arrivals.through->head, no_link});
            for_each_side_at(place, [&](std::uint16_t corner, std::uint16_t other) {
                if (is_swept_before(point, points_[other])) visit(OpenSide{corner, other, no_link});
            });
        };
        std::size_t end = arrivals.first;
        for_each_leaving([&end](OpenSide /*side*/) { ++end; });
        if (end != arrivals.end) {
            std::memmove(sides_ + end, sides_ + arrivals.end, (open_ - arrivals.end) * sizeof(OpenSide));
        }
        open_ = open_ - arrivals.end + end;

        OpenSide* next = sides_ + arrivals.first;
        for_each_leaving([&next](OpenSide side) { *next++ = side; });
        heap_sort(sides_ + arrivals.first, end - arrivals.first,
                  [this](OpenSide one, OpenSide other) { return side_of(one, points_[other.head]) < 0; });
        return end;
    }

    /// Checks the sides that have just been opened, and the pairs of neighbours that are new.
    Result<void> check_place(std::size_t first, std::size_t end, const Maybe<OpenSide>& through) {
        for (std::size_t i = first + 1; i < end; ++i) {
            if (side_of(sides_[i - 1], points_[sides_[i].head]) == 0) return Error::area_crosses_itself;
        }
        if (crosses_its_left(first) || (end > first && crosses_its_left(end))) return Error::area_crosses_itself;
        for (std::size_t i = first; i < end; ++i) {
            // As many sides run into a place as out of it, so if all the others run the right way, so does this one.
            if (through && sides_[i].head == through->head) continue;
            if (const Result<void> checked = check_direction(sides_[i], i % 2 == 0); !checked) return checked;
        }
        return {};
    }

    bool crosses_its_left(std::size_t index) const {
        if (index == 0 || index >= open_) return false;
        const OpenSide left = sides_[index - 1];
        const OpenSide right = sides_[index];
        return side_of(left, points_[right.foot]) * side_of(left, points_[right.head]) < 0 &&
               side_of(right, points_[left.foot]) * side_of(right, points_[left.head]) < 0;
    }

    /// A ring keeps the area on one hand all the way round, unless it crosses another or itself at a corner.
    /// The first of its sides that the sweep meets says which hand that is.
    Result<void> check_direction(OpenSide side, bool is_left_side) {
        const std::size_t number = rings_.number_of(side.foot);
        const bool runs_with_sweep = rings_[number].after(side.foot) == side.head;
        const Direction direction = runs_with_sweep == is_left_side ? Direction::with_sweep : Direction::against_sweep;
        if (directions_[number] == Direction::unknown) {
            // The area begins at the first side of its edge, and ends at the first side of a hole.
            if (is_left_side != (number == 0)) return Error::bad_hole;
            directions_[number] = direction;
        }
        if (directions_[number] != direction) return Error::area_crosses_itself;
        return {};
    }

    const Rings& rings_;
    const WorldPoint* points_;
    std::size_t corners_ = 0;
    std::size_t open_ = 0;
    std::uint16_t order_[most_area_corners];
    OpenSide sides_[most_area_corners];
    Direction directions_[most_area_corners / 3];
};
using AreaSweep = BasicAreaSweep<>;

}  // namespace tacmap::detail
