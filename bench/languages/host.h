// What the C++ host and the C host give to Program.cs, which times them. Each draws the same units into its own mesh.
#ifndef TACMAP_BENCH_LANGUAGES_HOST_H
#define TACMAP_BENCH_LANGUAGES_HOST_H

#include <tacmap/c/tacmap.h>

#ifdef __cplusplus
extern "C" {
#endif

struct drawn_mesh {
    const void* vertices;
    const uint32_t* indices;
    uint32_t vertices_count;
    uint32_t indices_count;
};

/// The places of the units in bench/scenes.hpp.
void seeded_places(tacmap_point* places, uint32_t count);

struct cpp_host;
struct cpp_host* cpp_open(uint32_t count, float zoom, float heading, tacmap_frame_shape shape);
void cpp_frame(struct cpp_host* host);
void cpp_mesh(const struct cpp_host* host, struct drawn_mesh* mesh);
/// Says whether the mesh has the area that the units' squares have within the frame.
tacmap_flag cpp_covers_the_units(const struct cpp_host* host);
void cpp_close(struct cpp_host* host);

struct c_host;
struct c_host* c_open(const tacmap_point* places, uint32_t count, const tacmap_map_view* view);
void c_frame(struct c_host* host);
void c_mesh(const struct c_host* host, struct drawn_mesh* mesh);
void c_close(struct c_host* host);

#ifdef __cplusplus
}
#endif
#endif
