// The floor of a building that the viewer is on.
#pragma once

#include <cstdint>
#include <optional>

#include "geometry.hpp"

namespace tacmap {

/// The viewer's floor, as floor_at() gives it. Put it in MarkStyle::floor to dim or hide the marks on other floors.
struct Floor {
    std::uint32_t index = 0;  ///< Counts from the building's lowest floor. Choose the plan to draw by it.
    /// A mark is on this floor from the height `bottom`, up to but not including `top` (FLOOR-3).
    float bottom = -3.4028235e38F;
    float top = 3.4028235e38F;
    std::optional<Bounds> footprint{};  ///< If set, a mark outside it is not in the building, and is left as it is.
};

namespace detail {
/// A thing with no height is on every floor, and so is one outside the building. With no floor, there is no other.
inline bool is_on_other_floor(const std::optional<Floor>& floor, WorldPoint position, std::optional<float> height) {
    if (!floor || !height || !all_finite(*height)) return false;
    if (floor->footprint && !contains(*floor->footprint, position)) return false;
    return (!is_nan(floor->bottom) && *height < floor->bottom) || (!is_nan(floor->top) && *height >= floor->top);
}
}  // namespace detail

}  // namespace tacmap
