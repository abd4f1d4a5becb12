// Generated from schemas/server.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(AlertClass /*any*/) {
    return adapter::listed("own_unit", "own_town", "ally_unit", "ally_town");
}

constexpr auto names_of(AttackPhase /*any*/) {
    return adapter::listed("resolved_hit", "swing", "launch");
}

constexpr auto names_of(CompletionKind /*any*/) {
    return adapter::listed("construction", "training", "research", "hero_revival", "morph");
}

constexpr auto names_of(ContactClass /*any*/) {
    return adapter::listed("none", "unit", "building", "hero", "gold_mine", "entangled_mine", "haunted_mine",
        "neutral_building");
}

constexpr auto names_of(CooldownScope /*any*/) {
    return adapter::listed("shared", "per_class");
}

constexpr auto names_of(DamageSource /*any*/) {
    return adapter::listed("weapon", "spell", "dot", "splash", "script");
}

constexpr auto names_of(HitVerdict /*any*/) {
    return adapter::listed("attack", "unknown_victim", "not_a_weapon", "other_phase", "not_hostile");
}

constexpr auto names_of(RangeRule /*any*/) {
    return adapter::listed("from_camera", "from_recent_alerts", "from_both");
}

constexpr auto names_of(TownRule /*any*/) {
    return adapter::listed("any_building", "host_decides");
}

inline adapter::Members members_of(const AttackAlert& value);
inline adapter::Members members_of(const HitOutcome& value);
inline adapter::Members members_of(const PingDelivery& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, AllySignal& value);
inline void read(const In& in, AttackSettings& value);
inline void read(const In& in, CompatGuesses& value);
inline void read(const In& in, Completion& value);
inline void read(const In& in, CompletionSettings& value);
inline void read(const In& in, Hit& value);
inline void read(const In& in, PingStyle& value);
inline void read(const In& in, Player& value);
inline void read(const In& in, ScriptPing& value);
inline void read(const In& in, TextTiming& value);

}  // namespace adapter

namespace adapter {

inline void read(const In& in, AllySignal& value) {
    read(in["sender"], value.sender);
    read(in["position"], value.position);
}

inline void read(const In& in, AttackSettings& value) {
    read_if(in["delay"], value.delay_seconds);
    read_if(in["range"], value.range);
    read_if(in["compat"], value.compat);
    read_if(in["wrap"], value.wrap);
}

inline void read(const In& in, CompatGuesses& value) {
    read_if(in["range_rule"], value.range_rule);
    read_if(in["cooldown_scope"], value.cooldown_scope);
    read_if(in["town_rule"], value.town_rule);
    read_if(in["signal_style"], value.signal_style);
    read_if(in["trigger"], value.trigger);
    read_if(in["text_timing"], value.text_timing);
}

inline void read(const In& in, Completion& value) {
    read_if(in["kind"], value.kind);
    read(in["owner"], value.owner);
    read(in["position"], value.position);
}

inline void read(const In& in, CompletionSettings& value) {
    read_if(in["seconds"], value.seconds);
    read_if(in["hero_revival"], value.hero_revival);
    read_if(in["morph"], value.morph);
}

inline void read(const In& in, Hit& value) {
    read(in["victim"], value.victim_owner);
    read(in["attacker"], value.attacker_owner);
    read(in["position"], value.position);
    read(in["building"], value.building);
    read_if(in["town"], value.town);
    read_if(in["source"], value.source);
    read_if(in["phase"], value.phase);
}

inline void read(const In& in, PingStyle& value) {
    read_if(in["color"], value.color);
    read_if(in["seconds"], value.seconds);
}

inline void read(const In& in, Player& value) {
    read(in["id"], value.id);
    read(in["name"], value.name);
    read(in["camera"], value.camera);
    read(in["connected"], value.connected);
}

inline void read(const In& in, ScriptPing& value) {
    read(in["position"], value.position);
    read(in["seconds"], value.seconds);
    read(in["local_player"], value.local_player);
    read_if(in["extra_effects"], value.extra_effects);
}

inline void read(const In& in, TextTiming& value) {
    read_if(in["fixed_ms"], value.fixed_ms);
    read_if(in["fade_ms"], value.fade_ms);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const AttackAlert& value) {
    return {
        {"player", value.recipient},
        {"alert_class", value.alert_class},
        {"text_key", value.text_key},
        {"sound_key", value.sound_key},
        {"model_key", value.model_key},
        {"text", value.text},
        {"text_ms", value.text_ms},
        {"fade_ms", value.fade_ms},
    };
}

inline adapter::Members members_of(const HitOutcome& value) {
    return {
        {"verdict", value.verdict},
        {"watching", value.watching},
        {"cooling", value.cooling},
    };
}

inline adapter::Members members_of(const PingDelivery& value) {
    return {
        {"player", value.recipient},
        {"model_key", value.model_key},
    };
}

}  // namespace tacmap
