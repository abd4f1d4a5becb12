// area.split, and a scene's shapes
#include <cmath>
#include <cstdint>

#include "session.hpp"

namespace adapter {

void read(const In& in, MapShape& value) {
    read_paired(in, value);
    if (value.kind != ShapeKind::area) return;
    std::vector<AreaTriangle> buffer(value.points.size());
    const Span<const AreaTriangle> triangles = split_area(value.points, buffer).value_or({});
    value.triangles = in.keep(std::vector<AreaTriangle>(triangles.begin(), triangles.end()));
}

namespace {

void read_scene_shapes(Session& /*session*/, const In& parts, MapScene& scene) {
    if (!parts["shapes"].absent()) scene.shapes = parts.keep(get<std::vector<MapShape>>(parts["shapes"]));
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
