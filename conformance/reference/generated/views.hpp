// Generated from schemas/views.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(GestureState /*any*/) {
    return adapter::listed("idle", "pressed", "dragging", "pinching");
}

constexpr auto names_of(PanLimit /*any*/) {
    return adapter::listed("frame", "center", "none", "reach");
}

inline adapter::Members members_of(const GestureResult& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, MapControllerSettings& value);

}  // namespace adapter

namespace adapter {

inline void read(const In& in, MapControllerSettings& value) {
    read_if(in["zoom_range"], value.zoom_range);
    read_if(in["wheel_step"], value.wheel_step);
    read_if(in["drag_threshold"], value.drag_threshold);
    read_if(in["limit"], value.limit);
    read_if(in["ease_ms"], value.ease_ms);
    read_if(in["glide_ms"], value.glide_ms);
    read_if(in["fit_padding"], value.fit_padding);
    read_if(in["stick_speed"], value.stick_speed);
    read_if(in["stick_dead_zone"], value.stick_dead_zone);
    read_if(in["trigger_zoom"], value.trigger_zoom);
    read_if(in["settle_radius"], value.settle_radius);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const GestureResult& value) {
    return {
        {"consumed", value.consumed},
        {"click", value.click},
    };
}

}  // namespace tacmap
