// The C API as a C99 program uses it. fuzz.c spoils every argument, and the Python adapter runs the rules' vectors.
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
    OK(type##_defaults(&name, sizeof name))
#define STATE(type, name)                     \
    type* const name = malloc(type##_size()); \
    OK(type##_init(name, type##_size()))

static int checks, failures;

static void expect(int holds, const char* condition, int line) {
    ++checks;
    if (holds) return;
    ++failures;
    printf("tests.c:%d: %s\n", line, condition);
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
                           (status >= TACMAP_ERROR_POINT_NOT_FINITE && status <= TACMAP_ERROR_TOO_MANY_MUTED);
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

static void too_many_marks_are_refused(void) {
    DEFAULTS(tacmap_capacities, capacities);
    OK(tacmap_library_capacities(&capacities));
    tacmap_compass_mark* const marks = calloc(capacities.marks + 1, sizeof *marks);
    DEFAULTS(tacmap_compass_bar, bar);
    bar.rect = (tacmap_rect){0, 0, 400, 20};
    STATE(tacmap_output, measure);
    EXPECT(tacmap_compass_bar_draw(&bar, marks, capacities.marks + 1, sizeof *marks, NULL, measure) ==
           TACMAP_ERROR_TOO_MANY_MARKS);
    EXPECT(tacmap_compass_bar_draw(&bar, marks, capacities.marks, sizeof *marks, NULL, measure) ==
           TACMAP_ERROR_OUTPUT_FULL);
    free(measure);
    free(marks);
}

static void a_view_may_be_moved_in_place(void) {
    tacmap_map_view view = whole_map();
    STATE(tacmap_controller, controller);
    tacmap_gesture_result result;
    OK(tacmap_controller_pinch(controller, &view, &(tacmap_pixel){25, 50}, 2, &view, &result));
    EXPECT(result.consumed && view.zoom == 2 && view.has_center && view.center.x == 375 && view.center.y == 500);
    free(controller);
}

int main(void) {
    every_status_has_its_own_sentence();
    making_state_and_defaults_is_guarded();
    a_short_buffer_gets_only_the_count();
    the_capacities_are_those_of_the_build_and_memcpy_rolls_back();
    positions_are_read_from_the_hosts_structs();
    a_sweep_counts_through_all_its_points();
    a_list_keeps_whole_commands_across_draws();
    too_many_marks_are_refused();
    a_view_may_be_moved_in_place();
    printf("%d checks from C, %d failed.\n", checks, failures);
    return failures != 0;
}
