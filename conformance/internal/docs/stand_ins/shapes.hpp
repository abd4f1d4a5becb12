// The host's names in docs/guide/shapes.md.
#pragma once

#include <tacmap/tacmap.hpp>
#include <vector>

struct Unit {
    std::vector<tacmap::WorldPoint> path;
    tacmap::Color color;
    bool selected;
};

extern float travelled;
extern tacmap::WorldPoint player;
extern tacmap::Minimap<> minimap;
extern const tacmap::MapProjection& projection;
extern tacmap::Millis now;
extern tacmap::WorldPoint safe_center, player_position;
extern float safe_radius;
extern std::vector<tacmap::WorldPoint> waypoints, border;
extern std::vector<tacmap::AreaTriangle> triangles;
extern tacmap::MapShape territory;
extern std::vector<Unit> units;
extern const tacmap::Sheet& sheet;
extern tacmap::MarkScene mark_scene;
extern tacmap::CalloutClient<> callout_client;

void log(const char* message);
void render(const tacmap::DrawCommand& command);
