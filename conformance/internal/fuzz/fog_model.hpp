// The fog's rules the slow and plain way, a cell at a time, for the fuzzer and the tests to compare with.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <vector>

#include "source.hpp"

namespace fuzz {

/// A Fog or FogWalls with memory of exactly the size that it asks for.
template <class View>
class Owned : public View {
public:
    explicit Owned(const FogSettings& grid) : memory(*View::words_needed(grid), ~std::uint64_t{0}) {
        View::operator=(*View::create(grid, memory));
    }
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;

    std::vector<std::uint64_t> memory;
};

/// A map whose cells are one unit wide, with its north-west corner at the origin.
struct ModelMap {
    int columns;
    int rows;
    MapWrap wrap;
    std::vector<std::uint8_t> walls = std::vector<std::uint8_t>(cell_count());

    std::size_t cell_count() const { return static_cast<std::size_t>(columns) * static_cast<std::size_t>(rows); }
    FogSettings settings() const { return {{0, static_cast<float>(-rows), static_cast<float>(columns), 0}, 1, wrap}; }

    static WorldPoint centre(int column, int row) {
        return {static_cast<float>(column) + 0.5F, -static_cast<float>(row) - 0.5F};
    }

    /// None off the map.
    std::optional<std::size_t> index_of(int column, int row) const {
        if (wrap != MapWrap::none) column = (column % columns + columns) % columns;
        if (wrap == MapWrap::both) row = (row % rows + rows) % rows;
        if (column < 0 || column >= columns || row < 0 || row >= rows) return std::nullopt;
        return static_cast<std::size_t>(row * columns + column);
    }

    bool is_wall(int column, int row) const {
        const std::optional<std::size_t> index = index_of(column, row);
        return index && walls[*index] != 0;
    }

    std::vector<FogState> states_of(const Fog& fog) const {
        std::vector<FogState> states;
        states.reserve(detail::as_index(columns * rows));
        for (int cell = 0; cell < columns * rows; ++cell)
            states.push_back(fog.state_at(centre(cell % columns, cell / columns)));
        return states;
    }
};

/// What one viewer sees, found by following a ray to each centre and past each corner (FOG-3, FOG-5, FOG-6).
class ModelViewer {
public:
    ModelViewer(const ModelMap& map, int column, int row, int radius, std::vector<FogState>& states)
        : map_(map), column_(column), row_(row), radius_(radius), states_(states) {}

    void fly() {
        for (int y = -radius_; y <= radius_; ++y) {
            for (int x = -radius_; x <= radius_; ++x) see(x, y);
        }
    }

    void walk() {
        see(0, 0);
        for (const int east : {1, -1}) {
            for (const int south : {1, -1}) walk_quarter(east, south);
        }
    }

private:
    void walk_quarter(int east, int south) {
        for (int y = 0; y <= 2 * radius_ + 1; ++y) {
            for (int x = 0; x <= 2 * radius_ + 1; ++x) {
                const bool meets_a_corner = x % 2 == 1 && y % 2 == 1;
                if (std::gcd(x, y) != 1 || !(meets_a_corner || is_in_reach(x, y))) continue;
                follow(x, y, east, south, false);
                if (meets_a_corner) follow(x, y, east, south, true);
            }
        }
    }

    /// Steps from cell to cell along the direction (x, y), passing every corner on the same side.
    void follow(int x, int y, int east, int south, bool across_first) {
        const auto is_wall = [&](int i, int j) { return map_.is_wall(column_ + i * east, row_ + j * south); };
        for (int i = 0, j = 0; is_in_reach(i, j);) {
            if ((i > 0 || j > 0) && is_wall(i, j)) return see(i * east, j * south);
            if (i * y == j * x) see(i * east, j * south);
            const int lead = (2 * j + 1) * x - (2 * i + 1) * y;
            for (int corner = 0; lead == 0 && corner < 4; ++corner) {
                if (is_wall(i + corner % 2, j + corner / 2)) see((i + corner % 2) * east, (j + corner / 2) * south);
            }
            ++(lead > 0 || (lead == 0 && across_first) ? i : j);
        }
    }

    bool is_in_reach(int x, int y) const {
        return x * x + y * y <= radius_ * radius_ + radius_ &&
               (map_.wrap == MapWrap::none || 2 * std::abs(x) <= map_.columns) &&
               (map_.wrap != MapWrap::both || 2 * std::abs(y) <= map_.rows);
    }

    void see(int x, int y) {
        const std::optional<std::size_t> index = map_.index_of(column_ + x, row_ + y);
        if (index && is_in_reach(x, y)) states_[*index] = FogState::visible;
    }

    const ModelMap& map_;
    int column_;
    int row_;
    int radius_;
    std::vector<FogState>& states_;
};

/// Mostly small, and often wider than one word, with none, few or many walls.
inline ModelMap model_map(Source& source) {
    ModelMap map{1 + source.below(source.one_in(2) ? 140 : 20), 1 + source.below(source.one_in(4) ? 80 : 20),
                 source.below<MapWrap>(3)};
    const unsigned share = source.below<unsigned>(4) * source.below<unsigned>(10);
    std::uint32_t dice = source.whole<std::uint32_t>();
    for (std::uint8_t& wall : map.walls) {
        dice = dice * 1664525U + 1013904223U;
        wall = (dice >> 16U) % 100 < share ? 1 : 0;
    }
    return map;
}

}  // namespace fuzz
