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
    if (!in["wrap"].absent()) read_parts(in["wrap"], settings.wrap.x, settings.wrap.y);
}

inline void read(const In& in, CompassLayout& layout) {
    read_if(in["token"], layout.token);
    read_if(in["north_radius"], layout.north_radius);
    read_if(in["east_radius"], layout.east_radius);
    read_if(in["south_radius"], layout.south_radius);
    read_if(in["west_radius"], layout.west_radius);
}

inline void read(const In& in, RadarLayout& layout) {
    read_if(in["size"], layout.size);
    read_if(in["face"], layout.face);
    read_if(in["footer"], layout.footer);
    read_if(in["lock"], layout.lock);
    read_if(in["handle"], layout.handle);
    read_if(in["compass"], layout.compass);
    read_if(in["has_buttons"], layout.has_buttons);
}

inline void read(const In& in, RadarSkin& skin) {
    read_if(in["face"], skin.face);
    read_if(in["footer"], skin.footer);
    read_if(in["north"], skin.north);
    read_if(in["east"], skin.east);
    read_if(in["south"], skin.south);
    read_if(in["west"], skin.west);
    read_if(in["locked"], skin.locked);
    read_if(in["unlocked"], skin.unlocked);
    read_if(in["handle"], skin.handle);
}

inline void read(const In& in, RadarStyle& style) {
    read_if(in["face"], style.face);
    read_if(in["lines"], style.lines);
    read_if(in["text"], style.text);
}

inline void read(const In& in, BlipColor& color) {
    color = get<Color>(in["bright"]);
    read_if(in["dim"], color.dim);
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
