// The server's callouts: which slot a new one takes, and how each moves and ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../callout/settings.hpp"
#include "../../callout/values.hpp"
#include "../../core/fixed.hpp"
#include "../base/plane.hpp"

namespace tacmap::detail {

/// Seat n owns the slots from n * PerSender (CALL-4).
template <std::size_t Players, std::size_t PerSender>
class CalloutTable {
public:
    static constexpr std::size_t capacity = Players * PerSender;

    struct Slot {
        Callout callout;
        std::optional<HostId> last_target;  ///< It stays when the callout loses its target.
        std::uint64_t order = 0;
        Millis placed = 0;
        Millis reported = 0;
        std::uint32_t request = 0;  ///< The number of the request that last placed or renewed it.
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
        order_ = 0;
    }

    std::size_t kind_count() const { return rules_.size(); }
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

    Callout shown(std::size_t index, Millis now) const {
        Callout callout = slots_[index].callout;
        callout.age_ms = elapsed(slots_[index].placed, now);
        return callout;
    }

    /// CALL-5
    std::optional<std::size_t> slot_to_renew(std::size_t seat, const CalloutPlacement& placement, Millis now) const {
        std::optional<std::size_t> nearest;
        double least = mul(wide(renew_radius_), wide(renew_radius_));
        for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
            const Callout& callout = slots_[index].callout;
            if (!is_live(index, now) || callout.kind != placement.kind) continue;
            if (placement.target && slots_[index].last_target == placement.target) return index;
            const Vec apart = to_vec(callout.position) - to_vec(placement.position);
            const double above = wide(callout.position.z) - wide(placement.position.z);
            const double squared = dot(apart, apart) + mul(above, above);
            if (nearest ? squared >= least : squared > least) continue;
            nearest = index;
            least = squared;
        }
        return nearest;
    }

    /// CALL-6
    std::optional<std::size_t> slot_to_fill(std::size_t seat, std::uint8_t kind, Millis now) const {
        std::optional<std::size_t> empty;
        std::optional<std::size_t> oldest;
        std::size_t count = 0;
        for (std::size_t index = seat * PerSender; index < (seat + 1) * PerSender; ++index) {
            if (!is_live(index, now)) {
                if (!empty) empty = index;
            } else if (slots_[index].callout.kind == kind) {
                if (!oldest || slots_[index].order < slots_[*oldest].order) oldest = index;
                ++count;
            }
        }
        return count >= rules_[kind].most_live ? oldest : empty;
    }

    /// Gives the slot a new callout, which put() then places.
    void begin(std::size_t index, HostId sender, std::uint8_t kind) {
        Slot& slot = slots_[index];
        const std::uint64_t held = slot.callout.id / most_callout_slots + 1;
        slot.callout = {held * most_callout_slots + index, sender, kind};
        slot.last_target.reset();
        slot.live = true;
    }

    void put(std::size_t index, const CalloutPlacement& placement, std::uint32_t request, Millis now) {
        Slot& slot = slots_[index];
        slot.callout.position = placement.position;
        slot.callout.target = placement.target;
        if (placement.target) slot.last_target = placement.target;
        slot.placed = now;
        slot.request = request;
        // From the clock, since a plain count would tell a client how often the other teams call out.
        slot.order = order_ = greater(order_ + 1, static_cast<std::uint64_t>(elapsed(0, now)));
    }

    void acknowledge(std::size_t index, HostId player) {
        ++slots_[index].callout.acknowledgements;
        slots_[index].callout.acknowledged_by = player;
    }

    /// Moves a callout to where its target was seen. Returns whether its listeners are now to be told (CALL-9).
    bool follow(std::size_t index, std::optional<WorldPoint3> seen, Millis now) {
        Slot& slot = slots_[index];
        if (!seen || !is_finite(*seen)) {
            slot.callout.target.reset();
            return true;
        }
        slot.moved = slot.moved || *seen != slot.callout.position;
        slot.callout.position = *seen;
        return slot.moved && elapsed(slot.reported, now) >= follow_interval_ms_;
    }

    void mark_reported(std::size_t index, Millis now) {
        slots_[index].reported = now;
        slots_[index].moved = false;
    }

    void end(std::size_t index) { slots_[index].live = false; }

private:
    struct Rule {
        std::optional<Millis> lifetime_ms;
        std::size_t most_live = 0;
    };

    float renew_radius_ = 0;
    Millis follow_interval_ms_ = 0;
    FixedList<Rule, most_callout_kinds> rules_;
    std::uint64_t order_ = 0;
    Slot slots_[capacity]{};
};

}  // namespace tacmap::detail
