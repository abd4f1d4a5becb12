// The lettered grid that players call positions by.
#pragma once

#include <cstddef>
#include <string_view>

#include "../core/point_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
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

/// Bounds divided into equal columns and as many rows.
class Grid {
public:
    /// Refuses empty or non-finite bounds, divisions outside 1..25, and a `last` that is no enumerator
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

    /// The cell nearest a finite point, which need not be on the map: admits() says that (GRID-2).
    Result<CellId> cell_at(WorldPoint point) const {
        if (!is_finite(point)) return Error::point_not_finite;
        return detail::cell_of_one(kernel_, point);
    }

    /// cell_at() of every point, or no_cell for one that is not finite. Returns the part of `cells` that it wrote.
    /// Too little room is a caller's bug: with assertions off, it stops when `cells` is full.
    Span<CellId> cells_at(const PointView& points, Span<CellId> cells) const {
        const std::size_t count = detail::room_for(points.size(), cells.size());
        detail::cells_of_many(kernel_, detail::lanes_of(points), count, cells.data());
        return {cells.data(), count};
    }

    /// The point is on the map, edges included (GRID-3).
    bool admits(WorldPoint point) const { return contains(bounds(), point); }

    /// A cell's north-west corner. That lies on grid lines, so it seldom maps back to the cell (GRID-8).
    Result<WorldPoint> corner(CellId cell) const { return point_in(cell, 0); }

    /// A cell's centre, which does map back where float32 can tell the cells apart (GRID-9).
    Result<WorldPoint> center(CellId cell) const { return point_in(cell, 0.5); }

    Result<CellLabel> label(CellId cell) const { return cell_label(cell, divisions(), last_); }
    Result<CellId> parse(std::string_view text) const { return parse_cell(text, divisions()); }

    /// The label of the cell nearest a finite point.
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
