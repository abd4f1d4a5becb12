// The one record of the room that icons and texts have taken on the screen (TAG-15, TAG-19).
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../geometry/clip.hpp"

namespace tacmap::detail {

/// Boxes may touch, and overlap by twice this many pixels, so that rounding never decides between two that just touch.
inline constexpr double room_slack = 1.0 / 128;

/// The cells of an area that boxes have touched, a bit for each. Its time for a box does not grow with their number.
class TakenCells {
public:
    TakenCells() {}  // NOLINT(clang-analyzer-optin.cplusplus.UninitializedObject): start() clears what it uses.

    /// Frees every cell. They are the least that fit, but `least_side` at least, and one has its corner on `anchor`.
    void start(const Box& area, double least_side, Vec anchor) {
        const Vec size = area.high - area.low;
        for (side_ = least_side;; side_ = mul(side_, 1.125)) {
            last_ = {std::floor(size.x / side_) + 1, std::floor(size.y / side_) + 1};
            if (mul(std::floor(last_.x / 64) + 1, last_.y + 1) <= wide(most_words)) break;
        }
        const auto line_before = [this](double edge, double on_a_line) {
            const double past = std::fmod(edge - on_a_line, side_);
            return edge - (past < 0 ? past + side_ : past);
        };
        origin_ = {line_before(area.low.x, anchor.x), line_before(area.low.y, anchor.y)};
        per_pixel_ = 1 / side_;
        rows_ = static_cast<unsigned>(last_.y) + 1;
        const unsigned used = (static_cast<unsigned>(last_.x) / 64 + 1) * rows_;
        for (unsigned i = 0; i < used; ++i) words_[i] = 0;
    }

    double side() const { return side_; }

    bool is_free(const Box& box) const {
        std::uint64_t taken = 0;
        for_each_word(box, [&](unsigned word, std::uint64_t cells) { taken |= words_[word] & cells; });
        return taken == 0;
    }

    void take(const Box& box) {
        for_each_word(box, [this](unsigned word, std::uint64_t cells) { words_[word] |= cells; });
    }

private:
    static constexpr unsigned most_words = 2048;

    unsigned cell_of(double from_origin, double last) const {
        return static_cast<unsigned>(static_cast<int>(clamped(from_origin * per_pixel_, 0.0, last)));
    }

    /// A word is 64 cells of one row, and the next word is the 64 below them.
    template <class Visit>
    void for_each_word(const Box& box, Visit&& visit) const {
        const unsigned left = cell_of(box.low.x + room_slack - origin_.x, last_.x);
        const unsigned right = cell_of(box.high.x - room_slack - origin_.x, last_.x);
        const unsigned top = cell_of(box.low.y + room_slack - origin_.y, last_.y);
        const unsigned bottom = cell_of(box.high.y - room_slack - origin_.y, last_.y);
        constexpr std::uint64_t all = ~std::uint64_t{0};
        std::uint64_t cells = all << (left % 64);
        for (unsigned strip = left / 64; strip <= right / 64; ++strip) {
            if (strip == right / 64) cells &= all >> (63 - right % 64);
            for (unsigned row = top; row <= bottom; ++row) visit(strip * rows_ + row, cells);
            cells = all;
        }
    }

    Vec origin_{};
    Vec last_{};  ///< The last column and row.
    double side_ = 0, per_pixel_ = 0;
    unsigned rows_ = 0;
    std::uint64_t words_[most_words];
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
        : area_(area), least_grain_(least_grain), anchor_(anchor) {}

    Room(const Room&) = delete;
    Room& operator=(const Room&) = delete;

    void clear() { count_ = 0; }

    /// Two boxes that are this many pixels apart never hinder each other.
    double grain() const { return is_crowded() ? cells_.side() : 0; }

    bool is_free(const Box& box) const {
        if (is_crowded()) return cells_.is_free(box);
        const Edges wanted = edges_of(box);
        for (std::size_t block = 0; block * Block::size < count_; ++block) {
            if (blocks_[block].meets(wanted)) return false;
        }
        return true;
    }

    /// Takes a box, whether or not it is free. One that is outside the area is not kept.
    void take(const Box& box) {
        if (!box.meets(area_)) return;
        if (count_ == most_exact_boxes) move_to_cells();
        if (is_crowded()) return cells_.take(box);
        Block& block = blocks_[count_ / Block::size];
        if (count_ % Block::size == 0) block = Block{};
        block.set(count_ % Block::size, edges_of(box));
        ++count_;
    }

    /// Takes a box if it is free, and says whether it was.
    bool claim(const Box& box) {
        if (!is_free(box)) return false;
        take(box);
        return true;
    }

private:
    /// From the area's corner. A box that is in the area has `right` above zero, so zeros are no box.
    struct Edges {
        float left, top, right, bottom;
    };

    /// Boxes side by side, which a compiler tests four or more at a time.
    struct Block {
        static constexpr std::size_t size = 16;
        float left[size], top[size], right[size], bottom[size];

        void set(std::size_t i, const Edges& box) {
            left[i] = box.left, top[i] = box.top, right[i] = box.right, bottom[i] = box.bottom;
        }

        bool meets(const Edges& box) const {
            int met = 0;
            for (std::size_t i = 0; i < size; ++i) {
                met |= int{box.left < right[i]} & int{left[i] < box.right} & int{box.top < bottom[i]} &
                       int{top[i] < box.bottom};
            }
            return met != 0;
        }
    };

    bool is_crowded() const { return count_ > most_exact_boxes; }

    Edges edges_of(const Box& box) const {
        const Box inner = box.grown(-room_slack).within(area_);
        return {narrow(inner.low.x - area_.low.x), narrow(inner.low.y - area_.low.y),
                narrow(inner.high.x - area_.low.x), narrow(inner.high.y - area_.low.y)};
    }

    void move_to_cells() {
        cells_.start(area_, least_grain_, anchor_);
        for (const Block& block : blocks_) {
            for (std::size_t i = 0; i < Block::size; ++i) {
                const Box kept{{wide(block.left[i]), wide(block.top[i])},
                               {wide(block.right[i]), wide(block.bottom[i])}};
                cells_.take(kept.moved(area_.low).grown(room_slack));
            }
        }
        ++count_;
    }

    Box area_;
    double least_grain_;
    Vec anchor_;
    std::size_t count_ = 0;  ///< It stops at one more than `most_exact_boxes`.
    Block blocks_[most_exact_boxes / Block::size];
    TakenCells cells_;
};

}  // namespace tacmap::detail
