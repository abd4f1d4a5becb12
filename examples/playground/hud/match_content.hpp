// The match as tacmap is told of it in one frame. Drawing and picking read the same scene, so they agree.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tacmap/callout.hpp>
#include <tacmap/map.hpp>
#include <tacmap/minimap.hpp>
#include <tacmap/shape.hpp>

#include "../art/images.hpp"
#include "../game/game.hpp"
#include "../game/zone.hpp"
#include "../render/mesh_memory.hpp"

namespace demo {

inline constexpr tacmap::Color match_fog_color{8, 12, 22};

inline tacmap::ImageId icon_of(UnitKind kind) {
    constexpr tacmap::ImageId images[] = {arrow_icon, arrow_icon, tower_icon, castle_icon, arrow_icon, mine_icon};
    return images[static_cast<int>(kind)];
}

/// A ghost has a faded colour.
inline tacmap::Color color_of(const Ghost& ghost) {
    const tacmap::Color owner = player_colors[ghost.owner];
    const auto faded = [](int level) { return static_cast<std::uint8_t>(level / 2 + 56); };
    return {faded(owner.r), faded(owner.g), faded(owner.b)};
}

inline tacmap::Color color_of(const Game& game, const Unit& unit) {
    return game.is_selected(unit.id) ? tacmap::Color{} : player_colors[unit.owner];
}

/// The same mark serves the maps, the radar, the compass bar and the screen.
inline tacmap::Mark mark_of(const Game& game, const Unit& unit, float size) {
    tacmap::Mark mark{{unit.id, unit.position, color_of(game, unit), size, icon_of(unit.kind), unit.heading}};
    mark.name = name_of(unit);
    mark.height = unit.height;
    mark.contact.upright = unit.is_building();
    mark.contact.edge_marker = mark.show_distance = unit.kind == UnitKind::hall && same_team(unit.owner, local_player);
    mark.contact.edge_look = tacmap::EdgeLook::itself;
    mark.priority = unit.is_building() ? 0 : 1;
    return mark;
}

/// How one of the match's maps differs from the other. Sizes are in logical units.
struct MapLook {
    float soldier_size = 0;
    float icon_size = 0;
    tacmap::GridStyle grid{};
    tacmap::MarkStyle marks{};
    std::optional<tacmap::BorderStyle> border{};
    std::optional<tacmap::ScaleBarStyle> scale_bar{};
};

class MatchContent {
public:
    /// The crowd of soldiers are plain contacts, and the few others are marks. The scene's fog hides the enemy's.
    MatchContent(const Game& game, const tacmap::MapProjection& map, const MapLook& look)
        : game_(game), map_(map), look_(look) {
        for (const Unit& unit : game.world.battle.units) {
            if (unit.kind == UnitKind::soldier) {
                contacts_.push_back({unit.id, unit.position, color_of(game, unit), look.soldier_size});
            } else {
                marks_.push_back(mark_of(game, unit, look.icon_size));
            }
        }
        for (const Ghost& ghost : game.world.sight.ghosts()) {
            ghosts_.push_back({ghost.id, ghost.position, color_of(ghost), look.icon_size, icon_of(ghost.kind)});
            ghosts_.back().upright = true;
        }
    }

    tacmap::MarkScene mark_scene() const {
        return {marks_, game_.world.hero().place(), look_.marks, game_.world.sight.fog()};
    }

    /// None in a margin, or outside the frame.
    std::optional<Aim> aim(Pixel pixel) const {
        const std::optional<WorldPoint> place = map_.pick(pixel);
        if (!place) return std::nullopt;
        const std::optional<HostId> unit = unit_under(pixel);
        return Aim{*place, unit && game_.world.sight_of(*unit) ? unit : std::nullopt};
    }

    /// It may be a ghost.
    std::optional<HostId> unit_under(Pixel pixel) const {
        const std::optional<HostId> mark = *tacmap::mark_under(map_, units(), pixel);
        return mark ? mark : *tacmap::contact_under(map_, units(), pixel, 4);
    }

    std::vector<HostId> units_in_box(Pixel from, Pixel to) const {
        tacmap::MapScene scene = units();
        scene.ghosts = {};
        std::vector<HostId> ids(marks_.size());
        std::vector<HostId> soldiers(contacts_.size());
        ids.resize(tacmap::marks_in_box(map_, scene, from, to, ids));
        soldiers.resize(tacmap::contacts_in_box(map_, scene, from, to, soldiers));
        ids.insert(ids.end(), soldiers.begin(), soldiers.end());
        return ids;
    }

    void draw(const tacmap::CalloutClient<>& callouts, Mesh& mesh) const {
        const std::vector<std::vector<WorldPoint>> routes = orders();
        std::vector<tacmap::MapShape> shapes = zones();
        for (const auto& route : routes) {
            shapes.push_back(tacmap::route_shape(route, {170, 255, 120}, 2));
            shapes.back().casing = tacmap::Color{16, 30, 16};
        }
        tacmap::CalloutStyle callout_style;
        callout_style.map_size = 18;
        callout_style.text_size = 13;
        callout_style.distance = metres;

        tacmap::MapScene scene = units();
        scene.background = tacmap::Color{10, 16, 24};
        scene.terrain = tacmap::MapSurface{battlefield_texture};
        scene.fog = tacmap::MapSurface{match_fog_texture, match_fog_color};
        scene.grid = look_.grid;
        scene.border = look_.border;
        scene.scale_bar = look_.scale_bar;
        scene.shapes = shapes;
        scene.callouts = {callouts, game_.world.hero().position, callout_style};
        scene.camera = game_.camera.matrix();
        scene.outline.width = 1.5F;
        scene.ping_look.marker_scale = 2;
        scene.ping_look.ring_radius = 26;
        scene.live.position = [this](HostId id) { return std::optional(game_.world.battle.find(id)->position); };
        scene.live.heading = [this](HostId) { return static_cast<float>(game_.now / 20 % 360); };
        game_.minimap.draw(map_, scene, game_.now, mesh);
    }

private:
    tacmap::MapScene units() const {
        tacmap::MapScene scene;
        scene.contacts = contacts_;
        scene.ghosts = ghosts_;
        scene.marks = mark_scene();
        scene.sight = game_.world.sight.fog();
        return scene;
    }

    std::vector<tacmap::MapShape> zones() const {
        const Zone zone = zone_at(game_.now);
        tacmap::MapShape storm = tacmap::zone_shape(zone.center, zone.radius, {{70, 30, 150, 70}}, {{170, 130, 255}});
        storm.outside = true;
        storm.width = 2;
        return {storm, tacmap::zone_shape(last_zone.center, last_zone.radius, std::nullopt, {{170, 130, 255, 170}})};
    }

    /// The way ahead of the hero, and of each selected unit of the player's.
    std::vector<std::vector<WorldPoint>> orders() const {
        std::vector<std::vector<WorldPoint>> routes;
        for (const Unit& unit : game_.world.battle.units) {
            if (unit.owner != local_player || (unit.id != hero_id && !game_.is_selected(unit.id))) continue;
            routes.push_back({unit.position});
            routes.back().insert(routes.back().end(), unit.route.begin(), unit.route.end());
        }
        return routes;
    }

    const Game& game_;
    tacmap::MapProjection map_;
    MapLook look_;
    std::vector<tacmap::Contact> contacts_;
    std::vector<tacmap::Contact> ghosts_;
    std::vector<tacmap::Mark> marks_;
};

}  // namespace demo
