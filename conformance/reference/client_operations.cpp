// client.*, but for client.draw
#include "session.hpp"

namespace adapter {

namespace {

void add_input_operations(Operations& table) {
    table["client.space"] = [](Session& session, const In& in) {
        QuickPosition quick;
        if (!in["quick_position"].absent()) accepted(quick.set(get<WorldPoint>(in["quick_position"])));
        return object_of(session.minimap.press_recall(in["repeat"].boolean(), quick));
    };
    table["client.press"] = [](Session& session, const In& in) {
        return object_of(session.minimap.press(projection_of(in["view"]), get<Pixel>(in["pixel"])));
    };
    table["client.move"] = [](Session& session, const In& in) {
        return object_of(session.minimap.move(get<Pixel>(in["pixel"])));
    };
    table["client.release"] = [](Session& session, const In&) {
        return object({{"consumed", session.minimap.release().consumed}});
    };
    table["client.begin_signal"] = [](Session& session, const In&) {
        session.minimap.begin_signal();
        return Json{};
    };
    table["client.click_world"] = [](Session& session, const In& in) {
        return object_of(session.minimap.click_world(get<WorldPoint>(in["point"])));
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

static void add_client_operations(Operations& table) {
    add_input_operations(table);
    table["client.setup"] = [](Session& session, const In& in) {
        session.minimap.settings = get<MinimapSettings>(in);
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
        return object_of(session.minimap.set_ping_model(in["name"].text(), get<std::optional<ImageId>>(in["image"])));
    };
    table["client.generation"] = [](Session& session, const In& in) {
        accepted(session.minimap.begin_generation(in["generation"].id()));
        return Json{};
    };
}

static const Family client_family(add_client_operations);

}  // namespace adapter
