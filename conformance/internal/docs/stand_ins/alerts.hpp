// The host's names in docs/guide/alerts.md. They are compiled, never linked.
#pragma once

#include <memory>
#include <string_view>
#include <tacmap/alert.hpp>
#include <vector>

extern tacmap::AttackPolicy<> policy;
extern const tacmap::Roster roster;
extern tacmap::Millis now;
extern tacmap::WorldPoint ann_camera, bo_camera, victim_position, spawn_point;

void log(const char* message);
bool is_passive(tacmap::HostId from, tacmap::HostId to);
bool asks_for_help(tacmap::HostId from, tacmap::HostId to);
std::string_view game_string(std::string_view section, std::string_view key);
void send_ping(tacmap::HostId recipient, const tacmap::PingPayload& payload);
void play_sound(tacmap::HostId recipient, std::string_view key);
void show_message(tacmap::HostId recipient, std::string_view text, tacmap::Millis stay, tacmap::Millis fade);
