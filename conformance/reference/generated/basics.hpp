// Generated from schemas/basics.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

inline adapter::Members members_of(const Admission& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, PingLimit& value);

}  // namespace adapter

namespace adapter {

inline void read(const In& in, PingLimit& value) {
    read(in["count"], value.count);
    read(in["window_ms"], value.window_ms);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const Admission& value) {
    return {
        {"admitted", value.admitted},
        {"wait_ms", value.wait_ms},
    };
}

}  // namespace tacmap
