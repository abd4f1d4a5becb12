// The full-screen map. It owns a view, which a MapController moves for the wheel and for drags.
#pragma once

#include <optional>
#include <string>

#include <tacmap/map.hpp>

#include "map_content.hpp"

namespace demo {

class FullMap {
public:
    explicit FullMap(Game& game) : game_(game) {}

    bool is_open() const { return open_; }

    void toggle() {
        open_ = !open_;
        cancel();
        log(open_ ? "map opened" : "map closed");
    }

    void toggle_isometric() {
        isometric_ = !isometric_;
        update_view();
    }

    /// Call it when the window or the world has changed. The keys are listed left of the frame.
    void update_view() {
        view_.frame = {160, 0, game_.window.width / ui_scale - 160, game_.window.height / ui_scale};
        view_.ui_scale = ui_scale;
        view_.heading = isometric_ ? 45 : 0;
        view_.squash = isometric_ ? 0.5F : 1;
        view_.fit = isometric_ ? tacmap::MapFit::turned : tacmap::MapFit::contain;
        view_.wrap = game_.world.map_wrap();
        accepted(controller_.constrain(view_));
        log_view();
    }

    void wheel(Pixel pixel, float notches) {
        if (accepted(controller_.wheel(view_, pixel, notches))) log_view();
    }

    void press(Pixel pixel, bool begins_box) {
        if (begins_box) {
            box_ = Box{pixel, pixel};
        } else {
            accepted(controller_.press(view_, pixel));
        }
    }

    void move(Pixel pixel) {
        if (box_) box_->to = pixel;
        accepted(controller_.move(view_, pixel));
    }

    void release() {
        if (box_) game_.select(content().units_in_box(box_->from, box_->to));
        box_.reset();
        const tacmap::GestureResult gesture = controller_.release();
        if (gesture.click) click(*gesture.click);
        if (gesture.consumed && !gesture.click) log_view();
    }

    void cancel() {
        controller_.cancel();
        box_.reset();
    }

    tacmap::MapProjection projection() const { return *tacmap::MapProjection::create(view_); }

    MapContent content() const {
        MapLook look{3, 12};
        look.grid = {10, tacmap::GridLabels::edges, {255, 255, 255, 36}, {255, 255, 255, 220}, 8, 0.5F};
        look.marks.text_size = 6.5F;
        look.marks.cue_size = 5;
        look.marks.distance = metres;
        return {game_, projection(), look};
    }

    void draw_box(Mesh& mesh) const {
        if (!box_) return;
        const auto [from, to] = *box_;
        const Pixel corners[] = {from, {to.x, from.y}, to, {from.x, to.y}};
        put(mesh, tacmap::PolygonCommand{corners, {255, 255, 255, 40}});
        put(mesh, tacmap::PolylineCommand{corners, 2, true, {120, 255, 255}});
    }

private:
    static constexpr float ui_scale = 2;

    struct Box {
        Pixel from, to;
    };

    void click(Pixel pixel) {
        const std::optional<Aim> aim = content().aim(pixel);
        if (aim && game_.obey("click", game_.minimap.click_world(aim->place))) return;
        game_.select_only(content().unit_under(pixel));
    }

    void log_view() const {
        log("map: zoom " + whole(100 * view_.zoom) + "%, centre " + place_of(view_.center.value_or(WorldPoint{})) +
            (isometric_ ? ", isometric" : ", flat") + (game_.world.wraps() ? ", wraps" : ""));
    }

    Game& game_;
    tacmap::MapView view_{{}, map_bounds};
    tacmap::MapController controller_;
    std::optional<Box> box_;
    bool open_ = false;
    bool isometric_ = false;
};

}  // namespace demo
