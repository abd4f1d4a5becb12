// The two bits that a fog keeps for each cell, and how they change.
#pragma once

#include <cstddef>

#include "layout.hpp"

namespace tacmap::detail {

/// A fog's two planes, in the host's memory. Three states leave one pair of bits over, which marks sight that an ally
/// has lent. That is never lent on, so an ally's ally learns nothing, in whatever order fogs are shared (FOG-8).
///
///     visible  kept
///        0      0     unseen
///        0      1     explored
///        1      1     visible to this fog's own viewers
///        1      0     visible only to an ally
struct FogPlanes {
    FogGrid grid;
    CellBits* visible = nullptr;
    CellBits* kept = nullptr;

    static FogPlanes over(const FogGrid& grid, CellBits* memory) { return {grid, memory, memory + plane_words(grid)}; }

    CellBits explored(std::size_t word) const { return visible[word] | kept[word]; }

    FogState state_of(std::size_t word, CellBits cells) const {
        const int rank = ((visible[word] & cells) != 0) + ((explored(word) & cells) != 0);
        return static_cast<FogState>(rank);
    }

    FogState state_of(FogCell cell) const {
        return state_of(word_of(grid, cell.column, cell.row), CellBits{1} << bit_of(cell.column));
    }

    TACMAP_DETAIL_INLINE FogState state_at(WorldPoint point) const {
        const FogCell cell = grid.cell_at(point);
        return cell.exists() ? state_of(cell) : FogState::unseen;
    }

    /// The same as comparing state_at(), but sooner. `state` is not `unseen`.
    TACMAP_DETAIL_INLINE bool is_at_least(FogState state, WorldPoint point) const {
        const FogCell cell = grid.cell_at(point);
        if (!cell.exists()) return false;
        const std::size_t word = word_of(grid, cell.column, cell.row);
        return ((state == FogState::visible ? visible[word] : explored(word)) >> bit_of(cell.column) & 1U) != 0;
    }

    void clear() const {
        for (std::size_t word = 0, count = plane_words(grid); word < count; ++word) visible[word] = kept[word] = 0;
    }

    /// Makes all that is visible the fog's own.
    void keep_sight() const {
        for (std::size_t word = 0, count = plane_words(grid); word < count; ++word) kept[word] |= visible[word];
    }

    /// What was visible becomes explored.
    void end_sight() const {
        for (std::size_t word = 0, count = plane_words(grid); word < count; ++word) {
            kept[word] |= visible[word];
            visible[word] = 0;
        }
    }

    void borrow_sight(const FogPlanes& ally) const {
        for (std::size_t word = 0, count = plane_words(grid); word < count; ++word) {
            const CellBits lent = ally.visible[word] & ally.kept[word] & ~visible[word];
            visible[word] |= lent;
            kept[word] &= ~lent;
        }
    }

    /// Raises some of a word's cells to at least a state.
    void raise(std::size_t word, CellBits cells, FogState state) const {
        if (state == FogState::explored) kept[word] |= cells & ~visible[word];
        if (state != FogState::visible) return;
        visible[word] |= cells;
        kept[word] |= cells;
    }

    void raise(const CellArea& area, FogState state) const {
        for_each_word(grid, area, [&](std::size_t word, CellBits cells) { raise(word, cells, state); });
    }
};

}  // namespace tacmap::detail
