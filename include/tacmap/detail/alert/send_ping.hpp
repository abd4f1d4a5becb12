// Delivering a ping to one player, or to many.
#pragma once

#include <cstddef>
#include <optional>

#include "../../alert/delivery.hpp"
#include "../../core/result.hpp"
#include "roster_walk.hpp"

namespace tacmap::detail {

inline Result<Ping> ping_for(const Roster& roster, std::optional<HostId> player, const Result<Ping>& ping) {
    if (ping && player && roster.find(*player) == nullptr) return Error::unknown_player;
    return ping;
}

inline Result<Ping> signal_ping(const Roster& roster, HostId sender, WorldPoint position) {
    return ping_for(roster, sender, Ping::create(position, 1, {}, Ping::remember));
}

/// Sends to one player, which needs no walk through the roster in order.
template <class Deliver>
Result<std::size_t> send_ping_to(HostId recipient, const Result<Ping>& ping, const Roster& roster, Deliver& deliver) {
    if (!ping) return ping.error();
    const Player* const player = roster.find(recipient);
    if (player == nullptr) return Error::unknown_player;
    if (!player->connected) return std::size_t{0};
    const PingDelivery delivery{recipient, *ping};
    deliver(delivery);
    return std::size_t{1};
}

template <class Receives, class Deliver>
Result<std::size_t> send_ping(const Result<Ping>& ping, const Roster& roster, Receives receives, Deliver& deliver) {
    if (!ping) return ping.error();
    std::size_t count = 0;
    for_each_connected(roster, [&](const Player& player) {
        if (!receives(player.id)) return;
        const PingDelivery delivery{player.id, *ping};
        deliver(delivery);
        ++count;
    });
    return count;
}

}  // namespace tacmap::detail
