// Between the world and the minimap, the game's camera, and markers over the game's own view.
#ifndef TACMAP_C_MAP_H
#define TACMAP_C_MAP_H

#include "base.h"
#include "draw.h"

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

/// The whole frame, or the largest circle that is centred in it (MAP-12).
typedef int32_t tacmap_frame_shape;
enum {
    TACMAP_FRAME_SHAPE_RECT = 0,
    TACMAP_FRAME_SHAPE_CIRCLE = 1,
};

/// CONTAIN keeps the map's aspect and leaves margins. STRETCH fills the frame. TURNED keeps the aspect, and shrinks the
/// map until its turned corners are in the frame (MAP-1, MAP-13, VIEW-2).
typedef int32_t tacmap_map_fit;
enum {
    TACMAP_MAP_FIT_CONTAIN = 0,
    TACMAP_MAP_FIT_STRETCH = 1,
    TACMAP_MAP_FIT_TURNED = 2,
};

/// Which edges of the map join the opposite one, as on a globe (VIEW-3).
typedef int32_t tacmap_map_wrap;
enum {
    TACMAP_MAP_WRAP_NONE = 0,
    TACMAP_MAP_WRAP_EAST_WEST = 1,
    TACMAP_MAP_WRAP_BOTH = 2,
};

/// Which part of the world a minimap shows, and where. With only `frame` and `bounds` set, it shows the whole map,
/// north up. Every call that takes a view refuses a bad one (MAP-4).
typedef struct tacmap_map_view {
    uint32_t struct_size;
    tacmap_rect frame;     ///< In logical units.
    tacmap_bounds bounds;  ///< The map's extent.
    tacmap_flag has_center;
    tacmap_point center;  ///< What is at the frame's centre. With none, the map's middle.
    float zoom;           ///< Above zero; 2 shows half as far.
    float heading;        ///< The compass direction that points up, in degrees.
    tacmap_frame_shape shape;
    tacmap_map_fit fit;
    /// Physical pixels in a logical unit. Every pixel in and out is physical.
    float ui_scale;
    /// Scales the turned map's height. 0.5 with a heading of 45 is the isometric diamond.
    float squash;
    tacmap_map_wrap wrap;
} tacmap_map_view;

/// Fills in the defaults. `size` is sizeof(tacmap_map_view).
TACMAP_CALL tacmap_status tacmap_map_view_defaults(tacmap_map_view* value, uint32_t size);

/// Where a world point is on the minimap.
typedef struct tacmap_map_spot {
    tacmap_pixel pixel;   ///< Never clamped.
    tacmap_flag inside;   ///< Within the bounds and the frame's shape.
    tacmap_pixel pinned;  ///< Clamped to the bounds and the shape: where a ping goes.
    tacmap_pixel rim;     ///< Drawn in along its bearing: where an edge marker goes.
} tacmap_map_spot;

/// Takes (x, y) to (xx * x + xy * y + dx, yx * x + yy * y + dy), for a shader (MAP-16).
typedef struct tacmap_affine {
    float xx;
    float xy;
    float dx;
    float yx;
    float yy;
    float dy;
} tacmap_affine;

/// Where a point is on the minimap. A non-finite point has no spot (MAP-2, MAP-7 to MAP-9).
TACMAP_CALL tacmap_status tacmap_map_project(const tacmap_map_view* view, const tacmap_point* point,
                                             tacmap_flag* has_spot, tacmap_map_spot* spot);

/// The pixel of every point, never clamped. This is the fast way to project many.
TACMAP_CALL tacmap_status tacmap_map_to_pixels(const tacmap_map_view* view, const tacmap_points* points,
                                               tacmap_pixel* pixels, uint32_t pixels_capacity, uint32_t* pixels_count);

/// The world point under a pixel. There is none in a margin or outside the frame's shape (MAP-5, MAP-6).
TACMAP_CALL tacmap_status tacmap_map_pick(const tacmap_map_view* view, const tacmap_pixel* pixel,
                                          tacmap_flag* has_point, tacmap_point* point);

/// Like tacmap_map_pick(), but a pixel that misses gives the nearest point on the map. A non-finite one gives none.
TACMAP_CALL tacmap_status tacmap_map_pick_nearest(const tacmap_map_view* view, const tacmap_pixel* pixel,
                                                  tacmap_flag* has_point, tacmap_point* point);

/// Says whether a pixel is within the frame's shape, margins included.
TACMAP_CALL tacmap_status tacmap_map_covers(const tacmap_map_view* view, const tacmap_pixel* pixel,
                                            tacmap_flag* covers);

/// What the whole map covers, without the view's centre, zoom, heading and squash (MAP-15).
TACMAP_CALL tacmap_status tacmap_map_content_rect(const tacmap_map_view* view, tacmap_rect* rect);

/// The frame in physical pixels: the scissor rectangle for sprites and text.
TACMAP_CALL tacmap_status tacmap_map_frame_rect(const tacmap_map_view* view, tacmap_rect* rect);

/// The physical pixels that one world unit takes, in the direction in which it takes most (MAP-22).
TACMAP_CALL tacmap_status tacmap_map_pixels_per_unit(const tacmap_map_view* view, float* pixels);

/// The smallest rectangle round the part of the world that is in view. There is none if it misses the map (MAP-23).
TACMAP_CALL tacmap_status tacmap_map_visible_bounds(const tacmap_map_view* view, tacmap_flag* has_bounds,
                                                    tacmap_bounds* bounds);

/// Where a compass heading points on the map, in degrees clockwise from up (DRAW-8).
TACMAP_CALL tacmap_status tacmap_map_turn_of(const tacmap_map_view* view, float heading, float* turn);

/// The view's transform and its inverse (MAP-16).
TACMAP_CALL tacmap_status tacmap_map_transform(const tacmap_map_view* view, tacmap_affine* to_pixel,
                                               tacmap_affine* to_world);

/// One point at each stage from the world to the screen.
typedef struct tacmap_point_trace {
    tacmap_point source;
    tacmap_point normalized;
    tacmap_rect content_rect;
    float ui_scale;
    tacmap_pixel pixel;
} tacmap_point_trace;

/// A trace to log when a mark is in the wrong place. Refuses a non-finite point (TRACE-1).
TACMAP_CALL tacmap_status tacmap_map_trace(const tacmap_map_view* view, const tacmap_point* point,
                                           tacmap_point_trace* trace);

/// The bounds within which to find the camera's outline. They reach past the map where the world wraps (VIEW-4).
TACMAP_CALL tacmap_status tacmap_map_outline_bounds(const tacmap_map_view* view, tacmap_bounds* bounds);

/// The game's camera as it is this frame.
typedef struct tacmap_camera {
    uint32_t struct_size;
    /// Column-major, in the host's axes, with clip y up. Any depth convention works.
    float view_projection[16];
    tacmap_axes axes;
    tacmap_flag has_world;       ///< A portrait or another view of no world has no outline.
    tacmap_flag frustum_culled;  ///< A view without frustum culling has no outline either.
    /// Where the camera is, as east, north and up. Set both this and `forward`, or neither. An orthographic camera
    /// needs them (CAM-5).
    tacmap_flag has_eye;
    tacmap_point3 eye;
    tacmap_flag has_forward;
    tacmap_point3 forward;
    tacmap_flag has_max_depth;
    float max_depth;  ///< Cuts the outline this far ahead of the eye (CAM-6).
} tacmap_camera;

/// Fills in the defaults. `size` is sizeof(tacmap_camera).
TACMAP_CALL tacmap_status tacmap_camera_defaults(tacmap_camera* value, uint32_t size);

/// A camera from the 16 doubles of the host's matrix. In a huge world, pass the origin that you subtract from positions
/// (CAM-7). Refuses any other number of doubles.
TACMAP_CALL tacmap_status tacmap_camera_from_matrix(const double* matrix, uint32_t matrix_count,
                                                    const tacmap_axes* axes, const tacmap_vector* origin_or_null,
                                                    tacmap_camera* camera);

/// The part of the bounds that the camera sees on flat ground, as a convex polygon of up to ten corners. Refuses a
/// missing or bad camera, bad bounds and a non-finite height (CAM-1 to CAM-9).
TACMAP_CALL tacmap_status tacmap_camera_visible_ground(const tacmap_camera* camera_or_null, const tacmap_bounds* bounds,
                                                       float ground_height, tacmap_point* corners,
                                                       uint32_t corners_capacity, uint32_t* corners_count);

/// The same polygon in at most eight corners, as the minimap draws it.
TACMAP_CALL tacmap_status tacmap_camera_outline(const tacmap_camera* camera_or_null, const tacmap_bounds* bounds,
                                                float ground_height, tacmap_point* corners, uint32_t corners_capacity,
                                                uint32_t* corners_count);

/// Draws a line around a convex polygon of your own, as the camera's is drawn. `width` is in logical units. Refuses
/// more than eight corners, and draws nothing if one is not finite (DRAW-9).
TACMAP_CALL tacmap_status tacmap_draw_outline(const tacmap_map_view* view, const tacmap_point* corners,
                                              uint32_t corners_count, const tacmap_color* color, float width,
                                              tacmap_output* output);

/// How much of each side of the viewport markers keep out of, in logical units.
typedef struct tacmap_safe_area {
    float left;
    float top;
    float right;
    float bottom;
} tacmap_safe_area;

/// Where the camera's picture is.
typedef struct tacmap_screen_view {
    uint32_t struct_size;
    tacmap_rect viewport;  ///< In logical units.
    float inset;           ///< How far inside the viewport's edge the edge markers stand.
    float ui_scale;
    /// Used in place of `inset`. It holds on-screen markers too (SCREEN-6).
    tacmap_flag has_safe_area;
    tacmap_safe_area safe_area;
    tacmap_wrap_period wrap;  ///< Where the world wraps, each point is its copy nearest the camera (SCREEN-9).
} tacmap_screen_view;

/// Fills in the defaults. `size` is sizeof(tacmap_screen_view).
TACMAP_CALL tacmap_status tacmap_screen_view_defaults(tacmap_screen_view* value, uint32_t size);

/// Where a point is, as the camera sees it.
typedef int32_t tacmap_screen_state;
enum {
    TACMAP_SCREEN_STATE_ON_SCREEN = 0,
    TACMAP_SCREEN_STATE_OFF_SCREEN = 1,
    TACMAP_SCREEN_STATE_BEHIND = 2,
};

/// Where to mark a point.
typedef struct tacmap_screen_marker {
    tacmap_flag valid;  ///< False for a point of a batch that is not finite.
    tacmap_screen_state state;
    tacmap_pixel pixel;   ///< At the edge, it is on the side to turn to.
    float turn;           ///< For an arrow: degrees clockwise from up.
    tacmap_flag at_edge;  ///< It is held at the edge, so show the arrow.
} tacmap_screen_marker;

/// Where to mark a point of east, north and up. Refuses a missing or bad camera, a bad view and a non-finite point
/// (SCREEN-1 to SCREEN-7).
TACMAP_CALL tacmap_status tacmap_screen_project(const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
                                                const tacmap_point3* point, tacmap_screen_marker* marker);

/// A marker for every point (SCREEN-8).
TACMAP_CALL tacmap_status tacmap_screen_project_all(const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
                                                    const tacmap_points* points, tacmap_screen_marker* markers,
                                                    uint32_t markers_capacity, uint32_t* markers_count);

/// A unit or building as the minimap shows it (DRAW-6).
typedef struct tacmap_contact {
    uint64_t id;
    tacmap_point position;
    tacmap_color color;
    float size;      ///< The side of its square or sprite, in logical units.
    uint64_t image;  ///< A sprite in place of the square, tinted with `color`.
    float heading;   ///< Turns the sprite: degrees clockwise from north.
    tacmap_flag has_image;
    tacmap_flag edge_marker;      ///< Once it leaves the frame, it is an arrow at the edge.
    tacmap_flag upright;          ///< The sprite ignores `heading` and the map's turn.
    tacmap_flag edge_keeps_look;  ///< An edge marker stays its own square or sprite, and is no arrow (TAG-9).
    tacmap_in_fog in_fog;         ///< It matters only in a scene that has a `sight` (FOG-18).
} tacmap_contact;

/// Fills in the defaults. `size` is sizeof(tacmap_contact).
TACMAP_CALL tacmap_status tacmap_contact_defaults(tacmap_contact* value, uint32_t size);

/// Draws each contact that shows, in list order (DRAW-6). In C, the array is read where it lies.
TACMAP_CALL tacmap_status tacmap_draw_contacts(const tacmap_map_view* view, const tacmap_contact* contacts,
                                               uint32_t contacts_count, uint32_t contacts_stride,
                                               tacmap_output* output);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
