// area.split, and a scene's shapes
#include <cmath>
#include <cstdint>
#include <deque>

#include "scene_values.hpp"

namespace adapter {
namespace {

/// What the scene borrows.
struct SceneShapes {
    std::vector<MapShape> shapes;
    std::deque<std::vector<WorldPoint>> points;
    std::deque<std::vector<AreaTriangle>> triangles;
};

MapShape shape_of(const In& in, SceneShapes& kept) {
    MapShape shape;
    read(in["kind"], shape.kind);
    read(in["id"], shape.id);
    read(in["fill"], shape.fill);
    read(in["line"], shape.line);
    read_if(in["width"], shape.width);
    read_if(in["center"], shape.center);
    read_if(in["radius"], shape.radius);
    read_if(in["outside"], shape.outside);
    shape.points = kept.points.emplace_back(get_or(in["points"], std::vector<WorldPoint>{}));
    if (shape.kind == ShapeKind::area) {
        shape.triangles = split_area(shape.points, kept.triangles.emplace_back(shape.points.size())).value_or({});
    }
    return shape;
}

void read_scene_shapes(Session& session, const In& parts, MapScene& scene) {
    if (parts["shapes"].absent()) return;
    SceneShapes& kept = session.part<SceneShapes>() = {};
    for (const In& item : parts["shapes"].items()) kept.shapes.push_back(shape_of(item, kept));
    scene.shapes = kept.shapes;
}

Json split_area_step(Session& /*session*/, const In& in) {
    const auto points = get<std::vector<WorldPoint>>(in["points"]);
    std::vector<AreaTriangle> buffer(in["room"].absent() ? points.size() : get<std::uint16_t>(in["room"]));
    double covered = 0;
    for (const AreaTriangle triangle : accepted(split_area(points, buffer))) {
        const detail::Vec a = detail::to_vec(points[triangle.a]);
        covered += std::abs(cross(detail::to_vec(points[triangle.b]) - a, detail::to_vec(points[triangle.c]) - a)) / 2;
    }
    return object({{"covered", detail::narrow(covered)}});
}

}  // namespace

static void add_shape_operations(Operations& table) {
    table["area.split"] = split_area_step;
    scene_readers().push_back(read_scene_shapes);
}

static const Family shape_family(add_shape_operations);

}  // namespace adapter
