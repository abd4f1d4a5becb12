// Generated from schemas/compass.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(MarkGlyph /*any*/) {
    return adapter::listed("dot", "diamond", "warning", "arrow", "shield", "cross");
}

inline adapter::Members members_of(const CompassBarSpot& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, CompassBarStyle& value);
inline void read(const In& in, CompassBarView& value);
inline void read(const In& in, CompassMark& value);
inline void read(const In& in, DistanceStyle& value);

}  // namespace adapter

namespace adapter {

inline void read(const In& in, CompassBarStyle& value) {
    read_if(in["background"], value.background);
    read_if(in["tick_color"], value.tick_color);
    read_if(in["text_color"], value.text_color);
    read_if(in["edge_color"], value.edge_color);
    read_if(in["tick_step"], value.tick_step);
    read_if(in["tick_width"], value.tick_width);
    read_if(in["name_size"], value.name_size);
    read_if(in["number_size"], value.number_size);
    read_if(in["fade_width"], value.fade_width);
    read_if(in["mark_size"], value.mark_size);
    read_if(in["mark_spacing"], value.mark_spacing);
    read_if(in["mark_rows"], value.mark_rows);
    read_if(in["distance_size"], value.distance_size);
    read_if(in["distance"], value.distance);
    read_if(in["names"], value.names);
}

inline void read(const In& in, CompassBarView& value) {
    read(in["rect"], value.rect);
    read(in["from"], value.from);
    read(in["heading"], value.heading);
    read(in["arc"], value.arc);
    read_if(in["ui_scale"], value.ui_scale);
    read_if(in["wrap"], value.wrap);
}

inline void read(const In& in, CompassMark& value) {
    read(in["id"], value.id);
    read(in["position"], value.position);
    read_if(in["color"], value.color);
    read_if(in["glyph"], value.glyph);
    read_if(in["image"], value.image);
    read_if(in["show_distance"], value.show_distance);
}

inline void read(const In& in, DistanceStyle& value) {
    read_if(in["unit"], value.unit);
    read_if(in["suffix"], value.suffix);
    read_if(in["large_unit"], value.large_unit);
    read_if(in["large_suffix"], value.large_suffix);
    read_if(in["decimal_mark"], value.decimal_mark);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const CompassBarSpot& value) {
    return {
        {"bearing", value.bearing},
        {"distance", value.distance},
        {"x", value.x},
        {"in_view", value.in_view},
    };
}

}  // namespace tacmap
