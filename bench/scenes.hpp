// The units and views of the frame benchmarks, and the triangles that an engine makes of them by hand.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <random>
#include <vector>

#include <tacmap/map/contact.hpp>
#include <tacmap/map/view.hpp>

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
