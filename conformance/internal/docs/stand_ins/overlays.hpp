// The host's names in docs/guide/overlays.md. They are compiled, never linked.
#pragma once

#include <cstdint>
#include <optional>
#include <tacmap/minimap.hpp>

extern tacmap::Minimap<> minimap;
extern tacmap::HostId my_feature, tank_id, turret_id, space_id;
extern tacmap::EntityState entity_state;
extern std::uint32_t skip_flags;
extern bool is_dead;

void log(const char* message);
std::optional<tacmap::WorldPoint> position_of(tacmap::HostId key);
std::optional<float> heading_of(tacmap::HostId key);
std::optional<tacmap::GroundHit> collide_segment(const tacmap::GroundSegment& segment);
void place_at(tacmap::WorldPoint3 point);
