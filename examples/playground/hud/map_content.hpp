// What both maps show in one frame. Drawing and picking read the same lists, so they agree.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <tacmap/map.hpp>
#include <tacmap/minimap.hpp>
#include <tacmap/shape.hpp>

#include "../game/game.hpp"
#include "../game/zone.hpp"
#include "../render/mesh_memory.hpp"
#include "../render/pictures.hpp"

namespace demo {

/// How one of the maps differs from the other. Sizes are in logical units.
struct MapLook {
    float soldier_size = 0;
    float icon_size = 0;
    tacmap::GridStyle grid{};
    tacmap::MarkStyle marks{};
};

class MapContent {
public:
    /// The crowd of soldiers are plain contacts, and the few others are marks.
    MapContent(const Game& game, const tacmap::MapProjection& map, const MapLook& look)
        : game_(game), map_(map), look_(look) {
        for (const Unit& unit : game.world.battle.units) {
            if (unit.kind == UnitKind::soldier) {
                contacts_.push_back({unit.id, unit.position, color_of(unit), look.soldier_size});
            } else {
                marks_.push_back(mark_of(unit));
            }
        }
    }

    /// None in a margin, or outside the frame.
    std::optional<Aim> aim(Pixel pixel) const {
        const std::optional<WorldPoint> place = map_.pick(pixel);
        if (!place) return std::nullopt;
        return Aim{*place, unit_under(pixel)};
    }

    std::optional<HostId> unit_under(Pixel pixel) const {
        const std::optional<HostId> mark = *tacmap::mark_under(map_, mark_scene(), pixel);
        return mark ? mark : *tacmap::contact_under(map_, contacts_, pixel, 2);
    }

    std::vector<HostId> units_in_box(Pixel from, Pixel to) const {
        std::vector<HostId> ids(marks_.size());
        std::vector<HostId> soldiers(contacts_.size());
        ids.resize(tacmap::marks_in_box(map_, mark_scene(), from, to, ids));
        soldiers.resize(tacmap::contacts_in_box(map_, contacts_, from, to, soldiers));
        ids.insert(ids.end(), soldiers.begin(), soldiers.end());
        return ids;
    }

    void draw(Mesh& mesh) const {
        const std::vector<std::vector<WorldPoint>> routes = orders();
        std::vector<tacmap::MapShape> shapes = zones();
        for (const auto& route : routes) shapes.push_back(tacmap::route_shape(route, {170, 255, 120}));

        tacmap::MapScene scene;
        scene.background = tacmap::Color{10, 20, 28};
        scene.terrain = tacmap::MapSurface{terrain_image};
        scene.grid = look_.grid;
        scene.shapes = shapes;
        scene.contacts = contacts_;
        scene.marks = mark_scene();
        scene.camera = game_.camera.matrix();
        scene.live.position = [this](HostId id) { return std::optional(game_.world.battle.find(id)->position); };
        scene.live.heading = [this](HostId) { return static_cast<float>(game_.now / 20 % 360); };
        game_.minimap.draw(map_, scene, game_.now, mesh);
    }

private:
    tacmap::Color color_of(const Unit& unit) const {
        return game_.is_selected(unit.id) ? tacmap::Color{} : player_colors[unit.owner];
    }

    tacmap::Mark mark_of(const Unit& unit) const {
        tacmap::Mark mark{{unit.id, unit.position, color_of(unit), look_.icon_size}, name_of(unit), unit.height};
        mark.contact.image = unit.is_building() ? keep_icon : arrow_icon;
        mark.contact.heading = unit.heading;
        mark.contact.upright = unit.is_building();
        mark.contact.edge_marker = mark.show_distance = unit.kind == UnitKind::hall;
        mark.contact.edge_look = tacmap::EdgeLook::itself;
        mark.priority = unit.is_building() ? 0 : 1;
        return mark;
    }

    tacmap::MarkScene mark_scene() const { return {marks_, game_.world.hero().place(), look_.marks}; }

    std::vector<tacmap::MapShape> zones() const {
        const Zone zone = zone_at(game_.now);
        tacmap::MapShape storm = tacmap::zone_shape(zone.center, zone.radius, {{70, 30, 150, 110}}, {{170, 130, 255}});
        storm.outside = true;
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
    std::vector<tacmap::Mark> marks_;
};

}  // namespace demo
