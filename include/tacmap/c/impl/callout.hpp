// The functions of callout.h.
#pragma once

#include "../../callout.hpp"
#include "callout_server.hpp"
#include "generated/callout.hpp"
#include "mark_style.hpp"
#include "roster.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

using HostClient = CalloutClient<TACMAP_C_PLAYERS, TACMAP_C_CALLOUTS_PER_SENDER>;

TACMAP_C_TWIN(tacmap_kept_kind, CalloutKind) { pair_equal_names(copy, c, cpp); }

struct HostCalloutSettings {
    CalloutSettings rest;
    std::optional<FixedList<CalloutKind, most_callout_kinds>> kinds;

    operator CalloutSettings() const {
        CalloutSettings settings = rest;
        if (kinds) settings.kinds = *kinds;
        return settings;
    }
};

TACMAP_C_TWIN(tacmap_callout_settings, HostCalloutSettings) {
    pair_equal_names(copy, c, cpp);
    leave_out(cpp.rest.kinds);
    if (c.kinds != nullptr) cpp.kinds.emplace();
    if (c.kinds_count > most_callout_kinds) copy.passes(TACMAP_ERROR_BAD_CALLOUT_SETTINGS);
    for (const tacmap_callout_kind& kind : copy.items(c.kinds, c.kinds_count, c.kinds_stride))
        cpp.kinds->push_back(converted(kind));
}

TACMAP_C_TWIN(tacmap_wheel_settings, CalloutWheelSettings) { pair_equal_names(copy, c, cpp); }

TACMAP_C_TWIN(tacmap_open_wheel, OpenCalloutWheel) {
    pair_equal_names(copy, c, cpp);
    static_assert(sizeof c.kinds == most_wheel_sectors);
    for (const std::uint8_t kind : cpp.kinds) c.kinds[c.kinds_count++] = kind;
}

TACMAP_C_NO_TWIN(tacmap_sighting);

/// With no sender, anybody's sighting counts.
inline std::optional<WorldPoint3> sighted(Span<const tacmap_sighting> sightings, std::optional<HostId> sender,
                                          HostId target) {
    for (const tacmap_sighting& seen : sightings) {
        if (seen.target == target && seen.sender == sender.value_or(seen.sender)) return converted(seen.position);
    }
    return std::nullopt;
}

template <class Opaque>
tacmap_status list_callouts(const Opaque* table, Millis now, Buffer<tacmap_callout> buffer) {
    const auto list = [&](const auto& its) { return buffer.gather([&](auto visit) { its.for_each(now, visit); }); };
    return call(checked(buffer), list, table);
}

template <class Opaque>
tacmap_status set_origin(Opaque* end, detail::SharedPoint origin) {
    const auto set = [origin](auto& its) { return its.set_origin(origin); };
    return call(nothing, set, end);
}

/// Making a request changes the client, so the buffer must be known to be large enough first.
template <class Make, class Argument>
tacmap_status make_request(Buffer<std::uint8_t> buffer, Make make, tacmap_callout_client* client, Argument argument) {
    const auto ask = [&](HostClient& its, const auto& what) {
        if (buffer.capacity < longest_callout_message) return buffer.reserve(longest_callout_message);
        return answer(buffer, (its.*make)(what));
    };
    return call(checked(buffer), ask, client, argument);
}

TACMAP_C_STATE(tacmap_callout_server, HostServer);

TACMAP_CALL uint32_t tacmap_callout_server_size() { return size_of<tacmap_callout_server>(); }

TACMAP_CALL tacmap_status tacmap_callout_server_init(tacmap_callout_server* server, uint32_t size) {
    return initialise(server, size);
}

TACMAP_CALL tacmap_status tacmap_callout_server_configure(tacmap_callout_server* server,
                                                          const tacmap_callout_settings* settings) {
    return call(nothing, &HostServer::configure, server, settings);
}

TACMAP_CALL tacmap_status tacmap_callout_server_set_origin(tacmap_callout_server* server, double east, double north,
                                                           double up) {
    return set_origin(server, {east, north, up});
}

TACMAP_CALL tacmap_status tacmap_callout_server_receive(tacmap_callout_server* server, uint64_t sender,
                                                        const uint8_t* request, uint32_t request_count,
                                                        const tacmap_roster* roster, int64_t now,
                                                        tacmap_callout_outcome* outcome) {
    return call(outcome, &HostServer::receive, server, sender, bytes_of(request, request_count), roster, now);
}

TACMAP_CALL tacmap_status tacmap_callout_server_place(tacmap_callout_server* server, uint64_t sender,
                                                      const tacmap_callout_placement* placement,
                                                      const tacmap_roster* roster, int64_t now,
                                                      tacmap_callout_outcome* outcome) {
    return call(outcome, &HostServer::place, server, sender, placement, roster, now);
}

TACMAP_CALL tacmap_status tacmap_callout_server_cancel(tacmap_callout_server* server, uint64_t sender, uint64_t id,
                                                       const tacmap_roster* roster, int64_t now,
                                                       tacmap_callout_outcome* outcome) {
    return call(outcome, &HostServer::cancel, server, sender, id, roster, now);
}

TACMAP_CALL tacmap_status tacmap_callout_server_acknowledge(tacmap_callout_server* server, uint64_t player, uint64_t id,
                                                            const tacmap_roster* roster, int64_t now,
                                                            tacmap_callout_outcome* outcome) {
    return call(outcome, &HostServer::acknowledge, server, player, id, roster, now);
}

TACMAP_CALL tacmap_status tacmap_callout_server_update(tacmap_callout_server* server, const tacmap_roster* roster,
                                                       int64_t now, const tacmap_sighting* sightings,
                                                       uint32_t sightings_count) {
    const auto update = [&](HostServer& its, const HostRoster& players, Span<const tacmap_sighting> seen) {
        its.index.forget();
        its.update(TickRoster(its, players, now), now,
                   [seen](HostId sender, HostId target) { return sighted(seen, sender, target); });
    };
    return call(nothing, update, server, roster, array_of(sightings, sightings_count));
}

TACMAP_CALL tacmap_status tacmap_callout_server_write(tacmap_callout_server* server, uint64_t player,
                                                      const tacmap_roster* roster, int64_t now, uint8_t* packet,
                                                      uint32_t packet_capacity, uint32_t* packet_count) {
    const Buffer buffer{packet, packet_capacity, packet_count};
    const auto write = [&](HostServer& its, const HostRoster& players) {
        if (packet_capacity < longest_callout_message) return buffer.reserve(longest_callout_message);
        const TickRoster lazy(its, players, now);
        return answer(packet_count,
                      detail::CalloutServerParts::write(its, player, lazy, now, {packet, packet_capacity}));
    };
    return call(checked(buffer), write, server, roster);
}

TACMAP_CALL tacmap_status tacmap_callout_server_catch_up(tacmap_callout_server* server, uint64_t player) {
    return call(nothing, &HostServer::catch_up, server, player);
}

TACMAP_CALL tacmap_status tacmap_callout_server_clear(tacmap_callout_server* server) {
    return call(nothing, &HostServer::clear, server);
}

TACMAP_CALL tacmap_status tacmap_callout_server_wait_ms(const tacmap_callout_server* server, uint64_t player,
                                                        int64_t now, int64_t* wait_ms) {
    return call(wait_ms, &HostServer::wait_ms, server, player, now);
}

TACMAP_CALL tacmap_status tacmap_callout_server_find(const tacmap_callout_server* server, uint64_t id, int64_t now,
                                                     tacmap_flag* has_callout, tacmap_callout* callout) {
    return call(Maybe{has_callout, callout}, &HostServer::find, server, id, now);
}

TACMAP_CALL tacmap_status tacmap_callout_server_list(const tacmap_callout_server* server, int64_t now,
                                                     tacmap_callout* callouts, uint32_t callouts_capacity,
                                                     uint32_t* callouts_count) {
    return list_callouts(server, now, {callouts, callouts_capacity, callouts_count});
}

TACMAP_C_STATE(tacmap_callout_client, HostClient);

TACMAP_CALL uint32_t tacmap_callout_client_size() { return size_of<tacmap_callout_client>(); }

TACMAP_CALL tacmap_status tacmap_callout_client_init(tacmap_callout_client* client, uint32_t size) {
    return initialise(client, size);
}

TACMAP_CALL tacmap_status tacmap_callout_client_configure(tacmap_callout_client* client,
                                                          const tacmap_callout_settings* settings) {
    return call(nothing, &HostClient::configure, client, settings);
}

TACMAP_CALL tacmap_status tacmap_callout_client_set_origin(tacmap_callout_client* client, double east, double north,
                                                           double up) {
    return set_origin(client, {east, north, up});
}

TACMAP_CALL tacmap_status tacmap_callout_client_place(tacmap_callout_client* client,
                                                      const tacmap_callout_placement* placement, uint8_t* request,
                                                      uint32_t request_capacity, uint32_t* request_count) {
    return make_request({request, request_capacity, request_count}, &HostClient::place, client, placement);
}

TACMAP_CALL tacmap_status tacmap_callout_client_cancel(tacmap_callout_client* client, uint64_t id, uint8_t* request,
                                                       uint32_t request_capacity, uint32_t* request_count) {
    return make_request({request, request_capacity, request_count}, &HostClient::cancel, client, id);
}

TACMAP_CALL tacmap_status tacmap_callout_client_acknowledge(tacmap_callout_client* client, uint64_t id,
                                                            uint8_t* request, uint32_t request_capacity,
                                                            uint32_t* request_count) {
    return make_request({request, request_capacity, request_count}, &HostClient::acknowledge, client, id);
}

TACMAP_CALL tacmap_status tacmap_callout_client_receive_packet(tacmap_callout_client* client, const uint8_t* packet,
                                                               uint32_t packet_count, int64_t now,
                                                               tacmap_callout_notice* notices,
                                                               uint32_t notices_capacity, uint32_t* notices_count,
                                                               tacmap_status* refusal) {
    constexpr std::size_t shortest_live_message = 28;
    const Buffer buffer{notices, notices_capacity, notices_count};
    const auto receive = [&](HostClient& its, Bytes bytes) {
        // Taking a message changes the client, so the room must be known to be enough first.
        const tacmap_status room = buffer.reserve(bytes.size() / shortest_live_message);
        if (room == TACMAP_OK) *refusal = status_of(its.receive_packet(bytes, now, buffer));
        return room;
    };
    return call(checked(buffer, refusal), receive, client, bytes_of(packet, packet_count));
}

TACMAP_CALL tacmap_status tacmap_callout_client_receive(tacmap_callout_client* client, const uint8_t* packet,
                                                        uint32_t packet_count, int64_t now, tacmap_flag* has_notice,
                                                        tacmap_callout_notice* notice, uint32_t* consumed) {
    const Maybe place{has_notice, notice};
    const auto receive = [&](HostClient& its, Bytes bytes) {
        const CalloutReceipt receipt = its.receive(bytes, now);
        put(consumed, receipt.consumed);
        return receipt.accepted ? give(place, receipt.notice) : status_of(receipt.accepted);
    };
    return call(checked(place, consumed), receive, client, bytes_of(packet, packet_count));
}

TACMAP_CALL tacmap_status tacmap_callout_client_follow(tacmap_callout_client* client, const tacmap_sighting* sightings,
                                                       uint32_t sightings_count) {
    const auto follow = [](HostClient& its, Span<const tacmap_sighting> seen) {
        its.follow([seen](HostId target) { return sighted(seen, std::nullopt, target); });
    };
    return call(nothing, follow, client, array_of(sightings, sightings_count));
}

TACMAP_CALL tacmap_status tacmap_callout_client_mute(tacmap_callout_client* client, uint64_t sender) {
    return call(nothing, &HostClient::mute, client, sender);
}

TACMAP_CALL tacmap_status tacmap_callout_client_unmute(tacmap_callout_client* client, uint64_t sender) {
    return call(nothing, &HostClient::unmute, client, sender);
}

TACMAP_CALL tacmap_status tacmap_callout_client_is_muted(const tacmap_callout_client* client, uint64_t sender,
                                                         tacmap_flag* muted) {
    return call(muted, &HostClient::is_muted, client, sender);
}

TACMAP_CALL tacmap_status tacmap_callout_client_wait_ms(const tacmap_callout_client* client, int64_t now,
                                                        int64_t* wait_ms) {
    return call(wait_ms, &HostClient::wait_ms, client, now);
}

TACMAP_CALL tacmap_status tacmap_callout_client_find(const tacmap_callout_client* client, uint64_t id, int64_t now,
                                                     tacmap_flag* has_callout, tacmap_callout* callout) {
    return call(Maybe{has_callout, callout}, &HostClient::find, client, id, now);
}

TACMAP_CALL tacmap_status tacmap_callout_client_newest(const tacmap_callout_client* client, int64_t now,
                                                       tacmap_flag* has_callout, tacmap_callout* callout) {
    return call(Maybe{has_callout, callout}, &HostClient::newest, client, now);
}

TACMAP_CALL tacmap_status tacmap_callout_client_list(const tacmap_callout_client* client, int64_t now,
                                                     tacmap_callout* callouts, uint32_t callouts_capacity,
                                                     uint32_t* callouts_count) {
    return list_callouts(client, now, {callouts, callouts_capacity, callouts_count});
}

TACMAP_CALL tacmap_status tacmap_callout_client_kind(const tacmap_callout_client* client, uint8_t index,
                                                     tacmap_flag* has_kind, tacmap_kept_kind* kind) {
    return call(Maybe{has_kind, kind}, &HostClient::kind, client, index);
}

TACMAP_C_STATE(tacmap_wheel, CalloutWheel);

TACMAP_CALL uint32_t tacmap_wheel_size() { return size_of<tacmap_wheel>(); }

TACMAP_CALL tacmap_status tacmap_wheel_init(tacmap_wheel* wheel, uint32_t size) { return initialise(wheel, size); }

TACMAP_CALL tacmap_status tacmap_wheel_configure(tacmap_wheel* wheel, const tacmap_wheel_settings* settings) {
    return call(nothing, &CalloutWheel::configure, wheel, settings);
}

TACMAP_CALL tacmap_status tacmap_wheel_press(tacmap_wheel* wheel, const tacmap_pixel* center, int64_t now,
                                             float ui_scale) {
    return call(nothing, &CalloutWheel::press, wheel, center, now, ui_scale, Taken<std::optional<Rect>>{});
}

TACMAP_CALL tacmap_status tacmap_wheel_press_in(tacmap_wheel* wheel, const tacmap_pixel* pointer, int64_t now,
                                                float ui_scale, const tacmap_rect* viewport) {
    return call(nothing, &CalloutWheel::press, wheel, pointer, now, ui_scale, viewport);
}

TACMAP_CALL tacmap_status tacmap_wheel_move(tacmap_wheel* wheel, const tacmap_pixel* pointer) {
    return call(nothing, &CalloutWheel::move, wheel, pointer);
}

TACMAP_CALL tacmap_status tacmap_wheel_move_by(tacmap_wheel* wheel, float right, float down) {
    return call(nothing, &CalloutWheel::move_by, wheel, right, down);
}

TACMAP_CALL tacmap_status tacmap_wheel_tilt(tacmap_wheel* wheel, float right, float up) {
    return call(nothing, &CalloutWheel::tilt, wheel, right, up);
}

TACMAP_CALL tacmap_status tacmap_wheel_release(tacmap_wheel* wheel, tacmap_flag* has_kind, uint8_t* kind) {
    return call(Maybe{has_kind, kind}, &CalloutWheel::release, wheel);
}

TACMAP_CALL tacmap_status tacmap_wheel_cancel(tacmap_wheel* wheel) {
    return call(nothing, &CalloutWheel::cancel, wheel);
}

TACMAP_CALL tacmap_status tacmap_wheel_state(const tacmap_wheel* wheel, int64_t now, tacmap_flag* has_open,
                                             tacmap_open_wheel* open) {
    return call(Maybe{has_open, open}, &CalloutWheel::state, wheel, now);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
