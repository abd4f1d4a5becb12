// The match: the land, who stands where, and what each player does when.
#pragma once

#include <string_view>
#include <vector>

#include "../common/battle.hpp"

namespace demo {

enum : HostId { azure, teal, crimson, amber };

inline constexpr Millis match_ms = 70000;
inline constexpr HostId hero_id = 0;  ///< Azure's, the first unit below. The page shows Azure's client.

using Path = std::vector<WorldPoint>;
inline const Path river{{-1500, 6600}, {-200, 4900}, {100, 3500},   {-900, 2000}, {-900, 300},
                        {-100, -1300}, {500, -2500}, {-100, -3900}, {300, -5200}, {1500, -6600}};
inline const Path azure_road{{-5900, -3700}, {-5700, -1900}, {-4300, -900}, {-3000, -1300}, {-1800, -500}, {700, 600}};
inline const Path teal_road{{-5700, 3800}, {-4600, 2300}, {-2900, 1500}, {-1800, -500}};
inline const Path crimson_road{{5900, 3700}, {5600, 2200}, {4200, 1700}, {2900, 1900}, {700, 600}};
inline const Path amber_road{{5700, -3800}, {4900, -2200}, {3300, -1500}, {2200, -400}, {700, 600}};
inline const Path north_road{{-5700, 3800}, {-3200, 4300}, {-1400, 3500}, {1600, 3600}, {3500, 4400}, {5900, 3700}};
inline const Path south_road{{5700, -3800},  {3400, -4300},  {1500, -3700},
                             {-1700, -3800}, {-3600, -4400}, {-5900, -3700}};
inline const Path relief_march{{-3600, -4400}, {-5000, -3950}, {-5600, -2900}, {-5700, -1900}, {-4300, -900},
                               {-3000, -1300}, {-1800, -500},  {1300, 800},    {2900, 1900},   {4200, 1700}};

inline const std::vector<Squad> squads{
    {azure, UnitKind::hero, 14, {-2500, -4200}, relief_march, 1800},
    {azure, UnitKind::hall, 4, {-5900, -3900}},
    {azure, UnitKind::tower, 1, {-2500, -3500}},
    {azure, UnitKind::soldier, 8, {-1600, -3800}},
    {teal, UnitKind::hall, 4, {-5700, 3800}},
    {teal, UnitKind::tower, 1, {-1900, 3900}},
    {teal, UnitKind::hall, 1, {900, 700}},
    {teal, UnitKind::tower, 1, {300, 1250}},
    {teal, UnitKind::hero, 9, {-4800, 2600}, {{-2900, 1500}, {-1800, -100}, {700, 200}, {2200, -400}}, 24000},
    {teal, UnitKind::soldier, 2, {1600, 3600}, {{3300, 3500}, {1600, 3600}, {-1400, 3500}}, 17000},
    {crimson, UnitKind::hall, 4, {5900, 3700}},
    {crimson, UnitKind::soldier, 18, {5500, 2200}, {{4200, 1700}, {2900, 1900}, {900, 700}}, 26400},
    {amber, UnitKind::hall, 4, {5700, -3800}},
    {amber, UnitKind::soldier, 5, {1100, -3750}, {{-1700, -3800}}},
    {amber, UnitKind::soldier, 10, {4900, -2200}, {{3300, -1500}, {2200, -400}, {900, 700}}, 32500},
};

enum class Action { press_space, finish_tower, signal, script_ping };

struct Cue {
    Millis time = 0;
    Action action = Action::press_space;
    HostId player = azure;
    WorldPoint position{};
};

inline constexpr Cue cues[] = {
    {9000, Action::press_space},
    {20000, Action::finish_tower, azure, {-4700, -3500}},
    {29000, Action::signal, teal, {4300, 1800}},
    {43500, Action::press_space},
    {55000, Action::press_space},
    {57000, Action::press_space},
    {59000, Action::press_space},
    {65000, Action::script_ping, azure, {5900, 3700}},
};

/// The game's string table.
inline std::string_view advisor_string(std::string_view /*section*/, std::string_view key) {
    if (key == "Unitattack") return "Our troops are under attack!";
    if (key == "Townattack") return "Our town is under attack!";
    if (key == "Allyunderattack") return "%s's troops are under attack!";
    if (key == "Allytownattack") return "%s's town is under attack!";
    return {};
}

}  // namespace demo
