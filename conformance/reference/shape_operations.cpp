// area.split, and a scene's shapes
#include <cmath>
#include <cstdint>

#include "session.hpp"

namespace adapter {

namespace {

/// The `points` of an area and of its `holes`, in the one list that tacmap takes.
struct AreaRings {
    std::vector<WorldPoint> points;
    std::vector<std::uint32_t> hole_starts;

    explicit AreaRings(const In& in) {
        read_if(in["points"], points);
        for (const auto& hole : get_or(in["holes"], std::vector<std::vector<WorldPoint>>{})) {
            hole_starts.push_back(static_cast<std::uint32_t>(points.size()));
            points.insert(points.end(), hole.begin(), hole.end());
        }
    }

    std::size_t room() const { return points.size() + 2 * hole_starts.size(); }
};

}  // namespace

void read(const In& in, MapShape& value) {
    read_paired(in, value);
    if (value.kind != ShapeKind::area) return;
    const AreaRings rings(in);
    value.points = in.keep(rings.points);
    value.hole_starts = in.keep(rings.hole_starts);
    std::vector<AreaTriangle> buffer(rings.room());
    const Span<const AreaTriangle> triangles = split_area(value.points, value.hole_starts, buffer).value_or({});
    value.triangles = in.keep(std::vector<AreaTriangle>(triangles.begin(), triangles.end()));
}

namespace {

void read_scene_shapes(Session& /*session*/, const In& parts, MapScene& scene) {
    if (!parts["shapes"].absent()) scene.shapes = parts.keep(get<std::vector<MapShape>>(parts["shapes"]));
}

Json split_area_step(Session& /*session*/, const In& in) {
    const AreaRings rings(in);
    const std::vector<WorldPoint>& points = rings.points;
    std::vector<AreaTriangle> buffer(in["room"].absent() ? rings.room() : get<std::uint16_t>(in["room"]));
    double covered = 0;
    for (const AreaTriangle triangle : accepted(split_area(points, rings.hole_starts, buffer))) {
        const detail::Vec a = detail::to_vec(points[triangle.a]);
        covered += std::abs(cross(detail::to_vec(points[triangle.b]) - a, detail::to_vec(points[triangle.c]) - a)) / 2;
    }
    return object({{"covered", detail::narrow(covered)}});
}

}  // namespace

static void add_shape_operations(Operations& table) {
    table["area.split"] = split_area_step;
    table["route.travelled"] = [](Session&, const In& in) {
        const auto points = get<std::vector<WorldPoint>>(in["points"]);
        return object({{"travelled",
                        accepted(travelled_along(points, get<WorldPoint>(in["position"]), get_or(in["so_far"], 0.0F),
                                                 get_or(in["look_ahead"], 0.0F), get_or(in["wrap"], WrapPeriod{})))}});
    };
    scene_readers().push_back(read_scene_shapes);
}

static const Family shape_family(add_shape_operations);

}  // namespace adapter
