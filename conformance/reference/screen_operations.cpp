// screen.*
#include "camera_values.hpp"
#include "session.hpp"

namespace adapter {

static void add_screen_operations(Operations& table) {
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

static const Family screen_family(add_screen_operations);

}  // namespace adapter
