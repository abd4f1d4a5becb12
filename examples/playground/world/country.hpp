// What people have made of the land: 1,500 named places bunched round towns, the roads between those, and a realm.
#pragma once

#include <algorithm>
#include <cctype>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <tacmap/world/floors.hpp>

#include "roads.hpp"

namespace demo {

enum class PlaceKind {
    city,
    village,
    campsite,
    cave,
    shrine,
    market,
    inn,
    mine,
    keep,
    room,
    region,
    goal,
    battlefield
};

struct Place {
    PlaceKind kind = PlaceKind::city;
    WorldPoint position{};
    std::string name;
    std::optional<float> height{};  ///< Only a room has one, from the keep's ground floor.
};

inline constexpr WorldPoint keep_place{-900, -700}, crown_place{2500, 2000};
inline constexpr tacmap::Bounds keep_bounds{-948, -732, -852, -668};
inline constexpr float keep_floors[] = {0, 6, 12};
inline const tacmap::Building keep_building{keep_floors, keep_bounds};

class Country {
public:
    std::vector<Place> places{
        {PlaceKind::goal, crown_place, "The Lost Crown"},
        {PlaceKind::keep, keep_place, "The Old Keep"},
        {PlaceKind::battlefield, {-300, -1900}, "The Battlefield"},
        {PlaceKind::room, keep_place + WorldPoint{-28, 0}, "Armoury", keep_floors[0]},
        {PlaceKind::room, keep_place + WorldPoint{28, 12}, "Kitchen", keep_floors[0]},
        {PlaceKind::room, keep_place + WorldPoint{28, -12}, "Stores", keep_floors[0]},
        {PlaceKind::room, keep_place + WorldPoint{-26, 14}, "Library", keep_floors[1]},
        {PlaceKind::room, keep_place + WorldPoint{-26, -16}, "Chapel", keep_floors[1]},
        {PlaceKind::room, keep_place + WorldPoint{0, 16}, "Treasury", keep_floors[1]},
        {PlaceKind::room, keep_place + WorldPoint{12, 8}, "Lookout", keep_floors[2]},
        {PlaceKind::region, {900, 1300}, "THE WHITE FELLS"},
        {PlaceKind::region, {-2000, 1300}, "THE MARCH"},
        {PlaceKind::region, {1700, -1700}, "THE LOWLANDS"},
    };
    std::vector<Place> towns;
    Roads roads;

    Path realm;  ///< Its border, and then that of the free city within it.
    std::uint32_t realm_hole = 0;

    Country() {
        found_towns(PlaceKind::city, 10, 1500);
        found_towns(PlaceKind::village, 70, 480);
        while (places.size() < 1500) add_minor_place();
        join_towns();
        draw_realm();
    }

private:
    float roll() { return chance(++rolls_, 77); }

    std::string next_name() {
        constexpr const char* heads[] = {"Ash",  "Elm",   "Oak",   "Thorn", "Wolf",  "Raven", "Frost", "Gold",
                                         "Mill", "Stone", "Fern",  "Hart",  "Amber", "Briar", "Cold",  "Deer",
                                         "Fox",  "Grey",  "Hazel", "Iron",  "Lark",  "Moss",  "Reed"};
        constexpr const char* tails[] = {"ford",  "wick",  "mere",  "holm",  "gate", "vale", "moor",
                                         "fell",  "wood",  "by",    "stead", "bury", "dale", "ton",
                                         "combe", "worth", "haven", "brook", "cliff"};
        // The two lengths are primes, so every pair comes before any comes again.
        ++names_;
        return std::string(heads[7 * names_ % std::size(heads)]) + tails[names_ % std::size(tails)];
    }

    static bool is_clear(const std::vector<Place>& others, WorldPoint at, float room) {
        const auto crowds = [&](const Place& other) { return length(other.position - at) < room; };
        return std::none_of(others.begin(), others.end(), crowds);
    }

    bool is_under_region_name(WorldPoint at) const {
        return std::any_of(places.begin(), places.end(), [at](const Place& place) {
            const WorldPoint offset = at - place.position;
            return place.kind == PlaceKind::region && std::abs(offset.x - 200) < 1500 && std::abs(offset.y) < 380;
        });
    }

    /// Each failure asks for a little less room, so it always ends.
    void found_towns(PlaceKind kind, std::size_t count, float room) {
        while (towns.size() < count) {
            const WorldPoint at{roll() * 7400 - 3700, roll() * 7400 - 3700};
            room *= 0.9998F;
            if (height_at(at) < 20 || height_at(at) > 260) continue;
            if (!is_clear(towns, at, room) || !is_clear(places, at, 450)) continue;
            if (kind == PlaceKind::village && is_under_region_name(at)) continue;
            std::string name = next_name();
            if (kind == PlaceKind::city) {
                for (char& letter : name) letter = static_cast<char>(std::toupper(letter));
            }
            towns.push_back({kind, at, name});
            places.push_back(towns.back());
        }
    }

    void add_minor_place() {
        constexpr const char* kinds[] = {" Camp", " Cave", " Shrine", " Market", " Inn", " Mine"};
        const float pick = roll();  // Squared, it favours the cities, which come first.
        const Place& town = towns[static_cast<std::size_t>(pick * pick * static_cast<float>(towns.size()))];
        const WorldPoint direction = along(360 * roll());
        const float reach = roll();
        const WorldPoint at = town.position + direction * (50 + 520 * reach * reach);
        if (height_at(at) < 6 || length(at - keep_place) < 130 || !is_clear(places, at, 30)) return;
        const std::size_t kind = places.size() % std::size(kinds);
        places.push_back({static_cast<PlaceKind>(static_cast<std::size_t>(PlaceKind::campsite) + kind), at,
                          next_name() + kinds[kind]});
    }

    /// Each town gets a road to the nearest of those before it.
    void join_towns() {
        Path joined{keep_place - WorldPoint{0, 60}};
        for (const Place& town : towns) {
            const auto is_nearer = [&town](WorldPoint a, WorldPoint b) {
                return length(a - town.position) < length(b - town.position);
            };
            roads.build(town.position, *std::min_element(joined.begin(), joined.end(), is_nearer));
            joined.push_back(town.position);
        }
    }

    void draw_realm() {
        const auto is_nearer = [](const Place& a, const Place& b) {
            return length(a.position - WorldPoint{-2000, -1500}) < length(b.position - WorldPoint{-2000, -1500});
        };
        const WorldPoint city = std::min_element(towns.begin(), towns.begin() + 10, is_nearer)->position;
        for (const float radius : {620.0F, 250.0F}) {
            realm_hole = static_cast<std::uint32_t>(realm.size());
            for (int step = 0; step < 90; ++step) {
                const WorldPoint out = along(4 * static_cast<float>(step));
                realm.push_back(city + out * (radius * (1 + 0.4F * noise(out * 1.5F + WorldPoint{radius, 0}, 3))));
            }
        }
    }

    std::int32_t rolls_ = 0;
    std::size_t names_ = 0;
};

}  // namespace demo
