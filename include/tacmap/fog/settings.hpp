// The ground that a fog covers, and the states of its cells.
#pragma once

#include <cstdint>

#include "../core/geometry.hpp"
#include "../core/wrap.hpp"

namespace tacmap {

/// The most columns, and the most rows, that a fog can have.
inline constexpr std::int32_t most_fog_cells_a_side = 16384;

/// Divides the map into square cells, from its north-west corner. Columns run east and rows run south. If a side of the
/// map is not a whole number of cells, its last cell reaches past the bounds (FOG-1).
struct FogSettings {
    Bounds bounds{};
    float cell = 1;  ///< The side of a cell, in world units.
    MapWrap wrap = MapWrap::none;
};

/// What a player knows of a cell. A later state compares greater than an earlier one.
enum class FogState : std::uint8_t {
    unseen,
    explored,  ///< It has been seen or revealed, but is not in sight now.
    visible,
};

}  // namespace tacmap
