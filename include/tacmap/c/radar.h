// A radar that is centred on the viewer and turns with it, and Asheron's Call's rules for who is on it.
#ifndef TACMAP_C_RADAR_H
#define TACMAP_C_RADAR_H

#include "base.h"
#include "draw.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// The defaults are Asheron's Call's (RADAR-8).
typedef struct tacmap_radar_settings {
    uint32_t struct_size;
    tacmap_pixel center;  ///< In the panel's own pixels.
    float radius;         ///< The pixels that the range stands for.
    float outdoor_range;  ///< In world units.
    float indoor_range;
    float dim_height;         ///< A thing this far above or below, or more, is dim.
    tacmap_wrap_period wrap;  ///< Where the world wraps, each thing is shown the shorter way round (RADAR-11).
} tacmap_radar_settings;

/// Fills in the defaults. `size` is sizeof(tacmap_radar_settings).
TACMAP_CALL tacmap_status tacmap_radar_settings_defaults(tacmap_radar_settings* value, uint32_t size);

/// The player whose radar it is. Every call refuses a non-finite one (RADAR-7).
typedef struct tacmap_radar_viewer {
    uint32_t struct_size;
    tacmap_point3 position;
    float heading;  ///< The body's, in degrees clockwise from north.
    tacmap_flag outdoors;
    tacmap_flag has_id;
    uint64_t id;
    uint32_t flags;    ///< Its description bits.
    uint64_t monarch;  ///< As on the wire, 0 is nobody.
} tacmap_radar_viewer;

/// Fills in the defaults. `size` is sizeof(tacmap_radar_viewer).
TACMAP_CALL tacmap_status tacmap_radar_viewer_defaults(tacmap_radar_viewer* value, uint32_t size);

/// A place as the viewer sees it.
typedef struct tacmap_radar_offset {
    float right;
    float forward;
    float up;
} tacmap_radar_offset;

/// A thing that is on the radar.
typedef struct tacmap_radar_blip {
    uint32_t index;            ///< Its place among the points of a sweep.
    tacmap_whole_pixel pixel;  ///< In the panel's own pixels.
    tacmap_flag dim;           ///< It is well above or below the viewer.
} tacmap_radar_blip;

/// A world point in the viewer's frame (RADAR-3).
TACMAP_CALL tacmap_status tacmap_radar_offset_of(const tacmap_radar_viewer* viewer,
                                                 const tacmap_radar_settings* settings_or_null,
                                                 const tacmap_point3* point, tacmap_radar_offset* offset);

/// The blip of a point. There is none if it is out of range or not finite (RADAR-4).
TACMAP_CALL tacmap_status tacmap_radar_project(const tacmap_radar_viewer* viewer,
                                               const tacmap_radar_settings* settings_or_null,
                                               const tacmap_point3* point, tacmap_flag* has_blip,
                                               tacmap_radar_blip* blip);

/// The same for a point that is already in the viewer's frame.
TACMAP_CALL tacmap_status tacmap_radar_project_offset(const tacmap_radar_viewer* viewer,
                                                      const tacmap_radar_settings* settings_or_null,
                                                      const tacmap_radar_offset* offset, tacmap_flag* has_blip,
                                                      tacmap_radar_blip* blip);

/// The blips of the points that are in range, in order. `blips` needs room for one for each point (RADAR-9).
TACMAP_CALL tacmap_status tacmap_radar_sweep(const tacmap_radar_viewer* viewer,
                                             const tacmap_radar_settings* settings_or_null, const tacmap_points* points,
                                             tacmap_radar_blip* blips, uint32_t blips_capacity, uint32_t* blips_count);

/// The index of the pixel that is nearest the cursor, within six pixels (PANEL-2).
TACMAP_CALL tacmap_status tacmap_radar_nearest_blip(const tacmap_whole_pixel* blips, uint32_t blips_count,
                                                    const tacmap_whole_pixel* cursor, tacmap_flag* has_index,
                                                    uint32_t* index);

/// Asheron's Call's ten colours, with their numbers on the wire (BLIP-1).
typedef int32_t tacmap_radar_color;
enum {
    TACMAP_RADAR_COLOR_BLUE = 1,
    TACMAP_RADAR_COLOR_GOLD = 2,
    TACMAP_RADAR_COLOR_WHITE = 3,
    TACMAP_RADAR_COLOR_PURPLE = 4,
    TACMAP_RADAR_COLOR_RED = 5,
    TACMAP_RADAR_COLOR_PINK = 6,
    TACMAP_RADAR_COLOR_GREEN = 7,
    TACMAP_RADAR_COLOR_YELLOW = 8,
    TACMAP_RADAR_COLOR_CYAN = 9,
    TACMAP_RADAR_COLOR_BRIGHT_GREEN = 10,
};

/// Asheron's Call's shapes, with the selection's outline and the viewer's own marker.
typedef int32_t tacmap_radar_glyph;
enum {
    TACMAP_RADAR_GLYPH_NONE = 0,
    TACMAP_RADAR_GLYPH_POINT = 1,
    TACMAP_RADAR_GLYPH_BOX = 2,
    TACMAP_RADAR_GLYPH_X = 3,
    TACMAP_RADAR_GLYPH_PLUS = 4,
    TACMAP_RADAR_GLYPH_TRIANGLE = 5,
    TACMAP_RADAR_GLYPH_INVERTED_TRIANGLE = 6,
    TACMAP_RADAR_GLYPH_XBOX = 7,
    TACMAP_RADAR_GLYPH_SELECTION = 8,
    TACMAP_RADAR_GLYPH_PLAYER = 9,
};

/// A named colour's bytes (BLIP-2).
TACMAP_CALL tacmap_status tacmap_radar_rgb(tacmap_radar_color name, tacmap_flag dim, tacmap_color* color);

/// Any colour as it is on a dim blip (BLIP-2).
TACMAP_CALL tacmap_status tacmap_radar_dimmed(const tacmap_color* bright, tacmap_color* dim);

/// A glyph's offsets from its blip (BLIP-5).
TACMAP_CALL tacmap_status tacmap_radar_glyph_pixels(tacmap_radar_glyph glyph, tacmap_whole_pixel* pixels,
                                                    uint32_t pixels_capacity, uint32_t* pixels_count);

/// A thing that the radar shows when it is in range.
typedef struct tacmap_radar_contact {
    uint64_t id;
    tacmap_point3 position;
    tacmap_color color;
    tacmap_flag has_dim_color;
    tacmap_color dim_color;  ///< With none, it is `color` dimmed.
    tacmap_radar_glyph glyph;
    const tacmap_whole_pixel* pixels;  ///< Offsets of your own, in place of the glyph's if there are any.
    uint32_t pixels_count;
} tacmap_radar_contact;

/// Fills in the defaults. `size` is sizeof(tacmap_radar_contact).
TACMAP_CALL tacmap_status tacmap_radar_contact_defaults(tacmap_radar_contact* value, uint32_t size);

/// The bits of an object's description that the radar reads.
enum {
    TACMAP_OBJECT_FLAG_PLAYER = 0x8,
    TACMAP_OBJECT_FLAG_ATTACKABLE = 0x10,
    TACMAP_OBJECT_FLAG_PLAYER_KILLER = 0x20,
    TACMAP_OBJECT_FLAG_HIDDEN_ADMIN = 0x40,
    TACMAP_OBJECT_FLAG_HIDDEN = 0x80,
    TACMAP_OBJECT_FLAG_VENDOR = 0x200,
    TACMAP_OBJECT_FLAG_PORTAL = 0x40000,
    TACMAP_OBJECT_FLAG_ADMIN = 0x100000,
    TACMAP_OBJECT_FLAG_FREE_PLAYER_KILLER = 0x200000,
    TACMAP_OBJECT_FLAG_PLAYER_KILLER_LITE = 0x2000000,
};

/// The bit of an item type that makes it a creature, and the header flags that announce the two radar bytes.
enum {
    TACMAP_CREATURE_ITEM_TYPE = 0x10,
    TACMAP_HEADER_HAS_BLIP_COLOR = 0x100000,
    TACMAP_HEADER_HAS_RADAR_BEHAVIOR = 0x800000,
};

/// The server's word on whether an object shows. The wire may carry other values, which do not.
enum {
    TACMAP_RADAR_BEHAVIOR_UNDEFINED = 0,
    TACMAP_RADAR_BEHAVIOR_SHOW_NEVER = 1,
    TACMAP_RADAR_BEHAVIOR_SHOW_MOVEMENT = 2,
    TACMAP_RADAR_BEHAVIOR_SHOW_ATTACKING = 3,
    TACMAP_RADAR_BEHAVIOR_SHOW_ALWAYS = 4,
};

/// An object's place in the viewer's fellowship.
typedef int32_t tacmap_fellowship;
enum {
    TACMAP_FELLOWSHIP_NONE = 0,
    TACMAP_FELLOWSHIP_MEMBER = 1,
    TACMAP_FELLOWSHIP_LEADER = 2,
};

/// What an Asheron's Call client knows of an object.
typedef struct tacmap_radar_object {
    uint64_t id;
    tacmap_point3 position;
    tacmap_flag has_behavior;
    uint8_t behavior;
    tacmap_flag has_physics;
    uint32_t item_type;
    uint32_t flags;
    tacmap_flag has_color_override;
    uint8_t color_override;
    tacmap_fellowship fellowship;
    uint64_t monarch;  ///< As on the wire, 0 is nobody.
} tacmap_radar_object;

/// Fills in the defaults. `size` is sizeof(tacmap_radar_object).
TACMAP_CALL tacmap_status tacmap_radar_object_defaults(tacmap_radar_object* value, uint32_t size);

/// What Asheron's Call's rules make of an object.
typedef struct tacmap_radar_look {
    tacmap_flag showable;
    tacmap_radar_color color;
    tacmap_radar_glyph glyph;
} tacmap_radar_look;

/// Whether each object may be on the radar, and in what colour and shape (RADAR-1, BLIP-3, BLIP-4).
TACMAP_CALL tacmap_status tacmap_radar_classify(const tacmap_radar_object* objects, uint32_t objects_count,
                                                uint32_t objects_stride, const tacmap_radar_viewer* viewer,
                                                tacmap_radar_look* looks, uint32_t looks_capacity,
                                                uint32_t* looks_count);

/// The contacts of the objects that may be on the radar, without the viewer itself. `contacts` needs room for one for
/// each object.
TACMAP_CALL tacmap_status tacmap_radar_contacts_of(const tacmap_radar_object* objects, uint32_t objects_count,
                                                   uint32_t objects_stride, const tacmap_radar_viewer* viewer,
                                                   tacmap_radar_contact* contacts, uint32_t contacts_capacity,
                                                   uint32_t contacts_stride, uint32_t* contacts_count);

/// The two radar bytes of a PublicWeenieDesc. Absent is not zero (WIRE-2).
typedef struct tacmap_radar_fields {
    tacmap_flag has_color_override;
    uint8_t color_override;
    tacmap_flag has_behavior;
    uint8_t behavior;
} tacmap_radar_fields;

/// Reads the bytes that follow the priority field. `consumed` is set for refused bytes too (WIRE-1, WIRE-3).
TACMAP_CALL tacmap_status tacmap_radar_decode_fields(uint32_t header_flags, const uint8_t* bytes, uint32_t bytes_count,
                                                     tacmap_radar_fields* fields, uint32_t* consumed);

/// Says whether a cell is under the sky (COORD-1).
TACMAP_CALL tacmap_status tacmap_radar_is_outdoors(uint32_t cell, tacmap_flag* outdoors);

/// A cell's coordinates, such as 42.1N,33.6E, in at most 15 bytes. They are empty indoors and off the world (COORD-2).
TACMAP_CALL tacmap_status tacmap_radar_coordinates(uint32_t cell, char* text, uint32_t text_capacity,
                                                   uint32_t* text_length);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
