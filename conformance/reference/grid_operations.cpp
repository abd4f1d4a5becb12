// grid.*
#include "session.hpp"

namespace adapter {

static LastColumn last_column_of(const In& in) { return get_or(in["last_column"], LastColumn::zero); }

static Grid grid_of(const In& in) {
    return accepted(Grid::create(get<Bounds>(in["bounds"]), get<int>(in["divisions"]), last_column_of(in)));
}

static void add_grid_operations(Operations& table) {
    table["grid.normalize"] = [](Session&, const In& in) {
        return object({{"normalized", accepted(normalize(get<Bounds>(in["bounds"]), get<WorldPoint>(in["point"])))}});
    };
    table["grid.cell"] = [](Session&, const In& in) {
        const Grid grid = grid_of(in);
        const auto point = get<WorldPoint>(in["point"]);
        const CellId cell = accepted(grid.cell_at(point));
        return object({{"cell", cell}, {"label", accepted(grid.label(cell))}, {"admitted", grid.admits(point)}});
    };
    table["grid.position"] = [](Session&, const In& in) {
        const Grid grid = grid_of(in);
        const auto cell = get<CellId>(in["cell"]);
        const WorldPoint corner = accepted(grid.corner(cell));
        return object({{"corner", corner}, {"center", accepted(grid.center(cell))}});
    };
    table["grid.label"] = [](Session&, const In& in) {
        const auto cell = get<CellId>(in["cell"]);
        return object({{"label", accepted(cell_label(cell, get<int>(in["divisions"]), last_column_of(in)))}});
    };
    table["grid.parse"] = [](Session&, const In& in) {
        return object({{"cell", accepted(parse_cell(in["text"].text(), get<int>(in["divisions"])))}});
    };
    table["grid.plane_to_world"] = [](Session&, const In& in) {
        const auto bounds = get<Bounds>(in["bounds"]);
        const auto local = get<PlanePoint>(in["local"]);
        const WorldPoint offset = accepted(plane_to_offset(bounds, local));
        return object({{"offset", offset}, {"world", accepted(plane_to_world(bounds, local))}});
    };
    table["grid.world_to_plane"] = [](Session&, const In& in) {
        const PlanePoint local = accepted(world_to_plane(get<Bounds>(in["bounds"]), get<WorldPoint>(in["point"])));
        return object({{"local", Out::parts(local.u, local.v)}});
    };
}

static const Family grid_family(add_grid_operations);

}  // namespace adapter
