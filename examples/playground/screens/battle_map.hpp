// The match's large map, flat or isometric, on which units are picked and ordered.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "../hud/commands.hpp"
#include "../hud/match_content.hpp"
#include "../hud/navigator.hpp"

namespace demo {

class BattleMap final : public Screen {
public:
    BattleMap(Game& game, Callouts& callouts, const Display& display)
        : game_(game), callouts_(callouts), display_(display) {}

    void take(const Event& event) override {
        const std::optional<Pixel> at = event.kind == EventKind::right_down ? event.pixel : navigator_.pointer();
        const MatchContent shown = content();
        if (commands_.take(event, at, at ? shown.aim(*at) : std::nullopt) || take_box(event)) return;
        if (const auto pixel = navigator_.take(event, shown.mark_scene())) click(*pixel);
        if (event.kind != EventKind::key_down || event.repeat) return;
        if (event.key == Key{'i'}) isometric_ = !isometric_;
        if (event.key == Key{'i'} || event.key == Key{'w'}) fit();
    }

    void cancel() override {
        commands_.cancel();
        navigator_.cancel();
        box_.reset();
    }

    /// If there is room, the help is left of the frame.
    void fit() override {
        tacmap::MapView& view = navigator_.view;
        view.heading = isometric_ ? 45 : 0;
        view.squash = isometric_ ? 0.5F : 1;
        view.fit = isometric_ ? tacmap::MapFit::turned : tacmap::MapFit::contain;
        view.wrap = game_.world.map_wrap();
        const float left = display_.is_compact() ? 0 : 320;
        navigator_.fit({left, 0, display_.width - left, display_.height});
        log(isometric_ ? "isometric" : "flat");
    }

    void update(float /*seconds*/) override {
        if (!callouts_.wheel_is_open()) return navigator_.update(content().mark_scene());
        if (display_.device == Device::gamepad) callouts_.tilt({display_.sticks.left.x, -display_.sticks.left.y});
    }

    void draw(Mesh& mesh) const override {
        put(mesh, tacmap::RectCommand{display_.pixels, {10, 16, 24}});
        content().draw(callouts_.client(), mesh);
        if (box_) {
            const auto [from, to] = *box_;
            const Pixel corners[] = {from, {to.x, from.y}, to, {from.x, to.y}};
            put(mesh, tacmap::PolygonCommand{corners, {255, 255, 255, 40}});
            put(mesh, tacmap::PolylineCommand{corners, 2 * display_.scale, true, {120, 255, 255}});
        }
        navigator_.draw_reticle(mesh);
        commands_.draw(mesh);
    }

    std::vector<Hint> hints() const override {
        return {{"Zoom", "Wheel, + -", "Pinch", "Triggers"},
                {"Pan", "Drag, arrows", "Drag", "Stick"},
                {"Next unit", "Shift+arrows", "", "D-pad"},
                {"Select", "Click, Enter", "Tap a unit", "A"},
                {"Select with a box", "Shift+drag"},
                {"Order", "Right click", "Tap ground", "B"},
                {"Add a stop", "Shift+right"},
                {"Callout wheel", "Hold C", "", "Hold X, stick"},
                {"Wrapping world", "W"}};
    }

    std::vector<Button> buttons() const override {
        return {{isometric_ ? "Flat" : "Isometric", 'i', Key::pad_y}, {"Close map", 'b', Key::pad_right_bumper}};
    }

    std::optional<Pixel> pointer() const override { return navigator_.pointer(); }

    std::optional<std::string> tooltip() const override {
        const std::optional<Pixel> at = callouts_.wheel_is_open() ? std::nullopt : navigator_.pointer();
        const std::optional<HostId> id = at ? content().unit_under(*at) : std::nullopt;
        return id ? game_.describe(*id) : std::nullopt;
    }

private:
    struct Box {
        Pixel from, to;
    };

    MatchContent content() const {
        MapLook look{6, 24};
        look.grid = {10, tacmap::GridLabels::edges, {255, 255, 255, 36}, {255, 255, 255, 220}, 15};
        look.marks = {14, {}, metres, 5, 10};
        look.marks.font = display_.font;
        look.scale_bar = tacmap::ScaleBarStyle{140, metres};
        look.scale_bar->text_size = 14;
        look.scale_bar->margin = 24;
        return {game_, navigator_.projection(), look};
    }

    bool take_box(const Event& event) {
        if (event.kind == EventKind::left_down && event.shift) box_ = Box{event.pixel, event.pixel};
        if (!box_) return false;
        if (event.kind == EventKind::mouse_move) box_->to = event.pixel;
        if (event.kind == EventKind::left_up) {
            game_.select(content().units_in_box(box_->from, box_->to));
            box_.reset();
        }
        return true;
    }

    void click(Pixel pixel) {
        const std::optional<Aim> aim = content().aim(pixel);
        if (!aim || game_.obey("click", game_.minimap.click_world(aim->place))) return;
        if (!aim->unit && display_.device == Device::touch) return game_.order(aim->place, false);
        game_.select_only(aim->unit);
    }

    Game& game_;
    Callouts& callouts_;
    const Display& display_;
    Commands commands_{game_, callouts_, display_};
    Navigator navigator_{display_, map_bounds, 16, 1.25F};
    std::optional<Box> box_;
    bool isometric_ = false;
};

}  // namespace demo
