// Reads a view from a request.
#pragma once

#include "read.hpp"

namespace adapter {

inline MapView view_of(const In& in) {
    MapView view{get<Rect>(in["frame"]), get<Bounds>(in["bounds"])};
    read(in["center"], view.center);
    read_if(in["zoom"], view.zoom);
    read_if(in["heading"], view.heading);
    read_if(in["shape"], view.shape);
    read_if(in["fit"], view.fit);
    read_if(in["ui_scale"], view.ui_scale);
    read_if(in["squash"], view.squash);
    read_if(in["wrap"], view.wrap);
    return view;
}

inline MapProjection projection_of(const In& in) { return accepted(MapProjection::create(view_of(in))); }

}  // namespace adapter
