// The tour of the fog.
#pragma once

#include "dice.hpp"
#include "digest.hpp"

namespace tour {

/// Two allies' fogs, with their walls, on a map of at most 128 cells a side.
class FogMatch {
public:
    explicit FogMatch(const FogSettings& settings)
        : fog_(*Fog::create(settings, memory_[0])),
          ally_(*Fog::create(settings, memory_[1])),
          walls_(*FogWalls::create(settings, memory_[2])) {}

    void tick(Dice& dice, Digest& out) {
        WorldPoint viewers[6];
        float radii[6];
        for (WorldPoint& viewer : viewers) viewer = dice.point(7);
        for (float& radius : radii) radius = dice.positive(dice.one_in(4) ? 7 : 5);
        const auto radius_of = [&radii](std::size_t i) { return radii[i]; };
        for (int i = 0; i < 12; ++i) {
            const Bounds area = some_area(dice);
            out(walls_.set(area, !dice.one_in(4)));
        }
        out(fog_.update(Span<const WorldPoint>(viewers, 4), radius_of, walls_));
        ally_.update(Span<const WorldPoint>(viewers + 4, 2), radius_of);
        out(dice.one_in(4) ? fog_.add_explored_of(ally_) : fog_.add_sight_of(ally_));
        out(fog_.reveal(some_area(dice)));
        out(fog_.reveal_circle(viewers[0], dice.real(3), FogState::visible));

        Contact things[8];
        for (Contact& thing : things) thing = {dice.below(12), dice.point(6)};
        out(ghosts_.update(fog_, things));
        for (const Contact& ghost : ghosts_.out_of_sight()) out(ghost.id, ghost.position);
        show(dice, things, out);
        FogState states[6];
        out(fog_.states_at(viewers, states), fog_.state_in(some_area(dice)));
    }

    void picture(Dice& dice, Digest& out) {
        const FogStyle style{dice.byte(), dice.byte(), dice.byte(), dice.one_in(2), dice.between(0, 90)};
        const Millis before = dice.between(-50, 50);
        if (const auto changed = fade_fog_image(fog_, image_, before, before + 16, style)) {
            out(changed->x, changed->y, changed->width, changed->height);
        }
        const Bounds covered = fog_image_bounds(fog_);
        out(covered.east, covered.south, Bytes(image_, static_cast<std::size_t>(fog_.columns() * fog_.rows())));
    }

    void save(Digest& out) {
        std::uint8_t bytes[22 + most_cells / 8];
        const Bytes saved(bytes, save_fog(fog_, bytes).value_or(0));
        out(saved, load_fog(ally_, saved));
    }

private:
    void show(Dice& dice, Span<Contact> things, Digest& out) const {
        for (Contact& thing : things) thing.in_fog = dice.up_to(InFog::shown);
        MapScene scene;
        scene.fog = MapSurface{1};
        scene.contacts = things;
        scene.sight = fog_;
        scene.ghosts = ghosts_.out_of_sight();
        const auto map = MapProjection::create({{0, 0, 200, 200}, fog_.settings().bounds});
        if (!map) return;
        Minimap<>().draw(*map, scene, 0, out);
        out(contact_under(*map, scene, {100, 100}, 60), contacts_in_box(*map, scene, {}, {150, 150}, {}));
    }

    static Bounds some_area(Dice& dice) {
        const WorldPoint corner = dice.point(6);
        return {corner.x, corner.y, corner.x + dice.positive(2), corner.y + dice.positive(2)};
    }

    static constexpr std::size_t most_cells = std::size_t{128} * 128;
    std::uint64_t memory_[3][544]{};
    std::uint8_t image_[most_cells]{};
    Fog fog_;
    Fog ally_;
    FogWalls walls_;
    Ghosts<Contact, 6> ghosts_;
};

inline void fog(Dice& dice, Digest& out) {
    for (int round = 0; round < 24; ++round) {
        const FogSettings settings{{-dice.positive(6), -dice.positive(6), dice.positive(6), dice.positive(6)},
                                   1 + dice.positive(1),
                                   dice.up_to(MapWrap::both)};
        if (!Fog::words_needed(settings)) continue;
        if (settings.bounds.east - settings.bounds.west > 128 || settings.bounds.north - settings.bounds.south > 128) {
            continue;
        }
        FogMatch match(settings);
        for (int tick = 0; tick < 5; ++tick) match.tick(dice, out);
        match.picture(dice, out);
        match.save(out);
    }
}

}  // namespace tour
