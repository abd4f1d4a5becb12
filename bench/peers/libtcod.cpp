// Sight among walls by libtcod's shadow casting, in a window that is just large enough for one viewer.
#include <libtcod/fov.h>

#include <algorithm>
#include <cstdint>
#include <memory>
#include <vector>

#include "../fog_scene.hpp"

namespace bench {
namespace {

constexpr int reach = sight_among_walls;
constexpr int window_side = 2 * reach + 1;

/// It reads and writes the window's cells directly, which is faster than libtcod's call for each.
[[gnu::noinline]] void by_libtcod(const std::vector<Scout>& scouts, const std::uint8_t* walls, TCOD_Map& window,
                                  ByteFog& fog) {
    fog.end_sight();
    for (const Scout& scout : scouts) {
        const int left = std::clamp(scout.column() - reach, 0, fog_side - window_side);
        const int top = std::clamp(scout.row(fog_side) - reach, 0, fog_side - window_side);
        TCOD_MapCell* const cells = window.cells;
        for (int y = 0; y < window_side; ++y) {
            for (int x = 0; x < window_side; ++x) {
                cells[y * window_side + x].transparent = walls[(top + y) * fog_side + left + x] == 0;
            }
        }
        TCOD_map_compute_fov(&window, scout.column() - left, scout.row(fog_side) - top, reach, true, FOV_SHADOW);
        for (int y = 0; y < window_side; ++y) {
            std::uint8_t* const row = fog.row(top + y) + left;
            for (int x = 0; x < window_side; ++x)
                row[x] |= static_cast<std::uint8_t>(cells[y * window_side + x].fov * 2);
        }
    }
}

void run_libtcod(benchmark::State& state) {
    Army army(scouts_among_walls, fog_side, reach, reach);
    const std::vector<std::uint8_t> walls = scattered_walls();
    const std::unique_ptr<TCOD_Map, void (*)(TCOD_Map*)> window(TCOD_map_new(window_side, window_side),
                                                                TCOD_map_delete);
    ByteFog fog;
    const std::vector<Scout>* scouts = nullptr;
    check_and_time(
        state, [&] { by_libtcod(*(scouts = &army.next_tick()), walls.data(), *window, fog); },
        [&] { return is_shadowed(*scouts, [&](int column, int row) { return fog.row(row)[column] >= 2; }); });
}

}  // namespace

void add_libtcod_cases() { add_case("fog_walls", "libtcod", scouts_among_walls, run_libtcod); }

}  // namespace bench
