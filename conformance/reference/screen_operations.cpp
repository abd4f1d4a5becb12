// screen.*
#include "camera_values.hpp"
#include "session.hpp"

namespace adapter {

static Json marker_json(const ScreenMarker& marker) {
    return object(
        {{"state", marker.state}, {"pixel", marker.pixel}, {"turn", marker.turn}, {"at_edge", marker.at_edge}});
}

static void add_screen_operations(Operations& table) {
    table["screen.project"] = [](Session&, const In& in) {
        const auto camera = get<std::optional<Camera>>(in["camera"]);
        const auto view = get<ScreenView>(in);
        const WorldPoint3 point = camera.value_or(Camera{}).axes.to_world(get<WorldPoint3>(in["point"]));
        return marker_json(accepted(project_to_screen(camera, view, point)));
    };
    table["screen.project_all"] = [](Session&, const In& in) {
        const auto camera = get<std::optional<Camera>>(in["camera"]);
        const auto view = get<ScreenView>(in);
        const auto positions = get<std::vector<WorldPoint3>>(in["points"]);
        const PointView points = PointView::of(positions, camera.value_or(Camera{}).axes);
        std::vector<std::optional<ScreenMarker>> room(points.size());
        std::vector<Json> markers;
        for (const auto& marker : accepted(project_all_to_screen(camera, view, points, room))) {
            markers.push_back(marker ? marker_json(*marker) : Out(std::nullopt));
        }
        return object({{"markers", json_array(markers)}});
    };
}

static const Family screen_family(add_screen_operations);

}  // namespace adapter
