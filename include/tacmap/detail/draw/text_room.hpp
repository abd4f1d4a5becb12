// Remembers where text has been written, so that none is written over it (TAG-15).
#pragma once

#include <cstddef>
#include <cstdint>

#include "../geometry/clip.hpp"

namespace tacmap::detail {

/// Each box is filed under the tile that holds its top-left corner, so a new one is compared only with its neighbours.
/// The tiles repeat across the screen. They only save time, and change no answer.
class TextRoom {
public:
    /// `line` is the height of a line of text. Call claim() only if it is above zero.
    explicit TextRoom(double line) : tile_{mul(line, 8.0), mul(line, 2.0)} {}

    bool full() const { return count_ == most_boxes; }

    /// Takes the box, unless it overlaps one that is taken, or there is no room to remember it. Boxes may touch.
    bool claim(const Box& box) {
        if (full() || is_taken(box)) return false;
        std::uint16_t& latest = latest_[tile_of(box.low.y, tile_.y) % rows][tile_of(box.low.x, tile_.x) % columns];
        edges_[count_] = edges_of(box);
        earlier_[count_] = latest;
        latest = ++count_;
        largest_ = {greater(largest_.x, box.high.x - box.low.x), greater(largest_.y, box.high.y - box.low.y)};
        return true;
    }

private:
    static constexpr std::size_t most_boxes = 512;
    static constexpr std::size_t columns = 16;
    static constexpr std::size_t rows = 64;

    struct Edges {
        float left, top, right, bottom;

        bool overlaps(const Edges& other) const {
            return greater(left, other.left) < lesser(right, other.right) &&
                   greater(top, other.top) < lesser(bottom, other.bottom);
        }
    };

    static Edges edges_of(const Box& box) {
        return {narrow(box.low.x), narrow(box.low.y), narrow(box.high.x), narrow(box.high.y)};
    }

    static std::size_t tile_of(double pixels, double side) {
        return static_cast<std::size_t>(clamped(rounded(pixels / side) + 0x1p30, 0.0, 0x1p31));
    }

    bool is_taken(const Box& box) const {
        const Edges wanted = edges_of(box);
        const std::size_t first_row = tile_of(box.low.y - largest_.y, tile_.y);
        const std::size_t last_row = lesser(tile_of(box.high.y, tile_.y), first_row + rows - 1);
        const std::size_t first_column = tile_of(box.low.x - largest_.x, tile_.x);
        const std::size_t last_column = lesser(tile_of(box.high.x, tile_.x), first_column + columns - 1);
        for (std::size_t row = first_row; row <= last_row; ++row) {
            for (std::size_t column = first_column; column <= last_column; ++column) {
                for (std::size_t n = latest_[row % rows][column % columns]; n != 0; n = earlier_[n - 1]) {
                    if (wanted.overlaps(edges_[n - 1])) return true;
                }
            }
        }
        return false;
    }

    Vec tile_;
    Vec largest_{};
    std::uint16_t count_ = 0;
    // Boxes are numbered from 1, and 0 is none. These give each tile's latest box, and the one before each box.
    std::uint16_t latest_[rows][columns]{};
    std::uint16_t earlier_[most_boxes]{};
    union {  // So that the spare room is not cleared.
        Edges edges_[most_boxes];
    };
};

}  // namespace tacmap::detail
