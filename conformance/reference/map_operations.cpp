// map.*, screen.* and grid.*
#include "session.hpp"

namespace adapter {
namespace {

Json elements_of(const Affine& map) { return Out::parts(map.xx, map.xy, map.dx, map.yx, map.yy, map.dy); }

Grid grid_of(const In& in) { return accepted(Grid::create(get<Bounds>(in["bounds"]), get<int>(in["divisions"]))); }

void add_grid_operations(Operations& table) {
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
        return object({{"label", accepted(cell_label(get<CellId>(in["cell"]), get<int>(in["divisions"])))}});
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

}  // namespace

void add_map_operations(Operations& table) {
    add_grid_operations(table);
    table["map.content_rect"] = [](Session&, const In& in) {
        return object({{"rect", projection_of(in["view"]).content_rect()}});
    };
    table["map.project"] = [](Session&, const In& in) {
        const auto spot = projection_of(in["view"]).project(get<WorldPoint>(in["point"]));
        if (!spot) {
            return object(
                {{"pixel", std::nullopt}, {"inside", false}, {"pinned", std::nullopt}, {"rim", std::nullopt}});
        }
        return object({{"pixel", spot->pixel}, {"inside", spot->inside}, {"pinned", spot->pinned}, {"rim", spot->rim}});
    };
    table["map.pick"] = [](Session&, const In& in) {
        return object({{"world", projection_of(in["view"]).pick(get<Pixel>(in["pixel"]))}});
    };
    table["map.transform"] = [](Session&, const In& in) {
        const MapProjection projection = projection_of(in["view"]);
        return object({{"to_pixel", elements_of(projection.world_to_pixel())},
                       {"to_world", elements_of(projection.pixel_to_world())}});
    };
    table["map.outline"] = [](Session&, const In& in) {
        const auto camera = get<std::optional<Camera>>(in["camera"]);
        const auto outline = camera_outline(camera, get<Bounds>(in["bounds"]), get_or(in["ground_height"], 0.0F));
        return object({{"polygon", array(accepted(outline))}});
    };
    table["map.trace"] = [](Session&, const In& in) {
        const PointTrace trace = accepted(trace_point(projection_of(in["view"]), get<WorldPoint>(in["point"])));
        return object({{"source", trace.source},
                       {"normalized", trace.normalized},
                       {"content_rect", trace.content_rect},
                       {"ui_scale", trace.ui_scale},
                       {"pixel", trace.pixel}});
    };
    table["screen.project"] = [](Session&, const In& in) {
        const auto camera = get<std::optional<Camera>>(in["camera"]);
        ScreenView view{get<Rect>(in["viewport"])};
        read_if(in["inset"], view.inset);
        read_if(in["ui_scale"], view.ui_scale);
        const WorldPoint3 point = camera.value_or(Camera{}).axes.to_world(get<WorldPoint3>(in["point"]));
        const ScreenMarker marker = accepted(project_to_screen(camera, view, point));
        return object({{"state", marker.state}, {"pixel", marker.pixel}});
    };
}

}  // namespace adapter
