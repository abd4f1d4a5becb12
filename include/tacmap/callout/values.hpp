// A callout, as a server and a client both show it.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../core/time.hpp"

namespace tacmap {

/// Names a callout, the same on the server and on every client. It is not used again within a match (CALL-4).
using CalloutId = std::uint64_t;

/// What a player points at, and what they mean by it.
struct CalloutPlacement {
    std::uint8_t kind = 0;  ///< An index into CalloutSettings::kinds.
    WorldPoint3 position{};
    std::optional<HostId> target{};  ///< The unit or object to follow, if they pointed at one.
};

/// A live callout at one moment.
struct Callout {
    CalloutId id = 0;
    HostId sender = 0;
    std::uint8_t kind = 0;  ///< An index into CalloutSettings::kinds.
    WorldPoint3 position{};
    std::optional<HostId> target{};           ///< What it follows, until its sender loses sight of that.
    Millis age_ms = 0;                        ///< Since it was placed or last renewed.
    std::uint32_t acknowledgements = 0;       ///< How many teammates have acknowledged it.
    std::optional<HostId> acknowledged_by{};  ///< The latest of them.
    bool acknowledged = false;                ///< On a client: true if this player is one of them.
};

}  // namespace tacmap
