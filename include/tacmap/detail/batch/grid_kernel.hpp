// World points to grid cells. The scalar code here defines the result that every kernel gives.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../core/point_view.hpp"
#include "../base/on_use.hpp"
#include "simd/sets.hpp"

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

}  // namespace tacmap::detail

// clang-format off
#include "simd/use_baseline.hpp"
#include "simd/grid_body.hpp"
#include "simd/use_avx2.hpp"
#include "simd/grid_body.hpp"
#include "simd/use_none.hpp"
// clang-format on

namespace tacmap::detail {

/// Fills `cells` for the first `count` points, with -1 for a non-finite one.
template <class = OnUse>
inline void cells_of_many(const GridKernel& grid, const Lanes& points, std::size_t count, std::int32_t* cells,
                          InstructionSet set = best_instruction_set()) {
    const auto blocks = [&](auto tag) { return cells_of_blocks(tag, grid, points, count, cells); };
    for (std::size_t i = run_kernel(set, points, blocks); i < count; ++i) {
        const WorldPoint3 point = read_point(points, i);
        cells[i] = all_finite(point.x, point.y) ? cell_of_one(grid, {point.x, point.y}) : -1;
    }
}

}  // namespace tacmap::detail
