// Carries out, holds back or refuses what players ask of a callout server.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../callout/outcome.hpp"
#include "../base/maybe.hpp"
#include "clock.hpp"
#include "seating.hpp"

namespace tacmap::detail {

/// Lasts for one request of one player. It borrows the server's state, and leaves it alone if it refuses.
template <std::size_t Players, std::size_t PerSender>
class Referee {
public:
    /// `request` is none for the host's own calls.
    Referee(Seating<Players, PerSender>& seats, RunningClock& clock, const Roster& roster, HostId player, Millis now,
            Maybe<NumberedRequest> request = {})
        : seats_(seats),
          clock_(clock),
          roster_(roster),
          player_(roster.find(player)),
          host_now_(now),
          now_(clock.read(now)),
          request_(request) {}

    /// `valid` is what validating the placement gave (CALL-3 to CALL-6, CALL-10).
    Result<CalloutOutcome> place(Result<void> valid, const Aim& aim) {
        if (!seats_.is_connected(player_)) return Error::unknown_player;
        if (!valid) return valid.error();
        // Only a seat that is already theirs can be full, so look before taking one: a refusal changes nothing.
        const std::optional<std::size_t> own = own_seat();
        if (own && is_duplicate(seats_[*own])) return ignore_duplicate(seats_[*own]);
        if (own) seats_.end_if_changed_sides(*own, roster_);
        if (own && !slot_for(*own, aim)) return Error::too_many_callouts;
        const std::optional<std::size_t> seat = seats_.take(*player_, roster_);
        if (!seat) return Error::too_many_players;
        return place_from(*seat, aim);
    }

    /// CALL-7
    Result<CalloutOutcome> cancel(CalloutId id) {
        if (!seats_.is_connected(player_)) return Error::unknown_player;
        auto& table = seats_.table();
        const std::optional<std::size_t> slot = table.index_of(id);
        if (!slot) return Error::stale_callout;
        const bool live = table.is_live(*slot, now_);
        if (table[*slot].callout.sender != player_->id || !seats_.belongs_to(*slot / PerSender, *player_)) {
            return live ? Error::not_own_callout : Error::stale_callout;
        }
        Seat& seat = seats_[*slot / PerSender];
        if (is_duplicate(seat)) return ignore_duplicate(seat);
        const std::optional<std::uint32_t> number = accept(seat);
        if (number && *number < table[*slot].rank) return CalloutOutcome{};
        // Also when it has just ended, so that a renewal which this has overtaken cannot bring it back.
        if (number) seat.requests.note_deed(*number, Deed::cancelled, table[*slot].aim);
        if (!live) return CalloutOutcome{};
        table.end(*slot);
        return CalloutOutcome{CalloutVerdict::cancelled, id};
    }

    /// CALL-8
    Result<CalloutOutcome> acknowledge(CalloutId id) {
        if (!seats_.is_connected(player_)) return Error::unknown_player;
        auto& table = seats_.table();
        const std::optional<std::size_t> slot = table.index_of(id);
        if (!slot || !table.is_live(*slot, now_)) return Error::stale_callout;
        const std::size_t owner = *slot / PerSender;
        if (table[*slot].callout.sender == player_->id || !seats_.is_present(owner, roster_) ||
            !seats_.hears(player_->id, false, owner, roster_)) {
            return Error::cannot_acknowledge;
        }
        const std::optional<std::size_t> own = seats_.take(*player_, roster_);
        if (!own) return Error::too_many_players;

        clock_.advance(host_now_);
        Seat& seat = seats_[*own];
        if (seat.has_acknowledged[*slot]) return CalloutOutcome{};
        const Admission admission = seat.lockout.admit_acknowledgement(now_);
        if (!admission.admitted) return CalloutOutcome{CalloutVerdict::held_back, {}, admission.wait_ms};
        seat.has_acknowledged[*slot] = true;
        table.acknowledge(*slot, player_->id);
        seats_.report(*slot, now_);
        return CalloutOutcome{CalloutVerdict::acknowledged, id};
    }

private:
    using Seat = typename Seating<Players, PerSender>::Seat;
    using Deed = RequestLog::Deed;
    using Novelty = RequestLog::Novelty;

    std::optional<std::size_t> own_seat() const {
        const std::optional<std::size_t> seat = seats_.find(player_->id);
        return seat && seats_.belongs_to(*seat, *player_) ? seat : std::nullopt;
    }

    std::optional<std::size_t> slot_for(std::size_t seat, const Aim& aim) const {
        const std::optional<std::size_t> renewed = seats_.table().slot_to_renew(seat, aim, now_);
        return renewed ? renewed : seats_.table().slot_to_fill(seat, aim.kind, now_);
    }

    bool is_duplicate(const Seat& seat) const {
        return request_ && seat.requests.novelty_of(*request_) == Novelty::duplicate;
    }

    /// It may be from a client that has started again, which a standing will tell where the count is.
    static CalloutOutcome ignore_duplicate(Seat& seat) {
        seat.listener.owe_standing();
        return {};
    }

    /// Notes a request that is no duplicate. Gives its number, unless it counts as later than all others (CALL-12).
    std::optional<std::uint32_t> accept(Seat& seat) {
        clock_.advance(host_now_);
        seat.listener.owe_standing();
        if (!request_) return std::nullopt;
        const bool renumbered = seat.requests.novelty_of(*request_) == Novelty::renumbered;
        seat.requests.note(*request_);
        if (!renumbered) return request_->number;
        seat.listener.start_over();
        return std::nullopt;
    }

    CalloutOutcome place_from(std::size_t own, const Aim& aim) {
        Seat& seat = seats_[own];
        auto& table = seats_.table();
        const std::optional<std::uint32_t> number = accept(seat);
        const bool renews = table.slot_to_renew(own, aim, now_).has_value();
        const std::size_t slot = *slot_for(own, aim);
        if (number && is_overtaken(seat, *number, aim, slot)) return {};
        if (!seat.lockout.admit(now_)) return {CalloutVerdict::held_back, {}, seat.lockout.wait_ms(now_)};

        seats_.note_team(own, roster_, now_);
        if (!renews) seats_.begin_callout(slot, aim.kind);
        table.put(slot, aim, number.value_or(seat.requests.highest()), now_);
        if (number) seat.requests.note_deed(*number, renews ? Deed::renewed : Deed::placed, aim);
        seats_.report(slot, now_);
        return {renews ? CalloutVerdict::renewed : CalloutVerdict::placed, table[slot].callout.id};
    }

    /// Whether the callout would be gone again by now, had the requests come in their order.
    bool is_overtaken(const Seat& seat, std::uint32_t number, const Aim& aim, std::size_t slot) const {
        const auto& table = seats_.table();
        if (table.is_live(slot, now_) && table[slot].rank > number) return true;
        return seat.requests.is_overtaken(number, aim, table.renew_radius(), table.most_live(aim.kind));
    }

    Seating<Players, PerSender>& seats_;
    RunningClock& clock_;
    const Roster& roster_;
    const Player* player_;
    Millis host_now_;
    Millis now_;
    Maybe<NumberedRequest> request_;
};

}  // namespace tacmap::detail
