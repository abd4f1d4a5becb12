// The server's callouts: which slot a new one takes, and how each moves and ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../core/fixed.hpp"
#include "limits.hpp"
#include "place.hpp"

namespace tacmap::detail {

/// Seat n owns the slots from n * PerSender (CALL-4).
template <std::size_t Players, std::size_t PerSender>
class CalloutTable {
public:
    static constexpr std::size_t capacity = Players * PerSender;

    struct Slot {
        Callout callout;  ///< All but its position and its age.
        Aim aim;          ///< Its target stays when the callout loses that.
        std::uint64_t order = 0;
        Millis placed = 0;
        Millis reported = 0;
        std::uint32_t rank = 0;  ///< Where its last placing stands among its sender's requests (CALL-12).
        bool live = false;
        bool moved = false;  ///< Since it was last reported.
    };

    /// Takes valid settings, and forgets every callout.
    void adopt(const CalloutSettings& settings) {
        renew_radius_ = settings.renew_radius;
        follow_interval_ms_ = settings.follow_interval_ms;
        rules_.clear();
        for (const CalloutKind& kind : settings.kinds) {
            rules_.push_back({kind.lifetime_ms, static_cast<std::size_t>(kind.most_live)});
        }
        for (Slot& slot : slots_) slot = {};
        for (std::uint32_t& count : unended_) count = 0;
        order_ = 0;
    }

    std::size_t kind_count() const { return rules_.size(); }
    std::size_t most_live(std::uint8_t kind) const { return rules_[kind].most_live; }
    float renew_radius() const { return renew_radius_; }
    const Slot& operator[](std::size_t index) const { return slots_[index]; }

    /// The slot whose last callout, live or not, has this id.
    std::optional<std::size_t> index_of(CalloutId id) const {
        const std::size_t index = slot_of(id);
        if (id < most_callout_slots || index >= capacity || slots_[index].callout.id != id) return std::nullopt;
        return index;
    }

    bool is_live(std::size_t index, Millis now) const {
        const Slot& slot = slots_[index];
        return slot.live && !has_expired(elapsed(slot.placed, now), rules_[slot.callout.kind].lifetime_ms);
    }

    /// A quick test, to which a callout that has expired counts until it is ended.
    bool may_have_live(std::size_t seat) const { return unended_[seat] != 0; }

    bool has_live(std::size_t seat, Millis now) const {
        for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
            if (is_live(index, now)) return true;
        }
        return false;
    }

    Callout shown(std::size_t index, SharedPoint origin, Millis now) const {
        Callout callout = slots_[index].callout;
        callout.position = slots_[index].aim.place - origin;
        callout.age_ms = elapsed(slots_[index].placed, now);
        return callout;
    }

    /// The callout with the same target, or else the nearest that is alike (CALL-5).
    std::optional<std::size_t> slot_to_renew(std::size_t seat, const Aim& aim, Millis now) const {
        std::optional<std::size_t> nearest;
        const auto distance = [&](std::size_t index) { return squared_distance(slots_[index].aim.place, aim.place); };
        for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
            if (!is_live(index, now) || !are_alike(slots_[index].aim, aim, renew_radius_)) continue;
            if (have_one_target(slots_[index].aim, aim)) return index;
            if (!nearest || distance(index) < distance(*nearest)) nearest = index;
        }
        return nearest;
    }

    /// The oldest of the kind if the sender may have no more of it, or else an empty slot (CALL-6).
    std::optional<std::size_t> slot_to_fill(std::size_t seat, std::uint8_t kind, Millis now) const {
        std::optional<std::size_t> empty;
        std::optional<std::size_t> oldest;
        std::size_t count = 0;
        for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
            if (!is_live(index, now)) {
                if (!empty) empty = index;
            } else if (slots_[index].callout.kind == kind) {
                if (!oldest || was_asked_for_before(slots_[index], slots_[*oldest])) oldest = index;
                ++count;
            }
        }
        return count >= most_live(kind) ? oldest : empty;
    }

    /// Gives the slot a new callout, which put() then places.
    void begin(std::size_t index, HostId sender, std::uint8_t kind) {
        Slot& slot = slots_[index];
        const std::uint64_t held = slot.callout.id / most_callout_slots + 1;
        slot.callout = {held * most_callout_slots + index, sender, kind};
        slot.aim = {kind};
        if (slot.live) return;
        ++unended_[index / PerSender];
        slot.live = true;
    }

    void put(std::size_t index, const Aim& aim, std::uint32_t rank, Millis now) {
        Slot& slot = slots_[index];
        slot.aim.place = aim.place;
        slot.callout.target = aim.target;
        if (aim.target) slot.aim.target = aim.target;
        slot.placed = now;
        slot.rank = rank;
        // From the clock, since a plain count would tell a client how often the other teams call out.
        slot.order = order_ = greater(order_ + 1, static_cast<std::uint64_t>(elapsed(0, now)));
    }

    void acknowledge(std::size_t index, HostId player) {
        ++slots_[index].callout.acknowledgements;
        slots_[index].callout.acknowledged_by = player;
    }

    void forget_who_acknowledged(std::size_t index) { slots_[index].callout.acknowledged_by.reset(); }

    /// Moves a callout to where its target was seen. Returns whether its listeners are now to be told (CALL-9).
    bool follow(std::size_t index, std::optional<WorldPoint3> seen, SharedPoint origin, Millis now) {
        Slot& slot = slots_[index];
        if (!seen || !is_finite(*seen)) {
            slot.callout.target.reset();
            return true;
        }
        const SharedPoint place = origin + *seen;
        slot.moved = slot.moved || squared_distance(place, slot.aim.place) > 0;
        slot.aim.place = place;
        return slot.moved && elapsed(slot.reported, now) >= follow_interval_ms_;
    }

    void mark_reported(std::size_t index, Millis now) {
        slots_[index].reported = now;
        slots_[index].moved = false;
    }

    void end(std::size_t index) {
        if (!slots_[index].live) return;
        --unended_[index / PerSender];
        slots_[index].live = false;
    }

    void end_all_of(std::size_t seat) {
        for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) end(index);
    }

private:
    struct Rule {
        std::optional<Millis> lifetime_ms;
        std::size_t most_live = 0;
    };

    static bool was_asked_for_before(const Slot& a, const Slot& b) {
        return a.rank != b.rank ? a.rank < b.rank : a.order < b.order;
    }

    float renew_radius_ = 0;
    Millis follow_interval_ms_ = 0;
    FixedList<Rule, most_callout_kinds> rules_;
    std::uint64_t order_ = 0;
    std::uint32_t unended_[Players]{};
    Slot slots_[capacity]{};
};

}  // namespace tacmap::detail
