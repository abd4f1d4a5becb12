// The host's players and alliances, which C passes as arrays where C++ takes a callback.
#pragma once

#include "../../alert/roster.hpp"
#include "../../core/fixed.hpp"
#include "../alert.h"
#include "base.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_player, Player) {
    copy(c.id, cpp.id);
    copy.text(c.name, c.name_length, cpp.name);
    copy(c.has_camera, c.camera, cpp.camera);
    copy(c.connected, cpp.connected);
}

struct HostRoster {
    FixedList<Player, TACMAP_C_ROSTER> players;
    Span<const tacmap_alliance> alliances;

    operator Roster() const {
        return {players, [this](HostId from, HostId to) {
                    for (const tacmap_alliance& pair : alliances) {
                        if (pair.from_player == from && pair.to_player == to)
                            return Alliance{pair.passive != 0, pair.help_request != 0};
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
