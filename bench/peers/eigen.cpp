// The workloads in Eigen, as whole-array expressions over a column a point. It has none that filters, as the radar
// must.
#include <Eigen/Core>

#include "../jobs.hpp"

namespace bench {
namespace {

Eigen::Index columns(const Points& points) { return static_cast<Eigen::Index>(points.count); }

Eigen::Map<const Eigen::Array2Xf> input(const Points& points) { return {&points.pairs->x, 2, columns(points)}; }

void project(MapJob map, const Points& points, Pixel* pixels) {
    Eigen::Map<Eigen::Array2Xf>(&pixels->x, 2, columns(points)) =
        (input(points).colwise() * Eigen::Array2f(map.xx, map.yy)).colwise() + Eigen::Array2f(map.dx, map.dy);
}

void project_turned(MapJob map, const Points& points, Pixel* pixels) {
    const Eigen::Matrix2f matrix{{map.xx, map.xy}, {map.yx, map.yy}};
    Eigen::Map<Eigen::Matrix2Xf>(&pixels->x, 2, columns(points)) =
        matrix.lazyProduct(input(points).matrix()).colwise() + Eigen::Vector2f(map.dx, map.dy);
}

void cells(GridJob grid, const Points& points, std::int32_t* out) {
    const std::int32_t last = grid.divisions - 1;
    const auto in = input(points);
    Eigen::Map<Eigen::Array<std::int32_t, 1, Eigen::Dynamic>>(out, columns(points)) =
        ((in.row(0) - grid.south_west.x) * grid.cells_a_unit.x).cast<int>().max(0).min(last) * grid.divisions + last -
        ((in.row(1) - grid.south_west.y) * grid.cells_a_unit.y).cast<int>().max(0).min(last);
}

}  // namespace

const Peer eigen_peer{"eigen", false, project, project_turned, nullptr, cells};

}  // namespace bench
