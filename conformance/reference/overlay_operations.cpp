// entry.*, token.* and ground.*
#include "session.hpp"

namespace adapter {

static Json probe(Session& /*session*/, const In& in) {
    const auto request = get<GroundProbe>(in);
    GroundSegment asked;
    const std::optional<GroundHit> hit = accepted(probe_ground(request, [&](const GroundSegment& segment) {
        asked = segment;
        return get<std::optional<GroundHit>>(in["hit"]);
    }));
    const GroundHeight ground = ground_height(hit, get_or(in["fallback"], 0.0F));
    return object({{"start", asked.start},
                   {"end", asked.end},
                   {"skip_flags", asked.skip_flags},
                   {"hit", hit},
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
        return object({{"entry", entry}});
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
        const auto token = get<ArenaToken>(in["token"]);
        const Generation current = session.minimap.generation();
        if (const In entity = in["entity"]; entity.absent()) {
            accepted(check_token(token, current));
        } else {
            accepted(check_placement(token, get<EntityState>(entity), current));
        }
        return Json{};
    };
}

static const Family overlay_family(add_overlay_operations);

}  // namespace adapter
