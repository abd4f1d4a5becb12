// Generated from schemas/map.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(FrameShape /*any*/) {
    return adapter::listed("rect", "circle");
}

constexpr auto names_of(MapFit /*any*/) {
    return adapter::listed("contain", "stretch", "turned");
}

inline adapter::Members members_of(const MapSpot& value);
inline adapter::Members members_of(const PointTrace& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, MapView& value);

}  // namespace adapter

#include "fog.hpp"

namespace adapter {

inline void read(const In& in, MapView& value) {
    read(in["frame"], value.frame);
    read(in["bounds"], value.bounds);
    read_if(in["center"], value.center);
    read_if(in["zoom"], value.zoom);
    read_if(in["heading"], value.heading);
    read_if(in["shape"], value.shape);
    read_if(in["fit"], value.fit);
    read_if(in["ui_scale"], value.ui_scale);
    read_if(in["squash"], value.squash);
    read_if(in["wrap"], value.wrap);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const MapSpot& value) {
    return {
        {"pixel", value.pixel},
        {"inside", value.inside},
        {"pinned", value.pinned},
        {"rim", value.rim},
    };
}

inline adapter::Members members_of(const PointTrace& value) {
    return {
        {"source", value.source},
        {"normalized", value.normalized},
        {"content_rect", value.content_rect},
        {"ui_scale", value.ui_scale},
        {"pixel", value.pixel},
    };
}

}  // namespace tacmap
