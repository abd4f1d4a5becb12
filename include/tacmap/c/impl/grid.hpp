// The functions of grid.h.
#pragma once

#include "../../grid.hpp"
#include "../../minimap/draw_grid.hpp"
#include "../../minimap/draw_sheet.hpp"
#include "generated/grid.hpp"
#include "map.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

static_assert(TACMAP_MOST_SHEET_DIVISIONS == most_sheet_divisions);

TACMAP_C_NO_TWIN(tacmap_sheet_game);

struct HostGrid {
    Bounds bounds;
    int divisions = default_divisions;
    LastColumn last_column = LastColumn::zero;
};

struct HostSheet : SheetSettings {
    Bounds bounds;
};

TACMAP_C_TWIN(tacmap_grid, HostGrid) { pair_equal_names(copy, c, cpp); }

TACMAP_C_TWIN(tacmap_sheet, HostSheet) { pair_equal_names(copy, c, cpp); }

inline Created<Grid> grid_of(const tacmap_grid* grid) {
    return created([](const HostGrid& its) { return Grid::create(its.bounds, its.divisions, its.last_column); }, grid);
}

inline Created<Sheet> sheet_of(const tacmap_sheet* sheet) {
    return created([](const HostSheet& its) { return Sheet::create(its.bounds, its); }, sheet);
}

TACMAP_CALL tacmap_status tacmap_grid_cell_at(const tacmap_grid* grid, const tacmap_point* point, int32_t* cell) {
    return call(cell, &Grid::cell_at, grid_of(grid), point);
}

TACMAP_CALL tacmap_status tacmap_grid_cells_at(const tacmap_grid* grid, const tacmap_points* points, int32_t* cells,
                                               uint32_t cells_capacity, uint32_t* cells_count) {
    const Buffer buffer{cells, cells_capacity, cells_count};
    const auto find = [&](const Grid& its, const PointView& all) {
        return buffer.fill(all.size(), [&](Span<CellId> room) { return its.cells_at(all, room); });
    };
    return call(checked(buffer), find, grid_of(grid), points);
}

TACMAP_CALL tacmap_status tacmap_grid_admits(const tacmap_grid* grid, const tacmap_point* point,
                                             tacmap_flag* admitted) {
    return call(admitted, &Grid::admits, grid_of(grid), point);
}

TACMAP_CALL tacmap_status tacmap_grid_corner(const tacmap_grid* grid, int32_t cell, tacmap_point* corner) {
    return call(corner, &Grid::corner, grid_of(grid), cell);
}

TACMAP_CALL tacmap_status tacmap_grid_center(const tacmap_grid* grid, int32_t cell, tacmap_point* center) {
    return call(center, &Grid::center, grid_of(grid), cell);
}

TACMAP_CALL tacmap_status tacmap_cell_label(int32_t cell, int32_t divisions, tacmap_last_column last_column,
                                            char* label, uint32_t label_capacity, uint32_t* label_length) {
    return call(TextBuffer{label, label_capacity, label_length}, cell_label, cell, divisions,
                named<LastColumn>(last_column));
}

TACMAP_CALL tacmap_status tacmap_parse_cell(const char* text, uint32_t text_length, int32_t divisions, int32_t* cell) {
    return call(cell, parse_cell, text_of(text, text_length), divisions);
}

TACMAP_CALL tacmap_status tacmap_normalize(const tacmap_bounds* bounds, const tacmap_point* point,
                                           tacmap_point* fraction) {
    return call(fraction, normalize, bounds, point);
}

TACMAP_CALL tacmap_status tacmap_plane_to_offset(const tacmap_bounds* bounds, const tacmap_plane_point* local,
                                                 tacmap_point* offset) {
    return call(offset, plane_to_offset, bounds, local);
}

TACMAP_CALL tacmap_status tacmap_plane_to_world(const tacmap_bounds* bounds, const tacmap_plane_point* local,
                                                tacmap_point* point) {
    return call(point, plane_to_world, bounds, local);
}

TACMAP_CALL tacmap_status tacmap_world_to_plane(const tacmap_bounds* bounds, const tacmap_point* point,
                                                tacmap_plane_point* local) {
    return call(local, world_to_plane, bounds, point);
}

TACMAP_CALL tacmap_status tacmap_draw_grid(const tacmap_map_view* view, const tacmap_grid_style* style,
                                           tacmap_output* output) {
    return draw(
        output, [](auto&... all) { draw_grid(all...); }, projection_of(view), style);
}

TACMAP_CALL tacmap_status tacmap_sheet_of(tacmap_sheet_game game, const tacmap_bounds* bounds, tacmap_sheet* sheet) {
    if (game != TACMAP_SHEET_GAME_SQUAD && game != TACMAP_SHEET_GAME_RUST) return TACMAP_ERROR_BAD_ENUM;
    const SheetSettings settings = game == TACMAP_SHEET_GAME_SQUAD ? SheetSettings::squad() : SheetSettings::rust();
    return call(
        sheet,
        [&](const Bounds& area) {
            return HostSheet{settings, area};
        },
        bounds);
}

TACMAP_CALL tacmap_status tacmap_sheet_divisions(const tacmap_sheet* sheet, int32_t* columns, int32_t* rows) {
    const auto count = [&](const Sheet& its) {
        *columns = its.columns();
        *rows = its.rows();
    };
    return call(checked(columns, rows), count, sheet_of(sheet));
}

TACMAP_CALL tacmap_status tacmap_sheet_label_at(const tacmap_sheet* sheet, const tacmap_point* point, char* label,
                                                uint32_t label_capacity, uint32_t* label_length) {
    return call(TextBuffer{label, label_capacity, label_length}, &Sheet::label_at, sheet_of(sheet), point);
}

TACMAP_CALL tacmap_status tacmap_sheet_parse(const tacmap_sheet* sheet, const char* text, uint32_t text_length,
                                             tacmap_point* center) {
    return call(center, &Sheet::parse, sheet_of(sheet), text_of(text, text_length));
}

TACMAP_CALL tacmap_status tacmap_draw_sheet(const tacmap_map_view* view, const tacmap_sheet* sheet,
                                            const tacmap_sheet_style* style_or_null, tacmap_output* output) {
    const auto paint = [](auto&... all) { draw_sheet(all...); };
    return draw(output, paint, projection_of(view), sheet_of(sheet), or_defaults(style_or_null));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
