// The rider who explores the open world, and what has been explored, which is saved.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include <tacmap/fog.hpp>
#include <tacmap/shape.hpp>

#include "../game/log.hpp"
#include "../platform/platform.hpp"
#include "country.hpp"

namespace demo {

class Journey {
public:
    const Country country;

    WorldPoint position = keep_place + WorldPoint{-420, 260};
    float heading = 335;
    float height = 0;  ///< Above the keep's ground floor.
    std::optional<tacmap::Floor> floor;

    Path route;
    float travelled = 0;
    bool follows_route = true;
    std::optional<WorldPoint> waypoint;  ///< Where the player has sent the rider. With none, it is to the crown.

    explicit Journey(Platform& platform) : platform_(platform) {
        const std::vector<std::uint8_t> saved = platform.load(save_name);
        const tacmap::Result<void> loaded = tacmap::load_fog(fog_, saved);
        if (!loaded && !saved.empty()) log(std::string("not loaded: ") + tacmap::describe(loaded.error()));
        if (!loaded) recall_the_west();
        ride_to(std::nullopt);
        advance(0);
        log((loaded ? "loaded: " : "new game: ") + progress());
    }

    Journey(const Journey&) = delete;  // The fog is a view of its memory.
    Journey& operator=(const Journey&) = delete;

    const tacmap::Fog& fog() const { return fog_; }
    tacmap::WorldPoint3 place() const { return tacmap::at_height(position, height); }
    bool is_in_keep() const { return tacmap::clamp_to(keep_bounds, position) == position; }

    void ride_to(std::optional<WorldPoint> goal) {
        waypoint = goal;
        route = country.roads.way(position, goal.value_or(crown_place));
        travelled = 0;
        next_stop_ = 0;
        follows_route = true;
        wanted_floor_ = 0;
    }

    /// Takes the reins: `turn` is to the right, and both are from -1 to 1.
    void steer(float turn, float pace) {
        turn_ = turn;
        pace_ = pace;
        if (turn != 0 || pace != 0) follows_route = false;
    }

    /// Rides to the keep's stairs. Once in the keep, it goes to the next floor, or from the top to the ground.
    void visit_keep() {
        const std::size_t next = is_in_keep() ? (wanted_floor_ + 1) % std::size(keep_floors) : 0;
        ride_to(keep_place - WorldPoint{0, 4});
        wanted_floor_ = next;
    }

    void advance(Millis time) {
        for (Millis left = time; left > 0; left -= 50) step(static_cast<float>(std::min<Millis>(left, 50)) / 1000);
        look_about();
        floor = *tacmap::floor_at(keep_building, height, floor);
        log_floor_("floor " + std::to_string(floor->index));
        if ((unsaved_ms_ += time) >= 5000) save();
    }

    void save() {
        unsaved_ms_ = 0;
        std::vector<std::uint8_t> bytes(tacmap::saved_fog_size(fog_));
        if (!accepted(tacmap::save_fog(fog_, bytes)) || bytes == saved_) return;
        log(platform_.save(save_name, bytes) ? "saved: " + progress() : "not saved");
        saved_ = bytes;
    }

private:
    static constexpr const char* save_name = "explored.fog";
    static constexpr tacmap::FogSettings fog_settings{world_bounds, 32};

    std::string progress() const {
        const auto is_found = [this](const Place& one) {
            return fog_.state_at(one.position) != tacmap::FogState::unseen;
        };
        return std::to_string(std::count_if(country.places.begin(), country.places.end(), is_found)) + " of " +
               std::to_string(country.places.size()) + " places found";
    }

    /// The rider has been on the west's roads before.
    void recall_the_west() {
        for (const Place& town : country.towns) {
            if (town.position.x + 0.6F * town.position.y < 900) accepted(fog_.reveal_circle(town.position, 850));
        }
    }

    void look_about() {
        const WorldPoint eyes[] = {position};
        fog_.update(tacmap::Span<const WorldPoint>(eyes), [](std::size_t) { return 520.0F; });
    }

    void step(float seconds) {
        if (!is_in_keep()) wanted_floor_ = 0;
        height += std::clamp(keep_floors[wanted_floor_] - height, -8 * seconds, 8 * seconds);
        const float stride = (is_in_keep() ? 25.0F : 50.0F) * seconds;
        if (!follows_route) {
            heading += 110 * turn_ * seconds;
            position = tacmap::clamp_to(world_bounds, position + along(heading) * (pace_ * stride));
        } else if (height == keep_floors[wanted_floor_]) {
            follow_route(stride, seconds);
        }
        travelled = tacmap::travelled_along(route, position, travelled, 200).value_or(travelled);
        look_about();
    }

    void follow_route(float stride, float seconds) {
        while (next_stop_ < route.size() && length(route[next_stop_] - position) <= stride) {
            stride -= length(route[next_stop_] - position);
            position = route[next_stop_++];
            if (next_stop_ == route.size()) log("arrived");
        }
        if (next_stop_ == route.size()) return;
        const WorldPoint way = route[next_stop_] - position;
        position = position + way * (stride / length(way));
        heading += std::remainder(tacmap::Axes().heading(way).value_or(heading) - heading, 360.0F) * 1.5F * seconds;
    }

    Platform& platform_;
    std::vector<std::uint64_t> memory_ = std::vector<std::uint64_t>(*tacmap::Fog::words_needed(fog_settings));
    tacmap::Fog fog_ = *tacmap::Fog::create(fog_settings, memory_);
    std::vector<std::uint8_t> saved_;
    Millis unsaved_ms_ = 0;
    std::size_t next_stop_ = 0;
    std::size_t wanted_floor_ = 0;
    float turn_ = 0;
    float pace_ = 0;
    ChangeLog log_floor_{"floor 0"};
};

}  // namespace demo
