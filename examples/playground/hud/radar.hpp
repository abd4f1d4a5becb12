// The hero's radar, in a panel that can be hovered, dragged and locked.
#pragma once

#include <optional>
#include <vector>

#include <tacmap/radar.hpp>

#include "display.hpp"
#include "match_content.hpp"

namespace demo {

class Radar {
public:
    Radar(Game& game, const Display& display) : game_(game), display_(display) {}

    /// It keeps to the top-right corner until the player moves it.
    void fit_window() {
        const float size = display_.is_compact() ? 1 : 2;
        const tacmap::WholeSize root{static_cast<int>(display_.width / size), static_cast<int>(display_.height / size)};
        accepted(panel_.set_root(root, size * display_.scale));
        panel_.restore(
            moved_to_.value_or(tacmap::WholePixel{root.width - 130, static_cast<int>(display_.corner_top())}));
        log("radar at " + pair_of(panel_.position()));
    }

    /// Soldiers are blips, and the others are the marks that the maps show.
    void update() {
        contacts_.clear();
        marks_.clear();
        for (const Unit& unit : game_.world.battle.units) {
            if (unit.id == hero_id || !game_.world.sight.sees(unit)) continue;
            if (unit.kind == UnitKind::soldier) {
                contacts_.push_back({unit.id, unit.place(), player_colors[unit.owner]});
            } else {
                marks_.push_back(mark_of(game_, unit, 10));
            }
        }
        panel_.select(game_.selection.size() == 1 ? std::optional(game_.selection[0]) : std::nullopt);
        panel_.update(projection(), scene(), display_.clock);
    }

    // Both say whether the radar consumed the event.
    bool move(std::optional<Pixel> cursor) { return panel_.move(projection(), scene(), cursor).consumed; }
    bool press(Pixel pixel) {
        const tacmap::PanelResult pressed = panel_.press(projection(), scene(), pixel);
        if (pressed.selected) game_.select_only(pressed.selected);
        if (pressed.locked) log(*pressed.locked ? "radar locked" : "radar unlocked");
        return pressed.consumed;
    }

    void release() {
        const std::optional<tacmap::WholePixel> moved = panel_.release().moved;
        if (!moved) return;
        moved_to_ = moved;
        log("radar moved to " + pair_of(*moved));
    }

    std::optional<HostId> hovered() const { return panel_.hovered(); }
    void draw(Mesh& mesh) const { panel_.draw(projection(), scene(), mesh); }

private:
    tacmap::RadarScene scene() const {
        tacmap::RadarScene scene{contacts_};
        scene.style.lines = {200, 164, 92};
        scene.map_marks = marks_;
        scene.mark_style.text_size = 0;
        scene.mark_style.cue_size = 4;
        return scene;
    }

    tacmap::RadarProjection projection() const {
        tacmap::RadarSettings settings;
        settings.outdoor_range = radar_range;
        settings.wrap = game_.world.period();
        return *tacmap::RadarProjection::create({game_.world.hero().place(), game_.world.hero().heading}, settings);
    }

    Game& game_;
    const Display& display_;
    std::optional<tacmap::WholePixel> moved_to_;
    tacmap::RadarPanel panel_;
    std::vector<tacmap::RadarContact> contacts_;
    std::vector<tacmap::Mark> marks_;
};

}  // namespace demo
