// The lettered grid by which players name places, as in World of Tanks.
#pragma once

#include <cstddef>
#include <string_view>

#include "../core/point_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/base/on_use.hpp"
#include "../detail/base/plane.hpp"
#include "../detail/batch/grid_kernel.hpp"
#include "labels.hpp"

namespace tacmap {

/// What Grid::cells_at() writes for a non-finite point. Every call that takes a cell refuses it.
inline constexpr CellId no_cell = -1;

namespace detail {
/// The point that is so many cells east and south of the north-west corner.
inline Vec grid_point(const Bounds& bounds, int divisions, double columns, double rows) {
    return {wide(bounds.west) + rounded(columns * width_of(bounds) / divisions),
            wide(bounds.north) - rounded(rows * height_of(bounds) / divisions)};
}
}  // namespace detail

/// Divides the bounds into equal columns, and as many equal rows.
class Grid {
public:
    /// Makes a grid with `divisions` columns and rows. `last` says what the last column is called.
    /// Refuses empty or non-finite bounds, divisions outside 1 to 25, and a `last` that is out of range
    /// (GRID-5, GRID-6, GRID-14).
    static Result<Grid> create(const Bounds& bounds, int divisions = default_divisions,
                               LastColumn last = LastColumn::zero) {
        if (!is_valid(bounds)) return Error::bad_bounds;
        if (const auto valid = detail::validate_cell(0, divisions); !valid) return valid.error();
        if (last > LastColumn::counted) return Error::bad_enum;
        return Grid({bounds, divisions}, last);
    }

    const Bounds& bounds() const { return kernel_.bounds; }
    int divisions() const { return kernel_.divisions; }

    /// Gives the cell that a point is in. A point off the map gets the nearest cell: use admits() to tell.
    /// Refuses a non-finite point (GRID-2).
    Result<CellId> cell_at(WorldPoint point) const {
        if (!is_finite(point)) return Error::point_not_finite;
        return detail::cell_of_one(kernel_, point);
    }

    /// Does cell_at() for many points, and returns the part of `cells` that it filled. A non-finite point gets no_cell.
    /// `cells` must have room for every point. Too little room trips TACMAP_ASSERT. With assertions off, the call stops
    /// when `cells` is full.
    template <class = detail::OnUse>
    Span<CellId> cells_at(const PointView& points, Span<CellId> cells) const {
        const std::size_t count = detail::room_for(points.size(), cells.size());
        detail::cells_of_many(kernel_, detail::lanes_of(points), count, cells.data());
        return {cells.data(), count};
    }

    /// True if the point is on the map, edges included (GRID-3).
    bool admits(WorldPoint point) const { return contains(bounds(), point); }

    /// Gives a cell's north-west corner. That lies on the grid's lines, so cell_at() seldom gives the same cell back.
    /// Refuses a cell outside the grid (GRID-8).
    Result<WorldPoint> corner(CellId cell) const { return point_in(cell, 0); }

    /// Gives a cell's centre. cell_at() gives the same cell back, unless the cells are too small for floats to tell
    /// apart. Refuses a cell outside the grid (GRID-9).
    Result<WorldPoint> center(CellId cell) const { return point_in(cell, 0.5); }

    /// Like cell_label(), with this grid's settings.
    Result<CellLabel> label(CellId cell) const { return cell_label(cell, divisions(), last_); }
    /// Like parse_cell(), with this grid's divisions.
    Result<CellId> parse(std::string_view text) const { return parse_cell(text, divisions()); }

    /// Gives the label of the cell that cell_at() finds. Refuses a non-finite point.
    Result<CellLabel> label_at(WorldPoint point) const {
        const Result<CellId> cell = cell_at(point);
        return cell ? label(*cell) : cell.error();
    }

private:
    Grid(const detail::GridKernel& valid, LastColumn last) : kernel_(valid), last_(last) {}

    Result<WorldPoint> point_in(CellId cell, double fraction) const {
        if (const auto valid = detail::validate_cell(cell, divisions()); !valid) return valid.error();
        const int column = cell / divisions();
        const int row = cell % divisions();
        return detail::to_point<WorldPoint>(
            detail::grid_point(bounds(), divisions(), column + fraction, row + fraction));
    }

    detail::GridKernel kernel_;
    LastColumn last_;
};

}  // namespace tacmap
