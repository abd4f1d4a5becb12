// What the C++ host and the C host give to Program.cs, which times them. Each draws the same units into its own mesh.
#ifndef TACMAP_BENCH_LANGUAGES_HOST_H
#define TACMAP_BENCH_LANGUAGES_HOST_H

#include <tacmap/c/tacmap.h>

#ifdef __cplusplus
extern "C" {
#endif

struct DrawnMesh {
    const void* vertices;
    const uint32_t* indices;
    uint32_t vertices_count;
    uint32_t indices_count;
};

/// The places of the units in bench/scenes.hpp.
void seeded_places(tacmap_point* places, uint32_t count);

struct CppHost;
struct CppHost* cpp_open(uint32_t count, float zoom, float heading, tacmap_frame_shape shape);
void cpp_frame(struct CppHost* host);
void cpp_mesh(const struct CppHost* host, struct DrawnMesh* mesh);
/// Says whether the mesh has the area that the units' squares have within the frame.
tacmap_flag cpp_covers_the_units(const struct CppHost* host);
void cpp_close(struct CppHost* host);

struct CHost;
struct CHost* c_open(const tacmap_point* places, uint32_t count, const tacmap_map_view* view);
void c_frame(struct CHost* host);
void c_mesh(const struct CHost* host, struct DrawnMesh* mesh);
void c_close(struct CHost* host);

#ifdef __cplusplus
}
#endif
#endif
