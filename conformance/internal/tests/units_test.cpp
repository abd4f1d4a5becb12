// The numbers that docs/guide/engines.md gives a host in centimetres.
#include <tacmap/alert.hpp>
#include <tacmap/radar.hpp>

#include "catch.hpp"

using namespace tacmap;

namespace {

RadarProjection radar_with(const RadarSettings& settings, bool outdoors = true) {
    return *RadarProjection::create({{}, 0, outdoors}, settings);
}

bool reaches_just_short_of(const RadarProjection& radar, float distance) {
    return radar.project({0, distance - 0.25F, 0}) && !radar.project({0, distance, 0});
}

}  // namespace

TEST_CASE("a radar that is scaled to centimetres shows what one in metres does, and a little more") {
    RadarSettings scaled;
    scaled.outdoor_range = 7500;
    scaled.indoor_range = 2500;
    scaled.dim_height = 500;
    for (const WorldPoint3 metres : {WorldPoint3{30, -45, 4.5F}, WorldPoint3{-61, 20, -5}}) {
        const RadarBlip wanted = radar_with({}).project(metres).value();
        const RadarBlip got = radar_with(scaled).project({metres.x * 100, metres.y * 100, metres.z * 100}).value();
        CHECK(got.pixel() == wanted.pixel());
        CHECK(got.dim() == wanted.dim());
    }
    CHECK(reaches_just_short_of(radar_with(scaled), 7499));
    CHECK(reaches_just_short_of(radar_with(scaled, false), 2499));
}

TEST_CASE("the defaults are far too short for centimetres") {
    CHECK(reaches_just_short_of(radar_with({}), 74));
    CHECK(reaches_just_short_of(radar_with({}, false), 24));
    CHECK(radar_with({}).project({0, 0, 5}).value().dim());

    const Player players[] = {{1, "Ann", WorldPoint{}}};
    const auto alerts_at = [&players](float east) {
        return AttackPolicy<>{}.on_hit({1, 2, {east, 0}}, {players}, 0, [](const AttackAlert&) {})->sent;
    };
    CHECK(alerts_at(1249) == 0);
    CHECK(alerts_at(1250) == 1);
}
