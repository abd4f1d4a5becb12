// World points to grid cells. The scalar code here defines the result that every kernel gives.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/geometry.hpp"
#include "lanes.hpp"

namespace tacmap::detail {

struct GridKernel {
    Bounds bounds;
    std::int32_t divisions = 0;
};

/// Clamping the index gives the same cell as clamping the point, at any size of bounds (GRID-7).
inline std::int32_t division_of(float value, float low, double extent, std::int32_t divisions) {
    const double position = (wide(value) - wide(low)) / extent * wide(divisions);
    return static_cast<std::int32_t>(clamped(position, 0.0, wide(divisions - 1)));
}

/// The point is finite.
inline std::int32_t cell_of_one(const GridKernel& grid, WorldPoint point) {
    const std::int32_t column = division_of(point.x, grid.bounds.west, width_of(grid.bounds), grid.divisions);
    const std::int32_t from_south = division_of(point.y, grid.bounds.south, height_of(grid.bounds), grid.divisions);
    return column * grid.divisions + (grid.divisions - 1 - from_south);
}

/// Fills `cells` for the first `count` points, with -1 for a non-finite one, and returns how many those were.
inline std::size_t cells_of_many(const GridKernel& grid, const Lanes& points, std::size_t count, std::int32_t* cells) {
    std::size_t refused = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const WorldPoint3 point = read_point(points, i);
        const bool finite = all_finite(point.x, point.y);
        cells[i] = finite ? cell_of_one(grid, {point.x, point.y}) : -1;
        refused += finite ? 0 : 1;
    }
    return refused;
}

}  // namespace tacmap::detail
