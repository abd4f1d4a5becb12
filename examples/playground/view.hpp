// Draws a frame: the game's own view, and tacmap's minimap, radar and markers over it.
#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "game.hpp"
#include "render/renderer.hpp"

namespace demo {

class View {
public:
    View(const Font& font, const Game& game, Mesh& mesh) : font_(font), game_(game), mesh_(mesh) {}

    void draw() const {
        draw_ground();
        draw_units();
        draw_minimap();
        game_.panel.draw(game_.radar(), {game_.radar_contacts}, mesh_);
        label("Drag the minimap   Space: alerts   Alt+G: signal   Right click: move", {20, 20});
        label("Q/E: turn   Z/X: zoom   R: round   H: hero   P: pause", {20, 48});
        if (!game_.message.empty()) label(game_.message, {20, game_.height - 356}, {255, 214, 102});
        mark_latest_alert();
        if (!game_.cursor) return;
        const auto [x, y] = *game_.cursor;
        if (const auto name = game_.tooltip()) label(*name, {std::max(x - font_.width(*name, 14) - 20, 6.0F), y - 24});
        if (game_.minimap.signal_cursor()) {
            put(tacmap::RectCommand{{x - 16, y - 2, 32, 4}, game_.cursor_color()});
            put(tacmap::RectCommand{{x - 2, y - 16, 4, 32}, game_.cursor_color()});
        }
    }

private:
    static constexpr float tile_size = 128;
    static constexpr tacmap::Color halo{255, 255, 255, 90};
    static constexpr tacmap::Color backing{10, 20, 28, 230};

    void draw_minimap() const {
        std::vector<tacmap::Contact> contacts;
        for (const Unit& unit : game_.world.battle.units) {
            tacmap::Contact contact{unit.id, unit.position, player_colors[unit.owner],
                                    unit.is_building() ? 5.0F : 2.0F};
            if (unit.is_building()) contact = {unit.id, unit.position, contact.color, 10, keep_icon};
            contact.edge_marker = unit.kind == UnitKind::hall;
            if (unit.kind == UnitKind::hero) contact = {unit.id, unit.position, {}, 11, arrow_icon, unit.heading};
            contacts.push_back(contact);
        }
        tacmap::MapScene scene;
        scene.background = backing;
        scene.terrain = tacmap::MapSurface{terrain_image};
        scene.grid = {10,
                      game_.zoom > 1 ? tacmap::GridLabels::cells : tacmap::GridLabels::edges,
                      {255, 255, 255, 24},
                      {255, 255, 255, 190},
                      5};
        scene.contacts = contacts;
        scene.camera = game_.camera.matrix();
        scene.live.position = [this](HostId id) -> std::optional<WorldPoint> {
            const Unit* const unit = game_.world.battle.find(id);
            return unit != nullptr ? std::optional(unit->position) : std::nullopt;
        };
        scene.live.heading = [this](HostId) { return static_cast<float>(game_.world.now / 20 % 360); };
        game_.minimap.draw(game_.map(), scene, game_.now, mesh_);
    }

    /// An arrow at the window's edge, on the side to turn to, even for a place behind the camera.
    void mark_latest_alert() const {
        if (game_.minimap.history().positions().empty()) return;
        const WorldPoint place = game_.minimap.history().positions()[0];
        const auto marker = tacmap::project_to_screen(game_.camera.matrix(), {{0, 0, game_.width, game_.height}, 30},
                                                      tacmap::at_height(place));
        if (!marker) return;
        const auto [x, y] = marker->pixel;
        const bool on_screen = marker->state == tacmap::ScreenState::on_screen;
        const float turn = on_screen ? 180 : marker->turn;
        const tacmap::Pixel center{x, on_screen ? y - 56 : y};
        put(tacmap::SpriteCommand{arrow_sprite, center, 52, 52, turn, tacmap::Color{255, 214, 102}});
        put(tacmap::TextCommand{cell_of(place), {x - along(turn).x * 44, center.y + along(turn).y * 44}, 14, {}});
    }

    void draw_ground() const {
        const auto snap = [](float value) { return std::floor(value / tile_size) * tile_size; };
        const WorldPoint origin{snap(game_.camera.target.x), snap(game_.camera.target.y)};
        const int reach = 18 + static_cast<int>(13 * std::min(game_.camera.aspect, 4.0F));
        for (int row = -reach; row < reach; ++row) {
            for (int column = -reach; column < reach; ++column) {
                const WorldPoint corner =
                    origin + WorldPoint{static_cast<float>(column), static_cast<float>(row)} * tile_size;
                const auto [x, y] = on_window(corner);
                if (x < -120 || y < -120 || x > game_.width + 120 || y > game_.height + 120) continue;
                const tacmap::Pixel tile[] = {{x, y},
                                              on_window(corner + WorldPoint{tile_size, 0}),
                                              on_window(corner + WorldPoint{tile_size, tile_size}),
                                              on_window(corner + WorldPoint{0, tile_size})};
                put(tacmap::PolygonCommand{tile, ground_color(corner + WorldPoint{tile_size, tile_size} * 0.5F)});
            }
        }
    }

    void draw_units() const {
        constexpr float sizes[] = {140, 260, 280, 460};
        for (const Unit& unit : game_.world.battle.units) {
            const tacmap::Pixel at = on_window(unit.position);
            if (std::abs(at.x) > 2 * game_.width || std::abs(at.y) > 2 * game_.height) continue;
            const WorldPoint across = along(game_.camera.heading + 90) * sizes[static_cast<int>(unit.kind)];
            const float size = on_window(unit.position + across).x - at.x;
            const auto color = game_.world.now < unit.flashes_until ? tacmap::Color{} : player_colors[unit.owner];
            if (unit.id == game_.panel.selected())
                put(tacmap::SpriteCommand{disc_sprite, at, size * 1.5F, size * 1.5F, 0, halo});
            put(tacmap::SpriteCommand{unit.is_building() ? keep_sprite : arrow_sprite, at, size, size,
                                      unit.heading - game_.camera.heading, color});
        }
    }

    tacmap::Pixel on_window(WorldPoint point) const {
        const auto [x, y] = game_.camera.in_picture(point);
        return {(1 + x) * game_.width / 2, (1 - y) * game_.height / 2};
    }

    void label(const std::string& text, tacmap::Pixel corner, tacmap::Color color = {226, 234, 242}) const {
        put(tacmap::RectCommand{{corner.x - 6, corner.y - 6, font_.width(text, 14) + 12, 26}, backing});
        put(tacmap::TextCommand{text, corner, 14, color, 0, 0});
    }

    /// The game draws its own things with the same mesh.
    template <class Command>
    void put(const Command& command) const {
        demo::put(mesh_, command);
    }

    const Font& font_;
    const Game& game_;
    Mesh& mesh_;
};

}  // namespace demo
