// What the workloads of a HUD share: dice, icons, a map and a camera.
#pragma once

#include <cmath>
#include <cstdint>
#include <random>
#include <string_view>
#include <vector>

#include <tacmap/map.hpp>

namespace bench::hud {

using tacmap::Color;
using tacmap::Pixel;
using tacmap::WorldPoint;
using Mesh = tacmap::Mesh<std::uint32_t>;

inline constexpr float degree = 0.01745329F;
inline constexpr float world_half = 8192;
inline constexpr tacmap::Bounds world{-world_half, -world_half, world_half, world_half};
inline constexpr Color white{}, dark{0, 0, 0, 208};
inline constexpr std::string_view names[] = {"Inn",        "Blacksmith", "Old Mill", "Harbour",
                                             "Watchtower", "Mine",       "Red Keep"};

inline float between(float low, float high) {
    static std::mt19937 dice(7);
    return low + (high - low) * static_cast<float>(dice() >> 8U) * 0x1p-24F;
}
inline unsigned one_of(unsigned count) { return static_cast<unsigned>(between(0, 65536)) % count; }
inline WorldPoint anywhere(float reach = world_half) { return {between(-reach, reach), between(-reach, reach)}; }
inline Color any_color() { return {static_cast<std::uint8_t>(one_of(256)), 128, 64, 255}; }

/// Images 0 to 31 share a texture with a white texel at (0, 0), so a mesh can draw all of them in one batch.
inline constexpr unsigned icon_count = 32;
inline constexpr tacmap::ImageId atlas_texture = 100;
inline const std::vector<tacmap::AtlasEntry> icons = [] {
    std::vector<tacmap::AtlasEntry> all;
    for (unsigned i = 0; i < icon_count; ++i) {
        const float u = static_cast<float>(i % 8) / 8, v = static_cast<float>(1 + (i >> 3U)) / 8;
        all.push_back({i, atlas_texture, {u, v}, {u + 0.125F, v + 0.125F}});
    }
    return all;
}();

inline const std::vector<Pixel> unit_circle = [] {
    std::vector<Pixel> all;
    for (int i = 0; i < 64; ++i) {
        const float angle = static_cast<float>(i) * 5.625F * degree;
        all.push_back({std::sin(angle), std::cos(angle)});
    }
    return all;
}();
inline const std::vector<Pixel> unit_diamond{{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

/// A square or round map of the world at the screen's corner, as tacmap takes it and as a loop does.
struct Map {
    tacmap::MapView view;
    float half, sine, cosine;
    bool round;

    explicit Map(float side, float zoom = 1, float heading = 0, tacmap::FrameShape shape = tacmap::FrameShape::rect)
        : view{{0, 0, side, side}, world, {}, zoom, heading, shape},
          half(side / 2),
          sine(std::sin(heading * degree) * half / world_half * zoom),
          cosine(std::cos(heading * degree) * half / world_half * zoom),
          round(shape == tacmap::FrameShape::circle) {}

    tacmap::MapProjection projection() const { return *tacmap::MapProjection::create(view); }
    Pixel pixel(WorldPoint at) const {
        return {half + at.x * cosine - at.y * sine, half - at.x * sine - at.y * cosine};
    }
    bool shows(Pixel at) const {
        const float x = at.x - half, y = at.y - half;
        return round ? x * x + y * y <= half * half : std::fabs(x) <= half && std::fabs(y) <= half;
    }
};

inline Map round_turning_map(float zoom) { return Map(256, zoom, between(0, 360), tacmap::FrameShape::circle); }

/// It looks north and `pitch` degrees down, and is 90 degrees wide at 16:9.
struct Eye {
    tacmap::WorldPoint3 at;
    float sine, cosine;
    float matrix[16];

    Eye(tacmap::WorldPoint3 from, float pitch)
        : at(from), sine(std::sin(pitch * degree)), cosine(std::cos(pitch * degree)), matrix{} {
        const float rows[4][3] = {{1, 0, 0}, {0, sine * 16 / 9, cosine * 16 / 9}, {}, {0, cosine, -sine}};
        for (int row = 0; row < 4; ++row) {
            for (int column = 0; column < 3; ++column) matrix[4 * column + row] = rows[row][column];
            matrix[12 + row] = -(rows[row][0] * at.x + rows[row][1] * at.y + rows[row][2] * at.z);
        }
    }

    tacmap::Camera camera() const { return tacmap::Camera::from_matrix(matrix, tacmap::Axes::z_up()); }

    /// The ground under a point of the screen, which runs from -1 to 1.
    WorldPoint ground(float right, float up) const {
        const float distance = at.z / (sine - up * 9 / 16 * cosine);
        return {at.x + right * distance, at.y + (cosine + up * 9 / 16 * sine) * distance};
    }
};

}  // namespace bench::hud
