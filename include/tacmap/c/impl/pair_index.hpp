// Finds a pair in the host's list of alliances without reading the whole list, which may be the square of the players.
#pragma once

#include <cstddef>
#include <cstdint>

#include "roster.hpp"

namespace tacmap::c {

/// Where each pair from a few senders stands in the list. What a pair grants is always read from the list itself, so
/// only a pair's absence can be out of date.
class PairIndex {
public:
    void forget() { mark_ = {}; }

    /// Whether it was built at this time, from a list of this length and with these ends. `pairs` is not empty.
    bool is_of(Span<const tacmap_alliance> pairs, Millis now) const { return mark_ == Mark::of(pairs, now); }

    /// `for_each_sender(visit)` visits at most TACMAP_C_PLAYERS different ids.
    template <class ForEachSender>
    void build(const HostRoster& roster, Millis now, ForEachSender for_each_sender) {
        mark_ = Mark::of(roster.alliances, now);
        for (Known& known : known_) known = {};
        std::uint32_t columns = 0;
        for (const tacmap_player& player : roster.players) {
            if (Known& known = known_[place_of(player.id)]; known.column == none) known = {player.id, columns++};
        }
        std::uint32_t rows = 0;
        for_each_sender([&](HostId sender) {
            Known& known = known_[place_of(sender)];
            if (known.column == none || known.row != none) return;
            known.row = rows++;
            for (std::uint32_t column = 0; column < columns; ++column) places_[known.row][column] = none;
        });
        note_places(roster.alliances);
    }

    /// Gives what stands for the pair, or null if the index does not cover these two or the list has changed under it.
    const tacmap_alliance* find(Span<const tacmap_alliance> pairs, HostId from, HostId to) const {
        const std::uint32_t row = known_[place_of(from)].row;
        const std::uint32_t column = known_[place_of(to)].column;
        if (mark_.count == 0 || row == none || column == none) return nullptr;
        const std::uint32_t place = places_[row][column];
        if (place == none) return &unlisted;
        const tacmap_alliance* const pair = pairs.data() + place;
        return pair->from_player == from && pair->to_player == to ? pair : nullptr;
    }

private:
    static constexpr tacmap_alliance unlisted{};
    static constexpr std::uint32_t none = UINT32_MAX;
    static constexpr std::size_t table_size = std::size_t{2} * TACMAP_C_ROSTER;

    struct Known {
        HostId id = 0;
        std::uint32_t column = none;
        std::uint32_t row = none;
    };

    struct Mark {
        Millis now = 0;
        std::size_t count = 0;
        HostId first_from = 0, first_to = 0, last_from = 0, last_to = 0;

        static Mark of(Span<const tacmap_alliance> pairs, Millis now) {
            const tacmap_alliance& last = pairs[pairs.size() - 1];
            return {now, pairs.size(), pairs[0].from_player, pairs[0].to_player, last.from_player, last.to_player};
        }

        bool operator==(const Mark& other) const {
            return now == other.now && count == other.count && first_from == other.first_from &&
                   first_to == other.first_to && last_from == other.last_from && last_to == other.last_to;
        }
    };

    /// The id's place in the hash table, or the free one that it would take. At least half are free.
    std::size_t place_of(HostId id) const {
        auto place = static_cast<std::size_t>((id * 0x9E3779B97F4A7C15U >> 32U) * table_size >> 32U);
        while (known_[place].id != id && known_[place].column != none) place = (place + 1) % table_size;
        return place;
    }

    /// Backwards, so that the first of a pair that is listed twice counts.
    void note_places(Span<const tacmap_alliance> pairs) {
        for (std::size_t end = pairs.size(); end > 0;) {
            const HostId from = pairs[end - 1].from_player;
            const std::uint32_t row = known_[place_of(from)].row;
            for (; end > 0 && pairs[end - 1].from_player == from; --end) {
                if (row == none) continue;
                const std::uint32_t column = known_[place_of(pairs[end - 1].to_player)].column;
                if (column != none) places_[row][column] = static_cast<std::uint32_t>(end - 1);
            }
        }
    }

    Mark mark_;
    Known known_[table_size]{};
    std::uint32_t places_[TACMAP_C_PLAYERS][TACMAP_C_ROSTER]{};
};

}  // namespace tacmap::c
