// The game as every platform runs it: it chooses the screen, hands it the events, and draws each frame.
#include <algorithm>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "art/sheet.hpp"
#include "hud/held_keys.hpp"
#include "hud/panels.hpp"
#include "screens/battle_map.hpp"
#include "screens/match.hpp"
#include "screens/ride.hpp"
#include "screens/world_map.hpp"

namespace demo {
namespace {

class Playground final : public App {
public:
    Playground(Platform& platform, bool paused) : platform_(platform), paused_(paused) {
        platform.set_texture(battlefield_texture, paint_battlefield());
        display_.clock = platform.now();
        fit_window();
        if (display_.is_compact() && window_.pixel_ratio > 1) display_.device = Device::touch;
    }

    void take(const Event& event) override {
        held_keys_.take(event);
        note_device(event);
        if (event.kind == EventKind::focus_lost) {
            screen_->cancel();
            journey_.save();
        } else if (const std::optional<Button> button = button_for(event)) {
            press({EventKind::key_down, {}, Key{button->key}});
        } else if (event.kind == EventKind::key_down) {
            press(event);
        } else {
            screen_->take(event);
        }
    }

    void frame() override {
        fit_window();
        const Millis now = platform_.now();
        const Millis time = std::min<Millis>(tacmap::elapsed(display_.clock, now), 250);
        display_.clock = now;
        read_sticks();
        if (!paused_) advance(time);
        callouts_.update();
        screen_->update(static_cast<float>(time) / 1000);
        match_fog_.update(game_.world.sight.fog(), now);
        world_.update();
        world_.tiles.load(std::max<Millis>(6, time / 2));  // A slow machine gives up frames, and does not wait longer.

        const std::optional<std::string> tooltip = screen_->tooltip();
        log_tooltip_("tooltip " + tooltip.value_or("none"));
        platform_.draw(mesh_memory_.fill(art_.atlas(), [&](Mesh& mesh) { draw(tooltip, mesh); }));
    }

private:
    bool shows_match() const { return screen_ == &match_ || screen_ == &battle_map_; }
    bool shows_map() const { return screen_ == &world_map_ || screen_ == &battle_map_; }

    void fit_window() {
        const Window window = platform_.window();
        if (window.width == window_.width && window.height == window_.height &&
            window.pixel_ratio == window_.pixel_ratio)
            return;
        window_ = window;
        display_.fit(window);
        if (display_.scale != art_scale_) art_ = ArtSheet(platform_, art_scale_ = display_.scale);
        display_.font = art_.font();
        log("window " + pair_of({window.width, window.height}));
        screen_->fit();
    }

    /// Only the game that shows goes on.
    void advance(Millis time) { shows_match() ? game_.advance(time) : journey_.advance(time); }

    void read_sticks() {
        const Sticks pad = platform_.sticks();
        if (length({pad.left.x, pad.left.y}) + length({pad.right.x, pad.right.y}) + pad.left_trigger +
                pad.right_trigger >
            0.6F)
            display_.device = Device::gamepad;
        display_.sticks = held_keys_.over(pad);
    }

    void note_device(const Event& event) {
        switch (event.kind) {
            case EventKind::key_down:
                display_.device = event.key >= Key::pad_a ? Device::gamepad : Device::mouse;
                break;
            case EventKind::mouse_move:
            case EventKind::left_down:
            case EventKind::right_down:
                display_.device = Device::mouse;
                display_.cursor = event.pixel;
                break;
            case EventKind::touch_down:
                display_.device = Device::touch;
                display_.cursor.reset();
                break;
            case EventKind::mouse_leave: display_.cursor.reset(); break;
            default: break;
        }
    }

    std::vector<Button> buttons() const {
        std::vector<Button> all = screen_->buttons();
        all.push_back({shows_help_ ? "Hide help" : "Help", '/', Key::pad_back});
        return all;
    }

    std::optional<Button> button_for(const Event& event) const {
        if (event.kind == EventKind::left_down || event.kind == EventKind::touch_down)
            return panels_.button_at(buttons(), event.pixel);
        for (const Button& button : buttons()) {
            if (event.kind == EventKind::key_down && event.key == button.pad) return button;
        }
        return std::nullopt;
    }

    void press(const Event& event) {
        screen_->take(event);
        if (event.key == Key{'n'}) skip_a_second();
        if (event.repeat) return;
        switch (code_of(event.key)) {
            case 'm': return show(screen_ == &world_map_ ? *under_map_ : world_map_);
            case 'b':
                return shows_match() ? show(screen_ == &match_ ? static_cast<Screen&>(battle_map_) : match_) : void();
            case code_of(Key::tab): return show(under_map_ == &match_ ? static_cast<Screen&>(ride_) : match_);
            case code_of(Key::pad_b): return screen_ == &world_map_ ? show(*under_map_) : void();
            case code_of(Key::escape): return screen_->cancel();
            case 'k': return shows_match() ? void() : journey_.visit_keep();
            case 'p': paused_ = !paused_; return log(paused_ ? "paused" : "resumed");
            case '/':
            case '?': shows_help_ = !shows_help_; return;
            default: return;
        }
    }

    void show(Screen& next) {
        screen_->cancel();
        if (shows_map()) log("map closed");
        screen_ = &next;
        if (!shows_map()) under_map_ = screen_;
        log(shows_map() ? "map opened" : shows_match() ? "in the match" : "riding");
        screen_->fit();
        screen_->update(0);
    }

    void skip_a_second() {
        advance(1000);
        callouts_.update();
        log("time " + std::to_string(++skipped_));
    }

    void draw(const std::optional<std::string>& tooltip, Mesh& mesh) const {
        screen_->draw(mesh);
        if (callouts_.wheel_is_open()) return;  // The wheel may need all of the window.
        panels_.draw_buttons(buttons(), mesh);
        if (shows_help_) panels_.draw_help(screen_->hints(), mesh);
        if (shows_match()) panels_.draw_message(game_.message, mesh);
        if (const auto pointer = screen_->pointer(); tooltip && pointer) panels_.draw_tooltip(*tooltip, *pointer, mesh);
    }

    Platform& platform_;
    Window window_{0, 0};
    Display display_;
    HeldKeys held_keys_;
    ArtSheet art_;
    float art_scale_ = 0;
    MeshMemory mesh_memory_;
    Panels panels_{display_};

    Game game_;
    Callouts callouts_{game_};
    FogTexture match_fog_{platform_, match_fog_texture, game_.world.sight.fog(), {186, 110, 0, /*soft_edges*/ true}};
    Journey journey_{platform_};
    WorldContent world_{platform_, journey_, display_};

    Match match_{game_, callouts_, display_};
    BattleMap battle_map_{game_, callouts_, display_};
    Ride ride_{journey_, world_, display_};
    WorldMap world_map_{journey_, world_, display_};
    Screen* screen_ = &match_;
    Screen* under_map_ = &match_;  ///< What shows again when a map closes.

    bool paused_;
    bool shows_help_ = true;
    int skipped_ = 0;
    ChangeLog log_tooltip_{"tooltip none"};
};

}  // namespace

std::unique_ptr<App> start(Platform& platform, bool paused) { return std::make_unique<Playground>(platform, paused); }

}  // namespace demo
