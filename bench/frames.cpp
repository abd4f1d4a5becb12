// A whole frame: a minimap with terrain, fog, a grid and 16 pings, and a radar panel, each with all the contacts.
#include <cstddef>
#include <vector>

#include <tacmap/tacmap.hpp>

#include "workloads.hpp"

namespace bench {
namespace {

void run_frame(benchmark::State& state, std::size_t count) {
    std::vector<tacmap::Contact> on_map;
    std::vector<tacmap::RadarContact> on_radar;
    for (std::size_t i = 0; i < count; ++i) {
        on_map.push_back({i, map_field().first(count).pairs[i]});
        on_radar.push_back({i, radar_field().first(count).triples[i]});
    }
    tacmap::Minimap<> minimap;
    for (std::size_t i = 0; i < 16; ++i) minimap.add(*tacmap::Ping::create(on_map[i].position, 5), 0);
    const tacmap::RadarPanel panel;

    std::size_t commands = 0;
    const auto sink = [&commands](const tacmap::DrawCommand& command) {
        benchmark::DoNotOptimize(&command);
        ++commands;
    };
    const auto draw = [&] {
        commands = 0;
        tacmap::MapScene scene;
        scene.terrain = tacmap::MapSurface{1};
        scene.fog = tacmap::MapSurface{2};
        scene.grid = tacmap::GridStyle{};
        scene.contacts = on_map;
        minimap.draw(*tacmap::MapProjection::create({{16, 16, 256, 256}, map_bounds}), scene, 100, sink);
        panel.draw(*tacmap::RadarProjection::create(radar_viewer), {on_radar}, sink);
    };
    check_and_time(state, draw, [&] { return commands > count; });
    state.counters["commands"] = static_cast<double>(commands);
    count_allocations(state, draw);
}

}  // namespace

void add_frame_cases() {
    for (const std::size_t count : {std::size_t{1000}, std::size_t{10000}}) {
        add_case("frame", "tacmap", count, [count](benchmark::State& state) { run_frame(state, count); });
    }
}

}  // namespace bench
