// The game: a camp, two outposts, and endless raids on all three. As in a lockstep game, pings need no bytes.
#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <string>

#include <tacmap/alert.hpp>
#include <tacmap/map.hpp>

#include "../../common/battle.hpp"
#include "sight.hpp"

namespace demo {

enum : HostId { local_player, ally, raiders, more_raiders };
enum : HostId { hero_id, tower_id, hawk_id, mine_id, scout_id };  // The first units below.

inline constexpr tacmap::Player players[] = {{local_player, "Azure"}, {ally, "Teal"}};
inline constexpr WorldPoint camp{-800, -600}, gatehouse{400, 0}, own_outpost{4100, -3100}, ally_outpost{-4100, 3100};

/// The text lasts, since a mark only borrows its name.
inline const std::string& name_of(const Unit& unit) {
    constexpr const char* owners[] = {"Azure ", "Teal ", "Crimson ", "Amber "};
    constexpr const char* kinds[] = {"soldier", "hero", "tower", "hall", "hawk", "mine"};
    static std::string names[std::size(owners)][std::size(kinds)];
    std::string& name = names[unit.owner][static_cast<int>(unit.kind)];
    if (name.empty()) name = std::string(owners[unit.owner]) + kinds[static_cast<int>(unit.kind)];
    return name;
}

class World {
public:
    Battle battle;
    Sight sight;
    Millis now = 0;

    World() {
        battle.add({local_player, UnitKind::hero, 1, camp});
        battle.add({local_player, UnitKind::tower, 1, camp + WorldPoint{-1000, 500}});
        battle.add({raiders, UnitKind::hawk, 1, camp});
        battle.add({ally, UnitKind::mine, 1, {1400, 3100}});
        battle.add({ally, UnitKind::hawk, 1, camp});
        battle.add({raiders, UnitKind::hall, 1, {4400, 1000}});
        battle.add({more_raiders, UnitKind::tower, 1, {600, -4400}});
        battle.add({more_raiders, UnitKind::hall, 1, {-4400, -800}});
        battle.add({local_player, UnitKind::hall, 1, own_outpost});
        battle.add({ally, UnitKind::hall, 1, ally_outpost});
        battle.add({ally, UnitKind::tower, 1, gatehouse});
        battle.units[hawk_id].height = battle.units[scout_id].height = 400;
        battle.units[mine_id].height = -300;
        lasting_ = battle.units.size();
        fly_hawks();
        sight.update(battle.units);
    }

    const Unit& hero() const { return battle.units[hero_id]; }

    /// Where a unit is, if the player's team sees it.
    std::optional<tacmap::WorldPoint3> sight_of(HostId id) const {
        const Unit* const unit = battle.find(id);
        return unit != nullptr && sight.sees(*unit) ? std::optional(unit->place()) : std::nullopt;
    }

    /// Sends one of the player's own, at once or after its other orders. Says whether it obeys.
    bool order(HostId id, WorldPoint goal, bool queued) {
        for (Unit& unit : battle.units) {
            if (unit.id != id || unit.owner != local_player || unit.is_building()) continue;
            if (!queued) unit.route.clear();
            unit.route.push_back(reachable(goal, unit.route.empty() ? unit.position : unit.route.back()));
            unit.waits_until = now;
            return true;
        }
        return false;
    }

    bool wraps() const { return wraps_; }
    tacmap::MapWrap map_wrap() const { return wraps_ ? tacmap::MapWrap::both : tacmap::MapWrap::none; }
    tacmap::WrapPeriod period() const { return wraps_ ? map_size : tacmap::WrapPeriod{}; }

    void set_wraps(bool wraps) {
        wraps_ = wraps;
        policy_ = make_policy();
        sight.set_wrap(map_wrap());
        for (Unit& unit : battle.units) {
            for (WorldPoint& stop : unit.route) stop = reachable(stop, unit.position);
        }
    }

    /// Where to go for a place: its nearest copy if the world wraps, and otherwise no further than the edge.
    WorldPoint reachable(WorldPoint place, WorldPoint from) const {
        if (!wraps_) return tacmap::clamp_to(map_bounds, place);
        return tacmap::nearest_copy(place, from, map_size).value_or(place);
    }

    /// Plays one step, and calls `alert(const tacmap::AttackAlert&)` for what the local player should hear.
    template <class Alert>
    void step(Alert&& alert) {
        if (now % 16000 == 0) send_waves();
        battle.step(now, [&](const tacmap::Hit& hit) {
            const auto raised = policy_.on_hit_for(local_player, hit, {players, alliance}, {}, now);
            if (const auto due = raised.value_or(std::nullopt)) alert(*due);
        });
        for (std::size_t i = 0; i < lasting_; ++i) battle.units[i].health = 100;  // So that the game never ends.
        now += step_ms;
        fly_hawks();
        for (Unit& unit : battle.units) {
            if (wraps_) carry_over_seam(unit);
        }
        sight.update(battle.units);
    }

private:
    static constexpr tacmap::WrapPeriod map_size{map_bounds.east - map_bounds.west,
                                                 map_bounds.north - map_bounds.south};

    /// Crimson's circles the camp, clockwise from the south. Teal's scouts the enemy's buildings, from the east.
    void fly_hawks() {
        const float bearing = static_cast<float>(now % 24000) * 0.015F + 180;
        battle.units[hawk_id].position = camp + WorldPoint{0, 200} + along(bearing) * 800;
        battle.units[hawk_id].heading = bearing + 90;
        const float scouted = static_cast<float>(now % 60000) * 0.006F + 90;
        battle.units[scout_id].position = along(scouted) * 4200;
        battle.units[scout_id].heading = scouted + 90;
    }

    void carry_over_seam(Unit& unit) const {
        const WorldPoint shift = reachable(unit.position, {0, 0}) - unit.position;
        unit.position = unit.position + shift;
        for (WorldPoint& stop : unit.route) stop = stop + shift;
    }

    /// Reinforces each player who is short of troops.
    void send_waves() {
        constexpr UnitKind soldier = UnitKind::soldier;
        const Squad waves[] = {
            {raiders, soldier, 6, own_outpost + WorldPoint{1900, 500}, {own_outpost}},
            {more_raiders, soldier, 6, ally_outpost + WorldPoint{-1700, 1700}, {ally_outpost}},
            {raiders, soldier, 6, gatehouse + WorldPoint{1300, 1300}, {gatehouse}},
            {local_player, soldier, 6, camp + WorldPoint{700, -100}, {own_outpost}, now + 7000},
            {ally, soldier, 7, camp + WorldPoint{300, 900}, {gatehouse, ally_outpost}, now + 1500},
        };
        for (const Squad& wave : waves) {
            const auto is_owned = [&wave](const Unit& unit) { return unit.owner == wave.owner; };
            if (std::count_if(battle.units.begin(), battle.units.end(), is_owned) < 16) battle.add(wave);
        }
    }

    /// Each front has its own short cooldown, so that there is soon a history to walk.
    tacmap::AttackPolicy<> make_policy() const {
        tacmap::AttackSettings lively{10, 3000};
        lively.compat.range_rule = tacmap::RangeRule::from_recent_alerts;
        lively.compat.signal_style.seconds = 5;
        lively.wrap = period();
        return *tacmap::AttackPolicy<>::create(lively);
    }

    bool wraps_ = false;
    tacmap::AttackPolicy<> policy_ = make_policy();
    std::size_t lasting_ = 0;
};

}  // namespace demo
