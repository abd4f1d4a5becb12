// The server: it runs the battle, and asks tacmap who hears of what.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <tacmap/alert.hpp>

#include "script.hpp"

namespace demo {

/// What goes over the wire to one player.
struct Message {
    HostId recipient = 0;
    tacmap::PingPayload payload{};
    std::string_view kind;
    std::string text;
};

class Server {
public:
    Battle battle;
    std::vector<tacmap::Player> players;

    explicit Server(std::string_view ally_name)
        : players{{azure, "Azure"}, {teal, ally_name}, {crimson, "Crimson"}, {amber, "Amber"}} {
        for (const Squad& squad : squads) battle.add(squad);
    }

    /// Plays one step, and fills the outbox.
    tacmap::Result<void> step(Millis now, std::vector<Message>& outbox) {
        const tacmap::Roster roster{players, alliance};
        tacmap::Result<void> outcome;
        const auto note = [&outcome](const auto& sent) {
            if (!sent) outcome = sent.error();
        };

        battle.step(now, [&](const tacmap::Hit& hit) {
            note(policy_.on_hit(hit, roster, {advisor_string}, now, [&](const tacmap::AttackAlert& alert) {
                const std::string text(alert.text ? alert.text->view() : alert.text_key);
                outbox.push_back({alert.recipient, tacmap::encode(alert.ping), "attack", text});
            }));
        });

        const auto post = [&outbox](std::string_view kind, const std::string& text) {
            return [&outbox, kind, text](const tacmap::PingDelivery& delivery) {
                outbox.push_back({delivery.recipient, tacmap::encode(delivery.ping), kind, text});
            };
        };
        for (const Cue& cue : cues) {
            if (cue.time != now) continue;
            if (cue.action == Action::finish_tower) {
                battle.add({cue.player, UnitKind::tower, 1, cue.position});
                note(tacmap::send_completion({tacmap::CompletionKind::construction, cue.player, cue.position}, roster,
                                             post("completion", "A tower is finished."), {3}));
            } else if (cue.action == Action::signal) {
                const std::string sender(players[cue.player].name);
                note(tacmap::send_signal({cue.player, cue.position}, roster, post("signal", sender + " signals.")));
            } else if (cue.action == Action::script_ping) {
                note(tacmap::send_script_ping({cue.position, 4, cue.player, 255, 214, 102, true}, roster,
                                              post("script", "New goal: take Crimson's hall.")));
            }
        }
        return outcome;
    }

private:
    /// Warcraft III's stock delay and range, with a ping that stays long enough to be admired.
    static tacmap::AttackSettings settings() {
        tacmap::AttackSettings stock;
        stock.compat.signal_style.seconds = 6;
        return stock;
    }

    tacmap::AttackPolicy<> policy_ = *tacmap::AttackPolicy<>::create(settings());
};

}  // namespace demo
