// The host's names in docs/guide/grids.md.
#pragma once

#include <string_view>
#include <tacmap/tacmap.hpp>

extern tacmap::WorldPoint target;
extern std::string_view typed_text;

void log(const char* message);
void say(std::string_view message);
void move_camera(tacmap::WorldPoint to);
