// The callouts' server, and the scripted ally who plays on it. In a real game, a network carries these bytes.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <tacmap/callout.hpp>

#include "log.hpp"
#include "world.hpp"

namespace demo {

/// The server and the client must agree on these.
inline tacmap::CalloutSettings callout_settings() {
    tacmap::CalloutSettings settings;
    settings.renew_radius = 200;
    return settings;
}

class CalloutHost {
public:
    CalloutHost() { accepted(server_.configure(callout_settings())); }

    /// The sender is whoever the connection belongs to, whatever the bytes say.
    void receive(HostId sender, tacmap::Bytes request, Millis now) {
        const auto outcome = server_.receive(sender, request, roster_, now);
        if (!accepted(outcome)) return;
        if (outcome->verdict == tacmap::CalloutVerdict::cancelled) log("callout cancelled");
        if (outcome->verdict == tacmap::CalloutVerdict::held_back) log("callout held back");
    }

    /// Call it after each step of the world.
    void step(const World& world) {
        play_ally(world);
        server_.update(roster_, world.now, [&](HostId /*sender*/, HostId target) { return world.sight_of(target); });
    }

    /// Calls `send(tacmap::Bytes)` with each packet that a player is due.
    template <class Send>
    void flush(HostId player, Millis now, Send&& send) {
        std::uint8_t packet[512];
        while (true) {
            const auto size = server_.write(player, roster_, now, packet);
            if (!size) return log(tacmap::describe(size.error()));
            if (*size == 0) return;
            send(tacmap::Bytes(packet, *size));
        }
    }

private:
    /// A bot needs no bytes. It calls out on a timetable, and answers each of the player's callouts after two seconds.
    void play_ally(const World& world) {
        namespace kind = tacmap::callout_kind;
        const auto call = [&](Millis due, const tacmap::CalloutPlacement& placement) {
            if (world.now % 32000 == due) accepted(server_.place(ally, placement, roster_, world.now));
        };
        call(3000, {kind::defend, tacmap::at_height(gatehouse)});
        call(9000, {kind::need_help, tacmap::at_height(ally_outpost)});
        call(18000, {kind::danger, tacmap::at_height(own_outpost + WorldPoint{1200, 300})});
        if (const auto hawk = world.sight_of(hawk_id)) call(26000, {kind::enemy, *hawk, hawk_id});

        std::vector<tacmap::CalloutId> unanswered;
        server_.for_each(world.now, [&](const tacmap::Callout& callout) {
            if (callout.sender != ally && callout.age_ms >= 2000 && callout.acknowledgements == 0)
                unanswered.push_back(callout.id);
        });
        for (const tacmap::CalloutId id : unanswered) accepted(server_.acknowledge(ally, id, roster_, world.now));
    }

    tacmap::Roster roster_{players, alliance};
    tacmap::CalloutServer<> server_;
};

}  // namespace demo
