// The bytes between a callout server and its clients (CALL-14).
#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/fixed.hpp"

namespace tacmap {

/// No callout message that this version writes has more bytes, in either direction.
inline constexpr std::size_t longest_callout_message = 128;

/// The bytes that a client sends to the server, to place, cancel or acknowledge a callout.
using CalloutRequest = FixedList<std::uint8_t, longest_callout_message>;

}  // namespace tacmap
