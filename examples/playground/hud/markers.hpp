// Shows the way to things in the match, on the compass bar and over the field: callouts, halls and the latest alert.
#pragma once

#include <string>
#include <vector>

#include <tacmap/callout.hpp>
#include <tacmap/compass.hpp>

#include "display.hpp"
#include "match_content.hpp"

namespace demo {

class Markers {
public:
    Markers(const Game& game, const tacmap::CalloutClient<>& callouts, const Display& display)
        : game_(game), callouts_(callouts), display_(display) {}

    /// The latest alert stays at the edge on the side to turn to, even for a place behind the camera.
    void draw_over_field(Mesh& mesh) const {
        tacmap::ScreenView view{display_.viewport(), 0, display_.scale};
        view.safe_area =
            display_.is_compact() ? tacmap::SafeArea{40, 120, 40, 60} : tacmap::SafeArea{330, 130, 250, 70};
        view.wrap = game_.world.period();

        std::vector<tacmap::Mark> marks;
        std::string name;
        if (const auto alerts = game_.minimap.history().positions(); !alerts.empty()) {
            name = "Alert in " + cell_of(alerts[0]);
            tacmap::Mark& alert =
                marks.emplace_back(tacmap::Mark{{0, alerts[0], {255, 214, 102}, 30, swords_icon}, name});
            alert.contact.edge_marker = true;
            alert.contact.edge_look = tacmap::EdgeLook::itself;
            alert.contact.in_fog = tacmap::InFog::shown;
        }

        tacmap::CalloutStyle style;
        style.screen_size = 30;
        style.text_size = 16;
        style.distance = metres;
        tacmap::draw_marks_on_screen(game_.camera.matrix(), view, scene_of(marks), callouts_, game_.now, style, mesh);
    }

    void draw_compass(Mesh& mesh) const {
        tacmap::CompassBarView view{display_.compass_rect(), game_.world.hero().position, game_.camera.heading};
        view.ui_scale = display_.scale;
        view.wrap = game_.world.period();

        std::vector<tacmap::Mark> marks;
        for (const Unit& unit : game_.world.battle.units) {
            if (!unit.is_building()) continue;
            marks.push_back(mark_of(game_, unit, 20));
            marks.back().name = {};
            marks.back().show_distance = false;
        }

        tacmap::CompassBarStyle style;
        style.background = {16, 22, 30, 170};
        style.name_size = 17;
        style.number_size = display_.is_compact() ? 0 : 12;
        style.mark_size = 21;
        tacmap::draw_compass_bar(*tacmap::CompassBar::create(view), scene_of(marks), callouts_, game_.now, style, mesh);
    }

private:
    tacmap::MarkScene scene_of(const std::vector<tacmap::Mark>& marks) const {
        return {marks, game_.world.hero().place(), {14, {}, metres}, game_.world.sight.fog()};
    }

    const Game& game_;
    const tacmap::CalloutClient<>& callouts_;
    const Display& display_;
};

}  // namespace demo
