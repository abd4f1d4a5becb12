// The pings that a client is showing.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../core/fixed.hpp"
#include "../core/time.hpp"
#include "codec.hpp"

namespace tacmap {

/// A ping, and the time at which it arrived.
struct ActivePing {
    Ping ping;
    Millis arrived = 0;
    std::uint32_t serial = 0;  ///< 1 for the ring's first ping, and one more for each later one (DRAW-11).

    /// True until the ping's lifetime has passed (RING-1), or the clock is reset (RING-7).
    bool is_live(Millis now) const {
        return elapsed(arrived, now) < ping.lifetime_ms() && !detail::is_before_reset(arrived, now);
    }
};

/// Keeps the latest `Capacity` pings, in the order in which they arrived (RING-3).
template <std::size_t Capacity = 16>
class PingRing {
public:
    /// Starts showing a ping at `now`.
    /// If the ring is full, it drops the oldest ping that has expired, or the oldest of all if none has (RING-4).
    void add(const Ping& ping, Millis now) {
        // Those of a former clock would show again when this one reached their time.
        for (std::size_t i = pings_.size(); i-- > 0;) {
            if (detail::is_before_reset(pings_[i].arrived, now)) pings_.erase(i);
        }
        if (pings_.full()) pings_.erase(first_to_go(now));
        pings_.push_back({ping, ++added_, now});
    }

    /// The pings that show at `now`, oldest first.
    FixedList<ActivePing, Capacity> live(Millis now) const {
        FixedList<ActivePing, Capacity> showing;
        for_each_live(now, [&showing](const ActivePing& active) { showing.push_back(active); });
        return showing;
    }

    /// Calls `visit(const ActivePing&)` for each ping that live() would give, without making a list of them.
    template <class Visit>
    void for_each_live(Millis now, Visit&& visit) const {
        for (const Slot& slot : pings_) {
            if (const ActivePing active = slot.active(); active.is_live(now)) visit(active);
        }
    }

    void clear() { pings_.clear(); }

private:
    /// An ActivePing in the order that needs no padding.
    struct Slot {
        Ping ping;
        std::uint32_t serial = 0;
        Millis arrived = 0;

        ActivePing active() const { return {ping, arrived, serial}; }
    };

    std::size_t first_to_go(Millis now) const {
        for (std::size_t i = 0; i < pings_.size(); ++i) {
            if (!pings_[i].active().is_live(now)) return i;
        }
        return 0;
    }

    FixedList<Slot, Capacity> pings_;
    std::uint32_t added_ = 0;
};

}  // namespace tacmap
