// The server's players and their callouts: who has which seat, who hears whom, and what each is sent.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../base/maybe.hpp"
#include "handovers.hpp"
#include "listener.hpp"
#include "lockout.hpp"
#include "requests.hpp"
#include "table.hpp"
#include "team.hpp"

namespace tacmap::detail {

/// Who is behind a player's id, or 0 if the roster does not say (CALL-37).
inline std::uint64_t person_of(const Player& player) {
    if (player.account != 0) return player.account;
    return player.name.empty() ? 0 : fingerprint(player.name);
}

/// An `AnyRoster` is a Roster, or converts to one and has its find(), alliance() and entry_of().
template <std::size_t Players, std::size_t PerSender>
class Seating {
public:
    struct Seat {
        std::uint64_t person = 0;
        Lockout lockout;
        CalloutListener<Players, PerSender> listener;
        RequestLog requests;
        Team team;
        bool has_acknowledged[Players * PerSender]{};
    };

    /// Takes valid settings, and forgets every player and callout.
    void adopt(const CalloutSettings& settings) {
        limit_ = settings.limit;
        table_.adopt(settings);
        handovers_.clear();
        count_ = 0;
    }

    std::size_t size() const { return count_; }
    Seat& operator[](std::size_t seat) { return seats_[seat]; }
    const Seat& operator[](std::size_t seat) const { return seats_[seat]; }
    CalloutTable<Players, PerSender>& table() { return table_; }
    const CalloutTable<Players, PerSender>& table() const { return table_; }

    std::optional<std::size_t> find(HostId player) const {
        for (std::size_t seat = 0; seat < count_; ++seat) {
            if (players_[seat].id == player) return seat;
        }
        return std::nullopt;
    }

    /// Whether the seat is this player's, and not that of somebody who had the id before them.
    bool belongs_to(std::size_t seat, const Player& player) const {
        const std::uint64_t known = seats_[seat].person;
        const std::uint64_t person = person_of(player);
        return players_[seat].id == player.id && (known == person || known == 0 || person == 0);
    }

    /// Gives a connected player's seat, or none if there is no room.
    /// A player who has left keeps their seat until it is needed, so that leaving does not end a lock-out (CALL-4).
    template <class AnyRoster>
    std::optional<std::size_t> take(const Player& player, const AnyRoster& roster) {
        const std::optional<std::size_t> own = find(player.id);
        if (!own) return take_vacant(player.id, roster);
        recognise(*own, player);
        return own;
    }

    /// Calls `visit(HostId)` for each player who may have a live callout.
    template <class Visit>
    void for_each_sender(Visit visit) const {
        for (std::size_t seat = 0; seat < count_; ++seat) {
            if (table_.may_have_live(seat)) visit(players_[seat].id);
        }
    }

    /// Brings a seat up to date with the roster: its player may have left, been replaced or changed sides.
    void review(std::size_t seat, const Roster& roster, Millis now) {
        const Player* const player = roster.find(players_[seat].id);
        if (player != nullptr) {
            recognise(seat, *player);
            players_[seat] = Listing::of(*player, roster);
        }
        if (player == nullptr && seats_[seat].person == 0) {
            // With no name, whoever next has the id may be a stranger. The lock-out stays, or leaving would end it.
            forget_deeds(seat);
        } else if (!is_connected(player)) {
            table_.end_all_of(seat);
            seats_[seat].listener.start_over();
        } else if (table_.may_have_live(seat)) {
            end_if_changed_sides(seat, roster);
            note_team(seat, roster, now);
        }
    }

    void end_if_changed_sides(std::size_t seat, const Roster& roster) {
        if (table_.may_have_live(seat) && has_changed_sides(seat, roster)) table_.end_all_of(seat);
    }

    /// Notes whom the seat's callouts are for (CALL-31).
    void note_team(std::size_t seat, const Roster& roster, Millis now) {
        Team& team = seats_[seat].team;
        const HostId sender = players_[seat].id;
        table_.has_live(seat, now) ? team.keep_up(sender, roster) : team.note(sender, roster);
    }

    /// Whether a player hears the callouts of a seat (CALL-13). Between two updates the roster may have changed, so a
    /// stranger who does not have them yet is let in only if the sender has not changed sides.
    template <class AnyRoster>
    bool hears(HostId listener, bool has_them, std::size_t owner, const AnyRoster& roster) const {
        const HostId sender = players_[owner].id;
        if (listener != sender && !roster.alliance(sender, listener).passive) return false;
        if (listener == sender || has_them || seats_[owner].team.has_mate(listener)) return true;
        return !has_changed_sides(owner, roster);
    }

    /// Whether the seat's own player is connected.
    template <class AnyRoster>
    bool is_present(std::size_t seat, const AnyRoster& roster) const {
        const Player* const player = entry_of(players_[seat], roster);
        return is_connected(player) && belongs_to(seat, *player);
    }

    static bool is_connected(const Player* player) { return player != nullptr && player->connected; }

    /// Gives a slot a new callout, which nobody has acknowledged.
    void begin_callout(std::size_t slot, std::uint8_t kind) {
        table_.begin(slot, players_[slot / PerSender].id, kind);
        for (std::size_t seat = 0; seat < count_; ++seat) seats_[seat].has_acknowledged[slot] = false;
    }

    /// Makes write() send the callout again to those who have it.
    void report(std::size_t slot, Millis now) {
        table_.mark_reported(slot, now);
        note_change(slot);
    }

    /// Fills a packet with what a seat's player is owed (CALL-16).
    template <class AnyRoster>
    void write(std::size_t seat, const AnyRoster& roster, Millis now, CalloutPacket& packet) {
        Seat& to = seats_[seat];
        const auto tell_standing = [&](Maybe<Handover> handover) {
            return to.listener.tell_standing(to.requests.highest(), to.lockout.wait_ms(now), handover, packet);
        };
        const auto tell_handover = [&](std::size_t other) {
            const std::optional<Millis> time = handovers_.time_of(other);
            return other == seat || !time || tell_standing(Handover{players_[other].id, *time});
        };
        handovers_.note_write(packet.time);
        if (to.listener.begin_refresh_if_due(packet.time)) repeat_handovers(to);
        if (to.listener.is_standing_due()) tell_standing(std::nullopt);
        if (!to.listener.settle_handovers(tell_handover)) return;
        const std::size_t first = to.listener.next_slot();
        to.listener.set_next_slot(0);
        if (!write_slots(seat, first, count_ * PerSender, roster, now, packet)) return;
        if (!write_slots(seat, 0, first, roster, now, packet)) return;
        to.listener.finish_refresh();
        if (to.listener.is_standing_due()) tell_standing(std::nullopt);
    }

private:
    std::optional<std::size_t> take_vacant(HostId id, const Roster& roster) {
        const Player& player = *roster.find(id);
        std::size_t vacant = count_ < Players ? count_ : 0;
        while (vacant < count_ && is_connected(entry_of(players_[vacant], roster))) ++vacant;
        if (vacant == Players) return std::nullopt;

        // The player may have had another seat, whose messages are still on their way.
        std::uint64_t serial = 0;
        for (std::size_t seat = 0; seat < count_; ++seat) serial = greater(serial, seats_[seat].listener.serial());
        const std::uint64_t former = handovers_.take_unseated(id);
        if (vacant < count_) handovers_.unseat(vacant, players_[vacant].id, seats_[vacant].person);
        count_ = greater(count_, vacant + 1);
        players_[vacant] = Listing::of(player, roster);
        seats_[vacant].listener.begin(serial);
        vacate(vacant);
        seats_[vacant].person = former;
        recognise(vacant, player);
        return vacant;
    }

    bool has_changed_sides(std::size_t seat, const Roster& roster) const {
        return seats_[seat].team.has_changed_sides(players_[seat].id, roster);
    }

    void repeat_handovers(Seat& to) {
        for (std::size_t seat = 0; seat < count_; ++seat) {
            if (handovers_.is_recent(seat) || to.listener.holds_any_of(seat)) to.listener.owe_handover(seat);
        }
    }

    void note_change(std::size_t slot) {
        for (std::size_t seat = 0; seat < count_; ++seat) seats_[seat].listener.note_change(slot);
    }

    /// `player` has the seat's id. If they are somebody else, they inherit nothing.
    void recognise(std::size_t seat, const Player& player) {
        if (!belongs_to(seat, player)) {
            vacate(seat);
            handovers_.note(seat);
            for (std::size_t other = 0; other < count_; ++other) seats_[other].listener.owe_handover(seat);
        }
        if (const std::uint64_t person = person_of(player); person != 0) seats_[seat].person = person;
    }

    /// Forgets all that was the seat's last player's.
    void vacate(std::size_t seat) {
        seats_[seat].lockout = Lockout(limit_);
        forget_deeds(seat);
    }

    /// Forgets what the seat's player has asked for, placed, acknowledged and been told.
    void forget_deeds(std::size_t seat) {
        Seat& left = seats_[seat];
        left.requests = {};
        left.listener.start_over();
        table_.end_all_of(seat);
        for (std::size_t slot = 0; slot < Players * PerSender; ++slot) {
            if (left.has_acknowledged[slot] && table_[slot].callout.acknowledged_by == players_[seat].id) {
                table_.forget_who_acknowledged(slot);
                note_change(slot);
            }
            left.has_acknowledged[slot] = false;
        }
    }

    /// Returns whether all that is due in these slots fitted.
    template <class AnyRoster>
    bool write_slots(std::size_t seat, std::size_t first, std::size_t end, const AnyRoster& roster, Millis now,
                     CalloutPacket& packet) {
        auto& listener = seats_[seat].listener;
        for (std::size_t owner = first / PerSender; owner * PerSender < end; ++owner) {
            const bool has_them = listener.holds_any_of(owner);
            if (!has_them && !table_.may_have_live(owner)) continue;
            const bool hears_owner = table_.may_have_live(owner) && is_present(owner, roster) &&
                                     hears(players_[seat].id, has_them, owner, roster);
            const std::size_t stop = lesser(end, (owner + 1) * PerSender);
            for (std::size_t slot = greater(first, owner * PerSender); slot < stop; ++slot) {
                const bool heard = hears_owner && table_.is_live(slot, now);
                if (listener.is_up_to_date(slot, heard)) continue;
                if (listener.tell(slot, heard ? live(slot, seats_[seat], now) : ended(), packet)) continue;
                listener.set_next_slot(slot);
                return false;
            }
        }
        return true;
    }

    static CalloutMessage ended() { return {CalloutMessageType::ended}; }

    CalloutMessage live(std::size_t slot, const Seat& to, Millis now) const {
        CalloutMessage message{CalloutMessageType::live};
        message.order = table_[slot].order;
        message.callout = table_.shown(slot, {}, now);
        message.callout.acknowledged = to.has_acknowledged[slot];
        message.set_place(table_[slot].aim.place);
        return message;
    }

    CalloutLimit limit_;
    std::size_t count_ = 0;
    Listing players_[Players]{};  ///< Apart from the seats, which are large, so that a search stays in the cache.
    Seat seats_[Players]{};
    CalloutTable<Players, PerSender> table_;
    Handovers<Players> handovers_;
};

}  // namespace tacmap::detail
