// callout.*, callout_client.* and wheel.*
#include <algorithm>
#include <tacmap/tacmap.hpp>

#include "camera_values.hpp"
#include "commands.hpp"
#include "compass_values.hpp"
#include "scene_values.hpp"
#include "view_values.hpp"

namespace tacmap {
constexpr auto names_of(CalloutVerdict) {
    return adapter::listed("placed", "renewed", "cancelled", "acknowledged", "held_back", "ignored");
}
constexpr auto names_of(CalloutEvent) { return adapter::listed("placed", "renewed", "acknowledged"); }
}  // namespace tacmap

namespace adapter::callouts {
namespace {

/// The callouts' state, and the host that they ask.
struct Match {
    CalloutServer<> server;
    CalloutClient<> client;
    CalloutWheel wheel;
    std::vector<Player> players;
    std::map<HostId, std::vector<HostId>> passive;

    Roster roster() const {
        return {players, [this](HostId from, HostId to) {
                    const auto granted = passive.find(from);
                    return Alliance{granted != passive.end() &&
                                    std::count(granted->second.begin(), granted->second.end(), to) > 0};
                }};
    }
};

Match& match(Session& session) { return session.part<Match>(); }
Millis now_of(const In& in) { return get<Millis>(in["now"]); }
std::vector<In> items_if(const In& in) { return in.absent() ? std::vector<In>{} : in.items(); }

/// A setting whose default is a number, so that it takes a word to ask for none.
template <class Whole>
void read_number_or(std::string_view none, const In& in, std::optional<Whole>& value) {
    if (in.absent()) return;
    value = in.is_text() && in.text() == none ? std::optional<Whole>{} : get<Whole>(in);
}

/// Its texts point into the request.
CalloutKind kind_from(const In& in) {
    CalloutKind kind;
    if (!in["name"].absent()) kind.name = in["name"].text();
    if (!in["sound_key"].absent()) kind.sound_key = in["sound_key"].text();
    read_if(in["color"], kind.color);
    read_if(in["glyph"], kind.glyph);
    read_number_or("until_cancelled", in["lifetime_ms"], kind.lifetime_ms);
    read_if(in["most_live"], kind.most_live);
    read(in["image"], kind.image);
    return kind;
}

CalloutLimit limit_from(const In& in) {
    CalloutLimit limit;
    read_if(in["count"], limit.count);
    read_if(in["window_ms"], limit.window_ms);
    read_if(in["lockout_ms"], limit.lockout_ms);
    read_if(in["longest_lockout_ms"], limit.longest_lockout_ms);
    read_if(in["forgive_ms"], limit.forgive_ms);
    return limit;
}

CalloutPlacement placement_from(const In& in) {
    return {get<std::uint8_t>(in["kind"]), get<WorldPoint3>(in["position"]), get<std::optional<HostId>>(in["target"])};
}

using Sightings = std::map<std::pair<HostId, HostId>, std::optional<WorldPoint3>>;

/// By sender and target. A client's have no sender, and are filed under 0.
Sightings sightings_from(const In& in) {
    Sightings sightings;
    for (const In& item : items_if(in)) {
        read(item["position"], sightings[{get_or<HostId>(item["sender"], 0), get<HostId>(item["target"])}]);
    }
    return sightings;
}

Json bytes_result(Bytes bytes) {
    std::string hex;
    for (const unsigned byte : bytes) hex += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
    return object({{"bytes", json_text(hex)}});
}

Json outcome_result(const Result<CalloutOutcome>& result) {
    const CalloutOutcome outcome = accepted(result);
    return object({{"verdict", outcome.verdict}, {"id", outcome.id}, {"wait_ms", outcome.wait_ms}});
}

template <class Table>
Json list_of(const Table& table, Millis now) {
    std::vector<Json> items;
    table.for_each(now, [&](const Callout& callout) {
        items.push_back(object({{"id", callout.id},
                                {"sender", callout.sender},
                                {"kind", callout.kind},
                                {"position", callout.position},
                                {"target", callout.target},
                                {"age_ms", callout.age_ms},
                                {"acknowledgements", callout.acknowledgements},
                                {"acknowledged_by", callout.acknowledged_by},
                                {"acknowledged", callout.acknowledged}}));
    });
    return json_array(items);
}

Out notice_or_null(const std::optional<CalloutNotice>& notice) {
    if (!notice) return std::nullopt;
    return object({{"event", notice->event},
                   {"player", notice->player},
                   {"id", notice->callout.id},
                   {"name", notice->name},
                   {"sound_key", notice->sound_key}});
}

Out kind_or_null(const std::optional<CalloutKind>& kind) {
    if (!kind) return std::nullopt;
    return object({{"name", kind->name},
                   {"sound_key", kind->sound_key},
                   {"color", kind->color},
                   {"glyph", kind->glyph},
                   {"lifetime_ms", kind->lifetime_ms ? Out(*kind->lifetime_ms) : Out("until_cancelled")},
                   {"most_live", kind->most_live},
                   {"image", kind->image}});
}

void add_setup(Operations& table) {
    table["callout.setup"] = [](Session& session, const In& in) {
        CalloutSettings settings;
        std::vector<CalloutKind> kinds;
        for (const In& item : items_if(in["kinds"])) kinds.push_back(kind_from(item));
        if (!in["kinds"].absent()) settings.kinds = kinds;
        read_if(in["match"], settings.match);
        read_if(in["renew_radius"], settings.renew_radius);
        settings.limit = limit_from(in["limit"]);
        read_if(in["follow_interval_ms"], settings.follow_interval_ms);
        read_if(in["announce_ms"], settings.announce_ms);
        accepted(match(session).server.configure(settings));
        accepted(match(session).client.configure(settings));
        return Json{};
    };
    table["callout.roster"] = [](Session& session, const In& in) {
        Match& host = match(session);
        host.players.clear();
        host.passive.clear();
        for (const In& item : in["players"].items()) {
            host.players.push_back({get<HostId>(item["id"]), {}, {}, get_or(item["connected"], true)});
            read_if(item["passive"], host.passive[host.players.back().id]);
        }
        return Json{};
    };
}

void add_server(Operations& table) {
    table["callout.request"] = [](Session& session, const In& in) {
        Match& host = match(session);
        const std::vector<std::uint8_t> bytes = bytes_of(in["bytes"]);
        return outcome_result(host.server.receive(in["sender"].id(), bytes, host.roster(), now_of(in)));
    };
    table["callout.place"] = [](Session& session, const In& in) {
        Match& host = match(session);
        return outcome_result(host.server.place(in["sender"].id(), placement_from(in), host.roster(), now_of(in)));
    };
    table["callout.cancel"] = [](Session& session, const In& in) {
        Match& host = match(session);
        return outcome_result(host.server.cancel(in["sender"].id(), in["id"].id(), host.roster(), now_of(in)));
    };
    table["callout.acknowledge"] = [](Session& session, const In& in) {
        Match& host = match(session);
        return outcome_result(host.server.acknowledge(in["player"].id(), in["id"].id(), host.roster(), now_of(in)));
    };
    table["callout.update"] = [](Session& session, const In& in) {
        Match& host = match(session);
        Sightings seen = sightings_from(in["sightings"]);
        host.server.update(host.roster(), now_of(in), [&](HostId sender, HostId target) {
            return seen[{sender, target}];
        });
        return Json{};
    };
    table["callout.write"] = [](Session& session, const In& in) {
        Match& host = match(session);
        std::vector<std::uint8_t> packet(get_or<std::uint16_t>(in["size"], 1200));
        packet.resize(accepted(host.server.write(in["player"].id(), host.roster(), now_of(in), packet)));
        return bytes_result(packet);
    };
    table["callout.catch_up"] = [](Session& session, const In& in) {
        match(session).server.catch_up(in["player"].id());
        return Json{};
    };
    table["callout.clear"] = [](Session& session, const In&) {
        match(session).server.clear();
        return Json{};
    };
    table["callout.wait"] = [](Session& session, const In& in) {
        return object({{"wait_ms", match(session).server.wait_ms(in["player"].id(), now_of(in))}});
    };
    table["callout.list"] = [](Session& session, const In& in) {
        return object({{"callouts", list_of(match(session).server, now_of(in))}});
    };
}

void add_client(Operations& table) {
    table["callout_client.place"] = [](Session& session, const In& in) {
        return bytes_result(accepted(match(session).client.place(placement_from(in))));
    };
    table["callout_client.cancel"] = [](Session& session, const In& in) {
        return bytes_result(match(session).client.cancel(in["id"].id()));
    };
    table["callout_client.acknowledge"] = [](Session& session, const In& in) {
        return bytes_result(match(session).client.acknowledge(in["id"].id()));
    };
    table["callout_client.receive"] = [](Session& session, const In& in) {
        const CalloutReceipt receipt = match(session).client.receive(bytes_of(in["bytes"]), now_of(in));
        if (!receipt.accepted) return refusal(receipt.accepted.error(), receipt.consumed);
        return object({{"consumed", receipt.consumed}, {"notice", notice_or_null(receipt.notice)}});
    };
    table["callout_client.follow"] = [](Session& session, const In& in) {
        Sightings seen = sightings_from(in["sightings"]);
        match(session).client.follow([&](HostId target) { return seen[{0, target}]; });
        return Json{};
    };
    table["callout_client.mute"] = [](Session& session, const In& in) {
        accepted(match(session).client.mute(in["sender"].id()));
        return Json{};
    };
    table["callout_client.unmute"] = [](Session& session, const In& in) {
        match(session).client.unmute(in["sender"].id());
        return Json{};
    };
    table["callout_client.list"] = [](Session& session, const In& in) {
        const CalloutClient<>& client = match(session).client;
        const std::optional<Callout> newest = client.newest(now_of(in));
        return object({{"callouts", list_of(client, now_of(in))},
                       {"newest", newest ? Out(newest->id) : Out(std::nullopt)},
                       {"wait_ms", client.wait_ms(now_of(in))}});
    };
    table["callout_client.kind"] = [](Session& session, const In& in) {
        return object({{"kind", kind_or_null(match(session).client.kind(get<std::uint8_t>(in["kind"])))}});
    };
}

void add_wheel(Operations& table) {
    table["wheel.setup"] = [](Session& session, const In& in) {
        CalloutWheelSettings settings;
        const auto kinds = get<std::optional<std::vector<std::uint8_t>>>(in["kinds"]);
        if (kinds) settings.kinds = *kinds;
        read_number_or("none", in["click_kind"], settings.click_kind);
        read_if(in["radius"], settings.radius);
        read_if(in["dead_zone"], settings.dead_zone);
        read_if(in["stick_dead_zone"], settings.stick_dead_zone);
        read_if(in["show_after_ms"], settings.show_after_ms);
        accepted(match(session).wheel.configure(settings));
        return Json{};
    };
    table["wheel.press"] = [](Session& session, const In& in) {
        accepted(match(session).wheel.press(get<Pixel>(in["pixel"]), now_of(in), get_or(in["ui_scale"], 1.0F)));
        return Json{};
    };
    table["wheel.move"] = [](Session& session, const In& in) {
        match(session).wheel.move(get<Pixel>(in["pixel"]));
        return Json{};
    };
    table["wheel.move_by"] = [](Session& session, const In& in) {
        match(session).wheel.move_by(in["right"].real(), in["down"].real());
        return Json{};
    };
    table["wheel.tilt"] = [](Session& session, const In& in) {
        match(session).wheel.tilt(in["right"].real(), in["up"].real());
        return Json{};
    };
    table["wheel.release"] = [](Session& session, const In&) {
        return object({{"kind", match(session).wheel.release()}});
    };
    table["wheel.cancel"] = [](Session& session, const In&) {
        match(session).wheel.cancel();
        return Json{};
    };
    table["wheel.state"] = [](Session& session, const In& in) {
        const std::optional<OpenCalloutWheel> open = match(session).wheel.state(now_of(in));
        const OpenCalloutWheel wheel = open.value_or(OpenCalloutWheel{});
        return object({{"open", open.has_value()},
                       {"visible", wheel.visible},
                       {"center", open ? Out(wheel.center) : Out(std::nullopt)},
                       {"sector", wheel.sector},
                       {"kind", wheel.kind}});
    };
}

CalloutStyle style_from(const In& in) {
    CalloutStyle style;
    read_if(in["map_size"], style.map_size);
    read_if(in["screen_size"], style.screen_size);
    read_if(in["text_size"], style.text_size);
    read_if(in["text_color"], style.text_color);
    read_if(in["edge_color"], style.edge_color);
    read_if(in["pulse_ms"], style.pulse_ms);
    style.distance = distance_style_from(in["distance"]);
    return style;
}

CalloutWheelStyle wheel_style_from(const In& in) {
    CalloutWheelStyle style;
    read_if(in["sector_color"], style.sector_color);
    read_if(in["picked_color"], style.picked_color);
    read_if(in["line_color"], style.line_color);
    read_if(in["text_color"], style.text_color);
    read_if(in["edge_color"], style.edge_color);
    read_if(in["symbol_size"], style.symbol_size);
    read_if(in["text_size"], style.text_size);
    return style;
}

/// The commands that `draw(sink)` gives, and the callout that each shows.
template <class Draw>
Json drawn_callouts(Draw draw) {
    CommandList commands;
    std::vector<std::optional<CalloutId>> sources;
    draw([&](const DrawCommand& command) {
        commands(command);
        const bool is_callout = command.source.kind == SourceKind::callout;
        sources.push_back(is_callout ? std::optional(command.source.serial) : std::nullopt);
    });
    return object({{"commands", commands.json()}, {"callouts", array(sources)}});
}

void add_drawing(Operations& table) {
    scene_readers().push_back([](Session& session, const In& parts, MapScene& scene) {
        const In part = parts["callouts"];
        if (part.absent()) return;
        scene.callouts = {match(session).client, get<std::optional<WorldPoint>>(part["from"]),
                          style_from(part["style"])};
    });
    table["callout_client.draw_map"] = [](Session& session, const In& in) {
        return drawn_callouts([&](const auto& sink) {
            draw_callouts_on_map(projection_of(in["view"]), match(session).client,
                                 get<std::optional<WorldPoint>>(in["from"]), now_of(in), style_from(in["style"]), sink);
        });
    };
    table["callout_client.draw_screen"] = [](Session& session, const In& in) {
        return drawn_callouts([&](const auto& sink) {
            draw_callouts_on_screen(get<std::optional<Camera>>(in["camera"]), get<ScreenView>(in),
                                    match(session).client, get<std::optional<WorldPoint>>(in["from"]), now_of(in),
                                    style_from(in["style"]), sink);
        });
    };
    table["callout_client.draw_compass"] = [](Session& session, const In& in) {
        const auto marks = get_or(in["marks"], std::vector<CompassMark>{});
        return drawn_callouts([&](const auto& sink) {
            draw_compass_bar(compass_bar_of(in), marks, match(session).client, now_of(in),
                             compass_style_from(in["style"]), sink);
        });
    };
    table["wheel.draw"] = [](Session& session, const In& in) {
        CommandList commands;
        draw_callout_wheel(match(session).wheel, match(session).client, now_of(in), wheel_style_from(in["style"]),
                           commands);
        return object({{"commands", commands.json()}});
    };
}

const Family families[] = {Family(add_setup), Family(add_server), Family(add_client), Family(add_wheel),
                           Family(add_drawing)};

}  // namespace
}  // namespace adapter::callouts
