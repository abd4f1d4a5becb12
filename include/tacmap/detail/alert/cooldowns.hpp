// What the attack policy remembers of each player's recent alerts.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../alert/roster.hpp"
#include "../../core/fixed.hpp"
#include "../../core/time.hpp"
#include "../base/id_table.hpp"

namespace tacmap::detail {

/// Where and when a player was alerted.
struct AlertSite {
    WorldPoint position;
    Millis time = 0;
};

/// Oldest first.
using RecentSites = FixedList<AlertSite, 8>;

/// The recent alerts of up to `Players` players, found by id. Each player has a list for each of four classes.
template <std::size_t Players>
class Cooldowns {
public:
    /// Null for a player who has not been alerted.
    const RecentSites* find(HostId id, std::size_t list) const {
        const std::uint32_t slot = slot_of(id, records_.data(), table_, slot_count);
        return slot != 0 ? &records_[slot - 1].lists[list] : nullptr;
    }

    /// The list to add an alert to. The player is in the roster, and the roster has at most `Players`.
    RecentSites& list_for_alert(HostId id, std::size_t list, Millis now, const Roster& roster) {
        if (slot(id) == 0) add(id, roster);
        Record& record = records_.begin()[slot(id) - 1];
        record.last_alert = now;
        return record.lists[list];
    }

    void clear() {
        records_.clear();
        reindex();
    }

private:
    static constexpr std::size_t slot_count = slots_per_record * Players;

    struct Record {
        HostId id = 0;
        Millis last_alert = 0;
        bool in_roster = false;  // Meaningful only within longest_gone().
        RecentSites lists[4]{};
    };

    std::uint32_t& slot(HostId id) { return slot_of(id, records_.data(), table_, slot_count); }

    void add(HostId id, const Roster& roster) {
        if (records_.full()) {
            longest_gone(roster) = {id};
            return reindex();
        }
        records_.push_back({id});
        slot(id) = static_cast<std::uint32_t>(records_.size());
    }

    /// The roster fits the table, so a full table that lacks one of its players holds somebody who has left.
    /// Of those, the one alerted longest ago is the least likely to come back still cooling.
    Record& longest_gone(const Roster& roster) {
        for (Record& record : records_) record.in_roster = false;
        for (const Player& player : roster.players) {
            if (const std::uint32_t found = slot(player.id); found != 0) records_.begin()[found - 1].in_roster = true;
        }
        Record* gone = records_.begin();
        for (Record& record : records_) {
            if (!record.in_roster && (gone->in_roster || record.last_alert < gone->last_alert)) gone = &record;
        }
        return *gone;
    }

    void reindex() {
        for (std::uint32_t& each : table_) each = 0;
        std::uint32_t count = 0;
        for (const Record& record : records_) slot(record.id) = ++count;
    }

    FixedList<Record, Players> records_;
    std::uint32_t table_[slot_count]{};
};

}  // namespace tacmap::detail
