// Marks with names, distances and priorities, and finding what is under the cursor.
#ifndef TACMAP_C_MARK_H
#define TACMAP_C_MARK_H

#include "alert.h"
#include "base.h"
#include "draw.h"
#include "fog.h"
#include "map.h"
#include "mark_style.h"
#include "navigation.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// A contact with more to show: a quest giver, a teammate, an objective. Keep the crowd of plain units as contacts,
/// which are faster to draw. The fields up to `edge_keeps_look` are as in a tacmap_contact. With a `size`
/// of zero there is no icon, and the name stands on the place (TAG-2).
typedef struct tacmap_mark {
    uint64_t id;
    tacmap_point position;
    tacmap_color color;
    float size;
    uint64_t image;
    float heading;
    tacmap_flag has_image;
    tacmap_flag edge_marker;
    tacmap_flag upright;
    tacmap_flag edge_keeps_look;
    const char* name;  ///< Written beside the mark (TAG-6).
    uint32_t name_length;
    tacmap_flag has_height;
    float height;               ///< In world units. With one, the mark may get an above or below cue (TAG-5).
    uint8_t priority;           ///< A higher one is on top, and keeps its text in a crowd (TAG-3, TAG-15).
    tacmap_flag show_distance;  ///< Its distance from the viewer is written under the name.
    tacmap_flag fades;          ///< False keeps it clear of the style's `fade`.
    tacmap_flag has_glyph;
    tacmap_mark_glyph glyph;  ///< Drawn in place of the square, if there is no image (GLYPH-1).
    tacmap_flag always;       ///< It is above every priority, and its icon is never left out (TAG-3).
    tacmap_flag has_icon_zoom;
    tacmap_zoom_range icon_zoom;  ///< On a map, it shows only at these zooms (TAG-20).
    tacmap_flag has_name_zoom;
    tacmap_zoom_range name_zoom;  ///< Where it shows, its text does only at these zooms.
    tacmap_flag has_text_size;
    float text_size;  ///< In place of the style's.
    tacmap_flag has_text_color;
    tacmap_color text_color;  ///< In place of the style's.
    tacmap_flag has_name_width;
    float name_width;      ///< The name's width over its text size, for a script that needs shaping (TAG-18).
    tacmap_in_fog in_fog;  ///< It matters only in a scene that has a `sight` (FOG-18).
} tacmap_mark;

/// Fills in the defaults. `size` is sizeof(tacmap_mark).
TACMAP_CALL tacmap_status tacmap_mark_defaults(tacmap_mark* value, uint32_t size);

/// The marks of one frame. Give the same scene to drawing and to picking.
typedef struct tacmap_mark_scene {
    uint32_t struct_size;
    const tacmap_mark* marks;
    uint32_t marks_count;
    uint32_t marks_stride;
    tacmap_flag has_viewer;
    tacmap_point3 viewer;  ///< Where distances and heights are measured from. With none, the view's centre.
    const tacmap_mark_style* style;
    const tacmap_fog* sight;  ///< A mark that this fog hides is not drawn, named or picked (FOG-18).
} tacmap_mark_scene;

/// Fills in the defaults. `size` is sizeof(tacmap_mark_scene).
TACMAP_CALL tacmap_status tacmap_mark_scene_defaults(tacmap_mark_scene* value, uint32_t size);

/// Draws each mark that shows, with its cue and its text (TAG-2 to TAG-7).
TACMAP_CALL tacmap_status tacmap_draw_marks(const tacmap_map_view* view, const tacmap_mark_scene* scene,
                                            tacmap_output* output);

/// Draws marks over the game's own view, each at its `height`. One with `edge_marker` that is out of view stays in the
/// safe area, and points the way. It draws nothing if the camera is missing or bad, or the view is bad (TAG-21).
TACMAP_CALL tacmap_status tacmap_draw_marks_on_screen(const tacmap_camera* camera_or_null,
                                                      const tacmap_screen_view* view, const tacmap_mark_scene* scene,
                                                      tacmap_output* output);

/// The id of the contact under a cursor: the one on top, or else the one whose edge is nearest. `reach` grows every
/// contact by that many logical units on each side. Refuses a negative or non-finite reach (PICK-1 to PICK-3).
TACMAP_CALL tacmap_status tacmap_map_contact_under(const tacmap_map_view* view, const tacmap_contact* contacts,
                                                   uint32_t contacts_count, uint32_t contacts_stride,
                                                   const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
                                                   uint64_t* id);

/// The ids of the drawn contacts whose centres are in the rectangle between two opposite corners (PICK-4).
TACMAP_CALL tacmap_status tacmap_map_contacts_in_box(const tacmap_map_view* view, const tacmap_contact* contacts,
                                                     uint32_t contacts_count, uint32_t contacts_stride,
                                                     const tacmap_pixel* start, const tacmap_pixel* end, uint64_t* ids,
                                                     uint32_t ids_capacity, uint32_t* ids_count);

/// Like tacmap_map_contact_under(), for marks as they are drawn. Their text and cues are not picked (PICK-5).
TACMAP_CALL tacmap_status tacmap_map_mark_under(const tacmap_map_view* view, const tacmap_mark_scene* scene,
                                                const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
                                                uint64_t* id);

/// Like tacmap_map_contacts_in_box(), for marks as they are drawn (PICK-5).
TACMAP_CALL tacmap_status tacmap_map_marks_in_box(const tacmap_map_view* view, const tacmap_mark_scene* scene,
                                                  const tacmap_pixel* start, const tacmap_pixel* end, uint64_t* ids,
                                                  uint32_t ids_capacity, uint32_t* ids_count);

/// How a contact's owner stands to the person at the screen. CREEP is any of the neutral players.
typedef int32_t tacmap_allegiance;
enum {
    TACMAP_ALLEGIANCE_OWN = 0,
    TACMAP_ALLEGIANCE_ALLY = 1,
    TACMAP_ALLEGIANCE_ENEMY = 2,
    TACMAP_ALLEGIANCE_CREEP = 3,
};

/// What Warcraft III's marks of all classes have in common (TAG-11).
typedef struct tacmap_class_mark_style {
    uint32_t struct_size;
    float interface_unit;  ///< Logical units in one unit of Warcraft III's interface, in which the screen is 0.6 high.
    uint8_t ally_filter;   ///< The ally colour filter's state: 0 is off, and any other is on.
    tacmap_color ally;
    tacmap_color enemy;
    tacmap_color creep;
} tacmap_class_mark_style;

/// Fills in the defaults. `size` is sizeof(tacmap_class_mark_style).
TACMAP_CALL tacmap_status tacmap_class_mark_style_defaults(tacmap_class_mark_style* value, uint32_t size);

/// The parts of a contact that its class decides.
typedef struct tacmap_class_mark {
    float size;  ///< In logical units.
    tacmap_color color;
    char skin_key[64];  ///< The skin's key for the icon, which you draw upright. Empty for a plain square.
    uint32_t skin_key_length;
} tacmap_class_mark;

/// The size, colour and icon that Warcraft III gives a contact whose owner has `team_color`. There is none for the
/// class NONE, or if the style's `interface_unit` is not a finite number above zero (TAG-10, TAG-11).
TACMAP_CALL tacmap_status tacmap_class_mark_of(tacmap_contact_class contact_class, tacmap_allegiance allegiance,
                                               const tacmap_color* team_color,
                                               const tacmap_class_mark_style* style_or_null, tacmap_flag* has_mark,
                                               tacmap_class_mark* mark);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
