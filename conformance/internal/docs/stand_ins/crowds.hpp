// The host's names in docs/guide/crowds.md. They are compiled, never linked.
#pragma once

#include <cmath>
#include <tacmap/layout.hpp>
#include <tacmap/map.hpp>
#include <tacmap/minimap.hpp>
#include <vector>

extern const tacmap::MapProjection& map;
extern tacmap::MapView view;
extern tacmap::MapController controller;
extern tacmap::MarkLayout<> layout;
extern tacmap::Minimap<> minimap;
extern std::vector<tacmap::Mark> marks;
extern tacmap::Mark city, village, shop, player, region;
extern tacmap::Millis now;
extern tacmap::Pixel cursor;
extern tacmap::HostId clicked_id;

void log(const char* message);
void render(const tacmap::DrawCommand& command);
void show_tooltip(tacmap::HostId id);
