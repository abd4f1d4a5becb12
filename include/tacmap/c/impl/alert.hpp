// The functions of alert.h.
#pragma once

#include "../../alert.hpp"
#include "generated/alert.hpp"
#include "ping.hpp"
#include "roster.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

using HostPolicy = AttackPolicy<TACMAP_C_PLAYERS>;

struct HostString {
    std::string_view section, key, value;
};

TACMAP_C_TWIN(tacmap_string, HostString) { pair_equal_names(copy, c, cpp); }

inline std::optional<std::string_view> look_up(Span<const tacmap_string> strings,
                                               std::optional<std::string_view> section, std::string_view key) {
    for (const tacmap_string& item : strings) {
        const HostString string = converted(item);
        if (string.key == key && string.section == section.value_or(string.section)) return string.value;
    }
    return std::nullopt;
}

TACMAP_C_TWIN(tacmap_advisor_strings, AdvisorStrings) {
    cpp.lookup = [all = copy.items(c.strings, c.strings_count)](std::string_view section, std::string_view key) {
        return look_up(all, section, key).value_or("");
    };
    cpp.trigger_string = [all = copy.items(c.trigger_strings, c.trigger_strings_count)](std::string_view name) {
        return look_up(all, std::nullopt, name);
    };
}

TACMAP_C_TWIN(tacmap_hit_outcome, HitOutcome) {
    pair_equal_names(copy, c, cpp);
    leave_out(cpp.sent);  // It is the count of the call's alerts.
}

TACMAP_C_TWIN(tacmap_attack_alert, AttackAlert) {
    pair_equal_names(copy, c, cpp);
    if (cpp.text) Copy::own_text(c.text, c.text_length, *cpp.text);
}

/// Lets `send(deliver)` deliver to a buffer that has room for every player. A refusal leaves the count alone.
template <class C, class Send>
tacmap_status deliver_to(Buffer<C> buffer, const HostRoster& roster, Send send) {
    if (buffer.capacity < roster.players.size()) return buffer.reserve(roster.players.size());
    std::uint32_t count = 0;
    const tacmap_status status = send(Buffer{buffer.items, buffer.capacity, &count});
    if (status == TACMAP_OK) *buffer.count = count;
    return status;
}

TACMAP_C_STATE(tacmap_attack_policy, HostPolicy);

TACMAP_CALL uint32_t tacmap_attack_policy_size() { return size_of<tacmap_attack_policy>(); }

TACMAP_CALL tacmap_status tacmap_attack_policy_init(tacmap_attack_policy* policy, uint32_t size) {
    return initialise(policy, size);
}

TACMAP_CALL tacmap_status tacmap_attack_policy_configure(tacmap_attack_policy* policy,
                                                         const tacmap_attack_settings* settings) {
    return call(nothing, &HostPolicy::configure, policy, settings);
}

TACMAP_CALL tacmap_status tacmap_attack_policy_get_settings(const tacmap_attack_policy* policy,
                                                            tacmap_attack_settings* settings) {
    return call(settings, &HostPolicy::settings, policy);
}

TACMAP_CALL tacmap_status tacmap_attack_policy_on_hit(tacmap_attack_policy* policy, const tacmap_hit* hit,
                                                      const tacmap_roster* roster,
                                                      const tacmap_advisor_strings* strings_or_null, int64_t now,
                                                      tacmap_attack_alert* alerts, uint32_t alerts_capacity,
                                                      uint32_t* alerts_count, tacmap_hit_outcome* outcome) {
    const Buffer buffer{alerts, alerts_capacity, alerts_count};
    const auto report = [&](HostPolicy& its, const Hit& blow, const HostRoster& players,
                            const AdvisorStrings& strings) {
        return deliver_to(buffer, players, [&](auto deliver) {
            return answer(outcome, its.on_hit(blow, players, strings, now, deliver));
        });
    };
    return call(checked(buffer, outcome), report, policy, hit, roster, or_defaults(strings_or_null));
}

TACMAP_CALL tacmap_status tacmap_attack_policy_on_hit_for(tacmap_attack_policy* policy, uint64_t local_player,
                                                          const tacmap_hit* hit, const tacmap_roster* roster,
                                                          const tacmap_advisor_strings* strings_or_null, int64_t now,
                                                          tacmap_flag* has_alert, tacmap_attack_alert* alert) {
    return call(Maybe{has_alert, alert}, &HostPolicy::on_hit_for, policy, local_player, hit, roster,
                or_defaults(strings_or_null), now);
}

TACMAP_CALL tacmap_status tacmap_attack_policy_reset(tacmap_attack_policy* policy) {
    return call(nothing, &HostPolicy::reset, policy);
}

TACMAP_CALL tacmap_status tacmap_advisor_text(tacmap_alert_class alert_class, const char* owner_name,
                                              uint32_t owner_name_length, const tacmap_advisor_strings* strings,
                                              char* text, uint32_t text_capacity, uint32_t* text_length) {
    return call(TextBuffer{text, text_capacity, text_length}, advisor_text, named<AlertClass>(alert_class),
                text_of(owner_name, owner_name_length), strings);
}

TACMAP_CALL tacmap_status tacmap_text_key(tacmap_alert_class alert_class, char* key, uint32_t key_capacity,
                                          uint32_t* key_length) {
    return call(TextBuffer{key, key_capacity, key_length}, text_key, named<AlertClass>(alert_class));
}

TACMAP_CALL tacmap_status tacmap_sound_key(tacmap_alert_class alert_class, char* key, uint32_t key_capacity,
                                           uint32_t* key_length) {
    return call(TextBuffer{key, key_capacity, key_length}, sound_key, named<AlertClass>(alert_class));
}

TACMAP_CALL tacmap_status tacmap_text_duration_ms(uint32_t bytes, int64_t* ms) {
    return call(ms, [&] { return text_duration_ms(bytes); });
}

TACMAP_CALL tacmap_status tacmap_send_completion(const tacmap_completion* completion, const tacmap_roster* roster,
                                                 const tacmap_completion_settings* settings_or_null,
                                                 tacmap_ping_delivery* sent, uint32_t sent_capacity,
                                                 uint32_t* sent_count) {
    const Buffer buffer{sent, sent_capacity, sent_count};
    const auto send = [&](const Completion& done, const HostRoster& players, const CompletionSettings& settings) {
        return deliver_to(buffer, players,
                          [&](auto deliver) { return status_of(send_completion(done, players, deliver, settings)); });
    };
    return call(checked(buffer), send, completion, roster, or_defaults(settings_or_null));
}

TACMAP_CALL tacmap_status tacmap_send_script_ping(const tacmap_script_ping* script, const tacmap_roster* roster,
                                                  tacmap_ping_delivery* sent, uint32_t sent_capacity,
                                                  uint32_t* sent_count) {
    const Buffer buffer{sent, sent_capacity, sent_count};
    const auto send = [&](const ScriptPing& ping, const HostRoster& players) {
        return deliver_to(buffer, players,
                          [&](auto deliver) { return status_of(send_script_ping(ping, players, deliver)); });
    };
    return call(checked(buffer), send, script, roster);
}

TACMAP_CALL tacmap_status tacmap_send_signal(uint64_t sender, const tacmap_point* position, const tacmap_roster* roster,
                                             tacmap_limiter* limiter_or_null, int64_t now, tacmap_ping_delivery* sent,
                                             uint32_t sent_capacity, uint32_t* sent_count, int64_t* wait_ms) {
    const Buffer buffer{sent, sent_capacity, sent_count};
    const auto send = [&](auto& limiter, WorldPoint at, const HostRoster& players) {
        return deliver_to(buffer, players, [&](auto deliver) {
            const Result<SignalOutcome> outcome = send_signal({sender, at}, players, limiter, now, deliver);
            if (outcome) *wait_ms = outcome->wait_ms;
            return status_of(outcome);
        });
    };
    if (limiter_or_null != nullptr) return call(checked(buffer, wait_ms), send, limiter_or_null, position, roster);
    PingLimiter<1, 1> no_limit;
    return call(
        checked(buffer, wait_ms), [&](const auto&... rest) { return send(no_limit, rest...); }, position, roster);
}

TACMAP_CALL tacmap_status tacmap_with_contact_class(uint16_t effects, tacmap_contact_class contact_class,
                                                    uint16_t* packed) {
    return call(packed, with_contact_class, effects, named<ContactClass>(contact_class));
}

TACMAP_CALL tacmap_status tacmap_contact_class_of(uint16_t effects, tacmap_contact_class* contact_class) {
    return call(contact_class, contact_class_of, effects);
}

TACMAP_C_STATE(tacmap_quick_position, QuickPosition);

TACMAP_CALL uint32_t tacmap_quick_position_size() { return size_of<tacmap_quick_position>(); }

TACMAP_CALL tacmap_status tacmap_quick_position_init(tacmap_quick_position* position, uint32_t size) {
    return initialise(position, size);
}

TACMAP_CALL tacmap_status tacmap_quick_position_set(tacmap_quick_position* position, const tacmap_point* point) {
    return call(nothing, &QuickPosition::set, position, point);
}

TACMAP_CALL tacmap_status tacmap_quick_position_recall(const tacmap_quick_position* position,
                                                       const tacmap_bounds* camera_bounds_or_null,
                                                       tacmap_flag* has_camera, tacmap_point* camera) {
    return call(Maybe{has_camera, camera}, &QuickPosition::recall, position, or_none(camera_bounds_or_null));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
