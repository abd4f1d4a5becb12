// A minimap in C99 and SDL2: units march over a map, and a click pings it.
#include <SDL.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tacmap/c/tacmap.h>

#if !SDL_VERSION_ATLEAST(2, 0, 20)
#error "This needs SDL 2.0.20 or later."
#endif

#define COUNT(array) ((uint32_t)(sizeof(array) / sizeof((array)[0])))

enum { window_size = 512, margin = 16, unit_count = 48, terrain_size = 256, terrain_image = 1, frame_ms = 16 };

static void check(tacmap_status status) {
    char text[256];
    uint32_t length;
    if (status == TACMAP_OK) return;
    const int known = tacmap_status_text(status, text, sizeof text, &length) == TACMAP_OK;
    (void)fprintf(stderr, "tacmap: %s\n", known ? text : "unknown status");
    exit(1);
}

static void check_sdl(int succeeded) {
    if (succeeded) return;
    (void)fprintf(stderr, "SDL: %s\n", SDL_GetError());
    exit(1);
}

// The game: three armies, each of which marches in a column round a circle.

static void place_units(tacmap_contact* units, int64_t now) {
    static const tacmap_color colors[3] = {{255, 70, 60, 255}, {80, 160, 255, 255}, {255, 220, 70, 255}};
    static const tacmap_point camps[3] = {{-450, 400}, {400, 250}, {-50, -480}};
    for (int i = 0; i < unit_count; ++i) {
        const int army = i % 3, file = i / 3 % 2, rank = i / 6;
        const double angle = (double)now / 4000 + army * 2 - rank * 0.16, radius = 290 + file * 45;
        check(tacmap_contact_defaults(&units[i], sizeof units[i]));
        units[i].id = (uint64_t)i;
        units[i].position.x = camps[army].x + (float)(radius * cos(angle));
        units[i].position.y = camps[army].y + (float)(radius * sin(angle));
        units[i].color = colors[army];
        units[i].size = rank == 0 ? 8 : 6;
    }
}

static SDL_Texture* make_terrain(SDL_Renderer* renderer) {
    static tacmap_color texels[terrain_size][terrain_size];
    SDL_Texture* texture =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, terrain_size, terrain_size);
    check_sdl(texture != NULL);
    for (int y = 0; y < terrain_size; ++y) {
        for (int x = 0; x < terrain_size; ++x) {
            const double height = sin(x / 31.0 + sin(y / 23.0)) + cos(y / 37.0 + sin(x / 19.0) / 2);
            const tacmap_color water = {30, 60, 100, 255};
            const tacmap_color land = {(uint8_t)(55 + 12 * height), (uint8_t)(90 + 14 * height), 50, 255};
            texels[y][x] = height < -1.2 ? water : land;
        }
    }
    check_sdl(SDL_UpdateTexture(texture, NULL, texels, sizeof texels[0]) == 0);
    return texture;
}

// The minimap. tacmap allocates nothing, so its state and the mesh's buffers are all here.

typedef struct hud {
    tacmap_map_view view;
    tacmap_minimap* minimap;
    tacmap_output* mesh;
    tacmap_vertex vertices[4096];
    uint16_t indices[8192];
    tacmap_batch batches[16];
} hud;

static void start_hud(hud* self) {
    tacmap_mesh_buffers buffers;

    check(tacmap_map_view_defaults(&self->view, sizeof self->view));
    self->view.frame = (tacmap_rect){margin, margin, window_size - 2 * margin, window_size - 2 * margin};
    self->view.bounds = (tacmap_bounds){.west = -1000, .south = -1000, .east = 1000, .north = 1000};

    self->minimap = malloc(tacmap_minimap_size());
    check(tacmap_minimap_init(self->minimap, tacmap_minimap_size()));

    check(tacmap_mesh_buffers_defaults(&buffers, sizeof buffers));
    buffers.vertices = self->vertices;
    buffers.vertices_capacity = COUNT(self->vertices);
    buffers.indices = self->indices;
    buffers.indices_capacity = COUNT(self->indices);
    buffers.batches = self->batches;
    buffers.batches_capacity = COUNT(self->batches);
    self->mesh = malloc(tacmap_output_size());
    check(tacmap_output_init(self->mesh, tacmap_output_size()));
    check(tacmap_output_use_mesh(self->mesh, &buffers));
}

static void ping_under(hud* self, tacmap_pixel pixel, int64_t now) {
    tacmap_ping ping = {.seconds = 4, .color = {0, 255, 0, 255}, .flags = TACMAP_PING_EXTRA_EFFECTS};
    tacmap_flag on_map;
    check(tacmap_map_pick(&self->view, &pixel, &on_map, &ping.position));
    if (!on_map) return;
    check(tacmap_minimap_add(self->minimap, &ping, now));
    printf("ping at %.0f, %.0f\n", ping.position.x, ping.position.y);
}

static void fill_mesh(hud* self, const tacmap_contact* units, int64_t now) {
    tacmap_grid_style grid;
    tacmap_map_scene scene;

    check(tacmap_grid_style_defaults(&grid, sizeof grid));
    grid.labels = TACMAP_GRID_LABELS_NONE;  // SDL has no text of its own.

    check(tacmap_map_scene_defaults(&scene, sizeof scene));
    scene.has_terrain = 1;
    scene.terrain = (tacmap_surface){.has_image = 1, .image = terrain_image, .color = {255, 255, 255, 255}};
    scene.grid = &grid;
    scene.contacts = units;
    scene.contacts_count = unit_count;
    scene.contacts_stride = sizeof *units;
    scene.ping_marker_scale = 2;

    check(tacmap_output_clear(self->mesh));
    check(tacmap_minimap_draw(self->minimap, &self->view, &scene, now, self->mesh));
}

// SDL reads the vertices where they lie: one call for each batch.
static void render_mesh(const hud* self, SDL_Renderer* renderer, SDL_Texture* terrain) {
    tacmap_output_counts kept;
    check(tacmap_output_kept(self->mesh, &kept));
    for (uint32_t i = 0; i < kept.batches; ++i) {
        const tacmap_batch* batch = &self->batches[i];
        const tacmap_vertex* first = &self->vertices[batch->first_vertex];
        SDL_Texture* texture = batch->has_image && batch->image == terrain_image ? terrain : NULL;
        const int stride = sizeof *first;
        check_sdl(SDL_RenderGeometryRaw(renderer, texture, &first->position.x, stride, (const SDL_Color*)&first->color,
                                        stride, &first->uv.u, stride, (int)batch->vertex_count,
                                        &self->indices[batch->first_index], (int)batch->index_count,
                                        sizeof self->indices[0]) == 0);
    }
}

// The program.

typedef struct options {
    int frames;  // 0 runs until the window is closed.
    const char* screenshot;
    SDL_Event click;
} options;

static void refuse(const char* fault, const char* argument) {
    (void)fprintf(stderr, "%s%s\nusage: minimap [--frames COUNT] [--click X Y] [--screenshot FILE.bmp]\n", fault,
                  argument);
    exit(2);
}

static int number_of(const char* text, long least) {
    char* end;
    const long number = strtol(text, &end, 10);
    if (end != text && *end == '\0' && number >= least && number <= 100000) return (int)number;
    refuse(least ? "Not a whole number from 1 to 100000: " : "Not a whole number from 0 to 100000: ", text);
    return 0;
}

static options read_options(int argc, char** argv) {
    options given = {0};
    for (int i = 1; i < argc; ++i) {
        if (strcmp(argv[i], "--frames") == 0 && i + 1 < argc) {
            given.frames = number_of(argv[++i], 1);
        } else if (strcmp(argv[i], "--screenshot") == 0 && i + 1 < argc) {
            given.screenshot = argv[++i];
        } else if (strcmp(argv[i], "--click") == 0 && i + 2 < argc) {
            given.click.button = (SDL_MouseButtonEvent){.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT};
            given.click.button.x = number_of(argv[++i], 0);
            given.click.button.y = number_of(argv[++i], 0);
        } else {
            refuse("Unknown or incomplete option: ", argv[i]);
        }
    }
    if (given.screenshot && !given.frames) given.frames = 1;
    return given;
}

static void save_screenshot(SDL_Renderer* renderer, const char* path) {
    SDL_Surface* picture = SDL_CreateRGBSurfaceWithFormat(0, window_size, window_size, 24, SDL_PIXELFORMAT_BGR24);
    const SDL_Rect all = {0, 0, window_size, window_size};
    check_sdl(picture != NULL);
    check_sdl(SDL_RenderReadPixels(renderer, &all, SDL_PIXELFORMAT_BGR24, picture->pixels, picture->pitch) == 0);
    check_sdl(SDL_SaveBMP(picture, path) == 0);
    SDL_FreeSurface(picture);
}

// Returns 0 when it is time to quit.
static int take_events(hud* self, int64_t now) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_QUIT || (event.type == SDL_KEYDOWN && event.key.keysym.sym == SDLK_ESCAPE)) return 0;
        if (event.type == SDL_MOUSEBUTTONDOWN && event.button.button == SDL_BUTTON_LEFT) {
            ping_under(self, (tacmap_pixel){(float)event.button.x, (float)event.button.y}, now);
        }
    }
    return 1;
}

int main(int argc, char** argv) {
    static hud map;
    tacmap_contact units[unit_count];
    options given = read_options(argc, argv);
    SDL_Window* window;
    SDL_Renderer* renderer;
    SDL_Texture* terrain;

    check_sdl(SDL_Init(SDL_INIT_VIDEO) == 0);
    check_sdl(SDL_CreateWindowAndRenderer(window_size, window_size, 0, &window, &renderer) == 0);
    SDL_SetWindowTitle(window, "tacmap in C: click to ping");
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    terrain = make_terrain(renderer);
    start_hud(&map);
    if (given.click.type) SDL_PushEvent(&given.click);

    for (int64_t frame = 1; !given.frames || frame <= given.frames; ++frame) {
        // A counted run has a clock of its own, so that its picture does not depend on the machine's speed.
        const int64_t now = given.frames ? frame * frame_ms : (int64_t)SDL_GetTicks64();
        if (!take_events(&map, now)) break;
        place_units(units, now);
        fill_mesh(&map, units, now);

        SDL_SetRenderDrawColor(renderer, 16, 18, 22, 255);
        SDL_RenderClear(renderer);
        render_mesh(&map, renderer, terrain);
        if (given.screenshot && frame == given.frames) save_screenshot(renderer, given.screenshot);
        SDL_RenderPresent(renderer);
        if (!given.frames) SDL_Delay(frame_ms);
    }

    free(map.mesh);
    free(map.minimap);
    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
