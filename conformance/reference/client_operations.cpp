// client.*
#include "commands.hpp"
#include "session.hpp"

namespace adapter {

static void read(const In& in, MapSurface& surface) {
    read(in["image"], surface.image);
    read_if(in["color"], surface.color);
}

static void read(const In& in, GridStyle& style) {
    read_if(in["divisions"], style.divisions);
    read_if(in["labels"], style.labels);
    read_if(in["line_color"], style.line_color);
    read_if(in["label_color"], style.label_color);
    read_if(in["label_size"], style.label_size);
}

static void read(const In& in, Contact& contact) {
    read(in["id"], contact.id);
    read(in["position"], contact.position);
    read_if(in["color"], contact.color);
    read_if(in["size"], contact.size);
    read(in["image"], contact.image);
    read_if(in["heading"], contact.heading);
    read_if(in["edge_marker"], contact.edge_marker);
}

namespace {

struct LivePose {
    std::optional<WorldPoint> position;
    std::optional<float> heading;
};

std::map<HostId, LivePose> poses_of(const In& live) {
    std::map<HostId, LivePose> poses;
    if (live.absent()) return poses;
    for (const In& item : live.items()) {
        LivePose& pose = poses[item["key"].id()];
        read_if(item["position"], pose.position);
        read_if(item["heading"], pose.heading);
    }
    return poses;
}

Json draw(Session& session, const In& in) {
    const In parts = in["scene"];
    MapScene scene;
    read(parts["terrain"], scene.terrain);
    read_if(parts["cover"], scene.terrain_cover);
    read(parts["fog"], scene.fog);
    read(parts["grid"], scene.grid);
    read_if(parts["viewer"], scene.viewer);
    read(parts["camera"], scene.camera);
    read_if(parts["ground_height"], scene.ground_height);
    read_if(parts["outline_color"], scene.outline.color);
    read_if(parts["ping_model_size"], scene.ping_look.model_size);
    const auto contacts = get_or(parts["contacts"], std::vector<Contact>{});
    scene.contacts = contacts;

    std::map<HostId, LivePose> poses = poses_of(parts["live"]);
    std::vector<HostId> resolved;
    scene.live.position = [&](HostId key) { return poses[resolved.emplace_back(key)].position; };
    scene.live.heading = [&](HostId key) { return poses[resolved.emplace_back(key)].heading; };

    CommandList commands(in["layers"]);
    session.minimap.draw(projection_of(in["view"]), scene, get<Millis>(in["now"]), commands);
    return object({{"commands", commands.json()}, {"resolved", array(resolved)}});
}

Json answer(const PointerResult& result) {
    return object({{"consumed", result.consumed}, {"camera", result.camera}, {"signal", result.signal}});
}

void add_input_operations(Operations& table) {
    table["client.space"] = [](Session& session, const In& in) {
        QuickPosition quick;
        if (!in["quick_position"].absent()) accepted(quick.set(get<WorldPoint>(in["quick_position"])));
        const Recall recall = session.minimap.press_recall(in["repeat"].boolean(), quick);
        return object({{"consumed", recall.consumed}, {"camera", recall.camera}});
    };
    table["client.press"] = [](Session& session, const In& in) {
        return answer(session.minimap.press(projection_of(in["view"]), get<Pixel>(in["pixel"])));
    };
    table["client.move"] = [](Session& session, const In& in) {
        return answer(session.minimap.move(get<Pixel>(in["pixel"])));
    };
    table["client.release"] = [](Session& session, const In&) {
        return object({{"consumed", session.minimap.release().consumed}});
    };
    table["client.begin_signal"] = [](Session& session, const In&) {
        session.minimap.begin_signal();
        return Json{};
    };
    table["client.click_world"] = [](Session& session, const In& in) {
        return answer(session.minimap.click_world(get<WorldPoint>(in["point"])));
    };
    table["client.cancel_signal"] = [](Session& session, const In&) {
        return object({{"consumed", session.minimap.cancel_signal()}});
    };
    table["client.cursor_color"] = [](Session&, const In& in) {
        const auto colors = get<std::vector<Color>>(in["team_colors"]);
        return object({{"color", accepted(signal_cursor_color(colors, get<std::uint32_t>(in["index"])))}});
    };
}

}  // namespace

void add_client_operations(Operations& table) {
    add_input_operations(table);
    table["client.draw"] = draw;
    table["client.setup"] = [](Session& session, const In& in) {
        MinimapSettings settings;
        read(in["camera_bounds"], settings.camera_bounds);
        read_if(in["precedence"], settings.precedence);
        session.minimap.settings = settings;
        return Json{};
    };
    table["client.receive"] = [](Session& session, const In& in) {
        const DecodedPing packet = session.minimap.receive(bytes_of(in["bytes"]), get<Millis>(in["now"]));
        return packet.ping ? Json{} : refusal(packet.ping.error(), packet.consumed);
    };
    table["client.pings"] = [](Session& session, const In& in) {
        std::vector<WorldPoint> positions;
        for (const ActivePing& active : session.minimap.pings().live(get<Millis>(in["now"]))) {
            positions.push_back(active.ping.position());
        }
        return object({{"positions", array(positions)}});
    };
    table["client.history"] = [](Session& session, const In&) {
        return object({{"positions", array(session.minimap.history().positions())}});
    };
    table["client.clear"] = [](Session& session, const In&) {
        session.minimap.clear();
        return Json{};
    };
    table["client.state"] = [](Session& session, const In&) {
        const Minimap<>& minimap = session.minimap;
        return object({{"dragging", minimap.dragging()},
                       {"signal_cursor", minimap.signal_cursor()},
                       {"generation", minimap.generation()}});
    };
    table["client.model"] = [](Session& session, const In& in) {
        const auto choice = session.minimap.set_ping_model(in["name"].text(), get<std::optional<ImageId>>(in["image"]));
        return object({{"authored", choice.authored}, {"warn", choice.warn}});
    };
    table["client.generation"] = [](Session& session, const In& in) {
        accepted(session.minimap.begin_generation(in["generation"].id()));
        return Json{};
    };
}

}  // namespace adapter
