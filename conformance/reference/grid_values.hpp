// The protocol's names for a grid's options.
#pragma once

#include "names.hpp"

namespace tacmap {
constexpr auto names_of(LastColumn) { return adapter::listed("zero", "counted"); }
}  // namespace tacmap
