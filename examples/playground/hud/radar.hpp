// The hero's radar, in a panel that can be hovered, dragged and locked.
#pragma once

#include <optional>
#include <vector>

#include <tacmap/radar.hpp>

#include "../game/game.hpp"
#include "../render/mesh_memory.hpp"

namespace demo {

class Radar {
public:
    explicit Radar(Game& game) : game_(game) { panel_.restore({510, 10}); }

    void fit_window() {
        const tacmap::Rect& window = game_.window;
        accepted(panel_.set_root(
            {static_cast<int>(window.width / ui_scale), static_cast<int>(window.height / ui_scale)}, ui_scale));
        log("radar at " + pair_of(panel_.position()));
    }

    /// `clock` runs on in a pause.
    void update(Millis clock) {
        contacts_.clear();
        for (const Unit& unit : game_.world.battle.units) {
            if (unit.id == hero_id) continue;
            const auto glyph = unit.is_building() ? tacmap::RadarGlyph::box : tacmap::RadarGlyph::plus;
            contacts_.push_back({unit.id, unit.place(), player_colors[unit.owner], tacmap::glyph_pixels(glyph)});
        }
        panel_.select(game_.selection.size() == 1 ? std::optional(game_.selection[0]) : std::nullopt);
        panel_.update(projection(), {contacts_}, clock);
    }

    // Both say whether the radar consumed the event.
    bool move(std::optional<Pixel> cursor) { return panel_.move(projection(), {contacts_}, cursor).consumed; }
    bool press(Pixel pixel) {
        const tacmap::PanelResult pressed = panel_.press(projection(), {contacts_}, pixel);
        if (pressed.selected) game_.select_only(pressed.selected);
        if (pressed.locked) log(*pressed.locked ? "radar locked" : "radar unlocked");
        return pressed.consumed;
    }

    void release() {
        if (const auto moved = panel_.release().moved) log("radar moved to " + pair_of(*moved));
    }

    std::optional<HostId> hovered() const { return panel_.hovered(); }
    void draw(Mesh& mesh) const { panel_.draw(projection(), {contacts_}, mesh); }

private:
    static constexpr float ui_scale = 2;

    tacmap::RadarProjection projection() const {
        tacmap::RadarSettings settings;
        settings.outdoor_range = radar_range;
        settings.wrap = game_.world.period();
        return *tacmap::RadarProjection::create({game_.world.hero().place(), game_.world.hero().heading}, settings);
    }

    Game& game_;
    tacmap::RadarPanel panel_;
    std::vector<tacmap::RadarContact> contacts_;
};

}  // namespace demo
