// What one request's steps share: tacmap's state, and the host that the adapter plays.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <typeindex>
#include <vector>

#include "values.hpp"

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

using Limiter = PingLimiter<32, 128>;

struct Session {
    ClockWidener clock;
    Limiter limiter;
    QuickPosition quick_position;
    Server server;
    Minimap<> minimap;
    RadarPanel panel;

    /// The state that one family of operations keeps to itself, made when it is first asked for.
    template <class Part>
    Part& part() {
        std::shared_ptr<void>& stored = parts_[typeid(Part)];
        if (!stored) stored = std::make_shared<Part>();
        return *static_cast<Part*>(stored.get());
    }

private:
    std::map<std::type_index, std::shared_ptr<void>> parts_;
};

/// The layout that the layout.* operations keep.
const MarkLayout<4096>& layout_of(Session& session);

/// Each operation only translates: every rule lives in the headers.
using Operation = Json (*)(Session&, const In&);
using Operations = std::map<std::string, Operation, std::less<>>;

/// Every operation, by name.
Operations& operations();

/// Reads the fields of a scene that one family reads by hand.
using SceneReader = void (*)(Session&, const In& parts, MapScene&);

/// A family adds its reader when it adds its operations.
inline std::vector<SceneReader>& scene_readers() {
    static std::vector<SceneReader> readers;
    return readers;
}

/// Each *_operations.cpp has one of these, which adds its operations before main() begins.
struct Family {
    explicit Family(void (*add)(Operations&)) { add(operations()); }
};

}  // namespace adapter
