// What a viewer sees among walls: the two kinds of quarter that shadows are cast in.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../base/on_use.hpp"
#include "circles.hpp"
#include "shadows.hpp"

namespace tacmap::detail {

/// Which way a quarter's columns and rows run on the map, as 1 or -1, and how many there are after the eye's own.
struct QuarterShape {
    int column_step;
    int row_step;
    int last_column;
    int last_row;
};

template <class Visit>
void for_each_quarter(const FogGrid& grid, const Eye& eye, Visit&& visit) {
    for (const int row_step : {1, -1}) {
        for (const int column_step : {1, -1}) {
            visit(QuarterShape{column_step, row_step,
                               lesser(eye.radius, grid.across.reach_from(eye.column, column_step)),
                               lesser(eye.radius, grid.down.reach_from(eye.row, row_step))});
        }
    }
}

/// A quarter of any size, which reads and writes the planes where they lie.
template <class = OnUse>
class BasicLargeQuarter {
public:
    BasicLargeQuarter(CellBits* seen, const CellBits* walls, const FogGrid& grid, const Eye& eye,
                      const QuarterShape& shape)
        : seen_(seen), walls_(walls), grid_(grid), eye_(eye), shape_(shape) {}

    int last_row() const { return shape_.last_row; }
    int last_column(int row) const { return lesser(half_width(eye_.radius, row), shape_.last_column); }

    int first_wall(int row, int first, int last) const {
        int nearest = last + 1;
        const CellArea area = area_of(row, first, last);
        for_each_strip(grid_, area, [&](const StripPart& part) {
            const CellBits found = walls_[part.first_word] & part.columns;
            if (found == 0) return;
            const int bit = static_cast<int>(shape_.column_step > 0 ? lowest_bit(found) : highest_bit(found));
            const int column = area.columns.first + (part.strip_start + bit - part.left);
            nearest = lesser(nearest, (column - eye_.column) * shape_.column_step);
        });
        return nearest;
    }

    void light(int row, int first, int last) { add_area(seen_, grid_, area_of(row, first, last)); }

private:
    CellArea area_of(int row, int first, int last) const {
        const int map_row = eye_.row + row * shape_.row_step;
        if (shape_.column_step > 0) return {{eye_.column + first, eye_.column + last}, {map_row, map_row}};
        return {{eye_.column - last, eye_.column - first}, {map_row, map_row}};
    }

    CellBits* seen_;
    const CellBits* walls_;
    const FogGrid& grid_;
    Eye eye_;
    QuarterShape shape_;
};
using LargeQuarter = BasicLargeQuarter<>;

/// A copy of the east or the west half of a stamp's square. Each row has the eye's column in its lowest bit.
struct HalfSquare {
    static constexpr std::size_t rows = 64;
    std::uint32_t walls[rows]{};
    std::uint32_t seen[rows]{};
};

inline void mirror(std::uint32_t (&rows)[HalfSquare::rows]) {
    for (std::uint32_t& row : rows) row = reversed_bits(row);
}

/// A quarter within a HalfSquare.
class SmallQuarter {
public:
    template <class = OnUse>
    SmallQuarter(HalfSquare& half, int radius, const QuarterShape& shape)
        : walls_(half.walls + radius),
          seen_(half.seen + radius),
          widths_(table_on_use<CircleStamps>().half_widths(radius)),
          shape_(shape) {}

    int last_row() const { return shape_.last_row; }
    int last_column(int row) const { return lesser<int>(widths_[row], shape_.last_column); }

    int first_wall(int row, int first, int /*last*/) const {
        constexpr CellBits stop = CellBits{1} << 32U;
        return first + static_cast<int>(lowest_bit((walls_[offset_of(row)] | stop) >> first));
    }

    void light(int row, int first, int last) {
        seen_[offset_of(row)] |= static_cast<std::uint32_t>((CellBits{1} << (last + 1)) - (CellBits{1} << first));
    }

private:
    int offset_of(int row) const { return row * shape_.row_step; }

    const std::uint32_t* walls_;
    std::uint32_t* seen_;
    const std::uint8_t* widths_;
    QuarterShape shape_;
};

/// Casts shadows in a copy of the square around the eye, and stamps the result.
template <class = OnUse>
inline void add_small_sight(CellBits* seen, const CellBits* walls, const FogGrid& grid, const Eye& eye) {
    CellBits rows[HalfSquare::rows]{};
    for_each_strip(grid, square_around(eye), [&](const StripPart& part) {
        for (std::size_t i = 0; i < part.row_count; ++i) {
            rows[part.rows_skipped + i] |= rotated_left(walls[part.first_word + i] & part.columns, -part.left);
        }
    });

    HalfSquare east;
    HalfSquare west;
    const int west_shift = largest_stamp_radius - eye.radius;
    for (std::size_t i = 0; i < HalfSquare::rows; ++i) {
        east.walls[i] = static_cast<std::uint32_t>(rows[i] >> eye.radius);
        west.walls[i] = static_cast<std::uint32_t>(rows[i] << west_shift);
    }
    mirror(west.walls);
    for_each_quarter(grid, eye, [&](const QuarterShape& shape) {
        SmallQuarter quarter(shape.column_step > 0 ? east : west, eye.radius, shape);
        ShadowCaster(quarter).cast();
    });
    mirror(west.seen);

    for (std::size_t i = 0; i < HalfSquare::rows; ++i) {
        rows[i] = CellBits{east.seen[i]} << eye.radius | west.seen[i] >> west_shift;
    }
    add_stamp(seen, grid, eye, rows);
}

/// Adds what an eye sees among walls to a plane.
template <class = OnUse>
inline void add_sight(CellBits* seen, const CellBits* walls, const FogGrid& grid, const Eye& eye) {
    if (eye.radius <= largest_stamp_radius) return add_small_sight(seen, walls, grid, eye);
    for_each_quarter(grid, eye, [&](const QuarterShape& shape) {
        LargeQuarter quarter(seen, walls, grid, eye, shape);
        ShadowCaster(quarter).cast();
    });
}

}  // namespace tacmap::detail
