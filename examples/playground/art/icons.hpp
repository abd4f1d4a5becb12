// The icons. Each is pale with a dark outline, so that a mark's colour tints it and it shows on any ground.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "images.hpp"
#include "paint.hpp"

namespace demo {

/// Its paths are as trace() reads them, in a square of 16.
struct Icon {
    tacmap::ImageId image = 0;
    std::string_view body;       ///< Closed, and filled.
    std::string_view shadows{};  ///< Closed, and filled dark: doors and windows.
    std::string_view lines{};    ///< Thin and dark.
};

// clang-format off
inline constexpr Icon arrow_art{arrow_icon, "80 ff 8b 1f 80"};
inline constexpr Icon tower_art{tower_icon, "20 50 52 62 60 a0 a2 b2 b0 e0 e5 c7 cd ee eg 2g 2e 4d 47 25 20", "7b 78 ~77 ~97 98 9b 7b"};
inline constexpr Icon castle_art{castle_icon, "0g 04 24 26 36 34 54 53 80 b3 b4 d4 d6 e6 e4 g4 gg 0g", "6g 6c ~6a ~aa ac ag 6g |75 95 97 77 75"};
inline constexpr Icon icons[] = {
    arrow_art, tower_art, castle_art,
    {house_icon, "80 g8 e8 ef 2f 28 08 80", "6f 6b ~69 ~a9 ab af 6f"},
    {camp_icon, "81 gf 0f 81", "88 bf 5f 88"},
    {cave_icon, "0f 27 52 84 b1 e7 gf 0f", "5f 5c ~58 ~b8 bc bf 5f"},
    {shrine_icon, "80 a6 g8 aa 8g 6a 08 66 80"},
    {market_icon, "40 c0 a4 ~f7 fb ~fg 8g ~1g 1b ~17 64 40", "88 aa 8d 6a 88", "64 a4"},
    {inn_icon, "11 b1 b4 d4 ~g4 ~gc dc bc bf 1f 11", "b6 ~e6 ~ea ba b6", "14 b4 |47 4c |87 8c"},
    {mine_icon, "42 c2 g7 8g 07 42", "", "07 g7 |62 57 8g b7 a2"},
    {chest_icon, "0e 06 ~02 42 c2 ~g2 g6 ge 0e", "76 96 9a 7a 76", "08 g8"},
    {crown_icon, "2e 03 57 81 b7 g3 ee 2e", "", "2b eb"},
    {swords_icon, "00 41 85 c1 g0 f4 b8 da f9 fb ec ge eg ce bf 9f ad 8b 6d 7f 5f 4e 2g 0e 2c 1b 19 3a 58 14 00"},
};
inline constexpr Icon reticle_art{reticle_icon, "00 50 51 11 15 05 00 |g0 b0 b1 f1 f5 g5 g0 |0g 5g 5f 1f 1b 0b 0g |gg bg bf ff fb gb gg"};
// clang-format on

/// `outline` is in sixteenths of the icon.
inline Picture paint_icon(const Icon& icon, int side, float outline) {
    const std::vector<Segment> body = trace(icon.body);
    const std::vector<Segment> shadows = trace(icon.shadows);
    const std::vector<Segment> lines = trace(icon.lines);
    const float margin = outline + 0.3F;
    const float texel = (16 + 2 * margin) / static_cast<float>(side);
    return paint(side, side, [&](WorldPoint place) {
        const WorldPoint at = place * texel - WorldPoint{margin, margin};
        const float depth = depth_in(body, at);
        const float dark = std::max({-depth, depth_in(shadows, at), 0.45F - distance_to(lines, at)});
        const float light = (at.x < 8 ? 255.0F : 226.0F) - 1.5F * at.y;
        Paint ink{light, light, light};
        ink.cover(0.5F + dark / texel, {22, 20, 20});
        return ink.color(1, 0.5F + (depth + outline) / texel);
    });
}

inline Picture paint_disc(int side) {
    const float radius = static_cast<float>(side) / 2;
    return paint(side, side, [radius](WorldPoint at) {
        return Paint{255, 255, 255}.color(1, radius - 0.5F - length(at - WorldPoint{radius, radius}));
    });
}

}  // namespace demo
