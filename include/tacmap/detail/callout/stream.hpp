// Decides which server a client follows, from its messages alone (CALL-35).
//
// Along one server's messages to one player the serial rises, the time never falls, and the lineage never changes
// once it is set. Delay, loss and repeats cannot break that order. So a message that does break it proves that
// another server is speaking, or that this one has been rolled back.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "message.hpp"

namespace tacmap::detail {

/// Where a message stands in its server's stream.
struct StreamPlace {
    std::uint64_t serial = 0;
    Millis time = 0;
    std::uint32_t lineage = 0;
    std::uint32_t fingerprint = 0;
};

/// Whether one server can have written both.
inline bool are_in_order(const StreamPlace& a, const StreamPlace& b) {
    const StreamPlace& earlier = a.serial < b.serial ? a : b;
    const StreamPlace& later = a.serial < b.serial ? b : a;
    return earlier.serial < later.serial && earlier.time <= later.time &&
           (earlier.lineage == 0 || earlier.lineage == later.lineage);
}

template <class = OnUse>
class BasicStreamFollower {
public:
    enum class Verdict : std::uint8_t {
        ignore,
        take,
        rolled_back,  ///< Take it. What came from its serial on no longer holds.
        new_server,   ///< Take it. Nothing that came before holds.
    };

    Verdict judge(const StreamPlace& message, Millis now) {
        const bool is_next = message.serial == newest_.place.serial + 1 && fits(message);
        const bool is_old = !is_next && (is_straggler(message) || was_taken(message));
        const bool belongs = !is_old && fits(message);
        if (belongs && message.serial > newest_.place.serial) {
            advance_to(message, now);
            return Verdict::take;
        }
        if ((!is_old && !belongs) || has_been_outlived(message, now)) return change_to(message, now);
        if (is_old) return Verdict::ignore;
        remember(message);
        return Verdict::take;
    }

    /// For a new match. It still knows the last one's stragglers.
    void restart() {
        const Arrival left = newest_.place.lineage != 0 ? newest_ : left_;
        *this = {};
        left_ = left;
    }

private:
    /// A message that is this far behind, and from before all that is remembered, is no mere duplicate.
    static constexpr Millis longest_delay_ms = 10000;
    static constexpr Millis patience_ms = 2 * callout_refresh_ms;
    static constexpr std::size_t memory = 256;

    struct Arrival {
        StreamPlace place{};
        Millis at = 0;
    };

    bool fits(const StreamPlace& message) const {
        if (!are_in_order(newest_.place, message)) return false;
        if (message.serial > newest_.place.serial) return true;
        if (message.serial <= forgotten_ && elapsed(message.time, newest_.place.time) > longest_delay_ms) return false;
        for (const StreamPlace& taken : taken_) {
            if (taken.serial != 0 && !are_in_order(taken, message)) return false;
        }
        return true;
    }

    bool was_taken(const StreamPlace& message) const {
        for (const StreamPlace& taken : taken_) {
            if (taken.fingerprint == message.fingerprint && taken.time == message.time) return true;
        }
        return false;
    }

    /// The server that was left wrote it before the present one was first heard. If the present one was not heard
    /// from its start, it may be the straggler itself, and then nothing is ruled out.
    bool is_straggler(const StreamPlace& message) const {
        return heard_start_ && message.lineage != 0 && message.lineage == left_.place.lineage &&
               message.lineage != newest_.place.lineage &&
               elapsed(left_.place.time, message.time) <= elapsed(left_.at, began_);
    }

    /// A server that repeats an earlier one byte for byte breaks no order. It shows itself only by going on, in step
    /// with the clock, while the one that is followed says nothing, not even its refreshes.
    bool has_been_outlived(const StreamPlace& message, Millis now) {
        if (!doubt_ || message.time < doubt_->place.time) doubt_ = Arrival{message, now};
        return elapsed(doubt_->at, now) >= patience_ms && elapsed(doubt_->place.time, message.time) >= patience_ms;
    }

    Verdict change_to(const StreamPlace& message, Millis now) {
        const bool same_server = message.lineage != 0 && message.lineage == newest_.place.lineage;
        const std::uint64_t kept_below = same_server ? message.serial : 0;
        for (StreamPlace& taken : taken_) {
            // Its fingerprint stays, so that a duplicate of it is still known.
            if (taken.serial >= kept_below || !are_in_order(taken, message)) taken.serial = 0;
        }
        if (forgotten_ >= kept_below) forgotten_ = 0;
        if (!same_server) {
            if (newest_.place.lineage != 0) left_ = newest_;
            newest_ = {};
            heard_start_ = false;
        }
        advance_to(message, now);
        return same_server ? Verdict::rolled_back : Verdict::new_server;
    }

    void advance_to(const StreamPlace& message, Millis now) {
        if (newest_.place.serial == 0) began_ = now;
        newest_ = {message, now};
        doubt_.reset();
        remember(message);
    }

    void remember(const StreamPlace& message) {
        heard_start_ = heard_start_ || message.lineage == 0;
        forgotten_ = greater(forgotten_, taken_[oldest_].serial);
        taken_[oldest_] = message;
        oldest_ = (oldest_ + 1) % memory;
    }

    Arrival newest_;        ///< Of the server that is followed.
    Arrival left_;          ///< The newest of the server before it.
    Maybe<Arrival> doubt_;  ///< The earliest message to have come since the newest.
    Millis began_ = 0;      ///< When the server that is followed was first heard.
    bool heard_start_ = false;
    std::uint64_t forgotten_ = 0;  ///< The highest serial that has dropped out of `taken_`.
    std::size_t oldest_ = 0;
    StreamPlace taken_[memory]{};  ///< A ring. The serial is 0 in a message of a server that is no longer followed.
};
using StreamFollower = BasicStreamFollower<>;

}  // namespace tacmap::detail
