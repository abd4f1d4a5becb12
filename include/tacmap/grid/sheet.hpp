// Sheets are the grids of games such as Squad and Rust: any number of square cells of a fixed size.
// A cell may be split into nine squares that are numbered like a keypad, and each of those split again.
#pragma once

#include <cmath>
#include <optional>
#include <string_view>

#include "../core/geometry.hpp"
#include "../core/result.hpp"
#include "../detail/grid/sheet_size.hpp"
#include "../detail/grid/sheet_text.hpp"
#include "sheet_settings.hpp"

namespace tacmap {

/// Covers the bounds with square cells, starting in the north-west. The last row and column may be cut short.
class Sheet {
public:
    /// Makes a sheet. Refuses empty or non-finite bounds, a cell size that is not finite and above zero, a setting
    /// outside its range, and more than most_sheet_divisions columns or rows (SHEET-6).
    static Result<Sheet> create(const Bounds& bounds, const SheetSettings& settings) {
        if (!is_valid(bounds)) return Error::bad_bounds;
        if (settings.letters > SheetLetters::rows) return Error::bad_enum;
        if (!detail::is_positive(settings.cell) || settings.first_number < 0 || settings.first_number > 1'000'000 ||
            settings.digits < 1 || settings.digits > 9 || settings.keypads < 0 || settings.keypads > 3) {
            return Error::bad_sheet;
        }
        double cell = detail::wide(settings.cell);
        double columns = detail::cells_between(bounds.west, bounds.east, cell);
        columns = settings.whole_columns ? detail::greater(std::floor(columns), 1.0) : std::ceil(columns);
        if (settings.whole_columns) cell = detail::width_of(bounds) / columns;
        const double rows = std::ceil(detail::cells_between(bounds.south, bounds.north, cell));
        if (columns > most_sheet_divisions || rows > most_sheet_divisions) return Error::bad_sheet;
        return Sheet(bounds, settings, cell, static_cast<int>(columns), static_cast<int>(rows));
    }

    const Bounds& bounds() const { return bounds_; }
    const SheetSettings& settings() const { return settings_; }

    /// The side of a cell in world units: the settings' `cell`, unless `whole_columns` changed it (SHEET-13).
    double cell_side() const { return cell_; }

    /// How many columns and rows there are, counting one that is cut short (SHEET-1).
    int columns() const { return columns_; }
    int rows() const { return rows_; }

    /// Gives the label of a point, with all of the sheet's keypads, or none for a point outside the bounds.
    /// Refuses a non-finite point (SHEET-1 to SHEET-4).
    Result<std::optional<SheetLabel>> label_at(WorldPoint point) const {
        using detail::wide;
        if (!is_finite(point)) return Error::point_not_finite;
        if (!contains(bounds_, point)) return std::optional<SheetLabel>{};
        const int column = square_at(wide(point.x) - wide(bounds_.west), columns_, settings_.keypads);
        const int row = square_at(wide(bounds_.north) - wide(point.y), rows_, settings_.keypads);
        return std::optional(detail::label_of(settings_, {column, row, settings_.keypads}));
    }

    /// Reads a label that a player typed, in UTF-8: "F06-5-5", "f6 kp5", "F6.55" or "G-15". Gives the centre of that
    /// cell or keypad square, or of its part within the bounds if it is cut short.
    /// Refuses text that names no square on the map, with an error that says what is wrong with it (SHEET-5).
    Result<WorldPoint> parse(std::string_view text) const {
        using detail::wide;
        const Result<detail::SheetSquare> square = detail::parse_square(text, settings_, columns_, rows_);
        if (!square) return square.error();
        const double width = detail::width_of(bounds_);
        const double height = detail::height_of(bounds_);
        const int keypads = square->keypads;
        if (square->column > square_at(width, columns_, keypads) || square->row > square_at(height, rows_, keypads)) {
            return Error::label_outside_sheet;
        }
        const double x = wide(bounds_.west) + middle_of(square->column, width, keypads);
        const double y = wide(bounds_.north) - middle_of(square->row, height, keypads);
        return WorldPoint{detail::narrow(detail::lesser(x, wide(bounds_.east))),
                          detail::narrow(detail::greater(y, wide(bounds_.south)))};
    }

private:
    Sheet(const Bounds& area, const SheetSettings& valid, double cell, int column_count, int row_count)
        : bounds_(area), settings_(valid), cell_(cell), columns_(column_count), rows_(row_count) {}

    /// Along an axis of `cells` cells: the square that is `offset` from the west or north edge.
    int square_at(double offset, int cells, int keypads) const {
        const int squares = detail::squares_in_cell(keypads);
        return detail::lesser(static_cast<int>(detail::mul(offset, detail::wide(squares)) / cell_),
                              cells * squares - 1);
    }

    /// The offset of a square's middle. The axis ends at `extent`, which may cut the square short.
    double middle_of(int square, double extent, int keypads) const {
        const auto offset_of = [&](double part) {
            return detail::rounded((square + part) * cell_ / detail::squares_in_cell(keypads));
        };
        return offset_of(1) <= extent ? offset_of(0.5) : (offset_of(0) + extent) / 2;
    }

    Bounds bounds_;
    SheetSettings settings_;
    double cell_;
    int columns_;
    int rows_;
};

}  // namespace tacmap
