// The game's own view of the battlefield and its units, under the same fog as the maps.
#pragma once

#include <algorithm>
#include <cmath>

#include "../render/ground.hpp"
#include "display.hpp"
#include "match_content.hpp"

namespace demo {

class Field {
public:
    Field(const Game& game, const Display& display)
        : game_(game), display_(display), ground_(game.camera, display.pixels) {}

    WorldPoint under(Pixel pixel) const { return ground_.under(pixel); }

    Aim aim(Pixel pixel) const {
        Aim found{game_.world.reachable(under(pixel), {0, 0})};
        for (const Unit& unit : game_.world.battle.units) {
            const tacmap::SpriteCommand sprite = sprite_of(unit);
            const float distance = std::hypot(sprite.center.x - pixel.x, sprite.center.y - pixel.y);
            if (distance < sprite.width / 2 && game_.world.sight.sees(unit)) found.unit = unit.id;
        }
        return found;
    }

    void draw(Mesh& mesh) const {
        put(mesh, tacmap::RectCommand{display_.pixels, match_fog_color});
        lay(battlefield_texture, {}, mesh);
        lay(match_fog_texture, match_fog_color, mesh);
        for (const Ghost& ghost : game_.world.sight.ghosts()) {
            tacmap::SpriteCommand sprite = sprite_of({ghost.id, ghost.owner, ghost.kind, ghost.position});
            sprite.tint = color_of(ghost);
            put(mesh, sprite);
        }
        for (const bool flying : {false, true}) {
            for (const Unit& unit : game_.world.battle.units) {
                if ((unit.height > 0) == flying && game_.world.sight.sees(unit)) draw_unit(unit, mesh);
            }
        }
    }

private:
    void lay(tacmap::ImageId texture, tacmap::Color color, Mesh& mesh) const {
        const int copies = game_.world.wraps() ? 1 : 0;
        for (int row = -copies; row <= copies; ++row) {
            for (int column = -copies; column <= copies; ++column) {
                const float x = static_cast<float>(column) * (map_bounds.east - map_bounds.west);
                const float y = static_cast<float>(row) * (map_bounds.north - map_bounds.south);
                const tacmap::Bounds copy{map_bounds.west + x, map_bounds.south + y, map_bounds.east + x,
                                          map_bounds.north + y};
                ground_.lay(texture, copy, copy, color, mesh);
            }
        }
    }

    tacmap::SpriteCommand sprite_of(const Unit& unit) const {
        constexpr float sizes[] = {120, 200, 280, 460, 150, 160};
        constexpr tacmap::ImageId images[] = {arrow_sprite,  arrow_sprite, tower_sprite,
                                              castle_sprite, arrow_sprite, mine_icon};
        const auto kind = static_cast<int>(unit.kind);
        const WorldPoint place = game_.world.reachable(unit.position, game_.camera.target);
        const float height = std::max(unit.height, 0.0F);
        const float size = ground_.width_of(place, sizes[kind], height);
        const float turn = unit.is_building() ? 0 : unit.heading - game_.camera.heading;
        const auto color = game_.world.now < unit.flashes_until ? tacmap::Color{} : player_colors[unit.owner];
        return {images[kind], ground_.pixel_of(place, height), size, size, turn, color};
    }

    void draw_unit(const Unit& unit, Mesh& mesh) const {
        const tacmap::SpriteCommand sprite = sprite_of(unit);
        const auto disc = [&](Pixel center, float scale, tacmap::Color color) {
            put(mesh, tacmap::SpriteCommand{disc_sprite, center, scale * sprite.width, scale * sprite.width, 0, color});
        };
        if (unit.height > 0)
            disc(ground_.pixel_of(game_.world.reachable(unit.position, game_.camera.target)), 0.5F, {0, 0, 0, 70});
        if (game_.is_selected(unit.id)) disc(sprite.center, 1.5F, {255, 255, 255, 90});
        put(mesh, sprite);
    }

    const Game& game_;
    const Display& display_;
    Ground ground_;
};

}  // namespace demo
