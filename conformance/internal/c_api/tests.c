// The C API as a C99 program uses it. fuzz.c spoils every argument, and the Python adapter runs the rules' vectors.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tacmap/c/tacmap.h>

#ifndef EXPECTED_PINGS
#define EXPECTED_PINGS 16
#endif

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == TACMAP_OK)
#define DEFAULTS(type, name) \
    type name;               \
    OK(type##_defaults(&(name), sizeof(name)))
#define STATE(type, name)                     \
    type* const name = malloc(type##_size()); \
    OK(type##_init(name, type##_size()))

static int checks;

static void expect(int holds, const char* condition, int line) {
    ++checks;
    if (holds) return;
    printf("tests.c:%d: %s\n", line, condition);
    exit(1);  // A call that failed has written no result for the next line to read.
}

/// Ten world units to a pixel.
static tacmap_map_view whole_map(void) {
    DEFAULTS(tacmap_map_view, view);
    view.frame = (tacmap_rect){0, 0, 100, 100};
    view.bounds = (tacmap_bounds){0, 0, 1000, 1000};
    return view;
}

static void every_status_has_its_own_sentence(void) {
    static char sentences[256][256];
    char unknown[256];
    uint32_t length = 0;
    OK(tacmap_status_text(-1, unknown, sizeof unknown, &length));
    for (tacmap_status status = 0; status < 256; ++status) {
        const int exists = status <= TACMAP_ERROR_WRONG_COUNT ||
                           (status >= TACMAP_ERROR_POINT_NOT_FINITE && status <= TACMAP_ERROR_BAD_LAYOUT_SETTINGS);
        char* const sentence = sentences[status];
        OK(tacmap_status_text(status, sentence, sizeof sentences[0], &length));
        EXPECT(length == strlen(sentence) && sentence[length - 1] == '.');
        // This also fails when the C++ gains an Error for which base.h has no name.
        EXPECT(exists == (strcmp(sentence, unknown) != 0));
        int repeats = 0;
        for (tacmap_status earlier = 0; earlier < status; ++earlier) repeats += !strcmp(sentence, sentences[earlier]);
        EXPECT(!exists || repeats == 0);
    }
}

static void making_state_and_defaults_is_guarded(void) {
    const uint32_t size = tacmap_minimap_size();
    char* const memory = calloc(size + 8, 1);
    EXPECT(tacmap_minimap_init(NULL, size) == TACMAP_ERROR_NULL_POINTER);
    EXPECT(tacmap_minimap_init((tacmap_minimap*)(memory + 4), size) == TACMAP_ERROR_MISALIGNED);
    EXPECT(tacmap_minimap_init((tacmap_minimap*)memory, size - 1) == TACMAP_ERROR_BUFFER_TOO_SMALL);
    EXPECT(tacmap_map_view_defaults(NULL, sizeof(tacmap_map_view)) == TACMAP_ERROR_NULL_POINTER);
    EXPECT(tacmap_map_view_defaults((tacmap_map_view*)memory, 8) == TACMAP_ERROR_UNKNOWN_STRUCT_SIZE);
    EXPECT(memory[0] == 0 && memcmp(memory, memory + 1, size + 7) == 0);
    EXPECT(tacmap_minimap_clear((tacmap_minimap*)memory) == TACMAP_ERROR_NOT_INITIALISED);
    free(memory);
}

static void a_short_buffer_gets_only_the_count(void) {
    char label[3] = "..";
    uint32_t count = 0;
    EXPECT(tacmap_cell_label(45, 10, TACMAP_LAST_COLUMN_ZERO, label, 2, &count) == TACMAP_ERROR_BUFFER_TOO_SMALL);
    EXPECT(count == 2 && strcmp(label, "..") == 0);
    OK(tacmap_cell_label(45, 10, TACMAP_LAST_COLUMN_ZERO, label, 3, &count));
    EXPECT(count == 2 && strcmp(label, "F5") == 0);

    const tacmap_ping ping = {{1, 2}, 1, {0, 0, 0, 255}, 0};
    EXPECT(tacmap_ping_encode(&ping, NULL, 0, &count) == TACMAP_ERROR_BUFFER_TOO_SMALL);
    EXPECT(count == TACMAP_PING_PAYLOAD_SIZE);
}

static void the_capacities_are_those_of_the_build_and_memcpy_rolls_back(void) {
    DEFAULTS(tacmap_capacities, capacities);
    OK(tacmap_library_capacities(&capacities));
    EXPECT(capacities.pings == EXPECTED_PINGS && tacmap_abi_version() == TACMAP_ABI_VERSION);

    STATE(tacmap_minimap, minimap);
    const tacmap_ping ping = {{1, 2}, 1, {0, 0, 0, 255}, 0};
    OK(tacmap_minimap_add(minimap, &ping, 0));
    tacmap_minimap* const saved = memcpy(malloc(tacmap_minimap_size()), minimap, tacmap_minimap_size());
    for (int i = 0; i < 40; ++i) OK(tacmap_minimap_add(minimap, &ping, 0));

    tacmap_active_ping pings[64];
    uint32_t count = 0;
    OK(tacmap_minimap_pings(minimap, 0, pings, 64, &count));
    EXPECT(count == EXPECTED_PINGS);
    OK(tacmap_minimap_pings(saved, 0, pings, 64, &count));
    EXPECT(count == 1 && pings[0].ping.position.y == 2);
    free(saved);
    free(minimap);
}

static void positions_are_read_from_the_hosts_structs(void) {
    const struct {
        char team;
        double x, height, z;
    } units[] = {{1, 1e9 + 100, 7, 900}, {2, 1e9 + 500, 7, 250}};
    DEFAULTS(tacmap_points, points);
    points.x = &units[0].x;
    points.y = &units[0].height;
    points.z = &units[0].z;
    points.count = 2;
    points.stride = sizeof units[0];
    points.doubles = 1;
    points.origin.x = 1e9;
    OK(tacmap_axes_of(TACMAP_ENGINE_UNITY, &points.axes));

    const tacmap_map_view view = whole_map();
    tacmap_pixel pixels[2];
    uint32_t count = 0;
    OK(tacmap_map_to_pixels(&view, &points, pixels, 2, &count));
    EXPECT(count == 2 && pixels[0].x == 10 && pixels[0].y == 10 && pixels[1].x == 50 && pixels[1].y == 75);
}

static void a_sweep_counts_through_all_its_points(void) {
    static tacmap_point3 places[600];
    static tacmap_radar_blip blips[600];
    for (int i = 0; i < 599; ++i) places[i].x = i == 3 ? 0 : 1000;
    DEFAULTS(tacmap_points, points);
    points.x = &places[0].x;
    points.y = &places[0].y;
    points.count = 600;
    points.stride = sizeof places[0];
    DEFAULTS(tacmap_radar_viewer, viewer);
    uint32_t count = 0;
    OK(tacmap_radar_sweep(&viewer, NULL, &points, blips, 600, &count));
    EXPECT(count == 2 && blips[0].index == 3 && blips[1].index == 599);
}

typedef struct List {
    tacmap_command commands[2048];
    tacmap_pixel points[2048];
    char text[2048];
    tacmap_output* output;
} List;

static List* new_list(void) {
    List* const list = calloc(1, sizeof *list);
    DEFAULTS(tacmap_list_buffers, buffers);
    buffers.commands = list->commands;
    buffers.commands_stride = sizeof list->commands[0];
    buffers.points = list->points;
    buffers.text = list->text;
    buffers.commands_capacity = buffers.points_capacity = buffers.text_capacity = 2048;
    STATE(tacmap_output, output);
    OK(tacmap_output_use_list(output, &buffers));
    list->output = output;
    return list;
}

static void free_list(List* list) {
    free(list->output);
    free(list);
}

static uint32_t length_of(const List* list) {
    tacmap_output_counts kept;
    OK(tacmap_output_kept(list->output, &kept));
    return kept.commands;
}

static void an_outline_is_drawn_from_the_hosts_corners(void) {
    const tacmap_map_view view = whole_map();
    tacmap_point corners[9] = {{100, 900}, {500, 900}, {300, 400}};
    const tacmap_color green = {0, 200, 0, 255};
    List* const list = new_list();
    EXPECT(tacmap_draw_outline(&view, corners, 9, &green, 2, list->output) == TACMAP_ERROR_WRONG_COUNT);
    OK(tacmap_draw_outline(&view, NULL, 0, &green, 2, list->output));
    EXPECT(length_of(list) == 0);

    OK(tacmap_draw_outline(&view, corners, 3, &green, 2, list->output));
    const tacmap_command* const line = list->commands;
    EXPECT(length_of(list) == 1 && line->kind == TACMAP_DRAW_KIND_POLYLINE && line->layer == TACMAP_LAYER_OUTLINE);
    EXPECT(line->closed && line->count == 3 && line->width == 2 && line->color.g == 200);
    EXPECT(list->points[2].x == 30 && list->points[2].y == 60);
    OK(tacmap_draw_outline(&view, corners, 8, &green, 2, list->output));
    EXPECT(length_of(list) == 2);
    free_list(list);
}

/// Two commands are the same, wherever their points or text lie in their lists.
static int are_alike(const List* list, uint32_t index, const List* other_list, uint32_t other_index) {
    const tacmap_command* const one = &list->commands[index];
    tacmap_command other;
    memcpy(&other, &other_list->commands[other_index], sizeof other);
    const int differs =
        one->kind == TACMAP_DRAW_KIND_TEXT
            ? memcmp(list->text + one->first, other_list->text + other.first, one->count)
            : memcmp(list->points + one->first, other_list->points + other.first, one->count * sizeof(tacmap_pixel));
    other.first = one->first;
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the two must have the same bits.
    return !differs && memcmp(one, &other, sizeof other) == 0;
}

static void each_layer_is_its_share_of_the_whole_map(void) {
    const tacmap_map_view view = whole_map();
    STATE(tacmap_minimap, minimap);
    OK(tacmap_minimap_add(minimap, &(tacmap_ping){{200, 300}, 1, {9, 9, 9, 255}, 0}, 0));
    OK(tacmap_minimap_set_ping_model(minimap, "model", 5, &(uint64_t){7}, &(tacmap_model_choice){0, 0}));
    DEFAULTS(tacmap_entry, entry);
    entry.has_position_key = 1;
    OK(tacmap_minimap_add_entry(minimap, &entry, &(tacmap_entry_handle){0, 0}));

    DEFAULTS(tacmap_grid_style, grid);
    DEFAULTS(tacmap_sheet, sheet);
    sheet.bounds = view.bounds;
    sheet.cell = 300;
    DEFAULTS(tacmap_shape, zone);
    zone.kind = TACMAP_SHAPE_KIND_ZONE;
    zone.radius = 200;
    zone.has_line = 1;
    zone.line.a = 255;
    DEFAULTS(tacmap_contact, contact);
    DEFAULTS(tacmap_mark, mark);
    mark.position = (tacmap_point){500, 500};
    DEFAULTS(tacmap_mark_scene, marks);
    marks.marks = &mark;
    marks.marks_stride = sizeof mark;
    DEFAULTS(tacmap_camera, camera);
    const float looking_down[16] = {0.02F, 0, 0, 0, 0, 0.02F, 0, 0, 0, 0, -0.01F, -0.01F, -5, -5, 0, 1};
    memcpy(camera.view_projection, looking_down, sizeof looking_down);
    DEFAULTS(tacmap_map_scene, scene);
    scene.has_background = scene.has_terrain = scene.has_fog = 1;
    scene.background.a = 255;
    scene.grid = &grid;
    scene.sheet = &sheet;
    scene.shapes = &zone;
    scene.shapes_stride = sizeof zone;
    scene.contacts = &contact;
    scene.contacts_stride = sizeof contact;
    scene.marks = &marks;
    scene.live = &(tacmap_live_key){0, 1, {700, 700}, 0, 0};
    scene.shapes_count = scene.contacts_count = scene.live_count = marks.marks_count = 1;
    scene.camera = &camera;
    scene.ground_height = 10;
    scene.outline_width = 3;
    scene.ping_model_size = 30;

    List* const whole = new_list();
    OK(tacmap_minimap_draw(minimap, &view, &scene, 100, whole->output));
    const uint32_t total = length_of(whole);
    for (tacmap_layer layer = TACMAP_LAYER_TERRAIN; layer <= TACMAP_LAYER_BORDER; ++layer) {
        List* const part = new_list();
        OK(tacmap_minimap_draw_layer(minimap, &view, &scene, layer, 100, part->output));
        uint32_t count = 0;
        for (uint32_t i = 0; i < total; ++i) {
            if (whole->commands[i].layer == layer) EXPECT(are_alike(whole, i, part, count++));
        }
        EXPECT(length_of(part) == count && (count > 0) == (layer <= TACMAP_LAYER_SHAPES));
        free_list(part);
    }
    free_list(whole);
    free(minimap);
}

/// More contacts than one block of the fast path, with sprites and edge markers among them.
static void a_list_keeps_whole_commands_across_draws(void) {
    enum { many = 150 };
    tacmap_contact contacts[many];
    for (uint32_t i = 0; i < many; ++i) {
        OK(tacmap_contact_defaults(&contacts[i], sizeof contacts[i]));
        contacts[i].id = i;
        contacts[i].position = (tacmap_point){i % 50 == 9 ? 5000 : 100 + 5 * (float)i, 500};
        contacts[i].edge_marker = 2;
        contacts[i].has_image = i % 50 == 7;
    }
    static tacmap_command commands[2 * many - 1];
    tacmap_pixel points[32];
    DEFAULTS(tacmap_list_buffers, buffers);
    buffers.commands = commands;
    buffers.commands_capacity = 2 * many - 1;
    buffers.commands_stride = sizeof commands[0];
    buffers.points = points;
    buffers.points_capacity = 32;
    STATE(tacmap_output, output);
    OK(tacmap_output_use_list(output, &buffers));

    const tacmap_map_view view = whole_map();
    OK(tacmap_draw_contacts(&view, contacts, many, sizeof contacts[0], output));
    EXPECT(tacmap_draw_contacts(&view, contacts, many, sizeof contacts[0], output) == TACMAP_ERROR_OUTPUT_FULL);
    tacmap_output_counts kept;
    tacmap_output_counts needed;
    OK(tacmap_output_kept(output, &kept));
    OK(tacmap_output_needed(output, &needed));
    EXPECT(kept.commands == 2 * many - 1 && needed.commands == 2 * many);
    for (uint32_t i = 0; i < kept.commands; ++i) {
        const tacmap_draw_kind kind = i % 50 == 7   ? TACMAP_DRAW_KIND_SPRITE
                                      : i % 50 == 9 ? TACMAP_DRAW_KIND_POLYGON
                                                    : TACMAP_DRAW_KIND_RECT;
        EXPECT(commands[i].id == i % many && commands[i].kind == kind && commands[i].layer == TACMAP_LAYER_CONTACTS);
    }
    EXPECT(commands[0].pixel.x == 8 && commands[0].pixel.y == 48 && commands[0].width == 4);

    OK(tacmap_output_clear(output));
    tacmap_command line = {.kind = TACMAP_DRAW_KIND_POLYLINE, .width = 1, .first = 1, .count = 2};
    EXPECT(tacmap_output_add(output, &line, 1, sizeof line, points, 2, NULL, 0, NULL, 0) ==
           TACMAP_ERROR_BUFFER_TOO_SMALL);
    free(output);
}

/// Only the last of the marks can be seen.
static void the_compass_bar_takes_any_number_of_marks(void) {
    enum { many = 1000 };
    static tacmap_compass_mark marks[many];
    OK(tacmap_compass_mark_defaults(&marks[many - 1], sizeof *marks));
    marks[many - 1].id = 77;
    marks[many - 1].position.y = 100;
    DEFAULTS(tacmap_compass_bar, bar);
    bar.rect = (tacmap_rect){0, 0, 400, 20};
    STATE(tacmap_callout_client, client);
    List* const list = new_list();
    OK(tacmap_compass_bar_draw(&bar, marks, many, sizeof *marks, NULL, list->output));
    const uint32_t once = length_of(list);
    OK(tacmap_callout_client_draw_compass_bar(client, &bar, marks, many, sizeof *marks, 0, NULL, list->output));
    EXPECT(length_of(list) == 2 * once && list->commands[once - 1].id == 77 && list->commands[2 * once - 1].id == 77);
    free_list(list);
    free(client);
}

static void the_radar_takes_any_number_of_marks(void) {
    enum { many = 1000 };
    static tacmap_radar_mark marks[many];
    for (uint32_t i = 0; i < many; ++i) {
        OK(tacmap_radar_mark_defaults(&marks[i], sizeof *marks));
        marks[i].id = i;
        marks[i].has_image = 1;
        marks[i].position.x = i == many - 1 ? 0 : 40;
    }
    DEFAULTS(tacmap_radar_scene, scene);
    scene.marks = marks;
    scene.marks_count = many;
    scene.marks_stride = sizeof *marks;
    DEFAULTS(tacmap_radar_viewer, viewer);
    STATE(tacmap_radar_panel, panel);
    List* const list = new_list();
    OK(tacmap_radar_panel_draw(panel, &viewer, NULL, &scene, list->output));
    uint32_t sprites = 0;
    tacmap_pixel last = {0, 0};
    for (uint32_t i = 0, count = length_of(list); i < count; ++i) {
        if (list->commands[i].kind != TACMAP_DRAW_KIND_SPRITE) continue;
        EXPECT(list->commands[i].id == sprites++);
        last = list->commands[i].pixel;
    }
    tacmap_panel_result result;
    OK(tacmap_radar_panel_press(panel, &viewer, NULL, &scene, &last, &result));
    EXPECT(sprites == many && result.has_selected && result.selected == many - 1);
    free_list(list);
    free(panel);
}

static void a_view_may_be_moved_in_place(void) {
    tacmap_map_view view = whole_map();
    STATE(tacmap_controller, controller);
    tacmap_gesture_result result;
    OK(tacmap_controller_pinch(controller, &view, &(tacmap_pixel){25, 50}, 2, &view, &result));
    EXPECT(result.consumed && view.zoom == 2 && view.has_center && view.center.x == 375 && view.center.y == 500);
    free(controller);
}

static void settings_are_read_back(void) {
    STATE(tacmap_minimap, minimap);
    DEFAULTS(tacmap_minimap_settings, input);
    input.has_camera_bounds = 1;
    input.camera_bounds = (tacmap_bounds){1, 2, 3, 4};
    OK(tacmap_minimap_configure(minimap, &input));
    OK(tacmap_minimap_settings_defaults(&input, sizeof input));
    OK(tacmap_minimap_get_settings(minimap, &input));
    EXPECT(input.has_camera_bounds && input.camera_bounds.north == 4);

    STATE(tacmap_attack_policy, policy);
    DEFAULTS(tacmap_attack_settings, attack);
    attack.range = 77;
    OK(tacmap_attack_policy_configure(policy, &attack));
    attack.range = NAN;
    EXPECT(tacmap_attack_policy_configure(policy, &attack) == TACMAP_ERROR_BAD_ATTACK_SETTINGS);
    OK(tacmap_attack_policy_get_settings(policy, &attack));
    EXPECT(attack.range == 77);

    STATE(tacmap_controller, controller);
    DEFAULTS(tacmap_controller_settings, gestures);
    gestures.wheel_step = 3;
    OK(tacmap_controller_configure(controller, &gestures));
    gestures.wheel_step = 0;
    OK(tacmap_controller_get_settings(controller, &gestures));
    EXPECT(gestures.wheel_step == 3);
    free(controller);
    free(policy);
    free(minimap);
}

static void a_client_makes_an_alert_from_its_class(void) {
    char key[32];
    char text[32];
    uint32_t length = 0;
    OK(tacmap_sound_key(TACMAP_ALERT_CLASS_ALLY_TOWN, key, sizeof key, &length));
    EXPECT(strcmp(key, "AllyTownUnderAttackSound") == 0);
    OK(tacmap_text_key(TACMAP_ALERT_CLASS_ALLY_TOWN, key, sizeof key, &length));
    EXPECT(strcmp(key, "Allytownattack") == 0);

    DEFAULTS(tacmap_advisor_strings, strings);
    strings.strings = &(tacmap_string){"Errors", 6, key, length, "Help %s now", 11};
    strings.strings_count = 1;
    OK(tacmap_advisor_text(TACMAP_ALERT_CLASS_ALLY_TOWN, "Ann", 3, &strings, text, sizeof text, &length));
    int64_t ms = 0;
    OK(tacmap_text_duration_ms(length, &ms));
    EXPECT(strcmp(text, "Help Ann now") == 0 && ms == 7000);
}

/// The senders of the callouts that a client has, as bits, once it has been written to.
static uint64_t heard_by(uint64_t player, tacmap_callout_client* client, tacmap_callout_server* server,
                         const tacmap_roster* roster, int64_t now) {
    uint8_t packet[1200];
    static tacmap_callout_notice notices[64];
    uint32_t size = 0, count = 0;
    tacmap_status refusal = TACMAP_OK;
    OK(tacmap_callout_server_write(server, player, roster, now, packet, sizeof packet, &size));
    OK(tacmap_callout_client_receive_packet(client, packet, size, now, notices, 64, &count, &refusal));
    tacmap_callout callouts[16];
    OK(tacmap_callout_client_list(client, now, callouts, 16, &count));
    uint64_t senders = 0;
    for (uint32_t i = 0; i < count; ++i) senders |= (uint64_t)1 << callouts[i].sender;
    return senders;
}

static void a_long_list_of_alliances_may_change_within_a_tick(void) {
    tacmap_player players[24];
    tacmap_alliance pairs[24 * 12 + 1];
    DEFAULTS(tacmap_roster, roster);
    for (uint64_t id = 0; id < 24; ++id) {
        OK(tacmap_player_defaults(&players[id], sizeof *players));
        players[id].id = id;
        for (uint64_t mate = id % 2; mate < 24; mate += 2)
            pairs[id * 12 + mate / 2] = (tacmap_alliance){id, mate, 1, 0};
    }
    roster.players = players;
    roster.players_count = 24;
    roster.players_stride = sizeof *players;
    roster.alliances = pairs;
    roster.alliances_count = 24 * 12;
    STATE(tacmap_callout_server, server);
    STATE(tacmap_callout_client, client);
    DEFAULTS(tacmap_callout_placement, placement);
    tacmap_callout_outcome outcome;
    OK(tacmap_callout_server_place(server, 2, &placement, &roster, 0, &outcome));
    OK(tacmap_callout_server_place(server, 3, &placement, &roster, 0, &outcome));
    OK(tacmap_callout_server_update(server, &roster, 0, NULL, 0));
    EXPECT(heard_by(4, client, server, &roster, 0) == 1 << 2);

    OK(tacmap_callout_server_place(server, 6, &placement, &roster, 0, &outcome));
    EXPECT(heard_by(4, client, server, &roster, 0) == (1 << 2 | 1 << 6));
    pairs[6 * 12 + 2].passive = 0;
    EXPECT(heard_by(4, client, server, &roster, 0) == 1 << 2);
    pairs[2 * 12 + 2].to_player = 2;
    EXPECT(heard_by(4, client, server, &roster, 0) == 0);
    pairs[roster.alliances_count++] = (tacmap_alliance){3, 4, 1, 0};
    EXPECT(heard_by(4, client, server, &roster, 0) == 1 << 3);

    // A pair that takes another's place counts from the next update or the next time. The first of two counts.
    pairs[2 * 12 + 2].to_player = 4;
    OK(tacmap_callout_server_update(server, &roster, 0, NULL, 0));
    EXPECT(heard_by(4, client, server, &roster, 0) == (1 << 2 | 1 << 3));
    pairs[1] = (tacmap_alliance){2, 4, 0, 0};
    EXPECT(heard_by(4, client, server, &roster, 1) == 1 << 3);
    free(client);
    free(server);
}

int main(void) {
    every_status_has_its_own_sentence();
    making_state_and_defaults_is_guarded();
    a_short_buffer_gets_only_the_count();
    the_capacities_are_those_of_the_build_and_memcpy_rolls_back();
    positions_are_read_from_the_hosts_structs();
    a_sweep_counts_through_all_its_points();
    a_list_keeps_whole_commands_across_draws();
    the_compass_bar_takes_any_number_of_marks();
    the_radar_takes_any_number_of_marks();
    a_view_may_be_moved_in_place();
    an_outline_is_drawn_from_the_hosts_corners();
    each_layer_is_its_share_of_the_whole_map();
    settings_are_read_back();
    a_long_list_of_alliances_may_change_within_a_tick();
    a_client_makes_an_alert_from_its_class();
    printf("%d checks from C passed.\n", checks);
    return 0;
}
