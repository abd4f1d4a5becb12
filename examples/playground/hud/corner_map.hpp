// The minimap in the bottom-left corner. Once it is zoomed or round, it follows the camera.
#pragma once

#include <algorithm>

#include "map_content.hpp"

namespace demo {

class CornerMap {
public:
    explicit CornerMap(const Game& game) : game_(game) {}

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
        tacmap::MapView view{{10, game_.window.height / ui_scale - 160, round_ ? 150.0F : 200.0F, 150}, map_bounds};
        if (zoom_ > 1 || round_) view.center = game_.camera.target;
        view.zoom = zoom_ * (round_ ? 1.6F : 1);
        view.heading = game_.camera.heading;
        view.shape = round_ ? tacmap::FrameShape::circle : tacmap::FrameShape::rect;
        view.ui_scale = ui_scale;
        view.wrap = game_.world.map_wrap();
        return *tacmap::MapProjection::create(view);
    }

    MapContent content() const {
        MapLook look{2, 10};
        look.grid = {10,
                     zoom_ > 1 ? tacmap::GridLabels::cells : tacmap::GridLabels::edges,
                     {255, 255, 255, 24},
                     {255, 255, 255, 190},
                     5};
        look.marks.text_size = 0;
        look.marks.cue_size = 4;
        return {game_, projection(), look};
    }

    /// The background of a slightly larger frame.
    void draw_border(Mesh& mesh) const {
        tacmap::MapView view = projection().view();
        view.frame = {view.frame.x - 2, view.frame.y - 2, view.frame.width + 4, view.frame.height + 4};
        tacmap::draw_background(*tacmap::MapProjection::create(view), {10, 20, 28}, mesh);
    }

private:
    static constexpr float ui_scale = 2;

    const Game& game_;
    float zoom_ = 1;
    bool round_ = false;
};

}  // namespace demo
