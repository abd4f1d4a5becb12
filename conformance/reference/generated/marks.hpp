// Generated from schemas/marks.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(Allegiance /*any*/) {
    return adapter::listed("own", "ally", "enemy", "creep");
}

constexpr auto names_of(EdgeLook /*any*/) {
    return adapter::listed("arrow", "itself");
}

inline adapter::Members members_of(const ClassMark& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, ClassMarkStyle& value);
inline void read(const In& in, DistanceFade& value);
inline void read(const In& in, Mark& value);
inline void read(const In& in, MarkScene& value);
inline void read(const In& in, MarkStyle& value);

}  // namespace adapter

#include "compass.hpp"
#include "draw.hpp"
#include "output.hpp"
#include "worlds.hpp"

namespace adapter {

inline void read(const In& in, ClassMarkStyle& value) {
    read_if(in["interface_unit"], value.interface_unit);
    read_if(in["ally_filter"], value.ally_filter);
    read_if(in["ally"], value.ally);
    read_if(in["enemy"], value.enemy);
    read_if(in["creep"], value.creep);
}

inline void read(const In& in, DistanceFade& value) {
    read_if(in["start"], value.start);
    read_if(in["end"], value.end);
    read_if(in["scale"], value.scale);
    read_if(in["alpha"], value.alpha);
}

inline void read(const In& in, Mark& value) {
    read(in["contact"], value.contact);
    read_if(in["name"], value.name);
    read_if(in["height"], value.height);
    read_if(in["priority"], value.priority);
    read_if(in["show_distance"], value.show_distance);
    read_if(in["fades"], value.fades);
    read_if(in["glyph"], value.glyph);
    read_if(in["always"], value.always);
    read_if(in["icon_zoom"], value.icon_zoom);
    read_if(in["name_zoom"], value.name_zoom);
    read_if(in["text_size"], value.text_size);
    read_if(in["text_color"], value.text_color);
    read_if(in["name_width"], value.name_width);
}

inline void read(const In& in, MarkScene& value) {
    read_if(in["marks"], value.marks);
    read_if(in["viewer"], value.viewer);
    read_if(in["style"], value.style);
    read_if(in["sight"], value.sight);
}

inline void read(const In& in, MarkStyle& value) {
    read_if(in["text_size"], value.text_size);
    read_if(in["text_color"], value.text_color);
    read_if(in["distance"], value.distance);
    read_if(in["height_threshold"], value.height_threshold);
    read_if(in["cue_size"], value.cue_size);
    read_if(in["fade"], value.fade);
    read_if(in["edge_color"], value.edge_color);
    read_if(in["font"], value.font);
    read_if(in["floor"], value.floor);
    read_if(in["other_floor_alpha"], value.other_floor_alpha);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const ClassMark& value) {
    return {
        {"size", value.size},
        {"color", value.color},
        {"skin_key", value.skin_key},
    };
}

}  // namespace tacmap
