// The minimap in the bottom-left corner. Once it is zoomed or round, it follows the camera.
#pragma once

#include <algorithm>

#include "display.hpp"
#include "match_content.hpp"

namespace demo {

class CornerMap {
public:
    CornerMap(const Game& game, const Display& display) : game_(game), display_(display) {}

    void magnify(float factor) {
        zoom_ = std::clamp(zoom_ * factor, 1.0F, 8.0F);
        log_view();
    }

    void toggle_shape() {
        round_ = !round_;
        log_view();
    }

    void log_view() const {
        log("view: heading " + whole(game_.camera.heading) + ", zoom " + whole(zoom_) +
            (round_ ? ", round" : ", square"));
    }

    tacmap::MapProjection projection() const {
        const float height = std::min({300.0F, 0.42F * display_.height, 0.4F * display_.width});
        const float margin = display_.is_compact() ? 14 : 20;
        tacmap::MapView view{{margin, display_.height - height - margin, round_ ? height : height * 4 / 3, height},
                             map_bounds};
        if (zoom_ > 1 || round_) view.center = game_.camera.target;
        view.zoom = zoom_ * (round_ ? 1.6F : 1);
        view.heading = game_.camera.heading;
        view.shape = round_ ? tacmap::FrameShape::circle : tacmap::FrameShape::rect;
        view.ui_scale = display_.scale;
        view.wrap = game_.world.map_wrap();
        return *tacmap::MapProjection::create(view);
    }

    MatchContent content() const {
        MapLook look = display_.is_compact() ? MapLook{3, 14} : MapLook{4, 20};
        const tacmap::GridLabels labels = zoom_ > 1 ? tacmap::GridLabels::cells : tacmap::GridLabels::edges;
        look.grid = {10,
                     display_.is_compact() ? tacmap::GridLabels::none : labels,
                     {255, 255, 255, 24},
                     {255, 255, 255, 190},
                     12};
        look.marks.text_size = 0;
        look.border = tacmap::BorderStyle{};
        look.border->text_size = 13;
        if (game_.camera.heading == 0) look.border->badge_size = 0;  // North is plainly up.
        return {game_, projection(), look};
    }

private:
    const Game& game_;
    const Display& display_;
    float zoom_ = 1;
    bool round_ = false;
};

}  // namespace demo
