// Generated from schemas/motion.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

inline adapter::Members members_of(const Reticle& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, PadInput& value);

}  // namespace adapter

namespace adapter {

inline void read(const In& in, PadInput& value) {
    read_if(in["right"], value.right);
    read_if(in["up"], value.up);
    read_if(in["zoom"], value.zoom);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const Reticle& value) {
    return {
        {"pixel", value.pixel},
        {"place", value.place},
        {"mark", value.mark},
    };
}

}  // namespace tacmap
