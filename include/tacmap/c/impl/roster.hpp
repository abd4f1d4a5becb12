// The host's players and alliances, which C passes as arrays where C++ takes a callback.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <optional>

#include "../../alert/roster.hpp"
#include "base.hpp"
#include "generated/alert.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_alliance, Alliance) {
    pair_equal_names(copy, c, cpp);
    leave_out(c.from_player, c.to_player);
}

/// Room for `TACMAP_C_ROSTER` values that costs nothing until it is used. A tick passes the roster once for each
/// player, and clearing a FixedList each time would take longer than the tick.
template <class T>
class RosterRoom {
public:
    RosterRoom() {}  // NOLINT(modernize-use-equals-default): with `= default`, braces would clear the bytes.

    void place(std::size_t index, const T& value) { new (bytes_ + index * sizeof(T)) T(value); }
    Span<const T> first(std::size_t count) const { return {std::launder(reinterpret_cast<const T*>(bytes_)), count}; }

private:
    alignas(T) unsigned char bytes_[TACMAP_C_ROSTER * sizeof(T)];
};

inline Alliance search(Span<const tacmap_alliance> pairs, HostId from, HostId to) {
    for (const tacmap_alliance& pair : pairs) {
        if (pair.from_player == from && pair.to_player == to) return converted(pair);
    }
    return {};
}

/// Looks pairs up in the host's list. A call asks about one player and each of the others in turn, so the second
/// question about a player gathers that player's pairs, and the rest search only those.
class AllianceFinder {
public:
    Alliance find(Span<const tacmap_alliance> pairs, HostId from, HostId to) {
        const tacmap_alliance asked{from, to, 0, 0};
        if (!has_gathered(asked) && last_ && (last_->from_player == from || last_->to_player == to)) {
            gather(pairs, asked,
                   last_->from_player == from ? &tacmap_alliance::from_player : &tacmap_alliance::to_player);
        }
        last_ = asked;
        return search(has_gathered(asked) ? gathered_.first(count_) : pairs, from, to);
    }

private:
    using Side = std::uint64_t tacmap_alliance::*;

    bool has_gathered(const tacmap_alliance& asked) const { return player_ == asked.*side_; }

    void gather(Span<const tacmap_alliance> pairs, const tacmap_alliance& asked, Side side) {
        player_.reset();
        std::size_t count = 0;
        for (const tacmap_alliance& pair : pairs) {
            if (pair.*side != asked.*side) continue;
            if (count == TACMAP_C_ROSTER) return;
            gathered_.place(count++, pair);
        }
        side_ = side;
        player_ = asked.*side;
        count_ = count;
    }

    std::optional<tacmap_alliance> last_;
    std::optional<HostId> player_;  ///< Every pair that has this player on `side_` is in `gathered_`.
    Side side_ = &tacmap_alliance::from_player;
    std::size_t count_ = 0;
    RosterRoom<tacmap_alliance> gathered_;
};

/// A roster that has been checked. Its players are converted only when C++ asks for them.
struct HostRoster {
    HostRoster() {}  // NOLINT(modernize-use-equals-default): as in RosterRoom.

    Span<const tacmap_player> players;
    Span<const tacmap_alliance> alliances;

    operator Roster() const {
        const Span<const Player> listed = twins();
        return {listed, [this](HostId from, HostId to) { return finder_.find(alliances, from, to); }};
    }

    Span<const Player> twins() const {
        for (std::size_t i = 0; i < players.size(); ++i) twins_.place(i, converted(players[i]));
        return twins_.first(players.size());
    }

private:
    mutable RosterRoom<Player> twins_;
    mutable AllianceFinder finder_;
};

TACMAP_C_TWIN(tacmap_roster, HostRoster) {
    cpp.alliances = copy.array(c.alliances, c.alliances_count);
    if (c.players_count > TACMAP_C_ROSTER) copy.passes(TACMAP_ERROR_TOO_MANY_PLAYERS);
    cpp.players = copy.array(c.players, c.players_count, c.players_stride);
    // A name is all that can be wrong with a player, and this is far quicker than Copy::items().
    std::uint32_t missing_bytes = 0;
    for (const tacmap_player& player : cpp.players) missing_bytes |= player.name == nullptr ? player.name_length : 0;
    if (missing_bytes != 0) copy.passes(TACMAP_ERROR_NULL_POINTER);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
