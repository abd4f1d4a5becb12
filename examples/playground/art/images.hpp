// The ids of the playground's pictures, which it paints where a game would load them.
#pragma once

#include <tacmap/core/ids.hpp>

namespace demo {

enum : tacmap::ImageId {
    // Textures.
    atlas_texture,
    battlefield_texture,
    match_fog_texture,
    world_fog_texture,
    first_plan_texture,

    // In the atlas. The icons are for the maps, and the larger sprites for the ground.
    arrow_icon = 16,
    tower_icon,
    castle_icon,
    house_icon,
    camp_icon,
    cave_icon,
    shrine_icon,
    market_icon,
    inn_icon,
    mine_icon,
    chest_icon,
    crown_icon,
    swords_icon,
    reticle_icon,
    disc_sprite,
    arrow_sprite,
    tower_sprite,
    castle_sprite,

    first_tile_texture = 64
};

}  // namespace demo
