// Generated from schemas/radar.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(Fellowship /*any*/) {
    return adapter::listed("none", "member", "leader");
}

constexpr auto names_of(RadarColor /*any*/) {
    return adapter::listed(nullptr, "blue", "gold", "white", "purple", "red", "pink", "green", "yellow", "cyan",
        "bright_green");
}

constexpr auto names_of(RadarGlyph /*any*/) {
    return adapter::listed("none", "point", "box", "x", "plus", "triangle", "inverted_triangle", "xbox", "selection",
        "player");
}

inline adapter::Members members_of(const Compass& value);
inline adapter::Members members_of(const CompassLayout& value);
inline adapter::Members members_of(const RadarFields& value);
inline adapter::Members members_of(const RadarLayout& value);

}  // namespace tacmap

namespace adapter {

void read(const In& in, BlipColor& value);  // By hand, with read_paired().
inline void read(const In& in, CompassLayout& value);
inline void read(const In& in, RadarContact& value);
inline void read(const In& in, RadarLayout& value);
inline void read(const In& in, RadarMark& value);
inline void read(const In& in, RadarObject& value);
void read(const In& in, RadarScene& value);  // By hand, with read_paired().
inline void read(const In& in, RadarSettings& value);
inline void read(const In& in, RadarSkin& value);
inline void read(const In& in, RadarStyle& value);
inline void read(const In& in, RadarViewer& value);

}  // namespace adapter

#include "marks.hpp"

namespace adapter {

inline void read_paired(const In& in, BlipColor& value) {
    read(in["bright"], value.bright);
    read_if(in["dim"], value.dim);
}

inline void read(const In& in, CompassLayout& value) {
    read_if(in["token"], value.token);
    read_if(in["north_radius"], value.north_radius);
    read_if(in["east_radius"], value.east_radius);
    read_if(in["south_radius"], value.south_radius);
    read_if(in["west_radius"], value.west_radius);
}

inline void read(const In& in, RadarContact& value) {
    read(in["id"], value.id);
    read(in["position"], value.position);
    read_if(in["color"], value.color);
    read_if(in["glyph"], value.glyph);
}

inline void read(const In& in, RadarLayout& value) {
    read_if(in["size"], value.size);
    read_if(in["face"], value.face);
    read_if(in["footer"], value.footer);
    read_if(in["lock"], value.lock);
    read_if(in["handle"], value.handle);
    read_if(in["compass"], value.compass);
    read_if(in["has_buttons"], value.has_buttons);
}

inline void read(const In& in, RadarMark& value) {
    read(in["contact"], value.contact);
    read_if(in["name"], value.name);
    read_if(in["image"], value.image);
    read_if(in["size"], value.size);
    read_if(in["priority"], value.priority);
    read_if(in["edge_marker"], value.edge_marker);
    read_if(in["show_height"], value.show_height);
    read_if(in["show_distance"], value.show_distance);
    read_if(in["fades"], value.fades);
}

inline void read(const In& in, RadarObject& value) {
    read_if(in["id"], value.id);
    read_if(in["position"], value.position);
    read_if(in["behavior"], value.behavior);
    read_if(in["has_physics"], value.has_physics);
    read_if(in["item_type"], value.item_type);
    read_if(in["flags"], value.flags);
    read_if(in["color_override"], value.color_override);
    read_if(in["fellowship"], value.fellowship);
    read_if(in["monarch"], value.monarch);
}

inline void read_paired(const In& in, RadarScene& value) {
    read_if(in["cell"], value.cell);
    read_if(in["show_coordinates"], value.show_coordinates);
    read_if(in["style"], value.style);
    read_if(in["footer_text"], value.footer_text);
    read_if(in["marks"], value.marks);
    read_if(in["mark_style"], value.mark_style);
    read_if(in["map_marks"], value.map_marks);
    read_if(in["sight"], value.sight);
}

inline void read(const In& in, RadarSettings& value) {
    read_if(in["center"], value.center);
    read_if(in["radius"], value.radius);
    read_if(in["outdoor_range"], value.outdoor_range);
    read_if(in["indoor_range"], value.indoor_range);
    read_if(in["dim_height"], value.dim_height);
    read_if(in["wrap"], value.wrap);
}

inline void read(const In& in, RadarSkin& value) {
    read_if(in["face"], value.face);
    read_if(in["footer"], value.footer);
    read_if(in["north"], value.north);
    read_if(in["east"], value.east);
    read_if(in["south"], value.south);
    read_if(in["west"], value.west);
    read_if(in["locked"], value.locked);
    read_if(in["unlocked"], value.unlocked);
    read_if(in["handle"], value.handle);
}

inline void read(const In& in, RadarStyle& value) {
    read_if(in["face"], value.face);
    read_if(in["lines"], value.lines);
    read_if(in["text"], value.text);
}

inline void read(const In& in, RadarViewer& value) {
    read_if(in["position"], value.position);
    read_if(in["heading"], value.heading);
    read_if(in["outdoors"], value.outdoors);
    read_if(in["id"], value.id);
    read_if(in["flags"], value.flags);
    read_if(in["monarch"], value.monarch);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const Compass& value) {
    return {
        {"north", value.north},
        {"east", value.east},
        {"south", value.south},
        {"west", value.west},
    };
}

inline adapter::Members members_of(const CompassLayout& value) {
    return {
        {"token", value.token},
        {"north_radius", value.north_radius},
        {"east_radius", value.east_radius},
        {"south_radius", value.south_radius},
        {"west_radius", value.west_radius},
    };
}

inline adapter::Members members_of(const RadarFields& value) {
    return {
        {"color_override", value.color_override},
        {"behavior", value.behavior},
    };
}

inline adapter::Members members_of(const RadarLayout& value) {
    return {
        {"size", value.size},
        {"face", value.face},
        {"footer", value.footer},
        {"lock", value.lock},
        {"handle", value.handle},
        {"compass", value.compass},
        {"has_buttons", value.has_buttons},
    };
}

}  // namespace tacmap
