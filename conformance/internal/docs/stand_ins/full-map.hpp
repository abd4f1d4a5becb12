// The host's names in docs/guide/full-map.md.
#pragma once

#include <tacmap/map.hpp>

extern tacmap::MapView view;
extern tacmap::MapController controller;
extern tacmap::Bounds world_bounds;
extern tacmap::WorldPoint player_position, clicked_place;
extern tacmap::Pixel cursor;
extern float window_width, window_height, notches;
extern bool wheel_turned, button_down, mouse_moved, button_up;
extern tacmap::Millis now;
extern tacmap::MarkScene places;
extern float stick_right, stick_up, right_trigger, left_trigger, dpad_right, dpad_up;
extern bool dpad_pressed;

void draw_reticle(tacmap::Pixel pixel);
void open_place(tacmap::HostId id);
void log(const char* message);
void pass_event_on();
void set_waypoint(tacmap::WorldPoint place);
