// The boxes that a layout has given out, and whose each is.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../base/bits.hpp"
#include "../geometry/clip.hpp"

namespace tacmap::detail {

/// A Box in half the memory, for what a layout keeps of each mark.
struct KeptBox {
    float left = 0, top = 0, right = 0, bottom = 0;

    static KeptBox of(const Box& box) {
        return {narrow(box.low.x), narrow(box.low.y), narrow(box.high.x), narrow(box.high.y)};
    }

    Box box() const { return {{wide(left), wide(top)}, {wide(right), wide(bottom)}}; }
    KeptBox grown(float margin) const { return {left - margin, top - margin, right + margin, bottom + margin}; }

    /// Boxes that only touch do not overlap.
    bool overlaps(const KeptBox& other) const {
        return (int{left < other.right} & int{other.left < right} & int{top < other.bottom} &
                int{other.top < bottom}) != 0;
    }
};

/// Unlike a Room it stays exact in a crowd, so that no answer depends on where its cells lie, and it can say who is in
/// the way. Each cell lists the boxes that touch it. Those seldom overlap, so the lists are short.
template <std::size_t MostBoxes>
class BoxGrid {
public:
    /// Forgets every box. `area` is where most will be, and `least_side` is above zero.
    void start(const Box& area, double least_side) {
        const Vec size = area.high - area.low;
        double side = least_side;
        while (mul(std::floor(size.x / side) + 1, std::floor(size.y / side) + 1) > wide(most_cells))
            side = mul(side, 1.25);
        origin_ = area.low;
        last_ = {std::floor(size.x / side), std::floor(size.y / side)};
        per_pixel_ = 1 / side;
        columns_ = static_cast<Index>(last_.x) + 1;
        const Index used = columns_ * (static_cast<Index>(last_.y) + 1);
        for (Index cell = 0; cell < used; ++cell) first_link_[cell] = 0;
        listed_count_ = unlisted_count_ = link_count_ = 0;
    }

    /// There is room for `MostBoxes`.
    void add(const KeptBox& box, std::uint32_t owner) {
        const Cells cells = cells_of(box);
        if ((cells.right - cells.left + 1) * (cells.bottom - cells.top + 1) > most_links - link_count_) {
            boxes_[MostBoxes - ++unlisted_count_] = {box, owner};
            return;
        }
        for (Index row = cells.top; row <= cells.bottom; ++row) {
            for (Index column = cells.left; column <= cells.right; ++column) {
                Index& first = first_link_[row * columns_ + column];
                links_[++link_count_] = {listed_count_, first};
                first = link_count_;
            }
        }
        boxes_[listed_count_++] = {box, owner};
    }

    /// Says whether `counts(const KeptBox&, std::uint32_t owner)` is true of some box that overlaps `box`. It may be
    /// asked of one box twice.
    template <class Counts>
    TACMAP_DETAIL_INLINE bool any_overlaps(const KeptBox& box, Counts&& counts) const {
        const auto is_hit = [&](const Owned& other) {
            return other.box.overlaps(box) && counts(other.box, other.owner);
        };
        const Cells cells = cells_of(box);
        for (Index row = cells.top; row <= cells.bottom; ++row) {
            for (Index column = cells.left; column <= cells.right; ++column) {
                for (Index link = first_link_[row * columns_ + column]; link != 0; link = links_[link].next) {
                    if (is_hit(boxes_[links_[link].box])) return true;
                }
            }
        }
        for (Index i = 1; i <= unlisted_count_; ++i) {
            if (is_hit(boxes_[MostBoxes - i])) return true;
        }
        return false;
    }

private:
    using Index = std::uint32_t;
    static constexpr Index most_cells = MostBoxes / 2 + 16, most_links = 2 * MostBoxes + 64;

    struct Owned {
        KeptBox box;
        std::uint32_t owner = 0;
    };
    struct Link {
        Index box = 0, next = 0;
    };
    struct Cells {
        Index left, top, right, bottom;
    };

    /// The cells at the area's edge reach outwards without end.
    TACMAP_DETAIL_INLINE Cells cells_of(const KeptBox& box) const {
        const auto cell = [this](float edge, double origin, double last) {
            return static_cast<Index>(clamped((static_cast<double>(edge) - origin) * per_pixel_, 0.0, last));
        };
        return {cell(box.left, origin_.x, last_.x), cell(box.top, origin_.y, last_.y),
                cell(box.right, origin_.x, last_.x), cell(box.bottom, origin_.y, last_.y)};
    }

    Vec origin_{};
    Vec last_{};  ///< The last column and row.
    double per_pixel_ = 0;
    Index columns_ = 0, listed_count_ = 0, unlisted_count_ = 0, link_count_ = 0;
    Index first_link_[most_cells]{};
    Link links_[most_links + 1]{};  ///< The one at 0 ends a list.
    /// A box for which the links run out goes at the far end, where every search reads it.
    Owned boxes_[MostBoxes]{};
};

}  // namespace tacmap::detail
