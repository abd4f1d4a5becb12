// The client's minimap: pings, history, input, entries and drawing.
#ifndef TACMAP_C_MINIMAP_H
#define TACMAP_C_MINIMAP_H

#include "base.h"
#include "border.h"
#include "callout_draw.h"
#include "draw.h"
#include "fog.h"
#include "grid.h"
#include "layout.h"
#include "map.h"
#include "mark.h"
#include "overlay.h"
#include "ping.h"
#include "shape.h"
#include "world.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// What the recall key prefers when there is both a history and a quick position.
typedef int32_t tacmap_recall_precedence;
enum {
    TACMAP_RECALL_PRECEDENCE_HISTORY = 0,
    TACMAP_RECALL_PRECEDENCE_QUICK_POSITION = 1,
};

/// What a drag does while the pointer is off the map (INPUT-5).
typedef int32_t tacmap_drag_off_map;
enum {
    TACMAP_DRAG_OFF_MAP_PAUSES = 0,
    TACMAP_DRAG_OFF_MAP_FOLLOWS_EDGE = 1,
};

/// These may change at any time, and a clear keeps them.
typedef struct tacmap_minimap_settings {
    uint32_t struct_size;
    tacmap_flag has_camera_bounds;
    tacmap_bounds camera_bounds;  ///< Every camera request is clamped to these (RECALL-1).
    tacmap_recall_precedence precedence;
    tacmap_drag_off_map drag_off_map;
} tacmap_minimap_settings;

/// Fills in the defaults. `size` is sizeof(tacmap_minimap_settings).
TACMAP_CALL tacmap_status tacmap_minimap_settings_defaults(tacmap_minimap_settings* value, uint32_t size);

/// A texture with north at the top, or a plain colour.
typedef struct tacmap_surface {
    tacmap_flag has_image;
    uint64_t image;
    tacmap_color color;  ///< Multiplies the image.
} tacmap_surface;

/// Fills in the defaults. `size` is sizeof(tacmap_surface).
TACMAP_CALL tacmap_status tacmap_surface_defaults(tacmap_surface* value, uint32_t size);

/// What the terrain's texture shows: just the map, or the centred square on its longer side (DRAW-3).
typedef int32_t tacmap_terrain_cover;
enum {
    TACMAP_TERRAIN_COVER_BOUNDS = 0,
    TACMAP_TERRAIN_COVER_SQUARE = 1,
};

/// What the host shows this frame. Every part may be left out.
typedef struct tacmap_map_scene {
    uint32_t struct_size;
    tacmap_flag has_background;
    tacmap_color background;  ///< Fills the frame's shape under the terrain.
    tacmap_flag has_terrain;
    tacmap_surface terrain;
    tacmap_terrain_cover terrain_cover;
    tacmap_flag has_fog;
    tacmap_surface fog;
    const tacmap_grid_style* grid;
    const tacmap_sheet* sheet;
    const tacmap_sheet_style* sheet_style;
    const tacmap_shape* shapes;
    uint32_t shapes_count;
    uint32_t shapes_stride;
    const tacmap_contact* contacts;
    uint32_t contacts_count;
    uint32_t contacts_stride;
    const tacmap_mark_scene* marks;
    tacmap_viewer_state viewer;
    const tacmap_live_key* live;  ///< If a key is listed twice, the first counts.
    uint32_t live_count;
    const tacmap_camera* camera;  ///< For the outline. A bad camera draws none.
    float ground_height;
    tacmap_color outline_color;
    float outline_width;
    float ping_marker_scale;      ///< Enlarges the generic marker.
    float ping_model_size;        ///< In logical units.
    tacmap_flag ping_tint_model;  ///< The model takes the ping's colour.
    /// With it, a ping that is out of view keeps its bearing, this far in from the frame's edge.
    tacmap_flag has_ping_edge_inset;
    float ping_edge_inset;
    const tacmap_callout_client* callouts;  ///< Drawn over everything else. Other texts keep clear of them (SCENE-2).
    tacmap_flag has_player;
    tacmap_point player;  ///< Where the callouts' distances are measured from. With none, no distance is written.
    const tacmap_callout_style* callout_style;
    /// Hides the contacts, marks, entries and following callouts that are out of sight. It stands in for the marks' own
    /// `sight`. Pings, shapes and ghosts always show (FOG-18 to FOG-20).
    const tacmap_fog* sight;
    const tacmap_contact* ghosts;  ///< From tacmap_ghosts_out_of_sight(). Drawn just under the contacts.
    uint32_t ghosts_count;
    uint32_t ghosts_stride;
    const tacmap_tile_pyramid* tiles;  ///< Drawn over the terrain.
    const tacmap_map_image* images;    ///< Drawn over the tiles, and under the fog.
    uint32_t images_count;
    uint32_t images_stride;
    const tacmap_layout* layout;        ///< With one, `marks` are drawn as it has placed them (LAY-14).
    const tacmap_border_style* border;  ///< Drawn over all of the map's lines, and under the pings.
    const tacmap_scale_bar_style* scale_bar;
    /// If above zero, a ring in a ping's colour spreads from it to this radius, again and again (RIPPLE-1).
    float ping_ring_radius;
    float ping_ring_width;
    int64_t ping_ring_ms;  ///< How long each ring takes to spread and fade.
} tacmap_map_scene;

/// Fills in the defaults. `size` is sizeof(tacmap_map_scene).
TACMAP_CALL tacmap_status tacmap_map_scene_defaults(tacmap_map_scene* value, uint32_t size);

/// Like tacmap_map_contact_under(). It finds the scene's contacts that its `sight` shows, and its ghosts (FOG-21).
TACMAP_CALL tacmap_status tacmap_map_scene_contact_under(const tacmap_map_scene* scene, const tacmap_map_view* view,
                                                         const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
                                                         uint64_t* id);

/// Like tacmap_map_contacts_in_box(), in the same way. The ghosts come first.
TACMAP_CALL tacmap_status tacmap_map_scene_contacts_in_box(const tacmap_map_scene* scene, const tacmap_map_view* view,
                                                           const tacmap_pixel* start, const tacmap_pixel* end,
                                                           uint64_t* ids, uint32_t ids_capacity, uint32_t* ids_count);

/// Like tacmap_map_mark_under(). It finds the scene's marks that its `sight` and its layout show (FOG-21, LAY-15).
TACMAP_CALL tacmap_status tacmap_map_scene_mark_under(const tacmap_map_scene* scene, const tacmap_map_view* view,
                                                      const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
                                                      uint64_t* id);

/// Like tacmap_map_marks_in_box(), in the same way.
TACMAP_CALL tacmap_status tacmap_map_scene_marks_in_box(const tacmap_map_scene* scene, const tacmap_map_view* view,
                                                        const tacmap_pixel* start, const tacmap_pixel* end,
                                                        uint64_t* ids, uint32_t ids_capacity, uint32_t* ids_count);

/// Like tacmap_layout_update(), for the marks of a scene that names the layout. Names then also give way to its
/// callouts, border and scale bar, and what its `sight` hides takes no room and is in no count (LAY-17).
TACMAP_CALL tacmap_status tacmap_layout_update_in_scene(tacmap_layout* layout, const tacmap_map_view* view,
                                                        const tacmap_map_scene* scene, int64_t now,
                                                        tacmap_layout_report* report);

/// A ping that is showing.
typedef struct tacmap_active_ping {
    tacmap_ping ping;
    int64_t arrived;
    uint32_t serial;  ///< 1 for the first ping, and one more for each later one.
} tacmap_active_ping;

/// What came of naming a ping model.
typedef struct tacmap_model_choice {
    tacmap_flag authored;  ///< Pings are now drawn as the model.
    tacmap_flag warn;      ///< The model did not load, and you have not yet been told.
} tacmap_model_choice;

/// What a press of the recall key asks of the host.
typedef struct tacmap_recall {
    tacmap_flag consumed;  ///< If not, the key goes on to the host's own binding.
    tacmap_flag has_camera;
    tacmap_point camera;  ///< Where to move the camera.
    tacmap_flag has_index;
    uint32_t index;  ///< Which of the history's places that is.
} tacmap_recall;

/// What a click or a motion asks of the host.
typedef struct tacmap_pointer_result {
    tacmap_flag consumed;  ///< If not, the event goes on to the game.
    tacmap_flag has_camera;
    tacmap_point camera;  ///< Move the camera here.
    tacmap_flag has_signal;
    tacmap_point signal;  ///< Ask the server to signal here.
} tacmap_pointer_result;

/// What a minimap is in the middle of.
typedef struct tacmap_minimap_status {
    tacmap_flag dragging;
    tacmap_flag signal_cursor;  ///< The next click will signal.
    uint64_t generation;
    uint32_t entries;  ///< How many entries it has.
} tacmap_minimap_status;

/// A client's minimap. It moves no camera and reveals no fog; it only answers with requests.
typedef struct tacmap_minimap tacmap_minimap;

/// The bytes that a tacmap_minimap takes.
TACMAP_CALL uint32_t tacmap_minimap_size(void);

/// Makes a new tacmap_minimap in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_minimap_init(tacmap_minimap* minimap, uint32_t size);

/// Takes new settings, and keeps everything else.
TACMAP_CALL tacmap_status tacmap_minimap_configure(tacmap_minimap* minimap, const tacmap_minimap_settings* settings);

/// The settings that it has now.
TACMAP_CALL tacmap_status tacmap_minimap_get_settings(const tacmap_minimap* minimap, tacmap_minimap_settings* settings);

/// Shows a ping from `now`, and adds it to the history if it is remembered.
TACMAP_CALL tacmap_status tacmap_minimap_add(tacmap_minimap* minimap, const tacmap_ping* ping, int64_t now);

/// Decodes a ping and adds it. `consumed` is set for refused bytes too (PING-5).
TACMAP_CALL tacmap_status tacmap_minimap_receive(tacmap_minimap* minimap, const uint8_t* bytes, uint32_t bytes_count,
                                                 int64_t now, uint32_t* consumed);

/// The pings that show at `now`, oldest first.
TACMAP_CALL tacmap_status tacmap_minimap_pings(const tacmap_minimap* minimap, int64_t now, tacmap_active_ping* pings,
                                               uint32_t pings_capacity, uint32_t* pings_count);

/// The places of the remembered pings, newest first.
TACMAP_CALL tacmap_status tacmap_minimap_history(const tacmap_minimap* minimap, tacmap_point* positions,
                                                 uint32_t positions_capacity, uint32_t* positions_count);

/// Takes the ping model's name, and its image if you could load it (MARK-5, MARK-6).
TACMAP_CALL tacmap_status tacmap_minimap_set_ping_model(tacmap_minimap* minimap, const char* name, uint32_t name_length,
                                                        const uint64_t* image_or_null, tacmap_model_choice* choice);

/// The recall key walks the history, newest first. A held key's `repeat` does not walk (HIST-3, HIST-5, RECALL-3).
TACMAP_CALL tacmap_status tacmap_minimap_press_recall(tacmap_minimap* minimap, tacmap_flag repeat,
                                                      const tacmap_point* quick_position_or_null,
                                                      tacmap_recall* recall);

/// The left button goes down. On the map, that starts a drag or asks for a signal (INPUT-1, SIGNAL-2).
TACMAP_CALL tacmap_status tacmap_minimap_press(tacmap_minimap* minimap, const tacmap_map_view* view,
                                               const tacmap_pixel* pixel, tacmap_pointer_result* result);

/// The pointer moves. During a drag, that asks for the camera at the point under it (INPUT-2 to INPUT-5).
TACMAP_CALL tacmap_status tacmap_minimap_move(const tacmap_minimap* minimap, const tacmap_pixel* pixel,
                                              tacmap_pointer_result* result);

/// The left button goes up, which is consumed if it ends a drag.
TACMAP_CALL tacmap_status tacmap_minimap_release(tacmap_minimap* minimap, tacmap_pointer_result* result);

/// Turns the signal cursor on (SIGNAL-1).
TACMAP_CALL tacmap_status tacmap_minimap_begin_signal(tacmap_minimap* minimap);

/// A click on the world. While the signal cursor is on, it asks for a signal there (SIGNAL-3).
TACMAP_CALL tacmap_status tacmap_minimap_click_world(tacmap_minimap* minimap, const tacmap_point* point,
                                                     tacmap_pointer_result* result);

/// Turns the signal cursor off. The event is consumed if it was on (SIGNAL-4).
TACMAP_CALL tacmap_status tacmap_minimap_cancel_signal(tacmap_minimap* minimap, tacmap_flag* consumed);

/// What the minimap is in the middle of.
TACMAP_CALL tacmap_status tacmap_minimap_state(const tacmap_minimap* minimap, tacmap_minimap_status* status);

/// On a disconnect or a map reset: drops pings, history, drag and signal cursor. Entries stay (HIST-6).
TACMAP_CALL tacmap_status tacmap_minimap_clear(tacmap_minimap* minimap);

/// On a replay seek or a new arena: clears, and removes every entry. Refuses the current number (GEN-1).
TACMAP_CALL tacmap_status tacmap_minimap_begin_generation(tacmap_minimap* minimap, uint64_t generation);

/// Keeps an entry. Refuses a bad one, and one for which there is no room (ENTRY-3).
TACMAP_CALL tacmap_status tacmap_minimap_add_entry(tacmap_minimap* minimap, const tacmap_entry* entry,
                                                   tacmap_entry_handle* handle);

/// The entry that a handle names. Refuses a stale handle.
TACMAP_CALL tacmap_status tacmap_minimap_get_entry(const tacmap_minimap* minimap, const tacmap_entry_handle* handle,
                                                   tacmap_entry* entry);

/// Replaces an entry, which keeps its handle.
TACMAP_CALL tacmap_status tacmap_minimap_update_entry(tacmap_minimap* minimap, const tacmap_entry_handle* handle,
                                                      const tacmap_entry* entry);

/// Removes an entry. Refuses a stale handle.
TACMAP_CALL tacmap_status tacmap_minimap_remove_entry(tacmap_minimap* minimap, const tacmap_entry_handle* handle);

/// Removes all the entries that a feature added, and says how many that was (ENTRY-6).
TACMAP_CALL tacmap_status tacmap_minimap_remove_owner(tacmap_minimap* minimap, uint64_t owner, uint32_t* removed);

/// The handle of every entry.
TACMAP_CALL tacmap_status tacmap_minimap_entries(const tacmap_minimap* minimap, tacmap_entry_handle* handles,
                                                 uint32_t handles_capacity, uint32_t* handles_count);

/// The keys that a draw of this scene looks up, in order. A hidden entry's are not among them, and an entry's heading
/// is looked up only once its position is found (ENTRY-5).
TACMAP_CALL tacmap_status tacmap_minimap_live_keys(const tacmap_minimap* minimap, const tacmap_map_view* view,
                                                   const tacmap_map_scene* scene, uint64_t* keys,
                                                   uint32_t keys_capacity, uint32_t* keys_count);

/// Draws everything on the map, back to front (DRAW-1, SCENE-1).
TACMAP_CALL tacmap_status tacmap_minimap_draw(const tacmap_minimap* minimap, const tacmap_map_view* view,
                                              const tacmap_map_scene* scene, int64_t now, tacmap_output* output);

/// Draws one layer of what tacmap_minimap_draw() would, so that you can put your own drawing between layers. Back to
/// front, they are TERRAIN, FOG, GRID, SHAPES, CONTACTS, ENTRIES, OUTLINE, BORDER, PINGS and CALLOUTS. Others are
/// empty. GRID has both lines and labels, so draw it after SHAPES if a fill would dim the labels.
TACMAP_CALL tacmap_status tacmap_minimap_draw_layer(const tacmap_minimap* minimap, const tacmap_map_view* view,
                                                    const tacmap_map_scene* scene, tacmap_layer layer, int64_t now,
                                                    tacmap_output* output);

/// The same for several layers, which come in the scene's own order (SCENE-3).
TACMAP_CALL tacmap_status tacmap_minimap_draw_layers(const tacmap_minimap* minimap, const tacmap_map_view* view,
                                                     const tacmap_map_scene* scene, const tacmap_layer* layers,
                                                     uint32_t layers_count, int64_t now, tacmap_output* output);

/// The signal cursor's colour for a player's colour index, which wraps. Refuses an empty table (SIGNAL-5).
TACMAP_CALL tacmap_status tacmap_signal_cursor_color(const tacmap_color* team_colors, uint32_t team_colors_count,
                                                     uint32_t index, tacmap_color* color);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
