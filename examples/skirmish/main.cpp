// A scripted match, from each weapon hit through the policy, the bytes and a client to a page that plays it back.
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <optional>
#include <string>
#include <vector>

#include "client.hpp"
#include "page.hpp"
#include "server.hpp"

namespace demo {
namespace {

struct Skirmish {
    Server server;
    Client client{};
    Page page{};
    tacmap::Grid grid = *tacmap::Grid::create(map_bounds);

    tacmap::Result<void> step(Millis now) {
        std::vector<Message> messages;
        server.players[azure].camera = client.camera.target;
        if (const auto played = server.step(now, messages); !played) return played;

        for (const Message& message : messages) {
            const tacmap::DecodedPing packet = tacmap::decode(message.payload);
            if (!packet.ping) return packet.ping.error();
            if (message.recipient == azure) client.minimap.add(*packet.ping, now);
            announce(now, message, packet.ping->position());
        }
        for (const Cue& cue : cues) {
            if (cue.time != now || cue.action != Action::press_space) continue;
            const tacmap::Recall recall = client.press_space(now);
            if (recall.camera)
                announce(now, {azure, {}, "space", "Space moves the camera."}, *recall.camera, recall.index);
        }
        client.update(server.battle, now);
        page.record_frame(client, server.battle, now);
        return {};
    }

    /// Prints a line, and adds it to the page's feed with Azure's history as it now stands.
    void announce(Millis now, const Message& message, WorldPoint place, std::optional<std::size_t> recalled = {}) {
        const tacmap::CellLabel cell = *grid.label_at(place);
        const auto seconds = static_cast<int>(now / 1000);
        const std::string name(server.players[message.recipient].name);
        std::printf("%d:%02d %s %-8s %s\n", seconds / 60, seconds % 60, cell.c_str(), name.c_str(),
                    message.text.c_str());

        std::vector<std::string> history;
        for (const WorldPoint past : client.minimap.history().positions()) {
            history.push_back(json::text(*grid.label_at(past)));
        }
        page.events.push_back(json::object({{"time", std::to_string(now)},
                                            {"player", std::to_string(message.recipient)},
                                            {"kind", json::text(message.kind)},
                                            {"cell", json::text(cell)},
                                            {"text", json::text(message.text)},
                                            {"history", json::list(history)},
                                            {"recalled", recalled ? std::to_string(*recalled) : "null"}}));
    }
};

int fail(const std::string& reason) {
    static_cast<void>(std::fprintf(stderr, "skirmish: %s\n", reason.c_str()));
    return 1;
}

int fail_to_write(const std::string& path) {
    const std::string reason = std::strerror(errno);
    return fail("cannot write " + path + ": " + reason);
}

}  // namespace
}  // namespace demo

int main(int argc, char** argv) {
    using namespace demo;
    if (argc < 2 || argc > 3 || argv[1][0] == '-') return fail("usage: skirmish PAGE.html [ALLY_NAME]");
    const std::string path = argv[1];
    std::ofstream file(path, std::ios::binary);
    if (!file) return fail_to_write(path);

    Skirmish skirmish{Server(argc > 2 ? argv[2] : "Teal")};
    for (Millis now = 0; now <= match_ms; now += step_ms) {
        if (const auto played = skirmish.step(now); !played) return fail(tacmap::describe(played.error()));
    }
    skirmish.page.write(file, skirmish.server.players);
    file.close();
    if (!file) return fail_to_write(path);
    std::printf("\nWatch the match: %s\n", path.c_str());
}
