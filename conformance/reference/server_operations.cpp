// server.* and contact.*
#include <algorithm>

#include "session.hpp"

namespace adapter {

static void read(const In& in, HostPlayer& player) {
    read(in["id"], player.id);
    read_if(in["name"], player.name);
    read(in["camera"], player.camera);
    read_if(in["connected"], player.connected);
    read_if(in["passive"], player.passive);
    read_if(in["help"], player.help);
}

static void read(const In& in, StringTable& strings) {
    for (const std::string& key : in.keys()) read(in[key], strings[key]);
}

namespace {

HostPlayer* find_player(Server& server, HostId id) {
    for (HostPlayer& player : server.players) {
        if (player.id == id) return &player;
    }
    return nullptr;
}

/// The server's players as tacmap is shown them for one call.
class LiveRoster {
public:
    explicit LiveRoster(Server& server) : server_(&server) {
        for (const HostPlayer& player : server.players) {
            players_.push_back({player.id, player.name, player.camera, player.connected});
        }
    }

    operator Roster() const {
        return {players_, [server = server_](HostId from, HostId to) {
                    const auto lists = [to](const auto& ids) { return std::count(ids.begin(), ids.end(), to) > 0; };
                    const HostPlayer* player = find_player(*server, from);
                    return player != nullptr ? Alliance{lists(player->passive), lists(player->help)} : Alliance{};
                }};
    }

private:
    Server* server_;
    std::vector<Player> players_;
};

std::optional<std::string_view> look_up(const StringTable& strings, std::string_view key) {
    const auto found = strings.find(key);
    if (found == strings.end()) return std::nullopt;
    return found->second;
}

AdvisorStrings strings_of(const Server& server) {
    AdvisorStrings strings;
    strings.lookup = [&server](std::string_view section, std::string_view key) {
        const auto found = server.sections.find(section);
        return found == server.sections.end() ? "" : look_up(found->second, key).value_or("");
    };
    strings.trigger_string = [&server](std::string_view name) { return look_up(server.trigger_strings, name); };
    return strings;
}

Json setup(Session& session, const In& in) {
    Server server;
    server.attacks = accepted(AttackPolicy<>::create(get<AttackSettings>(in)));
    read(in["players"], server.players);
    for (const std::string& section : in["strings"].keys()) read(in["strings"][section], server.sections[section]);
    read(in["trigger_strings"], server.trigger_strings);
    session.server = server;
    return {};
}

Json report_hit(Session& session, const In& in) {
    const auto hit = get<Hit>(in);
    const auto now = get<Millis>(in["now"]);

    std::vector<Json> alerts;
    const auto deliver = [&alerts](const AttackAlert& alert) {
        alerts.push_back(object(members_of(alert), {{"payload", payload_of(alert.ping)}}));
    };
    Server& server = session.server;
    if (const auto local = get<std::optional<HostId>>(in["local_player"])) {
        const auto alert =
            accepted(server.attacks.on_hit_for(*local, hit, LiveRoster(server), strings_of(server), now));
        if (alert) deliver(*alert);
        return object({{"alerts", json_array(alerts)}});
    }
    const HitOutcome outcome =
        accepted(server.attacks.on_hit(hit, LiveRoster(server), strings_of(server), now, deliver));
    return object({{"alerts", json_array(alerts)}}, members_of(outcome));
}

struct Outbox {
    std::vector<Json> sent;

    void operator()(const PingDelivery& delivery) {
        sent.push_back(object(members_of(delivery), {{"payload", payload_of(delivery.ping)}}));
    }
};

void add_producer_operations(Operations& table) {
    table["server.complete"] = [](Session& session, const In& in) {
        const auto completion = get<Completion>(in);
        CompletionSettings settings;
        read(in["style"], completion.kind == CompletionKind::morph ? settings.morph : settings.hero_revival);
        read(in, settings);
        Outbox outbox;
        accepted(send_completion(completion, LiveRoster(session.server), outbox, settings));
        return object({{"sent", json_array(outbox.sent)}});
    };
    table["server.script_ping"] = [](Session& session, const In& in) {
        auto script = get<ScriptPing>(in);
        if (!in["rgb"].absent()) read_parts(in["rgb"], script.red, script.green, script.blue);
        Outbox outbox;
        accepted(send_script_ping(script, LiveRoster(session.server), outbox));
        return object({{"sent", json_array(outbox.sent)}});
    };
    table["server.signal"] = [](Session& session, const In& in) {
        const auto signal = get<AllySignal>(in);
        Outbox outbox;
        const SignalOutcome outcome =
            accepted(send_signal(signal, LiveRoster(session.server), session.limiter, get<Millis>(in["now"]), outbox));
        return object({{"sent", json_array(outbox.sent)}, {"wait_ms", outcome.wait_ms}});
    };
    table["contact.pack"] = [](Session&, const In& in) {
        return object(
            {{"effects", with_contact_class(get<std::uint16_t>(in["effects"]), get<ContactClass>(in["class"]))}});
    };
    table["contact.unpack"] = [](Session&, const In& in) {
        return object({{"class", contact_class_of(get<std::uint16_t>(in["effects"]))}});
    };
}

}  // namespace

static void add_server_operations(Operations& table) {
    add_producer_operations(table);
    table["server.setup"] = setup;
    table["server.hit"] = report_hit;
    table["server.camera"] = [](Session& session, const In& in) {
        HostPlayer* player = find_player(session.server, in["player"].id());
        if (player == nullptr) throw Refusal{Error::unknown_player};
        read(in["position"], player->camera);
        return Json{};
    };
    table["server.player"] = [](Session& session, const In& in) {
        const auto player = get<HostPlayer>(in);
        HostPlayer* listed_player = find_player(session.server, player.id);
        (listed_player != nullptr ? *listed_player : session.server.players.emplace_back()) = player;
        return Json{};
    };
    table["server.set_quick_position"] = [](Session& session, const In& in) {
        accepted(session.quick_position.set(get<WorldPoint>(in["position"])));
        return Json{};
    };
    table["server.quick_camera"] = [](Session& session, const In& in) {
        return object({{"camera", session.quick_position.recall(get<std::optional<Bounds>>(in["camera_bounds"]))}});
    };
    table["server.reset"] = [](Session& session, const In&) {
        session.server.attacks.reset();
        session.limiter.reset();
        return Json{};
    };
}

static const Family server_family(add_server_operations);

}  // namespace adapter
