// clock.*, axes.*, ping.* and limiter.*
#include "session.hpp"

namespace adapter {

static void add_basic_operations(Operations& table) {
    table["clock.widen"] = [](Session& session, const In& in) {
        return object({{"now", session.clock.widen(get<std::uint32_t>(in["ticks"]))}});
    };
    table["clock.reset"] = [](Session& session, const In&) {
        session.clock.reset();
        return Json{};
    };
    table["clock.millis"] = [](Session&, const In& in) { return object({{"ms", to_millis(in["seconds"].real())}}); };
    table["axes.convert"] = [](Session&, const In& in) {
        return object({{"world", get<Axes>(in["axes"]).to_world(get<WorldPoint3>(in["point"]))}});
    };
    table["axes.relative"] = [](Session&, const In& in) {
        const Axes axes = get<Axes>(in["axes"]);
        return object({{"world", axes.to_world(wide_vector_of(in["point"]), wide_vector_of(in["origin"]))}});
    };
    table["axes.to_host"] = [](Session&, const In& in) {
        return object({{"point", get<Axes>(in["axes"]).to_host<WorldPoint3>(get<WorldPoint3>(in["world"]))}});
    };
    table["axes.heading"] = [](Session&, const In& in) {
        return object({{"heading", get<Axes>(in["axes"]).heading(get<WorldPoint3>(in["forward"]))}});
    };
    table["ping.encode"] = [](Session&, const In& in) {
        const Ping ping = accepted(Ping::create(get<WorldPoint>(in["position"]), in["seconds"].real(),
                                                get<Color>(in["color"]), get<std::uint8_t>(in["flags"])));
        return object({{"payload", payload_of(ping)}});
    };
    table["ping.decode"] = [](Session&, const In& in) {
        const auto [ping, consumed] = decode(bytes_of(in["bytes"]));
        if (!ping) return refusal(ping.error(), consumed);
        return object({{"position", ping->position()},
                       {"seconds", ping->seconds()},
                       {"color", ping->color()},
                       {"flags", ping->flags()},
                       {"lifetime_ms", ping->lifetime_ms()},
                       {"consumed", consumed}});
    };
    table["ping.marker"] = [](Session&, const In& in) {
        return object({{"rects", array(ping_marker(get<Pixel>(in["pixel"]), get<Millis>(in["elapsed_ms"]),
                                                   in["extra_effects"].boolean(), get_or(in["ui_scale"], 1.0F)))}});
    };
    table["limiter.setup"] = [](Session& session, const In& in) {
        session.limiter = accepted(Limiter::create(get<PingLimit>(in)));
        return Json{};
    };
    table["limiter.admit"] = [](Session& session, const In& in) {
        return object_of(accepted(session.limiter.admit(in["sender"].id(), get<Millis>(in["now"]))));
    };
}

static const Family basic_family(add_basic_operations);

}  // namespace adapter
