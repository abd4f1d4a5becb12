// The frame from C++, with the headers compiled into the host.
#include <tacmap/map.hpp>

#include "../scenes.hpp"
#include "host.h"

struct CppHost {
    bench::Units units;
    tacmap::MapView view;
    bench::MeshMemory memory{units.size()};
    tacmap::Mesh<std::uint32_t> mesh{memory.buffers()};
};

void seeded_places(tacmap_point* places, uint32_t count) {
    for (const tacmap::Contact& unit : bench::seeded_units(count)) *places++ = {unit.position.x, unit.position.y};
}

CppHost* cpp_open(uint32_t count, float zoom, float heading, tacmap_frame_shape shape) {
    const bool round = shape == TACMAP_FRAME_SHAPE_CIRCLE;
    return new CppHost{
        bench::seeded_units(count),
        bench::minimap_view(zoom, heading, round ? tacmap::FrameShape::circle : tacmap::FrameShape::rect)};
}

void cpp_frame(CppHost* host) {
    host->mesh.clear();
    tacmap::draw_contacts(*tacmap::MapProjection::create(host->view), host->units, host->mesh);
}

void cpp_mesh(const CppHost* host, DrawnMesh* mesh) {
    const auto vertices = host->mesh.vertices();
    const auto indices = host->mesh.indices();
    *mesh = {vertices.data(), indices.data(), static_cast<uint32_t>(vertices.size()),
             static_cast<uint32_t>(indices.size())};
}

tacmap_flag cpp_covers_the_units(const CppHost* host) {
    return bench::covers_the_units(bench::area_of(host->mesh), host->units, host->view, bench::cut_tolerance);
}

void cpp_close(CppHost* host) { delete host; }
