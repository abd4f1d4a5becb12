// Decides who may place, cancel and hear each callout.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../alert/roster.hpp"
#include "../detail/callout/referee.hpp"
#include "outcome.hpp"

namespace tacmap {

namespace detail {
/// For the C API, which has a roster of its own kind, since converting the host's for each write is too dear.
struct CalloutServerParts {
    template <class Server>
    static const auto& seats(const Server& server) {
        return server.seats_;
    }

    template <class Server, class AnyRoster>
    static Result<std::size_t> write(Server& server, HostId player, const AnyRoster& roster, Millis now,
                                     Span<std::uint8_t> packet) {
        return server.write_by(player, roster, now, packet);
    }
};
}  // namespace detail

/// The host's function that gives where `target` is, if `sender` can see it now. It gives none if the target is hidden
/// from them or gone.
using CalloutSight = Callback<std::optional<WorldPoint3>(HostId sender, HostId target)>;

/// Decides which callouts exist and who hears them. The default one has the default settings.
/// Hand it each request with receive(). Each tick, call update() and then write_all().
/// It has room for `Players` players, and for `PerSender` callouts from each, so nobody can crowd out a teammate
/// (CALL-4). You may replace it, roll it back or restart its clock: its clients follow (CALL-32 to CALL-35).
template <std::size_t Players = 32, std::size_t PerSender = 8>
class CalloutServer {
    static constexpr std::size_t capacity = Players * PerSender;
    static_assert(capacity > 0 && capacity <= detail::most_callout_slots, "there must be 1 to 65536 slots");

public:
    CalloutServer() { seats_.adopt({}); }

    /// Starts a match: takes the settings, and forgets every callout and player. Configure the clients too.
    /// Refuses settings that are out of range (CALL-1).
    Result<void> configure(const CalloutSettings& settings) {
        if (const auto valid = detail::validate(settings); !valid) return valid;
        if (seats_.size() > 0) ++earlier_matches_;
        match_ = settings.match;
        clock_ = {};
        seats_.adopt(settings);
        return {};
    }

    /// For a large world: says what you subtract from the positions that you give to this server, as in
    /// `axes.to_world(position, origin)`. It may change at any time. Refuses one that is not finite (CALL-36).
    template <class Origin>
    Result<void> set_origin(const Origin& origin, Axes axes = {}) {
        const auto point = detail::shared_point(origin, axes);
        if (!point) return point.error();
        origin_ = *point;
        return {};
    }

    /// Carries out one request from a CalloutClient. `sender` is the player whose connection it came on.
    /// Refuses bytes that are not exactly one request of this match, and whatever the three calls below refuse.
    /// Requests may come in any order, and a duplicate is ignored (CALL-12, CALL-15).
    Result<CalloutOutcome> receive(HostId sender, Bytes request, const Roster& roster, Millis now) {
        using Type = detail::CalloutMessageType;
        const auto [message, consumed] = detail::decode_callout(request, match_);
        if (!message) return message.error();
        if (consumed != request.size() || message->type >= Type::live) return Error::bad_callout_message;
        const Callout& asked = message->callout;
        const detail::NumberedRequest numbered{message->request, detail::fingerprint(request)};
        Referee referee(seats_, clock_, roster, sender, now, numbered);
        if (message->type == Type::acknowledge) return referee.acknowledge(asked.id);
        if (message->type == Type::cancel) return referee.cancel(asked.id);
        return referee.place(detail::validate(*message, seats_.table().kind_count()),
                             {asked.kind, message->place(), asked.target});
    }

    /// Places or renews a callout directly, as for a bot. Refuses an unknown kind, a non-finite position, a sender who
    /// is not connected, and a sender or a callout for which there is no room (CALL-3 to CALL-6).
    Result<CalloutOutcome> place(HostId sender, const CalloutPlacement& placement, const Roster& roster, Millis now) {
        return Referee(seats_, clock_, roster, sender, now)
            .place(detail::validate(placement, seats_.table().kind_count()),
                   {placement.kind, origin_ + placement.position, placement.target});
    }

    /// Ends one of the sender's callouts. If it has just ended anyway, the request is ignored.
    /// Refuses a sender who is not connected, an unknown id, and another player's callout (CALL-7).
    Result<CalloutOutcome> cancel(HostId sender, CalloutId id, const Roster& roster, Millis now) {
        return Referee(seats_, clock_, roster, sender, now).cancel(id);
    }

    /// Counts a teammate's acknowledgement, once. Refuses a player who is not connected or for whom there is no room,
    /// a callout that is not live, and one that is their own or that they do not hear (CALL-8).
    Result<CalloutOutcome> acknowledge(HostId player, CalloutId id, const Roster& roster, Millis now) {
        return Referee(seats_, clock_, roster, player, now).acknowledge(id);
    }

    /// Ends the callouts that have expired or whose senders have left or changed sides, and moves those that follow a
    /// target. If `sight` does not find a target, its callout stops following, and stays where it is. A target's
    /// position gets into a message only through `sight`, so a hidden unit is never given away (CALL-9, CALL-13).
    void update(const Roster& roster, Millis now, const CalloutSight& sight = {}) {
        const Millis time = clock_.advance(now);
        auto& table = seats_.table();
        for (std::size_t seat = 0; seat < seats_.size(); ++seat) seats_.review(seat, roster, time);
        for (std::size_t slot = 0; slot < seats_.size() * PerSender; ++slot) {
            const Callout& callout = table[slot].callout;
            if (!table.is_live(slot, time)) {
                table.end(slot);
            } else if (callout.target && table.follow(slot, sight(callout.sender, *callout.target), origin_, time)) {
                seats_.report(slot, time);
            }
        }
    }

    /// Calls `send(HostId player, Bytes packet)` with all that each connected player is owed, in packets of at most
    /// 1200 bytes. If the server has no room for some players, it serves the rest and then refuses (CALL-16).
    template <class Send>
    Result<void> write_all(const Roster& roster, Millis now, Send&& send) {
        Result<void> served;
        std::uint8_t packet[1200];
        for (const Player& player : roster.players) {
            Result<std::size_t> size = write(player.id, roster, now, packet);
            for (; size && *size > 0; size = write(player.id, roster, now, packet)) {
                send(player.id, Bytes(packet, *size));
            }
            if (!size) served = size.error();
        }
        return served;
    }

    /// Fills one packet of your own for one player, and returns how many bytes it took. What does not fit waits, so
    /// call it until it returns 0. Packets may arrive in any order and any number of times.
    /// Refuses a packet shorter than longest_callout_message, a player who is not in the roster, and one for whom
    /// there is no room (CALL-16).
    Result<std::size_t> write(HostId player, const Roster& roster, Millis now, Span<std::uint8_t> packet) {
        return write_by(player, roster, now, packet);
    }

    /// Sends this player everything afresh at the next write, and not only at the next refresh (CALL-17, CALL-33).
    void catch_up(HostId player) {
        if (const std::optional<std::size_t> seat = seats_.find(player)) seats_[*seat].listener.start_over();
    }

    /// Ends every callout, as between two rounds. Lock-outs go on, and the next write tells the clients.
    void clear() {
        for (std::size_t seat = 0; seat < seats_.size(); ++seat) seats_.table().end_all_of(seat);
    }

    /// How long this player is still locked out for placing too many callouts, or 0 (CALL-10).
    Millis wait_ms(HostId player, Millis now) const {
        const std::optional<std::size_t> seat = seats_.find(player);
        return seat ? seats_[*seat].lockout.wait_ms(clock_.read(now)) : 0;
    }

    /// Gives the callout, or none if it is not live.
    std::optional<Callout> find(CalloutId id, Millis now) const {
        const Millis time = clock_.read(now);
        const std::optional<std::size_t> slot = seats_.table().index_of(id);
        if (!slot || !seats_.table().is_live(*slot, time)) return std::nullopt;
        return seats_.table().shown(*slot, origin_, time);
    }

    /// Calls `visit(const Callout&)` for each live callout of every team.
    template <class Visit>
    void for_each(Millis now, Visit&& visit) const {
        const Millis time = clock_.read(now);
        for (std::size_t slot = 0; slot < capacity; ++slot) {
            if (seats_.table().is_live(slot, time)) visit(seats_.table().shown(slot, origin_, time));
        }
    }

private:
    friend struct detail::CalloutServerParts;
    using Referee = detail::Referee<Players, PerSender>;

    template <class AnyRoster>
    Result<std::size_t> write_by(HostId player, const AnyRoster& roster, Millis now, Span<std::uint8_t> packet) {
        if (packet.size() < longest_callout_message) return Error::buffer_too_small;
        const Player* const listed = roster.find(player);
        if (listed == nullptr) return Error::unknown_player;
        if (!listed->connected) return std::size_t{0};
        const std::optional<std::size_t> seat = seats_.take(*listed, roster);
        if (!seat) return Error::too_many_players;
        const Millis time = clock_.advance(now);
        detail::CalloutPacket filled{packet, match_, earlier_matches_, elapsed(0, clock_.latest())};
        seats_.write(*seat, roster, time, filled);
        return filled.size;
    }

    std::uint32_t match_ = 0;
    std::uint32_t earlier_matches_ = 0;
    detail::SharedPoint origin_;
    detail::RunningClock clock_;
    detail::Seating<Players, PerSender> seats_;
};

}  // namespace tacmap
