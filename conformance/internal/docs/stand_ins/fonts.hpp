// The host's names in docs/guide/fonts.md. They are compiled, never linked.
// stb_truetype and Dear ImGui are the real ones (Debian: libstb-dev libimgui-dev).
#pragma once

#include <stb/stb_truetype.h>

#include "rendering.hpp"

extern std::vector<tacmap::AtlasEntry> icon_places;
extern std::vector<tacmap::FontGlyph> glyphs;
extern float ascent;
extern stbtt_pack_context packer;
extern const unsigned char* font_file;
extern int texture_width, texture_height;
extern tacmap::Font font;
extern tacmap::Mark mark;
extern tacmap::MarkStyle mark_style;
extern tacmap::ListBuffers list_buffers;

float shaped_width(std::string_view words, float size);
