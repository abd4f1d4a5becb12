// The compass bar's place on the screen, and the player's in the world.
#pragma once

#include "../core/geometry.hpp"
#include "../core/wrap.hpp"

namespace tacmap {

/// Where the bar is on the screen, and where the player stands and looks this frame.
struct CompassBarView {
    Rect rect{};        ///< The bar, in logical units.
    WorldPoint from{};  ///< The player's place, from which bearings and distances are taken.
    float heading = 0;  ///< The bearing at the bar's middle, in degrees clockwise from north. Axes::heading() gives it.
    float arc = 180;    ///< The degrees from one end of the bar to the other: above 0, and at most 360.
    float ui_scale = 1;  ///< Physical pixels in a logical unit.
    WrapPeriod wrap{};   ///< In a world whose edges join, bearings and distances go the shorter way round (BAR-5).
};

}  // namespace tacmap
