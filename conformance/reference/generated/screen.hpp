// Generated from schemas/screen.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(ScreenState /*any*/) {
    return adapter::listed("on_screen", "off_screen", "behind");
}

inline adapter::Members members_of(const ScreenMarker& value);

}  // namespace tacmap

namespace adapter {

void read(const In& in, Camera& value);  // By hand, with read_paired().
inline void read(const In& in, ScreenView& value);

}  // namespace adapter

namespace adapter {

inline void read_paired(const In& in, Camera& value) {
    read(in["view_projection"], value.view_projection);
    read_if(in["axes"], value.axes);
    read_if(in["has_world"], value.has_world);
    read_if(in["frustum_culled"], value.frustum_culled);
    read_if(in["eye"], value.eye);
    read_if(in["forward"], value.forward);
    read_if(in["max_depth"], value.max_depth);
}

inline void read(const In& in, ScreenView& value) {
    read(in["viewport"], value.viewport);
    read_if(in["inset"], value.inset);
    read_if(in["ui_scale"], value.ui_scale);
    read_if(in["safe_area"], value.safe_area);
    read_if(in["wrap"], value.wrap);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const ScreenMarker& value) {
    return {
        {"state", value.state},
        {"pixel", value.pixel},
        {"turn", value.turn},
        {"at_edge", value.at_edge},
    };
}

}  // namespace tacmap
