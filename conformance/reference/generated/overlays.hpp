// Generated from schemas/overlays.json and the headers by conformance/internal/regenerate. Do not edit.
// clang-format off
#pragma once

#include "../read.hpp"
#include "../write.hpp"

namespace tacmap {

constexpr auto names_of(EntryKind /*any*/) {
    return adapter::listed("icon", "range_ring", "direction", "sweep");
}

inline adapter::Members members_of(const Entry& value);
inline adapter::Members members_of(const GroundHit& value);

}  // namespace tacmap

namespace adapter {

inline void read(const In& in, ArenaToken& value);
inline void read(const In& in, EntityState& value);
inline void read(const In& in, Entry& value);
inline void read(const In& in, GroundHit& value);
inline void read(const In& in, GroundProbe& value);

}  // namespace adapter

#include "fog.hpp"
#include "marks.hpp"

namespace adapter {

inline void read(const In& in, ArenaToken& value) {
    read(in["generation"], value.generation);
    read(in["space"], value.space);
}

inline void read(const In& in, EntityState& value) {
    read(in["generation"], value.generation);
    read(in["space"], value.space);
    read(in["ready"], value.ready);
}

inline void read(const In& in, Entry& value) {
    read(in["kind"], value.kind);
    read_if(in["owner"], value.owner);
    read_if(in["position"], value.position);
    read_if(in["heading"], value.heading);
    read_if(in["position_key"], value.position_key);
    read_if(in["heading_key"], value.heading_key);
    read_if(in["radius"], value.radius);
    read_if(in["arc"], value.arc);
    read_if(in["color"], value.color);
    read_if(in["size"], value.size);
    read_if(in["image"], value.image);
    read_if(in["visible"], value.visible);
    read_if(in["upright"], value.upright);
    read_if(in["edge_marker"], value.edge_marker);
    read_if(in["edge_look"], value.edge_look);
    read_if(in["priority"], value.priority);
    read_if(in["in_fog"], value.in_fog);
}

inline void read(const In& in, GroundHit& value) {
    read(in["point"], value.point);
    read(in["normal"], value.normal);
    read(in["material"], value.material);
}

inline void read(const In& in, GroundProbe& value) {
    read(in["origin"], value.origin);
    read(in["distance"], value.distance);
    read(in["skip_flags"], value.skip_flags);
}

}  // namespace adapter

namespace tacmap {

inline adapter::Members members_of(const Entry& value) {
    return {
        {"kind", value.kind},
        {"owner", value.owner},
        {"position", value.position},
        {"heading", value.heading},
        {"position_key", value.position_key},
        {"heading_key", value.heading_key},
        {"radius", value.radius},
        {"arc", value.arc},
        {"color", value.color},
        {"size", value.size},
        {"image", value.image},
        {"visible", value.visible},
        {"upright", value.upright},
        {"edge_marker", value.edge_marker},
        {"edge_look", value.edge_look},
        {"priority", value.priority},
        {"in_fog", value.in_fog},
    };
}

inline adapter::Members members_of(const GroundHit& value) {
    return {
        {"point", value.point},
        {"normal", value.normal},
        {"material", value.material},
    };
}

}  // namespace tacmap
