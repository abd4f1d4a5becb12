// All that the page plays, and the writing of it as one file.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include "client.hpp"
#include "list_memory.hpp"
#include "page_parts.hpp"
#include "recorder.hpp"

namespace demo {

struct Page {
    ListMemory memory;
    Recorder whole_map, follow_view, radar;
    Track eyes;                       ///< Where Azure's team stands, from which the page paints the fog's texture.
    std::vector<std::string> events;  ///< In JSON.

    void record_frame(const Client& client, const Battle& battle, Millis now) {
        whole_map.add_frame(memory.fill([&](tacmap::DrawList& list) { client.draw_whole_map(now, list); }));
        follow_view.add_frame(memory.fill([&](tacmap::DrawList& list) { client.draw_follow_view(now, list); }));
        radar.add_frame(memory.fill([&](tacmap::DrawList& list) { client.draw_radar(list); }));
        for (const Unit& unit : battle.units) {
            if (!same_team(unit.owner, azure)) continue;
            eyes.add(unit.position.x);
            eyes.add(unit.position.y);
        }
        eyes.end_frame();
    }

    void write(std::ostream& file, const std::vector<tacmap::Player>& players) const {
        std::vector<std::string> roster;
        roster.reserve(players.size());
        for (const tacmap::Player& player : players) {
            roster.push_back(
                json::object({{"name", json::text(player.name)}, {"color", json::color(player_colors[player.id])}}));
        }
        const std::string match = json::object({{"stepMs", std::to_string(step_ms)},
                                                {"players", json::list(roster)},
                                                {"events", json::list(events)},
                                                {"land", land()},
                                                {"eyes", eyes.to_json()},
                                                {"wholeMap", whole_map.to_json()},
                                                {"followView", follow_view.to_json()},
                                                {"radar", radar.to_json()}});
        file << page_html << "<style>\n" << page_css << "</style>\n";
        file << R"(<script id="match" type="application/json">)" << match << "</script>\n<script>\n";
        for (const char* script : page_scripts) file << script;
        file << "</script>\n</html>\n";
    }

private:
    static std::string points(const Path& path) {
        std::vector<std::string> pairs;
        for (const auto [x, y] : path) pairs.push_back(json::list({std::to_string(x), std::to_string(y)}));
        return json::list(pairs);
    }

    /// What the page paints the terrain's texture from.
    static std::string land() {
        Path towns;
        for (const Squad& squad : squads) {
            if (squad.leader == UnitKind::hall) towns.push_back(squad.start);
        }
        return json::object(
            {{"corners", points({{map_bounds.west, map_bounds.north}, {map_bounds.east, map_bounds.south}})},
             {"sight", std::to_string(sight_range)},
             {"river", points(river)},
             {"towns", points(towns)},
             {"roads", json::list({points(azure_road), points(teal_road), points(crimson_road), points(amber_road),
                                   points(north_road), points(south_road)})}});
    }
};

}  // namespace demo
