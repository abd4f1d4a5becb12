// The radar as a window: its layout, hover, selection, the lock and dragging.
#ifndef TACMAP_C_PANEL_H
#define TACMAP_C_PANEL_H

#include "base.h"
#include "draw.h"
#include "fog.h"
#include "mark.h"
#include "mark_style.h"
#include "radar.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// The size of the four letters, and how far the middle of each is from the radar's centre (COMPASS-3).
typedef struct tacmap_compass_layout {
    tacmap_whole_size token;
    float north_radius;
    float east_radius;
    float south_radius;
    float west_radius;
} tacmap_compass_layout;

/// Fills in the defaults. `size` is sizeof(tacmap_compass_layout).
TACMAP_CALL tacmap_status tacmap_compass_layout_defaults(tacmap_compass_layout* value, uint32_t size);

/// The top-left pixel of each letter.
typedef struct tacmap_compass {
    tacmap_whole_pixel north;
    tacmap_whole_pixel east;
    tacmap_whole_pixel south;
    tacmap_whole_pixel west;
} tacmap_compass;

/// Places the four letters for a viewer who faces `heading` (COMPASS-1 to COMPASS-3).
TACMAP_CALL tacmap_status tacmap_radar_compass(float heading, const tacmap_compass_layout* layout_or_null,
                                               const tacmap_pixel* center_or_null, tacmap_compass* compass);

/// The places of the panel's parts, in logical pixels from its top-left corner (PANEL-13).
typedef struct tacmap_radar_layout {
    uint32_t struct_size;
    tacmap_whole_size size;
    tacmap_rect face;    ///< The disc behind the blips.
    tacmap_rect footer;  ///< The strip that holds the coordinates.
    tacmap_rect lock;    ///< The button that locks the panel in place.
    tacmap_rect handle;  ///< Where a press starts a drag.
    tacmap_compass_layout compass;
    tacmap_flag has_buttons;  ///< False for a radar that is fixed in the interface.
} tacmap_radar_layout;

/// Fills in the defaults. `size` is sizeof(tacmap_radar_layout).
TACMAP_CALL tacmap_status tacmap_radar_layout_defaults(tacmap_radar_layout* value, uint32_t size);

/// The default layout, rearranged around a face that is `diameter` across instead of 120 (PANEL-15).
TACMAP_CALL tacmap_status tacmap_radar_layout_with_diameter(int16_t diameter, tacmap_radar_layout* layout);

/// Settings that put the viewer in the middle of a layout's face (PANEL-15).
TACMAP_CALL tacmap_status tacmap_radar_layout_settings(const tacmap_radar_layout* layout,
                                                       tacmap_radar_settings* settings);

/// Retail's ids for the layout, its elements and its properties, for a host that reads the data files.
enum {
    TACMAP_RADAR_ELEMENT_LAYOUT = 0x21000074,
    TACMAP_RADAR_ELEMENT_ROOT_CLASS = 0x10000010,
    TACMAP_RADAR_ELEMENT_RADIUS_PROPERTY = 0x1000002D,
    TACMAP_RADAR_ELEMENT_CENTER_PROPERTY = 0x1000002E,
    TACMAP_RADAR_ELEMENT_CENTER_X_PROPERTY = 0x1000002F,
    TACMAP_RADAR_ELEMENT_CENTER_Y_PROPERTY = 0x10000030,
    TACMAP_RADAR_ELEMENT_FOOTER = 0x1000003E,
    TACMAP_RADAR_ELEMENT_FACE = 0x1000003F,
    TACMAP_RADAR_ELEMENT_NORTH = 0x10000040,
    TACMAP_RADAR_ELEMENT_EAST = 0x10000041,
    TACMAP_RADAR_ELEMENT_SOUTH = 0x10000042,
    TACMAP_RADAR_ELEMENT_WEST = 0x10000043,
    TACMAP_RADAR_ELEMENT_LOCK = 0x10000619,
    TACMAP_RADAR_ELEMENT_HANDLE = 0x100006A3,
};

/// The host's images for the panel's parts. The defaults are Asheron's Call's RenderSurface ids (PANEL-17).
typedef struct tacmap_radar_skin {
    uint32_t struct_size;
    uint64_t face;
    uint64_t footer;
    uint64_t north;
    uint64_t east;
    uint64_t south;
    uint64_t west;
    uint64_t locked;
    uint64_t unlocked;
    uint64_t handle;
} tacmap_radar_skin;

/// Fills in the defaults. `size` is sizeof(tacmap_radar_skin).
TACMAP_CALL tacmap_status tacmap_radar_skin_defaults(tacmap_radar_skin* value, uint32_t size);

/// The colours of a panel that has no skin. `text` is the coordinates' colour with a skin too.
typedef struct tacmap_radar_style {
    tacmap_color face;
    tacmap_color lines;
    tacmap_color text;
} tacmap_radar_style;

/// Fills in the defaults. `size` is sizeof(tacmap_radar_style).
TACMAP_CALL tacmap_status tacmap_radar_style_defaults(tacmap_radar_style* value, uint32_t size);

/// A blip with more to show. It is drawn over the plain blips, and is hovered and selected like those. The fields up to
/// `pixels` are as in a tacmap_radar_contact (TAG-12 to TAG-14).
typedef struct tacmap_radar_mark {
    uint64_t id;
    tacmap_point3 position;
    tacmap_color color;
    tacmap_flag has_dim_color;
    tacmap_color dim_color;
    tacmap_radar_glyph glyph;
    const tacmap_whole_pixel* pixels;
    uint32_t pixels_count;
    const char* name;  ///< Written beside the mark (TAG-6).
    uint32_t name_length;
    tacmap_flag has_image;
    uint64_t image;             ///< An upright sprite in place of the glyph, tinted with `color`.
    float size;                 ///< The side of the sprite or the glyph, in logical pixels.
    uint8_t priority;           ///< A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15).
    tacmap_flag edge_marker;    ///< Out of range, it stays on the radar's ring in its direction.
    tacmap_flag show_height;    ///< It gets a cue when it is well above or below the viewer (TAG-5).
    tacmap_flag show_distance;  ///< Its distance from the viewer is written under the name.
    tacmap_flag fades;          ///< False keeps it clear of the style's `fade`.
} tacmap_radar_mark;

/// Fills in the defaults. `size` is sizeof(tacmap_radar_mark).
TACMAP_CALL tacmap_status tacmap_radar_mark_defaults(tacmap_radar_mark* value, uint32_t size);

/// What the host passes to the panel each frame. Every part may be left out.
typedef struct tacmap_radar_scene {
    uint32_t struct_size;
    const tacmap_radar_contact* contacts;  ///< Without the viewer.
    uint32_t contacts_count;
    uint32_t contacts_stride;
    tacmap_flag has_cell;
    uint32_t cell;  ///< The viewer's, for the coordinates.
    tacmap_flag show_coordinates;
    const tacmap_radar_skin* skin;  ///< With none, the panel is drawn from plain shapes.
    tacmap_radar_style style;
    const char* footer_text;  ///< If not empty, the footer shows this and not the coordinates.
    uint32_t footer_text_length;
    const tacmap_radar_mark* marks;
    uint32_t marks_count;
    uint32_t marks_stride;
    const tacmap_mark_style* mark_style;
    const tacmap_mark* map_marks;  ///< The marks that the other surfaces draw too. They count as later `marks`.
    uint32_t map_marks_count;
    uint32_t map_marks_stride;
    /// What this fog hides is not drawn, named, hovered or selected. Contacts and `marks` show only while they are in
    /// sight, and `map_marks` follow their `in_fog` (FOG-22).
    const tacmap_fog* sight;
} tacmap_radar_scene;

/// Fills in the defaults. `size` is sizeof(tacmap_radar_scene).
TACMAP_CALL tacmap_status tacmap_radar_scene_defaults(tacmap_radar_scene* value, uint32_t size);

/// The contact that a cursor, in the panel's own pixels, hovers over. Marks do not count (PANEL-2).
TACMAP_CALL tacmap_status tacmap_radar_contact_under(const tacmap_radar_viewer* viewer,
                                                     const tacmap_radar_settings* settings_or_null,
                                                     const tacmap_radar_scene* scene, const tacmap_whole_pixel* cursor,
                                                     tacmap_flag* has_id, uint64_t* id);

/// What a pointer event asks of the host.
typedef struct tacmap_panel_result {
    tacmap_flag consumed;  ///< If not, the event goes on to the game.
    tacmap_flag has_selected;
    uint64_t selected;  ///< The object that this press selected.
    tacmap_flag has_moved;
    tacmap_whole_pixel moved;  ///< A finished move: store it, and restore it later.
    tacmap_flag has_locked;
    tacmap_flag locked;  ///< The lock button was pressed: its new state, to store as well.
} tacmap_panel_result;

/// Where a panel is, and what it is in the middle of.
typedef struct tacmap_panel_status {
    tacmap_whole_pixel position;
    tacmap_flag locked;
    tacmap_flag dragging;
    tacmap_flag has_hovered;
    uint64_t hovered;  ///< The object whose name is the tooltip.
    tacmap_flag has_selected;
    uint64_t selected;
} tacmap_panel_status;

/// The radar's window. Its position is in logical pixels, and cursors are physical (PANEL-8).
typedef struct tacmap_radar_panel tacmap_radar_panel;

/// The bytes that a tacmap_radar_panel takes.
TACMAP_CALL uint32_t tacmap_radar_panel_size(void);

/// Makes a new tacmap_radar_panel in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_radar_panel_init(tacmap_radar_panel* panel, uint32_t size);

/// Starts the panel afresh with another layout than retail's. Refuses a negative size and an empty part.
TACMAP_CALL tacmap_status tacmap_radar_panel_set_layout(tacmap_radar_panel* panel, const tacmap_radar_layout* layout);

/// Takes the logical size of the window that the panel stays within.
TACMAP_CALL tacmap_status tacmap_radar_panel_set_root(tacmap_radar_panel* panel, const tacmap_whole_size* root,
                                                      float ui_scale);

/// Puts the panel where the host stored it, and ends any drag (PANEL-6).
TACMAP_CALL tacmap_status tacmap_radar_panel_restore(tacmap_radar_panel* panel, const tacmap_whole_pixel* position);

/// Locks or unlocks the panel. Locking cancels a drag (PANEL-7).
TACMAP_CALL tacmap_status tacmap_radar_panel_set_locked(tacmap_radar_panel* panel, tacmap_flag locked);

/// Mirrors a selection that was made elsewhere in the game.
TACMAP_CALL tacmap_status tacmap_radar_panel_select(tacmap_radar_panel* panel, const uint64_t* id_or_null);

/// On a replay seek or a new arena: drops hover and selection (PANEL-7).
TACMAP_CALL tacmap_status tacmap_radar_panel_begin_generation(tacmap_radar_panel* panel);

/// Call each frame. Every 25 ms it follows the blips under a still cursor, and says that it did (PANEL-3).
TACMAP_CALL tacmap_status tacmap_radar_panel_update(tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
                                                    const tacmap_radar_settings* settings_or_null,
                                                    const tacmap_radar_scene* scene, int64_t now, tacmap_flag* updated);

/// The cursor moves, or with none, leaves the window.
TACMAP_CALL tacmap_status tacmap_radar_panel_move(tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
                                                  const tacmap_radar_settings* settings_or_null,
                                                  const tacmap_radar_scene* scene, const tacmap_pixel* cursor_or_null,
                                                  tacmap_panel_result* result);

/// The left button goes down: on the lock, the handle or a blip, in that order (PANEL-4, PANEL-5).
TACMAP_CALL tacmap_status tacmap_radar_panel_press(tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
                                                   const tacmap_radar_settings* settings_or_null,
                                                   const tacmap_radar_scene* scene, const tacmap_pixel* cursor,
                                                   tacmap_panel_result* result);

/// The left button goes up, which finishes a drag.
TACMAP_CALL tacmap_status tacmap_radar_panel_release(tacmap_radar_panel* panel, tacmap_panel_result* result);

/// Where the panel is, and what it is in the middle of.
TACMAP_CALL tacmap_status tacmap_radar_panel_state(const tacmap_radar_panel* panel, tacmap_panel_status* status);

/// Draws the whole panel, back to front (PANEL-9).
TACMAP_CALL tacmap_status tacmap_radar_panel_draw(const tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
                                                  const tacmap_radar_settings* settings_or_null,
                                                  const tacmap_radar_scene* scene, tacmap_output* output);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
