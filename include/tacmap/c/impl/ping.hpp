// The functions of ping.h.
#pragma once

#include "../../ping.hpp"
#include "base.hpp"
#include "generated/ping.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

using HostLimiter = PingLimiter<TACMAP_C_PLAYERS, TACMAP_C_LIMITER_COUNT>;

TACMAP_C_TWIN(tacmap_ping, Ping) {
    WorldPoint position = cpp.position();
    float seconds = cpp.seconds();
    Color color = cpp.color();
    std::uint8_t flags = cpp.flags();
    copy(c.position, position);
    copy(c.seconds, seconds);
    copy(c.color, color);
    copy(c.flags, flags);
    copy.keep(Ping::create(position, seconds, color, flags), cpp);
}

TACMAP_CALL tacmap_status tacmap_ping_encode(const tacmap_ping* ping, uint8_t* payload, uint32_t payload_capacity,
                                             uint32_t* payload_count) {
    return call(
        Buffer{payload, payload_capacity, payload_count}, [](const Ping& its) { return encode(its); }, ping);
}

TACMAP_CALL tacmap_status tacmap_ping_decode(const uint8_t* bytes, uint32_t bytes_count, tacmap_ping* ping,
                                             uint32_t* consumed) {
    const auto read = [&](Bytes payload) {
        const DecodedPing decoded = decode(payload);
        put(consumed, decoded.consumed);
        return answer(ping, decoded.ping);
    };
    return call(checked(ping, consumed), read, bytes_of(bytes, bytes_count));
}

TACMAP_CALL tacmap_status tacmap_ping_lifetime_ms(const tacmap_ping* ping, int64_t* ms) {
    return call(ms, &Ping::lifetime_ms, ping);
}

TACMAP_CALL tacmap_status tacmap_ping_marker(const tacmap_pixel* center, int64_t elapsed_ms, tacmap_flag extra_effects,
                                             float ui_scale, tacmap_rect* rects, uint32_t rects_capacity,
                                             uint32_t* rects_count) {
    return call(Buffer{rects, rects_capacity, rects_count}, ping_marker, center, elapsed_ms, extra_effects != 0,
                ui_scale);
}

TACMAP_C_STATE(tacmap_limiter, HostLimiter);

TACMAP_CALL uint32_t tacmap_limiter_size() { return size_of<tacmap_limiter>(); }

TACMAP_CALL tacmap_status tacmap_limiter_init(tacmap_limiter* limiter, uint32_t size) {
    return initialise(limiter, size);
}

TACMAP_CALL tacmap_status tacmap_limiter_configure(tacmap_limiter* limiter, int32_t count, int64_t window_ms) {
    return call(
        nothing,
        [&](HostLimiter& its) {
            return its.configure({count, window_ms});
        },
        limiter);
}

TACMAP_CALL tacmap_status tacmap_limiter_admit(tacmap_limiter* limiter, uint64_t sender, int64_t now,
                                               tacmap_admission* admission) {
    return call(admission, &HostLimiter::admit, limiter, sender, now);
}

TACMAP_CALL tacmap_status tacmap_limiter_reset(tacmap_limiter* limiter) {
    return call(nothing, &HostLimiter::reset, limiter);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
