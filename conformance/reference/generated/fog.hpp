// Generated from schemas/fog.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(FogState /*any*/) {
    return adapter::listed("unseen", "explored", "visible");
}

constexpr auto names_of(InFog /*any*/) {
    return adapter::listed("hidden", "shown_if_explored", "shown");
}

constexpr auto names_of(MapWrap /*any*/) {
    return adapter::listed("none", "east_west", "both");
}

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, FogSettings& value);
inline void read(const In& in, FogStyle& value);

}  // namespace adapter

namespace adapter {

inline void read(const In& in, FogSettings& value) {
    read(in["bounds"], value.bounds);
    read(in["cell"], value.cell);
    read_if(in["wrap"], value.wrap);
}

inline void read(const In& in, FogStyle& value) {
    read_if(in["unseen"], value.unseen);
    read_if(in["explored"], value.explored);
    read_if(in["visible"], value.visible);
    read_if(in["soft_edges"], value.soft_edges);
    read_if(in["fade_ms"], value.fade_ms);
}

}  // namespace adapter
