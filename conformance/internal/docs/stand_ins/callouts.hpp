// The host's names in docs/guide/callouts.md.
#pragma once

#include <memory>
#include <optional>
#include <string_view>
#include <tacmap/tacmap.hpp>

struct Vector3 {
    float x, y, z;
};

struct Unit {
    tacmap::HostId id;
    Vector3 position, forward;
};

struct Connection {
    tacmap::HostId player;
};

extern tacmap::CalloutServer<> server;
extern tacmap::CalloutClient<> client;
extern tacmap::CalloutWheel wheel;
extern const tacmap::Axes axes;
extern const tacmap::Roster& roster;
extern const tacmap::MapProjection& map;
extern const tacmap::CompassBar& bar;
extern tacmap::Camera camera;
extern tacmap::ScreenView screen;
extern tacmap::CompassMark objectives[2];
extern Connection connection;
extern Unit aimed_at;
extern tacmap::Bytes received;
extern tacmap::Millis now;
extern tacmap::HostId my_id;
extern tacmap::WorldPoint my_position;
extern tacmap::WorldPoint3 noted_place;
extern tacmap::Pixel cursor;
extern tacmap::ImageId loot_icon;
extern std::uint32_t match_number;
extern float ui_scale;
extern bool ping_key_down, ping_key_up, mouse_moved, escape;

void log(const char* message);
int team_of(tacmap::HostId player);
void render(const tacmap::DrawCommand& command);
void send_to_server(tacmap::Bytes request);
void send_to_player(tacmap::HostId player, tacmap::Bytes packet);
void play_sound(std::string_view key);
void announce(tacmap::HostId player, tacmap::CalloutEvent event, std::string_view kind_name);
std::optional<tacmap::WorldPoint3> position_if_seen_by(tacmap::HostId player, tacmap::HostId target);
