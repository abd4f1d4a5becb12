// The host's names in docs/guide/minimap.md. They are compiled, never linked.
#pragma once

#include <cstdint>
#include <tacmap/minimap.hpp>
#include <vector>

struct Vector3 {
    float x, y, z;
};

struct Unit {
    tacmap::HostId id;
    Vector3 position, forward;
    tacmap::Color color;
};

extern tacmap::Minimap<> minimap;
extern tacmap::MapView view;
extern tacmap::MapScene scene;
extern const tacmap::Axes axes;
extern std::vector<Unit> units;
extern Unit player;
extern tacmap::Millis now;
extern tacmap::WorldPoint camera_target;
extern tacmap::ImageId terrain_texture, fog_texture, craft_icon;
extern float camera_heading, view_projection[16];

void log(const char* message);
void render(const tacmap::DrawCommand& command);
void draw_triangles(bool textured, tacmap::ImageId texture, tacmap::Span<const tacmap::MeshVertex> vertices,
                    tacmap::Span<const std::uint16_t> indices);
