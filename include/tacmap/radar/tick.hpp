// How often the radar updates.
#pragma once

#include <optional>

#include "../core/time.hpp"

namespace tacmap {

/// The time between two updates of the radar.
inline constexpr Millis radar_tick_ms = 25;

/// A timer that is due every 25 ms. Asking it late does not delay the ticks that follow (PANEL-3).
class RadarTick {
public:
    /// Says whether an update is due at `now`. The first call always is. After a long gap only one update is due, and a
    /// time before the last tick changes nothing, unless the clock has been reset (PANEL-3, PANEL-11).
    constexpr bool advance(Millis now) {
        const Millis waited = last_ && !detail::is_before_reset(*last_, now) ? elapsed(*last_, now) : radar_tick_ms;
        if (waited < radar_tick_ms) return false;
        last_ = std::optional(now - waited % radar_tick_ms);
        return true;
    }

private:
    std::optional<Millis> last_;
};

}  // namespace tacmap
