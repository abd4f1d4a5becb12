// The game's own view of the battlefield. An engine does all this itself: tacmap only lends its mesh.
#pragma once

#include <algorithm>
#include <cmath>

#include "../render/mesh_memory.hpp"
#include "../render/pictures.hpp"
#include "game.hpp"

namespace demo {

class Field {
public:
    explicit Field(const Game& game) : game_(game) {}

    Aim aim(Pixel pixel) const {
        const WorldPoint ground =
            game_.camera.ground_under(2 * pixel.x / game_.window.width - 1, 1 - 2 * pixel.y / game_.window.height);
        Aim found{game_.world.reachable(ground, {0, 0})};
        for (const Unit& unit : game_.world.battle.units) {
            const tacmap::SpriteCommand sprite = sprite_of(unit);
            if (std::hypot(sprite.center.x - pixel.x, sprite.center.y - pixel.y) < sprite.width / 2)
                found.unit = unit.id;
        }
        return found;
    }

    void draw(Mesh& mesh) const {
        const auto snap = [](float value) { return std::floor(value / tile) * tile; };
        const WorldPoint origin{snap(game_.camera.target.x), snap(game_.camera.target.y)};
        const int reach = 10 + static_cast<int>(7 * std::min(game_.camera.aspect, 4.0F));
        for (int row = -reach; row < reach; ++row) {
            for (int column = -reach; column < reach; ++column) {
                draw_tile(origin + WorldPoint{static_cast<float>(column), static_cast<float>(row)} * tile, mesh);
            }
        }
        for (const bool flying : {false, true}) {
            for (const Unit& unit : game_.world.battle.units) {
                if ((unit.height > 0) == flying) draw_unit(unit, mesh);
            }
        }
    }

private:
    static constexpr float tile = 256;

    Pixel on_window(WorldPoint point, float height = 0) const {
        const auto [x, y] = game_.camera.in_picture(point, height);
        return {(1 + x) * game_.window.width / 2, (1 - y) * game_.window.height / 2};
    }

    bool is_near_window(Pixel pixel) const {
        const float margin = game_.window.height / 2;
        return pixel.x > -margin && pixel.y > -margin && pixel.x < game_.window.width + margin &&
               pixel.y < game_.window.height + margin;
    }

    void draw_tile(WorldPoint corner, Mesh& mesh) const {
        const WorldPoint middle = corner + WorldPoint{tile, tile} * 0.5F;
        if (!is_near_window(on_window(middle))) return;
        if (!game_.world.wraps() && tacmap::clamp_to(map_bounds, middle) != middle) return;
        const WorldPoint to_map = game_.world.reachable(middle, {0, 0}) - middle;
        const WorldPoint steps[] = {{0, 0}, {tile, 0}, {tile, tile}, {0, tile}};
        Pixel pixels[4];
        tacmap::TextureCoordinate uvs[4];
        for (int i = 0; i < 4; ++i) {
            const WorldPoint on_map = corner + steps[i] + to_map;
            pixels[i] = on_window(corner + steps[i]);
            uvs[i] = {(1 + on_map.x / map_bounds.east) / 2, (1 - on_map.y / map_bounds.north) / 2};
        }
        put(mesh, tacmap::PolygonCommand{pixels, {}, terrain_image, uvs});
    }

    tacmap::SpriteCommand sprite_of(const Unit& unit) const {
        constexpr float sizes[] = {140, 260, 280, 460, 170, 240};
        const WorldPoint place = game_.world.reachable(unit.position, game_.camera.target);
        const WorldPoint across = along(game_.camera.heading + 90) * sizes[static_cast<int>(unit.kind)];
        const float height = std::max(unit.height, 0.0F);
        const Pixel center = on_window(place, height);
        const float size = is_near_window(center) ? on_window(place + across, height).x - center.x : 0;
        const auto color = game_.world.now < unit.flashes_until ? tacmap::Color{} : player_colors[unit.owner];
        return {unit.is_building() ? keep_sprite : arrow_sprite,
                center,
                size,
                size,
                unit.heading - game_.camera.heading,
                color};
    }

    void draw_unit(const Unit& unit, Mesh& mesh) const {
        const tacmap::SpriteCommand sprite = sprite_of(unit);
        const auto disc = [&](Pixel center, float scale, tacmap::Color color) {
            put(mesh, tacmap::SpriteCommand{disc_sprite, center, scale * sprite.width, scale * sprite.width, 0, color});
        };
        if (unit.height > 0)
            disc(on_window(game_.world.reachable(unit.position, game_.camera.target)), 0.5F, {0, 0, 0, 70});
        if (game_.is_selected(unit.id)) disc(sprite.center, 1.5F, {255, 255, 255, 90});
        put(mesh, sprite);
    }

    const Game& game_;
};

}  // namespace demo
