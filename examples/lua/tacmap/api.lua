-- Generated from include/tacmap/c/tacmap.h by conformance/internal/regenerate: do not edit.
-- A field or a parameter is described as { name, role, type }.
local ffi = require("ffi")

ffi.cdef([[
typedef bool tacmap_flag;
typedef int32_t tacmap_status;
typedef int32_t tacmap_in_fog;
typedef int32_t tacmap_error_kind;
typedef int32_t tacmap_axis;
typedef int32_t tacmap_engine;
typedef int32_t tacmap_range_rule;
typedef int32_t tacmap_cooldown_scope;
typedef int32_t tacmap_town_rule;
typedef int32_t tacmap_attack_phase;
typedef int32_t tacmap_damage_source;
typedef int32_t tacmap_alert_class;
typedef int32_t tacmap_hit_verdict;
typedef int32_t tacmap_completion_kind;
typedef int32_t tacmap_contact_class;
typedef int32_t tacmap_layer;
typedef int32_t tacmap_draw_kind;
typedef int32_t tacmap_source_kind;
typedef int32_t tacmap_frame_shape;
typedef int32_t tacmap_map_fit;
typedef int32_t tacmap_map_wrap;
typedef int32_t tacmap_screen_state;
typedef int32_t tacmap_mark_glyph;
typedef int32_t tacmap_callout_verdict;
typedef int32_t tacmap_callout_event;
typedef int32_t tacmap_fog_state;
typedef int32_t tacmap_pan_limit;
typedef int32_t tacmap_gesture_state;
typedef int32_t tacmap_allegiance;
typedef int32_t tacmap_last_column;
typedef int32_t tacmap_grid_labels;
typedef int32_t tacmap_sheet_letters;
typedef int32_t tacmap_sheet_game;
typedef int32_t tacmap_entry_kind;
typedef int32_t tacmap_viewer_state;
typedef int32_t tacmap_shape_kind;
typedef int32_t tacmap_recall_precedence;
typedef int32_t tacmap_drag_off_map;
typedef int32_t tacmap_terrain_cover;
typedef int32_t tacmap_radar_color;
typedef int32_t tacmap_radar_glyph;
typedef int32_t tacmap_fellowship;
typedef struct tacmap_clock tacmap_clock;
typedef struct tacmap_limiter tacmap_limiter;
typedef struct tacmap_attack_policy tacmap_attack_policy;
typedef struct tacmap_quick_position tacmap_quick_position;
typedef struct tacmap_output tacmap_output;
typedef struct tacmap_callout_server tacmap_callout_server;
typedef struct tacmap_callout_client tacmap_callout_client;
typedef struct tacmap_wheel tacmap_wheel;
typedef struct tacmap_fog_walls tacmap_fog_walls;
typedef struct tacmap_fog tacmap_fog;
typedef struct tacmap_ghosts tacmap_ghosts;
typedef struct tacmap_controller tacmap_controller;
typedef struct tacmap_layout tacmap_layout;
typedef struct tacmap_minimap tacmap_minimap;
typedef struct tacmap_radar_panel tacmap_radar_panel;
typedef struct tacmap_version {
    uint32_t major_number;
    uint32_t minor_number;
    uint32_t patch_number;
} tacmap_version;
typedef struct tacmap_capacities {
    uint32_t struct_size;
    uint32_t pings;
    uint32_t alerts;
    uint32_t entries;
    uint32_t players;
    uint32_t roster;
    uint32_t limiter_count;
    uint32_t callouts_per_sender;
    uint32_t layout_marks;
} tacmap_capacities;
typedef struct tacmap_point {
    float x;
    float y;
} tacmap_point;
typedef struct tacmap_point3 {
    float x;
    float y;
    float z;
} tacmap_point3;
typedef struct tacmap_vector {
    double x;
    double y;
    double z;
} tacmap_vector;
typedef struct tacmap_pixel {
    float x;
    float y;
} tacmap_pixel;
typedef struct tacmap_whole_pixel {
    int32_t x;
    int32_t y;
} tacmap_whole_pixel;
typedef struct tacmap_whole_size {
    int32_t width;
    int32_t height;
} tacmap_whole_size;
typedef struct tacmap_rect {
    float x;
    float y;
    float width;
    float height;
} tacmap_rect;
typedef struct tacmap_bounds {
    float west;
    float south;
    float east;
    float north;
} tacmap_bounds;
typedef struct tacmap_color {
    uint8_t r;
    uint8_t g;
    uint8_t b;
    uint8_t a;
} tacmap_color;
typedef struct tacmap_wrap_period {
    float x;
    float y;
} tacmap_wrap_period;
typedef struct tacmap_axes {
    tacmap_axis east;
    tacmap_axis north;
    tacmap_axis up;
} tacmap_axes;
typedef struct tacmap_points {
    uint32_t struct_size;
    const void* x;
    const void* y;
    const void* z;
    uint32_t count;
    uint32_t stride;
    tacmap_flag doubles;
    tacmap_axes axes;
    tacmap_vector origin;
} tacmap_points;
typedef struct tacmap_ping {
    tacmap_point position;
    float seconds;
    tacmap_color color;
    uint8_t flags;
} tacmap_ping;
typedef struct tacmap_ping_style {
    tacmap_color color;
    float seconds;
} tacmap_ping_style;
typedef struct tacmap_admission {
    tacmap_flag admitted;
    int64_t wait_ms;
} tacmap_admission;
typedef struct tacmap_player {
    uint64_t id;
    const char* name;
    uint32_t name_length;
    tacmap_flag has_camera;
    tacmap_point camera;
    tacmap_flag connected;
    uint64_t account;
} tacmap_player;
typedef struct tacmap_alliance {
    uint64_t from_player;
    uint64_t to_player;
    tacmap_flag passive;
    tacmap_flag help_request;
} tacmap_alliance;
typedef struct tacmap_roster {
    uint32_t struct_size;
    const tacmap_player* players;
    uint32_t players_count;
    uint32_t players_stride;
    const tacmap_alliance* alliances;
    uint32_t alliances_count;
} tacmap_roster;
typedef struct tacmap_string {
    const char* section;
    uint32_t section_length;
    const char* key;
    uint32_t key_length;
    const char* value;
    uint32_t value_length;
} tacmap_string;
typedef struct tacmap_advisor_strings {
    uint32_t struct_size;
    const tacmap_string* strings;
    uint32_t strings_count;
    const tacmap_string* trigger_strings;
    uint32_t trigger_strings_count;
} tacmap_advisor_strings;
typedef struct tacmap_attack_settings {
    uint32_t struct_size;
    float delay_seconds;
    float range;
    tacmap_wrap_period wrap;
    tacmap_range_rule range_rule;
    tacmap_cooldown_scope cooldown_scope;
    tacmap_town_rule town_rule;
    tacmap_ping_style signal_style;
    tacmap_attack_phase trigger;
    tacmap_flag has_fixed_ms;
    int64_t fixed_ms;
    int64_t fade_ms;
} tacmap_attack_settings;
typedef struct tacmap_hit {
    uint32_t struct_size;
    uint64_t victim_owner;
    uint64_t attacker_owner;
    tacmap_point position;
    tacmap_flag building;
    tacmap_flag town;
    tacmap_damage_source source;
    tacmap_attack_phase phase;
} tacmap_hit;
typedef struct tacmap_attack_alert {
    uint64_t recipient;
    tacmap_alert_class alert_class;
    tacmap_ping ping;
    char text_key[32];
    uint32_t text_key_length;
    char sound_key[32];
    uint32_t sound_key_length;
    char model_key[32];
    uint32_t model_key_length;
    char text[256];
    uint32_t text_length;
    int64_t text_ms;
    int64_t fade_ms;
} tacmap_attack_alert;
typedef struct tacmap_hit_outcome {
    tacmap_hit_verdict verdict;
    uint32_t watching;
    uint32_t cooling;
} tacmap_hit_outcome;
typedef struct tacmap_ping_delivery {
    uint64_t recipient;
    tacmap_ping ping;
    char model_key[32];
    uint32_t model_key_length;
} tacmap_ping_delivery;
typedef struct tacmap_completion {
    uint32_t struct_size;
    tacmap_completion_kind kind;
    uint64_t owner;
    tacmap_point position;
} tacmap_completion;
typedef struct tacmap_completion_settings {
    uint32_t struct_size;
    float seconds;
    tacmap_flag has_hero_revival;
    tacmap_ping_style hero_revival;
    tacmap_flag has_morph;
    tacmap_ping_style morph;
} tacmap_completion_settings;
typedef struct tacmap_script_ping {
    uint32_t struct_size;
    tacmap_point position;
    float seconds;
    tacmap_flag has_local_player;
    uint64_t local_player;
    int32_t red;
    int32_t green;
    int32_t blue;
    tacmap_flag extra_effects;
} tacmap_script_ping;
typedef struct tacmap_uv {
    float u;
    float v;
} tacmap_uv;
typedef struct tacmap_draw_source {
    tacmap_source_kind kind;
    uint32_t index;
    uint64_t serial;
} tacmap_draw_source;
typedef struct tacmap_command {
    tacmap_draw_kind kind;
    tacmap_layer layer;
    tacmap_flag has_id;
    tacmap_flag has_image;
    tacmap_flag tinted;
    tacmap_flag closed;
    tacmap_color color;
    tacmap_pixel pixel;
    float width;
    float height;
    float turn;
    float anchor_x;
    float anchor_y;
    uint32_t first;
    uint32_t count;
    uint32_t first_uv;
    uint64_t id;
    uint64_t image;
    int64_t elapsed_ms;
    int64_t lifetime_ms;
    tacmap_draw_source source;
} tacmap_command;
typedef struct tacmap_vertex {
    tacmap_pixel position;
    tacmap_uv uv;
    tacmap_color color;
} tacmap_vertex;
typedef struct tacmap_batch {
    uint64_t image;
    tacmap_flag has_image;
    uint32_t first_vertex;
    uint32_t vertex_count;
    uint32_t first_index;
    uint32_t index_count;
    uint32_t first_command;
    uint32_t command_count;
} tacmap_batch;
typedef struct tacmap_atlas_entry {
    uint64_t image;
    uint64_t texture;
    tacmap_uv top_left;
    tacmap_uv bottom_right;
} tacmap_atlas_entry;
typedef struct tacmap_white_texel {
    uint64_t texture;
    tacmap_uv uv;
} tacmap_white_texel;
typedef struct tacmap_font_glyph {
    uint32_t code_point;
    float advance;
    tacmap_rect box;
    tacmap_uv top_left;
    tacmap_uv bottom_right;
} tacmap_font_glyph;
typedef struct tacmap_font {
    uint32_t struct_size;
    const tacmap_font_glyph* glyphs;
    uint32_t glyphs_count;
    uint64_t texture;
    float size;
    float baseline;
    tacmap_flag whole_pixels;
} tacmap_font;
typedef struct tacmap_list_buffers {
    uint32_t struct_size;
    tacmap_command* commands;
    uint32_t commands_capacity;
    uint32_t commands_stride;
    tacmap_pixel* points;
    uint32_t points_capacity;
    tacmap_uv* uvs;
    uint32_t uvs_capacity;
    char* text;
    uint32_t text_capacity;
    const tacmap_font* font;
} tacmap_list_buffers;
typedef struct tacmap_mesh_buffers {
    uint32_t struct_size;
    tacmap_vertex* vertices;
    uint32_t vertices_capacity;
    void* indices;
    uint32_t indices_capacity;
    uint32_t index_size;
    tacmap_batch* batches;
    uint32_t batches_capacity;
    tacmap_command* commands;
    uint32_t commands_capacity;
    uint32_t commands_stride;
    char* text;
    uint32_t text_capacity;
    const tacmap_atlas_entry* atlas;
    uint32_t atlas_count;
    tacmap_flag has_white;
    tacmap_white_texel white;
    tacmap_flag absolute_indices;
    const tacmap_font* font;
    tacmap_flag smooth;
} tacmap_mesh_buffers;
typedef struct tacmap_output_counts {
    uint32_t commands;
    uint32_t points;
    uint32_t uvs;
    uint32_t text;
    uint32_t vertices;
    uint32_t indices;
    uint32_t batches;
} tacmap_output_counts;
typedef struct tacmap_map_view {
    uint32_t struct_size;
    tacmap_rect frame;
    tacmap_bounds bounds;
    tacmap_flag has_center;
    tacmap_point center;
    float zoom;
    float heading;
    tacmap_frame_shape shape;
    tacmap_map_fit fit;
    float ui_scale;
    float squash;
    tacmap_map_wrap wrap;
} tacmap_map_view;
typedef struct tacmap_map_spot {
    tacmap_pixel pixel;
    tacmap_flag inside;
    tacmap_pixel pinned;
    tacmap_pixel rim;
} tacmap_map_spot;
typedef struct tacmap_affine {
    float xx;
    float xy;
    float dx;
    float yx;
    float yy;
    float dy;
} tacmap_affine;
typedef struct tacmap_point_trace {
    tacmap_point source;
    tacmap_point normalized;
    tacmap_rect content_rect;
    float ui_scale;
    tacmap_pixel pixel;
} tacmap_point_trace;
typedef struct tacmap_camera {
    uint32_t struct_size;
    float view_projection[16];
    tacmap_axes axes;
    tacmap_flag has_world;
    tacmap_flag frustum_culled;
    tacmap_flag has_eye;
    tacmap_point3 eye;
    tacmap_flag has_forward;
    tacmap_point3 forward;
    tacmap_flag has_max_depth;
    float max_depth;
} tacmap_camera;
typedef struct tacmap_safe_area {
    float left;
    float top;
    float right;
    float bottom;
} tacmap_safe_area;
typedef struct tacmap_screen_view {
    uint32_t struct_size;
    tacmap_rect viewport;
    float inset;
    float ui_scale;
    tacmap_flag has_safe_area;
    tacmap_safe_area safe_area;
    tacmap_wrap_period wrap;
} tacmap_screen_view;
typedef struct tacmap_screen_marker {
    tacmap_flag valid;
    tacmap_screen_state state;
    tacmap_pixel pixel;
    float turn;
    tacmap_flag at_edge;
} tacmap_screen_marker;
typedef struct tacmap_contact {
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
    tacmap_in_fog in_fog;
} tacmap_contact;
typedef struct tacmap_distance_style {
    float unit;
    const char* suffix;
    uint32_t suffix_length;
    float large_unit;
    const char* large_suffix;
    uint32_t large_suffix_length;
    const char* decimal_mark;
    uint32_t decimal_mark_length;
} tacmap_distance_style;
typedef struct tacmap_distance_fade {
    float start;
    float end;
    float scale;
    float alpha;
} tacmap_distance_fade;
typedef struct tacmap_floor {
    uint32_t index;
    float bottom;
    float top;
    tacmap_flag has_footprint;
    tacmap_bounds footprint;
} tacmap_floor;
typedef struct tacmap_mark_style {
    uint32_t struct_size;
    float text_size;
    tacmap_color text_color;
    tacmap_distance_style distance;
    float height_threshold;
    float cue_size;
    tacmap_distance_fade fade;
    tacmap_color edge_color;
    const tacmap_font* font;
    tacmap_flag has_floor;
    tacmap_floor floor;
    float other_floor_alpha;
} tacmap_mark_style;
typedef struct tacmap_border_style {
    uint32_t struct_size;
    tacmap_color color;
    float width;
    tacmap_color casing;
    float casing_width;
    float inset;
    float badge_size;
    tacmap_color north_color;
    float text_size;
    tacmap_color text_color;
    const char* north;
    uint32_t north_length;
    const char* east;
    uint32_t east_length;
    const char* south;
    uint32_t south_length;
    const char* west;
    uint32_t west_length;
} tacmap_border_style;
typedef struct tacmap_scale_bar_style {
    uint32_t struct_size;
    float longest;
    tacmap_distance_style distance;
    float anchor_x;
    float anchor_y;
    float margin;
    float text_size;
    tacmap_color color;
    tacmap_color edge_color;
} tacmap_scale_bar_style;
typedef struct tacmap_callout_kind {
    const char* name;
    uint32_t name_length;
    const char* sound_key;
    uint32_t sound_key_length;
    tacmap_color color;
    tacmap_mark_glyph glyph;
    tacmap_flag has_lifetime_ms;
    int64_t lifetime_ms;
    int32_t most_live;
    tacmap_flag has_image;
    uint64_t image;
} tacmap_callout_kind;
typedef struct tacmap_kept_kind {
    char name[64];
    uint32_t name_length;
    char sound_key[64];
    uint32_t sound_key_length;
    tacmap_color color;
    tacmap_mark_glyph glyph;
    tacmap_flag has_lifetime_ms;
    int64_t lifetime_ms;
    int32_t most_live;
    tacmap_flag has_image;
    uint64_t image;
} tacmap_kept_kind;
typedef struct tacmap_callout_limit {
    int32_t count;
    int64_t window_ms;
    int64_t lockout_ms;
    int64_t longest_lockout_ms;
    int64_t forgive_ms;
} tacmap_callout_limit;
typedef struct tacmap_callout_settings {
    uint32_t struct_size;
    uint32_t match;
    const tacmap_callout_kind* kinds;
    uint32_t kinds_count;
    uint32_t kinds_stride;
    float renew_radius;
    tacmap_callout_limit limit;
    int64_t follow_interval_ms;
    int64_t announce_ms;
} tacmap_callout_settings;
typedef struct tacmap_callout_placement {
    uint32_t struct_size;
    uint8_t kind;
    tacmap_point3 position;
    tacmap_flag has_target;
    uint64_t target;
} tacmap_callout_placement;
typedef struct tacmap_callout {
    uint64_t id;
    uint64_t sender;
    uint8_t kind;
    tacmap_point3 position;
    tacmap_flag has_target;
    uint64_t target;
    int64_t age_ms;
    uint32_t acknowledgements;
    tacmap_flag has_acknowledged_by;
    uint64_t acknowledged_by;
    tacmap_flag acknowledged;
} tacmap_callout;
typedef struct tacmap_sighting {
    uint64_t sender;
    uint64_t target;
    tacmap_point3 position;
} tacmap_sighting;
typedef struct tacmap_callout_outcome {
    tacmap_callout_verdict verdict;
    tacmap_flag has_id;
    uint64_t id;
    int64_t wait_ms;
} tacmap_callout_outcome;
typedef struct tacmap_callout_notice {
    tacmap_callout_event event;
    uint64_t player;
    tacmap_callout callout;
    char name[64];
    uint32_t name_length;
    char sound_key[64];
    uint32_t sound_key_length;
} tacmap_callout_notice;
typedef struct tacmap_wheel_settings {
    uint32_t struct_size;
    const uint8_t* kinds;
    uint32_t kinds_count;
    tacmap_flag has_click_kind;
    uint8_t click_kind;
    float radius;
    float dead_zone;
    float stick_dead_zone;
    int64_t show_after_ms;
} tacmap_wheel_settings;
typedef struct tacmap_open_wheel {
    tacmap_pixel center;
    float radius;
    float dead_zone;
    float ui_scale;
    uint8_t kinds[12];
    uint32_t kinds_count;
    tacmap_flag has_sector;
    uint32_t sector;
    tacmap_flag has_kind;
    uint8_t kind;
    tacmap_flag visible;
} tacmap_open_wheel;
typedef struct tacmap_fog_settings {
    uint32_t struct_size;
    tacmap_bounds bounds;
    float cell;
    tacmap_map_wrap wrap;
} tacmap_fog_settings;
typedef struct tacmap_whole_rect {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} tacmap_whole_rect;
typedef struct tacmap_fog_style {
    uint32_t struct_size;
    uint8_t unseen;
    uint8_t explored;
    uint8_t visible;
    tacmap_flag soft_edges;
    int64_t fade_ms;
} tacmap_fog_style;
typedef struct tacmap_zoom_range {
    float low;
    float high;
} tacmap_zoom_range;
typedef struct tacmap_controller_settings {
    uint32_t struct_size;
    tacmap_zoom_range zoom_range;
    float wheel_step;
    float drag_threshold;
    tacmap_pan_limit limit;
    int64_t ease_ms;
    int64_t glide_ms;
    float fit_padding;
    float stick_speed;
    float stick_dead_zone;
    float trigger_zoom;
    float settle_radius;
} tacmap_controller_settings;
typedef struct tacmap_gesture_result {
    tacmap_flag consumed;
    tacmap_flag has_click;
    tacmap_pixel click;
} tacmap_gesture_result;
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
    const char* name;
    uint32_t name_length;
    tacmap_flag has_height;
    float height;
    uint8_t priority;
    tacmap_flag show_distance;
    tacmap_flag fades;
    tacmap_flag has_glyph;
    tacmap_mark_glyph glyph;
    tacmap_flag always;
    tacmap_flag has_icon_zoom;
    tacmap_zoom_range icon_zoom;
    tacmap_flag has_name_zoom;
    tacmap_zoom_range name_zoom;
    tacmap_flag has_text_size;
    float text_size;
    tacmap_flag has_text_color;
    tacmap_color text_color;
    tacmap_flag has_name_width;
    float name_width;
    tacmap_in_fog in_fog;
} tacmap_mark;
typedef struct tacmap_mark_scene {
    uint32_t struct_size;
    const tacmap_mark* marks;
    uint32_t marks_count;
    uint32_t marks_stride;
    tacmap_flag has_viewer;
    tacmap_point3 viewer;
    const tacmap_mark_style* style;
    const tacmap_fog* sight;
} tacmap_mark_scene;
typedef struct tacmap_class_mark_style {
    uint32_t struct_size;
    float interface_unit;
    uint8_t ally_filter;
    tacmap_color ally;
    tacmap_color enemy;
    tacmap_color creep;
} tacmap_class_mark_style;
typedef struct tacmap_class_mark {
    float size;
    tacmap_color color;
    char skin_key[64];
    uint32_t skin_key_length;
} tacmap_class_mark;
typedef struct tacmap_compass_bar {
    uint32_t struct_size;
    tacmap_rect rect;
    tacmap_point origin;
    float heading;
    float arc;
    float ui_scale;
    tacmap_wrap_period wrap;
} tacmap_compass_bar;
typedef struct tacmap_compass_spot {
    tacmap_flag valid;
    float bearing;
    float distance;
    float x;
    tacmap_flag in_view;
} tacmap_compass_spot;
typedef struct tacmap_compass_mark {
    uint64_t id;
    tacmap_point position;
    tacmap_color color;
    tacmap_mark_glyph glyph;
    tacmap_flag has_image;
    uint64_t image;
    tacmap_flag show_distance;
} tacmap_compass_mark;
typedef struct tacmap_compass_name {
    const char* text;
    uint32_t text_length;
} tacmap_compass_name;
typedef struct tacmap_compass_style {
    uint32_t struct_size;
    tacmap_color background;
    tacmap_color tick_color;
    tacmap_color text_color;
    tacmap_color edge_color;
    int32_t tick_step;
    float tick_width;
    float name_size;
    float number_size;
    float fade_width;
    float mark_size;
    float mark_spacing;
    int32_t mark_rows;
    float distance_size;
    tacmap_distance_style distance;
    const tacmap_compass_name* names;
    uint32_t names_count;
} tacmap_compass_style;
typedef struct tacmap_callout_style {
    uint32_t struct_size;
    float map_size;
    float screen_size;
    float text_size;
    tacmap_color text_color;
    tacmap_color edge_color;
    int64_t pulse_ms;
    tacmap_distance_style distance;
} tacmap_callout_style;
typedef struct tacmap_wheel_style {
    uint32_t struct_size;
    tacmap_color sector_color;
    tacmap_color picked_color;
    tacmap_color line_color;
    tacmap_color text_color;
    tacmap_color edge_color;
    float symbol_size;
    float text_size;
} tacmap_wheel_style;
typedef struct tacmap_grid {
    uint32_t struct_size;
    tacmap_bounds bounds;
    int32_t divisions;
    tacmap_last_column last_column;
} tacmap_grid;
typedef struct tacmap_plane_point {
    float u;
    float v;
} tacmap_plane_point;
typedef struct tacmap_grid_style {
    uint32_t struct_size;
    int32_t divisions;
    tacmap_grid_labels labels;
    tacmap_color line_color;
    tacmap_color label_color;
    float label_size;
    float line_width;
    tacmap_last_column last_column;
    tacmap_color label_edge_color;
} tacmap_grid_style;
typedef struct tacmap_sheet {
    uint32_t struct_size;
    tacmap_bounds bounds;
    float cell;
    tacmap_sheet_letters letters;
    tacmap_flag skip_i;
    int32_t first_number;
    int32_t digits;
    int32_t keypads;
    tacmap_flag whole_columns;
} tacmap_sheet;
typedef struct tacmap_sheet_style {
    uint32_t struct_size;
    tacmap_grid_labels labels;
    tacmap_color line_color;
    tacmap_color keypad_color;
    tacmap_color label_color;
    tacmap_color keypad_label_color;
    float label_size;
    float line_width;
    float least_spacing;
    tacmap_color label_edge_color;
} tacmap_sheet_style;
typedef struct tacmap_layout_settings {
    uint32_t struct_size;
    tacmap_flag cluster;
    float spacing;
    int64_t fade_ms;
} tacmap_layout_settings;
typedef struct tacmap_layout_report {
    uint32_t left_out;
    uint32_t repeated_ids;
} tacmap_layout_report;
typedef struct tacmap_placed_mark {
    uint64_t id;
    tacmap_rect icon;
    float icon_opacity;
    tacmap_flag has_text;
    tacmap_rect text;
    float text_opacity;
    uint32_t count;
    tacmap_bounds bounds;
} tacmap_placed_mark;
typedef struct tacmap_entry {
    uint32_t struct_size;
    tacmap_entry_kind kind;
    uint64_t owner;
    tacmap_point position;
    float heading;
    tacmap_flag has_position_key;
    uint64_t position_key;
    tacmap_flag has_heading_key;
    uint64_t heading_key;
    float radius;
    float arc;
    tacmap_color color;
    float size;
    tacmap_flag has_image;
    uint64_t image;
    tacmap_flag visible;
    tacmap_flag upright;
    tacmap_flag edge_marker;
    tacmap_flag edge_keeps_look;
    uint8_t priority;
    tacmap_in_fog in_fog;
} tacmap_entry;
typedef struct tacmap_entry_handle {
    uint32_t index;
    uint64_t generation;
} tacmap_entry_handle;
typedef struct tacmap_live_key {
    uint64_t key;
    tacmap_flag has_position;
    tacmap_point position;
    tacmap_flag has_heading;
    float heading;
} tacmap_live_key;
typedef struct tacmap_arena_token {
    uint64_t generation;
    uint64_t space;
} tacmap_arena_token;
typedef struct tacmap_entity_state {
    uint64_t generation;
    uint64_t space;
    tacmap_flag ready;
} tacmap_entity_state;
typedef struct tacmap_ground_segment {
    tacmap_point3 start;
    tacmap_point3 end;
    uint32_t skip_flags;
} tacmap_ground_segment;
typedef struct tacmap_ground_hit {
    tacmap_point3 point;
    tacmap_point3 normal;
    uint32_t material;
} tacmap_ground_hit;
typedef struct tacmap_ground_height {
    float height;
    tacmap_flag is_fallback;
} tacmap_ground_height;
typedef struct tacmap_area_triangle {
    uint16_t a;
    uint16_t b;
    uint16_t c;
} tacmap_area_triangle;
typedef struct tacmap_shape {
    tacmap_shape_kind kind;
    tacmap_flag has_id;
    uint64_t id;
    tacmap_flag has_fill;
    tacmap_color fill;
    tacmap_flag has_line;
    tacmap_color line;
    float width;
    const tacmap_point* points;
    uint32_t points_count;
    const tacmap_area_triangle* triangles;
    uint32_t triangles_count;
    tacmap_point center;
    float radius;
    tacmap_flag outside;
    const uint32_t* hole_starts;
    uint32_t hole_starts_count;
    tacmap_flag has_casing;
    tacmap_color casing;
    float casing_width;
    float dash;
    float gap;
    float travelled;
} tacmap_shape;
typedef struct tacmap_map_image {
    tacmap_bounds bounds;
    uint64_t image;
    tacmap_color color;
} tacmap_map_image;
typedef struct tacmap_map_tile {
    uint32_t level;
    uint32_t column;
    uint32_t row;
} tacmap_map_tile;
typedef struct tacmap_loaded_tile {
    tacmap_map_tile tile;
    uint64_t image;
} tacmap_loaded_tile;
typedef struct tacmap_tile_pyramid {
    uint32_t struct_size;
    uint32_t tile_pixels;
    uint32_t levels;
    const tacmap_loaded_tile* loaded;
    uint32_t loaded_count;
    uint32_t loaded_stride;
    tacmap_color color;
} tacmap_tile_pyramid;
typedef struct tacmap_building {
    uint32_t struct_size;
    const float* heights;
    uint32_t heights_count;
    tacmap_flag has_footprint;
    tacmap_bounds footprint;
    float up_at;
    float down_at;
} tacmap_building;
typedef struct tacmap_minimap_settings {
    uint32_t struct_size;
    tacmap_flag has_camera_bounds;
    tacmap_bounds camera_bounds;
    tacmap_recall_precedence precedence;
    tacmap_drag_off_map drag_off_map;
} tacmap_minimap_settings;
typedef struct tacmap_surface {
    tacmap_flag has_image;
    uint64_t image;
    tacmap_color color;
} tacmap_surface;
typedef struct tacmap_map_scene {
    uint32_t struct_size;
    tacmap_flag has_background;
    tacmap_color background;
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
    const tacmap_live_key* live;
    uint32_t live_count;
    const tacmap_camera* camera;
    float ground_height;
    tacmap_color outline_color;
    float outline_width;
    float ping_marker_scale;
    float ping_model_size;
    tacmap_flag ping_tint_model;
    tacmap_flag has_ping_edge_inset;
    float ping_edge_inset;
    const tacmap_callout_client* callouts;
    tacmap_flag has_player;
    tacmap_point player;
    const tacmap_callout_style* callout_style;
    const tacmap_fog* sight;
    const tacmap_contact* ghosts;
    uint32_t ghosts_count;
    uint32_t ghosts_stride;
    const tacmap_tile_pyramid* tiles;
    const tacmap_map_image* images;
    uint32_t images_count;
    uint32_t images_stride;
    const tacmap_layout* layout;
    const tacmap_border_style* border;
    const tacmap_scale_bar_style* scale_bar;
    float ping_ring_radius;
    float ping_ring_width;
    int64_t ping_ring_ms;
} tacmap_map_scene;
typedef struct tacmap_active_ping {
    tacmap_ping ping;
    int64_t arrived;
    uint32_t serial;
} tacmap_active_ping;
typedef struct tacmap_model_choice {
    tacmap_flag authored;
    tacmap_flag warn;
} tacmap_model_choice;
typedef struct tacmap_recall {
    tacmap_flag consumed;
    tacmap_flag has_camera;
    tacmap_point camera;
    tacmap_flag has_index;
    uint32_t index;
} tacmap_recall;
typedef struct tacmap_pointer_result {
    tacmap_flag consumed;
    tacmap_flag has_camera;
    tacmap_point camera;
    tacmap_flag has_signal;
    tacmap_point signal;
} tacmap_pointer_result;
typedef struct tacmap_minimap_status {
    tacmap_flag dragging;
    tacmap_flag signal_cursor;
    uint64_t generation;
    uint32_t entries;
} tacmap_minimap_status;
typedef struct tacmap_pad_input {
    float right;
    float up;
    float zoom;
} tacmap_pad_input;
typedef struct tacmap_reticle {
    tacmap_pixel pixel;
    tacmap_point place;
    tacmap_flag has_mark;
    uint64_t mark;
} tacmap_reticle;
typedef struct tacmap_radar_settings {
    uint32_t struct_size;
    tacmap_pixel center;
    float radius;
    float outdoor_range;
    float indoor_range;
    float dim_height;
    tacmap_wrap_period wrap;
} tacmap_radar_settings;
typedef struct tacmap_radar_viewer {
    uint32_t struct_size;
    tacmap_point3 position;
    float heading;
    tacmap_flag outdoors;
    tacmap_flag has_id;
    uint64_t id;
    uint32_t flags;
    uint64_t monarch;
} tacmap_radar_viewer;
typedef struct tacmap_radar_offset {
    float right;
    float forward;
    float up;
} tacmap_radar_offset;
typedef struct tacmap_radar_blip {
    uint32_t index;
    tacmap_whole_pixel pixel;
    tacmap_flag dim;
} tacmap_radar_blip;
typedef struct tacmap_radar_contact {
    uint64_t id;
    tacmap_point3 position;
    tacmap_color color;
    tacmap_flag has_dim_color;
    tacmap_color dim_color;
    tacmap_radar_glyph glyph;
    const tacmap_whole_pixel* pixels;
    uint32_t pixels_count;
} tacmap_radar_contact;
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
    uint64_t monarch;
} tacmap_radar_object;
typedef struct tacmap_radar_look {
    tacmap_flag showable;
    tacmap_radar_color color;
    tacmap_radar_glyph glyph;
} tacmap_radar_look;
typedef struct tacmap_radar_fields {
    tacmap_flag has_color_override;
    uint8_t color_override;
    tacmap_flag has_behavior;
    uint8_t behavior;
} tacmap_radar_fields;
typedef struct tacmap_compass_layout {
    tacmap_whole_size token;
    float north_radius;
    float east_radius;
    float south_radius;
    float west_radius;
} tacmap_compass_layout;
typedef struct tacmap_compass {
    tacmap_whole_pixel north;
    tacmap_whole_pixel east;
    tacmap_whole_pixel south;
    tacmap_whole_pixel west;
} tacmap_compass;
typedef struct tacmap_radar_layout {
    uint32_t struct_size;
    tacmap_whole_size size;
    tacmap_rect face;
    tacmap_rect footer;
    tacmap_rect lock;
    tacmap_rect handle;
    tacmap_compass_layout compass;
    tacmap_flag has_buttons;
} tacmap_radar_layout;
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
typedef struct tacmap_radar_style {
    tacmap_color face;
    tacmap_color lines;
    tacmap_color text;
} tacmap_radar_style;
typedef struct tacmap_radar_mark {
    uint64_t id;
    tacmap_point3 position;
    tacmap_color color;
    tacmap_flag has_dim_color;
    tacmap_color dim_color;
    tacmap_radar_glyph glyph;
    const tacmap_whole_pixel* pixels;
    uint32_t pixels_count;
    const char* name;
    uint32_t name_length;
    tacmap_flag has_image;
    uint64_t image;
    float size;
    uint8_t priority;
    tacmap_flag edge_marker;
    tacmap_flag show_height;
    tacmap_flag show_distance;
    tacmap_flag fades;
} tacmap_radar_mark;
typedef struct tacmap_radar_scene {
    uint32_t struct_size;
    const tacmap_radar_contact* contacts;
    uint32_t contacts_count;
    uint32_t contacts_stride;
    tacmap_flag has_cell;
    uint32_t cell;
    tacmap_flag show_coordinates;
    const tacmap_radar_skin* skin;
    tacmap_radar_style style;
    const char* footer_text;
    uint32_t footer_text_length;
    const tacmap_radar_mark* marks;
    uint32_t marks_count;
    uint32_t marks_stride;
    const tacmap_mark_style* mark_style;
    const tacmap_mark* map_marks;
    uint32_t map_marks_count;
    uint32_t map_marks_stride;
    const tacmap_fog* sight;
} tacmap_radar_scene;
typedef struct tacmap_panel_result {
    tacmap_flag consumed;
    tacmap_flag has_selected;
    uint64_t selected;
    tacmap_flag has_moved;
    tacmap_whole_pixel moved;
    tacmap_flag has_locked;
    tacmap_flag locked;
} tacmap_panel_result;
typedef struct tacmap_panel_status {
    tacmap_whole_pixel position;
    tacmap_flag locked;
    tacmap_flag dragging;
    tacmap_flag has_hovered;
    uint64_t hovered;
    tacmap_flag has_selected;
    uint64_t selected;
} tacmap_panel_status;
tacmap_status tacmap_status_text(tacmap_status status, char* text, uint32_t text_capacity, uint32_t* text_length);
tacmap_status tacmap_status_kind(tacmap_status status, tacmap_error_kind* kind);
uint32_t tacmap_abi_version(void);
tacmap_status tacmap_library_version(tacmap_version* version);
tacmap_status tacmap_capacities_defaults(tacmap_capacities* value, uint32_t size);
tacmap_status tacmap_library_capacities(tacmap_capacities* capacities);
tacmap_status tacmap_nearest_copy(const tacmap_point* point, const tacmap_point* viewer, const tacmap_wrap_period* wrap,
    tacmap_point* nearest);
tacmap_status tacmap_axes_defaults(tacmap_axes* value, uint32_t size);
tacmap_status tacmap_axes_of(tacmap_engine engine, tacmap_axes* axes);
tacmap_status tacmap_axes_to_world(const tacmap_axes* axes, const tacmap_vector* vector,
    const tacmap_vector* origin_or_null, tacmap_point3* point);
tacmap_status tacmap_axes_to_host(const tacmap_axes* axes, const tacmap_point3* point, tacmap_vector* vector);
tacmap_status tacmap_axes_heading(const tacmap_axes* axes, const tacmap_vector* forward, tacmap_flag* has_heading,
    float* heading);
tacmap_status tacmap_points_defaults(tacmap_points* value, uint32_t size);
tacmap_status tacmap_to_millis(float seconds, int64_t* ms);
uint32_t tacmap_clock_size(void);
tacmap_status tacmap_clock_init(tacmap_clock* clock, uint32_t size);
tacmap_status tacmap_clock_widen(tacmap_clock* clock, uint32_t ticks, int64_t* now);
tacmap_status tacmap_ping_style_defaults(tacmap_ping_style* value, uint32_t size);
tacmap_status tacmap_ping_encode(const tacmap_ping* ping, uint8_t* payload, uint32_t payload_capacity,
    uint32_t* payload_count);
tacmap_status tacmap_ping_decode(const uint8_t* bytes, uint32_t bytes_count, tacmap_ping* ping, uint32_t* consumed);
tacmap_status tacmap_ping_lifetime_ms(const tacmap_ping* ping, int64_t* ms);
tacmap_status tacmap_ping_marker(const tacmap_pixel* center, int64_t elapsed_ms, tacmap_flag extra_effects,
    float ui_scale, tacmap_rect* rects, uint32_t rects_capacity, uint32_t* rects_count);
uint32_t tacmap_limiter_size(void);
tacmap_status tacmap_limiter_init(tacmap_limiter* limiter, uint32_t size);
tacmap_status tacmap_limiter_configure(tacmap_limiter* limiter, int32_t count, int64_t window_ms);
tacmap_status tacmap_limiter_admit(tacmap_limiter* limiter, uint64_t sender, int64_t now, tacmap_admission* admission);
tacmap_status tacmap_limiter_reset(tacmap_limiter* limiter);
tacmap_status tacmap_player_defaults(tacmap_player* value, uint32_t size);
tacmap_status tacmap_roster_defaults(tacmap_roster* value, uint32_t size);
tacmap_status tacmap_advisor_strings_defaults(tacmap_advisor_strings* value, uint32_t size);
tacmap_status tacmap_attack_settings_defaults(tacmap_attack_settings* value, uint32_t size);
tacmap_status tacmap_hit_defaults(tacmap_hit* value, uint32_t size);
uint32_t tacmap_attack_policy_size(void);
tacmap_status tacmap_attack_policy_init(tacmap_attack_policy* policy, uint32_t size);
tacmap_status tacmap_attack_policy_configure(tacmap_attack_policy* policy, const tacmap_attack_settings* settings);
tacmap_status tacmap_attack_policy_get_settings(const tacmap_attack_policy* policy, tacmap_attack_settings* settings);
tacmap_status tacmap_attack_policy_on_hit(tacmap_attack_policy* policy, const tacmap_hit* hit,
    const tacmap_roster* roster, const tacmap_advisor_strings* strings_or_null, int64_t now,
    tacmap_attack_alert* alerts, uint32_t alerts_capacity, uint32_t* alerts_count, tacmap_hit_outcome* outcome);
tacmap_status tacmap_attack_policy_on_hit_for(tacmap_attack_policy* policy, uint64_t local_player,
    const tacmap_hit* hit, const tacmap_roster* roster, const tacmap_advisor_strings* strings_or_null, int64_t now,
    tacmap_flag* has_alert, tacmap_attack_alert* alert);
tacmap_status tacmap_attack_policy_reset(tacmap_attack_policy* policy);
tacmap_status tacmap_advisor_text(tacmap_alert_class alert_class, const char* owner_name, uint32_t owner_name_length,
    const tacmap_advisor_strings* strings, char* text, uint32_t text_capacity, uint32_t* text_length);
tacmap_status tacmap_text_key(tacmap_alert_class alert_class, char* key, uint32_t key_capacity, uint32_t* key_length);
tacmap_status tacmap_sound_key(tacmap_alert_class alert_class, char* key, uint32_t key_capacity, uint32_t* key_length);
tacmap_status tacmap_text_duration_ms(uint32_t bytes, int64_t* ms);
tacmap_status tacmap_completion_defaults(tacmap_completion* value, uint32_t size);
tacmap_status tacmap_completion_settings_defaults(tacmap_completion_settings* value, uint32_t size);
tacmap_status tacmap_send_completion(const tacmap_completion* completion, const tacmap_roster* roster,
    const tacmap_completion_settings* settings_or_null, tacmap_ping_delivery* sent, uint32_t sent_capacity,
    uint32_t* sent_count);
tacmap_status tacmap_script_ping_defaults(tacmap_script_ping* value, uint32_t size);
tacmap_status tacmap_send_script_ping(const tacmap_script_ping* script, const tacmap_roster* roster,
    tacmap_ping_delivery* sent, uint32_t sent_capacity, uint32_t* sent_count);
tacmap_status tacmap_send_signal(uint64_t sender, const tacmap_point* position, const tacmap_roster* roster,
    tacmap_limiter* limiter_or_null, int64_t now, tacmap_ping_delivery* sent, uint32_t sent_capacity,
    uint32_t* sent_count, int64_t* wait_ms);
tacmap_status tacmap_with_contact_class(uint16_t effects, tacmap_contact_class contact_class, uint16_t* packed);
tacmap_status tacmap_contact_class_of(uint16_t effects, tacmap_contact_class* contact_class);
uint32_t tacmap_quick_position_size(void);
tacmap_status tacmap_quick_position_init(tacmap_quick_position* position, uint32_t size);
tacmap_status tacmap_quick_position_set(tacmap_quick_position* position, const tacmap_point* point);
tacmap_status tacmap_quick_position_recall(const tacmap_quick_position* position,
    const tacmap_bounds* camera_bounds_or_null, tacmap_flag* has_camera, tacmap_point* camera);
tacmap_status tacmap_atlas_entry_defaults(tacmap_atlas_entry* value, uint32_t size);
tacmap_status tacmap_font_defaults(tacmap_font* value, uint32_t size);
tacmap_status tacmap_list_buffers_defaults(tacmap_list_buffers* value, uint32_t size);
tacmap_status tacmap_mesh_buffers_defaults(tacmap_mesh_buffers* value, uint32_t size);
uint32_t tacmap_output_size(void);
tacmap_status tacmap_output_init(tacmap_output* output, uint32_t size);
tacmap_status tacmap_output_use_list(tacmap_output* output, const tacmap_list_buffers* buffers);
tacmap_status tacmap_output_use_mesh(tacmap_output* output, const tacmap_mesh_buffers* buffers);
tacmap_status tacmap_output_add(tacmap_output* output, const tacmap_command* commands, uint32_t commands_count,
    uint32_t commands_stride, const tacmap_pixel* points, uint32_t points_count, const tacmap_uv* uvs,
    uint32_t uvs_count, const char* text, uint32_t text_length);
tacmap_status tacmap_output_clear(tacmap_output* output);
tacmap_status tacmap_output_kept(const tacmap_output* output, tacmap_output_counts* counts);
tacmap_status tacmap_output_needed(const tacmap_output* output, tacmap_output_counts* counts);
tacmap_status tacmap_map_view_defaults(tacmap_map_view* value, uint32_t size);
tacmap_status tacmap_map_project(const tacmap_map_view* view, const tacmap_point* point, tacmap_flag* has_spot,
    tacmap_map_spot* spot);
tacmap_status tacmap_map_to_pixels(const tacmap_map_view* view, const tacmap_points* points, tacmap_pixel* pixels,
    uint32_t pixels_capacity, uint32_t* pixels_count);
tacmap_status tacmap_map_pick(const tacmap_map_view* view, const tacmap_pixel* pixel, tacmap_flag* has_point,
    tacmap_point* point);
tacmap_status tacmap_map_pick_nearest(const tacmap_map_view* view, const tacmap_pixel* pixel, tacmap_flag* has_point,
    tacmap_point* point);
tacmap_status tacmap_map_covers(const tacmap_map_view* view, const tacmap_pixel* pixel, tacmap_flag* covers);
tacmap_status tacmap_map_content_rect(const tacmap_map_view* view, tacmap_rect* rect);
tacmap_status tacmap_map_frame_rect(const tacmap_map_view* view, tacmap_rect* rect);
tacmap_status tacmap_map_pixels_per_unit(const tacmap_map_view* view, float* pixels);
tacmap_status tacmap_map_visible_bounds(const tacmap_map_view* view, tacmap_flag* has_bounds, tacmap_bounds* bounds);
tacmap_status tacmap_map_turn_of(const tacmap_map_view* view, float heading, float* turn);
tacmap_status tacmap_map_transform(const tacmap_map_view* view, tacmap_affine* to_pixel, tacmap_affine* to_world);
tacmap_status tacmap_map_trace(const tacmap_map_view* view, const tacmap_point* point, tacmap_point_trace* trace);
tacmap_status tacmap_map_outline_bounds(const tacmap_map_view* view, tacmap_bounds* bounds);
tacmap_status tacmap_camera_defaults(tacmap_camera* value, uint32_t size);
tacmap_status tacmap_camera_from_matrix(const double* matrix, uint32_t matrix_count, const tacmap_axes* axes,
    const tacmap_vector* origin_or_null, tacmap_camera* camera);
tacmap_status tacmap_camera_visible_ground(const tacmap_camera* camera_or_null, const tacmap_bounds* bounds,
    float ground_height, tacmap_point* corners, uint32_t corners_capacity, uint32_t* corners_count);
tacmap_status tacmap_camera_outline(const tacmap_camera* camera_or_null, const tacmap_bounds* bounds,
    float ground_height, tacmap_point* corners, uint32_t corners_capacity, uint32_t* corners_count);
tacmap_status tacmap_draw_outline(const tacmap_map_view* view, const tacmap_point* corners, uint32_t corners_count,
    const tacmap_color* color, float width, tacmap_output* output);
tacmap_status tacmap_screen_view_defaults(tacmap_screen_view* value, uint32_t size);
tacmap_status tacmap_screen_project(const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
    const tacmap_point3* point, tacmap_screen_marker* marker);
tacmap_status tacmap_screen_project_all(const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
    const tacmap_points* points, tacmap_screen_marker* markers, uint32_t markers_capacity, uint32_t* markers_count);
tacmap_status tacmap_contact_defaults(tacmap_contact* value, uint32_t size);
tacmap_status tacmap_draw_contacts(const tacmap_map_view* view, const tacmap_contact* contacts, uint32_t contacts_count,
    uint32_t contacts_stride, tacmap_output* output);
tacmap_status tacmap_distance_style_defaults(tacmap_distance_style* value, uint32_t size);
tacmap_status tacmap_distance_fade_defaults(tacmap_distance_fade* value, uint32_t size);
tacmap_status tacmap_floor_defaults(tacmap_floor* value, uint32_t size);
tacmap_status tacmap_mark_style_defaults(tacmap_mark_style* value, uint32_t size);
tacmap_status tacmap_mark_style_validate(const tacmap_mark_style* style);
tacmap_status tacmap_border_style_defaults(tacmap_border_style* value, uint32_t size);
tacmap_status tacmap_scale_bar_style_defaults(tacmap_scale_bar_style* value, uint32_t size);
tacmap_status tacmap_draw_border(const tacmap_map_view* view, const tacmap_border_style* style_or_null,
    tacmap_output* output);
tacmap_status tacmap_draw_scale_bar(const tacmap_map_view* view, const tacmap_scale_bar_style* style_or_null,
    tacmap_output* output);
tacmap_status tacmap_callout_kind_defaults(tacmap_callout_kind* value, uint32_t size);
tacmap_status tacmap_callout_limit_defaults(tacmap_callout_limit* value, uint32_t size);
tacmap_status tacmap_callout_settings_defaults(tacmap_callout_settings* value, uint32_t size);
tacmap_status tacmap_callout_placement_defaults(tacmap_callout_placement* value, uint32_t size);
uint32_t tacmap_callout_server_size(void);
tacmap_status tacmap_callout_server_init(tacmap_callout_server* server, uint32_t size);
tacmap_status tacmap_callout_server_configure(tacmap_callout_server* server, const tacmap_callout_settings* settings);
tacmap_status tacmap_callout_server_set_origin(tacmap_callout_server* server, double east, double north, double up);
tacmap_status tacmap_callout_server_receive(tacmap_callout_server* server, uint64_t sender, const uint8_t* request,
    uint32_t request_count, const tacmap_roster* roster, int64_t now, tacmap_callout_outcome* outcome);
tacmap_status tacmap_callout_server_place(tacmap_callout_server* server, uint64_t sender,
    const tacmap_callout_placement* placement, const tacmap_roster* roster, int64_t now,
    tacmap_callout_outcome* outcome);
tacmap_status tacmap_callout_server_cancel(tacmap_callout_server* server, uint64_t sender, uint64_t id,
    const tacmap_roster* roster, int64_t now, tacmap_callout_outcome* outcome);
tacmap_status tacmap_callout_server_acknowledge(tacmap_callout_server* server, uint64_t player, uint64_t id,
    const tacmap_roster* roster, int64_t now, tacmap_callout_outcome* outcome);
tacmap_status tacmap_callout_server_update(tacmap_callout_server* server, const tacmap_roster* roster, int64_t now,
    const tacmap_sighting* sightings, uint32_t sightings_count);
tacmap_status tacmap_callout_server_write(tacmap_callout_server* server, uint64_t player, const tacmap_roster* roster,
    int64_t now, uint8_t* packet, uint32_t packet_capacity, uint32_t* packet_count);
tacmap_status tacmap_callout_server_catch_up(tacmap_callout_server* server, uint64_t player);
tacmap_status tacmap_callout_server_clear(tacmap_callout_server* server);
tacmap_status tacmap_callout_server_wait_ms(const tacmap_callout_server* server, uint64_t player, int64_t now,
    int64_t* wait_ms);
tacmap_status tacmap_callout_server_find(const tacmap_callout_server* server, uint64_t id, int64_t now,
    tacmap_flag* has_callout, tacmap_callout* callout);
tacmap_status tacmap_callout_server_list(const tacmap_callout_server* server, int64_t now, tacmap_callout* callouts,
    uint32_t callouts_capacity, uint32_t* callouts_count);
uint32_t tacmap_callout_client_size(void);
tacmap_status tacmap_callout_client_init(tacmap_callout_client* client, uint32_t size);
tacmap_status tacmap_callout_client_configure(tacmap_callout_client* client, const tacmap_callout_settings* settings);
tacmap_status tacmap_callout_client_set_origin(tacmap_callout_client* client, double east, double north, double up);
tacmap_status tacmap_callout_client_place(tacmap_callout_client* client, const tacmap_callout_placement* placement,
    uint8_t* request, uint32_t request_capacity, uint32_t* request_count);
tacmap_status tacmap_callout_client_cancel(tacmap_callout_client* client, uint64_t id, uint8_t* request,
    uint32_t request_capacity, uint32_t* request_count);
tacmap_status tacmap_callout_client_acknowledge(tacmap_callout_client* client, uint64_t id, uint8_t* request,
    uint32_t request_capacity, uint32_t* request_count);
tacmap_status tacmap_callout_client_receive_packet(tacmap_callout_client* client, const uint8_t* packet,
    uint32_t packet_count, int64_t now, tacmap_callout_notice* notices, uint32_t notices_capacity,
    uint32_t* notices_count, tacmap_status* refusal);
tacmap_status tacmap_callout_client_receive(tacmap_callout_client* client, const uint8_t* packet, uint32_t packet_count,
    int64_t now, tacmap_flag* has_notice, tacmap_callout_notice* notice, uint32_t* consumed);
tacmap_status tacmap_callout_client_follow(tacmap_callout_client* client, const tacmap_sighting* sightings,
    uint32_t sightings_count);
tacmap_status tacmap_callout_client_mute(tacmap_callout_client* client, uint64_t sender);
tacmap_status tacmap_callout_client_unmute(tacmap_callout_client* client, uint64_t sender);
tacmap_status tacmap_callout_client_is_muted(const tacmap_callout_client* client, uint64_t sender, tacmap_flag* muted);
tacmap_status tacmap_callout_client_wait_ms(const tacmap_callout_client* client, int64_t now, int64_t* wait_ms);
tacmap_status tacmap_callout_client_find(const tacmap_callout_client* client, uint64_t id, int64_t now,
    tacmap_flag* has_callout, tacmap_callout* callout);
tacmap_status tacmap_callout_client_newest(const tacmap_callout_client* client, int64_t now, tacmap_flag* has_callout,
    tacmap_callout* callout);
tacmap_status tacmap_callout_client_list(const tacmap_callout_client* client, int64_t now, tacmap_callout* callouts,
    uint32_t callouts_capacity, uint32_t* callouts_count);
tacmap_status tacmap_callout_client_kind(const tacmap_callout_client* client, uint8_t index, tacmap_flag* has_kind,
    tacmap_kept_kind* kind);
tacmap_status tacmap_wheel_settings_defaults(tacmap_wheel_settings* value, uint32_t size);
uint32_t tacmap_wheel_size(void);
tacmap_status tacmap_wheel_init(tacmap_wheel* wheel, uint32_t size);
tacmap_status tacmap_wheel_configure(tacmap_wheel* wheel, const tacmap_wheel_settings* settings);
tacmap_status tacmap_wheel_press(tacmap_wheel* wheel, const tacmap_pixel* center, int64_t now, float ui_scale);
tacmap_status tacmap_wheel_press_in(tacmap_wheel* wheel, const tacmap_pixel* pointer, int64_t now, float ui_scale,
    const tacmap_rect* viewport);
tacmap_status tacmap_wheel_move(tacmap_wheel* wheel, const tacmap_pixel* pointer);
tacmap_status tacmap_wheel_move_by(tacmap_wheel* wheel, float right, float down);
tacmap_status tacmap_wheel_tilt(tacmap_wheel* wheel, float right, float up);
tacmap_status tacmap_wheel_release(tacmap_wheel* wheel, tacmap_flag* has_kind, uint8_t* kind);
tacmap_status tacmap_wheel_cancel(tacmap_wheel* wheel);
tacmap_status tacmap_wheel_state(const tacmap_wheel* wheel, int64_t now, tacmap_flag* has_open,
    tacmap_open_wheel* open);
tacmap_status tacmap_fog_settings_defaults(tacmap_fog_settings* value, uint32_t size);
tacmap_status tacmap_fog_walls_size(const tacmap_fog_settings* settings, uint32_t* size);
tacmap_status tacmap_fog_walls_init(tacmap_fog_walls* walls, uint32_t size, const tacmap_fog_settings* settings);
tacmap_status tacmap_fog_walls_fill(tacmap_fog_walls* walls, const uint8_t* cells, uint32_t cells_count);
tacmap_status tacmap_fog_walls_set(tacmap_fog_walls* walls, const tacmap_bounds* area, tacmap_flag is_wall);
tacmap_status tacmap_fog_size(const tacmap_fog_settings* settings, uint32_t* size);
tacmap_status tacmap_fog_init(tacmap_fog* fog, uint32_t size, const tacmap_fog_settings* settings);
tacmap_status tacmap_fog_cells(const tacmap_fog* fog, int32_t* columns, int32_t* rows);
tacmap_status tacmap_fog_update(tacmap_fog* fog, const tacmap_points* viewers, const float* radii, uint32_t radii_count,
    uint32_t radii_stride, const tacmap_fog_walls* walls_or_null);
tacmap_status tacmap_fog_add_viewers(tacmap_fog* fog, const tacmap_points* viewers, const float* radii,
    uint32_t radii_count, uint32_t radii_stride, const tacmap_fog_walls* walls_or_null);
tacmap_status tacmap_fog_add_sight_of(tacmap_fog* fog, const tacmap_fog* ally);
tacmap_status tacmap_fog_add_explored_of(tacmap_fog* fog, const tacmap_fog* other);
tacmap_status tacmap_fog_reveal(tacmap_fog* fog, const tacmap_bounds* area, tacmap_fog_state state);
tacmap_status tacmap_fog_reveal_circle(tacmap_fog* fog, const tacmap_point* center, float radius,
    tacmap_fog_state state);
tacmap_status tacmap_fog_reveal_all(tacmap_fog* fog, tacmap_fog_state state);
tacmap_status tacmap_fog_clear(tacmap_fog* fog);
tacmap_status tacmap_fog_state_at(const tacmap_fog* fog, const tacmap_point* point, tacmap_fog_state* state);
tacmap_status tacmap_fog_states_at(const tacmap_fog* fog, const tacmap_points* points, uint8_t* states,
    uint32_t states_capacity, uint32_t* states_count);
tacmap_status tacmap_fog_state_in(const tacmap_fog* fog, const tacmap_bounds* area, tacmap_fog_state* state);
tacmap_status tacmap_fog_style_defaults(tacmap_fog_style* value, uint32_t size);
tacmap_status tacmap_fog_write_image(const tacmap_fog* fog, uint8_t* image, uint32_t image_count,
    const tacmap_fog_style* style_or_null, tacmap_flag* has_changed, tacmap_whole_rect* changed);
tacmap_status tacmap_fog_fade_image(const tacmap_fog* fog, uint8_t* image, uint32_t image_count, int64_t before,
    int64_t now, const tacmap_fog_style* style_or_null, tacmap_flag* has_changed, tacmap_whole_rect* changed);
tacmap_status tacmap_fog_image_bounds(const tacmap_fog* fog, tacmap_bounds* bounds);
tacmap_status tacmap_fog_save(const tacmap_fog* fog, uint8_t* bytes, uint32_t bytes_capacity, uint32_t* bytes_count);
tacmap_status tacmap_fog_load(tacmap_fog* fog, const uint8_t* bytes, uint32_t bytes_count);
tacmap_status tacmap_ghosts_size(uint16_t room, uint32_t* size);
tacmap_status tacmap_ghosts_init(tacmap_ghosts* ghosts, uint32_t size, uint16_t room);
tacmap_status tacmap_ghosts_update(tacmap_ghosts* ghosts, const tacmap_fog* fog, const tacmap_contact* things,
    uint32_t things_count, uint32_t things_stride, uint32_t* left_out);
tacmap_status tacmap_ghosts_out_of_sight(const tacmap_ghosts* ghosts, tacmap_contact* things, uint32_t things_capacity,
    uint32_t things_stride, uint32_t* things_count);
tacmap_status tacmap_ghosts_remember(tacmap_ghosts* ghosts, const tacmap_contact* ghost);
tacmap_status tacmap_ghosts_clear(tacmap_ghosts* ghosts);
tacmap_status tacmap_map_zoom_at(const tacmap_map_view* view, const tacmap_pixel* pixel, float factor,
    const tacmap_zoom_range* zoom_range_or_null, tacmap_map_view* moved);
tacmap_status tacmap_map_pan(const tacmap_map_view* view, const tacmap_pixel* start, const tacmap_pixel* end,
    tacmap_map_view* moved);
tacmap_status tacmap_map_keep_on_map(const tacmap_map_view* view, tacmap_map_view* moved);
tacmap_status tacmap_map_show_span(const tacmap_map_view* view, float span, tacmap_map_view* moved);
tacmap_status tacmap_controller_settings_defaults(tacmap_controller_settings* value, uint32_t size);
uint32_t tacmap_controller_size(void);
tacmap_status tacmap_controller_init(tacmap_controller* controller, uint32_t size);
tacmap_status tacmap_controller_configure(tacmap_controller* controller, const tacmap_controller_settings* settings);
tacmap_status tacmap_controller_get_settings(const tacmap_controller* controller, tacmap_controller_settings* settings);
tacmap_status tacmap_controller_constrain(const tacmap_controller* controller, const tacmap_map_view* view,
    tacmap_map_view* moved);
tacmap_status tacmap_controller_wheel(const tacmap_controller* controller, const tacmap_map_view* view,
    const tacmap_pixel* pixel, float notches, tacmap_map_view* moved, tacmap_gesture_result* result);
tacmap_status tacmap_controller_pinch(const tacmap_controller* controller, const tacmap_map_view* view,
    const tacmap_pixel* pixel, float factor, tacmap_map_view* moved, tacmap_gesture_result* result);
tacmap_status tacmap_controller_press(tacmap_controller* controller, const tacmap_map_view* view,
    const tacmap_pixel* pixel, uint64_t pointer, tacmap_gesture_result* result);
tacmap_status tacmap_controller_move(tacmap_controller* controller, const tacmap_map_view* view,
    const tacmap_pixel* pixel, uint64_t pointer, tacmap_map_view* moved, tacmap_gesture_result* result);
tacmap_status tacmap_controller_release(tacmap_controller* controller, uint64_t pointer, tacmap_gesture_result* result);
tacmap_status tacmap_controller_cancel(tacmap_controller* controller);
tacmap_status tacmap_controller_state(const tacmap_controller* controller, tacmap_gesture_state* state);
tacmap_status tacmap_mark_defaults(tacmap_mark* value, uint32_t size);
tacmap_status tacmap_mark_scene_defaults(tacmap_mark_scene* value, uint32_t size);
tacmap_status tacmap_draw_marks(const tacmap_map_view* view, const tacmap_mark_scene* scene, tacmap_output* output);
tacmap_status tacmap_draw_marks_on_screen(const tacmap_camera* camera_or_null, const tacmap_screen_view* view,
    const tacmap_mark_scene* scene, tacmap_output* output);
tacmap_status tacmap_map_contact_under(const tacmap_map_view* view, const tacmap_contact* contacts,
    uint32_t contacts_count, uint32_t contacts_stride, const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
    uint64_t* id);
tacmap_status tacmap_map_contacts_in_box(const tacmap_map_view* view, const tacmap_contact* contacts,
    uint32_t contacts_count, uint32_t contacts_stride, const tacmap_pixel* start, const tacmap_pixel* end,
    uint64_t* ids, uint32_t ids_capacity, uint32_t* ids_count);
tacmap_status tacmap_map_mark_under(const tacmap_map_view* view, const tacmap_mark_scene* scene,
    const tacmap_pixel* cursor, float reach, tacmap_flag* has_id, uint64_t* id);
tacmap_status tacmap_map_marks_in_box(const tacmap_map_view* view, const tacmap_mark_scene* scene,
    const tacmap_pixel* start, const tacmap_pixel* end, uint64_t* ids, uint32_t ids_capacity, uint32_t* ids_count);
tacmap_status tacmap_class_mark_style_defaults(tacmap_class_mark_style* value, uint32_t size);
tacmap_status tacmap_class_mark_of(tacmap_contact_class contact_class, tacmap_allegiance allegiance,
    const tacmap_color* team_color, const tacmap_class_mark_style* style_or_null, tacmap_flag* has_mark,
    tacmap_class_mark* mark);
tacmap_status tacmap_compass_bar_defaults(tacmap_compass_bar* value, uint32_t size);
tacmap_status tacmap_compass_bar_mark(const tacmap_compass_bar* bar, const tacmap_point* point,
    tacmap_compass_spot* spot);
tacmap_status tacmap_compass_bar_mark_all(const tacmap_compass_bar* bar, const tacmap_points* points,
    tacmap_compass_spot* spots, uint32_t spots_capacity, uint32_t* spots_count);
tacmap_status tacmap_compass_mark_defaults(tacmap_compass_mark* value, uint32_t size);
tacmap_status tacmap_compass_style_defaults(tacmap_compass_style* value, uint32_t size);
tacmap_status tacmap_compass_bar_draw_marks(const tacmap_compass_bar* bar, const tacmap_mark_scene* scene,
    const tacmap_compass_style* style_or_null, tacmap_output* output);
tacmap_status tacmap_compass_bar_draw(const tacmap_compass_bar* bar, const tacmap_compass_mark* marks,
    uint32_t marks_count, uint32_t marks_stride, const tacmap_compass_style* style_or_null, tacmap_output* output);
tacmap_status tacmap_callout_style_defaults(tacmap_callout_style* value, uint32_t size);
tacmap_status tacmap_callout_client_draw_on_map(const tacmap_callout_client* client, const tacmap_map_view* view,
    const tacmap_point* player_or_null, int64_t now, const tacmap_callout_style* style_or_null, tacmap_output* output);
tacmap_status tacmap_callout_client_draw_on_screen(const tacmap_callout_client* client,
    const tacmap_camera* camera_or_null, const tacmap_screen_view* view, const tacmap_point* player_or_null,
    int64_t now, const tacmap_callout_style* style_or_null, tacmap_output* output);
tacmap_status tacmap_callout_client_draw_on_screen_with_marks(const tacmap_callout_client* client,
    const tacmap_camera* camera_or_null, const tacmap_screen_view* view, const tacmap_mark_scene* scene, int64_t now,
    const tacmap_callout_style* style_or_null, tacmap_output* output);
tacmap_status tacmap_callout_client_draw_compass_bar_with_marks(const tacmap_callout_client* client,
    const tacmap_compass_bar* bar, const tacmap_mark_scene* scene, int64_t now,
    const tacmap_compass_style* style_or_null, tacmap_output* output);
tacmap_status tacmap_callout_client_draw_compass_bar(const tacmap_callout_client* client, const tacmap_compass_bar* bar,
    const tacmap_compass_mark* marks, uint32_t marks_count, uint32_t marks_stride, int64_t now,
    const tacmap_compass_style* style_or_null, tacmap_output* output);
tacmap_status tacmap_wheel_style_defaults(tacmap_wheel_style* value, uint32_t size);
tacmap_status tacmap_wheel_draw(const tacmap_wheel* wheel, const tacmap_callout_client* client, int64_t now,
    const tacmap_wheel_style* style_or_null, tacmap_output* output);
tacmap_status tacmap_grid_defaults(tacmap_grid* value, uint32_t size);
tacmap_status tacmap_grid_cell_at(const tacmap_grid* grid, const tacmap_point* point, int32_t* cell);
tacmap_status tacmap_grid_cells_at(const tacmap_grid* grid, const tacmap_points* points, int32_t* cells,
    uint32_t cells_capacity, uint32_t* cells_count);
tacmap_status tacmap_grid_admits(const tacmap_grid* grid, const tacmap_point* point, tacmap_flag* admitted);
tacmap_status tacmap_grid_corner(const tacmap_grid* grid, int32_t cell, tacmap_point* corner);
tacmap_status tacmap_grid_center(const tacmap_grid* grid, int32_t cell, tacmap_point* center);
tacmap_status tacmap_cell_label(int32_t cell, int32_t divisions, tacmap_last_column last_column, char* label,
    uint32_t label_capacity, uint32_t* label_length);
tacmap_status tacmap_parse_cell(const char* text, uint32_t text_length, int32_t divisions, int32_t* cell);
tacmap_status tacmap_normalize(const tacmap_bounds* bounds, const tacmap_point* point, tacmap_point* fraction);
tacmap_status tacmap_plane_to_offset(const tacmap_bounds* bounds, const tacmap_plane_point* local,
    tacmap_point* offset);
tacmap_status tacmap_plane_to_world(const tacmap_bounds* bounds, const tacmap_plane_point* local, tacmap_point* point);
tacmap_status tacmap_world_to_plane(const tacmap_bounds* bounds, const tacmap_point* point, tacmap_plane_point* local);
tacmap_status tacmap_grid_style_defaults(tacmap_grid_style* value, uint32_t size);
tacmap_status tacmap_draw_grid(const tacmap_map_view* view, const tacmap_grid_style* style, tacmap_output* output);
tacmap_status tacmap_sheet_defaults(tacmap_sheet* value, uint32_t size);
tacmap_status tacmap_sheet_of(tacmap_sheet_game game, const tacmap_bounds* bounds, tacmap_sheet* sheet);
tacmap_status tacmap_sheet_divisions(const tacmap_sheet* sheet, int32_t* columns, int32_t* rows);
tacmap_status tacmap_sheet_label_at(const tacmap_sheet* sheet, const tacmap_point* point, char* label,
    uint32_t label_capacity, uint32_t* label_length);
tacmap_status tacmap_sheet_parse(const tacmap_sheet* sheet, const char* text, uint32_t text_length,
    tacmap_point* center);
tacmap_status tacmap_sheet_style_defaults(tacmap_sheet_style* value, uint32_t size);
tacmap_status tacmap_draw_sheet(const tacmap_map_view* view, const tacmap_sheet* sheet,
    const tacmap_sheet_style* style_or_null, tacmap_output* output);
tacmap_status tacmap_layout_settings_defaults(tacmap_layout_settings* value, uint32_t size);
uint32_t tacmap_layout_size(void);
tacmap_status tacmap_layout_init(tacmap_layout* layout, uint32_t size);
tacmap_status tacmap_layout_configure(tacmap_layout* layout, const tacmap_layout_settings* settings);
tacmap_status tacmap_layout_update(tacmap_layout* layout, const tacmap_map_view* view, const tacmap_mark_scene* scene,
    int64_t now, tacmap_layout_report* report);
tacmap_status tacmap_layout_clear(tacmap_layout* layout);
tacmap_status tacmap_layout_placed(const tacmap_layout* layout, tacmap_placed_mark* placed, uint32_t placed_capacity,
    uint32_t* placed_count);
tacmap_status tacmap_layout_find(const tacmap_layout* layout, uint64_t id, tacmap_flag* has_placed,
    tacmap_placed_mark* placed);
tacmap_status tacmap_layout_members_of(const tacmap_layout* layout, uint64_t id, uint64_t* ids, uint32_t ids_capacity,
    uint32_t* ids_count);
tacmap_status tacmap_layout_draw(const tacmap_layout* layout, const tacmap_map_view* view,
    const tacmap_mark_scene* scene, tacmap_output* output);
tacmap_status tacmap_layout_mark_under(const tacmap_layout* layout, const tacmap_map_view* view,
    const tacmap_mark_scene* scene, const tacmap_pixel* cursor, float reach, tacmap_flag* has_id, uint64_t* id);
tacmap_status tacmap_layout_marks_in_box(const tacmap_layout* layout, const tacmap_map_view* view,
    const tacmap_mark_scene* scene, const tacmap_pixel* start, const tacmap_pixel* end, uint64_t* ids,
    uint32_t ids_capacity, uint32_t* ids_count);
tacmap_status tacmap_entry_defaults(tacmap_entry* value, uint32_t size);
tacmap_status tacmap_check_token(const tacmap_arena_token* token, const tacmap_entity_state* entity_or_null,
    uint64_t generation);
tacmap_status tacmap_ground_segment_at(const tacmap_point3* origin, float distance, uint32_t skip_flags,
    tacmap_ground_segment* segment);
tacmap_status tacmap_ground_height_of(const tacmap_ground_hit* hit_or_null, float fallback,
    tacmap_ground_height* height);
tacmap_status tacmap_shape_defaults(tacmap_shape* value, uint32_t size);
tacmap_status tacmap_split_area(const tacmap_point* points, uint32_t points_count, tacmap_area_triangle* triangles,
    uint32_t triangles_capacity, uint32_t* triangles_count);
tacmap_status tacmap_split_area_with_holes(const tacmap_point* points, uint32_t points_count,
    const uint32_t* hole_starts, uint32_t hole_starts_count, tacmap_area_triangle* triangles,
    uint32_t triangles_capacity, uint32_t* triangles_count);
tacmap_status tacmap_travelled_along(const tacmap_point* points, uint32_t points_count, const tacmap_point* position,
    float so_far, float look_ahead, const tacmap_wrap_period* wrap, float* travelled);
tacmap_status tacmap_draw_shapes(const tacmap_map_view* view, const tacmap_shape* shapes, uint32_t shapes_count,
    uint32_t shapes_stride, tacmap_output* output);
tacmap_status tacmap_map_image_defaults(tacmap_map_image* value, uint32_t size);
tacmap_status tacmap_draw_images(const tacmap_map_view* view, const tacmap_map_image* images, uint32_t images_count,
    uint32_t images_stride, tacmap_output* output);
tacmap_status tacmap_tile_pyramid_defaults(tacmap_tile_pyramid* value, uint32_t size);
tacmap_status tacmap_tiles_in_view(const tacmap_map_view* view, const tacmap_tile_pyramid* pyramid,
    tacmap_map_tile* tiles, uint32_t tiles_capacity, uint32_t* tiles_count);
tacmap_status tacmap_tile_bounds(const tacmap_bounds* map, const tacmap_map_tile* tile, tacmap_flag* has_bounds,
    tacmap_bounds* bounds);
tacmap_status tacmap_draw_tiles(const tacmap_map_view* view, const tacmap_tile_pyramid* pyramid, tacmap_output* output);
tacmap_status tacmap_building_defaults(tacmap_building* value, uint32_t size);
tacmap_status tacmap_floor_at(const tacmap_building* building, float height, const tacmap_floor* last_or_null,
    tacmap_floor* floor);
tacmap_status tacmap_minimap_settings_defaults(tacmap_minimap_settings* value, uint32_t size);
tacmap_status tacmap_surface_defaults(tacmap_surface* value, uint32_t size);
tacmap_status tacmap_map_scene_defaults(tacmap_map_scene* value, uint32_t size);
tacmap_status tacmap_map_scene_contact_under(const tacmap_map_scene* scene, const tacmap_map_view* view,
    const tacmap_pixel* cursor, float reach, tacmap_flag* has_id, uint64_t* id);
tacmap_status tacmap_map_scene_contacts_in_box(const tacmap_map_scene* scene, const tacmap_map_view* view,
    const tacmap_pixel* start, const tacmap_pixel* end, uint64_t* ids, uint32_t ids_capacity, uint32_t* ids_count);
tacmap_status tacmap_map_scene_mark_under(const tacmap_map_scene* scene, const tacmap_map_view* view,
    const tacmap_pixel* cursor, float reach, tacmap_flag* has_id, uint64_t* id);
tacmap_status tacmap_map_scene_marks_in_box(const tacmap_map_scene* scene, const tacmap_map_view* view,
    const tacmap_pixel* start, const tacmap_pixel* end, uint64_t* ids, uint32_t ids_capacity, uint32_t* ids_count);
tacmap_status tacmap_layout_update_in_scene(tacmap_layout* layout, const tacmap_map_view* view,
    const tacmap_map_scene* scene, int64_t now, tacmap_layout_report* report);
uint32_t tacmap_minimap_size(void);
tacmap_status tacmap_minimap_init(tacmap_minimap* minimap, uint32_t size);
tacmap_status tacmap_minimap_configure(tacmap_minimap* minimap, const tacmap_minimap_settings* settings);
tacmap_status tacmap_minimap_get_settings(const tacmap_minimap* minimap, tacmap_minimap_settings* settings);
tacmap_status tacmap_minimap_add(tacmap_minimap* minimap, const tacmap_ping* ping, int64_t now);
tacmap_status tacmap_minimap_receive(tacmap_minimap* minimap, const uint8_t* bytes, uint32_t bytes_count, int64_t now,
    uint32_t* consumed);
tacmap_status tacmap_minimap_pings(const tacmap_minimap* minimap, int64_t now, tacmap_active_ping* pings,
    uint32_t pings_capacity, uint32_t* pings_count);
tacmap_status tacmap_minimap_history(const tacmap_minimap* minimap, tacmap_point* positions,
    uint32_t positions_capacity, uint32_t* positions_count);
tacmap_status tacmap_minimap_set_ping_model(tacmap_minimap* minimap, const char* name, uint32_t name_length,
    const uint64_t* image_or_null, tacmap_model_choice* choice);
tacmap_status tacmap_minimap_press_recall(tacmap_minimap* minimap, tacmap_flag repeat,
    const tacmap_point* quick_position_or_null, tacmap_recall* recall);
tacmap_status tacmap_minimap_press(tacmap_minimap* minimap, const tacmap_map_view* view, const tacmap_pixel* pixel,
    tacmap_pointer_result* result);
tacmap_status tacmap_minimap_move(const tacmap_minimap* minimap, const tacmap_pixel* pixel,
    tacmap_pointer_result* result);
tacmap_status tacmap_minimap_release(tacmap_minimap* minimap, tacmap_pointer_result* result);
tacmap_status tacmap_minimap_begin_signal(tacmap_minimap* minimap);
tacmap_status tacmap_minimap_click_world(tacmap_minimap* minimap, const tacmap_point* point,
    tacmap_pointer_result* result);
tacmap_status tacmap_minimap_cancel_signal(tacmap_minimap* minimap, tacmap_flag* consumed);
tacmap_status tacmap_minimap_state(const tacmap_minimap* minimap, tacmap_minimap_status* status);
tacmap_status tacmap_minimap_clear(tacmap_minimap* minimap);
tacmap_status tacmap_minimap_begin_generation(tacmap_minimap* minimap, uint64_t generation);
tacmap_status tacmap_minimap_add_entry(tacmap_minimap* minimap, const tacmap_entry* entry, tacmap_entry_handle* handle);
tacmap_status tacmap_minimap_get_entry(const tacmap_minimap* minimap, const tacmap_entry_handle* handle,
    tacmap_entry* entry);
tacmap_status tacmap_minimap_update_entry(tacmap_minimap* minimap, const tacmap_entry_handle* handle,
    const tacmap_entry* entry);
tacmap_status tacmap_minimap_remove_entry(tacmap_minimap* minimap, const tacmap_entry_handle* handle);
tacmap_status tacmap_minimap_remove_owner(tacmap_minimap* minimap, uint64_t owner, uint32_t* removed);
tacmap_status tacmap_minimap_entries(const tacmap_minimap* minimap, tacmap_entry_handle* handles,
    uint32_t handles_capacity, uint32_t* handles_count);
tacmap_status tacmap_minimap_live_keys(const tacmap_minimap* minimap, const tacmap_map_view* view,
    const tacmap_map_scene* scene, uint64_t* keys, uint32_t keys_capacity, uint32_t* keys_count);
tacmap_status tacmap_minimap_draw(const tacmap_minimap* minimap, const tacmap_map_view* view,
    const tacmap_map_scene* scene, int64_t now, tacmap_output* output);
tacmap_status tacmap_minimap_draw_layer(const tacmap_minimap* minimap, const tacmap_map_view* view,
    const tacmap_map_scene* scene, tacmap_layer layer, int64_t now, tacmap_output* output);
tacmap_status tacmap_minimap_draw_layers(const tacmap_minimap* minimap, const tacmap_map_view* view,
    const tacmap_map_scene* scene, const tacmap_layer* layers, uint32_t layers_count, int64_t now,
    tacmap_output* output);
tacmap_status tacmap_signal_cursor_color(const tacmap_color* team_colors, uint32_t team_colors_count, uint32_t index,
    tacmap_color* color);
tacmap_status tacmap_controller_update(tacmap_controller* controller, const tacmap_map_view* view, int64_t now,
    tacmap_map_view* moved);
tacmap_status tacmap_controller_is_moving(const tacmap_controller* controller, tacmap_flag* moving);
tacmap_status tacmap_controller_ease_wheel(tacmap_controller* controller, const tacmap_map_view* view,
    const tacmap_pixel* pixel, float notches, tacmap_map_view* moved, tacmap_gesture_result* result);
tacmap_status tacmap_controller_fly_to(tacmap_controller* controller, const tacmap_map_view* view,
    const tacmap_point* center, float zoom, int64_t now, int64_t duration_ms, tacmap_map_view* moved);
tacmap_status tacmap_controller_fly_to_bounds(tacmap_controller* controller, const tacmap_map_view* view,
    const tacmap_bounds* bounds, int64_t now, int64_t duration_ms, tacmap_map_view* moved);
tacmap_status tacmap_controller_fly_to_route(tacmap_controller* controller, const tacmap_map_view* view,
    const tacmap_point* points, uint32_t points_count, int64_t now, int64_t duration_ms, tacmap_map_view* moved);
tacmap_status tacmap_controller_steer(tacmap_controller* controller, const tacmap_map_view* view,
    const tacmap_pad_input* input, int64_t now, const tacmap_mark_scene* scene_or_null, tacmap_map_view* moved);
tacmap_status tacmap_controller_step(tacmap_controller* controller, const tacmap_map_view* view, float right, float up,
    int64_t now, const tacmap_mark_scene* scene, tacmap_map_view* moved);
tacmap_status tacmap_controller_steer_in_layout(tacmap_controller* controller, const tacmap_map_view* view,
    const tacmap_pad_input* input, int64_t now, const tacmap_mark_scene* scene, const tacmap_layout* layout,
    tacmap_map_view* moved);
tacmap_status tacmap_controller_step_in_layout(tacmap_controller* controller, const tacmap_map_view* view, float right,
    float up, int64_t now, const tacmap_mark_scene* scene, const tacmap_layout* layout, tacmap_map_view* moved);
tacmap_status tacmap_controller_reticle(const tacmap_controller* controller, const tacmap_map_view* view,
    tacmap_reticle* reticle);
tacmap_status tacmap_radar_settings_defaults(tacmap_radar_settings* value, uint32_t size);
tacmap_status tacmap_radar_viewer_defaults(tacmap_radar_viewer* value, uint32_t size);
tacmap_status tacmap_radar_offset_of(const tacmap_radar_viewer* viewer, const tacmap_radar_settings* settings_or_null,
    const tacmap_point3* point, tacmap_radar_offset* offset);
tacmap_status tacmap_radar_project(const tacmap_radar_viewer* viewer, const tacmap_radar_settings* settings_or_null,
    const tacmap_point3* point, tacmap_flag* has_blip, tacmap_radar_blip* blip);
tacmap_status tacmap_radar_project_offset(const tacmap_radar_viewer* viewer,
    const tacmap_radar_settings* settings_or_null, const tacmap_radar_offset* offset, tacmap_flag* has_blip,
    tacmap_radar_blip* blip);
tacmap_status tacmap_radar_sweep(const tacmap_radar_viewer* viewer, const tacmap_radar_settings* settings_or_null,
    const tacmap_points* points, tacmap_radar_blip* blips, uint32_t blips_capacity, uint32_t* blips_count);
tacmap_status tacmap_radar_nearest_blip(const tacmap_whole_pixel* blips, uint32_t blips_count,
    const tacmap_whole_pixel* cursor, tacmap_flag* has_index, uint32_t* index);
tacmap_status tacmap_radar_rgb(tacmap_radar_color name, tacmap_flag dim, tacmap_color* color);
tacmap_status tacmap_radar_dimmed(const tacmap_color* bright, tacmap_color* dim);
tacmap_status tacmap_radar_glyph_pixels(tacmap_radar_glyph glyph, tacmap_whole_pixel* pixels, uint32_t pixels_capacity,
    uint32_t* pixels_count);
tacmap_status tacmap_radar_contact_defaults(tacmap_radar_contact* value, uint32_t size);
tacmap_status tacmap_radar_object_defaults(tacmap_radar_object* value, uint32_t size);
tacmap_status tacmap_radar_classify(const tacmap_radar_object* objects, uint32_t objects_count, uint32_t objects_stride,
    const tacmap_radar_viewer* viewer, tacmap_radar_look* looks, uint32_t looks_capacity, uint32_t* looks_count);
tacmap_status tacmap_radar_contacts_of(const tacmap_radar_object* objects, uint32_t objects_count,
    uint32_t objects_stride, const tacmap_radar_viewer* viewer, tacmap_radar_contact* contacts,
    uint32_t contacts_capacity, uint32_t contacts_stride, uint32_t* contacts_count);
tacmap_status tacmap_radar_decode_fields(uint32_t header_flags, const uint8_t* bytes, uint32_t bytes_count,
    tacmap_radar_fields* fields, uint32_t* consumed);
tacmap_status tacmap_radar_is_outdoors(uint32_t cell, tacmap_flag* outdoors);
tacmap_status tacmap_radar_coordinates(uint32_t cell, char* text, uint32_t text_capacity, uint32_t* text_length);
tacmap_status tacmap_compass_layout_defaults(tacmap_compass_layout* value, uint32_t size);
tacmap_status tacmap_radar_compass(float heading, const tacmap_compass_layout* layout_or_null,
    const tacmap_pixel* center_or_null, tacmap_compass* compass);
tacmap_status tacmap_radar_layout_defaults(tacmap_radar_layout* value, uint32_t size);
tacmap_status tacmap_radar_layout_with_diameter(int16_t diameter, tacmap_radar_layout* layout);
tacmap_status tacmap_radar_layout_settings(const tacmap_radar_layout* layout, tacmap_radar_settings* settings);
tacmap_status tacmap_radar_skin_defaults(tacmap_radar_skin* value, uint32_t size);
tacmap_status tacmap_radar_style_defaults(tacmap_radar_style* value, uint32_t size);
tacmap_status tacmap_radar_mark_defaults(tacmap_radar_mark* value, uint32_t size);
tacmap_status tacmap_radar_scene_defaults(tacmap_radar_scene* value, uint32_t size);
tacmap_status tacmap_radar_contact_under(const tacmap_radar_viewer* viewer,
    const tacmap_radar_settings* settings_or_null, const tacmap_radar_scene* scene, const tacmap_whole_pixel* cursor,
    tacmap_flag* has_id, uint64_t* id);
uint32_t tacmap_radar_panel_size(void);
tacmap_status tacmap_radar_panel_init(tacmap_radar_panel* panel, uint32_t size);
tacmap_status tacmap_radar_panel_set_layout(tacmap_radar_panel* panel, const tacmap_radar_layout* layout);
tacmap_status tacmap_radar_panel_set_root(tacmap_radar_panel* panel, const tacmap_whole_size* root, float ui_scale);
tacmap_status tacmap_radar_panel_restore(tacmap_radar_panel* panel, const tacmap_whole_pixel* position);
tacmap_status tacmap_radar_panel_set_locked(tacmap_radar_panel* panel, tacmap_flag locked);
tacmap_status tacmap_radar_panel_select(tacmap_radar_panel* panel, const uint64_t* id_or_null);
tacmap_status tacmap_radar_panel_begin_generation(tacmap_radar_panel* panel);
tacmap_status tacmap_radar_panel_update(tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
    const tacmap_radar_settings* settings_or_null, const tacmap_radar_scene* scene, int64_t now, tacmap_flag* updated);
tacmap_status tacmap_radar_panel_move(tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
    const tacmap_radar_settings* settings_or_null, const tacmap_radar_scene* scene, const tacmap_pixel* cursor_or_null,
    tacmap_panel_result* result);
tacmap_status tacmap_radar_panel_press(tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
    const tacmap_radar_settings* settings_or_null, const tacmap_radar_scene* scene, const tacmap_pixel* cursor,
    tacmap_panel_result* result);
tacmap_status tacmap_radar_panel_release(tacmap_radar_panel* panel, tacmap_panel_result* result);
tacmap_status tacmap_radar_panel_state(const tacmap_radar_panel* panel, tacmap_panel_status* status);
tacmap_status tacmap_radar_panel_draw(const tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
    const tacmap_radar_settings* settings_or_null, const tacmap_radar_scene* scene, tacmap_output* output);
]])

local api = {}

api.constants = {
    ABI_VERSION = 2,
    STATE_ALIGNMENT = 8,
    PING_REMEMBER = 1,
    PING_EXTRA_EFFECTS = 2,
    PING_PAYLOAD_SIZE = 17,
    LONGEST_CALLOUT_MESSAGE = 128,
    MOST_CALLOUT_KINDS = 32,
    MOST_WHEEL_SECTORS = 12,
    CALLOUT_LOOK = 0,
    CALLOUT_ENEMY = 1,
    CALLOUT_DANGER = 2,
    CALLOUT_GOING = 3,
    CALLOUT_DEFEND = 4,
    CALLOUT_NEED_HELP = 5,
    MOST_FOG_CELLS_A_SIDE = 16384,
    NO_CELL = -1,
    MOST_DIVISIONS = 25,
    PLANE_SIZE = 210,
    MOST_SHEET_DIVISIONS = 10000000,
    MOST_AREA_CORNERS = 4096,
    MOST_TILE_LEVELS = 32,
    OBJECT_FLAG_PLAYER = 8,
    OBJECT_FLAG_ATTACKABLE = 16,
    OBJECT_FLAG_PLAYER_KILLER = 32,
    OBJECT_FLAG_HIDDEN_ADMIN = 64,
    OBJECT_FLAG_HIDDEN = 128,
    OBJECT_FLAG_VENDOR = 512,
    OBJECT_FLAG_PORTAL = 262144,
    OBJECT_FLAG_ADMIN = 1048576,
    OBJECT_FLAG_FREE_PLAYER_KILLER = 2097152,
    OBJECT_FLAG_PLAYER_KILLER_LITE = 33554432,
    CREATURE_ITEM_TYPE = 16,
    HEADER_HAS_BLIP_COLOR = 1048576,
    HEADER_HAS_RADAR_BEHAVIOR = 8388608,
    RADAR_BEHAVIOR_UNDEFINED = 0,
    RADAR_BEHAVIOR_SHOW_NEVER = 1,
    RADAR_BEHAVIOR_SHOW_MOVEMENT = 2,
    RADAR_BEHAVIOR_SHOW_ATTACKING = 3,
    RADAR_BEHAVIOR_SHOW_ALWAYS = 4,
    RADAR_ELEMENT_LAYOUT = 553648244,
    RADAR_ELEMENT_ROOT_CLASS = 268435472,
    RADAR_ELEMENT_RADIUS_PROPERTY = 268435501,
    RADAR_ELEMENT_CENTER_PROPERTY = 268435502,
    RADAR_ELEMENT_CENTER_X_PROPERTY = 268435503,
    RADAR_ELEMENT_CENTER_Y_PROPERTY = 268435504,
    RADAR_ELEMENT_FOOTER = 268435518,
    RADAR_ELEMENT_FACE = 268435519,
    RADAR_ELEMENT_NORTH = 268435520,
    RADAR_ELEMENT_EAST = 268435521,
    RADAR_ELEMENT_SOUTH = 268435522,
    RADAR_ELEMENT_WEST = 268435523,
    RADAR_ELEMENT_LOCK = 268437017,
    RADAR_ELEMENT_HANDLE = 268437155,
}

api.enumerations = {
    status = { [0] = "ok", [1] = "null_pointer", [2] = "misaligned", [3] = "unknown_struct_size",
        [4] = "not_initialised", [5] = "output_full", [6] = "wrong_count", [100] = "point_not_finite",
        [101] = "heading_not_finite", [102] = "bad_axes", [103] = "bad_bounds", [104] = "bad_frame", [105] = "bad_zoom",
        [106] = "bad_ui_scale", [107] = "bad_inset", [108] = "out_of_float_range", [109] = "ping_truncated",
        [110] = "bad_lifetime", [111] = "bad_limit", [112] = "too_many_senders", [113] = "unknown_player",
        [114] = "too_many_players", [115] = "bad_attack_settings", [116] = "no_team_colors", [117] = "no_camera",
        [118] = "camera_not_finite", [119] = "bad_divisions", [120] = "cell_outside_grid", [121] = "label_malformed",
        [122] = "label_row_is_i", [123] = "label_row_outside_grid", [124] = "label_column_outside_grid",
        [125] = "bad_entry", [126] = "too_many_entries", [127] = "stale_handle", [128] = "generation_reused",
        [129] = "stale_token", [130] = "stale_entity", [131] = "entity_not_ready", [132] = "wrong_space",
        [133] = "bad_probe_distance", [134] = "ground_hit_not_finite", [135] = "bad_radar_settings",
        [136] = "bad_panel_layout", [137] = "radar_fields_truncated", [138] = "bad_enum", [139] = "bad_wrap",
        [140] = "bad_squash", [141] = "bad_zoom_range", [142] = "bad_span", [143] = "bad_reach",
        [144] = "bad_controller_settings", [145] = "bad_mark_style", [146] = "area_too_few_corners",
        [147] = "area_too_many_corners", [148] = "area_crosses_itself", [149] = "buffer_too_small",
        [150] = "bad_safe_area", [151] = "bad_camera_direction", [152] = "bad_max_depth", [153] = "bad_arc",
        [154] = "bad_sheet", [155] = "sheet_label_malformed", [156] = "label_letter_skipped",
        [157] = "label_outside_sheet", [158] = "label_too_many_keypads", [159] = "bad_callout_settings",
        [160] = "bad_wheel", [161] = "unknown_callout_kind", [162] = "unknown_callout_version",
        [163] = "callout_truncated", [164] = "bad_callout_message", [165] = "stale_callout", [166] = "not_own_callout",
        [167] = "cannot_acknowledge", [168] = "too_many_callouts", [169] = "too_many_muted",
        [170] = "callout_of_other_match", [171] = "callout_beyond_client", [172] = "bad_zoom_step",
        [173] = "label_bad_keypad", [174] = "label_number_too_high", [175] = "bad_fog_cell", [176] = "fog_too_large",
        [177] = "fog_of_other_map", [178] = "not_a_saved_fog", [179] = "unknown_fog_version",
        [180] = "saved_fog_truncated", [181] = "saved_fog_damaged", [182] = "too_many_ghosts", [183] = "bad_flight",
        [184] = "stick_not_finite", [185] = "bad_hole", [186] = "bad_tile_pyramid", [187] = "bad_building",
        [188] = "bad_layout_settings" },
    in_fog = { [0] = "hidden", [1] = "shown_if_explored", [2] = "shown" },
    error_kind = { [0] = "invalid", [1] = "truncated", [2] = "full", [3] = "stale", [4] = "not_ready" },
    axis = { [0] = "plus_x", [1] = "minus_x", [2] = "plus_y", [3] = "minus_y", [4] = "plus_z", [5] = "minus_z" },
    engine = { [0] = "z_up", [1] = "unity", [2] = "godot", [3] = "unreal", [4] = "three_js" },
    range_rule = { [0] = "from_camera", [1] = "from_recent_alerts", [2] = "from_both" },
    cooldown_scope = { [0] = "shared", [1] = "per_class" },
    town_rule = { [0] = "any_building", [1] = "host_decides" },
    attack_phase = { [0] = "resolved_hit", [1] = "swing", [2] = "launch" },
    damage_source = { [0] = "weapon", [1] = "spell", [2] = "dot", [3] = "splash", [4] = "script" },
    alert_class = { [0] = "own_unit", [1] = "own_town", [2] = "ally_unit", [3] = "ally_town" },
    hit_verdict = { [0] = "attack", [1] = "unknown_victim", [2] = "not_a_weapon", [3] = "other_phase",
        [4] = "not_hostile" },
    completion_kind = { [0] = "construction", [1] = "training", [2] = "research", [3] = "hero_revival", [4] = "morph" },
    contact_class = { [0] = "none", [1] = "unit", [2] = "building", [3] = "hero", [4] = "gold_mine",
        [5] = "entangled_mine", [6] = "haunted_mine", [7] = "neutral_building" },
    layer = { [0] = "terrain", [1] = "fog", [2] = "grid", [3] = "contacts", [4] = "entries", [5] = "outline",
        [6] = "pings", [7] = "shapes", [8] = "callouts", [9] = "compass", [10] = "wheel", [11] = "border" },
    draw_kind = { [0] = "rect", [1] = "polyline", [2] = "polygon", [3] = "text", [4] = "sprite" },
    source_kind = { [0] = "none", [1] = "entry", [2] = "ping", [3] = "callout" },
    frame_shape = { [0] = "rect", [1] = "circle" },
    map_fit = { [0] = "contain", [1] = "stretch", [2] = "turned" },
    map_wrap = { [0] = "none", [1] = "east_west", [2] = "both" },
    screen_state = { [0] = "on_screen", [1] = "off_screen", [2] = "behind" },
    mark_glyph = { [0] = "dot", [1] = "diamond", [2] = "warning", [3] = "arrow", [4] = "shield", [5] = "cross" },
    callout_verdict = { [0] = "placed", [1] = "renewed", [2] = "cancelled", [3] = "acknowledged", [4] = "held_back",
        [5] = "ignored" },
    callout_event = { [0] = "placed", [1] = "renewed", [2] = "acknowledged" },
    fog_state = { [0] = "unseen", [1] = "explored", [2] = "visible" },
    pan_limit = { [0] = "frame", [1] = "center", [2] = "none", [3] = "reach" },
    gesture_state = { [0] = "idle", [1] = "pressed", [2] = "dragging", [3] = "pinching" },
    allegiance = { [0] = "own", [1] = "ally", [2] = "enemy", [3] = "creep" },
    last_column = { [0] = "zero", [1] = "counted" },
    grid_labels = { [0] = "none", [1] = "edges", [2] = "cells" },
    sheet_letters = { [0] = "columns", [1] = "rows" },
    sheet_game = { [0] = "squad", [1] = "rust" },
    entry_kind = { [0] = "icon", [1] = "range_ring", [2] = "direction", [3] = "sweep" },
    viewer_state = { [0] = "playing", [1] = "observer", [2] = "postmortem" },
    shape_kind = { [0] = "route", [1] = "area", [2] = "zone" },
    recall_precedence = { [0] = "history", [1] = "quick_position" },
    drag_off_map = { [0] = "pauses", [1] = "follows_edge" },
    terrain_cover = { [0] = "bounds", [1] = "square" },
    radar_color = { [1] = "blue", [2] = "gold", [3] = "white", [4] = "purple", [5] = "red", [6] = "pink", [7] = "green",
        [8] = "yellow", [9] = "cyan", [10] = "bright_green" },
    radar_glyph = { [0] = "none", [1] = "point", [2] = "box", [3] = "x", [4] = "plus", [5] = "triangle",
        [6] = "inverted_triangle", [7] = "xbox", [8] = "selection", [9] = "player" },
    fellowship = { [0] = "none", [1] = "member", [2] = "leader" },
}

api.states = { "clock", "limiter", "attack_policy", "quick_position", "output", "callout_server", "callout_client",
    "wheel", "fog_walls", "fog", "ghosts", "controller", "layout", "minimap", "radar_panel" }

api.structs = {
    version = { { "major_number", "value", "uint32_t" }, { "minor_number", "value", "uint32_t" },
        { "patch_number", "value", "uint32_t" } },
    capacities = { has_defaults = true, { "pings", "value", "uint32_t" }, { "alerts", "value", "uint32_t" },
        { "entries", "value", "uint32_t" }, { "players", "value", "uint32_t" }, { "roster", "value", "uint32_t" },
        { "limiter_count", "value", "uint32_t" }, { "callouts_per_sender", "value", "uint32_t" },
        { "layout_marks", "value", "uint32_t" } },
    point = { { "x", "value", "float" }, { "y", "value", "float" } },
    point3 = { { "x", "value", "float" }, { "y", "value", "float" }, { "z", "value", "float" } },
    vector = { { "x", "value", "double" }, { "y", "value", "double" }, { "z", "value", "double" } },
    pixel = { { "x", "value", "float" }, { "y", "value", "float" } },
    whole_pixel = { { "x", "value", "int32_t" }, { "y", "value", "int32_t" } },
    whole_size = { { "width", "value", "int32_t" }, { "height", "value", "int32_t" } },
    rect = { { "x", "value", "float" }, { "y", "value", "float" }, { "width", "value", "float" },
        { "height", "value", "float" } },
    bounds = { { "west", "value", "float" }, { "south", "value", "float" }, { "east", "value", "float" },
        { "north", "value", "float" } },
    color = { { "r", "value", "uint8_t" }, { "g", "value", "uint8_t" }, { "b", "value", "uint8_t" },
        { "a", "value", "uint8_t" } },
    wrap_period = { { "x", "value", "float" }, { "y", "value", "float" } },
    axes = { has_defaults = true, { "east", "value", "axis" }, { "north", "value", "axis" },
        { "up", "value", "axis" } },
    points = { has_defaults = true, { "x", "pointer", "void" }, { "y", "pointer", "void" }, { "z", "pointer", "void" },
        { "count", "value", "uint32_t" }, { "stride", "value", "uint32_t" }, { "doubles", "value", "flag" },
        { "axes", "value", "axes" }, { "origin", "value", "vector" } },
    ping = { { "position", "value", "point" }, { "seconds", "value", "float" }, { "color", "value", "color" },
        { "flags", "value", "uint8_t" } },
    ping_style = { has_defaults = true, { "color", "value", "color" }, { "seconds", "value", "float" } },
    admission = { { "admitted", "value", "flag" }, { "wait_ms", "value", "int64_t" } },
    player = { has_defaults = true, { "id", "value", "uint64_t" }, { "name", "array", "char" },
        { "camera", "optional", "point" }, { "connected", "value", "flag" }, { "account", "value", "uint64_t" } },
    alliance = { { "from_player", "value", "uint64_t" }, { "to_player", "value", "uint64_t" },
        { "passive", "value", "flag" }, { "help_request", "value", "flag" } },
    roster = { has_defaults = true, { "players", "array", "player", stride = true },
        { "alliances", "array", "alliance" } },
    string = { { "section", "array", "char" }, { "key", "array", "char" }, { "value", "array", "char" } },
    advisor_strings = { has_defaults = true, { "strings", "array", "string" },
        { "trigger_strings", "array", "string" } },
    attack_settings = { has_defaults = true, { "delay_seconds", "value", "float" }, { "range", "value", "float" },
        { "wrap", "value", "wrap_period" }, { "range_rule", "value", "range_rule" },
        { "cooldown_scope", "value", "cooldown_scope" }, { "town_rule", "value", "town_rule" },
        { "signal_style", "value", "ping_style" }, { "trigger", "value", "attack_phase" },
        { "fixed_ms", "optional", "int64_t" }, { "fade_ms", "value", "int64_t" } },
    hit = { has_defaults = true, { "victim_owner", "value", "uint64_t" }, { "attacker_owner", "value", "uint64_t" },
        { "position", "value", "point" }, { "building", "value", "flag" }, { "town", "value", "flag" },
        { "source", "value", "damage_source" }, { "phase", "value", "attack_phase" } },
    attack_alert = { { "recipient", "value", "uint64_t" }, { "alert_class", "value", "alert_class" },
        { "ping", "value", "ping" }, { "text_key", "array", "char", length = 32 },
        { "sound_key", "array", "char", length = 32 }, { "model_key", "array", "char", length = 32 },
        { "text", "array", "char", length = 256 }, { "text_ms", "value", "int64_t" },
        { "fade_ms", "value", "int64_t" } },
    hit_outcome = { { "verdict", "value", "hit_verdict" }, { "watching", "value", "uint32_t" },
        { "cooling", "value", "uint32_t" } },
    ping_delivery = { { "recipient", "value", "uint64_t" }, { "ping", "value", "ping" },
        { "model_key", "array", "char", length = 32 } },
    completion = { has_defaults = true, { "kind", "value", "completion_kind" }, { "owner", "value", "uint64_t" },
        { "position", "value", "point" } },
    completion_settings = { has_defaults = true, { "seconds", "value", "float" },
        { "hero_revival", "optional", "ping_style" }, { "morph", "optional", "ping_style" } },
    script_ping = { has_defaults = true, { "position", "value", "point" }, { "seconds", "value", "float" },
        { "local_player", "optional", "uint64_t" }, { "red", "value", "int32_t" }, { "green", "value", "int32_t" },
        { "blue", "value", "int32_t" }, { "extra_effects", "value", "flag" } },
    uv = { { "u", "value", "float" }, { "v", "value", "float" } },
    draw_source = { { "kind", "value", "source_kind" }, { "index", "value", "uint32_t" },
        { "serial", "value", "uint64_t" } },
    command = { { "kind", "value", "draw_kind" }, { "layer", "value", "layer" }, { "tinted", "value", "flag" },
        { "closed", "value", "flag" }, { "color", "value", "color" }, { "pixel", "value", "pixel" },
        { "width", "value", "float" }, { "height", "value", "float" }, { "turn", "value", "float" },
        { "anchor_x", "value", "float" }, { "anchor_y", "value", "float" }, { "first", "value", "uint32_t" },
        { "count", "value", "uint32_t" }, { "first_uv", "value", "uint32_t" }, { "id", "optional", "uint64_t" },
        { "image", "optional", "uint64_t" }, { "elapsed_ms", "value", "int64_t" },
        { "lifetime_ms", "value", "int64_t" }, { "source", "value", "draw_source" } },
    vertex = { { "position", "value", "pixel" }, { "uv", "value", "uv" }, { "color", "value", "color" } },
    batch = { { "image", "optional", "uint64_t" }, { "first_vertex", "value", "uint32_t" },
        { "vertex_count", "value", "uint32_t" }, { "first_index", "value", "uint32_t" },
        { "index_count", "value", "uint32_t" }, { "first_command", "value", "uint32_t" },
        { "command_count", "value", "uint32_t" } },
    atlas_entry = { has_defaults = true, { "image", "value", "uint64_t" }, { "texture", "value", "uint64_t" },
        { "top_left", "value", "uv" }, { "bottom_right", "value", "uv" } },
    white_texel = { { "texture", "value", "uint64_t" }, { "uv", "value", "uv" } },
    font_glyph = { { "code_point", "value", "uint32_t" }, { "advance", "value", "float" }, { "box", "value", "rect" },
        { "top_left", "value", "uv" }, { "bottom_right", "value", "uv" } },
    font = { has_defaults = true, { "glyphs", "array", "font_glyph" }, { "texture", "value", "uint64_t" },
        { "size", "value", "float" }, { "baseline", "value", "float" }, { "whole_pixels", "value", "flag" } },
    list_buffers = { has_defaults = true, { "commands", "buffer", "command", stride = true },
        { "points", "buffer", "pixel" }, { "uvs", "buffer", "uv" }, { "text", "buffer", "char" },
        { "font", "pointer", "font" } },
    mesh_buffers = { has_defaults = true, { "vertices", "buffer", "vertex" }, { "indices", "buffer", "void" },
        { "index_size", "value", "uint32_t" }, { "batches", "buffer", "batch" },
        { "commands", "buffer", "command", stride = true }, { "text", "buffer", "char" },
        { "atlas", "array", "atlas_entry" }, { "white", "optional", "white_texel" },
        { "absolute_indices", "value", "flag" }, { "font", "pointer", "font" }, { "smooth", "value", "flag" } },
    output_counts = { { "commands", "value", "uint32_t" }, { "points", "value", "uint32_t" },
        { "uvs", "value", "uint32_t" }, { "text", "value", "uint32_t" }, { "vertices", "value", "uint32_t" },
        { "indices", "value", "uint32_t" }, { "batches", "value", "uint32_t" } },
    map_view = { has_defaults = true, { "frame", "value", "rect" }, { "bounds", "value", "bounds" },
        { "center", "optional", "point" }, { "zoom", "value", "float" }, { "heading", "value", "float" },
        { "shape", "value", "frame_shape" }, { "fit", "value", "map_fit" }, { "ui_scale", "value", "float" },
        { "squash", "value", "float" }, { "wrap", "value", "map_wrap" } },
    map_spot = { { "pixel", "value", "pixel" }, { "inside", "value", "flag" }, { "pinned", "value", "pixel" },
        { "rim", "value", "pixel" } },
    affine = { { "xx", "value", "float" }, { "xy", "value", "float" }, { "dx", "value", "float" },
        { "yx", "value", "float" }, { "yy", "value", "float" }, { "dy", "value", "float" } },
    point_trace = { { "source", "value", "point" }, { "normalized", "value", "point" },
        { "content_rect", "value", "rect" }, { "ui_scale", "value", "float" }, { "pixel", "value", "pixel" } },
    camera = { has_defaults = true, { "view_projection", "value", "float", length = 16 }, { "axes", "value", "axes" },
        { "has_world", "value", "flag" }, { "frustum_culled", "value", "flag" }, { "eye", "optional", "point3" },
        { "forward", "optional", "point3" }, { "max_depth", "optional", "float" } },
    safe_area = { { "left", "value", "float" }, { "top", "value", "float" }, { "right", "value", "float" },
        { "bottom", "value", "float" } },
    screen_view = { has_defaults = true, { "viewport", "value", "rect" }, { "inset", "value", "float" },
        { "ui_scale", "value", "float" }, { "safe_area", "optional", "safe_area" },
        { "wrap", "value", "wrap_period" } },
    screen_marker = { { "valid", "value", "flag" }, { "state", "value", "screen_state" }, { "pixel", "value", "pixel" },
        { "turn", "value", "float" }, { "at_edge", "value", "flag" } },
    contact = { has_defaults = true, { "id", "value", "uint64_t" }, { "position", "value", "point" },
        { "color", "value", "color" }, { "size", "value", "float" }, { "image", "optional", "uint64_t" },
        { "heading", "value", "float" }, { "edge_marker", "value", "flag" }, { "upright", "value", "flag" },
        { "edge_keeps_look", "value", "flag" }, { "in_fog", "value", "in_fog" } },
    distance_style = { has_defaults = true, { "unit", "value", "float" }, { "suffix", "array", "char" },
        { "large_unit", "value", "float" }, { "large_suffix", "array", "char" }, { "decimal_mark", "array", "char" } },
    distance_fade = { has_defaults = true, { "start", "value", "float" }, { "end", "value", "float" },
        { "scale", "value", "float" }, { "alpha", "value", "float" } },
    floor = { has_defaults = true, { "index", "value", "uint32_t" }, { "bottom", "value", "float" },
        { "top", "value", "float" }, { "footprint", "optional", "bounds" } },
    mark_style = { has_defaults = true, { "text_size", "value", "float" }, { "text_color", "value", "color" },
        { "distance", "value", "distance_style" }, { "height_threshold", "value", "float" },
        { "cue_size", "value", "float" }, { "fade", "value", "distance_fade" }, { "edge_color", "value", "color" },
        { "font", "pointer", "font" }, { "floor", "optional", "floor" }, { "other_floor_alpha", "value", "float" } },
    border_style = { has_defaults = true, { "color", "value", "color" }, { "width", "value", "float" },
        { "casing", "value", "color" }, { "casing_width", "value", "float" }, { "inset", "value", "float" },
        { "badge_size", "value", "float" }, { "north_color", "value", "color" }, { "text_size", "value", "float" },
        { "text_color", "value", "color" }, { "north", "array", "char" }, { "east", "array", "char" },
        { "south", "array", "char" }, { "west", "array", "char" } },
    scale_bar_style = { has_defaults = true, { "longest", "value", "float" }, { "distance", "value", "distance_style" },
        { "anchor_x", "value", "float" }, { "anchor_y", "value", "float" }, { "margin", "value", "float" },
        { "text_size", "value", "float" }, { "color", "value", "color" }, { "edge_color", "value", "color" } },
    callout_kind = { has_defaults = true, { "name", "array", "char" }, { "sound_key", "array", "char" },
        { "color", "value", "color" }, { "glyph", "value", "mark_glyph" }, { "lifetime_ms", "optional", "int64_t" },
        { "most_live", "value", "int32_t" }, { "image", "optional", "uint64_t" } },
    kept_kind = { { "name", "array", "char", length = 64 }, { "sound_key", "array", "char", length = 64 },
        { "color", "value", "color" }, { "glyph", "value", "mark_glyph" }, { "lifetime_ms", "optional", "int64_t" },
        { "most_live", "value", "int32_t" }, { "image", "optional", "uint64_t" } },
    callout_limit = { has_defaults = true, { "count", "value", "int32_t" }, { "window_ms", "value", "int64_t" },
        { "lockout_ms", "value", "int64_t" }, { "longest_lockout_ms", "value", "int64_t" },
        { "forgive_ms", "value", "int64_t" } },
    callout_settings = { has_defaults = true, { "match", "value", "uint32_t" },
        { "kinds", "array", "callout_kind", stride = true }, { "renew_radius", "value", "float" },
        { "limit", "value", "callout_limit" }, { "follow_interval_ms", "value", "int64_t" },
        { "announce_ms", "value", "int64_t" } },
    callout_placement = { has_defaults = true, { "kind", "value", "uint8_t" }, { "position", "value", "point3" },
        { "target", "optional", "uint64_t" } },
    callout = { { "id", "value", "uint64_t" }, { "sender", "value", "uint64_t" }, { "kind", "value", "uint8_t" },
        { "position", "value", "point3" }, { "target", "optional", "uint64_t" }, { "age_ms", "value", "int64_t" },
        { "acknowledgements", "value", "uint32_t" }, { "acknowledged_by", "optional", "uint64_t" },
        { "acknowledged", "value", "flag" } },
    sighting = { { "sender", "value", "uint64_t" }, { "target", "value", "uint64_t" },
        { "position", "value", "point3" } },
    callout_outcome = { { "verdict", "value", "callout_verdict" }, { "id", "optional", "uint64_t" },
        { "wait_ms", "value", "int64_t" } },
    callout_notice = { { "event", "value", "callout_event" }, { "player", "value", "uint64_t" },
        { "callout", "value", "callout" }, { "name", "array", "char", length = 64 },
        { "sound_key", "array", "char", length = 64 } },
    wheel_settings = { has_defaults = true, { "kinds", "array", "uint8_t" }, { "click_kind", "optional", "uint8_t" },
        { "radius", "value", "float" }, { "dead_zone", "value", "float" }, { "stick_dead_zone", "value", "float" },
        { "show_after_ms", "value", "int64_t" } },
    open_wheel = { { "center", "value", "pixel" }, { "radius", "value", "float" }, { "dead_zone", "value", "float" },
        { "ui_scale", "value", "float" }, { "kinds", "array", "uint8_t", length = 12 },
        { "sector", "optional", "uint32_t" }, { "kind", "optional", "uint8_t" }, { "visible", "value", "flag" } },
    fog_settings = { has_defaults = true, { "bounds", "value", "bounds" }, { "cell", "value", "float" },
        { "wrap", "value", "map_wrap" } },
    whole_rect = { { "x", "value", "int32_t" }, { "y", "value", "int32_t" }, { "width", "value", "int32_t" },
        { "height", "value", "int32_t" } },
    fog_style = { has_defaults = true, { "unseen", "value", "uint8_t" }, { "explored", "value", "uint8_t" },
        { "visible", "value", "uint8_t" }, { "soft_edges", "value", "flag" }, { "fade_ms", "value", "int64_t" } },
    zoom_range = { { "low", "value", "float" }, { "high", "value", "float" } },
    controller_settings = { has_defaults = true, { "zoom_range", "value", "zoom_range" },
        { "wheel_step", "value", "float" }, { "drag_threshold", "value", "float" }, { "limit", "value", "pan_limit" },
        { "ease_ms", "value", "int64_t" }, { "glide_ms", "value", "int64_t" }, { "fit_padding", "value", "float" },
        { "stick_speed", "value", "float" }, { "stick_dead_zone", "value", "float" },
        { "trigger_zoom", "value", "float" }, { "settle_radius", "value", "float" } },
    gesture_result = { { "consumed", "value", "flag" }, { "click", "optional", "pixel" } },
    mark = { has_defaults = true, { "id", "value", "uint64_t" }, { "position", "value", "point" },
        { "color", "value", "color" }, { "size", "value", "float" }, { "image", "optional", "uint64_t" },
        { "heading", "value", "float" }, { "edge_marker", "value", "flag" }, { "upright", "value", "flag" },
        { "edge_keeps_look", "value", "flag" }, { "name", "array", "char" }, { "height", "optional", "float" },
        { "priority", "value", "uint8_t" }, { "show_distance", "value", "flag" }, { "fades", "value", "flag" },
        { "glyph", "optional", "mark_glyph" }, { "always", "value", "flag" }, { "icon_zoom", "optional", "zoom_range" },
        { "name_zoom", "optional", "zoom_range" }, { "text_size", "optional", "float" },
        { "text_color", "optional", "color" }, { "name_width", "optional", "float" }, { "in_fog", "value", "in_fog" } },
    mark_scene = { has_defaults = true, { "marks", "array", "mark", stride = true }, { "viewer", "optional", "point3" },
        { "style", "pointer", "mark_style" }, { "sight", "state", "fog" } },
    class_mark_style = { has_defaults = true, { "interface_unit", "value", "float" },
        { "ally_filter", "value", "uint8_t" }, { "ally", "value", "color" }, { "enemy", "value", "color" },
        { "creep", "value", "color" } },
    class_mark = { { "size", "value", "float" }, { "color", "value", "color" },
        { "skin_key", "array", "char", length = 64 } },
    compass_bar = { has_defaults = true, { "rect", "value", "rect" }, { "origin", "value", "point" },
        { "heading", "value", "float" }, { "arc", "value", "float" }, { "ui_scale", "value", "float" },
        { "wrap", "value", "wrap_period" } },
    compass_spot = { { "valid", "value", "flag" }, { "bearing", "value", "float" }, { "distance", "value", "float" },
        { "x", "value", "float" }, { "in_view", "value", "flag" } },
    compass_mark = { has_defaults = true, { "id", "value", "uint64_t" }, { "position", "value", "point" },
        { "color", "value", "color" }, { "glyph", "value", "mark_glyph" }, { "image", "optional", "uint64_t" },
        { "show_distance", "value", "flag" } },
    compass_name = { { "text", "array", "char" } },
    compass_style = { has_defaults = true, { "background", "value", "color" }, { "tick_color", "value", "color" },
        { "text_color", "value", "color" }, { "edge_color", "value", "color" }, { "tick_step", "value", "int32_t" },
        { "tick_width", "value", "float" }, { "name_size", "value", "float" }, { "number_size", "value", "float" },
        { "fade_width", "value", "float" }, { "mark_size", "value", "float" }, { "mark_spacing", "value", "float" },
        { "mark_rows", "value", "int32_t" }, { "distance_size", "value", "float" },
        { "distance", "value", "distance_style" }, { "names", "array", "compass_name" } },
    callout_style = { has_defaults = true, { "map_size", "value", "float" }, { "screen_size", "value", "float" },
        { "text_size", "value", "float" }, { "text_color", "value", "color" }, { "edge_color", "value", "color" },
        { "pulse_ms", "value", "int64_t" }, { "distance", "value", "distance_style" } },
    wheel_style = { has_defaults = true, { "sector_color", "value", "color" }, { "picked_color", "value", "color" },
        { "line_color", "value", "color" }, { "text_color", "value", "color" }, { "edge_color", "value", "color" },
        { "symbol_size", "value", "float" }, { "text_size", "value", "float" } },
    grid = { has_defaults = true, { "bounds", "value", "bounds" }, { "divisions", "value", "int32_t" },
        { "last_column", "value", "last_column" } },
    plane_point = { { "u", "value", "float" }, { "v", "value", "float" } },
    grid_style = { has_defaults = true, { "divisions", "value", "int32_t" }, { "labels", "value", "grid_labels" },
        { "line_color", "value", "color" }, { "label_color", "value", "color" }, { "label_size", "value", "float" },
        { "line_width", "value", "float" }, { "last_column", "value", "last_column" },
        { "label_edge_color", "value", "color" } },
    sheet = { has_defaults = true, { "bounds", "value", "bounds" }, { "cell", "value", "float" },
        { "letters", "value", "sheet_letters" }, { "skip_i", "value", "flag" }, { "first_number", "value", "int32_t" },
        { "digits", "value", "int32_t" }, { "keypads", "value", "int32_t" }, { "whole_columns", "value", "flag" } },
    sheet_style = { has_defaults = true, { "labels", "value", "grid_labels" }, { "line_color", "value", "color" },
        { "keypad_color", "value", "color" }, { "label_color", "value", "color" },
        { "keypad_label_color", "value", "color" }, { "label_size", "value", "float" },
        { "line_width", "value", "float" }, { "least_spacing", "value", "float" },
        { "label_edge_color", "value", "color" } },
    layout_settings = { has_defaults = true, { "cluster", "value", "flag" }, { "spacing", "value", "float" },
        { "fade_ms", "value", "int64_t" } },
    layout_report = { { "left_out", "value", "uint32_t" }, { "repeated_ids", "value", "uint32_t" } },
    placed_mark = { { "id", "value", "uint64_t" }, { "icon", "value", "rect" }, { "icon_opacity", "value", "float" },
        { "text", "optional", "rect" }, { "text_opacity", "value", "float" }, { "count", "value", "uint32_t" },
        { "bounds", "value", "bounds" } },
    entry = { has_defaults = true, { "kind", "value", "entry_kind" }, { "owner", "value", "uint64_t" },
        { "position", "value", "point" }, { "heading", "value", "float" }, { "position_key", "optional", "uint64_t" },
        { "heading_key", "optional", "uint64_t" }, { "radius", "value", "float" }, { "arc", "value", "float" },
        { "color", "value", "color" }, { "size", "value", "float" }, { "image", "optional", "uint64_t" },
        { "visible", "value", "flag" }, { "upright", "value", "flag" }, { "edge_marker", "value", "flag" },
        { "edge_keeps_look", "value", "flag" }, { "priority", "value", "uint8_t" }, { "in_fog", "value", "in_fog" } },
    entry_handle = { { "index", "value", "uint32_t" }, { "generation", "value", "uint64_t" } },
    live_key = { { "key", "value", "uint64_t" }, { "position", "optional", "point" },
        { "heading", "optional", "float" } },
    arena_token = { { "generation", "value", "uint64_t" }, { "space", "value", "uint64_t" } },
    entity_state = { { "generation", "value", "uint64_t" }, { "space", "value", "uint64_t" },
        { "ready", "value", "flag" } },
    ground_segment = { { "start", "value", "point3" }, { "end", "value", "point3" },
        { "skip_flags", "value", "uint32_t" } },
    ground_hit = { { "point", "value", "point3" }, { "normal", "value", "point3" },
        { "material", "value", "uint32_t" } },
    ground_height = { { "height", "value", "float" }, { "is_fallback", "value", "flag" } },
    area_triangle = { { "a", "value", "uint16_t" }, { "b", "value", "uint16_t" }, { "c", "value", "uint16_t" } },
    shape = { has_defaults = true, { "kind", "value", "shape_kind" }, { "id", "optional", "uint64_t" },
        { "fill", "optional", "color" }, { "line", "optional", "color" }, { "width", "value", "float" },
        { "points", "array", "point" }, { "triangles", "array", "area_triangle" }, { "center", "value", "point" },
        { "radius", "value", "float" }, { "outside", "value", "flag" }, { "hole_starts", "array", "uint32_t" },
        { "casing", "optional", "color" }, { "casing_width", "value", "float" }, { "dash", "value", "float" },
        { "gap", "value", "float" }, { "travelled", "value", "float" } },
    map_image = { has_defaults = true, { "bounds", "value", "bounds" }, { "image", "value", "uint64_t" },
        { "color", "value", "color" } },
    map_tile = { { "level", "value", "uint32_t" }, { "column", "value", "uint32_t" }, { "row", "value", "uint32_t" } },
    loaded_tile = { { "tile", "value", "map_tile" }, { "image", "value", "uint64_t" } },
    tile_pyramid = { has_defaults = true, { "tile_pixels", "value", "uint32_t" }, { "levels", "value", "uint32_t" },
        { "loaded", "array", "loaded_tile", stride = true }, { "color", "value", "color" } },
    building = { has_defaults = true, { "heights", "array", "float" }, { "footprint", "optional", "bounds" },
        { "up_at", "value", "float" }, { "down_at", "value", "float" } },
    minimap_settings = { has_defaults = true, { "camera_bounds", "optional", "bounds" },
        { "precedence", "value", "recall_precedence" }, { "drag_off_map", "value", "drag_off_map" } },
    surface = { has_defaults = true, { "image", "optional", "uint64_t" }, { "color", "value", "color" } },
    map_scene = { has_defaults = true, { "background", "optional", "color" }, { "terrain", "optional", "surface" },
        { "terrain_cover", "value", "terrain_cover" }, { "fog", "optional", "surface" },
        { "grid", "pointer", "grid_style" }, { "sheet", "pointer", "sheet" },
        { "sheet_style", "pointer", "sheet_style" }, { "shapes", "array", "shape", stride = true },
        { "contacts", "array", "contact", stride = true }, { "marks", "pointer", "mark_scene" },
        { "viewer", "value", "viewer_state" }, { "live", "array", "live_key" }, { "camera", "pointer", "camera" },
        { "ground_height", "value", "float" }, { "outline_color", "value", "color" },
        { "outline_width", "value", "float" }, { "ping_marker_scale", "value", "float" },
        { "ping_model_size", "value", "float" }, { "ping_tint_model", "value", "flag" },
        { "ping_edge_inset", "optional", "float" }, { "callouts", "state", "callout_client" },
        { "player", "optional", "point" }, { "callout_style", "pointer", "callout_style" }, { "sight", "state", "fog" },
        { "ghosts", "array", "contact", stride = true }, { "tiles", "pointer", "tile_pyramid" },
        { "images", "array", "map_image", stride = true }, { "layout", "state", "layout" },
        { "border", "pointer", "border_style" }, { "scale_bar", "pointer", "scale_bar_style" },
        { "ping_ring_radius", "value", "float" }, { "ping_ring_width", "value", "float" },
        { "ping_ring_ms", "value", "int64_t" } },
    active_ping = { { "ping", "value", "ping" }, { "arrived", "value", "int64_t" }, { "serial", "value", "uint32_t" } },
    model_choice = { { "authored", "value", "flag" }, { "warn", "value", "flag" } },
    recall = { { "consumed", "value", "flag" }, { "camera", "optional", "point" },
        { "index", "optional", "uint32_t" } },
    pointer_result = { { "consumed", "value", "flag" }, { "camera", "optional", "point" },
        { "signal", "optional", "point" } },
    minimap_status = { { "dragging", "value", "flag" }, { "signal_cursor", "value", "flag" },
        { "generation", "value", "uint64_t" }, { "entries", "value", "uint32_t" } },
    pad_input = { { "right", "value", "float" }, { "up", "value", "float" }, { "zoom", "value", "float" } },
    reticle = { { "pixel", "value", "pixel" }, { "place", "value", "point" }, { "mark", "optional", "uint64_t" } },
    radar_settings = { has_defaults = true, { "center", "value", "pixel" }, { "radius", "value", "float" },
        { "outdoor_range", "value", "float" }, { "indoor_range", "value", "float" }, { "dim_height", "value", "float" },
        { "wrap", "value", "wrap_period" } },
    radar_viewer = { has_defaults = true, { "position", "value", "point3" }, { "heading", "value", "float" },
        { "outdoors", "value", "flag" }, { "id", "optional", "uint64_t" }, { "flags", "value", "uint32_t" },
        { "monarch", "value", "uint64_t" } },
    radar_offset = { { "right", "value", "float" }, { "forward", "value", "float" }, { "up", "value", "float" } },
    radar_blip = { { "index", "value", "uint32_t" }, { "pixel", "value", "whole_pixel" }, { "dim", "value", "flag" } },
    radar_contact = { has_defaults = true, { "id", "value", "uint64_t" }, { "position", "value", "point3" },
        { "color", "value", "color" }, { "dim_color", "optional", "color" }, { "glyph", "value", "radar_glyph" },
        { "pixels", "array", "whole_pixel" } },
    radar_object = { has_defaults = true, { "id", "value", "uint64_t" }, { "position", "value", "point3" },
        { "behavior", "optional", "uint8_t" }, { "has_physics", "value", "flag" }, { "item_type", "value", "uint32_t" },
        { "flags", "value", "uint32_t" }, { "color_override", "optional", "uint8_t" },
        { "fellowship", "value", "fellowship" }, { "monarch", "value", "uint64_t" } },
    radar_look = { { "showable", "value", "flag" }, { "color", "value", "radar_color" },
        { "glyph", "value", "radar_glyph" } },
    radar_fields = { { "color_override", "optional", "uint8_t" }, { "behavior", "optional", "uint8_t" } },
    compass_layout = { has_defaults = true, { "token", "value", "whole_size" }, { "north_radius", "value", "float" },
        { "east_radius", "value", "float" }, { "south_radius", "value", "float" },
        { "west_radius", "value", "float" } },
    compass = { { "north", "value", "whole_pixel" }, { "east", "value", "whole_pixel" },
        { "south", "value", "whole_pixel" }, { "west", "value", "whole_pixel" } },
    radar_layout = { has_defaults = true, { "size", "value", "whole_size" }, { "face", "value", "rect" },
        { "footer", "value", "rect" }, { "lock", "value", "rect" }, { "handle", "value", "rect" },
        { "compass", "value", "compass_layout" }, { "has_buttons", "value", "flag" } },
    radar_skin = { has_defaults = true, { "face", "value", "uint64_t" }, { "footer", "value", "uint64_t" },
        { "north", "value", "uint64_t" }, { "east", "value", "uint64_t" }, { "south", "value", "uint64_t" },
        { "west", "value", "uint64_t" }, { "locked", "value", "uint64_t" }, { "unlocked", "value", "uint64_t" },
        { "handle", "value", "uint64_t" } },
    radar_style = { has_defaults = true, { "face", "value", "color" }, { "lines", "value", "color" },
        { "text", "value", "color" } },
    radar_mark = { has_defaults = true, { "id", "value", "uint64_t" }, { "position", "value", "point3" },
        { "color", "value", "color" }, { "dim_color", "optional", "color" }, { "glyph", "value", "radar_glyph" },
        { "pixels", "array", "whole_pixel" }, { "name", "array", "char" }, { "image", "optional", "uint64_t" },
        { "size", "value", "float" }, { "priority", "value", "uint8_t" }, { "edge_marker", "value", "flag" },
        { "show_height", "value", "flag" }, { "show_distance", "value", "flag" }, { "fades", "value", "flag" } },
    radar_scene = { has_defaults = true, { "contacts", "array", "radar_contact", stride = true },
        { "cell", "optional", "uint32_t" }, { "show_coordinates", "value", "flag" },
        { "skin", "pointer", "radar_skin" }, { "style", "value", "radar_style" }, { "footer_text", "array", "char" },
        { "marks", "array", "radar_mark", stride = true }, { "mark_style", "pointer", "mark_style" },
        { "map_marks", "array", "mark", stride = true }, { "sight", "state", "fog" } },
    panel_result = { { "consumed", "value", "flag" }, { "selected", "optional", "uint64_t" },
        { "moved", "optional", "whole_pixel" }, { "locked", "optional", "flag" } },
    panel_status = { { "position", "value", "whole_pixel" }, { "locked", "value", "flag" },
        { "dragging", "value", "flag" }, { "hovered", "optional", "uint64_t" },
        { "selected", "optional", "uint64_t" } },
}

api.calls = {
    status_text = { { "status", "value", "status" }, { "text", "buffer", "char" } },
    status_kind = { { "status", "value", "status" }, { "kind", "result", "error_kind" } },
    library_version = { { "version", "result", "version" } },
    library_capacities = { { "capacities", "result", "capacities" } },
    nearest_copy = { { "point", "pointer", "point" }, { "viewer", "pointer", "point" },
        { "wrap", "pointer", "wrap_period" }, { "nearest", "result", "point" } },
    axes_of = { { "engine", "value", "engine" }, { "axes", "result", "axes" } },
    axes_to_world = { { "axes", "pointer", "axes" }, { "vector", "pointer", "vector" },
        { "origin", "pointer", "vector", maybe = true }, { "point", "result", "point3" } },
    axes_to_host = { { "axes", "pointer", "axes" }, { "point", "pointer", "point3" },
        { "vector", "result", "vector" } },
    axes_heading = { { "axes", "pointer", "axes" }, { "forward", "pointer", "vector" },
        { "heading", "result", "float", maybe = true } },
    to_millis = { { "seconds", "value", "float" }, { "ms", "result", "int64_t" } },
    clock_widen = { method = "widen", { "clock", "state", "clock" }, { "ticks", "value", "uint32_t" },
        { "now", "result", "int64_t" } },
    ping_encode = { { "ping", "pointer", "ping" }, { "payload", "buffer", "uint8_t" } },
    ping_decode = { { "bytes", "array", "uint8_t" }, { "ping", "result", "ping" },
        { "consumed", "result", "uint32_t" } },
    ping_lifetime_ms = { { "ping", "pointer", "ping" }, { "ms", "result", "int64_t" } },
    ping_marker = { { "center", "pointer", "pixel" }, { "elapsed_ms", "value", "int64_t" },
        { "extra_effects", "value", "flag" }, { "ui_scale", "value", "float" }, { "rects", "buffer", "rect" } },
    limiter_configure = { method = "configure", { "limiter", "state", "limiter" }, { "count", "value", "int32_t" },
        { "window_ms", "value", "int64_t" } },
    limiter_admit = { method = "admit", { "limiter", "state", "limiter" }, { "sender", "value", "uint64_t" },
        { "now", "value", "int64_t" }, { "admission", "result", "admission" } },
    limiter_reset = { method = "reset", { "limiter", "state", "limiter" } },
    attack_policy_configure = { method = "configure", { "policy", "state", "attack_policy" },
        { "settings", "pointer", "attack_settings" } },
    attack_policy_get_settings = { method = "get_settings", { "policy", "state", "attack_policy" },
        { "settings", "result", "attack_settings" } },
    attack_policy_on_hit = { method = "on_hit", { "policy", "state", "attack_policy" }, { "hit", "pointer", "hit" },
        { "roster", "pointer", "roster" }, { "strings", "pointer", "advisor_strings", maybe = true },
        { "now", "value", "int64_t" }, { "alerts", "buffer", "attack_alert" }, { "outcome", "result", "hit_outcome" } },
    attack_policy_on_hit_for = { method = "on_hit_for", { "policy", "state", "attack_policy" },
        { "local_player", "value", "uint64_t" }, { "hit", "pointer", "hit" }, { "roster", "pointer", "roster" },
        { "strings", "pointer", "advisor_strings", maybe = true }, { "now", "value", "int64_t" },
        { "alert", "result", "attack_alert", maybe = true } },
    attack_policy_reset = { method = "reset", { "policy", "state", "attack_policy" } },
    advisor_text = { { "alert_class", "value", "alert_class" }, { "owner_name", "array", "char" },
        { "strings", "pointer", "advisor_strings" }, { "text", "buffer", "char" } },
    text_key = { { "alert_class", "value", "alert_class" }, { "key", "buffer", "char" } },
    sound_key = { { "alert_class", "value", "alert_class" }, { "key", "buffer", "char" } },
    text_duration_ms = { { "bytes", "value", "uint32_t" }, { "ms", "result", "int64_t" } },
    send_completion = { { "completion", "pointer", "completion" }, { "roster", "pointer", "roster" },
        { "settings", "pointer", "completion_settings", maybe = true }, { "sent", "buffer", "ping_delivery" } },
    send_script_ping = { { "script", "pointer", "script_ping" }, { "roster", "pointer", "roster" },
        { "sent", "buffer", "ping_delivery" } },
    send_signal = { { "sender", "value", "uint64_t" }, { "position", "pointer", "point" },
        { "roster", "pointer", "roster" }, { "limiter", "state", "limiter", maybe = true },
        { "now", "value", "int64_t" }, { "sent", "buffer", "ping_delivery" }, { "wait_ms", "result", "int64_t" } },
    with_contact_class = { { "effects", "value", "uint16_t" }, { "contact_class", "value", "contact_class" },
        { "packed", "result", "uint16_t" } },
    contact_class_of = { { "effects", "value", "uint16_t" }, { "contact_class", "result", "contact_class" } },
    quick_position_set = { method = "set", { "position", "state", "quick_position" }, { "point", "pointer", "point" } },
    quick_position_recall = { method = "recall", { "position", "state", "quick_position" },
        { "camera_bounds", "pointer", "bounds", maybe = true }, { "camera", "result", "point", maybe = true } },
    output_use_list = { method = "use_list", { "output", "state", "output" },
        { "buffers", "pointer", "list_buffers" } },
    output_use_mesh = { method = "use_mesh", { "output", "state", "output" },
        { "buffers", "pointer", "mesh_buffers" } },
    output_add = { method = "add", { "output", "state", "output" }, { "commands", "array", "command", stride = true },
        { "points", "array", "pixel" }, { "uvs", "array", "uv" }, { "text", "array", "char" } },
    output_clear = { method = "clear", { "output", "state", "output" } },
    output_kept = { method = "kept", { "output", "state", "output" }, { "counts", "result", "output_counts" } },
    output_needed = { method = "needed", { "output", "state", "output" }, { "counts", "result", "output_counts" } },
    map_project = { { "view", "pointer", "map_view" }, { "point", "pointer", "point" },
        { "spot", "result", "map_spot", maybe = true } },
    map_to_pixels = { { "view", "pointer", "map_view" }, { "points", "pointer", "points" },
        { "pixels", "buffer", "pixel" } },
    map_pick = { { "view", "pointer", "map_view" }, { "pixel", "pointer", "pixel" },
        { "point", "result", "point", maybe = true } },
    map_pick_nearest = { { "view", "pointer", "map_view" }, { "pixel", "pointer", "pixel" },
        { "point", "result", "point", maybe = true } },
    map_covers = { { "view", "pointer", "map_view" }, { "pixel", "pointer", "pixel" }, { "covers", "result", "flag" } },
    map_content_rect = { { "view", "pointer", "map_view" }, { "rect", "result", "rect" } },
    map_frame_rect = { { "view", "pointer", "map_view" }, { "rect", "result", "rect" } },
    map_pixels_per_unit = { { "view", "pointer", "map_view" }, { "pixels", "result", "float" } },
    map_visible_bounds = { { "view", "pointer", "map_view" }, { "bounds", "result", "bounds", maybe = true } },
    map_turn_of = { { "view", "pointer", "map_view" }, { "heading", "value", "float" }, { "turn", "result", "float" } },
    map_transform = { { "view", "pointer", "map_view" }, { "to_pixel", "result", "affine" },
        { "to_world", "result", "affine" } },
    map_trace = { { "view", "pointer", "map_view" }, { "point", "pointer", "point" },
        { "trace", "result", "point_trace" } },
    map_outline_bounds = { { "view", "pointer", "map_view" }, { "bounds", "result", "bounds" } },
    camera_from_matrix = { { "matrix", "array", "double" }, { "axes", "pointer", "axes" },
        { "origin", "pointer", "vector", maybe = true }, { "camera", "result", "camera" } },
    camera_visible_ground = { { "camera", "pointer", "camera", maybe = true }, { "bounds", "pointer", "bounds" },
        { "ground_height", "value", "float" }, { "corners", "buffer", "point" } },
    camera_outline = { { "camera", "pointer", "camera", maybe = true }, { "bounds", "pointer", "bounds" },
        { "ground_height", "value", "float" }, { "corners", "buffer", "point" } },
    draw_outline = { { "view", "pointer", "map_view" }, { "corners", "array", "point" },
        { "color", "pointer", "color" }, { "width", "value", "float" }, { "output", "state", "output" } },
    screen_project = { { "camera", "pointer", "camera", maybe = true }, { "view", "pointer", "screen_view" },
        { "point", "pointer", "point3" }, { "marker", "result", "screen_marker" } },
    screen_project_all = { { "camera", "pointer", "camera", maybe = true }, { "view", "pointer", "screen_view" },
        { "points", "pointer", "points" }, { "markers", "buffer", "screen_marker" } },
    draw_contacts = { { "view", "pointer", "map_view" }, { "contacts", "array", "contact", stride = true },
        { "output", "state", "output" } },
    mark_style_validate = { { "style", "pointer", "mark_style" } },
    draw_border = { { "view", "pointer", "map_view" }, { "style", "pointer", "border_style", maybe = true },
        { "output", "state", "output" } },
    draw_scale_bar = { { "view", "pointer", "map_view" }, { "style", "pointer", "scale_bar_style", maybe = true },
        { "output", "state", "output" } },
    callout_server_configure = { method = "configure", { "server", "state", "callout_server" },
        { "settings", "pointer", "callout_settings" } },
    callout_server_set_origin = { method = "set_origin", { "server", "state", "callout_server" },
        { "east", "value", "double" }, { "north", "value", "double" }, { "up", "value", "double" } },
    callout_server_receive = { method = "receive", { "server", "state", "callout_server" },
        { "sender", "value", "uint64_t" }, { "request", "array", "uint8_t" }, { "roster", "pointer", "roster" },
        { "now", "value", "int64_t" }, { "outcome", "result", "callout_outcome" } },
    callout_server_place = { method = "place", { "server", "state", "callout_server" },
        { "sender", "value", "uint64_t" }, { "placement", "pointer", "callout_placement" },
        { "roster", "pointer", "roster" }, { "now", "value", "int64_t" }, { "outcome", "result", "callout_outcome" } },
    callout_server_cancel = { method = "cancel", { "server", "state", "callout_server" },
        { "sender", "value", "uint64_t" }, { "id", "value", "uint64_t" }, { "roster", "pointer", "roster" },
        { "now", "value", "int64_t" }, { "outcome", "result", "callout_outcome" } },
    callout_server_acknowledge = { method = "acknowledge", { "server", "state", "callout_server" },
        { "player", "value", "uint64_t" }, { "id", "value", "uint64_t" }, { "roster", "pointer", "roster" },
        { "now", "value", "int64_t" }, { "outcome", "result", "callout_outcome" } },
    callout_server_update = { method = "update", { "server", "state", "callout_server" },
        { "roster", "pointer", "roster" }, { "now", "value", "int64_t" }, { "sightings", "array", "sighting" } },
    callout_server_write = { method = "write", { "server", "state", "callout_server" },
        { "player", "value", "uint64_t" }, { "roster", "pointer", "roster" }, { "now", "value", "int64_t" },
        { "packet", "buffer", "uint8_t" } },
    callout_server_catch_up = { method = "catch_up", { "server", "state", "callout_server" },
        { "player", "value", "uint64_t" } },
    callout_server_clear = { method = "clear", { "server", "state", "callout_server" } },
    callout_server_wait_ms = { method = "wait_ms", { "server", "state", "callout_server" },
        { "player", "value", "uint64_t" }, { "now", "value", "int64_t" }, { "wait_ms", "result", "int64_t" } },
    callout_server_find = { method = "find", { "server", "state", "callout_server" }, { "id", "value", "uint64_t" },
        { "now", "value", "int64_t" }, { "callout", "result", "callout", maybe = true } },
    callout_server_list = { method = "list", { "server", "state", "callout_server" }, { "now", "value", "int64_t" },
        { "callouts", "buffer", "callout" } },
    callout_client_configure = { method = "configure", { "client", "state", "callout_client" },
        { "settings", "pointer", "callout_settings" } },
    callout_client_set_origin = { method = "set_origin", { "client", "state", "callout_client" },
        { "east", "value", "double" }, { "north", "value", "double" }, { "up", "value", "double" } },
    callout_client_place = { method = "place", { "client", "state", "callout_client" },
        { "placement", "pointer", "callout_placement" }, { "request", "buffer", "uint8_t" } },
    callout_client_cancel = { method = "cancel", { "client", "state", "callout_client" }, { "id", "value", "uint64_t" },
        { "request", "buffer", "uint8_t" } },
    callout_client_acknowledge = { method = "acknowledge", { "client", "state", "callout_client" },
        { "id", "value", "uint64_t" }, { "request", "buffer", "uint8_t" } },
    callout_client_receive_packet = { method = "receive_packet", { "client", "state", "callout_client" },
        { "packet", "array", "uint8_t" }, { "now", "value", "int64_t" }, { "notices", "buffer", "callout_notice" },
        { "refusal", "result", "status" } },
    callout_client_receive = { method = "receive", { "client", "state", "callout_client" },
        { "packet", "array", "uint8_t" }, { "now", "value", "int64_t" },
        { "notice", "result", "callout_notice", maybe = true }, { "consumed", "result", "uint32_t" } },
    callout_client_follow = { method = "follow", { "client", "state", "callout_client" },
        { "sightings", "array", "sighting" } },
    callout_client_mute = { method = "mute", { "client", "state", "callout_client" },
        { "sender", "value", "uint64_t" } },
    callout_client_unmute = { method = "unmute", { "client", "state", "callout_client" },
        { "sender", "value", "uint64_t" } },
    callout_client_is_muted = { method = "is_muted", { "client", "state", "callout_client" },
        { "sender", "value", "uint64_t" }, { "muted", "result", "flag" } },
    callout_client_wait_ms = { method = "wait_ms", { "client", "state", "callout_client" },
        { "now", "value", "int64_t" }, { "wait_ms", "result", "int64_t" } },
    callout_client_find = { method = "find", { "client", "state", "callout_client" }, { "id", "value", "uint64_t" },
        { "now", "value", "int64_t" }, { "callout", "result", "callout", maybe = true } },
    callout_client_newest = { method = "newest", { "client", "state", "callout_client" }, { "now", "value", "int64_t" },
        { "callout", "result", "callout", maybe = true } },
    callout_client_list = { method = "list", { "client", "state", "callout_client" }, { "now", "value", "int64_t" },
        { "callouts", "buffer", "callout" } },
    callout_client_kind = { method = "kind", { "client", "state", "callout_client" }, { "index", "value", "uint8_t" },
        { "kind", "result", "kept_kind", maybe = true } },
    wheel_configure = { method = "configure", { "wheel", "state", "wheel" },
        { "settings", "pointer", "wheel_settings" } },
    wheel_press = { method = "press", { "wheel", "state", "wheel" }, { "center", "pointer", "pixel" },
        { "now", "value", "int64_t" }, { "ui_scale", "value", "float" } },
    wheel_press_in = { method = "press_in", { "wheel", "state", "wheel" }, { "pointer", "pointer", "pixel" },
        { "now", "value", "int64_t" }, { "ui_scale", "value", "float" }, { "viewport", "pointer", "rect" } },
    wheel_move = { method = "move", { "wheel", "state", "wheel" }, { "pointer", "pointer", "pixel" } },
    wheel_move_by = { method = "move_by", { "wheel", "state", "wheel" }, { "right", "value", "float" },
        { "down", "value", "float" } },
    wheel_tilt = { method = "tilt", { "wheel", "state", "wheel" }, { "right", "value", "float" },
        { "up", "value", "float" } },
    wheel_release = { method = "release", { "wheel", "state", "wheel" },
        { "kind", "result", "uint8_t", maybe = true } },
    wheel_cancel = { method = "cancel", { "wheel", "state", "wheel" } },
    wheel_state = { method = "state", { "wheel", "state", "wheel" }, { "now", "value", "int64_t" },
        { "open", "result", "open_wheel", maybe = true } },
    fog_walls_fill = { method = "fill", { "walls", "state", "fog_walls" }, { "cells", "array", "uint8_t" } },
    fog_walls_set = { method = "set", { "walls", "state", "fog_walls" }, { "area", "pointer", "bounds" },
        { "is_wall", "value", "flag" } },
    fog_cells = { method = "cells", { "fog", "state", "fog" }, { "columns", "result", "int32_t" },
        { "rows", "result", "int32_t" } },
    fog_update = { method = "update", { "fog", "state", "fog" }, { "viewers", "pointer", "points" },
        { "radii", "array", "float", stride = true }, { "walls", "state", "fog_walls", maybe = true } },
    fog_add_viewers = { method = "add_viewers", { "fog", "state", "fog" }, { "viewers", "pointer", "points" },
        { "radii", "array", "float", stride = true }, { "walls", "state", "fog_walls", maybe = true } },
    fog_add_sight_of = { method = "add_sight_of", { "fog", "state", "fog" }, { "ally", "state", "fog" } },
    fog_add_explored_of = { method = "add_explored_of", { "fog", "state", "fog" }, { "other", "state", "fog" } },
    fog_reveal = { method = "reveal", { "fog", "state", "fog" }, { "area", "pointer", "bounds" },
        { "state", "value", "fog_state" } },
    fog_reveal_circle = { method = "reveal_circle", { "fog", "state", "fog" }, { "center", "pointer", "point" },
        { "radius", "value", "float" }, { "state", "value", "fog_state" } },
    fog_reveal_all = { method = "reveal_all", { "fog", "state", "fog" }, { "state", "value", "fog_state" } },
    fog_clear = { method = "clear", { "fog", "state", "fog" } },
    fog_state_at = { method = "state_at", { "fog", "state", "fog" }, { "point", "pointer", "point" },
        { "state", "result", "fog_state" } },
    fog_states_at = { method = "states_at", { "fog", "state", "fog" }, { "points", "pointer", "points" },
        { "states", "buffer", "uint8_t" } },
    fog_state_in = { method = "state_in", { "fog", "state", "fog" }, { "area", "pointer", "bounds" },
        { "state", "result", "fog_state" } },
    fog_write_image = { method = "write_image", { "fog", "state", "fog" },
        { "image", "array", "uint8_t", changed = true }, { "style", "pointer", "fog_style", maybe = true },
        { "changed", "result", "whole_rect", maybe = true } },
    fog_fade_image = { method = "fade_image", { "fog", "state", "fog" },
        { "image", "array", "uint8_t", changed = true }, { "before", "value", "int64_t" },
        { "now", "value", "int64_t" }, { "style", "pointer", "fog_style", maybe = true },
        { "changed", "result", "whole_rect", maybe = true } },
    fog_image_bounds = { method = "image_bounds", { "fog", "state", "fog" }, { "bounds", "result", "bounds" } },
    fog_save = { method = "save", { "fog", "state", "fog" }, { "bytes", "buffer", "uint8_t" } },
    fog_load = { method = "load", { "fog", "state", "fog" }, { "bytes", "array", "uint8_t" } },
    ghosts_update = { method = "update", { "ghosts", "state", "ghosts" }, { "fog", "state", "fog" },
        { "things", "array", "contact", stride = true }, { "left_out", "result", "uint32_t" } },
    ghosts_out_of_sight = { method = "out_of_sight", { "ghosts", "state", "ghosts" },
        { "things", "buffer", "contact", stride = true } },
    ghosts_remember = { method = "remember", { "ghosts", "state", "ghosts" }, { "ghost", "pointer", "contact" } },
    ghosts_clear = { method = "clear", { "ghosts", "state", "ghosts" } },
    map_zoom_at = { { "view", "pointer", "map_view" }, { "pixel", "pointer", "pixel" }, { "factor", "value", "float" },
        { "zoom_range", "pointer", "zoom_range", maybe = true }, { "moved", "result", "map_view" } },
    map_pan = { { "view", "pointer", "map_view" }, { "start", "pointer", "pixel" }, { "end", "pointer", "pixel" },
        { "moved", "result", "map_view" } },
    map_keep_on_map = { { "view", "pointer", "map_view" }, { "moved", "result", "map_view" } },
    map_show_span = { { "view", "pointer", "map_view" }, { "span", "value", "float" },
        { "moved", "result", "map_view" } },
    controller_configure = { method = "configure", { "controller", "state", "controller" },
        { "settings", "pointer", "controller_settings" } },
    controller_get_settings = { method = "get_settings", { "controller", "state", "controller" },
        { "settings", "result", "controller_settings" } },
    controller_constrain = { method = "constrain", { "controller", "state", "controller" },
        { "view", "pointer", "map_view" }, { "moved", "result", "map_view" } },
    controller_wheel = { method = "wheel", { "controller", "state", "controller" }, { "view", "pointer", "map_view" },
        { "pixel", "pointer", "pixel" }, { "notches", "value", "float" }, { "moved", "result", "map_view" },
        { "result", "result", "gesture_result" } },
    controller_pinch = { method = "pinch", { "controller", "state", "controller" }, { "view", "pointer", "map_view" },
        { "pixel", "pointer", "pixel" }, { "factor", "value", "float" }, { "moved", "result", "map_view" },
        { "result", "result", "gesture_result" } },
    controller_press = { method = "press", { "controller", "state", "controller" }, { "view", "pointer", "map_view" },
        { "pixel", "pointer", "pixel" }, { "pointer", "value", "uint64_t" }, { "result", "result", "gesture_result" } },
    controller_move = { method = "move", { "controller", "state", "controller" }, { "view", "pointer", "map_view" },
        { "pixel", "pointer", "pixel" }, { "pointer", "value", "uint64_t" }, { "moved", "result", "map_view" },
        { "result", "result", "gesture_result" } },
    controller_release = { method = "release", { "controller", "state", "controller" },
        { "pointer", "value", "uint64_t" }, { "result", "result", "gesture_result" } },
    controller_cancel = { method = "cancel", { "controller", "state", "controller" } },
    controller_state = { method = "state", { "controller", "state", "controller" },
        { "state", "result", "gesture_state" } },
    draw_marks = { { "view", "pointer", "map_view" }, { "scene", "pointer", "mark_scene" },
        { "output", "state", "output" } },
    draw_marks_on_screen = { { "camera", "pointer", "camera", maybe = true }, { "view", "pointer", "screen_view" },
        { "scene", "pointer", "mark_scene" }, { "output", "state", "output" } },
    map_contact_under = { { "view", "pointer", "map_view" }, { "contacts", "array", "contact", stride = true },
        { "cursor", "pointer", "pixel" }, { "reach", "value", "float" }, { "id", "result", "uint64_t", maybe = true } },
    map_contacts_in_box = { { "view", "pointer", "map_view" }, { "contacts", "array", "contact", stride = true },
        { "start", "pointer", "pixel" }, { "end", "pointer", "pixel" }, { "ids", "buffer", "uint64_t" } },
    map_mark_under = { { "view", "pointer", "map_view" }, { "scene", "pointer", "mark_scene" },
        { "cursor", "pointer", "pixel" }, { "reach", "value", "float" }, { "id", "result", "uint64_t", maybe = true } },
    map_marks_in_box = { { "view", "pointer", "map_view" }, { "scene", "pointer", "mark_scene" },
        { "start", "pointer", "pixel" }, { "end", "pointer", "pixel" }, { "ids", "buffer", "uint64_t" } },
    class_mark_of = { { "contact_class", "value", "contact_class" }, { "allegiance", "value", "allegiance" },
        { "team_color", "pointer", "color" }, { "style", "pointer", "class_mark_style", maybe = true },
        { "mark", "result", "class_mark", maybe = true } },
    compass_bar_mark = { { "bar", "pointer", "compass_bar" }, { "point", "pointer", "point" },
        { "spot", "result", "compass_spot" } },
    compass_bar_mark_all = { { "bar", "pointer", "compass_bar" }, { "points", "pointer", "points" },
        { "spots", "buffer", "compass_spot" } },
    compass_bar_draw_marks = { { "bar", "pointer", "compass_bar" }, { "scene", "pointer", "mark_scene" },
        { "style", "pointer", "compass_style", maybe = true }, { "output", "state", "output" } },
    compass_bar_draw = { { "bar", "pointer", "compass_bar" }, { "marks", "array", "compass_mark", stride = true },
        { "style", "pointer", "compass_style", maybe = true }, { "output", "state", "output" } },
    callout_client_draw_on_map = { method = "draw_on_map", { "client", "state", "callout_client" },
        { "view", "pointer", "map_view" }, { "player", "pointer", "point", maybe = true },
        { "now", "value", "int64_t" }, { "style", "pointer", "callout_style", maybe = true },
        { "output", "state", "output" } },
    callout_client_draw_on_screen = { method = "draw_on_screen", { "client", "state", "callout_client" },
        { "camera", "pointer", "camera", maybe = true }, { "view", "pointer", "screen_view" },
        { "player", "pointer", "point", maybe = true }, { "now", "value", "int64_t" },
        { "style", "pointer", "callout_style", maybe = true }, { "output", "state", "output" } },
    callout_client_draw_on_screen_with_marks = { method = "draw_on_screen_with_marks",
        { "client", "state", "callout_client" }, { "camera", "pointer", "camera", maybe = true },
        { "view", "pointer", "screen_view" }, { "scene", "pointer", "mark_scene" }, { "now", "value", "int64_t" },
        { "style", "pointer", "callout_style", maybe = true }, { "output", "state", "output" } },
    callout_client_draw_compass_bar_with_marks = { method = "draw_compass_bar_with_marks",
        { "client", "state", "callout_client" }, { "bar", "pointer", "compass_bar" },
        { "scene", "pointer", "mark_scene" }, { "now", "value", "int64_t" },
        { "style", "pointer", "compass_style", maybe = true }, { "output", "state", "output" } },
    callout_client_draw_compass_bar = { method = "draw_compass_bar", { "client", "state", "callout_client" },
        { "bar", "pointer", "compass_bar" }, { "marks", "array", "compass_mark", stride = true },
        { "now", "value", "int64_t" }, { "style", "pointer", "compass_style", maybe = true },
        { "output", "state", "output" } },
    wheel_draw = { method = "draw", { "wheel", "state", "wheel" }, { "client", "state", "callout_client" },
        { "now", "value", "int64_t" }, { "style", "pointer", "wheel_style", maybe = true },
        { "output", "state", "output" } },
    grid_cell_at = { { "grid", "pointer", "grid" }, { "point", "pointer", "point" }, { "cell", "result", "int32_t" } },
    grid_cells_at = { { "grid", "pointer", "grid" }, { "points", "pointer", "points" },
        { "cells", "buffer", "int32_t" } },
    grid_admits = { { "grid", "pointer", "grid" }, { "point", "pointer", "point" }, { "admitted", "result", "flag" } },
    grid_corner = { { "grid", "pointer", "grid" }, { "cell", "value", "int32_t" }, { "corner", "result", "point" } },
    grid_center = { { "grid", "pointer", "grid" }, { "cell", "value", "int32_t" }, { "center", "result", "point" } },
    cell_label = { { "cell", "value", "int32_t" }, { "divisions", "value", "int32_t" },
        { "last_column", "value", "last_column" }, { "label", "buffer", "char" } },
    parse_cell = { { "text", "array", "char" }, { "divisions", "value", "int32_t" }, { "cell", "result", "int32_t" } },
    normalize = { { "bounds", "pointer", "bounds" }, { "point", "pointer", "point" },
        { "fraction", "result", "point" } },
    plane_to_offset = { { "bounds", "pointer", "bounds" }, { "local", "pointer", "plane_point" },
        { "offset", "result", "point" } },
    plane_to_world = { { "bounds", "pointer", "bounds" }, { "local", "pointer", "plane_point" },
        { "point", "result", "point" } },
    world_to_plane = { { "bounds", "pointer", "bounds" }, { "point", "pointer", "point" },
        { "local", "result", "plane_point" } },
    draw_grid = { { "view", "pointer", "map_view" }, { "style", "pointer", "grid_style" },
        { "output", "state", "output" } },
    sheet_of = { { "game", "value", "sheet_game" }, { "bounds", "pointer", "bounds" }, { "sheet", "result", "sheet" } },
    sheet_divisions = { { "sheet", "pointer", "sheet" }, { "columns", "result", "int32_t" },
        { "rows", "result", "int32_t" } },
    sheet_label_at = { { "sheet", "pointer", "sheet" }, { "point", "pointer", "point" },
        { "label", "buffer", "char" } },
    sheet_parse = { { "sheet", "pointer", "sheet" }, { "text", "array", "char" }, { "center", "result", "point" } },
    draw_sheet = { { "view", "pointer", "map_view" }, { "sheet", "pointer", "sheet" },
        { "style", "pointer", "sheet_style", maybe = true }, { "output", "state", "output" } },
    layout_configure = { method = "configure", { "layout", "state", "layout" },
        { "settings", "pointer", "layout_settings" } },
    layout_update = { method = "update", { "layout", "state", "layout" }, { "view", "pointer", "map_view" },
        { "scene", "pointer", "mark_scene" }, { "now", "value", "int64_t" }, { "report", "result", "layout_report" } },
    layout_clear = { method = "clear", { "layout", "state", "layout" } },
    layout_placed = { method = "placed", { "layout", "state", "layout" }, { "placed", "buffer", "placed_mark" } },
    layout_find = { method = "find", { "layout", "state", "layout" }, { "id", "value", "uint64_t" },
        { "placed", "result", "placed_mark", maybe = true } },
    layout_members_of = { method = "members_of", { "layout", "state", "layout" }, { "id", "value", "uint64_t" },
        { "ids", "buffer", "uint64_t" } },
    layout_draw = { method = "draw", { "layout", "state", "layout" }, { "view", "pointer", "map_view" },
        { "scene", "pointer", "mark_scene" }, { "output", "state", "output" } },
    layout_mark_under = { method = "mark_under", { "layout", "state", "layout" }, { "view", "pointer", "map_view" },
        { "scene", "pointer", "mark_scene" }, { "cursor", "pointer", "pixel" }, { "reach", "value", "float" },
        { "id", "result", "uint64_t", maybe = true } },
    layout_marks_in_box = { method = "marks_in_box", { "layout", "state", "layout" }, { "view", "pointer", "map_view" },
        { "scene", "pointer", "mark_scene" }, { "start", "pointer", "pixel" }, { "end", "pointer", "pixel" },
        { "ids", "buffer", "uint64_t" } },
    check_token = { { "token", "pointer", "arena_token" }, { "entity", "pointer", "entity_state", maybe = true },
        { "generation", "value", "uint64_t" } },
    ground_segment_at = { { "origin", "pointer", "point3" }, { "distance", "value", "float" },
        { "skip_flags", "value", "uint32_t" }, { "segment", "result", "ground_segment" } },
    ground_height_of = { { "hit", "pointer", "ground_hit", maybe = true }, { "fallback", "value", "float" },
        { "height", "result", "ground_height" } },
    split_area = { { "points", "array", "point" }, { "triangles", "buffer", "area_triangle" } },
    split_area_with_holes = { { "points", "array", "point" }, { "hole_starts", "array", "uint32_t" },
        { "triangles", "buffer", "area_triangle" } },
    travelled_along = { { "points", "array", "point" }, { "position", "pointer", "point" },
        { "so_far", "value", "float" }, { "look_ahead", "value", "float" }, { "wrap", "pointer", "wrap_period" },
        { "travelled", "result", "float" } },
    draw_shapes = { { "view", "pointer", "map_view" }, { "shapes", "array", "shape", stride = true },
        { "output", "state", "output" } },
    draw_images = { { "view", "pointer", "map_view" }, { "images", "array", "map_image", stride = true },
        { "output", "state", "output" } },
    tiles_in_view = { { "view", "pointer", "map_view" }, { "pyramid", "pointer", "tile_pyramid" },
        { "tiles", "buffer", "map_tile" } },
    tile_bounds = { { "map", "pointer", "bounds" }, { "tile", "pointer", "map_tile" },
        { "bounds", "result", "bounds", maybe = true } },
    draw_tiles = { { "view", "pointer", "map_view" }, { "pyramid", "pointer", "tile_pyramid" },
        { "output", "state", "output" } },
    floor_at = { { "building", "pointer", "building" }, { "height", "value", "float" },
        { "last", "pointer", "floor", maybe = true }, { "floor", "result", "floor" } },
    map_scene_contact_under = { { "scene", "pointer", "map_scene" }, { "view", "pointer", "map_view" },
        { "cursor", "pointer", "pixel" }, { "reach", "value", "float" }, { "id", "result", "uint64_t", maybe = true } },
    map_scene_contacts_in_box = { { "scene", "pointer", "map_scene" }, { "view", "pointer", "map_view" },
        { "start", "pointer", "pixel" }, { "end", "pointer", "pixel" }, { "ids", "buffer", "uint64_t" } },
    map_scene_mark_under = { { "scene", "pointer", "map_scene" }, { "view", "pointer", "map_view" },
        { "cursor", "pointer", "pixel" }, { "reach", "value", "float" }, { "id", "result", "uint64_t", maybe = true } },
    map_scene_marks_in_box = { { "scene", "pointer", "map_scene" }, { "view", "pointer", "map_view" },
        { "start", "pointer", "pixel" }, { "end", "pointer", "pixel" }, { "ids", "buffer", "uint64_t" } },
    layout_update_in_scene = { method = "update_in_scene", { "layout", "state", "layout" },
        { "view", "pointer", "map_view" }, { "scene", "pointer", "map_scene" }, { "now", "value", "int64_t" },
        { "report", "result", "layout_report" } },
    minimap_configure = { method = "configure", { "minimap", "state", "minimap" },
        { "settings", "pointer", "minimap_settings" } },
    minimap_get_settings = { method = "get_settings", { "minimap", "state", "minimap" },
        { "settings", "result", "minimap_settings" } },
    minimap_add = { method = "add", { "minimap", "state", "minimap" }, { "ping", "pointer", "ping" },
        { "now", "value", "int64_t" } },
    minimap_receive = { method = "receive", { "minimap", "state", "minimap" }, { "bytes", "array", "uint8_t" },
        { "now", "value", "int64_t" }, { "consumed", "result", "uint32_t" } },
    minimap_pings = { method = "pings", { "minimap", "state", "minimap" }, { "now", "value", "int64_t" },
        { "pings", "buffer", "active_ping" } },
    minimap_history = { method = "history", { "minimap", "state", "minimap" }, { "positions", "buffer", "point" } },
    minimap_set_ping_model = { method = "set_ping_model", { "minimap", "state", "minimap" },
        { "name", "array", "char" }, { "image", "pointer", "uint64_t", maybe = true },
        { "choice", "result", "model_choice" } },
    minimap_press_recall = { method = "press_recall", { "minimap", "state", "minimap" }, { "repeat", "value", "flag" },
        { "quick_position", "pointer", "point", maybe = true }, { "recall", "result", "recall" } },
    minimap_press = { method = "press", { "minimap", "state", "minimap" }, { "view", "pointer", "map_view" },
        { "pixel", "pointer", "pixel" }, { "result", "result", "pointer_result" } },
    minimap_move = { method = "move", { "minimap", "state", "minimap" }, { "pixel", "pointer", "pixel" },
        { "result", "result", "pointer_result" } },
    minimap_release = { method = "release", { "minimap", "state", "minimap" },
        { "result", "result", "pointer_result" } },
    minimap_begin_signal = { method = "begin_signal", { "minimap", "state", "minimap" } },
    minimap_click_world = { method = "click_world", { "minimap", "state", "minimap" }, { "point", "pointer", "point" },
        { "result", "result", "pointer_result" } },
    minimap_cancel_signal = { method = "cancel_signal", { "minimap", "state", "minimap" },
        { "consumed", "result", "flag" } },
    minimap_state = { method = "state", { "minimap", "state", "minimap" }, { "status", "result", "minimap_status" } },
    minimap_clear = { method = "clear", { "minimap", "state", "minimap" } },
    minimap_begin_generation = { method = "begin_generation", { "minimap", "state", "minimap" },
        { "generation", "value", "uint64_t" } },
    minimap_add_entry = { method = "add_entry", { "minimap", "state", "minimap" }, { "entry", "pointer", "entry" },
        { "handle", "result", "entry_handle" } },
    minimap_get_entry = { method = "get_entry", { "minimap", "state", "minimap" },
        { "handle", "pointer", "entry_handle" }, { "entry", "result", "entry" } },
    minimap_update_entry = { method = "update_entry", { "minimap", "state", "minimap" },
        { "handle", "pointer", "entry_handle" }, { "entry", "pointer", "entry" } },
    minimap_remove_entry = { method = "remove_entry", { "minimap", "state", "minimap" },
        { "handle", "pointer", "entry_handle" } },
    minimap_remove_owner = { method = "remove_owner", { "minimap", "state", "minimap" },
        { "owner", "value", "uint64_t" }, { "removed", "result", "uint32_t" } },
    minimap_entries = { method = "entries", { "minimap", "state", "minimap" },
        { "handles", "buffer", "entry_handle" } },
    minimap_live_keys = { method = "live_keys", { "minimap", "state", "minimap" }, { "view", "pointer", "map_view" },
        { "scene", "pointer", "map_scene" }, { "keys", "buffer", "uint64_t" } },
    minimap_draw = { method = "draw", { "minimap", "state", "minimap" }, { "view", "pointer", "map_view" },
        { "scene", "pointer", "map_scene" }, { "now", "value", "int64_t" }, { "output", "state", "output" } },
    minimap_draw_layer = { method = "draw_layer", { "minimap", "state", "minimap" }, { "view", "pointer", "map_view" },
        { "scene", "pointer", "map_scene" }, { "layer", "value", "layer" }, { "now", "value", "int64_t" },
        { "output", "state", "output" } },
    minimap_draw_layers = { method = "draw_layers", { "minimap", "state", "minimap" },
        { "view", "pointer", "map_view" }, { "scene", "pointer", "map_scene" }, { "layers", "array", "layer" },
        { "now", "value", "int64_t" }, { "output", "state", "output" } },
    signal_cursor_color = { { "team_colors", "array", "color" }, { "index", "value", "uint32_t" },
        { "color", "result", "color" } },
    controller_update = { method = "update", { "controller", "state", "controller" }, { "view", "pointer", "map_view" },
        { "now", "value", "int64_t" }, { "moved", "result", "map_view" } },
    controller_is_moving = { method = "is_moving", { "controller", "state", "controller" },
        { "moving", "result", "flag" } },
    controller_ease_wheel = { method = "ease_wheel", { "controller", "state", "controller" },
        { "view", "pointer", "map_view" }, { "pixel", "pointer", "pixel" }, { "notches", "value", "float" },
        { "moved", "result", "map_view" }, { "result", "result", "gesture_result" } },
    controller_fly_to = { method = "fly_to", { "controller", "state", "controller" }, { "view", "pointer", "map_view" },
        { "center", "pointer", "point" }, { "zoom", "value", "float" }, { "now", "value", "int64_t" },
        { "duration_ms", "value", "int64_t" }, { "moved", "result", "map_view" } },
    controller_fly_to_bounds = { method = "fly_to_bounds", { "controller", "state", "controller" },
        { "view", "pointer", "map_view" }, { "bounds", "pointer", "bounds" }, { "now", "value", "int64_t" },
        { "duration_ms", "value", "int64_t" }, { "moved", "result", "map_view" } },
    controller_fly_to_route = { method = "fly_to_route", { "controller", "state", "controller" },
        { "view", "pointer", "map_view" }, { "points", "array", "point" }, { "now", "value", "int64_t" },
        { "duration_ms", "value", "int64_t" }, { "moved", "result", "map_view" } },
    controller_steer = { method = "steer", { "controller", "state", "controller" }, { "view", "pointer", "map_view" },
        { "input", "pointer", "pad_input" }, { "now", "value", "int64_t" },
        { "scene", "pointer", "mark_scene", maybe = true }, { "moved", "result", "map_view" } },
    controller_step = { method = "step", { "controller", "state", "controller" }, { "view", "pointer", "map_view" },
        { "right", "value", "float" }, { "up", "value", "float" }, { "now", "value", "int64_t" },
        { "scene", "pointer", "mark_scene" }, { "moved", "result", "map_view" } },
    controller_steer_in_layout = { method = "steer_in_layout", { "controller", "state", "controller" },
        { "view", "pointer", "map_view" }, { "input", "pointer", "pad_input" }, { "now", "value", "int64_t" },
        { "scene", "pointer", "mark_scene" }, { "layout", "state", "layout" }, { "moved", "result", "map_view" } },
    controller_step_in_layout = { method = "step_in_layout", { "controller", "state", "controller" },
        { "view", "pointer", "map_view" }, { "right", "value", "float" }, { "up", "value", "float" },
        { "now", "value", "int64_t" }, { "scene", "pointer", "mark_scene" }, { "layout", "state", "layout" },
        { "moved", "result", "map_view" } },
    controller_reticle = { method = "reticle", { "controller", "state", "controller" },
        { "view", "pointer", "map_view" }, { "reticle", "result", "reticle" } },
    radar_offset_of = { { "viewer", "pointer", "radar_viewer" },
        { "settings", "pointer", "radar_settings", maybe = true }, { "point", "pointer", "point3" },
        { "offset", "result", "radar_offset" } },
    radar_project = { { "viewer", "pointer", "radar_viewer" },
        { "settings", "pointer", "radar_settings", maybe = true }, { "point", "pointer", "point3" },
        { "blip", "result", "radar_blip", maybe = true } },
    radar_project_offset = { { "viewer", "pointer", "radar_viewer" },
        { "settings", "pointer", "radar_settings", maybe = true }, { "offset", "pointer", "radar_offset" },
        { "blip", "result", "radar_blip", maybe = true } },
    radar_sweep = { { "viewer", "pointer", "radar_viewer" }, { "settings", "pointer", "radar_settings", maybe = true },
        { "points", "pointer", "points" }, { "blips", "buffer", "radar_blip" } },
    radar_nearest_blip = { { "blips", "array", "whole_pixel" }, { "cursor", "pointer", "whole_pixel" },
        { "index", "result", "uint32_t", maybe = true } },
    radar_rgb = { { "name", "value", "radar_color" }, { "dim", "value", "flag" }, { "color", "result", "color" } },
    radar_dimmed = { { "bright", "pointer", "color" }, { "dim", "result", "color" } },
    radar_glyph_pixels = { { "glyph", "value", "radar_glyph" }, { "pixels", "buffer", "whole_pixel" } },
    radar_classify = { { "objects", "array", "radar_object", stride = true }, { "viewer", "pointer", "radar_viewer" },
        { "looks", "buffer", "radar_look" } },
    radar_contacts_of = { { "objects", "array", "radar_object", stride = true },
        { "viewer", "pointer", "radar_viewer" }, { "contacts", "buffer", "radar_contact", stride = true } },
    radar_decode_fields = { { "header_flags", "value", "uint32_t" }, { "bytes", "array", "uint8_t" },
        { "fields", "result", "radar_fields" }, { "consumed", "result", "uint32_t" } },
    radar_is_outdoors = { { "cell", "value", "uint32_t" }, { "outdoors", "result", "flag" } },
    radar_coordinates = { { "cell", "value", "uint32_t" }, { "text", "buffer", "char" } },
    radar_compass = { { "heading", "value", "float" }, { "layout", "pointer", "compass_layout", maybe = true },
        { "center", "pointer", "pixel", maybe = true }, { "compass", "result", "compass" } },
    radar_layout_with_diameter = { { "diameter", "value", "int16_t" }, { "layout", "result", "radar_layout" } },
    radar_layout_settings = { { "layout", "pointer", "radar_layout" }, { "settings", "result", "radar_settings" } },
    radar_contact_under = { { "viewer", "pointer", "radar_viewer" },
        { "settings", "pointer", "radar_settings", maybe = true }, { "scene", "pointer", "radar_scene" },
        { "cursor", "pointer", "whole_pixel" }, { "id", "result", "uint64_t", maybe = true } },
    radar_panel_set_layout = { method = "set_layout", { "panel", "state", "radar_panel" },
        { "layout", "pointer", "radar_layout" } },
    radar_panel_set_root = { method = "set_root", { "panel", "state", "radar_panel" },
        { "root", "pointer", "whole_size" }, { "ui_scale", "value", "float" } },
    radar_panel_restore = { method = "restore", { "panel", "state", "radar_panel" },
        { "position", "pointer", "whole_pixel" } },
    radar_panel_set_locked = { method = "set_locked", { "panel", "state", "radar_panel" },
        { "locked", "value", "flag" } },
    radar_panel_select = { method = "select", { "panel", "state", "radar_panel" },
        { "id", "pointer", "uint64_t", maybe = true } },
    radar_panel_begin_generation = { method = "begin_generation", { "panel", "state", "radar_panel" } },
    radar_panel_update = { method = "update", { "panel", "state", "radar_panel" },
        { "viewer", "pointer", "radar_viewer" }, { "settings", "pointer", "radar_settings", maybe = true },
        { "scene", "pointer", "radar_scene" }, { "now", "value", "int64_t" }, { "updated", "result", "flag" } },
    radar_panel_move = { method = "move", { "panel", "state", "radar_panel" }, { "viewer", "pointer", "radar_viewer" },
        { "settings", "pointer", "radar_settings", maybe = true }, { "scene", "pointer", "radar_scene" },
        { "cursor", "pointer", "pixel", maybe = true }, { "result", "result", "panel_result" } },
    radar_panel_press = { method = "press", { "panel", "state", "radar_panel" },
        { "viewer", "pointer", "radar_viewer" }, { "settings", "pointer", "radar_settings", maybe = true },
        { "scene", "pointer", "radar_scene" }, { "cursor", "pointer", "pixel" },
        { "result", "result", "panel_result" } },
    radar_panel_release = { method = "release", { "panel", "state", "radar_panel" },
        { "result", "result", "panel_result" } },
    radar_panel_state = { method = "state", { "panel", "state", "radar_panel" },
        { "status", "result", "panel_status" } },
    radar_panel_draw = { method = "draw", { "panel", "state", "radar_panel" }, { "viewer", "pointer", "radar_viewer" },
        { "settings", "pointer", "radar_settings", maybe = true }, { "scene", "pointer", "radar_scene" },
        { "output", "state", "output" } },
}

-- The two calls that make each state.
api.makers = {
    clock_size = {  },
    clock_init = { { "clock", "state", "clock" }, { "size", "value", "uint32_t" } },
    limiter_size = {  },
    limiter_init = { { "limiter", "state", "limiter" }, { "size", "value", "uint32_t" } },
    attack_policy_size = {  },
    attack_policy_init = { { "policy", "state", "attack_policy" }, { "size", "value", "uint32_t" } },
    quick_position_size = {  },
    quick_position_init = { { "position", "state", "quick_position" }, { "size", "value", "uint32_t" } },
    output_size = {  },
    output_init = { { "output", "state", "output" }, { "size", "value", "uint32_t" } },
    callout_server_size = {  },
    callout_server_init = { { "server", "state", "callout_server" }, { "size", "value", "uint32_t" } },
    callout_client_size = {  },
    callout_client_init = { { "client", "state", "callout_client" }, { "size", "value", "uint32_t" } },
    wheel_size = {  },
    wheel_init = { { "wheel", "state", "wheel" }, { "size", "value", "uint32_t" } },
    fog_walls_size = { { "settings", "pointer", "fog_settings" }, { "size", "result", "uint32_t" } },
    fog_walls_init = { { "walls", "state", "fog_walls" }, { "size", "value", "uint32_t" },
        { "settings", "pointer", "fog_settings" } },
    fog_size = { { "settings", "pointer", "fog_settings" }, { "size", "result", "uint32_t" } },
    fog_init = { { "fog", "state", "fog" }, { "size", "value", "uint32_t" },
        { "settings", "pointer", "fog_settings" } },
    ghosts_size = { { "room", "value", "uint16_t" }, { "size", "result", "uint32_t" } },
    ghosts_init = { { "ghosts", "state", "ghosts" }, { "size", "value", "uint32_t" }, { "room", "value", "uint16_t" } },
    controller_size = {  },
    controller_init = { { "controller", "state", "controller" }, { "size", "value", "uint32_t" } },
    layout_size = {  },
    layout_init = { { "layout", "state", "layout" }, { "size", "value", "uint32_t" } },
    minimap_size = {  },
    minimap_init = { { "minimap", "state", "minimap" }, { "size", "value", "uint32_t" } },
    radar_panel_size = {  },
    radar_panel_init = { { "panel", "state", "radar_panel" }, { "size", "value", "uint32_t" } },
}

return api
