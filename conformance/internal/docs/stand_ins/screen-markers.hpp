// The host's names in docs/guide/screen-markers.md.
#pragma once

#include <optional>
#include <tacmap/tacmap.hpp>
#include <vector>

struct Vector3 {
    double x, y, z;
};

struct Unit {
    Vector3 position;
};

extern const tacmap::Axes axes;
extern tacmap::Camera game_camera;
extern tacmap::ScreenView game_screen;
extern float view_projection[16];
extern double view_projection_in_doubles[16];
extern Vector3 camera_position, camera_forward;
extern Unit objective;
extern std::vector<Unit> units;

void log(const char* message);
void render(const tacmap::DrawCommand& command);
void draw_icon(tacmap::Pixel pixel);
void draw_arrow(tacmap::Pixel pixel, float turn);
