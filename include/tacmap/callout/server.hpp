// Decides who may place, cancel and hear each callout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../alert/roster.hpp"
#include "../detail/callout/seat.hpp"
#include "../detail/callout/table.hpp"
#include "outcome.hpp"

namespace tacmap {

/// The host's function that gives where `target` is, if `sender` can see it now. It gives none if the target is hidden
/// from them or gone.
using CalloutSight = Callback<std::optional<WorldPoint3>(HostId sender, HostId target)>;

/// Decides which callouts exist and who hears them. The default one has the default settings.
/// Hand it each request with receive(). Each tick, call update(), and then write() for each player.
/// It has room for `Players` players, and for `PerSender` callouts from each, so nobody can crowd out a teammate
/// (CALL-4).
template <std::size_t Players = 32, std::size_t PerSender = 8>
class CalloutServer {
    static constexpr std::size_t capacity = Players * PerSender;
    static_assert(capacity > 0 && capacity <= detail::most_callout_slots, "there must be 1 to 65536 slots");

public:
    CalloutServer() { adopt({}); }

    /// Starts a match: takes the settings, and forgets every callout and player. Configure the clients too.
    /// Refuses settings that are out of range (CALL-1).
    Result<void> configure(const CalloutSettings& settings) {
        if (const auto valid = detail::validate(settings); !valid) return valid;
        adopt(settings);
        return {};
    }

    /// Carries out one request from a CalloutClient. `sender` is the player whose connection it came on.
    /// Refuses bytes that are not exactly one request of this match, and whatever the three calls below refuse.
    /// A duplicate is ignored (CALL-12, CALL-15).
    Result<CalloutOutcome> receive(HostId sender, Bytes request, const Roster& roster, Millis now) {
        const auto [message, consumed] = detail::decode_callout(request, match_);
        if (!message) return message.error();
        if (consumed != request.size() || message->type >= Type::live) return Error::bad_callout_message;
        const Callout& asked = message->callout;
        if (message->type == Type::acknowledge) return acknowledge(sender, asked.id, roster, now);
        if (message->type == Type::cancel) return cancel_numbered(sender, asked.id, message->request, roster, now);
        return place_numbered(sender, {asked.kind, asked.position, asked.target}, message->request, roster, now);
    }

    /// Places or renews a callout directly, as for a bot. Refuses an unknown kind, a non-finite position, a sender who
    /// is not connected, and a sender or a callout for which there is no room (CALL-3 to CALL-6).
    Result<CalloutOutcome> place(HostId sender, const CalloutPlacement& placement, const Roster& roster, Millis now) {
        return place_numbered(sender, placement, std::nullopt, roster, now);
    }

    /// Ends one of the sender's callouts. If it has just ended anyway, the request is ignored.
    /// Refuses a sender who is not connected, an unknown id, and another player's callout (CALL-7).
    Result<CalloutOutcome> cancel(HostId sender, CalloutId id, const Roster& roster, Millis now) {
        return cancel_numbered(sender, id, std::nullopt, roster, now);
    }

    /// Counts a teammate's acknowledgement, once. Refuses a player who is not connected or for whom there is no room,
    /// a callout that is not live, and one that is their own or that they do not hear (CALL-8).
    Result<CalloutOutcome> acknowledge(HostId player, CalloutId id, const Roster& roster, Millis now) {
        if (!is_connected(roster, player)) return Error::unknown_player;
        const std::optional<Callout> callout = find(id, now);
        if (!callout) return Error::stale_callout;
        if (player == callout->sender || !hears(roster, callout->sender, player)) return Error::cannot_acknowledge;
        const std::optional<std::size_t> seat = take_seat(player, roster);
        if (!seat) return Error::too_many_players;

        const std::size_t index = detail::slot_of(id);
        if (seats_[*seat].has_acknowledged(index)) return CalloutOutcome{};
        seats_[*seat].set_acknowledged(index, true);
        table_.acknowledge(index, player);
        report(index, now);
        return CalloutOutcome{CalloutVerdict::acknowledged, id};
    }

    /// Ends the callouts that have expired or whose senders have left, and moves those that follow a target.
    /// If `sight` does not find a target, its callout stops following, and stays where it is. A target's position gets
    /// into a message only through `sight`, so a hidden unit is never given away (CALL-9, CALL-13).
    void update(const Roster& roster, Millis now, const CalloutSight& sight = {}) {
        for (std::size_t seat = 0; seat < seat_count_; ++seat) {
            const bool present = is_connected(roster, seats_[seat].player());
            if (!present) seats_[seat].start_over();
            for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
                const Callout& callout = table_[index].callout;
                if (!present || !table_.is_live(index, now)) {
                    table_.end(index);
                } else if (callout.target && table_.follow(index, sight(callout.sender, *callout.target), now)) {
                    report(index, now);
                }
            }
        }
    }

    /// Fills `packet` with the messages that this player has not been sent yet, and returns how many bytes they take.
    /// What does not fit waits, so call it until it returns 0. A player who is new, or has reconnected, is sent all
    /// that they hear. Every packet must arrive, but in any order and any number of times.
    /// Refuses a packet shorter than longest_callout_message, a player who is not in the roster, and one for whom
    /// there is no room (CALL-16).
    Result<std::size_t> write(HostId player, const Roster& roster, Millis now, Span<std::uint8_t> packet) {
        if (packet.size() < longest_callout_message) return Error::buffer_too_small;
        if (roster.find(player) == nullptr) return Error::unknown_player;
        if (!is_connected(roster, player)) return std::size_t{0};
        const std::optional<std::size_t> seat = take_seat(player, roster);
        if (!seat) return Error::too_many_players;
        return write_to(seats_[*seat], roster, now, packet);
    }

    /// Makes write() send this player everything afresh. Call it when their client has restarted, or has lost a
    /// packet, without the roster ever showing them as gone (CALL-17).
    void catch_up(HostId player) {
        if (const std::optional<std::size_t> seat = seat_of(player)) seats_[*seat].start_over();
    }

    /// Ends every callout, as between two rounds. Lock-outs go on, and write() tells the clients.
    void clear() {
        for (std::size_t index = 0; index < capacity; ++index) table_.end(index);
    }

    /// How long this player is still locked out for placing too many callouts, or 0 (CALL-10).
    Millis wait_ms(HostId player, Millis now) const {
        const std::optional<std::size_t> seat = seat_of(player);
        return seat ? seats_[*seat].wait_ms(now) : 0;
    }

    /// Gives the callout, or none if it is not live.
    std::optional<Callout> find(CalloutId id, Millis now) const {
        const std::optional<std::size_t> index = table_.index_of(id);
        if (!index || !table_.is_live(*index, now)) return std::nullopt;
        return table_.shown(*index, now);
    }

    /// Calls `visit(const Callout&)` for each live callout of every team.
    template <class Visit>
    void for_each(Millis now, Visit&& visit) const {
        for (std::size_t index = 0; index < capacity; ++index) {
            if (table_.is_live(index, now)) visit(table_.shown(index, now));
        }
    }

private:
    using Type = detail::CalloutMessageType;
    using Seat = detail::CalloutSeat<capacity>;
    using RequestNumber = detail::RequestNumber;

    void adopt(const CalloutSettings& settings) {
        match_ = settings.match;
        limit_ = settings.limit;
        table_.adopt(settings);
        seat_count_ = 0;
    }

    static bool is_connected(const Roster& roster, HostId id) {
        const Player* const player = roster.find(id);
        return player != nullptr && player->connected;
    }

    static bool hears(const Roster& roster, HostId sender, HostId listener) {
        return is_connected(roster, sender) && (listener == sender || roster.alliance(sender, listener).passive);
    }

    std::optional<std::size_t> seat_of(HostId player) const {
        for (std::size_t seat = 0; seat < seat_count_; ++seat) {
            if (seats_[seat].player() == player) return seat;
        }
        return std::nullopt;
    }

    /// A player who has left keeps their seat until it is needed, so that leaving does not end a lock-out.
    std::optional<std::size_t> take_seat(HostId player, const Roster& roster) {
        if (const std::optional<std::size_t> own = seat_of(player)) return own;
        std::size_t vacant = seat_count_ < Players ? seat_count_ : 0;
        while (vacant < seat_count_ && is_connected(roster, seats_[vacant].player())) ++vacant;
        if (vacant == Players) return std::nullopt;

        // The player may have had another seat, whose messages are still on their way.
        std::uint64_t serial = 0;
        for (std::size_t i = 0; i < seat_count_; ++i) serial = detail::greater(serial, seats_[i].serial());
        seat_count_ = detail::greater(seat_count_, vacant + 1);
        seats_[vacant].give_to(player, limit_, serial);
        for (std::size_t i = 0; i < PerSender; ++i) table_.end(vacant * PerSender + i);
        return vacant;
    }

    Result<CalloutOutcome> place_numbered(HostId sender, const CalloutPlacement& placement, RequestNumber request,
                                          const Roster& roster, Millis now) {
        if (!is_connected(roster, sender)) return Error::unknown_player;
        if (const auto valid = detail::validate(placement, table_.kind_count()); !valid) return valid.error();
        const std::optional<std::size_t> own = take_seat(sender, roster);
        if (!own) return Error::too_many_players;
        Seat& seat = seats_[*own];
        if (seat.is_late(placement.kind, request)) return CalloutOutcome{};
        const std::optional<std::size_t> renewed = table_.slot_to_renew(*own, placement, now);
        const std::optional<std::size_t> index = renewed ? renewed : table_.slot_to_fill(*own, placement.kind, now);
        if (!index) return Error::too_many_callouts;

        seat.note_request(placement.kind, request);
        if (!seat.admit(now)) return CalloutOutcome{CalloutVerdict::held_back, {}, seat.wait_ms(now)};
        if (!renewed) {
            table_.begin(*index, sender, placement.kind);
            for (std::size_t i = 0; i < seat_count_; ++i) seats_[i].set_acknowledged(*index, false);
        }
        table_.put(*index, placement, request.value_or(0), now);
        report(*index, now);
        return CalloutOutcome{renewed ? CalloutVerdict::renewed : CalloutVerdict::placed, table_[*index].callout.id};
    }

    Result<CalloutOutcome> cancel_numbered(HostId sender, CalloutId id, RequestNumber request, const Roster& roster,
                                           Millis now) {
        if (!is_connected(roster, sender)) return Error::unknown_player;
        const std::optional<std::size_t> index = table_.index_of(id);
        if (!index) return Error::stale_callout;
        const Callout& callout = table_[*index].callout;
        Seat& seat = seats_[*index / PerSender];
        const bool live = table_.is_live(*index, now);
        if (callout.sender != sender || seat.player() != sender) {
            return live ? Error::not_own_callout : Error::stale_callout;
        }
        if (request && *request <= table_[*index].request) return CalloutOutcome{};
        // Also when it has just ended, so that a renewal which this has overtaken cannot bring it back.
        seat.note_request(callout.kind, request);
        if (!live) return CalloutOutcome{};
        table_.end(*index);
        return CalloutOutcome{CalloutVerdict::cancelled, id};
    }

    /// Makes write() send the callout again to those who have it.
    void report(std::size_t index, Millis now) {
        table_.mark_reported(index, now);
        for (std::size_t seat = 0; seat < seat_count_; ++seat) seats_[seat].note_change(index);
    }

    std::size_t write_to(Seat& seat, const Roster& roster, Millis now, Span<std::uint8_t> room) {
        detail::CalloutPacket packet{match_, room};
        seat.tell_standing(now, packet);
        const std::size_t first = seat.next_slot();
        seat.set_next_slot(0);
        if (write_slots(seat, first, seat_count_ * PerSender, roster, now, packet)) {
            write_slots(seat, 0, first, roster, now, packet);
        }
        return packet.size;
    }

    /// Returns whether all that is due fitted.
    bool write_slots(Seat& seat, std::size_t first, std::size_t end, const Roster& roster, Millis now,
                     detail::CalloutPacket& packet) {
        bool hears_owner = false;
        for (std::size_t index = first; index < end; ++index) {
            if (index == first || index % PerSender == 0) {
                hears_owner = hears(roster, seats_[index / PerSender].player(), seat.player());
            }
            const bool heard = hears_owner && table_.is_live(index, now);
            if (seat.is_up_to_date(index, heard)) continue;
            if (!seat.tell(index, heard, table_.shown(index, now), table_[index].order, packet)) {
                seat.set_next_slot(index);
                return false;
            }
        }
        return true;
    }

    std::uint32_t match_ = 0;
    CalloutLimit limit_;
    std::size_t seat_count_ = 0;
    Seat seats_[Players]{};
    detail::CalloutTable<Players, PerSender> table_;
};

}  // namespace tacmap
