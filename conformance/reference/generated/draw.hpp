// Generated from schemas/draw.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(DrawKind /*any*/) {
    return adapter::listed("rect", "polyline", "polygon", "text", "sprite");
}

constexpr auto names_of(GridLabels /*any*/) {
    return adapter::listed("none", "edges", "cells");
}

constexpr auto names_of(Layer /*any*/) {
    return adapter::listed("terrain", "fog", "grid", "contacts", "entries", "outline", "pings", "shapes", "callouts",
        "compass", "wheel", "border");
}

constexpr auto names_of(SourceKind /*any*/) {
    return adapter::listed("none", "entry", "ping", "callout");
}

constexpr auto names_of(TerrainCover /*any*/) {
    return adapter::listed("bounds", "square");
}

constexpr auto names_of(ViewerState /*any*/) {
    return adapter::listed("playing", "observer", "postmortem");
}

inline adapter::Members members_of(const DrawSource& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, BorderStyle& value);
inline void read(const In& in, Contact& value);
inline void read(const In& in, GridStyle& value);
void read(const In& in, MapScene& value);  // By hand, with read_paired().
inline void read(const In& in, MapSurface& value);
inline void read(const In& in, OutlineStyle& value);
inline void read(const In& in, PingLook& value);
inline void read(const In& in, ScaleBarStyle& value);

}  // namespace adapter

#include "compass.hpp"
#include "fog.hpp"
#include "grid.hpp"
#include "marks.hpp"
#include "screen.hpp"
#include "worlds.hpp"

namespace adapter {

inline void read(const In& in, BorderStyle& value) {
    read_if(in["color"], value.color);
    read_if(in["width"], value.width);
    read_if(in["casing"], value.casing);
    read_if(in["casing_width"], value.casing_width);
    read_if(in["inset"], value.inset);
    read_if(in["badge_size"], value.badge_size);
    read_if(in["north_color"], value.north_color);
    read_if(in["text_size"], value.text_size);
    read_if(in["text_color"], value.text_color);
    read_if(in["north"], value.north);
    read_if(in["east"], value.east);
    read_if(in["south"], value.south);
    read_if(in["west"], value.west);
}

inline void read(const In& in, Contact& value) {
    read(in["id"], value.id);
    read(in["position"], value.position);
    read_if(in["color"], value.color);
    read_if(in["size"], value.size);
    read_if(in["image"], value.image);
    read_if(in["heading"], value.heading);
    read_if(in["edge_marker"], value.edge_marker);
    read_if(in["upright"], value.upright);
    read_if(in["edge_look"], value.edge_look);
    read_if(in["in_fog"], value.in_fog);
}

inline void read(const In& in, GridStyle& value) {
    read_if(in["divisions"], value.divisions);
    read_if(in["labels"], value.labels);
    read_if(in["line_color"], value.line_color);
    read_if(in["label_color"], value.label_color);
    read_if(in["label_size"], value.label_size);
    read_if(in["line_width"], value.line_width);
    read_if(in["last_column"], value.last_column);
    read_if(in["label_edge_color"], value.label_edge_color);
}

inline void read_paired(const In& in, MapScene& value) {
    read_if(in["terrain"], value.terrain);
    read_if(in["cover"], value.terrain_cover);
    read_if(in["fog"], value.fog);
    read_if(in["grid"], value.grid);
    read_if(in["contacts"], value.contacts);
    read_if(in["viewer"], value.viewer);
    read_if(in["camera"], value.camera);
    read_if(in["ground_height"], value.ground_height);
    read_if(in["background"], value.background);
    read_if(in["sight"], value.sight);
    read_if(in["ghosts"], value.ghosts);
    read_if(in["tiles"], value.tiles);
    read_if(in["images"], value.images);
    read_if(in["border"], value.border);
    read_if(in["scale_bar"], value.scale_bar);
    read(in, value.outline);
    read(in, value.ping_look);
}

inline void read(const In& in, MapSurface& value) {
    read_if(in["image"], value.image);
    read_if(in["color"], value.color);
}

inline void read(const In& in, OutlineStyle& value) {
    read_if(in["outline_color"], value.color);
    read_if(in["outline_width"], value.width);
}

inline void read(const In& in, PingLook& value) {
    read_if(in["marker_scale"], value.marker_scale);
    read_if(in["ping_model_size"], value.model_size);
    read_if(in["tint_model"], value.tint_model);
    read_if(in["edge_inset"], value.edge_inset);
    read_if(in["ring_radius"], value.ring_radius);
    read_if(in["ring_width"], value.ring_width);
    read_if(in["ring_ms"], value.ring_ms);
}

inline void read(const In& in, ScaleBarStyle& value) {
    read_if(in["longest"], value.longest);
    read_if(in["distance"], value.distance);
    read_if(in["anchor_x"], value.anchor_x);
    read_if(in["anchor_y"], value.anchor_y);
    read_if(in["margin"], value.margin);
    read_if(in["text_size"], value.text_size);
    read_if(in["color"], value.color);
    read_if(in["edge_color"], value.edge_color);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const DrawSource& value) {
    return {
        {"kind", value.kind},
        {"index", value.index},
        {"serial", value.serial},
    };
}

}  // namespace tacmap
