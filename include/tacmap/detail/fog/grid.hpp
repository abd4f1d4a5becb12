// From places in the world to a fog's cells. After this step, all is integer arithmetic.
#pragma once

#include <cmath>
#include <cstdint>
#include <initializer_list>

#include "../../core/result.hpp"
#include "../../fog/settings.hpp"
#include "../base/bits.hpp"

namespace tacmap::detail {

/// A length within this share of a cell of a whole number of cells counts as that number. Without it, 70 units would
/// be 101 cells of 0.7, since no float is exactly 0.7.
inline constexpr double cell_slack = 1.0 / 256;

/// A viewer who is more cells than this off the map is skipped (FOG-4).
inline constexpr int farthest_off_map = 4096;

/// From any place where a viewer counts, this reaches the whole of the largest map.
inline constexpr int longest_sight = 2 * most_fog_cells_a_side;

/// The columns, or the rows, from `first` to `last` inclusive.
struct CellRun {
    int first;
    int last;
};

struct CellArea {
    CellRun columns;
    CellRun rows;
};

/// Stands for the column or the row of a place that has none. GCC would pass a std::optional through memory, which
/// takes longer than all the rest of a query.
inline constexpr int no_fog_cell = INT32_MIN;

struct FogCell {
    int column = no_fog_cell;
    int row = no_fog_cell;

    bool exists() const { return column != no_fog_cell && row != no_fog_cell; }
};

/// A viewer's cell, which may be off the map, and their radius in whole cells.
struct Eye {
    int column;
    int row;
    int radius;

    bool exists() const { return FogCell{column, row}.exists(); }
};

/// A fog's columns, or its rows. An offset is a distance from the west or the north edge, in world units.
struct FogAxis {
    double length = -1;
    double cell_size = 1;
    int count = 0;
    bool wraps = false;

    /// The cell at an offset, or no_fog_cell off the map. The far edge belongs to the last cell, unless the axis wraps.
    TACMAP_DETAIL_INLINE int cell_at(double offset) const {
        if (offset < 0 || offset >= length) {
            if (!wraps && offset != length) return no_fog_cell;
            if (wraps) offset = wrapped(offset);
        }
        return lesser(static_cast<int>(offset / cell_size), count - 1);
    }

    /// The same, with the cells continued off the map for `reach` more.
    TACMAP_DETAIL_INLINE int viewer_at(double offset, int reach) const {
        if (const int cell = cell_at(offset); cell != no_fog_cell) return cell;
        const double cell = std::floor(offset / cell_size);
        if (cell < -reach || cell >= count + reach) return no_fog_cell;
        return static_cast<int>(cell);
    }

    /// The cells that the stretch from `low` to `high` overlaps. Across a seam, they go on past the last one.
    CellRun cells_between(double low, double high) const {
        if (wraps && high - low >= length) return {0, count - 1};
        if (!wraps && (high <= 0 || low >= length)) return {0, -1};
        const double start = wraps ? wrapped(low) : greater(low, 0.0);
        const double end = wraps ? start + (high - low) : lesser(high, length);
        const int first = lesser(static_cast<int>(start / cell_size + cell_slack), count - 1);
        const int after = end > length ? count + cells_in(end - length) : cells_in(end);
        return {first, greater(first, after - 1)};
    }

    int cells_in(double distance) const { return static_cast<int>(std::ceil(distance / cell_size - cell_slack)); }

    bool is_whole() const { return length / cell_size + cell_slack >= count; }

    double wrapped(double offset) const {
        const double rest = std::fmod(offset, length);
        return rest < 0 ? rest + length : rest;
    }

    /// How many cells sight can go from `cell`, by steps of 1 or -1: to the map's edge, or half way round.
    int reach_from(int cell, int step) const {
        return wraps ? count / 2 : greater(step > 0 ? count - 1 - cell : cell, 0);
    }
};

/// Settings that have been checked, as cells. The default one has no cells.
struct FogGrid {
    FogSettings settings;
    FogAxis across;
    FogAxis down;

    static Result<FogGrid> create(const FogSettings& settings) {
        if (!is_valid(settings.bounds)) return Error::bad_bounds;
        if (!is_positive(settings.cell)) return Error::bad_fog_cell;
        if (settings.wrap > MapWrap::both) return Error::bad_enum;
        const double size = wide(settings.cell);
        FogGrid grid{settings,
                     {width_of(settings.bounds), size, 0, settings.wrap != MapWrap::none},
                     {height_of(settings.bounds), size, 0, settings.wrap == MapWrap::both}};
        for (FogAxis* const axis : {&grid.across, &grid.down}) {
            if (axis->length / size - cell_slack > most_fog_cells_a_side) return Error::fog_too_large;
            axis->count = greater(axis->cells_in(axis->length), 1);
        }
        return grid;
    }

    /// True if each cell of one stands for the same cell of the other. The maps' corners need not be at one place.
    bool matches(const FogGrid& other) const {
        return across.count == other.across.count && down.count == other.down.count &&
               settings.cell == other.settings.cell;
    }

    TACMAP_DETAIL_INLINE FogCell cell_at(WorldPoint point) const {
        if (!is_finite(point)) return {};
        return {across.cell_at(east_of_edge(point.x)), down.cell_at(south_of_edge(point.y))};
    }

    /// A viewer who is skipped has no eye (FOG-4).
    TACMAP_DETAIL_INLINE Eye eye_at(WorldPoint point, float radius) const {
        if (!is_positive(radius) || !is_finite(point)) return {no_fog_cell, no_fog_cell, 0};
        const int cells = static_cast<int>(lesser<double>(wide(radius) / across.cell_size + cell_slack, longest_sight));
        const int reach = lesser(cells, farthest_off_map);
        return {across.viewer_at(east_of_edge(point.x), reach), down.viewer_at(south_of_edge(point.y), reach), cells};
    }

    /// The area is valid (FOG-9).
    CellArea cells_in(const Bounds& area) const {
        return {across.cells_between(east_of_edge(area.west), east_of_edge(area.east)),
                down.cells_between(south_of_edge(area.north), south_of_edge(area.south))};
    }

    CellArea all_cells() const { return {{0, across.count - 1}, {0, down.count - 1}}; }

    /// The ground under all the cells.
    Bounds covered() const {
        const auto& [west, south, east, north] = settings.bounds;
        return {west, down.is_whole() ? south : narrow(wide(north) - mul(wide(down.count), down.cell_size)),
                across.is_whole() ? east : narrow(wide(west) + mul(wide(across.count), across.cell_size)), north};
    }

    double east_of_edge(float x) const { return wide(x) - wide(settings.bounds.west); }
    double south_of_edge(float y) const { return wide(settings.bounds.north) - wide(y); }
};

}  // namespace tacmap::detail
