// What one player has explored, and can see now.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/point_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/fog/planes.hpp"
#include "../detail/fog/viewers.hpp"
#include "settings.hpp"
#include "view.hpp"
#include "walls.hpp"

namespace tacmap {

class Fog;

namespace detail {
inline const FogPlanes& planes_of(const Fog& fog);
inline Fog fog_over(const FogPlanes& planes);
}  // namespace detail

/// One player's or one team's fog of war. The same calls give the same cells on every machine.
///
/// A Fog is a view: its cells lie in the host's memory, at about two bits each, and a copy of the Fog has the same
/// cells. To roll back, copy the memory. The default one has no cells, so every place is unseen.
class Fog {
public:
    Fog() = default;

    /// How many words of memory a fog needs. Refuses bad bounds, a cell size that is not finite and above zero, and
    /// more than most_fog_cells_a_side (FOG-1).
    static Result<std::size_t> words_needed(const FogSettings& settings) {
        const auto grid = detail::FogGrid::create(settings);
        if (!grid) return grid.error();
        return 2 * detail::plane_words(*grid);
    }

    /// Starts a fog in `memory`, which must outlive it, with every cell unseen.
    /// Refuses what words_needed() refuses, and too little memory.
    static Result<Fog> create(const FogSettings& settings, ArrayView<std::uint64_t> memory) {
        Result<Fog> fog = open(settings, memory);
        if (fog) fog->clear();
        return fog;
    }

    /// Like create(), but keeps what `memory` holds, which is a copy of the memory of a fog with the same settings.
    static Result<Fog> open(const FogSettings& settings, ArrayView<std::uint64_t> memory) {
        const auto grid = detail::FogGrid::create(settings);
        if (!grid) return grid.error();
        if (memory.size() < 2 * detail::plane_words(*grid)) return Error::buffer_too_small;
        return detail::fog_over(detail::FogPlanes::over(*grid, memory.data()));
    }

    /// Gives it to a scene: `scene.sight = fog`.
    operator FogView() const { return FogView(planes_); }

    const FogSettings& settings() const { return planes_.grid.settings; }
    std::int32_t columns() const { return planes_.grid.across.count; }
    std::int32_t rows() const { return planes_.grid.down.count; }

    /// Call it each tick. What the viewers see becomes visible, and whatever else was visible becomes explored.
    /// `float radius_of(std::size_t index)` gives how far each viewer sees, in world units. Give 0 to leave one out,
    /// such as another player's unit. A viewer who is not finite, or is far off the map, is skipped (FOG-3, FOG-4).
    template <class Radius>
    void update(const PointView& viewers, Radius&& radius_of) {
        planes_.end_sight();
        add_viewers(viewers, radius_of);
    }

    /// The same, for viewers who see a wall but not what is behind it. If one open cell sees another, that one sees it
    /// too, given the same radius. Refuses walls for another size of map (FOG-5, FOG-6).
    template <class Radius>
    Result<void> update(const PointView& viewers, Radius&& radius_of, const FogWalls& walls) {
        if (!planes_.grid.matches(detail::plane_of(walls).grid)) return Error::fog_of_other_map;
        planes_.end_sight();
        return add_viewers(viewers, radius_of, walls);
    }

    /// After update(), adds more viewers to the same tick, such as those who fly over the walls.
    template <class Radius>
    void add_viewers(const PointView& viewers, Radius&& radius_of) {
        detail::add_viewers(planes_, nullptr, viewers, radius_of);
    }

    /// The same among walls, such as those of another level of cliffs.
    template <class Radius>
    Result<void> add_viewers(const PointView& viewers, Radius&& radius_of, const FogWalls& walls) {
        const detail::WallPlane& plane = detail::plane_of(walls);
        if (!planes_.grid.matches(plane.grid)) return Error::fog_of_other_map;
        detail::add_viewers(planes_, plane.cells, viewers, radius_of);
        return {};
    }

    /// Makes what an ally's own viewers see visible here too, until the next update(). What the ally was lent is not
    /// passed on. Call it once both fogs have all their viewers. Refuses a fog of another size of map (FOG-8).
    Result<void> add_sight_of(const Fog& ally) {
        if (!planes_.grid.matches(ally.planes_.grid)) return Error::fog_of_other_map;
        planes_.borrow_sight(ally.planes_);
        return {};
    }

    /// Makes all that another fog has explored, explored here too, as when two players trade maps.
    /// Refuses a fog of another size of map (FOG-8).
    Result<void> add_explored_of(const Fog& other) {
        if (!planes_.grid.matches(other.planes_.grid)) return Error::fog_of_other_map;
        for (std::size_t word = 0; word < detail::plane_words(planes_.grid); ++word) {
            planes_.raise(word, other.planes_.explored(word), FogState::explored);
        }
        return {};
    }

    /// Raises the cells that an area overlaps to at least `state`. They stay explored for good, and `visible` lasts
    /// until the next update(). Refuses an area that is not finite, or is empty (FOG-9, FOG-10).
    Result<void> reveal(const Bounds& area, FogState state = FogState::explored) {
        if (!is_valid(area)) return Error::bad_bounds;
        planes_.raise(planes_.grid.cells_in(area), state);
        return {};
    }

    /// The same for the cells that a flying viewer would see. Refuses a centre that is not finite, and a radius that is
    /// not finite or is negative.
    Result<void> reveal_circle(WorldPoint center, float radius, FogState state = FogState::explored) {
        if (!is_finite(center)) return Error::point_not_finite;
        if (!detail::all_finite(radius) || radius < 0) return Error::bad_reach;
        if (const detail::Eye eye = planes_.grid.eye_at(center, radius); eye.exists()) {
            detail::for_each_circle_row(planes_.grid, eye, [&](const auto& row) { planes_.raise(row, state); });
        }
        return {};
    }

    /// The same for the whole map.
    void reveal_all(FogState state = FogState::explored) { planes_.raise(planes_.grid.all_cells(), state); }

    /// Makes every cell unseen.
    void clear() { planes_.clear(); }

    /// The state of the cell at a point. A point that is off the map, or is not finite, is unseen (FOG-2).
    FogState state_at(WorldPoint point) const { return planes_.state_at(point); }

    bool is_visible(WorldPoint point) const { return planes_.is_at_least(FogState::visible, point); }

    /// Writes each point's state to `states`, which must have room for all. Returns the part that it wrote.
    Span<FogState> states_at(const PointView& points, Span<FogState> states) const {
        const std::size_t count = detail::room_for(points.size(), states.size());
        const Fog fog = *this;  // A byte that is written might be part of *this, for all that the compiler knows.
        for (std::size_t i = 0; i < count; ++i) states[i] = fog.state_at(on_ground(points[i]));
        return {states.data(), count};
    }

    /// The highest state among the cells that an area overlaps. Use it for a building that covers many cells.
    /// An area that is not finite, or is empty, is unseen (FOG-9).
    FogState state_in(const Bounds& area) const {
        FogState highest = FogState::unseen;
        if (!is_valid(area)) return highest;
        detail::for_each_word(planes_.grid, planes_.grid.cells_in(area), [&](std::size_t word, detail::CellBits cells) {
            highest = detail::greater(highest, planes_.state_of(word, cells));
        });
        return highest;
    }

private:
    friend const detail::FogPlanes& detail::planes_of(const Fog& fog);
    friend Fog detail::fog_over(const detail::FogPlanes& planes);

    detail::FogPlanes planes_;
};

inline const detail::FogPlanes& detail::planes_of(const Fog& fog) { return fog.planes_; }

inline Fog detail::fog_over(const FogPlanes& planes) {
    Fog fog;
    fog.planes_ = planes;
    return fog;
}

}  // namespace tacmap
