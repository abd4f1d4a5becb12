// Units that march and fight. This stands in for a game, whose only duty to tacmap is to report each hit.
#pragma once

#include <algorithm>
#include <vector>

#include <tacmap/alert.hpp>
#include <tacmap/core/axes.hpp>

#include "vector.hpp"

namespace demo {

using tacmap::HostId;
using tacmap::Millis;

/// 128 by 96 tiles of 128 units, a usual size in Warcraft III.
inline constexpr tacmap::Bounds map_bounds{-8192, -6144, 8192, 6144};
inline constexpr Millis step_ms = 50;

/// Players 0 and 1 are one team, and 2 and 3 the other.
inline constexpr tacmap::Color player_colors[] = {{74, 158, 255}, {64, 232, 204}, {255, 77, 88}, {255, 170, 51}};
inline bool same_team(HostId one, HostId other) { return one / 2 == other / 2; }
inline tacmap::Alliance alliance(HostId from, HostId to) { return {same_team(from, to), same_team(from, to)}; }

enum class UnitKind { soldier, hero, tower, hall, hawk, mine };

struct Unit {
    HostId id = 0;
    HostId owner = 0;
    UnitKind kind = UnitKind::soldier;
    WorldPoint position{};
    float heading = 0;
    int health = 0;
    std::vector<WorldPoint> route{};
    Millis waits_until = 0;
    Millis flashes_until = 0;  ///< It has just been hit.
    float height = 0;          ///< What is above or below the ground takes no part in the fighting.

    bool is_building() const { return kind == UnitKind::tower || kind == UnitKind::hall || kind == UnitKind::mine; }
    tacmap::WorldPoint3 place() const { return tacmap::at_height(position, height); }
};

/// Units that start together, and march along a route from a given time.
struct Squad {
    HostId owner = 0;
    UnitKind leader = UnitKind::soldier;  ///< The others are soldiers.
    int count = 1;
    WorldPoint start{};
    std::vector<WorldPoint> route{};
    Millis sets_out = 0;
};

class Battle {
public:
    std::vector<Unit> units;

    void add(const Squad& squad) {
        constexpr int health[] = {12, 5000, 150, 5000, 1, 1};
        for (int i = 0; i < squad.count; ++i) {
            const UnitKind kind = i == 0 ? squad.leader : UnitKind::soldier;
            const auto rank = static_cast<float>(i);
            const WorldPoint place = along(137.5F * rank) * (150 * std::sqrt(rank));
            Unit unit{next_id_++, squad.owner, kind, squad.start + place, 0, health[static_cast<int>(kind)]};
            for (const WorldPoint stop : squad.route) unit.route.push_back(stop + place);
            unit.waits_until = squad.sets_out;
            units.push_back(unit);
        }
    }

    /// Plays `step_ms` of the battle, and calls `report(const tacmap::Hit&)` before each blow lands.
    template <class Report>
    void step(Millis now, Report&& report) {
        for (Unit& unit : units) {
            if (unit.height != 0) continue;
            Unit* const foe = nearest_foe(unit);
            const bool in_reach = foe != nullptr && length(foe->position - unit.position) < 420;
            if (in_reach && (static_cast<HostId>(now / step_ms) + unit.id) % 20 == 0) {
                report(tacmap::Hit{foe->owner, unit.owner, foe->position, foe->is_building()});
                --foe->health;
                foe->flashes_until = now + 100;
            }
            if (unit.is_building()) continue;
            if (foe != nullptr && !in_reach) walk(unit, foe->position);
            if (foe == nullptr && now >= unit.waits_until) march(unit);
            make_room(unit);
        }
        const auto is_dead = [](const Unit& unit) { return unit.health <= 0; };
        units.erase(std::remove_if(units.begin(), units.end(), is_dead), units.end());
    }

    const Unit* find(HostId id) const {
        const auto found = std::find_if(units.begin(), units.end(), [id](const Unit& unit) { return unit.id == id; });
        return found == units.end() ? nullptr : &*found;
    }

private:
    Unit* nearest_foe(const Unit& unit) {
        Unit* nearest = nullptr;
        float least = 950;
        for (Unit& other : units) {
            if (same_team(unit.owner, other.owner) || other.height != 0) continue;
            if (length(other.position - unit.position) >= least) continue;
            least = length(other.position - unit.position);
            nearest = &other;
        }
        return nearest;
    }

    static void walk(Unit& unit, WorldPoint goal) {
        const WorldPoint way = goal - unit.position;
        const float wanted = tacmap::Axes().heading(way).value_or(unit.heading);
        unit.heading += std::remainder(wanted - unit.heading, 360.0F) / 16;
        unit.position = unit.position + along(wanted) * 13;
    }

    static void march(Unit& unit) {
        if (unit.route.empty()) return;
        walk(unit, unit.route.front());
        if (length(unit.route.front() - unit.position) < 100) unit.route.erase(unit.route.begin());
    }

    void make_room(Unit& unit) const {
        for (const Unit& other : units) {
            if (other.height != 0) continue;
            const WorldPoint away = unit.position - other.position;
            const float room = other.is_building() ? 330 : 190;
            if (length(away) < room) unit.position = unit.position + away * (0.3F * (1 - length(away) / room));
        }
    }

    HostId next_id_ = 0;
};

}  // namespace demo
