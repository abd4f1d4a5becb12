// The one record of the room that icons and texts have taken on the screen (TAG-15, TAG-19).
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../base/lanes.hpp"
#include "../geometry/clip.hpp"
#include "../geometry/four.hpp"

namespace tacmap::detail {

class PlacedCaptions;

/// Boxes may touch, and overlap by twice this many pixels, so that rounding never decides between two that just touch.
inline constexpr double room_slack = 1.0 / 128;

/// The cells of an area that boxes have touched, a bit for each. Its time for a box does not grow with their number.
class TakenCells {
public:
    TakenCells() {}  // NOLINT(clang-analyzer-optin.cplusplus.UninitializedObject): start() clears what it uses.

    /// Frees every cell. They are the least that fit, but `least_side` at least, and one has its corner on `anchor`.
    void start(const Box& area, double least_side, Vec anchor) {
        const Vec size = area.high - area.low;
        side_ = least_side;
        while (true) {
            last_ = {std::floor(size.x / side_) + 1, std::floor(size.y / side_) + 1};
            if (mul(std::floor(last_.x / 64) + 1, last_.y + 1) <= wide(most_words)) break;
            side_ = mul(side_, 1.125);
        }
        const auto line_before = [this](double edge, double on_a_line) {
            const double past = std::fmod(edge - on_a_line, side_);
            return edge - (past < 0 ? past + side_ : past);
        };
        const Vec origin{line_before(area.low.x, anchor.x), line_before(area.low.y, anchor.y)};
        origins_ = {origin - Vec{room_slack, room_slack}, origin + Vec{room_slack, room_slack}};
        per_pixel_ = 1 / side_;
        rows_ = static_cast<unsigned>(last_.y) + 1;
        const std::size_t used = (static_cast<unsigned>(last_.x) / 64 + 1) * rows_;
        for (std::size_t i = 0; i < used; ++i) words_[i] = 0;
    }

    double side() const { return side_; }

    /// The first and last columns and rows that a box touches.
    struct Cells {
        std::size_t left, top, right, bottom;
    };

    TACMAP_DETAIL_INLINE Cells cells_of(const Box& box) const {
        return {cell_of(box.low.x - origins_.low.x, last_.x), cell_of(box.low.y - origins_.low.y, last_.y),
                cell_of(box.high.x - origins_.high.x, last_.x), cell_of(box.high.y - origins_.high.y, last_.y)};
    }

    TACMAP_DETAIL_INLINE bool are_free(const Cells& cells) const {
        std::size_t strip = cells.left / 64;
        std::uint64_t taken = in_any_row(strip, cells) & all << (cells.left % 64);
        while (strip < cells.right / 64) {
            if (taken != 0) return false;
            taken = in_any_row(++strip, cells);
        }
        return taken << (63 - cells.right % 64) == 0;
    }

    TACMAP_DETAIL_INLINE void take(const Cells& cells) {
        std::size_t strip = cells.left / 64;
        std::uint64_t columns = all << (cells.left % 64);
        for (; strip < cells.right / 64; ++strip, columns = all) set_rows(strip, cells, columns);
        set_rows(strip, cells, columns & all >> (63 - cells.right % 64));
    }

    TACMAP_DETAIL_INLINE bool claim(const Cells& cells) {
        if (!are_free(cells)) return false;
        take(cells);
        return true;
    }

private:
    static constexpr unsigned most_words = 2048;
    static constexpr std::uint64_t all = ~std::uint64_t{0};

    TACMAP_DETAIL_INLINE void set_rows(std::size_t strip, const Cells& cells, std::uint64_t columns) {
        std::uint64_t* const last = words_ + strip * rows_ + cells.bottom;
        *last |= columns;
        for (std::uint64_t* pair = words_ + strip * rows_ + cells.top; pair < last; pair += 2) {
            pair[0] |= columns;
            pair[1] |= columns;
        }
    }

    /// The columns of a strip that are taken in any of the rows. It reads four at a time, and may read some twice.
    TACMAP_DETAIL_INLINE std::uint64_t in_any_row(std::size_t strip, const Cells& cells) const {
        const std::uint64_t* first = words_ + strip * rows_ + cells.top;
        const std::uint64_t* const last = words_ + strip * rows_ + cells.bottom;
        if (last - first < 3) return first[0] | first[(last - first) / 2] | last[0];
        std::uint64_t taken = last[-3] | last[-2] | last[-1] | last[0];
        do {
            taken |= first[0] | first[1] | first[2] | first[3];
            first += 4;
        } while (last - first > 3);
        return taken;
    }

    TACMAP_DETAIL_INLINE std::size_t cell_of(double from_origin, double last) const {
        const double first = rounded(0.0);  // GCC would branch on a constant.
        return static_cast<std::size_t>(
            static_cast<std::ptrdiff_t>(lesser(greater(first, from_origin * per_pixel_), last)));
    }

    Box origins_{};  ///< The first cell's corner, moved by the slack: for a box's low edges, and for its high ones.
    Vec last_{};     ///< The last column and row.
    double side_ = 0, per_pixel_ = 0;
    std::size_t rows_ = 0;
    std::uint64_t words_[most_words];  ///< A word is 64 cells of one row, and the next word is the 64 below them.
};

/// Keeps the first boxes exactly, so that the few names of a minimap that turns do not blink as cells slide under them.
/// Past those it keeps cells instead, so there is no limit. It may then call room taken that is within grain() of a
/// box, but it never calls taken room free. It needs 20 KB, and clears only what it uses.
class Room {
public:
    static constexpr std::size_t most_exact_boxes = 256;

    /// `area` is the pixels that matter. `least_grain` is above zero. `anchor` is a pixel that moves with the marks in
    /// a pan, so that the cells move with them too.
    // NOLINTNEXTLINE(clang-analyzer-optin.cplusplus.UninitializedObject): take() starts each block.
    Room(const Box& area, double least_grain, Vec anchor = {})
        : area_(area), least_grain_(least_grain), anchor_(anchor) {
        limits_[0] = limits_[2] = narrow(area.high.x - area.low.x);
        limits_[1] = limits_[3] = narrow(area.high.y - area.low.y);
    }

    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    /// If set, a crowd that takes room notes its captions there, and a map's marks are drawn by them.
    PlacedCaptions* placed = nullptr;

    void clear() { count_ = 0; }

    /// Two boxes that are this many pixels apart never hinder each other.
    TACMAP_DETAIL_INLINE double grain() const { return is_crowded() ? cells_.side() : 0; }

    TACMAP_DETAIL_INLINE bool is_free(const Box& box) const {
        return is_crowded() ? cells_.are_free(cells_.cells_of(box)) : meets_none(edges_of(box));
    }

    /// Takes a box, whether or not it is free. One that is outside the area is not kept.
    TACMAP_DETAIL_INLINE void take(const Box& box) {
        if (!box.meets(area_)) return;
        if (is_crowded()) return cells_.take(cells_.cells_of(box));
        keep(edges_of(box));
    }

    /// Takes a box that meets the area if it is free, and says whether it was.
    TACMAP_DETAIL_INLINE bool claim(const Box& box) {
        return is_crowded() ? cells_.claim(cells_.cells_of(box)) : claim_exactly(edges_of(box));
    }

    /// Does claim() for the `box` of each choice until one is free, and gives that choice. In a crowd, choices share
    /// the work on edges that they have in common.
    template <class Choice, class... Choices>
    TACMAP_DETAIL_INLINE bool claim_first(Choice& claimed, const Choices&... choices) {
        if (is_crowded()) return ((cells_.claim(cells_.cells_of(choices.box)) && (claimed = choices, true)) || ...);
        return ((claim_exactly(edges_of(choices.box)) && (claimed = choices, true)) || ...);
    }

private:
    /// Four boxes side by side, from the area's corner. A box that is in the area has `right` above zero, so zeros are
    /// no box.
    struct Block {
        alignas(16) float left[4], top[4], right[4], bottom[4];
    };

    TACMAP_DETAIL_INLINE bool is_crowded() const { return count_ > most_exact_boxes; }

    /// Left, top, right and bottom, as a block has them.
    TACMAP_DETAIL_INLINE Four edges_of(const Box& box) const {
        const Vec low = box.low - area_.low, high = box.high - area_.low;
        const Four edges{static_cast<float>(low.x), static_cast<float>(low.y), static_cast<float>(high.x),
                         static_cast<float>(high.y)};
        constexpr auto slack = static_cast<float>(room_slack);
        return lesser(greater(edges + Four{slack, slack, -slack, -slack}, four_of(0)), load<Four>(limits_));
    }

    TACMAP_DETAIL_INLINE bool meets_none(Four edges) const {
        const Four left = four_of(edges[0]), top = four_of(edges[1]);
        const Four right = four_of(edges[2]), bottom = four_of(edges[3]);
        const auto depth_in = [&](const Block& block) {
            const Four across = lesser(load<Four>(block.right) - left, right - load<Four>(block.left));
            return lesser(across, lesser(load<Four>(block.bottom) - top, bottom - load<Four>(block.top)));
        };
        for (const Block *pair = blocks_, *end = blocks_ + (count_ + 7) / 8 * 2; pair != end; pair += 2) {
            if (lanes_below(four_of(0), greater(depth_in(pair[0]), depth_in(pair[1]))) != 0) return false;
        }
        return true;
    }

    TACMAP_DETAIL_OUT_OF_LINE bool claim_exactly(Four edges) {
        if (!meets_none(edges)) return false;
        keep(edges);
        return true;
    }

    TACMAP_DETAIL_INLINE void keep(Four edges) {
        if (count_ % 8 == 0) blocks_[count_ / 4] = blocks_[count_ / 4 + 1] = Block{};
        Block& block = blocks_[count_ / 4];
        const std::size_t i = count_++ % 4;
        block.left[i] = edges[0], block.top[i] = edges[1], block.right[i] = edges[2], block.bottom[i] = edges[3];
        if (is_crowded()) move_to_cells();
    }

    TACMAP_DETAIL_OUT_OF_LINE void move_to_cells() {
        cells_.start(area_, least_grain_, anchor_);
        for (std::size_t i = 0; i < count_; ++i) {
            const Block& block = blocks_[i / 4];
            const Box kept{{wide(block.left[i % 4]), wide(block.top[i % 4])},
                           {wide(block.right[i % 4]), wide(block.bottom[i % 4])}};
            cells_.take(cells_.cells_of(kept.moved(area_.low).grown(room_slack)));
        }
    }

    Box area_;
    float limits_[4]{};  ///< Its width and height, twice.
    double least_grain_;
    Vec anchor_;
    std::size_t count_ = 0;                   ///< It stops at one more than `most_exact_boxes`.
    Block blocks_[most_exact_boxes / 4 + 2];  ///< They are cleared and tested in pairs.
    TakenCells cells_;
};

}  // namespace tacmap::detail
