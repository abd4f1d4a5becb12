// A callout server for a host that passes its whole roster to each write.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "../../callout/server.hpp"
#include "pair_index.hpp"
#include "roster.hpp"

namespace tacmap::c {

/// The update and the writes of one tick share an index, so that the list of alliances is read once and not by each.
struct HostServer : CalloutServer<TACMAP_C_PLAYERS, TACMAP_C_CALLOUTS_PER_SENDER> {
    PairIndex index;
};

/// The host's roster as an update or a write reads it. It converts only the players that are asked for.
class TickRoster {
public:
    TickRoster(HostServer& server, const HostRoster& host, Millis now) : server_(server), host_(host), now_(now) {
        if (!is_short() && !server.index.is_of(host.alliances, now)) server.index.forget();
    }

    /// The answer lasts until the next is asked for.
    const Player* find(HostId id) const {
        for (const tacmap_player& player : host_.players) {
            if (player.id == id) return keep(player);
        }
        return nullptr;
    }

    friend const Player* entry_of(const detail::Listing& listing, const TickRoster& roster) {
        const Span<const tacmap_player> players = roster.host_.players;
        if (listing.index >= players.size() || players[listing.index].id != listing.id) return roster.find(listing.id);
        return roster.keep(players[listing.index]);
    }

    /// Both are in the roster, and `from` has a seat.
    Alliance alliance(HostId from, HostId to) const {
        const tacmap_alliance* const pair = is_short() ? nullptr : server_.index.find(host_.alliances, from, to);
        return pair != nullptr ? Alliance{pair->passive != 0, pair->help_request != 0} : look_afresh(from, to);
    }

    operator Roster() const {
        if (!whole_) whole_ = host_.twins();
        return {*whole_, [this](HostId from, HostId to) { return alliance(from, to); }};
    }

private:
    /// Such a list is searched sooner than indexed.
    bool is_short() const { return host_.alliances.size() <= 32; }

    /// Only what a callout server reads. Converting a whole player would double the time of a write.
    const Player* keep(const tacmap_player& player) const {
        found_.id = player.id;
        found_.name = std::string_view(player.name, player.name_length);
        found_.connected = player.connected != 0;
        found_.account = player.account;
        return &found_;
    }

    Alliance look_afresh(HostId from, HostId to) const {
        if (is_short()) return search(host_.alliances, from, to);
        server_.index.build(host_, now_, [&](auto visit) {
            visit(from);
            detail::CalloutServerParts::seats(server_).for_each_sender(visit);
        });
        const tacmap_alliance* const pair = server_.index.find(host_.alliances, from, to);
        return pair != nullptr ? converted(*pair) : Alliance{};
    }

    HostServer& server_;
    const HostRoster& host_;
    Millis now_;
    mutable Player found_;
    mutable std::optional<Span<const Player>> whole_;
};

}  // namespace tacmap::c
