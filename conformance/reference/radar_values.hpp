// Reads the radar's values from a request.
#pragma once

#include "read.hpp"

namespace adapter {

inline void read(const In& in, RadarSettings& settings) {
    read_if(in["center"], settings.center);
    read_if(in["radius"], settings.radius);
    read_if(in["outdoor_range"], settings.outdoor_range);
    read_if(in["indoor_range"], settings.indoor_range);
    read_if(in["dim_height"], settings.dim_height);
}

inline void read(const In& in, RadarViewer& viewer) {
    read_if(in["position"], viewer.position);
    read_if(in["heading"], viewer.heading);
    read_if(in["outdoors"], viewer.outdoors);
    read(in["id"], viewer.id);
    read_if(in["flags"], viewer.flags);
    read_if(in["monarch"], viewer.monarch);
}

inline void read(const In& in, RadarObject& thing) {
    read_if(in["id"], thing.id);
    read_if(in["position"], thing.position);
    read(in["behavior"], thing.behavior);
    read_if(in["has_physics"], thing.has_physics);
    read_if(in["item_type"], thing.item_type);
    read_if(in["flags"], thing.flags);
    read(in["color_override"], thing.color_override);
    read_if(in["fellowship"], thing.fellowship);
    read_if(in["monarch"], thing.monarch);
}

}  // namespace adapter
