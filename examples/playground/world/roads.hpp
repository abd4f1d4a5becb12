// Finds ways across the land, which keep to roads, and clear of water and of steep ground.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "land.hpp"

namespace demo {

using Path = std::vector<WorldPoint>;

class Roads {
public:
    Roads() {
        for (std::size_t cell = 0; cell < side * side; ++cell) heights_.push_back(height_at(middle_of(cell)));
    }

    const std::vector<Path>& paths() const { return paths_; }

    void build(WorldPoint from, WorldPoint to) {
        paths_.push_back(way(from, to));
        for (const std::size_t cell : cells_between(from, to)) paved_[cell] = true;
    }

    Path way(WorldPoint from, WorldPoint to) const {
        Path path{from};
        if (length(to - from) > 3 * cell_size) {
            const std::vector<std::size_t> cells = cells_between(from, to);
            for (std::size_t i = 1; i + 1 < cells.size(); ++i) path.push_back(bend_in(cells[i]));
        }
        path.push_back(to);
        return rounded(rounded(rounded(path)));
    }

private:
    static constexpr std::size_t side = 100;
    static constexpr float cell_size = 80;

    static WorldPoint middle_of(std::size_t cell) {
        const std::size_t row = cell / side;
        return {world_bounds.west + (static_cast<float>(cell % side) + 0.5F) * cell_size,
                world_bounds.south + (static_cast<float>(row) + 0.5F) * cell_size};
    }

    /// Off the cell's middle, so that roads wind.
    static WorldPoint bend_in(std::size_t cell) {
        const WorldPoint at = middle_of(cell) * (1.0F / 260);
        return middle_of(cell) + WorldPoint{noise(at, 2), noise({at.y, at.x + 9}, 2)} * 70;
    }

    /// Never one of the outermost cells, so it has all its neighbours.
    static std::size_t cell_at(WorldPoint at) {
        const auto index = [](float offset) { return std::clamp(offset / cell_size, 1.0F, float{side - 2}); };
        return static_cast<std::size_t>(index(at.y - world_bounds.south)) * side +
               static_cast<std::size_t>(index(at.x - world_bounds.west));
    }

    /// Cuts each corner, as Chaikin does.
    static Path rounded(const Path& path) {
        Path cut{path.front()};
        for (std::size_t i = 1; i + 1 < path.size(); ++i) {
            cut.push_back(path[i] * 0.75F + path[i - 1] * 0.25F);
            cut.push_back(path[i] * 0.75F + path[i + 1] * 0.25F);
        }
        cut.push_back(path.back());
        return cut;
    }

    float effort(std::size_t from, std::size_t to) const {
        const float climb = std::abs(heights_[to] - heights_[from]);
        const float ground = paved_[to] ? 1.0F : heights_[to] < 10 ? 40.0F : 2.0F;
        return length(middle_of(to) - middle_of(from)) * ground + (paved_[to] ? 0 : climb * climb / 2);
    }

    /// Dijkstra's search, back from the goal.
    std::vector<std::size_t> cells_between(WorldPoint from, WorldPoint to) const {
        using Reached = std::pair<float, std::size_t>;
        std::priority_queue<Reached, std::vector<Reached>, std::greater<>> open;
        std::vector<float> least(side * side, INFINITY);
        std::vector<std::size_t> onward(side * side);
        open.emplace(least[cell_at(to)] = 0, cell_at(to));
        while (open.top().second != cell_at(from)) {
            const auto [so_far, cell] = open.top();
            open.pop();
            if (so_far > least[cell] || cell_at(middle_of(cell)) != cell) continue;
            for (const std::size_t row : {cell - side, cell, cell + side}) {
                for (const std::size_t next : {row - 1, row, row + 1}) {
                    const float total = so_far + effort(cell, next);
                    if (total >= least[next]) continue;
                    onward[next] = cell;
                    open.emplace(least[next] = total, next);
                }
            }
        }
        std::vector<std::size_t> cells{cell_at(from)};
        while (cells.back() != cell_at(to)) cells.push_back(onward[cells.back()]);
        return cells;
    }

    std::vector<float> heights_;
    std::vector<bool> paved_ = std::vector<bool>(side * side);
    std::vector<Path> paths_;
};

}  // namespace demo
