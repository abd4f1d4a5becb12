// The safe zone of a battle royale. It closes in, rests, and starts again.
#pragma once

#include <algorithm>

#include "../../common/battle.hpp"

namespace demo {

struct Zone {
    WorldPoint center;
    float radius = 0;
};

inline constexpr Zone first_zone{{0, 0}, 8000}, last_zone{{-400, -300}, 2600};

inline Zone zone_at(Millis now) {
    const float part = std::min(static_cast<float>(now % 120000) / 90000, 1.0F);
    return {first_zone.center + (last_zone.center - first_zone.center) * part,
            first_zone.radius + (last_zone.radius - first_zone.radius) * part};
}

}  // namespace demo
