// Chooses the viewer's floor from its height.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/floor.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"

namespace tacmap {

/// The floors of a building, a cave or a ship. It borrows their heights.
struct Building {
    ArrayView<const float> heights{};   ///< The height at which one stands on each floor, from the lowest up.
    std::optional<Bounds> footprint{};  ///< The ground that it covers. With none, its floors span the whole world.
    /// On the way up, the floor changes this far from one floor's height to the next. Above 0, and at most 1.
    float up_at = 0.875F;
    /// On the way down, it changes below this. From 0 to `up_at`. The gap is what keeps a staircase from flickering.
    float down_at = 0.5F;
};

namespace detail {
inline bool is_valid(const Building& building) {
    const Span<const float> heights = building.heights;
    for (std::size_t i = 0; i < heights.size(); ++i) {
        if (!all_finite(heights[i]) || (i > 0 && heights[i] <= heights[i - 1])) return false;
    }
    return !heights.empty() && (!building.footprint || tacmap::is_valid(*building.footprint)) &&
           all_finite(building.up_at, building.down_at) && building.up_at > 0 && building.up_at <= 1 &&
           building.down_at >= 0 && building.down_at <= building.up_at;
}

/// The height that is some fraction of the way up the stairs from a floor to the next.
inline float on_stairs(Span<const float> heights, std::size_t floor, float fraction) {
    return narrow(mul(wide(heights[floor]), 1 - wide(fraction)) + mul(wide(heights[floor + 1]), wide(fraction)));
}
}  // namespace detail

/// Gives the floor that a viewer at `height` is on. `last` is what it gave the frame before: part of the way up a
/// staircase, the viewer stays on the floor that it came from. Pass none at first, or for another building.
/// Refuses a non-finite height, and a building with no floor, with heights that do not rise, or with a number out of
/// its range (FLOOR-1, FLOOR-2).
inline Result<Floor> floor_at(const Building& building, float height, const std::optional<Floor>& last = {}) {
    using detail::on_stairs;
    if (!detail::is_valid(building)) return Error::bad_building;
    if (!detail::all_finite(height)) return Error::point_not_finite;
    const Span<const float> heights = building.heights;
    std::size_t index = last && last->index < heights.size() ? last->index : 0;
    while (index > 0 && height < on_stairs(heights, index - 1, building.down_at)) --index;
    while (index + 1 < heights.size() && height >= on_stairs(heights, index, building.up_at)) ++index;

    Floor floor;
    floor.index = static_cast<std::uint32_t>(index);
    floor.footprint = building.footprint;
    if (index + 1 < heights.size()) floor.top = on_stairs(heights, index, building.up_at);
    if (index > 0) {
        // The floor reaches down the stairs with the viewer, so that its own mark is never on another floor.
        const double descent = detail::greater(detail::wide(heights[index]) - detail::wide(height), 0.0);
        const float bottom = detail::narrow(detail::wide(on_stairs(heights, index - 1, building.up_at)) - descent);
        floor.bottom = detail::lesser(bottom, height);
    }
    return floor;
}

}  // namespace tacmap
