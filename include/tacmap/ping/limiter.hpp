// Stops one player from flooding the others with signals.
#pragma once

#include <cstddef>

#include "../core/fixed.hpp"
#include "../core/ids.hpp"
#include "../core/result.hpp"
#include "../core/time.hpp"
#include "../detail/base/restart_watch.hpp"

namespace tacmap {

/// Each sender may send `count` signals in any period of `window_ms`. A count of 0 means no limit.
struct PingLimit {
    int count = 0;
    Millis window_ms = 0;
};

/// Whether the limiter lets a signal through.
struct Admission {
    bool admitted = true;
    Millis wait_ms = 0;  ///< If it does not: how long this sender must wait (LIMIT-2).
};

/// Applies a PingLimit to each sender separately. The default one admits everything (LIMIT-1).
/// `Senders` is how many senders it can track at once, and `MaxCount` is the highest count that a limit may have.
template <std::size_t Senders = 32, std::size_t MaxCount = 16>
class PingLimiter {
public:
    /// Makes a limiter with this limit. Refuses what configure() refuses.
    /// The result is copied through the stack, so use configure() for a large limiter.
    static Result<PingLimiter> create(const PingLimit& limit) {
        PingLimiter limiter;
        if (const auto configured = limiter.configure(limit); !configured) return configured.error();
        return limiter;
    }

    /// Sets a new limit, and forgets every signal.
    /// Refuses a negative count or window, and a count above `MaxCount` (LIMIT-3).
    Result<void> configure(const PingLimit& limit) {
        if (limit.count < 0 || static_cast<std::size_t>(limit.count) > MaxCount || limit.window_ms < 0) {
            return Error::bad_limit;
        }
        limit_ = limit;
        reset();
        return {};
    }

    /// Says whether `sender` may signal now, and counts the signal if so.
    /// Refuses a new sender while `Senders` others still have signals in the window.
    Result<Admission> admit(HostId sender, Millis now) {
        if (limit_.count == 0) return Admission{};
        detail::RestartWatch clock = clock_;
        if (clock.has_restarted(now, limit_.window_ms)) senders_.clear();
        Sender* const record = record_for(sender, now);
        if (record == nullptr) return Error::too_many_senders;
        clock_ = clock;
        if (record->times.size() < static_cast<std::size_t>(limit_.count)) {
            record->times.push_back(now);
            return Admission{};
        }
        Millis* earliest = record->times.begin();
        for (Millis& time : record->times) {
            if (time < *earliest) earliest = &time;
        }
        if (const Millis wait = time_left(*earliest, now); wait > 0) return Admission{false, wait};
        *earliest = now;
        return Admission{};
    }

    /// Forgets every signal, and keeps the limit. A clock that starts again does the same by itself (LIMIT-5).
    void reset() {
        senders_.clear();
        clock_ = {};
    }

private:
    struct Sender {
        HostId id = 0;
        FixedList<Millis, MaxCount> times;
    };

    Millis time_left(Millis sent, Millis now) const { return limit_.window_ms - elapsed(sent, now); }

    bool is_idle(const Sender& sender, Millis now) const {
        bool idle = true;
        for (const Millis time : sender.times) idle = idle && time_left(time, now) <= 0;
        return idle;
    }

    Sender* record_for(HostId id, Millis now) {
        for (Sender& sender : senders_) {
            if (sender.id == id) return &sender;
        }
        if (!senders_.full()) {
            senders_.push_back({id, {}});
            return senders_.end() - 1;
        }
        for (Sender& sender : senders_) {
            if (is_idle(sender, now)) return &(sender = {id, {}});
        }
        return nullptr;
    }

    PingLimit limit_;
    detail::RestartWatch clock_;
    FixedList<Sender, Senders> senders_;
};

}  // namespace tacmap
