// The open world as tacmap is told of it: its marks, its shapes, and a scene that the minimap and the map share.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <tacmap/minimap.hpp>
#include <tacmap/shape.hpp>

#include "../art/plans.hpp"
#include "../render/fog_texture.hpp"
#include "../render/tiles.hpp"
#include "../world/journey.hpp"
#include "display.hpp"

namespace demo {

/// A place's id is its index, and these come after.
enum : HostId { rider_id = 10000, waypoint_id };

struct PlaceLook {
    tacmap::ImageId icon = 0;
    tacmap::Color color;
    float size = 0;
    std::uint8_t priority = 0;
    float icon_from = 0;  ///< The least zoom at which the world map shows it, in a frame of 720 units.
    float name_from = 0;
};

inline constexpr tacmap::Color quest_color{255, 200, 40};

inline PlaceLook look_of(PlaceKind kind) {
    constexpr PlaceLook looks[] = {
        {tower_icon, {255, 224, 130}, 27, 6},            // city
        {house_icon, {255, 250, 232}, 20, 4, 0, 1.7F},   // village
        {camp_icon, {255, 160, 84}, 20, 1, 2.6F, 6},     // campsite
        {cave_icon, {196, 190, 184}, 20, 1, 2.6F, 6},    // cave
        {shrine_icon, {214, 168, 255}, 22, 2, 2.6F, 6},  // shrine
        {market_icon, {132, 226, 150}, 20, 2, 2.6F, 6},  // market
        {inn_icon, {255, 190, 170}, 19, 2, 2.6F, 6},     // inn
        {mine_icon, {120, 220, 255}, 20, 1, 2.6F, 6},    // mine
        {castle_icon, {226, 232, 240}, 26, 7},           // keep
        {chest_icon, {255, 208, 110}, 22, 3, 24, 24},    // room
        {0, {}, 0, 3},                                   // region
        {crown_icon, quest_color, 26, 9},                // goal
        {swords_icon, {255, 120, 110}, 24, 7, 0, 1.7F},  // battlefield
    };
    return looks[static_cast<std::size_t>(kind)];
}

class WorldContent {
public:
    Tiles tiles;

    WorldContent(Platform& platform, const Journey& journey, const Display& display)
        : tiles(platform, journey.country),
          journey_(journey),
          display_(display),
          fog_texture_(platform, world_fog_texture, journey.fog(), {/*unseen*/ 224, 0, 0, /*soft_edges*/ true, 600}),
          realm_triangles_(journey.country.realm.size() + 2) {
        for (std::size_t floor = 0; floor < std::size(keep_floors); ++floor)
            platform.set_texture(first_plan_texture + static_cast<tacmap::ImageId>(floor), paint_plan(floor));
        accepted(tacmap::split_area(journey.country.realm, {&journey.country.realm_hole, 1}, realm_triangles_));
        update();
    }

    void update() {
        fog_texture_.update(journey_.fog(), display_.clock);
        plan_ = {keep_bounds, first_plan_texture + journey_.floor.value_or(tacmap::Floor{}).index};

        const Country& country = journey_.country;
        shapes_[0] = tacmap::area_shape(country.realm, {&country.realm_hole, 1}, realm_triangles_,
                                        tacmap::Color{170, 70, 160, 34}, tacmap::Color{140, 50, 130});
        shapes_[0].width = 2;
        tacmap::MapShape& route = shapes_[1] = tacmap::route_shape(journey_.route, quest_color, 3);
        route.casing = tacmap::Color{30, 24, 16};
        route.casing_width = 1.5F;
        route.travelled = journey_.travelled;
        if (journey_.waypoint) route.dash = 10, route.gap = 7;
    }

    const tacmap::MapImage& plan() const { return plan_; }

    tacmap::Mark mark_of(HostId id) const {
        const Place& place = journey_.country.places[id];
        const PlaceLook look = look_of(place.kind);
        tacmap::Mark mark{
            {id, place.position, look.color, look.size, look.icon}, place.name, place.height, look.priority};
        mark.contact.upright = true;
        const bool is_known = look.priority >= look_of(PlaceKind::city).priority;
        mark.contact.in_fog = is_known ? tacmap::InFog::shown : tacmap::InFog::shown_if_explored;
        return place.kind == PlaceKind::goal ? as_goal(mark) : mark;
    }

    tacmap::Mark rider_mark() const {
        tacmap::Mark mark{{rider_id, journey_.position, {}, 24, arrow_icon, journey_.heading}};
        mark.always = true;
        mark.priority = 10;
        return mark;
    }

    void add_waypoint(std::vector<tacmap::Mark>& marks) const {
        if (!journey_.waypoint || length(*journey_.waypoint - journey_.position) < 5) return;
        marks.push_back(as_goal({{waypoint_id, *journey_.waypoint, quest_color, 20}}));
        marks.back().glyph = tacmap::MarkGlyph::diamond;
    }

    tacmap::MarkScene mark_scene(const std::vector<tacmap::Mark>& marks) const {
        tacmap::MarkScene scene{marks, journey_.place()};
        scene.sight = journey_.fog();
        scene.style.text_size = 14;
        scene.style.font = display_.font;
        scene.style.floor = journey_.floor;
        return scene;
    }

    /// All but the marks.
    tacmap::MapScene scene() const {
        tacmap::MapScene scene;
        scene.background = tacmap::Color{45, 48, 52};
        scene.tiles = tiles.pyramid(display_.scale);
        scene.images = {&plan_, 1};
        scene.sight = journey_.fog();
        scene.fog = tacmap::MapSurface{world_fog_texture, {44, 40, 38}};
        scene.shapes = shapes_;
        return scene;
    }

private:
    static tacmap::Mark as_goal(tacmap::Mark mark) {
        mark.always = mark.show_distance = mark.contact.edge_marker = true;
        mark.fades = false;
        mark.contact.edge_look = tacmap::EdgeLook::itself;
        mark.contact.in_fog = tacmap::InFog::shown;
        return mark;
    }

    const Journey& journey_;
    const Display& display_;
    FogTexture fog_texture_;
    std::vector<tacmap::AreaTriangle> realm_triangles_;
    tacmap::MapImage plan_;
    tacmap::MapShape shapes_[2];
};

}  // namespace demo
