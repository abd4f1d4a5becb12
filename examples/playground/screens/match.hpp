// The match: the field, with the minimap, the radar, the compass bar and callouts over it.
#pragma once

#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "../hud/commands.hpp"
#include "../hud/corner_map.hpp"
#include "../hud/field.hpp"
#include "../hud/markers.hpp"
#include "../hud/radar.hpp"
#include "screen.hpp"

namespace demo {

class Match final : public Screen {
public:
    Match(Game& game, Callouts& callouts, const Display& display)
        : game_(game), callouts_(callouts), display_(display) {}

    /// An event goes to the wheel, the radar, the minimap and the field, until one consumes it.
    void take(const Event& event) override {
        const std::optional<Pixel> at = pointer();
        if (commands_.take(event, at, at ? aim(*at) : std::nullopt)) return;
        switch (event.kind) {
            case EventKind::key_down: return press(event);
            case EventKind::left_down:
                if (!press_on_panels(event.pixel)) click_field(event.pixel);
                return;
            case EventKind::touch_down:
                if (!touch_ && !press_on_panels(event.pixel)) touch_ = Touch{event.finger, event.pixel, display_.clock};
                return;
            case EventKind::touch_move: return touch_ ? drag_field(event) : move(event.pixel);
            case EventKind::mouse_move: return move(event.pixel);
            case EventKind::mouse_leave: return move(std::nullopt);
            case EventKind::touch_up: return touch_ ? lift(event) : release();
            case EventKind::left_up: return release();
            default: return;
        }
    }

    void cancel() override {
        commands_.cancel();
        touch_.reset();
        release();
    }

    void fit() override {
        display_.fit(game_.camera, 3600);
        radar_.fit_window();
    }

    void update(float seconds) override {
        if (touch_ && !touch_->drags && !callouts_.wheel_is_open() && display_.clock - touch_->since > 400)
            callouts_.open_wheel(touch_->pixel, field().aim(touch_->pixel), display_);
        if (display_.device == Device::gamepad) steer(seconds);
        radar_.update();
    }

    void draw(Mesh& mesh) const override {
        const Markers markers(game_, callouts_.client(), display_);
        field().draw(mesh);
        markers.draw_over_field(mesh);
        corner_map_.content().draw(callouts_.client(), mesh);
        radar_.draw(mesh);
        markers.draw_compass(mesh);
        const float size = 40 * display_.scale;
        if (display_.device == Device::gamepad)
            put(mesh, tacmap::SpriteCommand{reticle_icon, display_.middle(), size, size});
        commands_.draw(mesh);
    }

    std::vector<Hint> hints() const override {
        return {{"Move the camera", "Arrows", "Drag", "Left stick"},
                {"Turn the camera", "Q, E", "", "Right stick"},
                {"Select", "", "Tap a unit", "A"},
                {"Order", "Right click", "Tap ground", "B"},
                {"Callout wheel", "Hold C", "Hold, slide", "Hold X, stick"},
                {"Answer, mute Teal", "A, T"},
                {"Cancel your callouts", "Backspace"},
                {"Signal", "Alt+G"},
                {"To alert, callout, hero", "Space, V, H"},
                {"To the alerts", "", "", "LB"},
                {"Minimap: zoom, round", "Z, X, R"},
                {"Wrapping world", "W"},
                {"Pause, skip a second", "P, N"}};
    }

    std::vector<Button> buttons() const override {
        return {{"Battle map", 'b', Key::pad_right_bumper},
                {"World map", 'm', Key::pad_y},
                {"Ride out", '\t', Key::pad_start}};
    }

    std::optional<Pixel> pointer() const override {
        return display_.device == Device::gamepad ? display_.middle() : display_.cursor;
    }

    std::optional<std::string> tooltip() const override {
        const std::optional<HostId> id = callouts_.wheel_is_open() ? std::nullopt : radar_.hovered();
        return id ? game_.describe(*id) : std::nullopt;
    }

private:
    /// A finger on the field. It drags the camera, taps, or is held for the wheel.
    struct Touch {
        int finger = 0;
        Pixel pixel;
        Millis since = 0;
        bool drags = false;
    };

    Field field() const { return {game_, display_}; }

    std::optional<Aim> aim(Pixel pixel) const {
        return corner_map_.projection().covers(pixel) ? corner_map_.content().aim(pixel) : field().aim(pixel);
    }

    void press(const Event& event) {
        switch (code_of(event.key)) {
            case code_of(Key::up): return scroll(0, 64);
            case code_of(Key::right): return scroll(90, 64);
            case code_of(Key::down): return scroll(180, 64);
            case code_of(Key::left): return scroll(270, 64);
            case code_of(Key::pad_a): return click_field(display_.middle());
            case 'q': turn(-15); return corner_map_.log_view();
            case 'e': turn(15); return corner_map_.log_view();
            default: break;
        }
        if (event.repeat) return;
        if (event.key == Key{'z'} || event.key == Key{'x'}) corner_map_.magnify(event.key == Key{'z'} ? 2 : 0.5F);
        if (event.key == Key{'r'}) corner_map_.toggle_shape();
    }

    void scroll(float direction, float distance) {
        game_.move_camera("scroll", game_.camera.target + along(game_.camera.heading + direction) * distance);
    }

    void turn(float degrees) { game_.camera.heading = std::fmod(game_.camera.heading + degrees + 360, 360.0F); }

    void steer(float seconds) {
        const WorldPoint tilt{display_.sticks.left.x, -display_.sticks.left.y};
        if (callouts_.wheel_is_open()) return callouts_.tilt(tilt);
        if (length(tilt) > 0.25F) scroll(tacmap::Axes().heading(tilt).value_or(0), 3000 * seconds * length(tilt));
        if (std::abs(display_.sticks.right.x) > 0.25F) turn(120 * seconds * display_.sticks.right.x);
    }

    bool press_on_panels(Pixel pixel) {
        const tacmap::MapProjection map = corner_map_.projection();
        return radar_.press(pixel) || game_.obey("click", game_.minimap.press(map, pixel)) || map.covers(pixel);
    }

    void click_field(Pixel pixel) {
        const Aim at = field().aim(pixel);
        if (game_.obey("click", game_.minimap.click_world(at.place))) return;
        log("click on the world");
        game_.select_only(at.unit);
    }

    /// With no cursor, it has left the window.
    void move(std::optional<Pixel> cursor) {
        if (!radar_.move(cursor) && cursor) game_.obey("drag", game_.minimap.move(*cursor));
    }

    void release() {
        radar_.release();
        if (game_.minimap.release().consumed) log("drag ended");
    }

    void drag_field(const Event& event) {
        if (!touch_ || event.finger != touch_->finger) return;
        const Pixel from = touch_->pixel;
        touch_->drags |= std::hypot(event.pixel.x - from.x, event.pixel.y - from.y) > 10 * display_.scale;
        if (!touch_->drags) return;
        touch_->pixel = event.pixel;
        game_.move_camera("drag", game_.camera.target + field().under(from) - field().under(event.pixel));
    }

    void lift(const Event& event) {
        if (!touch_ || event.finger != touch_->finger) return;
        const Touch touch = *touch_;
        touch_.reset();
        if (callouts_.wheel_is_open()) return callouts_.release_wheel();
        if (touch.drags) return;
        const Aim at = field().aim(touch.pixel);
        at.unit ? game_.select_only(at.unit) : game_.order(at.place, false);
    }

    Game& game_;
    Callouts& callouts_;
    const Display& display_;
    Commands commands_{game_, callouts_, display_};
    CornerMap corner_map_{game_, display_};
    Radar radar_{game_, display_};
    std::optional<Touch> touch_;
};

}  // namespace demo
