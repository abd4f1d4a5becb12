// Pings alone: one goes over the wire as 17 bytes, shows as a pulsing cross, and expires.
#include <cstdio>

#include <tacmap/ping.hpp>

int main() {
    // The sender.
    const auto ping = tacmap::Ping::create({1200, -350}, 2, {255, 0, 0});
    if (!ping) return 1;
    const tacmap::PingPayload payload = tacmap::encode(*ping);
    std::printf("sent:");
    for (const unsigned byte : payload) std::printf(" %02x", byte);
    std::printf("\n");

    // The receiver gets it whole, and then cut short.
    tacmap::PingRing<> pings;
    for (const tacmap::Bytes bytes : {tacmap::Bytes(payload), tacmap::Bytes(payload.data(), 9)}) {
        const tacmap::DecodedPing packet = tacmap::decode(bytes);
        if (packet.ping) {
            pings.add(*packet.ping, 0);
        } else {
            std::printf("refused: %s\n", tacmap::describe(packet.ping.error()));
        }
    }

    // Each frame.
    for (const tacmap::Millis now : {0, 125, 250, 2000}) {
        std::printf("%d ms: %zu showing\n", static_cast<int>(now), pings.live(now).size());
        for (const tacmap::ActivePing& active : pings.live(now)) {
            const tacmap::WorldPoint place = active.ping.position();
            const tacmap::Pixel pixel{100 + place.x / 50, 100 - place.y / 50};  // Your own map's projection.
            const tacmap::Millis age = tacmap::elapsed(active.arrived, now);
            for (const tacmap::Rect& rect : tacmap::ping_marker(pixel, age, active.ping.has_extra_effects())) {
                std::printf("  fill %g by %g at (%g, %g)\n", rect.width, rect.height, rect.x, rect.y);
            }
        }
    }
}
