// The client's state, and what it tells tacmap each frame.
#pragma once

#include <cmath>
#include <cstdio>
#include <optional>
#include <string>
#include <vector>

#include <tacmap/tacmap.hpp>

#include "../common/camera.hpp"
#include "game/world.hpp"

namespace demo {

/// Prints a line at once. The playground logs all that tacmap asks of it.
inline void log(const std::string& line) {
    std::puts(line.c_str());
    static_cast<void>(std::fflush(stdout));
}

inline std::string cell_of(WorldPoint point) { return tacmap::Grid::create(map_bounds)->label_at(point)->c_str(); }
inline std::string whole(float number) { return std::to_string(std::lround(number)); }
inline std::string pair_of(tacmap::WholePixel pixel) { return std::to_string(pixel.x) + ' ' + std::to_string(pixel.y); }

struct Game {
    static constexpr float ui_scale = 2;

    World world;
    GameCamera camera{camp};
    tacmap::Minimap<> minimap;
    tacmap::RadarPanel panel;
    std::vector<tacmap::RadarContact> radar_contacts;

    float width = 1;  ///< The window's, in physical pixels.
    float height = 1;
    float zoom = 1;
    bool round = false;
    bool paused = false;
    std::optional<tacmap::Pixel> cursor;
    std::string message;
    Millis now = 0;  ///< The interface's clock, which runs on while the world is paused.

    /// Adds a range ring and a sweep, which follow their units by key.
    tacmap::Result<void> start() {
        minimap.settings.camera_bounds = tacmap::Bounds{-7200, -5400, 7200, 5400};
        panel.restore({510, 10});

        tacmap::Entry ring{tacmap::EntryKind::range_ring};
        ring.position_key = hero_id;
        ring.radius = radar_range;
        ring.color = {255, 230, 140, 150};
        tacmap::Entry sweep{tacmap::EntryKind::sweep};
        sweep.position_key = sweep.heading_key = tower_id;
        sweep.radius = 2600;
        sweep.arc = 40;
        sweep.color = {160, 220, 255, 90};
        for (const tacmap::Entry& entry : {ring, sweep}) {
            if (const auto added = minimap.entries().add(entry); !added) return added.error();
        }
        return {};
    }

    void resize(int new_width, int new_height) {
        width = static_cast<float>(new_width);
        height = static_cast<float>(new_height);
        camera.aspect = width / height;
        const tacmap::WholeSize root{static_cast<int>(width / ui_scale), static_cast<int>(height / ui_scale)};
        if (const auto set = panel.set_root(root, ui_scale); !set) log(tacmap::describe(set.error()));
        log("window " + pair_of({new_width, new_height}) + ", radar at " + pair_of(panel.position()));
    }

    void advance(Millis step) {
        now += step;
        for (lag_ += paused ? 0 : step; lag_ >= step_ms; lag_ -= step_ms) {
            world.step([this](const tacmap::AttackAlert& alert) {
                const std::string cell = cell_of(alert.ping.position());
                minimap.add(alert.ping, now);
                message = "Attack in " + cell + "!";
                log("alert " + cell + ' ' + std::string(alert.sound_key));
            });
        }
        radar_contacts.clear();
        for (const Unit& unit : world.battle.units) {
            if (unit.id == hero_id) continue;
            const auto glyph = unit.is_building() ? tacmap::RadarGlyph::box : tacmap::RadarGlyph::plus;
            radar_contacts.push_back(
                {unit.id, tacmap::at_height(unit.position), player_colors[unit.owner], tacmap::glyph_pixels(glyph)});
        }
        panel.update(radar(), {radar_contacts}, now);
        if (tooltip() != logged_tooltip_) log("tooltip " + tooltip().value_or("none"));
        logged_tooltip_ = tooltip();
    }

    /// The minimap stands in the bottom-left corner. Once it is zoomed or round, it follows the camera.
    tacmap::MapProjection map() const {
        tacmap::MapView view{{10, height / ui_scale - 160, round ? 150.0F : 200.0F, 150}, map_bounds};
        if (zoom > 1 || round) view.center = camera.target;
        view.zoom = zoom * (round ? 1.6F : 1);
        view.heading = camera.heading;
        view.shape = round ? tacmap::FrameShape::circle : tacmap::FrameShape::rect;
        view.ui_scale = ui_scale;
        return *tacmap::MapProjection::create(view);
    }

    tacmap::RadarProjection radar() const {
        tacmap::RadarSettings settings;
        settings.outdoor_range = radar_range;
        const Unit& hero = world.hero();
        return *tacmap::RadarProjection::create({tacmap::at_height(hero.position), hero.heading}, settings);
    }

    std::optional<std::string> tooltip() const {
        const Unit* const unit = panel.hovered() ? world.battle.find(*panel.hovered()) : nullptr;
        return unit != nullptr ? std::optional(name_of(*unit)) : std::nullopt;
    }

    tacmap::Color cursor_color() const { return *tacmap::signal_cursor_color(player_colors, local_player); }

    WorldPoint ground_under(tacmap::Pixel pixel) const {
        return camera.ground_under(2 * pixel.x / width - 1, 1 - 2 * pixel.y / height);
    }

private:
    static constexpr float radar_range = 2000;
    Millis lag_ = 0;
    std::optional<std::string> logged_tooltip_;
};

}  // namespace demo
