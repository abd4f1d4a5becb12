// The host's names in docs/guide/large-worlds.md.
#pragma once

#include <array>
#include <optional>
#include <tacmap/tacmap.hpp>

struct TileCache {
    std::optional<tacmap::ImageId> find(tacmap::MapTile tile) const;
    void request(tacmap::MapTile tile);
};

extern TileCache cache;
extern tacmap::Minimap<> minimap;
extern const tacmap::MapProjection& projection;
extern tacmap::Millis now;
extern tacmap::ImageId town_texture, mine_texture;
extern tacmap::MapImage plans[3];
extern tacmap::WorldPoint3 player;
extern tacmap::MarkScene mark_scene;

void find_places_in(const tacmap::Bounds& bounds, bool with_streets);
void log(const char* message);
void render(const tacmap::DrawCommand& command);
