// Tells a sender who has changed sides from a team that has gained or lost a player (CALL-31).
#pragma once

#include <cstddef>

#include "../../alert/roster.hpp"
#include "../../core/fixed.hpp"
#include "../base/on_use.hpp"

namespace tacmap::detail {

/// A player's id and where the roster last listed it, which spares a search while the roster keeps its order.
struct Listing {
    HostId id = 0;
    std::size_t index = 0;

    static Listing of(const Player& player, const Roster& roster) {
        return {player.id, static_cast<std::size_t>(&player - roster.players.data())};
    }
};

inline const Player* entry_of(const Listing& listing, const Roster& roster) {
    const bool is_there = listing.index < roster.players.size() && roster.players[listing.index].id == listing.id;
    return is_there ? &roster.players[listing.index] : roster.find(listing.id);
}

/// The team for which a sender's callouts were placed. A roster has alliances and no teams, so this keeps some of the
/// sender's mates and rivals, and asks with whom the sender stands now.
template <class = OnUse>
class BasicTeam {
public:
    void note(HostId sender, const Roster& roster) {
        was_split_ = false;
        mates_.clear();
        rivals_.clear();
        for (const Player& player : roster.players) {
            if (player.id == sender) continue;
            Witnesses& side = roster.alliance(sender, player.id).passive ? mates_ : rivals_;
            if (!side.full() && !has(side, player.id)) side.push_back(Listing::of(player, roster));
        }
    }

    /// Takes in who has come and gone. If the team has split, it is kept as it was: the sender may be on the way to
    /// another, or may yet follow those who went.
    void keep_up(HostId sender, const Roster& roster) {
        was_split_ = is_split(count(mates_, sender, roster));
        if (!was_split_) note(sender, roster);
    }

    bool has_mate(HostId player) const { return has(mates_, player); }

    bool has_changed_sides(HostId sender, const Roster& roster) const {
        const Count mates = count(mates_, sender, roster);
        const std::size_t still_together = 1 + mates.allies;
        if (count(rivals_, sender, roster).allies > still_together) return true;
        return (was_split_ || is_split(mates)) && has_new_ally(sender, roster);
    }

private:
    using Witnesses = FixedList<Listing, 16>;

    struct Count {
        std::size_t allies = 0;
        std::size_t others = 0;
    };

    /// At least half of the team, in which the sender counts too, is no longer with them.
    static bool is_split(Count mates) { return mates.others > mates.allies; }

    static bool has(const Witnesses& witnesses, HostId player) {
        for (const Listing& witness : witnesses) {
            if (witness.id == player) return true;
        }
        return false;
    }

    /// The host is not asked about those who have left its roster.
    static Count count(const Witnesses& witnesses, HostId sender, const Roster& roster) {
        Count counted;
        for (const Listing& witness : witnesses) {
            if (entry_of(witness, roster) == nullptr) continue;
            ++(roster.alliance(sender, witness.id).passive ? counted.allies : counted.others);
        }
        return counted;
    }

    bool has_new_ally(HostId sender, const Roster& roster) const {
        for (const Player& player : roster.players) {
            if (player.id != sender && !has_mate(player.id) && roster.alliance(sender, player.id).passive) return true;
        }
        return false;
    }

    Witnesses mates_;
    Witnesses rivals_;
    bool was_split_ = false;
};
using Team = BasicTeam<>;

}  // namespace tacmap::detail
