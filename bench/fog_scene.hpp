// The armies and the walls that the fog's cases share, and the grid of bytes that their peers keep.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include <tacmap/core/geometry.hpp>

#include "cases.hpp"

namespace bench {

inline constexpr int fog_side = 512;

struct Scout {
    std::uint64_t id;
    tacmap::WorldPoint position;  ///< A cell is one unit wide.
    float sight;
    float health;

    int column() const { return static_cast<int>(position.x); }
    int row(int side) const { return static_cast<int>(static_cast<float>(side) - position.y); }
};

/// Units that all move. It has enough ticks that a processor cannot learn their branches by heart.
class Army {
public:
    Army(std::size_t count, int side, unsigned least_sight, unsigned most_sight) : ticks_(32) {
        std::mt19937 random(21);
        const auto below = [&random](int limit) { return static_cast<int>(random() % static_cast<unsigned>(limit)); };
        for (std::size_t id = 0; id < count; ++id) {
            const auto sight = static_cast<float>(least_sight + random() % (most_sight - least_sight + 1));
            int x = below(side);
            int y = below(side);
            const int east = below(2) * 2 - 1;
            const int north = below(3) - 1;
            for (std::vector<Scout>& tick : ticks_) {
                x = (x + east + side) % side;
                y = (y + north + side) % side;
                tick.push_back({id, {static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}, sight, 1});
            }
        }
    }

    const std::vector<Scout>& next_tick() { return ticks_[now_++ % ticks_.size()]; }

private:
    std::vector<std::vector<Scout>> ticks_;
    std::size_t now_ = 0;
};

/// A byte for each cell, as an engine would keep it: 0 is unseen, 1 explored and 2 visible.
struct ByteFog {
    std::vector<std::uint8_t> cells = std::vector<std::uint8_t>(std::size_t{fog_side} * fog_side);

    std::uint8_t* row(int index) { return cells.data() + std::ptrdiff_t{index} * fog_side; }

    void end_sight() {
        std::uint8_t* const all = cells.data();
        for (int i = 0; i < fog_side * fog_side; ++i) all[i] = all[i] != 0 ? 1 : 0;
    }
};

inline constexpr std::size_t scouts_among_walls = 200;
inline constexpr int sight_among_walls = 24;

/// One cell in twenty is a wall. Row by row from the north.
inline std::vector<std::uint8_t> scattered_walls() {
    std::mt19937 random(5);
    std::vector<std::uint8_t> walls(std::size_t{fog_side} * fog_side);
    for (std::uint8_t& wall : walls) wall = random() % 20 == 0 ? 1 : 0;
    return walls;
}

/// No two ways of casting shadows agree on every cell. This asks only that each scout's own cell is visible, and that
/// the walls hide some of the 73% of the map that the circles cover.
template <class IsVisible>
bool is_shadowed(const std::vector<Scout>& scouts, IsVisible is_visible) {
    for (const Scout& scout : scouts) {
        if (!is_visible(scout.column(), scout.row(fog_side))) return false;
    }
    int visible = 0;
    for (int cell = 0; cell < fog_side * fog_side; ++cell)
        visible += is_visible(cell % fog_side, cell / fog_side) ? 1 : 0;
    const int percent = visible * 100 / (fog_side * fog_side);
    return percent >= 35 && percent <= 65;
}

}  // namespace bench
