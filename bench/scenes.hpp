// The units and views of the frame benchmarks, and the triangles that an engine makes of them by hand.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <random>
#include <utility>
#include <vector>

#include <tacmap/draw.hpp>
#include <tacmap/map/contact.hpp>
#include <tacmap/map/view.hpp>

#include "cases.hpp"

namespace bench {

using Units = std::vector<tacmap::Contact>;

inline Units seeded_units(std::size_t count) {
    std::mt19937 dice(7);
    std::uniform_real_distribution<float> place(-8192, 8192);
    Units units(count);
    for (tacmap::Contact& unit : units) unit.position = {place(dice), place(dice)};
    return units;
}

inline tacmap::MapView minimap_view(float zoom, float heading, tacmap::FrameShape shape) {
    return {{0, 0, 256, 256}, {-8192, -8192, 8192, 8192}, {}, zoom, heading, shape};
}

/// Registers `run(state, units, view)` for each of the three views, and for 1000 and 10000 units.
template <class Run>
void add_view_cases(const char* implementation, Run run) {
    const std::pair<const char*, tacmap::MapView> views[] = {
        {"contacts_whole", minimap_view(1, 0, tacmap::FrameShape::rect)},
        {"contacts_round", minimap_view(1, 30, tacmap::FrameShape::circle)},
        {"contacts_zoomed", minimap_view(4, 30, tacmap::FrameShape::circle)}};
    for (const auto& named : views) {
        for (const std::size_t count : {std::size_t{1000}, std::size_t{10000}}) {
            add_case(named.first, implementation, count, [run, count, view = named.second](benchmark::State& state) {
                run(state, seeded_units(count), view);
            });
        }
    }
}

/// Of triangles, whose corners are `corner(0)` to `corner(count - 1)`. Overlaps count twice.
template <class Corner>
double area_of(std::size_t count, Corner corner) {
    double area = 0;
    for (std::size_t i = 0; i + 2 < count; i += 3) {
        const tacmap::Pixel a = corner(i);
        const tacmap::Pixel b = corner(i + 1);
        const tacmap::Pixel c = corner(i + 2);
        area += static_cast<double>(std::fabs((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x))) / 2;
    }
    return area;
}

/// The mesh has one batch.
inline double area_of(const tacmap::Mesh<std::uint32_t>& mesh) {
    return area_of(mesh.indices().size(), [&](std::size_t i) { return mesh.vertices()[mesh.indices()[i]].position; });
}

/// How far an area may be off: tacmap's round frame has 64 sides, and the engine's loop cuts nothing to it.
inline constexpr double cut_tolerance = 0.004;
inline constexpr double uncut_tolerance = 0.03;

/// Compares an area with that of the units' squares in the frame, which it finds by sampling each of them.
inline bool covers_the_units(double area, const Units& units, const tacmap::MapView& view, double tolerance) {
    constexpr int steps = 12;
    const double scale = static_cast<double>(view.zoom) / 64;
    const double turn = static_cast<double>(view.heading) * std::atan(1.0) / 45;
    double wanted = 0;
    for (const tacmap::Contact& unit : units) {
        const auto east = static_cast<double>(unit.position.x) * scale;
        const auto north = static_cast<double>(unit.position.y) * scale;
        const double left = east * std::cos(turn) - north * std::sin(turn) - static_cast<double>(unit.size) / 2;
        const double low = east * std::sin(turn) + north * std::cos(turn) - static_cast<double>(unit.size) / 2;
        const double step = static_cast<double>(unit.size) / steps;
        const auto reach = [&](double x, double y) {
            return view.shape == tacmap::FrameShape::circle ? std::sqrt(x * x + y * y)
                                                            : std::max(std::fabs(x), std::fabs(y));
        };
        if (std::fabs(reach(left, low) - 128) > 2 * steps * step) {
            wanted += reach(left, low) < 128 ? steps * steps * step * step : 0;
            continue;
        }
        for (int row = 0; row < steps; ++row) {
            for (int column = 0; column < steps; ++column)
                wanted += reach(left + (column + 0.5) * step, low + (row + 0.5) * step) < 128 ? step * step : 0;
        }
    }
    return std::fabs(area / wanted - 1) <= tolerance;
}

/// Enough for a mesh of so many flat marks.
struct MeshMemory {
    std::vector<tacmap::MeshVertex> vertices;
    std::vector<std::uint32_t> indices;
    std::vector<tacmap::MeshBatch> batches{64};
    std::vector<tacmap::ListCommand> records{64};
    std::vector<char> text = std::vector<char>(1024);

    explicit MeshMemory(std::size_t marks) : vertices(8 * marks), indices(18 * marks) {}
    tacmap::MeshBuffers<std::uint32_t> buffers() { return {vertices, indices, batches, records, text}; }
};

inline std::uint32_t packed(tacmap::Color color) {
    std::uint32_t word = 0;
    std::memcpy(&word, &color, sizeof word);
    return word;
}

/// The loop that an engine would write. It does less than tacmap: it culls by the centre, cuts nothing to a circle,
/// and checks no value.
template <class Target>
void draw_by_hand(const Units& units, const tacmap::MapView& view, Target& target) {
    const float scale = 256.F / 16384 * view.zoom;
    const float sine = std::sin(view.heading * 0.01745329F) * scale;
    const float cosine = std::cos(view.heading * 0.01745329F) * scale;
    const bool round = view.shape == tacmap::FrameShape::circle;
    for (const tacmap::Contact& unit : units) {
        const float x = unit.position.x * cosine - unit.position.y * sine;
        const float y = -(unit.position.x * sine + unit.position.y * cosine);
        if (round ? x * x + y * y > 128 * 128 : std::fabs(x) > 128 || std::fabs(y) > 128) continue;
        const float half = unit.size / 2;
        target.quad(std::max(x + 128 - half, 0.F), std::max(y + 128 - half, 0.F), std::min(x + 128 + half, 256.F),
                    std::min(y + 128 + half, 256.F), packed(unit.color));
    }
}

/// An engine's own vertex and index buffers, which it trusts to be large enough.
struct Triangles {
    struct Corner {
        float x, y, u, v;
        std::uint32_t color;
    };

    std::vector<Corner> corners;
    std::vector<std::uint32_t> indices;
    std::uint32_t corner_count = 0, index_count = 0;

    explicit Triangles(std::size_t marks) : corners(8 * marks), indices(18 * marks) {}

    void clear() { corner_count = index_count = 0; }

    double area() const {
        return area_of(index_count, [this](std::size_t i) {
            return tacmap::Pixel{corners[indices[i]].x, corners[indices[i]].y};
        });
    }

    void quad(float left, float top, float right, float bottom, std::uint32_t color) {
        Corner* to = &corners[corner_count];
        to[0] = {left, top, 0, 0, color}, to[1] = {right, top, 0, 0, color};
        to[2] = {right, bottom, 0, 0, color}, to[3] = {left, bottom, 0, 0, color};
        std::uint32_t* index = &indices[index_count];
        const std::uint32_t first = corner_count;
        index[0] = first, index[1] = first + 1, index[2] = first + 2;
        index[3] = first, index[4] = first + 2, index[5] = first + 3;
        corner_count += 4, index_count += 6;
    }

    template <class Points>
    void fan(const Points& points, std::uint32_t color) {
        const std::uint32_t first = corner_count;
        for (const tacmap::Pixel point : points) corners[corner_count++] = {point.x, point.y, 0, 0, color};
        for (std::uint32_t last = first + 2; last < corner_count; ++last) {
            indices[index_count++] = first, indices[index_count++] = last - 1, indices[index_count++] = last;
        }
    }
};

}  // namespace bench
