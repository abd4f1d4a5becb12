// The host's names in docs/guide/picking.md. They are compiled, never linked.
#pragma once

#include <iterator>
#include <tacmap/map.hpp>
#include <vector>

extern const tacmap::MapProjection& map;
extern std::vector<tacmap::Contact> contacts;
extern tacmap::MarkScene mark_scene;
extern tacmap::Pixel cursor, drag_start;

void log(const char* message);
void select_object(tacmap::HostId id);
void show_tooltip(tacmap::HostId id);
