// The game: a camp, two outposts, and endless raids on all three. As in a lockstep game, pings need no bytes.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string>

#include <tacmap/alert.hpp>

#include "../../common/battle.hpp"

namespace demo {

enum : HostId { local_player, ally, raiders, more_raiders };
enum : HostId { hero_id, tower_id };  // The first two units below.

inline constexpr tacmap::Player players[] = {{local_player, "Azure"}, {ally, "Teal"}};
inline constexpr WorldPoint camp{-800, -600}, gatehouse{400, 0}, own_outpost{4100, -3100}, ally_outpost{-4100, 3100};

inline std::string name_of(const Unit& unit) {
    const char* const owners[] = {"Azure ", "Teal ", "Crimson ", "Amber "};
    const char* const kinds[] = {"soldier", "hero", "tower", "hall"};
    return std::string(owners[unit.owner]) + kinds[static_cast<int>(unit.kind)];
}

class World {
public:
    Battle battle;
    Millis now = 0;

    World() {
        battle.add({local_player, UnitKind::hero, 1, camp});
        battle.add({local_player, UnitKind::tower, 1, camp + WorldPoint{-1000, 500}});
        battle.add({local_player, UnitKind::hall, 1, own_outpost});
        battle.add({ally, UnitKind::hall, 1, ally_outpost});
        battle.add({ally, UnitKind::tower, 1, gatehouse});
        lasting_ = battle.units.size();
    }

    const Unit& hero() const { return battle.units[hero_id]; }
    void send_hero(WorldPoint goal) { battle.units[hero_id].route = {tacmap::clamp_to(map_bounds, goal)}; }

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
    }

private:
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
    static tacmap::AttackSettings settings() {
        tacmap::AttackSettings lively{10, 3000};
        lively.compat.range_rule = tacmap::RangeRule::from_recent_alerts;
        lively.compat.signal_style.seconds = 5;
        return lively;
    }

    tacmap::AttackPolicy<> policy_ = *tacmap::AttackPolicy<>::create(settings());
    std::size_t lasting_ = 0;
};

}  // namespace demo
