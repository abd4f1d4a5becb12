// callout.*, callout_client.* and wheel.*
#include <algorithm>
#include <set>

#include "commands.hpp"
#include "session.hpp"

namespace adapter {

/// A setting whose default is a number, so that it takes a word to ask for none.
template <class Whole>
static void read_number_or(std::string_view none, const In& in, std::optional<Whole>& value) {
    if (in.absent()) return;
    value = in.is_text() && in.text() == none ? std::optional<Whole>{} : get<Whole>(in);
}

void read(const In& in, CalloutKind& value) {
    read_paired(in, value);
    read_number_or("until_cancelled", in["lifetime_ms"], value.lifetime_ms);
}

void read(const In& in, CalloutWheelSettings& value) {
    read_paired(in, value);
    read_number_or("none", in["click_kind"], value.click_kind);
}

}  // namespace adapter

namespace adapter::callouts {
namespace {

/// The callouts' state, and the host that they ask.
struct Match {
    CalloutServer<> server;
    CalloutServer<> saved;
    CalloutClient<> client;
    CalloutWheel wheel;
    std::vector<Player> players;
    std::set<std::string> names;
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

using Sightings = std::map<std::pair<HostId, HostId>, std::optional<WorldPoint3>>;

/// By sender and target. A client's have no sender, and are filed under 0.
Sightings sightings_from(const In& in) {
    Sightings sightings;
    for (const In& item : items_if(in)) {
        read(item["position"], sightings[{get_or<HostId>(item["sender"], 0), get<HostId>(item["target"])}]);
    }
    return sightings;
}

Json bytes_result(Bytes bytes) { return object({{"bytes", hex_of(bytes)}}); }
Json outcome_result(const Result<CalloutOutcome>& outcome) { return object_of(accepted(outcome)); }

template <class Table>
Json list_of(const Table& table, Millis now) {
    std::vector<Json> items;
    table.for_each(now, [&](const Callout& callout) { items.push_back(object_of(callout)); });
    return json_array(items);
}

Json notice_of(const CalloutNotice& notice) { return object(members_of(notice), {{"id", notice.callout.id}}); }

Out notice_or_null(const std::optional<CalloutNotice>& notice) {
    if (!notice) return std::nullopt;
    return notice_of(*notice);
}

Out kind_or_null(const std::optional<CalloutKind>& kind) {
    if (!kind) return std::nullopt;
    return object(members_of(*kind),
                  {{"lifetime_ms", kind->lifetime_ms ? Out(*kind->lifetime_ms) : Out("until_cancelled")}});
}

void add_setup(Operations& table) {
    table["callout.setup"] = [](Session& session, const In& in) {
        const auto settings = get<CalloutSettings>(in);
        accepted(match(session).server.configure(settings));
        accepted(match(session).client.configure(settings));
        return Json{};
    };
    table["callout.save"] = [](Session& session, const In&) {
        match(session).saved = match(session).server;
        return Json{};
    };
    table["callout.restore"] = [](Session& session, const In&) {
        match(session).server = match(session).saved;
        return Json{};
    };
    table["callout.origin"] = [](Session& session, const In& in) {
        accepted(match(session).server.set_origin(wide_vector_of(in["origin"])));
        return Json{};
    };
    table["callout_client.origin"] = [](Session& session, const In& in) {
        accepted(match(session).client.set_origin(wide_vector_of(in["origin"])));
        return Json{};
    };
    table["callout.roster"] = [](Session& session, const In& in) {
        Match& host = match(session);
        host.players.clear();
        host.passive.clear();
        for (const In& item : in["players"].items()) {
            const std::string& name = *host.names.emplace(get_or<std::string_view>(item["name"], "")).first;
            host.players.push_back({get<HostId>(item["id"]),
                                    name,
                                    {},
                                    get_or(item["connected"], true),
                                    get_or<HostId>(item["account"], 0)});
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
        return outcome_result(
            host.server.place(in["sender"].id(), get<CalloutPlacement>(in), host.roster(), now_of(in)));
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
        return bytes_result(accepted(match(session).client.place(get<CalloutPlacement>(in))));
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
    table["callout_client.receive_packet"] = [](Session& session, const In& in) {
        std::vector<Json> notices;
        const auto keep = [&](const CalloutNotice& notice) { notices.push_back(notice_of(notice)); };
        const Result<void> taken = match(session).client.receive_packet(bytes_of(in["bytes"]), now_of(in), keep);
        return object(
            {{"notices", json_array(notices)}, {"refused", taken ? Out(std::nullopt) : Out(kind_of(taken.error()))}});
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
        accepted(match(session).wheel.configure(get<CalloutWheelSettings>(in)));
        return Json{};
    };
    table["wheel.press"] = [](Session& session, const In& in) {
        std::optional<Rect> viewport;
        read_if(in["viewport"], viewport);
        accepted(
            match(session).wheel.press(get<Pixel>(in["pixel"]), now_of(in), get_or(in["ui_scale"], 1.0F), viewport));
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
                          get<CalloutStyle>(part["style"])};
    });
    table["callout_client.draw_map"] = [](Session& session, const In& in) {
        return drawn_callouts([&](const auto& sink) {
            draw_callouts_on_map(projection_of(in["view"]), match(session).client,
                                 get<std::optional<WorldPoint>>(in["from"]), now_of(in), get<CalloutStyle>(in["style"]),
                                 sink);
        });
    };
    table["callout_client.draw_screen"] = [](Session& session, const In& in) {
        return drawn_callouts([&](const auto& sink) {
            const auto camera = get<std::optional<Camera>>(in["camera"]);
            const auto style = get<CalloutStyle>(in["style"]);
            const auto& client = match(session).client;
            if (in["scene"].absent()) {
                const auto from = get<std::optional<WorldPoint>>(in["from"]);
                draw_callouts_on_screen(camera, get<ScreenView>(in), client, from, now_of(in), style, sink);
            } else {
                draw_marks_on_screen(camera, get<ScreenView>(in), get<MarkScene>(in["scene"]), client, now_of(in),
                                     style, sink);
            }
        });
    };
    table["callout_client.draw_compass"] = [](Session& session, const In& in) {
        const auto marks = get_or(in["marks"], std::vector<CompassMark>{});
        return drawn_callouts([&](const auto& sink) {
            const auto style = get<CompassBarStyle>(in["style"]);
            const auto& client = match(session).client;
            if (in["scene"].absent()) {
                draw_compass_bar(compass_bar_of(in), marks, client, now_of(in), style, sink);
            } else {
                draw_compass_bar(compass_bar_of(in), get<MarkScene>(in["scene"]), client, now_of(in), style, sink);
            }
        });
    };
    table["wheel.draw"] = [](Session& session, const In& in) {
        CommandList commands;
        draw_callout_wheel(match(session).wheel, match(session).client, now_of(in), get<CalloutWheelStyle>(in["style"]),
                           commands);
        return object({{"commands", commands.json()}});
    };
}

const Family families[] = {Family(add_setup), Family(add_server), Family(add_client), Family(add_wheel),
                           Family(add_drawing)};

}  // namespace
}  // namespace adapter::callouts
