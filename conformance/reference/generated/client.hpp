// Generated from schemas/client.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(DragOffMap /*any*/) {
    return adapter::listed("pauses", "follows_edge");
}

constexpr auto names_of(RecallPrecedence /*any*/) {
    return adapter::listed("history", "quick_position");
}

inline adapter::Members members_of(const ModelChoice& value);
inline adapter::Members members_of(const PointerResult& value);
inline adapter::Members members_of(const Recall& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, MinimapSettings& value);

}  // namespace adapter

namespace adapter {

inline void read(const In& in, MinimapSettings& value) {
    read_if(in["camera_bounds"], value.camera_bounds);
    read_if(in["precedence"], value.precedence);
    read_if(in["drag_off_map"], value.drag_off_map);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const ModelChoice& value) {
    return {
        {"authored", value.authored},
        {"warn", value.warn},
    };
}

inline adapter::Members members_of(const PointerResult& value) {
    return {
        {"consumed", value.consumed},
        {"camera", value.camera},
        {"signal", value.signal},
    };
}

inline adapter::Members members_of(const Recall& value) {
    return {
        {"consumed", value.consumed},
        {"camera", value.camera},
        {"index", value.index},
    };
}

}  // namespace tacmap
