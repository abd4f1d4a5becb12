// Stand-ins for the host's names that the documentation's snippets use. They are compiled, never linked.
#pragma once

#include <optional>
#include <string_view>
#include <tacmap/tacmap.hpp>
#include <vector>

struct Vector3 {
    float x, y, z;
};

struct Unit {
    tacmap::HostId id;
    Vector3 position, forward;
    tacmap::Color color;
    bool in_fog;
};

extern tacmap::Minimap<> minimap;
extern tacmap::AttackPolicy<> policy;
extern tacmap::PingLimiter<> limiter;
extern tacmap::RadarPanel panel;
extern const tacmap::MapProjection& map;
extern const tacmap::Axes axes;

extern std::vector<Unit> units;
extern Unit player;
extern tacmap::Millis now;
extern tacmap::Pixel cursor;
extern tacmap::WorldPoint camera_target, point_under_cursor, ann_camera, bo_camera, victim_position, spawn_point,
    target;
extern tacmap::HostId my_feature, tank_id, turret_id, space_id;
extern tacmap::ImageId terrain_texture, fog_texture;
extern tacmap::EntityState entity_state;
extern float camera_heading, view_projection[16];
extern const char* bytes;
extern std::size_t size;
extern std::uint32_t skip_flags;
extern std::string_view model_name, typed_text;
extern bool left_down, left_up, mouse_moved, alt_g, escape_or_right_click, space, key_repeat, resized, is_dead;

void log(const char* message);
void say(std::string_view message);
void skip(std::size_t count);

void render(const tacmap::DrawCommand& command);
void fill_rect(tacmap::Rect area, tacmap::Color color);
void draw_lines(const tacmap::PolylineCommand& line);
void draw_triangle_fan(const tacmap::PolygonCommand& polygon);
void draw_text(const tacmap::TextCommand& text);
void draw_sprite(const tacmap::SpriteCommand& sprite);
void draw_marker(tacmap::Pixel pixel, bool as_arrow);
std::optional<tacmap::ImageId> load_model(std::string_view name);

void move_camera(tacmap::WorldPoint to);
void ask_server_to_signal(tacmap::WorldPoint at);
void select_or_order();
void end_box_selection();
void pass_event_on();
void cancel_pending_command();
void run_key_binding();
void select_object(tacmap::HostId id);
void show_tooltip(tacmap::HostId id);
void store_for_character(tacmap::WholePixel position);
void store_for_character(bool locked);

bool is_passive(tacmap::HostId from, tacmap::HostId to);
bool asks_for_help(tacmap::HostId from, tacmap::HostId to);
std::string_view game_string(std::string_view section, std::string_view key);
void send_ping(tacmap::HostId recipient, const tacmap::PingPayload& payload);
void play_sound(tacmap::HostId recipient, std::string_view key);
void show_message(tacmap::HostId recipient, std::string_view text, tacmap::Millis stay, tacmap::Millis fade);

std::optional<tacmap::WorldPoint> position_of(tacmap::HostId key);
std::optional<float> heading_of(tacmap::HostId key);
std::optional<tacmap::GroundHit> collide_segment(const tacmap::GroundSegment& segment);
void place_at(tacmap::WorldPoint3 point);
