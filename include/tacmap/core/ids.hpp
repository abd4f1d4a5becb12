// The names by which tacmap knows the host's things. Zero is an id like any other.
#pragma once

#include <cstdint>

namespace tacmap {

/// A player, unit, object, feature or space, as the host numbers them.
using HostId = std::uint64_t;

/// A texture, sprite or model. tacmap hands it back in draw commands and never reads it.
using ImageId = std::uint64_t;

}  // namespace tacmap
