// Shows the way to things: callouts on a map, over the world and on the compass bar, and the latest alert.
#pragma once

#include <vector>

#include <tacmap/callout.hpp>
#include <tacmap/compass.hpp>

#include "../game/game.hpp"
#include "../render/mesh_memory.hpp"
#include "../render/pictures.hpp"

namespace demo {

class Markers {
public:
    Markers(const Game& game, const tacmap::CalloutClient<>& callouts) : game_(game), callouts_(callouts) {}

    /// Sizes are in the map's logical units.
    void draw_on_map(const tacmap::MapProjection& map, float symbol_size, float text_size, Mesh& mesh) const {
        tacmap::CalloutStyle style;
        style.map_size = symbol_size;
        style.text_size = text_size;
        style.distance = metres;
        tacmap::draw_callouts_on_map(map, callouts_, hero(), game_.now, style, mesh);
    }

    void draw_over_world(Mesh& mesh) const {
        tacmap::ScreenView view{game_.window};
        view.safe_area = tacmap::SafeArea{300, 120, 240, 30};  // Clear of the keys, the compass bar and the radar.
        draw_latest_alert(view, mesh);

        tacmap::CalloutStyle style;
        style.screen_size = 32;
        style.text_size = 16;
        style.distance = metres;
        tacmap::draw_callouts_on_screen(game_.camera.matrix(), view, callouts_, hero(), game_.now, style, mesh);
    }

    /// The player's hall is a mark of the game's own, beside the callouts.
    void draw_compass(Mesh& mesh) const {
        tacmap::CompassBarView view{{320, 10, game_.window.width - 640, 32}, hero(), game_.camera.heading};
        view.wrap = game_.world.period();
        const tacmap::CompassMark marks[] = {{0, own_outpost, player_colors[local_player], {}, keep_icon}};
        tacmap::CompassBarStyle style;
        style.name_size = 16;
        style.mark_size = 20;
        style.distance = metres;
        tacmap::draw_compass_bar(*tacmap::CompassBar::create(view), marks, callouts_, game_.now, style, mesh);
    }

private:
    WorldPoint hero() const { return game_.world.hero().position; }

    /// An arrow over the place, or at the edge on the side to turn to, even for a place behind the camera.
    void draw_latest_alert(const tacmap::ScreenView& view, Mesh& mesh) const {
        if (game_.minimap.history().positions().empty()) return;
        const WorldPoint place = game_.minimap.history().positions()[0];
        const auto marker = tacmap::project_to_screen(game_.camera.matrix(), view, tacmap::at_height(place));
        if (!marker) return;
        const float turn = marker->at_edge ? marker->turn : 180;
        put(mesh, tacmap::SpriteCommand{arrow_sprite, marker->pixel, 40, 40, turn, tacmap::Color{255, 214, 102}});
        put(mesh, tacmap::TextCommand{cell_of(place), marker->pixel, 14, {}, 0.5F, 2.8F});
    }

    const Game& game_;
    const tacmap::CalloutClient<>& callouts_;
};

}  // namespace demo
