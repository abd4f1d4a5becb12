// The host's names in docs/guide/rendering.md. They are compiled, never linked.
// SDL2 and Dear ImGui are the real ones (Debian: libsdl2-dev libimgui-dev).
#pragma once

#include <SDL2/SDL.h>
#include <imgui/imgui.h>

#include <cstdint>
#include <tacmap/draw.hpp>
#include <tacmap/minimap.hpp>
#include <vector>

extern tacmap::Minimap<> minimap;
extern const tacmap::MapProjection& projection;
extern tacmap::MapScene scene;
extern tacmap::Millis now;
extern tacmap::Mesh<std::uint16_t> mesh;
extern tacmap::MeshBuffers<std::uint16_t> buffers;
extern tacmap::ImageId atlas_texture, tank_icon, base_icon;
extern std::vector<tacmap::ListCommand> commands;
extern std::vector<tacmap::Pixel> points;
extern std::vector<tacmap::TextureCoordinate> uvs;
extern std::vector<char> text;
extern SDL_Renderer* renderer;

SDL_Texture* texture_of(tacmap::ImageId image);
void grow_buffers_to(const tacmap::MeshSize& size);
void render(const tacmap::DrawCommand& command);
void fill_rect(tacmap::Rect area, tacmap::Color color);
void draw_lines(const tacmap::PolylineCommand& line);
void draw_triangle_fan(const tacmap::PolygonCommand& polygon);
void draw_text(const tacmap::TextCommand& label);
void draw_sprite(const tacmap::SpriteCommand& sprite);
