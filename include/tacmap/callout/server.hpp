// The one true table of callouts, and what each player has yet to be told of it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../alert/roster.hpp"
#include "../detail/base/plane.hpp"
#include "lockout.hpp"
#include "settings.hpp"
#include "values.hpp"
#include "wire.hpp"

namespace tacmap {

/// What the server made of a request.
enum class CalloutVerdict : std::uint8_t {
    placed,
    renewed,
    cancelled,
    acknowledged,
    held_back,  ///< The sender is locked out by the rate limit.
    ignored,    ///< It is a duplicate, or a later request has overtaken it.
};

/// The server's answer to a request. It is for the host's logs and bots: clients learn the rest from write().
struct CalloutOutcome {
    CalloutVerdict verdict = CalloutVerdict::ignored;
    std::optional<CalloutId> id{};  ///< The callout, unless the request was held back or ignored.
    Millis wait_ms = 0;             ///< When held back: how much of the lock-out is left.
};

/// Where a callout's `target` is, if its `sender` can see it now. Answer with none if it is hidden from them or gone.
using CalloutSight = Callback<std::optional<WorldPoint3>(HostId sender, HostId target)>;

/// Decides which callouts exist and who hears them. Hand it each request with receive(). Each tick, call update(),
/// and then write() for each player. The default one has the default settings.
/// Each of `Players` players has `PerSender` slots of their own, so nobody can crowd out a teammate (CALL-4).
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

    /// Places or renews a callout with no bytes, as for a bot. Refuses an unknown kind, a non-finite position, a sender
    /// who is not connected, and one for whom there is no room (CALL-3 to CALL-6).
    Result<CalloutOutcome> place(HostId sender, const CalloutPlacement& placement, const Roster& roster, Millis now) {
        return place_numbered(sender, placement, std::nullopt, roster, now);
    }

    /// Ends a callout, and ignores one of the sender's that has just ended. Refuses a sender who is not connected,
    /// an id that is not known, and another's callout (CALL-7).
    Result<CalloutOutcome> cancel(HostId sender, CalloutId id, const Roster& roster, Millis now) {
        return cancel_numbered(sender, id, std::nullopt, roster, now);
    }

    /// Counts a teammate's acknowledgement, once. Refuses a player who is not connected or for whom there is no room,
    /// a callout that is not live, and one that is their own or that they do not hear (CALL-8).
    Result<CalloutOutcome> acknowledge(HostId player, CalloutId id, const Roster& roster, Millis now) {
        if (!is_connected(roster, player)) return Error::unknown_player;
        if (!find(id, now)) return Error::stale_callout;
        const std::size_t index = detail::slot_of(id);
        Callout& callout = slots_[index].callout;
        if (player == callout.sender || !hears(roster, callout.sender, player)) return Error::cannot_acknowledge;
        const std::optional<std::size_t> seat = take_seat(player, roster);
        if (!seat) return Error::too_many_players;

        bool& acknowledged = seats_[*seat].knows[index].acknowledged;
        if (acknowledged) return CalloutOutcome{};
        acknowledged = true;
        ++callout.acknowledgements;
        callout.acknowledged_by = player;
        report(index, now);
        return CalloutOutcome{CalloutVerdict::acknowledged, id};
    }

    /// Ends the callouts that have expired or whose senders have left, and moves those that follow a target.
    /// A callout whose target `sight` does not find stays where it is for good. That is the only way in which a
    /// target's position gets into a message, so a hidden unit is never given away (CALL-9, CALL-13).
    void update(const Roster& roster, Millis now, const CalloutSight& sight = {}) {
        for (std::size_t seat = 0; seat < seat_count_; ++seat) {
            const bool present = is_connected(roster, seats_[seat].player);
            if (!present) start_over(seats_[seat]);
            for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
                Slot& slot = slots_[index];
                slot.live = present && is_live(slot, now);
                if (slot.live && slot.callout.target) follow(index, now, sight);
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
        if (const std::optional<std::size_t> seat = seat_of(player)) start_over(seats_[*seat]);
    }

    /// Ends every callout, as between two rounds. Lock-outs go on, and write() tells the clients.
    void clear() {
        for (Slot& slot : slots_) slot.live = false;
    }

    /// How much of this player's lock-out is left, or 0 (CALL-10).
    Millis wait_ms(HostId player, Millis now) const {
        const std::optional<std::size_t> seat = seat_of(player);
        return seat ? seats_[*seat].lockout.wait_ms(now) : 0;
    }

    /// The callout, if it is live.
    std::optional<Callout> find(CalloutId id, Millis now) const {
        const std::size_t index = detail::slot_of(id);
        if (index >= capacity || slots_[index].callout.id != id || !is_live(slots_[index], now)) return std::nullopt;
        return shown(slots_[index], now);
    }

    /// Calls `visit(const Callout&)` for each live callout of every team.
    template <class Visit>
    void for_each(Millis now, Visit&& visit) const {
        for (const Slot& slot : slots_) {
            if (is_live(slot, now)) visit(shown(slot, now));
        }
    }

private:
    using Type = detail::CalloutMessageType;
    using RequestNumber = std::optional<std::uint32_t>;  ///< None for the host's own calls, which are never late.

    struct Rule {
        std::optional<Millis> lifetime_ms;
        std::size_t most_live = 0;
    };

    struct Slot {
        Callout callout;
        std::uint64_t order = 0;
        Millis placed = 0;
        Millis reported = 0;
        std::uint32_t request = 0;
        bool live = false;
        bool moved = false;  ///< Since it was last reported.
    };

    enum class Told : std::uint8_t { nothing, old_news, everything };

    struct Knowledge {
        Told told = Told::nothing;
        bool acknowledged = false;
    };

    /// A player, as a sender and as a listener. Seat n owns the slots from n * PerSender.
    struct Seat {
        HostId player = 0;
        detail::Lockout lockout;
        std::uint32_t latest_request[most_callout_kinds]{};
        std::uint64_t serial = 0;
        std::uint64_t floor = 0;
        bool standing_due = false;
        Knowledge knows[capacity]{};
    };

    void adopt(const CalloutSettings& settings) {
        match_ = settings.match;
        renew_radius_ = settings.renew_radius;
        limit_ = settings.limit;
        follow_interval_ms_ = settings.follow_interval_ms;
        rules_.clear();
        for (const CalloutKind& kind : settings.kinds) {
            rules_.push_back({kind.lifetime_ms, static_cast<std::size_t>(kind.most_live)});
        }
        for (Slot& slot : slots_) slot = {};
        seat_count_ = 0;
        order_ = 0;
    }

    static bool is_connected(const Roster& roster, HostId id) {
        const Player* const player = roster.find(id);
        return player != nullptr && player->connected;
    }

    static bool hears(const Roster& roster, HostId sender, HostId listener) {
        return is_connected(roster, sender) && (listener == sender || roster.alliance(sender, listener).passive);
    }

    bool is_live(const Slot& slot, Millis now) const {
        return slot.live && !detail::has_expired(elapsed(slot.placed, now), rules_[slot.callout.kind].lifetime_ms);
    }

    static Callout shown(const Slot& slot, Millis now) {
        Callout callout = slot.callout;
        callout.age_ms = elapsed(slot.placed, now);
        return callout;
    }

    // Seats

    std::optional<std::size_t> seat_of(HostId player) const {
        for (std::size_t seat = 0; seat < seat_count_; ++seat) {
            if (seats_[seat].player == player) return seat;
        }
        return std::nullopt;
    }

    /// A player who has left keeps their seat until it is needed, so that leaving does not end a lock-out.
    std::optional<std::size_t> take_seat(HostId player, const Roster& roster) {
        if (const std::optional<std::size_t> own = seat_of(player)) return own;
        std::size_t vacant = seat_count_ < Players ? seat_count_ : 0;
        while (vacant < seat_count_ && is_connected(roster, seats_[vacant].player)) ++vacant;
        if (vacant == Players) return std::nullopt;

        // The player may have had another seat, whose messages are still on their way.
        std::uint64_t serial = 0;
        for (std::size_t i = 0; i < seat_count_; ++i) serial = detail::greater(serial, seats_[i].serial);
        seat_count_ = detail::greater(seat_count_, vacant + 1);
        Seat& seat = seats_[vacant];
        seat.player = player;
        seat.lockout = detail::Lockout(limit_);
        seat.serial = serial;
        for (std::uint32_t& request : seat.latest_request) request = 0;
        for (Knowledge& known : seat.knows) known = {};
        for (std::size_t i = 0; i < PerSender; ++i) slots_[vacant * PerSender + i].live = false;
        start_over(seat);
        return vacant;
    }

    static void start_over(Seat& seat) {
        seat.floor = seat.serial;
        seat.standing_due = true;
        for (Knowledge& known : seat.knows) known.told = Told::nothing;
    }

    static void note_request(Seat& seat, std::uint8_t kind, RequestNumber request) {
        seat.latest_request[kind] = detail::greater(seat.latest_request[kind], request.value_or(0));
        seat.standing_due = true;
    }

    // Changes

    Result<CalloutOutcome> place_numbered(HostId sender, const CalloutPlacement& placement, RequestNumber request,
                                          const Roster& roster, Millis now) {
        if (!is_connected(roster, sender)) return Error::unknown_player;
        if (const auto valid = detail::validate(placement, rules_.size()); !valid) return valid.error();
        const std::optional<std::size_t> own = take_seat(sender, roster);
        if (!own) return Error::too_many_players;
        Seat& seat = seats_[*own];
        if (request && *request <= seat.latest_request[placement.kind]) return CalloutOutcome{};
        const std::optional<std::size_t> renewed = slot_to_renew(*own, placement, now);
        const std::optional<std::size_t> index = renewed ? renewed : slot_to_fill(*own, placement.kind, now);
        if (!index) return Error::too_many_callouts;

        note_request(seat, placement.kind, request);
        if (!seat.lockout.admit(now)) return CalloutOutcome{CalloutVerdict::held_back, {}, seat.lockout.wait_ms(now)};
        if (!renewed) begin_callout(*index, sender, placement.kind);
        Slot& slot = slots_[*index];
        slot.callout.position = placement.position;
        slot.callout.target = placement.target;
        slot.placed = now;
        slot.request = request.value_or(0);
        // From the clock, since a plain count would tell a client how often the other teams call out.
        slot.order = order_ = detail::greater(order_ + 1, static_cast<std::uint64_t>(elapsed(0, now)));
        report(*index, now);
        return CalloutOutcome{renewed ? CalloutVerdict::renewed : CalloutVerdict::placed, slot.callout.id};
    }

    Result<CalloutOutcome> cancel_numbered(HostId sender, CalloutId id, RequestNumber request, const Roster& roster,
                                           Millis now) {
        if (!is_connected(roster, sender)) return Error::unknown_player;
        const std::size_t index = detail::slot_of(id);
        if (id < detail::most_callout_slots || index >= capacity || slots_[index].callout.id != id) {
            return Error::stale_callout;
        }
        Slot& slot = slots_[index];
        const bool live = is_live(slot, now);
        if (slot.callout.sender != sender || seats_[index / PerSender].player != sender) {
            return live ? Error::not_own_callout : Error::stale_callout;
        }
        if (request && *request <= slot.request) return CalloutOutcome{};
        // Also when it has just ended, so that a renewal which this has overtaken cannot bring it back.
        note_request(seats_[index / PerSender], slot.callout.kind, request);
        if (!live) return CalloutOutcome{};
        slot.live = false;
        return CalloutOutcome{CalloutVerdict::cancelled, id};
    }

    std::optional<std::size_t> slot_to_renew(std::size_t seat, const CalloutPlacement& placement, Millis now) const {
        using detail::wide;
        std::optional<std::size_t> nearest;
        double least = detail::mul(wide(renew_radius_), wide(renew_radius_));
        for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
            const Callout& callout = slots_[index].callout;
            if (!is_live(slots_[index], now) || callout.kind != placement.kind) continue;
            if (placement.target && callout.target == placement.target) return index;
            const detail::Vec apart = detail::to_vec(callout.position) - detail::to_vec(placement.position);
            const double above = wide(callout.position.z) - wide(placement.position.z);
            const double squared = detail::dot(apart, apart) + detail::mul(above, above);
            if (nearest ? squared >= least : squared > least) continue;
            nearest = index;
            least = squared;
        }
        return nearest;
    }

    std::optional<std::size_t> slot_to_fill(std::size_t seat, std::uint8_t kind, Millis now) const {
        std::optional<std::size_t> empty;
        std::optional<std::size_t> oldest;
        std::size_t count = 0;
        for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
            if (!is_live(slots_[index], now)) {
                if (!empty) empty = index;
            } else if (slots_[index].callout.kind == kind) {
                if (!oldest || slots_[index].order < slots_[*oldest].order) oldest = index;
                ++count;
            }
        }
        return count >= rules_[kind].most_live ? oldest : empty;
    }

    void begin_callout(std::size_t index, HostId sender, std::uint8_t kind) {
        Slot& slot = slots_[index];
        const std::uint64_t held = slot.callout.id / detail::most_callout_slots + 1;
        slot.callout = {held * detail::most_callout_slots + index, sender, kind};
        slot.live = true;
        for (std::size_t seat = 0; seat < seat_count_; ++seat) seats_[seat].knows[index].acknowledged = false;
    }

    void follow(std::size_t index, Millis now, const CalloutSight& sight) {
        Slot& slot = slots_[index];
        const std::optional<WorldPoint3> seen = sight(slot.callout.sender, *slot.callout.target);
        if (!seen || !is_finite(*seen)) {
            slot.callout.target.reset();
            return report(index, now);
        }
        slot.moved = slot.moved || *seen != slot.callout.position;
        slot.callout.position = *seen;
        if (slot.moved && elapsed(slot.reported, now) >= follow_interval_ms_) report(index, now);
    }

    // Messages

    /// Makes write() send the callout again to those who have it.
    void report(std::size_t index, Millis now) {
        slots_[index].reported = now;
        slots_[index].moved = false;
        for (std::size_t seat = 0; seat < seat_count_; ++seat) {
            Told& told = seats_[seat].knows[index].told;
            if (told == Told::everything) told = Told::old_news;
        }
    }

    static detail::CalloutMessage standing_of(const Seat& seat, Millis now) {
        detail::CalloutMessage message{Type::standing};
        for (const std::uint32_t request : seat.latest_request) {
            message.request = detail::greater(message.request, request);
        }
        message.floor = seat.floor;
        message.wait_ms = seat.lockout.wait_ms(now);
        return message;
    }

    std::size_t write_to(Seat& seat, const Roster& roster, Millis now, Span<std::uint8_t> packet) {
        std::size_t size = 0;
        const auto append = [&](detail::CalloutMessage message) {
            message.match = match_;
            message.serial = seat.serial + 1;
            const detail::CalloutBytes bytes = detail::encode_callout(message);
            if (bytes.size() > packet.size() - size) return false;
            for (const std::uint8_t byte : bytes) packet[size++] = byte;
            ++seat.serial;
            return true;
        };
        if (seat.standing_due) seat.standing_due = !append(standing_of(seat, now));
        bool hears_owner = false;
        for (std::size_t index = 0; index < seat_count_ * PerSender; ++index) {
            if (index % PerSender == 0) hears_owner = hears(roster, seats_[index / PerSender].player, seat.player);
            const Slot& slot = slots_[index];
            Knowledge& known = seat.knows[index];
            const bool heard = hears_owner && is_live(slot, now);
            const Told due = heard ? Told::everything : Told::nothing;
            if (known.told == due) continue;
            detail::CalloutMessage message{heard ? Type::live : Type::ended};
            message.slot = static_cast<std::uint16_t>(index);
            message.order = slot.order;
            message.callout = shown(slot, now);
            message.callout.acknowledged = known.acknowledged;
            if (!append(message)) break;
            known.told = due;
        }
        return size;
    }

    std::uint32_t match_ = 0;
    float renew_radius_ = 0;
    CalloutLimit limit_;
    Millis follow_interval_ms_ = 0;
    FixedList<Rule, most_callout_kinds> rules_;
    std::uint64_t order_ = 0;
    std::size_t seat_count_ = 0;
    Seat seats_[Players]{};
    Slot slots_[capacity]{};
};

}  // namespace tacmap
