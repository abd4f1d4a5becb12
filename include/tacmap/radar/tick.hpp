// The radar's cadence.
#pragma once

#include <optional>

#include "../core/time.hpp"

namespace tacmap {

inline constexpr Millis radar_tick_ms = 25;

/// Comes due every 25 ms, keeping its phase however late it is asked (PANEL-3).
class RadarTick {
public:
    /// Says whether an update is due. The first call's is, and a long gap gives only one.
    constexpr bool advance(Millis now) {
        const Millis waited = last_ ? elapsed(*last_, now) : radar_tick_ms;
        if (waited < radar_tick_ms) return false;
        last_ = std::optional(now - waited % radar_tick_ms);
        return true;
    }

private:
    std::optional<Millis> last_;
};

}  // namespace tacmap
