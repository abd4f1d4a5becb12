// Azure's client: one Minimap drawn in two views, and a radar, all of the same fight.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include <tacmap/draw/list.hpp>
#include <tacmap/minimap.hpp>
#include <tacmap/radar.hpp>

#include "../common/camera.hpp"
#include "script.hpp"

namespace demo {

/// The pictures that page/textures.js paints. The first four are in the order of UnitKind.
enum : tacmap::ImageId { soldier_image, hero_image, tower_image, hall_image, halo_image, terrain_image, fog_image };

inline constexpr float sight_range = 2100;
inline constexpr float radar_range = 2000;

class Client {
public:
    tacmap::Minimap<> minimap;
    GameCamera camera;

    /// Takes in what Azure's team can see. The camera drifts back to the hero a while after Space.
    void update(const Battle& battle, Millis now) {
        hero_ = *battle.find(hero_id);
        seen_.clear();
        for (const Unit& unit : battle.units) {
            const auto sees = [&unit](const Unit& eye) {
                return same_team(eye.owner, azure) && length(eye.position - unit.position) < sight_range;
            };
            if (std::any_of(battle.units.begin(), battle.units.end(), sees)) seen_.push_back(unit);
        }
        if (now == 0) camera.target = hero_.position;
        if (now >= looks_away_until_) camera.target = camera.target + (hero_.position - camera.target) * 0.15F;
    }

    tacmap::Recall press_space(Millis now) {
        const tacmap::Recall recall = minimap.press_recall();
        if (recall.camera) {
            camera.target = *recall.camera;
            looks_away_until_ = now + 3500;
        }
        return recall;
    }

    void draw_whole_map(Millis now, tacmap::DrawList& list) const {
        tacmap::MapView view{{0, 0, 560, 420}, map_bounds};
        view.ui_scale = 2;
        draw_map(view, {10, tacmap::GridLabels::edges, {255, 255, 255, 26}, {255, 255, 255, 220}, 8}, 1, now, list);
    }

    void draw_follow_view(Millis now, tacmap::DrawList& list) const {
        const tacmap::MapView view{
            {0, 0, 180, 180},        map_bounds, hero_.position, 3.8F, hero_.heading, tacmap::FrameShape::circle,
            tacmap::MapFit::contain, 2};
        draw_map(view, {10, tacmap::GridLabels::cells, {255, 255, 255, 40}, {255, 255, 255, 150}, 8}, 1.15F, now, list);
    }

    void draw_radar(tacmap::DrawList& list) const {
        std::vector<tacmap::RadarContact> contacts;
        for (const Unit& unit : seen_) {
            if (unit.id == hero_id) continue;
            auto glyph = same_team(unit.owner, azure) ? tacmap::RadarGlyph::plus : tacmap::RadarGlyph::x;
            if (unit.is_building()) glyph = tacmap::RadarGlyph::xbox;
            contacts.push_back(
                {unit.id, tacmap::at_height(unit.position), player_colors[unit.owner], tacmap::glyph_pixels(glyph)});
        }
        tacmap::RadarSettings settings;
        settings.outdoor_range = radar_range;
        const tacmap::RadarViewer viewer{tacmap::at_height(hero_.position), hero_.heading};
        tacmap::RadarScene scene{contacts};
        scene.style = {{9, 20, 28, 255}, {62, 96, 112, 255}, {190, 214, 224, 255}};
        tacmap::RadarLayout layout;
        layout.has_buttons = false;
        tacmap::RadarPanel::create(layout)->draw(*tacmap::RadarProjection::create(viewer, settings), scene, list);
    }

private:
    void draw_map(const tacmap::MapView& view, const tacmap::GridStyle& grid, float magnify, Millis now,
                  tacmap::DrawList& list) const {
        constexpr float sizes[] = {6, 13, 12, 17};
        std::vector<tacmap::Contact> contacts;
        for (const Unit& unit : seen_) {
            const auto image = static_cast<tacmap::ImageId>(unit.kind);
            tacmap::Contact contact{unit.id, unit.position, player_colors[unit.owner], sizes[image] * magnify, image};
            contact.heading = unit.heading;
            contact.upright = unit.kind != UnitKind::hero;
            contacts.push_back(contact);
        }
        tacmap::MapScene scene;
        scene.terrain = tacmap::MapSurface{terrain_image};
        scene.fog = tacmap::MapSurface{fog_image};
        scene.grid = grid;
        scene.contacts = contacts;
        scene.camera = camera.matrix();
        scene.outline.color = {255, 255, 255, 210};

        const tacmap::MapProjection projection = *tacmap::MapProjection::create(view);
        minimap.draw(projection, scene, now, list);
        tacmap::PingLook halo;  // A model, on top of the generic marker.
        halo.model_size = 76;
        halo.tint_model = true;
        tacmap::draw_pings(projection, minimap.pings(), now, halo_image, halo, list);
    }

    Unit hero_;
    std::vector<Unit> seen_;
    Millis looks_away_until_ = 0;
};

}  // namespace demo
