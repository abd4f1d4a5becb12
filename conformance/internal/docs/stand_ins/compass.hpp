// The host's names in docs/guide/compass.md.
#pragma once

#include <tacmap/tacmap.hpp>

struct Vector3 {
    float x, y, z;
};

struct Unit {
    tacmap::HostId id;
    Vector3 position, forward;
};

extern const tacmap::Axes axes;
extern const tacmap::CompassBar& compass;
extern Unit player, objective, teammate;

void log(const char* message);
void render(const tacmap::DrawCommand& command);
void draw_icon(float x, float distance, bool dimmed);
