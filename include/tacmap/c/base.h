// Statuses, small values, axes and time. tacmap.h explains the conventions that every call follows.
#ifndef TACMAP_C_BASE_H
#define TACMAP_C_BASE_H

#include <stdint.h>

// NOLINTBEGIN(modernize-use-using, readability-identifier-naming): this is C.

#ifdef __cplusplus
#define TACMAP_DETAIL_C_LINKAGE extern "C"
#else
#define TACMAP_DETAIL_C_LINKAGE
#endif

// Define TACMAP_C_EXPORTS when you compile the implementation into a shared library.
// The macro is not named TACMAP_API, because Unreal defines that for a module named Tacmap.
#if defined(TACMAP_C_EXPORTS) && defined(_WIN32)
#define TACMAP_CALL TACMAP_DETAIL_C_LINKAGE __declspec(dllexport)
#elif defined(TACMAP_C_EXPORTS)
#define TACMAP_CALL TACMAP_DETAIL_C_LINKAGE __attribute__((visibility("default")))
#else
#define TACMAP_CALL TACMAP_DETAIL_C_LINKAGE
#endif

/// The version of the structs' layouts, which is also the shared library's soname, and the alignment that state needs.
enum {
    TACMAP_ABI_VERSION = 2,
    TACMAP_STATE_ALIGNMENT = 8,
};

/// Zero is false, and anything else is true. tacmap itself writes 0 or 1.
typedef uint8_t tacmap_flag;

/// What came of a call. Zero is success. tacmap_status_text() has a sentence for each of the others.
typedef int32_t tacmap_status;
enum {
    TACMAP_OK = 0,
    TACMAP_ERROR_NULL_POINTER = 1,
    TACMAP_ERROR_MISALIGNED = 2,
    TACMAP_ERROR_UNKNOWN_STRUCT_SIZE = 3,
    TACMAP_ERROR_NOT_INITIALISED = 4,
    TACMAP_ERROR_OUTPUT_FULL = 5,
    TACMAP_ERROR_WRONG_COUNT = 6,
    TACMAP_ERROR_POINT_NOT_FINITE = 100,
    TACMAP_ERROR_HEADING_NOT_FINITE = 101,
    TACMAP_ERROR_BAD_AXES = 102,
    TACMAP_ERROR_BAD_BOUNDS = 103,
    TACMAP_ERROR_BAD_FRAME = 104,
    TACMAP_ERROR_BAD_ZOOM = 105,
    TACMAP_ERROR_BAD_UI_SCALE = 106,
    TACMAP_ERROR_BAD_INSET = 107,
    TACMAP_ERROR_OUT_OF_FLOAT_RANGE = 108,
    TACMAP_ERROR_PING_TRUNCATED = 109,
    TACMAP_ERROR_BAD_LIFETIME = 110,
    TACMAP_ERROR_BAD_LIMIT = 111,
    TACMAP_ERROR_TOO_MANY_SENDERS = 112,
    TACMAP_ERROR_UNKNOWN_PLAYER = 113,
    TACMAP_ERROR_TOO_MANY_PLAYERS = 114,
    TACMAP_ERROR_BAD_ATTACK_SETTINGS = 115,
    TACMAP_ERROR_NO_TEAM_COLORS = 116,
    TACMAP_ERROR_NO_CAMERA = 117,
    TACMAP_ERROR_CAMERA_NOT_FINITE = 118,
    TACMAP_ERROR_BAD_DIVISIONS = 119,
    TACMAP_ERROR_CELL_OUTSIDE_GRID = 120,
    TACMAP_ERROR_LABEL_MALFORMED = 121,
    TACMAP_ERROR_LABEL_ROW_IS_I = 122,
    TACMAP_ERROR_LABEL_ROW_OUTSIDE_GRID = 123,
    TACMAP_ERROR_LABEL_COLUMN_OUTSIDE_GRID = 124,
    TACMAP_ERROR_BAD_ENTRY = 125,
    TACMAP_ERROR_TOO_MANY_ENTRIES = 126,
    TACMAP_ERROR_STALE_HANDLE = 127,
    TACMAP_ERROR_GENERATION_REUSED = 128,
    TACMAP_ERROR_STALE_TOKEN = 129,
    TACMAP_ERROR_STALE_ENTITY = 130,
    TACMAP_ERROR_ENTITY_NOT_READY = 131,
    TACMAP_ERROR_WRONG_SPACE = 132,
    TACMAP_ERROR_BAD_PROBE_DISTANCE = 133,
    TACMAP_ERROR_GROUND_HIT_NOT_FINITE = 134,
    TACMAP_ERROR_BAD_RADAR_SETTINGS = 135,
    TACMAP_ERROR_BAD_PANEL_LAYOUT = 136,
    TACMAP_ERROR_RADAR_FIELDS_TRUNCATED = 137,
    TACMAP_ERROR_BAD_ENUM = 138,
    TACMAP_ERROR_BAD_WRAP = 139,
    TACMAP_ERROR_BAD_SQUASH = 140,
    TACMAP_ERROR_BAD_ZOOM_RANGE = 141,
    TACMAP_ERROR_BAD_SPAN = 142,
    TACMAP_ERROR_BAD_REACH = 143,
    TACMAP_ERROR_BAD_CONTROLLER_SETTINGS = 144,
    TACMAP_ERROR_BAD_MARK_STYLE = 145,
    TACMAP_ERROR_AREA_TOO_FEW_CORNERS = 146,
    TACMAP_ERROR_AREA_TOO_MANY_CORNERS = 147,
    TACMAP_ERROR_AREA_CROSSES_ITSELF = 148,
    TACMAP_ERROR_BUFFER_TOO_SMALL = 149,
    TACMAP_ERROR_BAD_SAFE_AREA = 150,
    TACMAP_ERROR_BAD_CAMERA_DIRECTION = 151,
    TACMAP_ERROR_BAD_MAX_DEPTH = 152,
    TACMAP_ERROR_BAD_ARC = 153,
    TACMAP_ERROR_BAD_SHEET = 154,
    TACMAP_ERROR_SHEET_LABEL_MALFORMED = 155,
    TACMAP_ERROR_LABEL_LETTER_SKIPPED = 156,
    TACMAP_ERROR_LABEL_OUTSIDE_SHEET = 157,
    TACMAP_ERROR_LABEL_TOO_MANY_KEYPADS = 158,
    TACMAP_ERROR_BAD_CALLOUT_SETTINGS = 159,
    TACMAP_ERROR_BAD_WHEEL = 160,
    TACMAP_ERROR_UNKNOWN_CALLOUT_KIND = 161,
    TACMAP_ERROR_UNKNOWN_CALLOUT_VERSION = 162,
    TACMAP_ERROR_CALLOUT_TRUNCATED = 163,
    TACMAP_ERROR_BAD_CALLOUT_MESSAGE = 164,
    TACMAP_ERROR_STALE_CALLOUT = 165,
    TACMAP_ERROR_NOT_OWN_CALLOUT = 166,
    TACMAP_ERROR_CANNOT_ACKNOWLEDGE = 167,
    TACMAP_ERROR_TOO_MANY_CALLOUTS = 168,
    TACMAP_ERROR_TOO_MANY_MUTED = 169,
    TACMAP_ERROR_CALLOUT_OF_OTHER_MATCH = 170,
    TACMAP_ERROR_CALLOUT_BEYOND_CLIENT = 171,
    TACMAP_ERROR_BAD_ZOOM_STEP = 172,
    TACMAP_ERROR_LABEL_BAD_KEYPAD = 173,
    TACMAP_ERROR_LABEL_NUMBER_TOO_HIGH = 174,
    TACMAP_ERROR_BAD_FOG_CELL = 175,
    TACMAP_ERROR_FOG_TOO_LARGE = 176,
    TACMAP_ERROR_FOG_OF_OTHER_MAP = 177,
    TACMAP_ERROR_NOT_A_SAVED_FOG = 178,
    TACMAP_ERROR_UNKNOWN_FOG_VERSION = 179,
    TACMAP_ERROR_SAVED_FOG_TRUNCATED = 180,
    TACMAP_ERROR_SAVED_FOG_DAMAGED = 181,
    TACMAP_ERROR_TOO_MANY_GHOSTS = 182,
    TACMAP_ERROR_BAD_FLIGHT = 183,
    TACMAP_ERROR_STICK_NOT_FINITE = 184,
    TACMAP_ERROR_BAD_HOLE = 185,
    TACMAP_ERROR_BAD_TILE_PYRAMID = 186,
    TACMAP_ERROR_BAD_BUILDING = 187,
    TACMAP_ERROR_BAD_LAYOUT_SETTINGS = 188,
};

/// What a scene's fog does to a thing whose place is out of sight (FOG-18).
typedef int32_t tacmap_in_fog;
enum {
    TACMAP_IN_FOG_HIDDEN = 0,             ///< A unit: it shows only while it is in sight.
    TACMAP_IN_FOG_SHOWN_IF_EXPLORED = 1,  ///< A place: it shows once it has been found.
    TACMAP_IN_FOG_SHOWN = 2,              ///< An objective or a waypoint: the fog never hides it.
};

/// The broad class of a refusal (ERR-1).
typedef int32_t tacmap_error_kind;
enum {
    TACMAP_ERROR_KIND_INVALID = 0,
    TACMAP_ERROR_KIND_TRUNCATED = 1,
    TACMAP_ERROR_KIND_FULL = 2,
    TACMAP_ERROR_KIND_STALE = 3,
    TACMAP_ERROR_KIND_NOT_READY = 4,
};

/// A sentence that names the cause of a status, for a log. It is always shorter than 256 bytes.
TACMAP_CALL tacmap_status tacmap_status_text(tacmap_status status, char* text, uint32_t text_capacity,
                                             uint32_t* text_length);

/// The class of a refusal, for a host that handles them broadly.
TACMAP_CALL tacmap_status tacmap_status_kind(tacmap_status status, tacmap_error_kind* kind);

/// The TACMAP_ABI_VERSION that the library was built with. A program that includes tacmap.h checks it in each call
/// that takes a struct. One that looks its functions up, or calls them by pointer, must compare the two itself.
TACMAP_CALL uint32_t tacmap_abi_version(void);

// guards.h puts this around each such call. The function keeps `::tacmap_x()` legal in C++.
static inline tacmap_status tacmap_detail_status(tacmap_status status) { return status; }
#define TACMAP_DETAIL_GUARDED(call) \
    tacmap_detail_status(tacmap_abi_version() == TACMAP_ABI_VERSION ? (call) : +TACMAP_ERROR_UNKNOWN_STRUCT_SIZE)

/// A release of tacmap.
typedef struct tacmap_version {
    uint32_t major_number;
    uint32_t minor_number;
    uint32_t patch_number;
} tacmap_version;

/// The release that the library was built from.
TACMAP_CALL tacmap_status tacmap_library_version(tacmap_version* version);

/// How much the library's state has room for. Macros in the implementation's file set these.
typedef struct tacmap_capacities {
    uint32_t struct_size;
    uint32_t pings;    ///< Pings that a minimap shows at once.
    uint32_t alerts;   ///< Places in a minimap's history.
    uint32_t entries;  ///< Entries of a minimap.
    /// Players whom an attack policy, a limiter or the callouts keep track of.
    uint32_t players;
    uint32_t roster;         ///< Players in the roster that is passed to a call.
    uint32_t limiter_count;  ///< The highest count of a limiter's limit.
    uint32_t callouts_per_sender;
    uint32_t layout_marks;  ///< Marks that a layout has in or near its view at once.
} tacmap_capacities;

/// Fills in the defaults. `size` is sizeof(tacmap_capacities).
TACMAP_CALL tacmap_status tacmap_capacities_defaults(tacmap_capacities* value, uint32_t size);

/// The capacities that the library was built with.
TACMAP_CALL tacmap_status tacmap_library_capacities(tacmap_capacities* capacities);

/// A place on the ground, in world units: x east, y north.
typedef struct tacmap_point {
    float x;
    float y;
} tacmap_point;

/// A place or a direction in the world: x east, y north, z up.
typedef struct tacmap_point3 {
    float x;
    float y;
    float z;
} tacmap_point3;

/// A place or a direction in the host's own axes.
typedef struct tacmap_vector {
    double x;
    double y;
    double z;
} tacmap_vector;

/// A place on the screen: x right, y down.
typedef struct tacmap_pixel {
    float x;
    float y;
} tacmap_pixel;

/// A pixel, or an offset, in whole numbers.
typedef struct tacmap_whole_pixel {
    int32_t x;
    int32_t y;
} tacmap_whole_pixel;

/// A width and a height in whole pixels.
typedef struct tacmap_whole_size {
    int32_t width;
    int32_t height;
} tacmap_whole_size;

/// A rectangle on the screen, from its top-left corner.
typedef struct tacmap_rect {
    float x;
    float y;
    float width;
    float height;
} tacmap_rect;

/// A rectangle on the ground, in world units.
typedef struct tacmap_bounds {
    float west;
    float south;
    float east;
    float north;
} tacmap_bounds;

/// Red, green, blue and straight (not premultiplied) alpha.
typedef struct tacmap_color {
    uint8_t r;
    uint8_t g;
    uint8_t b;
    uint8_t a;
} tacmap_color;

/// How far one travels along each axis before coming back to the same place. Zero means that the axis does not wrap.
typedef struct tacmap_wrap_period {
    float x;
    float y;
} tacmap_wrap_period;

/// The copy of `point` that is nearest to `viewer`, in a world that wraps. It may be outside the map (VIEW-9).
TACMAP_CALL tacmap_status tacmap_nearest_copy(const tacmap_point* point, const tacmap_point* viewer,
                                              const tacmap_wrap_period* wrap, tacmap_point* nearest);

/// One of the host's axes, with a direction.
typedef int32_t tacmap_axis;
enum {
    TACMAP_AXIS_PLUS_X = 0,
    TACMAP_AXIS_MINUS_X = 1,
    TACMAP_AXIS_PLUS_Y = 2,
    TACMAP_AXIS_MINUS_Y = 3,
    TACMAP_AXIS_PLUS_Z = 4,
    TACMAP_AXIS_MINUS_Z = 5,
};

/// Which of the host's axes are east, north and up. They must be three different axes (AXES-1).
typedef struct tacmap_axes {
    tacmap_axis east;
    tacmap_axis north;
    tacmap_axis up;
} tacmap_axes;

/// Fills in the defaults. `size` is sizeof(tacmap_axes).
TACMAP_CALL tacmap_status tacmap_axes_defaults(tacmap_axes* value, uint32_t size);

/// The engines whose axes tacmap knows. Warcraft III and Asheron's Call are Z_UP, and World of Tanks is UNITY.
typedef int32_t tacmap_engine;
enum {
    TACMAP_ENGINE_Z_UP = 0,
    TACMAP_ENGINE_UNITY = 1,
    TACMAP_ENGINE_GODOT = 2,
    TACMAP_ENGINE_UNREAL = 3,
    TACMAP_ENGINE_THREE_JS = 4,
};

/// An engine's axes.
TACMAP_CALL tacmap_status tacmap_axes_of(tacmap_engine engine, tacmap_axes* axes);

/// The host's vector as east, north and up. An origin is subtracted first, so a huge world keeps its detail.
TACMAP_CALL tacmap_status tacmap_axes_to_world(const tacmap_axes* axes, const tacmap_vector* vector,
                                               const tacmap_vector* origin_or_null, tacmap_point3* point);

/// A point of east, north and up as a vector in the host's axes.
TACMAP_CALL tacmap_status tacmap_axes_to_host(const tacmap_axes* axes, const tacmap_point3* point,
                                              tacmap_vector* vector);

/// The compass heading of the host's forward vector. A vertical or non-finite one has none (AXES-2).
TACMAP_CALL tacmap_status tacmap_axes_heading(const tacmap_axes* axes, const tacmap_vector* forward,
                                              tacmap_flag* has_heading, float* heading);

/// Many positions, read where they lie in the host's memory: in an array of structs, or in separate arrays.
typedef struct tacmap_points {
    uint32_t struct_size;
    const void* x;  ///< The first position's x, at any alignment.
    const void* y;  ///< The first position's y. If it is null, every y is 0.
    const void* z;  ///< The same for z.
    uint32_t count;
    uint32_t stride;      ///< The bytes from one position to the next.
    tacmap_flag doubles;  ///< The numbers are doubles, not floats.
    tacmap_axes axes;
    tacmap_vector origin;  ///< It is subtracted from each position, in double.
} tacmap_points;

/// Fills in the defaults. `size` is sizeof(tacmap_points).
TACMAP_CALL tacmap_status tacmap_points_defaults(tacmap_points* value, uint32_t size);

/// Seconds as whole milliseconds. NaN, zero and less give 0 (TIME-2).
TACMAP_CALL tacmap_status tacmap_to_millis(float seconds, int64_t* ms);

/// Turns a wrapping 32-bit millisecond clock into tacmap's 64-bit time. Initialise it again after a seek (TIME-3).
typedef struct tacmap_clock tacmap_clock;

/// The bytes that a tacmap_clock takes.
TACMAP_CALL uint32_t tacmap_clock_size(void);

/// Makes a new tacmap_clock in `size` bytes of your memory.
TACMAP_CALL tacmap_status tacmap_clock_init(tacmap_clock* clock, uint32_t size);

/// The time that a reading stands for. Read the clock at least every 24 days.
TACMAP_CALL tacmap_status tacmap_clock_widen(tacmap_clock* clock, uint32_t ticks, int64_t* now);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#endif
