// Time and curves for the controller's motion (MOVE-1).
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>

#include "../../core/time.hpp"

namespace tacmap::detail {

/// Rounds a result of the C library to float32, because libraries differ in a double's last bit.
inline double portable(double value) { return wide(narrow(value)); }

/// e to a power, which is kept to where a float32 holds the result.
inline double growth(double exponent) { return portable(std::exp(clamped(exponent, -80.0, 80.0))); }

/// Turns the host's clock, which may be set back, into time that only passes.
class MotionClock {
public:
    /// Gives the time that has passed since the latest reading.
    Millis tick(Millis now) {
        // An event's own time is often a little before that of the frame that was just drawn.
        constexpr Millis latest_event = 100;
        const Millis then = latest_.value_or(now);
        if (now > then || elapsed(now, then) > latest_event || !latest_) latest_ = now;
        passed_ += static_cast<std::uint64_t>(elapsed(then, now));
        return elapsed(then, now);
    }

    /// Counts the next tick from `now`, even if that came late.
    void set(Millis now) { latest_ = now; }

    /// All the time that has passed. It wraps round, so only differences mean anything.
    std::uint64_t passed() const { return passed_; }

private:
    std::optional<Millis> latest_;
    std::uint64_t passed_ = 0;
};

/// How far a motion of a fixed duration has come. Each curve runs from 0 to exactly 1.
struct Tween {
    Millis duration = 0;
    Millis run = 0;

    void advance(Millis step) { run += lesser(step, duration - run); }
    bool is_over() const { return run == duration; }

    /// Starts at full speed, so that the map answers input at once.
    double eased_out() const {
        const double left = 1 - fraction();
        return 1 - mul(mul(left, left), left);
    }

    /// Starts and ends at rest.
    double eased_in_and_out() const { return mul(mul(fraction(), fraction()), 3 - mul(2.0, fraction())); }

    double fraction() const { return is_over() ? 1 : rounded(wide(run) / wide(duration)); }
};

}  // namespace tacmap::detail
