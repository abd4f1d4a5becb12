// The pings that a client is showing.
#pragma once

#include <cstddef>

#include "../core/fixed.hpp"
#include "../core/time.hpp"
#include "codec.hpp"

namespace tacmap {

/// A ping and when it came.
struct ActivePing {
    Ping ping;
    Millis arrived = 0;

    /// Less than its lifetime has passed (RING-1).
    bool is_live(Millis now) const { return elapsed(arrived, now) < ping.lifetime_ms(); }
};

/// The latest pings, in the order of their arrival (RING-3).
template <std::size_t Capacity = 16>
class PingRing {
public:
    /// Shows a ping from `now`. With no slot free, the first expired ping goes, or else the first of all (RING-4).
    void add(const Ping& ping, Millis now) {
        if (pings_.full()) pings_.erase(first_to_go(now));
        pings_.push_back({ping, now});
    }

    /// The pings that show at `now`, oldest first.
    FixedList<ActivePing, Capacity> live(Millis now) const {
        FixedList<ActivePing, Capacity> showing;
        for (const ActivePing& active : pings_) {
            if (active.is_live(now)) showing.push_back(active);
        }
        return showing;
    }

    void clear() { pings_.clear(); }

private:
    std::size_t first_to_go(Millis now) const {
        for (std::size_t i = 0; i < pings_.size(); ++i) {
            if (!pings_[i].is_live(now)) return i;
        }
        return 0;
    }

    FixedList<ActivePing, Capacity> pings_;
};

}  // namespace tacmap
