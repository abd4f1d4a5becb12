// The host's names in docs/guide/marks.md. They are compiled, never linked.
#pragma once

#include <cstdint>
#include <string_view>
#include <tacmap/alert.hpp>
#include <tacmap/map.hpp>

extern const tacmap::MapProjection& map;
extern tacmap::HostId smith_id, lair_id, unit_id;
extern tacmap::ImageId anvil_icon, dragon_icon;
extern tacmap::WorldPoint3 player_position;
extern tacmap::WorldPoint unit_position;
extern tacmap::ContactClass contact_class;
extern tacmap::Color team_color;
extern float screen_height;
extern std::uint8_t ally_filter_state;

void log(const char* message);
void render(const tacmap::DrawCommand& command);
tacmap::ImageId skin_image(std::string_view key);
