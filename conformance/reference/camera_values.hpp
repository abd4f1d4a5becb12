// Reads a camera from a request.
#pragma once

#include "read.hpp"

namespace adapter {

inline void read(const In& in, Camera& camera) {
    const std::vector<In> elements = in["view_projection"].items(16);
    for (std::size_t i = 0; i < elements.size(); ++i) read(elements[i], camera.view_projection[i]);
    read_if(in["axes"], camera.axes);
    read_if(in["has_world"], camera.has_world);
    read_if(in["frustum_culled"], camera.frustum_culled);
}

}  // namespace adapter
