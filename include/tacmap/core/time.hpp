// Time. tacmap never reads a clock, so the host passes the time to each call that needs it.
#pragma once

#include <cstdint>

#include "../detail/base/arithmetic.hpp"

namespace tacmap {

/// A moment on the host's clock, or a duration, in milliseconds.
using Millis = std::int64_t;

/// The longest lifetime or delay, in seconds.
inline constexpr float longest_seconds = 4294967.0F;

/// The time from `then` to `now`, or zero if `now` is the earlier one (TIME-1).
constexpr Millis elapsed(Millis then, Millis now) {
    if (now <= then) return 0;
    const std::uint64_t difference = static_cast<std::uint64_t>(now) - static_cast<std::uint64_t>(then);
    return static_cast<Millis>(detail::lesser<std::uint64_t>(difference, INT64_MAX));
}

namespace detail {
/// True if `then` is so far after `now` that the clock must have been reset since (TIME-1).
constexpr bool is_before_reset(Millis then, Millis now) { return elapsed(now, then) > 10000; }
}  // namespace detail

/// Converts seconds to whole milliseconds, rounding down. More than longest_seconds counts as that.
/// NaN, zero and negative numbers give 0 (TIME-2).
inline Millis to_millis(float seconds) {
    if (detail::is_nan(seconds) || seconds <= 0) return 0;
    return static_cast<Millis>(detail::mul(detail::lesser(seconds, longest_seconds), 1000.0F));
}

/// Converts a 32-bit millisecond clock, which wraps round, to Millis, which do not.
/// Call widen() at least once every 24 days (TIME-3).
class ClockWidener {
public:
    /// Gives the time that this reading of the clock stands for.
    constexpr Millis widen(std::uint32_t ticks) {
        const Millis step = Millis{ticks - static_cast<std::uint32_t>(now_)};
        now_ += started_ && step > INT32_MAX ? step - (Millis{1} << 32U) : step;
        started_ = true;
        return now_;
    }

    /// Forgets earlier readings, so that the next is taken as it is. Call it after a seek or after loading a save.
    constexpr void reset() { *this = {}; }

private:
    Millis now_ = 0;
    bool started_ = false;
};

}  // namespace tacmap
