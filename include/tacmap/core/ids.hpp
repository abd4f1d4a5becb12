// The numbers by which tacmap knows the host's things. Zero is an id like any other.
#pragma once

#include <cstdint>

namespace tacmap {

/// The host's own number for a player, unit, object, feature or space.
using HostId = std::uint64_t;

/// The host's own number for a texture, sprite or model. tacmap only hands it back in draw commands.
using ImageId = std::uint64_t;

}  // namespace tacmap
