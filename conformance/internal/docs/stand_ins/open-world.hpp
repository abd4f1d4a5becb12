// The host's names in docs/guide/open-world.md. They are compiled, never linked.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <tacmap/tacmap.hpp>
#include <vector>

struct Frame {
    tacmap::Millis before, now;
    tacmap::WorldPoint player;
    float heading;
    bool map_is_open;
    tacmap::Pixel cursor;
    bool pressed, released;
    float notches;
    tacmap::PadInput pad;
};

extern std::vector<std::uint8_t> saved;
extern tacmap::MeshBuffers<std::uint16_t> buffers;
extern std::vector<tacmap::AtlasEntry> icons;
extern tacmap::WhiteTexel white_texel;
extern tacmap::Font font;
extern tacmap::ImageId fog_texture, village_icon;
extern std::vector<tacmap::WorldPoint> route;
extern std::vector<tacmap::Mark> all_marks, near_marks;

std::optional<Frame> next_frame();
std::optional<tacmap::ImageId> find_tile(tacmap::MapTile tile);
void request_tile(tacmap::MapTile tile);
void upload(const std::vector<std::uint8_t>& image, const tacmap::WholeRect& changed);
void log(const char* message);
void render(const tacmap::Mesh<std::uint16_t>& mesh);

template <class T>
void must(const tacmap::Result<T>& result) {
    if (!result) log(tacmap::describe(result.error()));
}
