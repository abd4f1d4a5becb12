// Generated from schemas/grid.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(LastColumn /*any*/) {
    return adapter::listed("zero", "counted");
}

}  // namespace tacmap
