// The host's players and alliances, which C passes as arrays where C++ takes a callback.
#pragma once

#include "../../alert/roster.hpp"
#include "../../core/fixed.hpp"
#include "base.hpp"
#include "generated/alert.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_alliance, Alliance) {
    pair_equal_names(copy, c, cpp);
    leave_out(c.from_player, c.to_player);
}

struct HostRoster {
    FixedList<Player, TACMAP_C_ROSTER> players;
    Span<const tacmap_alliance> alliances;

    operator Roster() const {
        return {players, [this](HostId from, HostId to) {
                    for (const tacmap_alliance& pair : alliances) {
                        if (pair.from_player == from && pair.to_player == to) return converted(pair);
                    }
                    return Alliance{};
                }};
    }
};

TACMAP_C_TWIN(tacmap_roster, HostRoster) {
    cpp.alliances = copy.array(c.alliances, c.alliances_count);
    if (c.players_count > TACMAP_C_ROSTER) copy.passes(TACMAP_ERROR_TOO_MANY_PLAYERS);
    for (const tacmap_player& player : copy.items(c.players, c.players_count, c.players_stride))
        cpp.players.push_back(converted(player));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
