// Compiled twice, with different -m flags, into one program. Each unit works on state that the other has made.
#include <cinttypes>
#include <cstdio>

#include "tour/dice.hpp"
#include "tour/digest.hpp"

struct World {
    tacmap::Minimap<> minimap;
    tacmap::MapProjection map;
    tacmap::RadarProjection radar;
    tacmap::Grid grid;
    tacmap::WorldPoint3 points[203];
};

struct Unit {
    std::size_t world_size;
    std::size_t world_alignment;
    World (*make)();
    std::uint64_t (*use)(const World&);
};

// Internal, so that the linker keeps both units' copies.
namespace {

World make() {
    const tacmap::Bounds bounds{-70, -50, 60, 80};
    World world{{},
                *tacmap::MapProjection::create({{3, 7, 211, 190}, bounds, {}, 1.3F, 33}),
                *tacmap::RadarProjection::create({{1, 2, 3}, 33}),
                *tacmap::Grid::create(bounds),
                {}};
    tour::Dice dice;
    for (tacmap::WorldPoint3& point : world.points) {
        point = dice.point3(6);
        if (const auto ping = tacmap::Ping::create({point.x, point.y}, 5)) world.minimap.add(*ping, 0);
    }
    return world;
}

std::uint64_t use(const World& world) {
    tour::Digest out;
    std::array<tacmap::Pixel, 203> pixels{};
    std::array<tacmap::CellId, 203> cells{};
    std::array<tacmap::RadarBlip, 203> blips{};
    world.map.to_pixels(world.points, pixels);
    out(world.grid.cells_at(world.points, cells));
    out(pixels, cells, world.radar.sweep(world.points, blips));
    for (const tacmap::WorldPoint3 point : world.points) {
        out(world.map.to_pixel({point.x, point.y}), world.radar.offset_of(point));
    }
    world.minimap.draw(world.map, {tacmap::MapSurface{1}}, 100, [&out](const auto& command) { out(command); });
    return out.value();
}

constexpr Unit this_unit{sizeof(World), alignof(World), make, use};

}  // namespace

Unit wide_unit();

#ifdef BASELINE_UNIT
int main() {
    const Unit units[] = {this_unit, wide_unit()};
    if (units[0].world_size != units[1].world_size || units[0].world_alignment != units[1].world_alignment) {
        std::puts("The units lay the state out differently.");
        return 1;
    }
    const std::uint64_t wanted = use(make());
    bool agree = true;
    for (const Unit& maker : units) {
        for (const Unit& user : units) {
            const std::uint64_t got = user.use(maker.make());
            std::printf("%016" PRIx64 "\n", got);
            agree = agree && got == wanted;
        }
    }
    return agree ? 0 : 1;
}
#else
Unit wide_unit() { return this_unit; }
#endif
