// Generated from schemas/layout.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

inline adapter::Members members_of(const PlacedMark& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, LayoutSettings& value);

}  // namespace adapter

namespace adapter {

inline void read(const In& in, LayoutSettings& value) {
    read_if(in["cluster"], value.cluster);
    read_if(in["spacing"], value.spacing);
    read_if(in["fade_ms"], value.fade_ms);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const PlacedMark& value) {
    return {
        {"id", value.id},
        {"icon", value.icon},
        {"icon_opacity", value.icon_opacity},
        {"text", value.text},
        {"text_opacity", value.text_opacity},
        {"count", value.count},
        {"bounds", value.bounds},
    };
}

}  // namespace tacmap
