// What the player's team sees of the match. Woods are walls, hawks fly over them, and buildings leave ghosts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include <tacmap/fog.hpp>

#include "log.hpp"
#include "terrain.hpp"

namespace demo {

/// What the player remembers of an enemy's building.
struct Ghost {
    HostId id = 0;
    WorldPoint position{};
    HostId owner = 0;
    UnitKind kind = UnitKind::hall;
};

class Sight {
public:
    Sight() {
        walls_.fill([](int column, int row) {
            const WorldPoint cell{static_cast<float>(column) + 0.5F, -static_cast<float>(row) - 0.5F};
            return Terrain(WorldPoint{map_bounds.west, map_bounds.north} + cell * settings.cell).is_wood();
        });
    }

    Sight(const Sight&) = delete;  // The fog and the walls are views of its memory.
    Sight& operator=(const Sight&) = delete;

    const tacmap::Fog& fog() const { return fog_; }
    tacmap::Span<const Ghost> ghosts() const { return ghosts_.out_of_sight(); }
    bool sees(const Unit& unit) const { return fog_.is_visible(unit.position); }

    /// The cells stay as they are.
    void set_wrap(tacmap::MapWrap wrap) {
        fog_ = *tacmap::Fog::open({settings.bounds, settings.cell, wrap}, fog_memory_);
        walls_ = *tacmap::FogWalls::open({settings.bounds, settings.cell, wrap}, wall_memory_);
    }

    void update(const std::vector<Unit>& units) {
        const auto places = tacmap::PointView::of(units, &Unit::position);
        accepted(fog_.update(
            places, [&](std::size_t i) { return units[i].height > 0 ? 0 : reach_of(units[i]); }, walls_));
        fog_.add_viewers(places, [&](std::size_t i) { return units[i].height > 0 ? reach_of(units[i]) : 0; });

        std::vector<Ghost> buildings;
        for (const Unit& unit : units) {
            if (unit.is_building()) buildings.push_back({unit.id, unit.position, unit.owner, unit.kind});
        }
        if (ghosts_.update(fog_, buildings) > 0) log("refused: no room for a ghost");
    }

private:
    static constexpr tacmap::FogSettings settings{map_bounds, 64};

    static float reach_of(const Unit& unit) {
        constexpr float reaches[] = {1400, 2400, 2600, 2400, 1500, 1200};
        return same_team(unit.owner, 0) ? reaches[static_cast<int>(unit.kind)] : 0;
    }

    using Memory = std::vector<std::uint64_t>;
    Memory fog_memory_ = Memory(*tacmap::Fog::words_needed(settings));
    Memory wall_memory_ = Memory(*tacmap::FogWalls::words_needed(settings));
    tacmap::Fog fog_ = *tacmap::Fog::create(settings, fog_memory_);
    tacmap::FogWalls walls_ = *tacmap::FogWalls::create(settings, wall_memory_);
    tacmap::Ghosts<Ghost, 16> ghosts_;
};

}  // namespace demo
