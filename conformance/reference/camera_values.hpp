// Reads a camera and its viewport from a request.
#pragma once

#include "read.hpp"

namespace adapter {

inline void read(const In& in, Camera& camera) {
    const std::vector<In> elements = in["view_projection"].items(16);
    for (std::size_t i = 0; i < elements.size(); ++i) read(elements[i], camera.view_projection[i]);
    read_if(in["axes"], camera.axes);
    if (const auto origin = get<std::optional<WorldPoint3>>(in["origin"])) {
        camera = Camera::from_matrix(camera.view_projection.data(), camera.axes, *origin);
    }
    read_if(in["has_world"], camera.has_world);
    read_if(in["frustum_culled"], camera.frustum_culled);
    if (!in["eye"].absent()) camera.eye = camera.axes.to_world(get<WorldPoint3>(in["eye"]));
    if (!in["forward"].absent()) camera.forward = camera.axes.to_world(get<WorldPoint3>(in["forward"]));
    read(in["max_depth"], camera.max_depth);
}

inline void read(const In& in, SafeArea& area) { read_parts(in, area.left, area.top, area.right, area.bottom); }

inline void read(const In& in, ScreenView& view) {
    read(in["viewport"], view.viewport);
    read_if(in["inset"], view.inset);
    read_if(in["ui_scale"], view.ui_scale);
    read(in["safe_area"], view.safe_area);
}

}  // namespace adapter
