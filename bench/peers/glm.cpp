// The workloads in GLM.
#include <glm/glm.hpp>

#include "../jobs.hpp"

namespace bench {
namespace {

template <class Point>
glm::vec2 ground(const Point& point) {
    return {point.x, point.y};
}

void project(MapJob map, const Points& points, Pixel* __restrict pixels) {
    const glm::vec2 scale(map.xx, map.yy);
    const glm::vec2 offset(map.dx, map.dy);
    for (std::size_t i = 0; i < points.count; ++i) {
        const glm::vec2 pixel = ground(points.pairs[i]) * scale + offset;
        pixels[i] = {pixel.x, pixel.y};
    }
}

void project_turned(MapJob map, const Points& points, Pixel* __restrict pixels) {
    const glm::mat2 matrix(map.xx, map.yx, map.xy, map.yy);
    const glm::vec2 offset(map.dx, map.dy);
    for (std::size_t i = 0; i < points.count; ++i) {
        const glm::vec2 pixel = matrix * ground(points.pairs[i]) + offset;
        pixels[i] = {pixel.x, pixel.y};
    }
}

std::size_t sweep(RadarJob radar, const Points& points, Blip* __restrict blips) {
    const glm::mat2 to_panel = glm::mat2(radar.cosine, -radar.sine, -radar.sine, -radar.cosine) * radar.scale;
    std::size_t seen = 0;
    for (std::size_t i = 0; i < points.count; ++i) {
        const glm::vec2 offset = ground(points.triples[i]) - ground(radar.viewer);
        const glm::ivec2 pixel(to_panel * offset + ground(radar.center));
        const bool dim = glm::abs(points.triples[i].z - radar.viewer.z) >= radar.dim_height;
        blips[seen] = {static_cast<std::uint32_t>(i) | static_cast<std::uint32_t>(dim) * dim_bit,
                       static_cast<std::int16_t>(pixel.x), static_cast<std::int16_t>(pixel.y)};
        seen += static_cast<std::size_t>(glm::dot(offset, offset) < radar.reach_squared);
    }
    return seen;
}

void cells(GridJob grid, const Points& points, std::int32_t* __restrict out) {
    const std::int32_t last = grid.divisions - 1;
    for (std::size_t i = 0; i < points.count; ++i) {
        const glm::vec2 position = (ground(points.pairs[i]) - ground(grid.south_west)) * ground(grid.cells_a_unit);
        const glm::ivec2 cell = glm::clamp(glm::ivec2(position), 0, last);
        out[i] = cell.x * grid.divisions + last - cell.y;
    }
}

}  // namespace

const Peer glm_peer{"glm", false, project, project_turned, sweep, cells};

}  // namespace bench
