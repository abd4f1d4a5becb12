// Visiting each connected player of a roster once, with no heap.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../alert/roster.hpp"
#include "../base/heap.hpp"
#include "../base/id_table.hpp"

namespace tacmap::detail {

inline bool is_ascending(const Roster& roster) {
    for (std::size_t i = 1; i < roster.players.size(); ++i) {
        if (roster.players[i - 1].id >= roster.players[i].id) return false;
    }
    return true;
}

/// Fills `batch` with the lowest ids above that of `last` (if any), in order, and returns the part that it filled.
/// Of two players with one id, the one listed first comes first.
inline Span<const Player*> next_by_id(const Roster& roster, const Player* last, Span<const Player*> batch) {
    const auto before = [](const Player* a, const Player* b) { return a->id != b->id ? a->id < b->id : a < b; };
    std::size_t count = 0;
    for (const Player& player : roster.players) {
        if (last != nullptr && player.id <= last->id) continue;
        if (count < batch.size()) {
            batch[count++] = &player;
            if (count == batch.size()) detail::make_heap(batch.data(), count, before);
        } else if (before(&player, batch[0])) {
            sift_down(batch.data(), count, 0, &player, before);
        }
    }
    heap_sort(batch.data(), count, before);
    return {batch.data(), count};
}

/// Visits each connected player once, by ascending id. A roster in another order is sorted a batch at a time.
template <class Visit>
void for_each_connected(const Roster& roster, Visit&& visit) {
    if (is_ascending(roster)) {
        for (const Player& player : roster.players) {
            if (player.connected) visit(player);
        }
        return;
    }
    const Player* room[1024];
    const Player* last = nullptr;
    for (bool more = true; more;) {
        const Span<const Player*> batch = next_by_id(roster, last, room);
        for (const Player* player : batch) {
            if (player->connected && (last == nullptr || player->id != last->id)) visit(*player);
            last = player;
        }
        more = batch.size() == std::size(room);
    }
}

/// Visits each connected player once, in the roster's own order, which needs no sorting.
/// It looks for repeated ids among `Batch` players at a time, with 7 bytes of stack for each.
template <std::size_t Batch, class Visit>
void for_each_connected_as_listed(const Roster& roster, Visit&& visit) {
    static_assert(Batch <= UINT16_MAX);
    std::uint16_t table[slots_per_record * Batch];
    bool repeated[Batch];
    for (std::size_t first = 0; first < roster.players.size(); first += Batch) {
        const Player* const batch = roster.players.data() + first;
        const std::size_t count = lesser(Batch, roster.players.size() - first);
        const std::size_t slot_count = slots_per_record * count;
        std::memset(table, 0, slot_count * sizeof table[0]);
        for (std::size_t i = 0; i < count; ++i) {
            std::uint16_t& slot = slot_of(batch[i].id, batch, table, slot_count);
            repeated[i] = slot != 0;
            if (slot == 0) slot = static_cast<std::uint16_t>(i + 1);
        }
        for (const Player& earlier : Span<const Player>(roster.players.data(), first)) {
            const std::uint16_t slot = slot_of(earlier.id, batch, table, slot_count);
            if (slot != 0) repeated[slot - 1] = true;
        }
        for (std::size_t i = 0; i < count; ++i) {
            if (batch[i].connected && !repeated[i]) visit(batch[i]);
        }
    }
}

}  // namespace tacmap::detail
