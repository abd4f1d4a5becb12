// Drawing long routes, and splitting areas of the shapes that are hardest for it.
#include <cmath>
#include <cstddef>
#include <utility>
#include <vector>

#include <tacmap/shape.hpp>

#include "cases.hpp"

namespace bench {
namespace {

using Corners = std::vector<tacmap::WorldPoint>;

constexpr double whole_turn = 6.283185307179586;

tacmap::WorldPoint polar(double radius, double turns) {
    return {static_cast<float>(radius * std::cos(turns * whole_turn)),
            static_cast<float>(radius * std::sin(turns * whole_turn))};
}

/// `at(index, fraction)` gives each point.
template <class At>
Corners points_of(std::size_t count, At at) {
    Corners points;
    for (std::size_t i = 0; i < count; ++i)
        points.push_back(at(i, static_cast<double>(i) / static_cast<double>(count)));
    return points;
}

Corners convex(std::size_t count) {
    return points_of(count, [](std::size_t, double along) { return polar(1000, along); });
}

Corners star(std::size_t count) {
    return points_of(count, [](std::size_t i, double along) { return polar(i % 2 == 0 ? 1000 : 100, along); });
}

/// Its teeth slant, so that the boxes around their sides overlap.
Corners comb(std::size_t count) {
    Corners points = points_of(count - 2, [](std::size_t i, double along) {
        const float rise = i % 2 == 0 ? 1000 : 0;
        return tacmap::WorldPoint{static_cast<float>(along) * 1000 + rise, rise};
    });
    points.insert(points.end(), {{1000, -50}, {-100, -50}});
    return points;
}

/// A strip of ten turns, out along one edge and back along the other.
Corners spiral(std::size_t count) {
    return points_of(count, [](std::size_t, double along) {
        const double turns = 20 * (along < 0.5 ? along : 1 - along);
        return polar(100 * turns + (along < 0.5 ? 100 : 50), turns);
    });
}

double area_of(tacmap::WorldPoint a, tacmap::WorldPoint b, tacmap::WorldPoint c) {
    using tacmap::detail::to_vec;
    return cross(to_vec(b) - to_vec(a), to_vec(c) - to_vec(a)) / 2;
}

void run_split(benchmark::State& state, const Corners& points) {
    std::vector<tacmap::AreaTriangle> buffer(points.size());
    tacmap::Span<const tacmap::AreaTriangle> triangles;
    const auto tiles_the_area = [&] {
        double whole = 0;
        double pieces = 0;
        for (std::size_t i = 2; i < points.size(); ++i) whole += area_of(points[0], points[i - 1], points[i]);
        for (const auto piece : triangles)
            pieces += std::abs(area_of(points[piece.a], points[piece.b], points[piece.c]));
        return std::abs(pieces / std::abs(whole) - 1) < 1e-9;
    };
    check_and_time(
        state, [&] { triangles = tacmap::split_area(points, buffer).value_or({}); }, tiles_the_area);
}

void run_refusal(benchmark::State& state, std::size_t count) {
    const Corners points = convex(count);
    std::vector<tacmap::AreaTriangle> buffer(count);
    bool refused = false;
    const auto split = [&] {
        tacmap::Span<const tacmap::WorldPoint> unknown = points;
        benchmark::DoNotOptimize(unknown);
        const auto result = tacmap::split_area(unknown, buffer);
        refused = !result && result.error() == tacmap::Error::area_too_many_corners;
        benchmark::DoNotOptimize(&refused);
    };
    check_and_time(state, split, [&] { return refused; });
}

/// The route loops in and out of a round frame, every 100 points. With a `dash` of zero it is solid.
void run_route(benchmark::State& state, std::size_t count, float dash = 0) {
    const Corners points = points_of(count, [](std::size_t i, double) {
        const double turns = static_cast<double>(i) / 100;
        return polar(800 + 300 * std::sin(turns * whole_turn), turns * 0.7);
    });
    tacmap::MapView view{{0, 0, 800, 800}, {-1000, -1000, 1000, 1000}};
    view.shape = tacmap::FrameShape::circle;
    const tacmap::MapProjection projection = *tacmap::MapProjection::create(view);
    tacmap::MapShape route[] = {tacmap::route_shape(points, {})};
    route[0].dash = route[0].gap = dash;
    std::size_t drawn = 0;
    const auto draw = [&] {
        drawn = 0;
        tacmap::draw_shapes(projection, route, [&](const tacmap::DrawCommand& command) {
            benchmark::DoNotOptimize(&command);
            drawn += command.polyline.points.size();
        });
    };
    check_and_time(state, draw, [&] { return drawn > count / 2 && drawn < count; });
}

}  // namespace

void add_shape_cases() {
    for (const std::size_t count : {std::size_t{1000}, std::size_t{10000}}) {
        add_case("route", "tacmap", count, [count](benchmark::State& state) { run_route(state, count); });
    }
    add_case("route_dashes", "solid", 1000, [](benchmark::State& state) { run_route(state, 1000); });
    add_case("route_dashes", "too_fine", 1000, [](benchmark::State& state) { run_route(state, 1000, 0.001F); });
    const std::pair<const char*, Corners (*)(std::size_t)> areas[] = {
        {"split_convex", convex}, {"split_star", star}, {"split_comb", comb}, {"split_spiral", spiral}};
    for (const auto& area : areas) {
        for (const std::size_t count : {std::size_t{1000}, tacmap::most_area_corners}) {
            add_case(area.first, "tacmap", count,
                     [make = area.second, count](benchmark::State& state) { run_split(state, make(count)); });
        }
    }
    add_case("split_refused", "tacmap", 1000000, [](benchmark::State& state) { run_refusal(state, 1000000); });
}

}  // namespace bench
