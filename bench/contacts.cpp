// From the host's units to finished vertices and indices: through a mesh, through a sink, and by the engine's own loop.
#include <cstddef>
#include <cstdint>
#include <vector>

#include <tacmap/fog.hpp>
#include <tacmap/map.hpp>

#include "scenes.hpp"

namespace bench {
namespace {

[[gnu::noinline]] void by_mesh(const Units& units, const tacmap::MapView& view, tacmap::Mesh<std::uint32_t>& mesh) {
    mesh.clear();
    tacmap::draw_contacts(*tacmap::MapProjection::create(view), units, mesh);
}

[[gnu::noinline]] void by_sink(const Units& units, const tacmap::MapView& view, Triangles& out) {
    out.clear();
    tacmap::draw_contacts(*tacmap::MapProjection::create(view), units, [&](const tacmap::DrawCommand& command) {
        if (command.kind == tacmap::DrawKind::rect) {
            const tacmap::Rect area = command.rect.area;
            out.quad(area.x, area.y, area.x + area.width, area.y + area.height, packed(command.rect.color));
        } else if (command.kind == tacmap::DrawKind::polygon) {
            out.fan(command.polygon.points, packed(command.polygon.color));
        }
    });
}

[[gnu::noinline]] void by_loop(const Units& units, const tacmap::MapView& view, Triangles& out) {
    out.clear();
    draw_by_hand(units, view, out);
}

void run_mesh(benchmark::State& state, const Units& units, const tacmap::MapView& view) {
    MeshMemory memory(units.size());
    tacmap::Mesh<std::uint32_t> mesh(memory.buffers());
    check_and_time(
        state, [&] { by_mesh(units, view, mesh); },
        [&] { return !mesh.fell_short() && covers_the_units(area_of(mesh), units, view, cut_tolerance); });
    count_allocations(state, [&] { by_mesh(units, view, mesh); });
}

/// The fog's worst case: it is asked about every unit, and hides none.
void run_mesh_in_fog(benchmark::State& state, const Units& units, const tacmap::MapView& view) {
    const tacmap::FogSettings settings{view.bounds, (view.bounds.east - view.bounds.west) / 512, view.wrap};
    std::vector<std::uint64_t> cells(*tacmap::Fog::words_needed(settings));
    tacmap::Fog fog = *tacmap::Fog::create(settings, cells);
    fog.reveal_all(tacmap::FogState::visible);
    MeshMemory memory(units.size());
    tacmap::Mesh<std::uint32_t> mesh(memory.buffers());
    const auto work = [&] {
        mesh.clear();
        tacmap::draw_contacts(*tacmap::MapProjection::create(view), units, fog, mesh);
    };
    check_and_time(state, work, [&] { return covers_the_units(area_of(mesh), units, view, cut_tolerance); });
}

template <auto Draw>
void run_triangles(benchmark::State& state, const Units& units, const tacmap::MapView& view) {
    Triangles out(units.size());
    const double tolerance = Draw == by_loop ? uncut_tolerance : cut_tolerance;
    check_and_time(
        state, [&] { Draw(units, view, out); }, [&] { return covers_the_units(out.area(), units, view, tolerance); });
    count_allocations(state, [&] { Draw(units, view, out); });
}

}  // namespace

void add_contact_cases() {
    add_view_cases("mesh", run_mesh);
    add_view_cases("mesh_in_fog", run_mesh_in_fog);
    add_view_cases("sink", run_triangles<by_sink>);
    add_view_cases("loop", run_triangles<by_loop>);
}

}  // namespace bench
