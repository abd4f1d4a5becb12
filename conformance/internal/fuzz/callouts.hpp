// Callouts: both decoders on any bytes, and whole matches over a bad network.
#pragma once

#include <algorithm>
#include <tacmap/callout.hpp>

#include "callout_match.hpp"
#include "source.hpp"

namespace fuzz {
namespace callouts {

/// A receipt that guarded() can read as a Result.
struct Received {
    CalloutReceipt receipt;
    explicit operator bool() const { return static_cast<bool>(receipt.accepted); }
};

/// Mostly a well-formed message with a byte or two changed, since random bytes seldom get past the header.
inline Packet damaged_message(Source& source) {
    if (source.one_in(4)) {
        const std::string_view bytes = source.text(source.below<std::size_t>(120));
        return {bytes.begin(), bytes.end()};
    }
    detail::CalloutMessage message{source.below<detail::CalloutMessageType>(6), 0, source.whole(), source.whole()};
    message.callout = {65536 + source.below<CalloutId>(17), source.id(4), source.below<std::uint8_t>(7),
                       at_height(source.point(-50, 50)), source.maybe(HostId{7})};
    message.callout.age_ms = source.one_in(8) ? INT64_MAX : source.whole();
    message.slot = source.below<std::uint16_t>(17);
    message.floor = source.below<std::uint64_t>(32);
    message.time = source.maybe(source.one_in(8) ? INT64_MAX : Millis{source.whole()} * 100);
    message.lineage = source.below<std::uint32_t>(3);
    if (source.one_in(4)) message.remainder = at_height(source.point(-1, 1));
    const detail::CalloutBytes bytes = detail::encode_callout(message);
    Packet packet(bytes.begin(), bytes.end());
    for (int left = source.below(3); left > 0; --left) {
        const auto place = source.below<std::size_t>(packet.size());
        packet[place] = source.whole();
    }
    return packet;
}

}  // namespace callouts

/// CALL-15: whatever the bytes and the times, a refusal changes nothing, and what is stored can be shown and sent on.
inline void callout_decoder(Source source) {
    using namespace callouts;
    Server server;
    Client client;
    const Player players[] = {{HostId{0} - 2}, {HostId{0} - 1}, {0}, {1}, {2}};
    const Roster roster{players, [](HostId, HostId) { return Alliance{true}; }};
    for (Millis now = 0; !source.done(); now = source.time_after(now, 100)) {
        const Packet bytes = damaged_message(source);
        const HostId player = source.id(6);
        const CalloutReceipt receipt = guarded(client, [&] { return Received{client.receive(bytes, now)}; }).receipt;
        EXPECT(receipt.consumed ==
               (bytes.size() < 2 ? bytes.size() : std::min<std::size_t>(bytes.size(), 2U + bytes[1])));
        const auto outcome = guarded(server, [&] { return server.receive(player, bytes, roster, now); });
        EXPECT(!outcome || !receipt.accepted);
        if (outcome && outcome->verdict == CalloutVerdict::placed)
            EXPECT(server.find(*outcome->id, now)->sender == player);
        for (const Callout& callout : listed(client, now)) {
            EXPECT(is_finite(callout.position) && client.kind(callout.kind) && callout.age_ms >= 0);
        }
        std::uint8_t packet[longest_callout_message];
        const auto size = guarded(server, [&] { return server.write(player, roster, now, packet); });
        if (size.value_or(0) > 0) EXPECT(Client().receive({packet, *size}, now).accepted);
    }
}

/// CALL-12 to CALL-37: every admitted ping is heard, every client ends up agreeing with the server, and nothing hidden
/// is sent.
inline void callout_timeline(Source source) {
    callouts::Tally tally;
    callouts::play(source, callouts::Weather::calm, tally);
}

}  // namespace fuzz
