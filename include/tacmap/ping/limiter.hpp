// Stops one player from flooding the others with signals.
#pragma once

#include <cstddef>

#include "../core/fixed.hpp"
#include "../core/ids.hpp"
#include "../core/result.hpp"
#include "../core/time.hpp"

namespace tacmap {

/// Each sender may send `count` signals in any sliding window. A count of 0 is no limit.
struct PingLimit {
    int count = 0;
    Millis window_ms = 0;
};

/// The limiter's answer.
struct Admission {
    bool admitted = true;
    Millis wait_ms = 0;  ///< How long until this sender would be admitted (LIMIT-2).
};

/// Applies a PingLimit to each sender on its own (LIMIT-1). The default one admits everything.
template <std::size_t Senders = 32, std::size_t MaxCount = 16>
class PingLimiter {
public:
    /// A limiter with this limit. Refuses what configure() refuses.
    /// The result passes through the stack, so use configure() for a large limiter.
    static Result<PingLimiter> create(const PingLimit& limit) {
        PingLimiter limiter;
        if (const auto configured = limiter.configure(limit); !configured) return configured.error();
        return limiter;
    }

    /// Takes a new limit in place, and forgets every signal.
    /// Refuses a negative count or window, and a count above MaxCount (LIMIT-3).
    Result<void> configure(const PingLimit& limit) {
        if (limit.count < 0 || static_cast<std::size_t>(limit.count) > MaxCount || limit.window_ms < 0) {
            return Error::bad_limit;
        }
        limit_ = limit;
        reset();
        return {};
    }

    /// Counts a signal if it is admitted. Refuses a new sender while `Senders` others have signals in the window.
    Result<Admission> admit(HostId sender, Millis now) {
        if (limit_.count == 0) return Admission{};
        Sender* const record = record_for(sender, now);
        if (record == nullptr) return Error::too_many_senders;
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

    /// Forgets every signal and keeps the limit. Call this on map load.
    void reset() { senders_.clear(); }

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
    FixedList<Sender, Senders> senders_;
};

}  // namespace tacmap
