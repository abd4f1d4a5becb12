// The host's names in docs/guide/radar.md. They are compiled, never linked.
#pragma once

#include <tacmap/radar.hpp>
#include <vector>

struct Vector3 {
    float x, y, z;
};

struct Unit {
    tacmap::HostId id;
    Vector3 position, forward;
    tacmap::Color color;
};

extern tacmap::RadarPanel panel;
extern const tacmap::Axes axes;
extern std::vector<Unit> units;
extern Unit player;
extern Unit dragon;
extern tacmap::ImageId dragon_icon;
extern tacmap::Millis now;
extern tacmap::Pixel cursor;
extern bool left_down, left_up, mouse_moved, resized;

void log(const char* message);
void render(const tacmap::DrawCommand& command);
void pass_event_on();
void select_object(tacmap::HostId id);
void show_tooltip(tacmap::HostId id);
void store_for_character(tacmap::WholePixel position);
void store_for_character(bool locked);
