// entry.*, token.* and ground.*
#include "session.hpp"

namespace adapter {

static void read(const In& in, Entry& entry) {
    read(in["kind"], entry.kind);
    read_if(in["owner"], entry.owner);
    read_if(in["position"], entry.position);
    read_if(in["heading"], entry.heading);
    read(in["position_key"], entry.position_key);
    read(in["heading_key"], entry.heading_key);
    read_if(in["radius"], entry.radius);
    read_if(in["arc"], entry.arc);
    read_if(in["color"], entry.color);
    read_if(in["size"], entry.size);
    read(in["image"], entry.image);
    read_if(in["visible"], entry.visible);
    read_if(in["upright"], entry.upright);
    read_if(in["edge_marker"], entry.edge_marker);
    read_if(in["edge_look"], entry.edge_look);
    read_if(in["priority"], entry.priority);
}

static Json fields_of_entry(const Entry& entry) {
    return object({{"kind", entry.kind},
                   {"owner", entry.owner},
                   {"position", entry.position},
                   {"heading", entry.heading},
                   {"position_key", entry.position_key},
                   {"heading_key", entry.heading_key},
                   {"radius", entry.radius},
                   {"arc", entry.arc},
                   {"color", entry.color},
                   {"size", entry.size},
                   {"image", entry.image},
                   {"visible", entry.visible},
                   {"upright", entry.upright},
                   {"edge_marker", entry.edge_marker},
                   {"edge_look", entry.edge_look},
                   {"priority", entry.priority}});
}

static void read(const In& in, EntryHandle& handle) { read_parts(in, handle.index, handle.generation); }

static void read(const In& in, GroundHit& hit) {
    read(in["point"], hit.point);
    read(in["normal"], hit.normal);
    read(in["material"], hit.material);
}

static Json probe(Session& /*session*/, const In& in) {
    const GroundProbe request{get<WorldPoint3>(in["origin"]), in["distance"].real(),
                              get<std::uint32_t>(in["skip_flags"])};
    GroundSegment asked;
    const std::optional<GroundHit> hit = accepted(probe_ground(request, [&](const GroundSegment& segment) {
        asked = segment;
        return get<std::optional<GroundHit>>(in["hit"]);
    }));
    std::optional<Json> found;
    if (hit) found = object({{"point", hit->point}, {"normal", hit->normal}, {"material", hit->material}});
    const GroundHeight ground = ground_height(hit, get_or(in["fallback"], 0.0F));
    return object({{"start", asked.start},
                   {"end", asked.end},
                   {"skip_flags", asked.skip_flags},
                   {"hit", found},
                   {"height", ground.height},
                   {"is_fallback", ground.is_fallback}});
}

static void add_overlay_operations(Operations& table) {
    table["ground.probe"] = probe;
    table["entry.add"] = [](Session& session, const In& in) {
        const EntryHandle handle = accepted(session.minimap.entries().add(get<Entry>(in["entry"])));
        return object({{"handle", Out::parts(handle.index, handle.generation)}});
    };
    table["entry.get"] = [](Session& session, const In& in) {
        const Entry entry = accepted(session.minimap.entries().get(get<EntryHandle>(in["handle"])));
        return object({{"entry", fields_of_entry(entry)}});
    };
    table["entry.update"] = [](Session& session, const In& in) {
        accepted(session.minimap.entries().update(get<EntryHandle>(in["handle"]), get<Entry>(in["entry"])));
        return Json{};
    };
    table["entry.remove"] = [](Session& session, const In& in) {
        accepted(session.minimap.entries().remove(get<EntryHandle>(in["handle"])));
        return Json{};
    };
    table["entry.stop"] = [](Session& session, const In& in) {
        return object({{"removed", session.minimap.entries().remove_owner(in["owner"].id())}});
    };
    table["entry.count"] = [](Session& session, const In&) {
        return object({{"count", session.minimap.entries().size()}});
    };
    table["token.check"] = [](Session& session, const In& in) {
        const ArenaToken token{in["token"]["generation"].id(), in["token"]["space"].id()};
        const Generation current = session.minimap.generation();
        if (const In entity = in["entity"]; entity.absent()) {
            accepted(check_token(token, current));
        } else {
            const EntityState state{entity["generation"].id(), entity["space"].id(), entity["ready"].boolean()};
            accepted(check_placement(token, state, current));
        }
        return Json{};
    };
}

static const Family overlay_family(add_overlay_operations);

}  // namespace adapter
