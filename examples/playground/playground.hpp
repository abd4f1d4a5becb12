// The game and the parts of its interface, together.
#pragma once

#include <algorithm>
#include <optional>
#include <string>

#include "game/field.hpp"
#include "hud/callouts.hpp"
#include "hud/corner_map.hpp"
#include "hud/full_map.hpp"
#include "hud/radar.hpp"

namespace demo {

inline constexpr tacmap::WholeSize least_window{900, 600};

struct Playground {
    Game game;
    Field field{game};
    CornerMap corner_map{game};
    FullMap full_map{game};
    Radar radar{game};
    Callouts callouts{game};

    std::optional<Pixel> cursor;
    bool paused = false;

    Playground() = default;
    Playground(const Playground&) = delete;  // The parts refer to `game`.
    Playground& operator=(const Playground&) = delete;

    void resize(int width, int height) {
        // A tiling window manager may ignore the least size. The layout keeps to it, and is cut off.
        game.window = {0, 0, static_cast<float>(std::max(width, least_window.width)),
                       static_cast<float>(std::max(height, least_window.height))};
        game.camera.aspect = game.window.width / game.window.height;
        log("window " + pair_of({width, height}));
        radar.fit_window();
        full_map.update_view();
    }

    void advance(Millis time) {
        clock_ += time;
        if (!paused) game.advance(time);
        callouts.update();
        radar.update(clock_);
        log_tooltip_("tooltip " + tooltip().value_or("none"));
    }

    /// What is at a pixel: on the map that shows there, or else in the world.
    std::optional<Aim> aim(Pixel pixel) const {
        if (full_map.is_open()) return full_map.content().aim(pixel);
        if (corner_map.projection().covers(pixel)) return corner_map.content().aim(pixel);
        return field.aim(pixel);
    }

    std::optional<std::string> tooltip() const {
        if (!cursor || callouts.wheel_is_open()) return std::nullopt;
        const auto id = full_map.is_open() ? full_map.content().unit_under(*cursor) : radar.hovered();
        const Unit* const unit = id ? game.world.battle.find(*id) : nullptr;
        return unit != nullptr ? std::optional(name_of(*unit)) : std::nullopt;
    }

private:
    Millis clock_ = 0;
    ChangeLog log_tooltip_{"tooltip none"};
};

}  // namespace demo
