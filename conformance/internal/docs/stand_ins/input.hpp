// The host's names in docs/guide/input.md. They are compiled, never linked.
#pragma once

#include <tacmap/minimap.hpp>

extern tacmap::Minimap<> minimap;
extern const tacmap::MapProjection& map;
extern tacmap::Pixel cursor;
extern tacmap::WorldPoint point_under_cursor;
extern bool left_down, left_up, mouse_moved, alt_g, escape_or_right_click, space, key_repeat;

void move_camera(tacmap::WorldPoint to);
void ask_server_to_signal(tacmap::WorldPoint at);
void select_or_order();
void end_box_selection();
void cancel_pending_command();
void run_key_binding();
