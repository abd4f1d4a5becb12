// What every part of the match's interface shares: the world, the camera, the selection, and the pings on both maps.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <tacmap/minimap.hpp>

#include "../../common/camera.hpp"
#include "log.hpp"
#include "server.hpp"
#include "world.hpp"

namespace demo {

using tacmap::Pixel;

inline constexpr float radar_range = 2000;
inline constexpr tacmap::DistanceStyle metres{32};

/// What the player points at, on a map or in the world.
struct Aim {
    WorldPoint place;
    std::optional<HostId> unit{};
};

struct Game {
    World world;
    CalloutHost server;
    GameCamera camera{camp};
    tacmap::Minimap<> minimap;
    std::vector<HostId> selection;
    std::string message;
    Millis now = 0;  ///< It stops while the game is paused.

    /// Adds a range ring and a sweep, which follow their units by key.
    Game() {
        tacmap::Entry ring{tacmap::EntryKind::range_ring};
        ring.position_key = hero_id;
        ring.radius = radar_range;
        ring.color = {255, 230, 140, 150};
        tacmap::Entry sweep{tacmap::EntryKind::sweep};
        sweep.position_key = sweep.heading_key = tower_id;
        sweep.radius = 2600;
        sweep.arc = 40;
        sweep.color = {160, 220, 255, 90};
        for (const tacmap::Entry& entry : {ring, sweep}) accepted(minimap.entries().add(entry));
        set_wraps(false);
    }

    void advance(Millis time) {
        for (now += time; world.now + step_ms <= now; server.step(world)) {
            world.step([this](const tacmap::AttackAlert& alert) {
                const std::string cell = cell_of(alert.ping.position());
                minimap.add(alert.ping, world.now);
                message = "Attack in " + cell + "!";
                log("alert " + cell + ' ' + std::string(alert.sound_key));
            });
        }
    }

    void set_wraps(bool wraps) {
        world.set_wraps(wraps);
        minimap.settings.camera_bounds = wraps ? map_bounds : tacmap::Bounds{-7200, -5400, 7200, 5400};
    }

    void move_camera(const std::string& cause, std::optional<WorldPoint> target) {
        if (!target) return;
        camera.target = tacmap::clamp_to(minimap.settings.camera_bounds, world.reachable(*target, {0, 0}));
        log(cause + ": camera " + place_of(camera.target));
    }

    /// Does what the minimap asks, and says whether it consumed the event.
    bool obey(const std::string& cause, const tacmap::PointerResult& request) {
        move_camera(cause, request.camera);
        if (request.signal) signal(*request.signal);
        return request.consumed;
    }

    void select(std::vector<HostId> ids) {
        selection = std::move(ids);
        const Unit* const only = selection.size() == 1 ? world.battle.find(selection[0]) : nullptr;
        message = "Selected " + (only != nullptr ? name_of(*only) : std::to_string(selection.size()) + " units");
        log(message);
        if (selection.empty()) message.clear();
    }

    /// What a tooltip says of a unit or a ghost.
    std::optional<std::string> describe(HostId id) const {
        for (const Ghost& ghost : world.sight.ghosts()) {
            if (ghost.id == id) return name_of({ghost.id, ghost.owner, ghost.kind}) + ", as last seen";
        }
        const Unit* const unit = world.battle.find(id);
        return unit != nullptr ? std::optional(name_of(*unit)) : std::nullopt;
    }

    void select_only(std::optional<HostId> id) { select(id ? std::vector<HostId>{*id} : std::vector<HostId>{}); }
    bool is_selected(HostId id) const { return std::count(selection.begin(), selection.end(), id) != 0; }

    /// Sends the player's units among the selection, or the hero if there are none.
    void order(WorldPoint goal, bool queued) {
        int sent = 0;
        for (const HostId id : selection) sent += world.order(id, goal, queued) ? 1 : 0;
        if (sent == 0) world.order(hero_id, goal, queued);
        log((sent == 0 ? "hero" : std::to_string(sent)) + (queued ? " sent on to " : " sent to ") + place_of(goal));
    }

private:
    void signal(WorldPoint place) {
        const auto deliver = [this](const tacmap::PingDelivery& delivery) {
            if (delivery.recipient == local_player) minimap.add(delivery.ping, now);
        };
        const auto sent = tacmap::send_signal({local_player, place}, {players, alliance}, deliver);
        if (!accepted(sent)) return;
        message = "You signal " + cell_of(place);
        log("signal " + cell_of(place) + " to " + std::to_string(*sent) + " players");
    }
};

}  // namespace demo
