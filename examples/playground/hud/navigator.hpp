// A map that fills the window. It hands the mouse, fingers, keys and a gamepad to a MapController.
#pragma once

#include <optional>
#include <string>

#include <tacmap/map.hpp>

#include "../art/images.hpp"
#include "../game/log.hpp"
#include "../render/mesh_memory.hpp"
#include "../screens/screen.hpp"

namespace demo {

class Navigator {
public:
    tacmap::MapView view;

    Navigator(const Display& display, const tacmap::Bounds& bounds, float most_zoom, float wheel_step)
        : view{{0, 0, 1, 1}, bounds}, display_(display) {
        tacmap::MapControllerSettings settings;
        settings.zoom_range = {1, most_zoom};
        settings.wheel_step = wheel_step;
        settings.glide_ms = 600;
        settings.fit_padding = 80;
        accepted(controller_.configure(settings));
    }

    tacmap::MapProjection projection() const { return *tacmap::MapProjection::create(view); }

    void fit(const tacmap::Rect& frame) {
        view.frame = frame;
        view.ui_scale = display_.scale;
        accepted(controller_.constrain(view));
        logged_.clear();
    }

    /// Gives the pixel of a click, of a tap, or of the reticle when its button is pressed.
    /// `marks` are those that the reticle may go to.
    std::optional<Pixel> take(const Event& event, const tacmap::MarkScene& marks) {
        const auto pointer = static_cast<HostId>(event.finger);
        switch (event.kind) {
            case EventKind::left_down:
            case EventKind::touch_down: accepted(controller_.press(view, event.pixel, pointer)); break;
            case EventKind::mouse_move:
            case EventKind::touch_move:
                accepted(controller_.move(view, event.pixel, pointer));
                shows_reticle_ = false;
                break;
            case EventKind::left_up:
            case EventKind::touch_up: return release(pointer);
            case EventKind::wheel:
                accepted(controller_.ease_wheel(view, display_.cursor.value_or(display_.middle()), event.notches));
                break;
            case EventKind::key_down: return press(event, marks);
            default: break;
        }
        return std::nullopt;
    }

    void update(const tacmap::MarkScene& marks) {
        const Sticks& sticks = display_.sticks;
        const tacmap::PadInput input{sticks.left.x, -sticks.left.y, sticks.right_trigger - sticks.left_trigger};
        accepted(controller_.steer(view, input, display_.clock, marks));
        if (length({input.right, input.up}) > 0.5F || display_.device == Device::gamepad) shows_reticle_ = true;
        log_view_at_rest();
    }

    void cancel() { controller_.cancel(); }

    void fly_to(WorldPoint place, float zoom) {
        accepted(controller_.fly_to(view, place, zoom, display_.clock, flight_ms));
    }
    void show(const tacmap::Bounds& bounds) {
        accepted(controller_.fly_to_bounds(view, bounds, display_.clock, flight_ms));
    }
    void show(tacmap::Span<const WorldPoint> route) {
        accepted(controller_.fly_to_route(view, route, display_.clock, flight_ms));
    }

    /// Where the player points, with the reticle or the mouse.
    std::optional<Pixel> pointer() const {
        return shows_reticle_ ? controller_.reticle(projection()).pixel : display_.cursor;
    }

    void draw_reticle(Mesh& mesh) const {
        const float size = 32 * display_.scale;
        if (shows_reticle_)
            put(mesh, tacmap::SpriteCommand{reticle_icon, controller_.reticle(projection()).pixel, size, size});
    }

private:
    static constexpr Millis flight_ms = 900;

    std::optional<Pixel> release(HostId pointer) {
        const tacmap::GestureResult gesture = controller_.release(pointer);
        if (gesture.consumed && controller_.is_moving()) log("map glides");
        return gesture.click;
    }

    std::optional<Pixel> press(const Event& event, const tacmap::MarkScene& marks) {
        const auto step = [&](Key pad, Key arrow, float right, float up) {
            if (event.key != pad && (event.key != arrow || !event.shift)) return;
            accepted(controller_.step(view, right, up, display_.clock, marks));
            shows_reticle_ = true;
        };
        step(Key::pad_up, Key::up, 0, 1);
        step(Key::pad_right, Key::right, 1, 0);
        step(Key::pad_down, Key::down, 0, -1);
        step(Key::pad_left, Key::left, -1, 0);
        return event.key == Key::pad_a || event.key == Key::enter ? pointer() : std::nullopt;
    }

    void log_view_at_rest() {
        const WorldPoint center = view.center.value_or(WorldPoint{});
        const std::string line =
            "map: zoom " + whole(100 * view.zoom) + "%, centre " + whole(center.x) + ' ' + whole(center.y);
        if (line != latest_) moved_at_ = display_.clock;
        latest_ = line;
        if (display_.clock - moved_at_ >= 200 && line != logged_) log(logged_ = line);
    }

    const Display& display_;
    tacmap::MapController controller_;
    bool shows_reticle_ = false;
    std::string latest_;
    std::string logged_;
    Millis moved_at_ = 0;
};

}  // namespace demo
