// Generated from schemas/common.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(ErrorKind /*any*/) {
    return adapter::listed("invalid", "truncated", "full", "stale", "not_ready");
}

}  // namespace tacmap
