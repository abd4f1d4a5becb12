// Generated from schemas/callouts.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(CalloutEvent /*any*/) {
    return adapter::listed("placed", "renewed", "acknowledged");
}

constexpr auto names_of(CalloutVerdict /*any*/) {
    return adapter::listed("placed", "renewed", "cancelled", "acknowledged", "held_back", "ignored");
}

inline adapter::Members members_of(const Callout& value);
inline adapter::Members members_of(const CalloutKind& value);
inline adapter::Members members_of(const CalloutNotice& value);
inline adapter::Members members_of(const CalloutOutcome& value);

}  // namespace tacmap

namespace adapter {

void read(const In& in, CalloutKind& value);  // By hand, with read_paired().
inline void read(const In& in, CalloutLimit& value);
inline void read(const In& in, CalloutPlacement& value);
inline void read(const In& in, CalloutSettings& value);
inline void read(const In& in, CalloutStyle& value);
void read(const In& in, CalloutWheelSettings& value);  // By hand, with read_paired().
inline void read(const In& in, CalloutWheelStyle& value);

}  // namespace adapter

#include "compass.hpp"

namespace adapter {

inline void read_paired(const In& in, CalloutKind& value) {
    read_if(in["name"], value.name);
    read_if(in["sound_key"], value.sound_key);
    read_if(in["color"], value.color);
    read_if(in["glyph"], value.glyph);
    read_if(in["most_live"], value.most_live);
    read_if(in["image"], value.image);
}

inline void read(const In& in, CalloutLimit& value) {
    read_if(in["count"], value.count);
    read_if(in["window_ms"], value.window_ms);
    read_if(in["lockout_ms"], value.lockout_ms);
    read_if(in["longest_lockout_ms"], value.longest_lockout_ms);
    read_if(in["forgive_ms"], value.forgive_ms);
}

inline void read(const In& in, CalloutPlacement& value) {
    read(in["kind"], value.kind);
    read(in["position"], value.position);
    read_if(in["target"], value.target);
}

inline void read(const In& in, CalloutSettings& value) {
    read_if(in["match"], value.match);
    read_if(in["kinds"], value.kinds);
    read_if(in["renew_radius"], value.renew_radius);
    read_if(in["limit"], value.limit);
    read_if(in["follow_interval_ms"], value.follow_interval_ms);
    read_if(in["announce_ms"], value.announce_ms);
}

inline void read(const In& in, CalloutStyle& value) {
    read_if(in["map_size"], value.map_size);
    read_if(in["screen_size"], value.screen_size);
    read_if(in["text_size"], value.text_size);
    read_if(in["text_color"], value.text_color);
    read_if(in["edge_color"], value.edge_color);
    read_if(in["pulse_ms"], value.pulse_ms);
    read_if(in["distance"], value.distance);
}

inline void read_paired(const In& in, CalloutWheelSettings& value) {
    read_if(in["kinds"], value.kinds);
    read_if(in["radius"], value.radius);
    read_if(in["dead_zone"], value.dead_zone);
    read_if(in["stick_dead_zone"], value.stick_dead_zone);
    read_if(in["show_after_ms"], value.show_after_ms);
}

inline void read(const In& in, CalloutWheelStyle& value) {
    read_if(in["sector_color"], value.sector_color);
    read_if(in["picked_color"], value.picked_color);
    read_if(in["line_color"], value.line_color);
    read_if(in["text_color"], value.text_color);
    read_if(in["edge_color"], value.edge_color);
    read_if(in["symbol_size"], value.symbol_size);
    read_if(in["text_size"], value.text_size);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const Callout& value) {
    return {
        {"id", value.id},
        {"sender", value.sender},
        {"kind", value.kind},
        {"position", value.position},
        {"target", value.target},
        {"age_ms", value.age_ms},
        {"acknowledgements", value.acknowledgements},
        {"acknowledged_by", value.acknowledged_by},
        {"acknowledged", value.acknowledged},
    };
}

inline adapter::Members members_of(const CalloutKind& value) {
    return {
        {"name", value.name},
        {"sound_key", value.sound_key},
        {"color", value.color},
        {"glyph", value.glyph},
        {"most_live", value.most_live},
        {"image", value.image},
    };
}

inline adapter::Members members_of(const CalloutNotice& value) {
    return {
        {"event", value.event},
        {"player", value.player},
        {"name", value.name},
        {"sound_key", value.sound_key},
    };
}

inline adapter::Members members_of(const CalloutOutcome& value) {
    return {
        {"verdict", value.verdict},
        {"id", value.id},
        {"wait_ms", value.wait_ms},
    };
}

}  // namespace tacmap
