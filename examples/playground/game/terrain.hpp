// The battlefield: grass, woods and lakes, and a road between the outposts. Opposite edges match, so it can wrap.
#pragma once

#include <algorithm>
#include <cmath>

#include "../../common/battle.hpp"
#include "../art/paint.hpp"

namespace demo {

class Terrain {
public:
    explicit Terrain(WorldPoint at) {
        const float x = at.x / map_bounds.east * 180 * degree;
        const float y = at.y / map_bounds.north * 180 * degree;
        const float bend = 0.45F * std::exp(-x * x) + 0.07F * std::sin(5 * x);
        off_road_ = std::abs(std::remainder(x + y + bend, 360 * degree));
        const float waves = std::sin(2 * x + 1.7F * std::sin(y)) + std::sin(2 * y + 1.3F * std::sin(2 * x)) +
                            0.35F * std::sin(8 * x + 2 * std::sin(5 * y));
        level_ = waves * std::min(off_road_ / 1.3F, 1.0F);
        leaves_ = std::sin(97 * x + 2 * std::sin(31 * y)) * std::sin(73 * y + 2 * std::sin(41 * x));
    }

    bool is_wood() const { return level_ > 0.6F; }

    tacmap::Color color() const {
        Paint ink{98, 140, 76};
        ink.cover(0.3F - 0.35F * level_ + 0.04F * leaves_, {140, 166, 90});
        ink.cover(14 * (level_ - 0.5F + 0.07F * leaves_), {50 + 7 * leaves_, 98 + 12 * leaves_, 60 + 5 * leaves_});
        ink.cover(12 * (-0.86F - level_), {206, 192, 140});
        ink.cover(40 * (-1.03F - level_), {88, 156, 180});
        ink.cover(2 * (-1.05F - level_), {44, 98, 146});
        ink.cover(40 * (0.1F - off_road_ + 0.006F * leaves_), {180, 158, 114});
        return ink.color();
    }

private:
    float off_road_;
    float level_;
    float leaves_;
};

inline Picture paint_battlefield() {
    return paint(1024, 768, [](WorldPoint at) {
        return Terrain({map_bounds.west + 16 * at.x, map_bounds.north - 16 * at.y}).color();
    });
}

}  // namespace demo
