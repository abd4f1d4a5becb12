// The players as they are at the moment of a call.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "../core/callback.hpp"
#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../core/span.hpp"

namespace tacmap {

/// Somebody who can be alerted.
struct Player {
    HostId id = 0;
    std::string_view name{};             ///< UTF-8, for allies' advisor text.
    std::optional<WorldPoint> camera{};  ///< What the camera is aimed at; none if the player is watching nothing.
    bool connected = true;
};

/// What one player grants another. It need not be mutual.
struct Alliance {
    bool passive = false;       ///< Does not attack the other, and shares signals with it.
    bool help_request = false;  ///< With `passive`: the other hears when this one is attacked.
};

/// A Span of players that a temporary container does not convert to, as that would be gone before the call.
struct PlayerView : Span<const Player> {
    constexpr PlayerView() = default;
    constexpr PlayerView(const Player* first, std::size_t count) : Span(first, count) {}
    template <class Container, class = detail::IfHolds<const Container, const Player>>
    constexpr PlayerView(const Container& players) : Span(players) {}
    template <class Container, class = detail::IfHolds<const Container, const Player>,
              class = detail::IfOwns<Container>>
    PlayerView(const Container&& players) = delete;
};

/// The known players, in any order, and their alliances. With no `alliance`, nobody is allied.
struct Roster {
    PlayerView players;
    /// What `from` grants `to`. `from` may be an attacker that is not in `players`.
    Callback<Alliance(HostId from, HostId to)> alliance{};

    /// The first player with this id, or null.
    const Player* find(HostId id) const {
        for (const Player& player : players) {
            if (player.id == id) return &player;
        }
        return nullptr;
    }
};

/// The skin key under which the host finds a recipient's ping model (PROD-1).
inline constexpr std::string_view ping_model_key = "MinimapIndicator";

namespace detail {
/// Visits each connected player once, by ascending id, with no room to sort in. A roster in that order takes one pass.
template <class Visit>
void for_each_connected(const Roster& roster, Visit&& visit) {
    const Span<const Player> players = roster.players;
    std::size_t in_order = 1;
    while (in_order < players.size() && players[in_order - 1].id < players[in_order].id) ++in_order;
    if (in_order >= players.size()) {
        for (const Player& player : players) {
            if (player.connected) visit(player);
        }
        return;
    }
    for (const Player* last = nullptr;;) {
        const Player* next = nullptr;
        for (const Player& player : players) {
            if ((last == nullptr || player.id > last->id) && (next == nullptr || player.id < next->id)) next = &player;
        }
        if (next == nullptr) return;
        if (next->connected) visit(*next);
        last = next;
    }
}
}  // namespace detail

}  // namespace tacmap
