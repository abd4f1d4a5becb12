// The host's names in docs/guide/grids.md.
#pragma once

#include <string_view>
#include <tacmap/tacmap.hpp>

extern tacmap::WorldPoint target;
extern std::string_view typed_text;
extern const tacmap::MapProjection& map;
extern const tacmap::Sheet& squad_sheet;

void log(const char* message);
void say(std::string_view message);
void move_camera(tacmap::WorldPoint to);
void render(const tacmap::DrawCommand& command);
