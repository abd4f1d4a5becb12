// screen.*
#include "session.hpp"

namespace adapter {

void read(const In& in, Camera& value) {
    read_paired(in, value);
    if (const auto origin = get<std::optional<WorldPoint3>>(in["origin"])) {
        value.view_projection = Camera::from_matrix(value.view_projection.data(), value.axes, *origin).view_projection;
    }
    if (value.eye) value.eye = value.axes.to_world(*value.eye);
    if (value.forward) value.forward = value.axes.to_world(*value.forward);
}

static void add_screen_operations(Operations& table) {
    table["screen.project"] = [](Session&, const In& in) {
        const auto camera = get<std::optional<Camera>>(in["camera"]);
        const auto view = get<ScreenView>(in);
        const WorldPoint3 point = camera.value_or(Camera{}).axes.to_world(get<WorldPoint3>(in["point"]));
        return object_of(accepted(project_to_screen(camera, view, point)));
    };
    table["screen.project_all"] = [](Session&, const In& in) {
        const auto camera = get<std::optional<Camera>>(in["camera"]);
        const auto view = get<ScreenView>(in);
        const auto positions = get<std::vector<WorldPoint3>>(in["points"]);
        const PointView points = PointView::of(positions, camera.value_or(Camera{}).axes);
        std::vector<std::optional<ScreenMarker>> room(points.size());
        return object({{"markers", array(accepted(project_all_to_screen(camera, view, points, room)))}});
    };
}

static const Family screen_family(add_screen_operations);

}  // namespace adapter
