// The plans of the keep's three floors.
#pragma once

#include <cmath>
#include <cstddef>
#include <string_view>
#include <vector>

#include "paint.hpp"

namespace demo {

/// `floor` is 0, 1 or 2.
inline Picture paint_plan(std::size_t floor) {
    // Paths as trace() reads them, in a rectangle of 24 by 16.
    constexpr std::string_view outside = "11 51 52 j2 j1 n1 n5 m5 mb nb nf jf je 5e 5f 1f 1b 2b 25 15 11";
    constexpr std::string_view rooms[] = {
        "82 87 |89 8e |g2 g4 |g6 gb |gd ge |g8 m8",
        "27 57 |77 b7 |d7 h7 |j7 m7 |92 97 |f2 f7 |2a 5a |7a 9a 9e",
        "74 h4 hc dc |bc 7c 74",
    };
    constexpr Paint boards[] = {{206, 190, 160}, {196, 150, 104}, {150, 164, 180}};
    const std::vector<Segment> outline = trace(outside);
    const std::vector<Segment> walls = trace(rooms[floor]);
    const std::vector<Segment> stairs = trace("b8 d8 |b9 d9 |ba da");

    constexpr float texels = 32;
    return paint(24 * 32, 16 * 32, [&](WorldPoint texel) {
        const WorldPoint at = texel * (1 / texels);
        const float depth = depth_in(outline, at);
        Paint ink = boards[floor];
        if (std::fmod(at.x, 1.0F) < 0.05F || std::fmod(at.y, 1.0F) < 0.05F) ink.cover(0.1F, {});
        ink.cover((0.1F - distance_to(stairs, at)) * texels, {96, 84, 72});
        ink.cover((0.2F - distance_to(walls, at)) * texels, {58, 50, 46});
        ink.cover((0.3F - depth) * texels, {58, 50, 46});
        return ink.color(1, (depth + 0.3F) * texels);
    });
}

}  // namespace demo
