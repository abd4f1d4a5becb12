// What one request's steps share: tacmap's state, and the host that the adapter plays.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "read.hpp"
#include "write.hpp"

namespace adapter {

struct HostPlayer {
    HostId id = 0;
    std::string name;
    std::optional<WorldPoint> camera;
    bool connected = true;
    std::vector<HostId> passive;
    std::vector<HostId> help;
};

using StringTable = std::map<std::string, std::string, std::less<>>;

struct Server {
    std::vector<HostPlayer> players;
    std::map<std::string, StringTable, std::less<>> sections;
    StringTable trigger_strings;
    AttackPolicy<> attacks;
};

struct RadarWorld {
    RadarViewer viewer;
    std::vector<RadarObject> objects;
    std::optional<std::uint32_t> cell;
    bool show_coordinates = true;
};

using Limiter = PingLimiter<32, 128>;

struct Session {
    ClockWidener clock;
    Limiter limiter;
    QuickPosition quick_position;
    Server server;
    Minimap<> minimap;
    RadarWorld radar;
    RadarPanel panel;
};

/// Each operation only translates: every rule lives in the headers.
using Operation = Json (*)(Session&, const In&);
using Operations = std::map<std::string, Operation, std::less<>>;

void add_basic_operations(Operations& table);
void add_client_operations(Operations& table);
void add_server_operations(Operations& table);
void add_map_operations(Operations& table);
void add_overlay_operations(Operations& table);
void add_radar_operations(Operations& table);
void add_panel_operations(Operations& table);

}  // namespace adapter
