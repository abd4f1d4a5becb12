// Generated from schemas/shapes.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(ShapeKind /*any*/) {
    return adapter::listed("route", "area", "zone");
}

}  // namespace tacmap

namespace adapter {

void read(const In& in, MapShape& value);  // By hand, with read_paired().

}  // namespace adapter

namespace adapter {

inline void read_paired(const In& in, MapShape& value) {
    read(in["kind"], value.kind);
    read_if(in["id"], value.id);
    read_if(in["fill"], value.fill);
    read_if(in["line"], value.line);
    read_if(in["width"], value.width);
    read_if(in["points"], value.points);
    read_if(in["center"], value.center);
    read_if(in["radius"], value.radius);
    read_if(in["outside"], value.outside);
    read_if(in["casing"], value.casing);
    read_if(in["casing_width"], value.casing_width);
    read_if(in["dash"], value.dash);
    read_if(in["gap"], value.gap);
    read_if(in["travelled"], value.travelled);
}

}  // namespace adapter
