// Where drawing goes: a list of commands, or a mesh of triangles, in the host's buffers.
#ifndef TACMAP_C_DRAW_H
#define TACMAP_C_DRAW_H

#include "base.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// What a command is part of. Draw commands in their order: a layer's value is not its depth (DRAW-1).
typedef int32_t tacmap_layer;
enum {
    TACMAP_LAYER_TERRAIN = 0,
    TACMAP_LAYER_FOG = 1,
    TACMAP_LAYER_GRID = 2,
    TACMAP_LAYER_CONTACTS = 3,
    TACMAP_LAYER_ENTRIES = 4,
    TACMAP_LAYER_OUTLINE = 5,
    TACMAP_LAYER_PINGS = 6,
    TACMAP_LAYER_SHAPES = 7,
    TACMAP_LAYER_CALLOUTS = 8,
    TACMAP_LAYER_COMPASS = 9,
    TACMAP_LAYER_WHEEL = 10,
    TACMAP_LAYER_BORDER = 11,
};

/// What a command draws. Ignore kinds that you do not know.
typedef int32_t tacmap_draw_kind;
enum {
    TACMAP_DRAW_KIND_RECT = 0,
    TACMAP_DRAW_KIND_POLYLINE = 1,
    TACMAP_DRAW_KIND_POLYGON = 2,
    TACMAP_DRAW_KIND_TEXT = 3,
    TACMAP_DRAW_KIND_SPRITE = 4,
};

/// The kinds of thing that tacmap keeps from one frame to the next.
typedef int32_t tacmap_source_kind;
enum {
    TACMAP_SOURCE_KIND_NONE = 0,
    TACMAP_SOURCE_KIND_ENTRY = 1,
    TACMAP_SOURCE_KIND_PING = 2,
    TACMAP_SOURCE_KIND_CALLOUT = 3,
};

/// From (0, 0) at an image's top-left to (1, 1) at its bottom-right.
typedef struct tacmap_uv {
    float u;
    float v;
} tacmap_uv;

/// Which entry, ping or callout a command shows. Use it to keep a model or an animation for each (DRAW-11).
typedef struct tacmap_draw_source {
    tacmap_source_kind kind;
    uint32_t index;   ///< An entry's index.
    uint64_t serial;  ///< An entry's generation, a ping's serial or a callout's id.
} tacmap_draw_source;

/// One thing to draw, in physical pixels. A field that its kind does not use is zero. tacmap has clipped rectangles,
/// lines and polygons; you clip sprites and text (LIST-1).
typedef struct tacmap_command {
    tacmap_draw_kind kind;
    tacmap_layer layer;
    tacmap_flag has_id;
    tacmap_flag has_image;  ///< A sprite, or a polygon with texture coordinates.
    tacmap_flag tinted;     ///< A sprite has a tint. One without has white as its colour.
    tacmap_flag closed;     ///< A polyline's last point joins its first.
    tacmap_color color;
    /// A rectangle's top-left corner, a sprite's centre, or where a text is anchored.
    tacmap_pixel pixel;
    float width;        ///< Of a rectangle, a sprite or a polyline.
    float height;       ///< Of a rectangle, a sprite or a text's font.
    float turn;         ///< A sprite's, in degrees clockwise.
    float anchor_x;     ///< The fraction of a text's width that lies left of `pixel`.
    float anchor_y;     ///< The fraction of its height that lies above.
    uint32_t first;     ///< Where its points, or its text, begin in their buffer.
    uint32_t count;     ///< How many points or bytes it has. A zero byte follows a text.
    uint32_t first_uv;  ///< Where a polygon's texture coordinates begin.
    uint64_t id;        ///< The host's thing that it shows.
    uint64_t image;
    int64_t elapsed_ms;   ///< For a ping's model: how far into its animation it is.
    int64_t lifetime_ms;  ///< For a ping's model: when it will go.
    tacmap_draw_source source;
} tacmap_command;

/// A corner of a triangle, laid out as Dear ImGui's ImDrawVert.
typedef struct tacmap_vertex {
    tacmap_pixel position;
    tacmap_uv uv;
    tacmap_color color;  ///< Multiplies the texture.
} tacmap_vertex;

/// One draw call of a mesh: triangles that share a texture, and then the commands that lie over them (MESH-1).
typedef struct tacmap_batch {
    uint64_t image;  ///< The texture. Without one, the triangles are flat colour.
    tacmap_flag has_image;
    uint32_t first_vertex;
    uint32_t vertex_count;
    uint32_t first_index;
    uint32_t index_count;  ///< Three for each triangle. By default an index counts from `first_vertex`.
    uint32_t first_command;
    uint32_t command_count;
} tacmap_batch;

/// The rectangle of a texture that holds an image.
typedef struct tacmap_atlas_entry {
    uint64_t image;    ///< As contacts, entries and surfaces name it.
    uint64_t texture;  ///< As batches will name it.
    tacmap_uv top_left;
    tacmap_uv bottom_right;
} tacmap_atlas_entry;

/// Fills in the defaults. `size` is sizeof(tacmap_atlas_entry).
TACMAP_CALL tacmap_status tacmap_atlas_entry_defaults(tacmap_atlas_entry* value, uint32_t size);

/// A spot in a texture that is opaque white.
typedef struct tacmap_white_texel {
    uint64_t texture;
    tacmap_uv uv;
} tacmap_white_texel;

/// One character of a font. Its lengths are in the pixels of the font's `size`.
typedef struct tacmap_font_glyph {
    uint32_t code_point;
    float advance;       ///< How far the pen moves on after it.
    tacmap_rect box;     ///< Where its image goes, from the pen, with y running down. A space has an empty one.
    tacmap_uv top_left;  ///< Where that image is in the font's texture.
    tacmap_uv bottom_right;
} tacmap_font_glyph;

/// A table of glyphs, as stb_truetype, BMFont and Dear ImGui give one. It is scaled to each text's size (FONT-1).
/// A text with a character that it lacks is left to you (FONT-2).
typedef struct tacmap_font {
    uint32_t struct_size;
    /// Any order will do, but a large table is searched much faster in rising order of code point.
    const tacmap_font_glyph* glyphs;
    uint32_t glyphs_count;
    uint64_t texture;  ///< As batches will name it. Its glyphs are white, with their shape in the alpha.
    float size;        ///< The height of a line in the table's pixels. Unless it is above zero, the font is unused.
    /// How far the pen is below the top of the line: the ascent for stb_truetype, and 0 for BMFont and Dear ImGui.
    float baseline;
    tacmap_flag whole_pixels;  ///< A text starts on a whole pixel, which keeps it sharp (FONT-3).
} tacmap_font;

/// Fills in the defaults. `size` is sizeof(tacmap_font).
TACMAP_CALL tacmap_status tacmap_font_defaults(tacmap_font* value, uint32_t size);

/// Your memory for a list. With no buffers, a list keeps nothing and only measures.
typedef struct tacmap_list_buffers {
    uint32_t struct_size;
    tacmap_command* commands;
    uint32_t commands_capacity;
    uint32_t commands_stride;
    tacmap_pixel* points;  ///< For polylines and polygons.
    uint32_t points_capacity;
    tacmap_uv* uvs;  ///< For polygons that have an image.
    uint32_t uvs_capacity;
    char* text;
    uint32_t text_capacity;
    /// May be null. With it, texts are placed by their exact widths. The list goes on using its glyphs (FONT-6).
    const tacmap_font* font;
} tacmap_list_buffers;

/// Fills in the defaults. `size` is sizeof(tacmap_list_buffers).
TACMAP_CALL tacmap_status tacmap_list_buffers_defaults(tacmap_list_buffers* value, uint32_t size);

/// Your memory for a mesh, and where your images lie in your textures.
typedef struct tacmap_mesh_buffers {
    uint32_t struct_size;
    tacmap_vertex* vertices;
    uint32_t vertices_capacity;
    void* indices;
    uint32_t indices_capacity;
    uint32_t index_size;  ///< The bytes of one index: 2 by default, or 4.
    tacmap_batch* batches;
    uint32_t batches_capacity;
    tacmap_command* commands;  ///< For texts and ping models, which only you can draw (MESH-5).
    uint32_t commands_capacity;
    uint32_t commands_stride;
    char* text;
    uint32_t text_capacity;
    /// An image that is not listed is a whole texture of its own (MESH-4).
    const tacmap_atlas_entry* atlas;
    uint32_t atlas_count;
    /// With it, flat colour shares a batch with that texture's sprites.
    tacmap_flag has_white;
    tacmap_white_texel white;
    /// Indices count from the mesh's first vertex, for a renderer with no base vertex such as WebGL. With indices of 2
    /// bytes the whole mesh then holds at most 65,535 vertices (MESH-9).
    tacmap_flag absolute_indices;
    /// May be null. With it, texts are measured exactly and become triangles. The mesh goes on using its glyphs.
    const tacmap_font* font;
    /// Lines, glyphs and the rim of a round frame fade out over one pixel (MESH-10 to MESH-12).
    tacmap_flag smooth;
} tacmap_mesh_buffers;

/// Fills in the defaults. `size` is sizeof(tacmap_mesh_buffers).
TACMAP_CALL tacmap_status tacmap_mesh_buffers_defaults(tacmap_mesh_buffers* value, uint32_t size);

/// A number of items for each buffer of a list or a mesh.
typedef struct tacmap_output_counts {
    uint32_t commands;
    uint32_t points;
    uint32_t uvs;
    uint32_t text;
    uint32_t vertices;
    uint32_t indices;
    uint32_t batches;
} tacmap_output_counts;

/// A list or a mesh, which each draw call adds to. A new one is a list with no buffers.
/// A command that does not fit is dropped whole, and a full buffer stops only the commands that need it. Draw calls
/// then return TACMAP_ERROR_OUTPUT_FULL, and tacmap_output_needed() says what the buffers lack (LIST-2, MESH-6).
typedef struct tacmap_output tacmap_output;

/// The bytes that a tacmap_output takes.
TACMAP_CALL uint32_t tacmap_output_size(void);

/// Makes a new tacmap_output in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_output_init(tacmap_output* output, uint32_t size);

/// Makes the output an empty list. It goes on using the buffers, so they must not move or be freed.
TACMAP_CALL tacmap_status tacmap_output_use_list(tacmap_output* output, const tacmap_list_buffers* buffers);

/// Makes the output an empty mesh. It goes on using the buffers and the atlas. Triangles wind clockwise (MESH-7).
TACMAP_CALL tacmap_status tacmap_output_use_mesh(tacmap_output* output, const tacmap_mesh_buffers* buffers);

/// Adds commands of your own, or those of a list. Their `first`, `first_uv` and `count` refer to the three arrays.
/// Nothing clips them. Refuses a command that reaches past the end of an array.
TACMAP_CALL tacmap_status tacmap_output_add(tacmap_output* output, const tacmap_command* commands,
                                            uint32_t commands_count, uint32_t commands_stride,
                                            const tacmap_pixel* points, uint32_t points_count, const tacmap_uv* uvs,
                                            uint32_t uvs_count, const char* text, uint32_t text_length);

/// Empties the output for the next frame.
TACMAP_CALL tacmap_status tacmap_output_clear(tacmap_output* output);

/// How much of each buffer is filled.
TACMAP_CALL tacmap_status tacmap_output_kept(const tacmap_output* output, tacmap_output_counts* counts);

/// How much of each buffer it would take to keep all that was drawn since the last clear.
TACMAP_CALL tacmap_status tacmap_output_needed(const tacmap_output* output, tacmap_output_counts* counts);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
