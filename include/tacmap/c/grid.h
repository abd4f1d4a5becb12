// The lettered grids that players call positions by.
#ifndef TACMAP_C_GRID_H
#define TACMAP_C_GRID_H

#include "base.h"
#include "draw.h"
#include "map.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// The cell of a non-finite point in a batch, the most divisions of a grid, and the side of World of Tanks' plane.
enum {
    TACMAP_NO_CELL = -1,
    TACMAP_MOST_DIVISIONS = 25,
    TACMAP_PLANE_SIZE = 210,
};

/// What the last column is called: A1 A2 A3 A0 as in World of Tanks, or A1 A2 A3 A4 (GRID-14).
typedef int32_t tacmap_last_column;
enum {
    TACMAP_LAST_COLUMN_ZERO = 0,
    TACMAP_LAST_COLUMN_COUNTED = 1,
};

/// Bounds divided into equal columns and as many rows. A cell is column * divisions + row, from the north-west.
typedef struct tacmap_grid {
    uint32_t struct_size;
    tacmap_bounds bounds;
    int32_t divisions;  ///< From 1 to 25.
    tacmap_last_column last_column;
} tacmap_grid;

/// Fills in the defaults. `size` is sizeof(tacmap_grid).
TACMAP_CALL tacmap_status tacmap_grid_defaults(tacmap_grid* value, uint32_t size);

/// The cell nearest a finite point, which need not be on the map (GRID-2).
TACMAP_CALL tacmap_status tacmap_grid_cell_at(const tacmap_grid* grid, const tacmap_point* point, int32_t* cell);

/// The cell of every point, or TACMAP_NO_CELL for one that is not finite.
TACMAP_CALL tacmap_status tacmap_grid_cells_at(const tacmap_grid* grid, const tacmap_points* points, int32_t* cells,
                                               uint32_t cells_capacity, uint32_t* cells_count);

/// Says whether a point is on the map, edges included (GRID-3).
TACMAP_CALL tacmap_status tacmap_grid_admits(const tacmap_grid* grid, const tacmap_point* point, tacmap_flag* admitted);

/// A cell's north-west corner (GRID-8).
TACMAP_CALL tacmap_status tacmap_grid_corner(const tacmap_grid* grid, int32_t cell, tacmap_point* corner);

/// A cell's centre (GRID-9).
TACMAP_CALL tacmap_status tacmap_grid_center(const tacmap_grid* grid, int32_t cell, tacmap_point* center);

/// A cell's label, such as E6. It has at most 3 bytes (GRID-4).
TACMAP_CALL tacmap_status tacmap_cell_label(int32_t cell, int32_t divisions, tacmap_last_column last_column,
                                            char* label, uint32_t label_capacity, uint32_t* label_length);

/// The cell that a player typed. The status says what is wrong with the text (GRID-10, GRID-13).
TACMAP_CALL tacmap_status tacmap_parse_cell(const char* text, uint32_t text_length, int32_t divisions, int32_t* cell);

/// A point as a fraction of the bounds, from (0, 0) in the south-west to (1, 1) in the north-east (GRID-1).
TACMAP_CALL tacmap_status tacmap_normalize(const tacmap_bounds* bounds, const tacmap_point* point,
                                           tacmap_point* fraction);

/// A place on the plane on which World of Tanks lays out its minimap: u right, v down.
typedef struct tacmap_plane_point {
    float u;
    float v;
} tacmap_plane_point;

/// A plane point's offset from the middle of the bounds (GRID-11).
TACMAP_CALL tacmap_status tacmap_plane_to_offset(const tacmap_bounds* bounds, const tacmap_plane_point* local,
                                                 tacmap_point* offset);

/// A plane point's world position (GRID-11).
TACMAP_CALL tacmap_status tacmap_plane_to_world(const tacmap_bounds* bounds, const tacmap_plane_point* local,
                                                tacmap_point* point);

/// A world position's place on the plane (GRID-12).
TACMAP_CALL tacmap_status tacmap_world_to_plane(const tacmap_bounds* bounds, const tacmap_point* point,
                                                tacmap_plane_point* local);

/// Where a grid's labels are drawn: nowhere, along the north and west edges, or in each cell.
typedef int32_t tacmap_grid_labels;
enum {
    TACMAP_GRID_LABELS_NONE = 0,
    TACMAP_GRID_LABELS_EDGES = 1,
    TACMAP_GRID_LABELS_CELLS = 2,
};

/// How the grid over a view's bounds looks. Sizes are in logical units (DRAW-5).
typedef struct tacmap_grid_style {
    uint32_t struct_size;
    int32_t divisions;
    tacmap_grid_labels labels;
    tacmap_color line_color;
    tacmap_color label_color;
    float label_size;
    float line_width;
    tacmap_last_column last_column;
    tacmap_color label_edge_color;  ///< A shadow under each label, for a pale map. By default there is none.
} tacmap_grid_style;

/// Fills in the defaults. `size` is sizeof(tacmap_grid_style).
TACMAP_CALL tacmap_status tacmap_grid_style_defaults(tacmap_grid_style* value, uint32_t size);

/// Draws the grid's inner lines, and then the labels that are in view (DRAW-5).
TACMAP_CALL tacmap_status tacmap_draw_grid(const tacmap_map_view* view, const tacmap_grid_style* style,
                                           tacmap_output* output);

/// The most columns, and the most rows, that a sheet may have.
enum {
    TACMAP_MOST_SHEET_DIVISIONS = 10000000,
};

/// What a sheet's letters name. Its numbers name the other.
typedef int32_t tacmap_sheet_letters;
enum {
    TACMAP_SHEET_LETTERS_COLUMNS = 0,
    TACMAP_SHEET_LETTERS_ROWS = 1,
};

/// Another game's grid: square cells from the north-west of the bounds, with keypads in each (SHEET-1 to SHEET-3).
typedef struct tacmap_sheet {
    uint32_t struct_size;
    tacmap_bounds bounds;
    float cell;  ///< The side of a cell, in world units.
    tacmap_sheet_letters letters;
    tacmap_flag skip_i;         ///< The letters go from H to J.
    int32_t first_number;       ///< The number of the first row or column.
    int32_t digits;             ///< Numbers are padded with zeros to this many digits.
    int32_t keypads;            ///< How many times a cell is split in nine, from 0 to 3.
    tacmap_flag whole_columns;  ///< The cells grow until a whole number of them spans the width (SHEET-13).
} tacmap_sheet;

/// Fills in the defaults. `size` is sizeof(tacmap_sheet).
TACMAP_CALL tacmap_status tacmap_sheet_defaults(tacmap_sheet* value, uint32_t size);

/// The games whose sheets tacmap knows. Their cells are in metres.
typedef int32_t tacmap_sheet_game;
enum {
    TACMAP_SHEET_GAME_SQUAD = 0,
    TACMAP_SHEET_GAME_RUST = 1,
};

/// A game's sheet over your bounds.
TACMAP_CALL tacmap_status tacmap_sheet_of(tacmap_sheet_game game, const tacmap_bounds* bounds, tacmap_sheet* sheet);

/// How many columns and rows there are, counting one that is cut short.
TACMAP_CALL tacmap_status tacmap_sheet_divisions(const tacmap_sheet* sheet, int32_t* columns, int32_t* rows);

/// A point's label, such as F06-5-5, in at most 20 bytes. It is empty off the bounds (SHEET-4).
TACMAP_CALL tacmap_status tacmap_sheet_label_at(const tacmap_sheet* sheet, const tacmap_point* point, char* label,
                                                uint32_t label_capacity, uint32_t* label_length);

/// The centre of the cell or keypad square that a player typed, or of its part within the bounds (SHEET-5).
TACMAP_CALL tacmap_status tacmap_sheet_parse(const tacmap_sheet* sheet, const char* text, uint32_t text_length,
                                             tacmap_point* center);

/// How a sheet looks. Sizes are in logical units. A part is left out if its size is zero or its colour is fully
/// transparent (SHEET-7 to SHEET-11).
typedef struct tacmap_sheet_style {
    uint32_t struct_size;
    tacmap_grid_labels labels;
    tacmap_color line_color;
    tacmap_color keypad_color;  ///< For the lines within a cell.
    tacmap_color label_color;
    tacmap_color keypad_label_color;
    float label_size;
    float line_width;
    float least_spacing;  ///< Lines are never closer than this. Zoomed out, keypads go, and then every other line.
    tacmap_color label_edge_color;  ///< A shadow under each label, for a pale map. By default there is none.
} tacmap_sheet_style;

/// Fills in the defaults. `size` is sizeof(tacmap_sheet_style).
TACMAP_CALL tacmap_status tacmap_sheet_style_defaults(tacmap_sheet_style* value, uint32_t size);

/// Draws the part of a sheet that is on the map and in view (SHEET-7 to SHEET-11).
TACMAP_CALL tacmap_status tacmap_draw_sheet(const tacmap_map_view* view, const tacmap_sheet* sheet,
                                            const tacmap_sheet_style* style_or_null, tacmap_output* output);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
