// The players as they are at the moment of a call.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "../core/callback.hpp"
#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../core/span.hpp"

namespace tacmap {

/// A player who can be sent alerts, pings and callouts.
struct Player {
    HostId id = 0;
    TextView name{};                     ///< UTF-8. It goes into the text of their allies' alerts.
    std::optional<WorldPoint> camera{};  ///< Where their camera is aimed, or none if they are not watching the map.
    bool connected = true;
    /// Who is behind the id, if you give ids out again. A callout server takes another account for another person, who
    /// inherits nothing. With 0, it goes by the name (CALL-37).
    std::uint64_t account = 0;
};

/// What one player grants another. It need not be mutual.
struct Alliance {
    bool passive = false;       ///< This player does not attack the other, and shares signals and callouts with them.
    bool help_request = false;  ///< If `passive` is set too, the other is alerted when this player is attacked.
};

/// A borrowed array or container of players.
using PlayerView = ArrayView<const Player>;

/// The known players, in any order, and their alliances. If an id is listed twice, the first counts.
/// With no `alliance`, nobody is allied.
struct Roster {
    PlayerView players;
    /// Gives what `from` grants `to`. `from` may be an attacker who is not in `players`.
    Callback<Alliance(HostId from, HostId to)> alliance{};

    /// Gives the first player with this id, or null.
    const Player* find(HostId id) const {
        for (const Player& player : players) {
            if (player.id == id) return &player;
        }
        return nullptr;
    }
};

/// The key under which the host finds the ping model in a recipient's skin (PROD-1).
inline constexpr std::string_view ping_model_key = "MinimapIndicator";

}  // namespace tacmap
