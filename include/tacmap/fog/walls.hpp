// The cells that block sight.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/fog/layout.hpp"
#include "settings.hpp"

namespace tacmap {

class FogWalls;

namespace detail {
/// A plane of walls in the host's memory.
struct WallPlane {
    FogGrid grid;
    CellBits* cells = nullptr;
};

inline const WallPlane& plane_of(const FogWalls& walls);
inline FogWalls walls_over(const WallPlane& plane);
}  // namespace detail

/// Says which cells block sight: trees, rocks, shut doors. All the players' fogs can use the same walls (FOG-7).
/// Like a Fog, it is a view of the host's memory, where it keeps a bit for each cell. The default one has no cells.
class FogWalls {
public:
    FogWalls() = default;

    /// How many words of memory the walls need. Refuses what Fog::words_needed() refuses.
    static Result<std::size_t> words_needed(const FogSettings& settings) {
        const auto grid = detail::FogGrid::create(settings);
        if (!grid) return grid.error();
        return detail::plane_words(*grid);
    }

    /// Starts a map with no walls in `memory`, which must outlive it. Give it the fog's settings.
    /// Refuses what words_needed() refuses, and too little memory.
    static Result<FogWalls> create(const FogSettings& settings, ArrayView<std::uint64_t> memory) {
        Result<FogWalls> walls = open(settings, memory);
        if (walls) walls->clear();
        return walls;
    }

    /// Like create(), but keeps what `memory` holds, which is a copy of the memory of walls with the same settings.
    static Result<FogWalls> open(const FogSettings& settings, ArrayView<std::uint64_t> memory) {
        const auto grid = detail::FogGrid::create(settings);
        if (!grid) return grid.error();
        if (memory.size() < detail::plane_words(*grid)) return Error::buffer_too_small;
        return detail::walls_over({*grid, memory.data()});
    }

    std::int32_t columns() const { return plane_.grid.across.count; }
    std::int32_t rows() const { return plane_.grid.down.count; }

    /// Sets every cell from the host's own map, by asking `bool is_wall(std::int32_t column, std::int32_t row)`.
    /// Row 0 is the northmost.
    template <class IsWall>
    void fill(IsWall&& is_wall) {
        clear();
        for (std::int32_t row = 0; row < rows(); ++row) {
            for (std::int32_t column = 0; column < columns(); ++column) {
                const detail::CellBits wall = is_wall(column, row) ? 1 : 0;
                plane_.cells[detail::word_of(plane_.grid, column, row)] |= wall << detail::bit_of(column);
            }
        }
    }

    /// Makes walls of the cells that an area overlaps, or opens them: a door shuts, or a tree falls.
    /// Refuses an area that is not finite, or is empty (FOG-9).
    Result<void> set(const Bounds& area, bool is_wall) {
        if (!is_valid(area)) return Error::bad_bounds;
        detail::for_each_word(plane_.grid, plane_.grid.cells_in(area), [&](std::size_t word, detail::CellBits cells) {
            plane_.cells[word] = is_wall ? plane_.cells[word] | cells : plane_.cells[word] & ~cells;
        });
        return {};
    }

    /// Opens every cell.
    void clear() {
        for (detail::CellBits& word : Span<detail::CellBits>(plane_.cells, detail::plane_words(plane_.grid))) word = 0;
    }

private:
    friend const detail::WallPlane& detail::plane_of(const FogWalls& walls);
    friend FogWalls detail::walls_over(const detail::WallPlane& plane);

    detail::WallPlane plane_;
};

inline const detail::WallPlane& detail::plane_of(const FogWalls& walls) { return walls.plane_; }

inline FogWalls detail::walls_over(const WallPlane& plane) {
    FogWalls walls;
    walls.plane_ = plane;
    return walls;
}

}  // namespace tacmap
