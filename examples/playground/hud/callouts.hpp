// The player's side of the callouts: the wheel, the requests, what the server answers, and muting.
#pragma once

#include <optional>
#include <string>

#include <tacmap/callout.hpp>

#include "../game/game.hpp"
#include "display.hpp"

namespace demo {

class Callouts {
public:
    explicit Callouts(Game& game) : game_(game) {
        tacmap::CalloutWheelSettings settings;
        settings.show_after_ms = 0;  // The game's clock stops in a pause, and the wheel must still show.
        accepted(wheel_.configure(settings));
        accepted(client_.configure(callout_settings()));
    }

    const tacmap::CalloutClient<>& client() const { return client_; }
    const tacmap::CalloutWheel& wheel() const { return wheel_; }
    bool wheel_is_open() const { return wheel_.state(game_.now).has_value(); }

    /// The callout belongs where the player points now, and not where the pointer ends up.
    void open_wheel(Pixel pixel, const Aim& aim, const Display& display) {
        const auto target = aim.unit ? game_.world.sight_of(*aim.unit) : std::nullopt;
        placement_ = {0, target.value_or(tacmap::at_height(aim.place)), aim.unit};
        if (accepted(wheel_.press(pixel, game_.now, display.scale, display.viewport()))) log("wheel opened");
    }

    void move(Pixel pixel) { wheel_.move(pixel); }
    void tilt(WorldPoint stick) { wheel_.tilt(stick.x, stick.y); }

    void cancel_wheel() {
        if (wheel_is_open()) log("wheel cancelled");
        wheel_.cancel();
    }

    void release_wheel() {
        const auto kind = wheel_.release();
        if (!kind) return;
        placement_.kind = *kind;
        if (const auto request = client_.place(placement_); accepted(request)) send(*request);
    }

    void acknowledge_ally() {
        client_.for_each(game_.now, [this](const tacmap::Callout& callout) {
            if (callout.sender == ally) send(client_.acknowledge(callout.id));
        });
    }

    void cancel_own() {
        client_.for_each(game_.now, [this](const tacmap::Callout& callout) {
            if (callout.sender == local_player) send(client_.cancel(callout.id));
        });
    }

    void toggle_mute() {
        if (client_.is_muted(ally)) {
            client_.unmute(ally);
        } else {
            accepted(client_.mute(ally));
        }
        game_.message = client_.is_muted(ally) ? "Teal is muted" : "Teal is heard";
        log(game_.message);
    }

    void look_at_newest() {
        if (const auto newest = client_.newest(game_.now))
            game_.move_camera("callout", tacmap::on_ground(newest->position));
    }

    /// Each frame: reads what the server has sent, and keeps callouts on their targets.
    void update() {
        game_.server.flush(local_player, game_.now, [this](tacmap::Bytes packet) {
            while (!packet.empty()) {
                const tacmap::CalloutReceipt receipt = client_.receive(packet, game_.now);
                if (accepted(receipt.accepted) && receipt.notice) announce(*receipt.notice);
                packet = {packet.data() + receipt.consumed, packet.size() - receipt.consumed};
            }
        });
        client_.follow([this](HostId target) { return game_.world.sight_of(target); });
    }

private:
    void send(const tacmap::CalloutRequest& request) { game_.server.receive(local_player, request, game_.now); }

    void announce(const tacmap::CalloutNotice& notice) {
        const tacmap::Callout& callout = notice.callout;
        const Unit* const target = callout.target ? game_.world.battle.find(*callout.target) : nullptr;
        game_.message = std::string(players[notice.player].name) +
                        (notice.event == tacmap::CalloutEvent::acknowledged ? " answers " : ": ") +
                        notice.name.c_str() + ", " +
                        (target != nullptr ? name_of(*target) : cell_of(tacmap::on_ground(callout.position)));
        log(game_.message + " (" + notice.sound_key.c_str() + ')');
    }

    Game& game_;
    tacmap::CalloutClient<> client_;
    tacmap::CalloutWheel wheel_;
    tacmap::CalloutPlacement placement_;
};

}  // namespace demo
