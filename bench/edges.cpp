// What a round frame costs things that are out of view, and so are drawn at its edge. Each ratio is `round` to
// `square`.
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include <tacmap/minimap.hpp>

#include "scenes.hpp"

namespace bench {
namespace {

using Mesh = tacmap::Mesh<std::uint32_t>;

Units far_units(std::size_t count) {
    Units units;
    for (tacmap::Contact unit : seeded_units(2 * count + 16)) {
        unit.edge_marker = true;
        if (units.size() < count && std::hypot(unit.position.x, unit.position.y) > 3000) units.push_back(unit);
    }
    return units;
}

template <class Draw>
void time_at_edge(benchmark::State& state, std::size_t count, tacmap::FrameShape shape, Draw draw) {
    const tacmap::MapView view = minimap_view(4, 30, shape);
    MeshMemory memory(8 * count);
    Mesh mesh(memory.buffers());
    const auto work = [&] {
        mesh.clear();
        draw(*tacmap::MapProjection::create(view), mesh);
    };
    check_and_time(state, work, [&] {
        for (const tacmap::MeshVertex& vertex : mesh.vertices()) {
            if (std::hypot(vertex.position.x - 128, vertex.position.y - 128) < 110) return false;
        }
        return !mesh.fell_short() && mesh.vertices().size() >= 3 * count;
    });
}

void add_cases(const char* name, tacmap::FrameShape shape) {
    add_case("edge_markers", name, 1000, [shape](benchmark::State& state) {
        const Units units = far_units(1000);
        time_at_edge(state, units.size(), shape, [&](const tacmap::MapProjection& projection, Mesh& mesh) {
            tacmap::draw_contacts(projection, units, mesh);
        });
    });
    add_case("edge_pings", name, 16, [shape](benchmark::State& state) {
        tacmap::Minimap<> minimap;
        for (const tacmap::Contact& unit : far_units(16)) minimap.add(*tacmap::Ping::create(unit.position, 5), 0);
        time_at_edge(state, 16, shape, [&](const tacmap::MapProjection& projection, Mesh& mesh) {
            tacmap::draw_pings(projection, minimap.pings(), 100, std::nullopt, {}, mesh);
        });
    });
}

}  // namespace

void add_edge_cases() {
    add_cases("square", tacmap::FrameShape::rect);
    add_cases("round", tacmap::FrameShape::circle);
}

}  // namespace bench
