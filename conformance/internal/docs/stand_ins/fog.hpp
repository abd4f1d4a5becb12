// The host's names in docs/guide/fog.md. They are compiled, never linked.
#pragma once

#include "../host.hpp"

struct Troop {
    tacmap::WorldPoint position;
    float sight;
    int team, level;
    bool flies;
};

extern std::vector<Troop> troops;
extern std::vector<tacmap::Contact> contacts, buildings;
extern int my_team;
extern tacmap::FogSettings settings;
extern tacmap::Fog fog, ally_fog;
extern tacmap::FogWalls walls_at[3];
extern tacmap::PointView places;
extern tacmap::Bounds gate;
extern tacmap::Millis last_frame;
extern tacmap::MapScene scene;
extern tacmap::CalloutServer<> callout_server;
extern tacmap::Roster roster;

template <class T>
void must(const tacmap::Result<T>& /*result*/) {}

bool has_tree(int column, int row);
int level_of(int column, int row);
const tacmap::Fog& fog_of(tacmap::HostId who);
void send_troop(const Troop& troop);
void upload(tacmap::ImageId texture, const std::vector<std::uint8_t>& image, tacmap::WholeRect part);
