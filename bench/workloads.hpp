// The batch workloads. Each runs as tacmap or as a peer, and judges the output by tacmap's one-point calls.
// A peer rounds in its own way, so it may differ by a hair; tacmap may not.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdlib>

#include <tacmap/grid.hpp>
#include <tacmap/map.hpp>
#include <tacmap/radar.hpp>

#include "cases.hpp"
#include "field.hpp"

namespace bench {

inline constexpr tacmap::Bounds map_bounds{-7680, -5632, 8192, 6144};
inline constexpr tacmap::RadarViewer radar_viewer{{40, -25, 1}, 37};

inline const Field& map_field() {
    static const Field field(map_bounds);
    return field;
}

/// A square of twice the area that the radar reaches.
inline const Field& radar_field() {
    constexpr WorldPoint3 middle = radar_viewer.position;
    constexpr float half = 92.75F;
    static const Field field({middle.x - half, middle.y - half, middle.x + half, middle.y + half});
    return field;
}

template <class Test>
bool holds_for_all(std::size_t count, Test test) {
    for (std::size_t i = 0; i < count; ++i) {
        if (!test(i)) return false;
    }
    return true;
}

struct MapWorkload {
    static constexpr auto field = map_field;
    static constexpr bool reads_height = false;
    float heading;

    tacmap::MapProjection projection() const {
        return *tacmap::MapProjection::create({{16, 16, 256, 256}, map_bounds, WorldPoint{900, -300}, 1.5F, heading});
    }

    auto function_of(const Peer& peer) const { return heading == 0 ? peer.project : peer.project_turned; }

    bool within(float slack, const Points& points, const Pixel* pixels) const {
        return holds_for_all(points.count, [&, map = projection()](std::size_t i) {
            const Pixel wanted = map.to_pixel(points.pairs[i]);
            return std::fabs(pixels[i].x - wanted.x) <= slack && std::fabs(pixels[i].y - wanted.y) <= slack;
        });
    }

    void run_tacmap(benchmark::State& state, const Points& points) const {
        auto* const pixels = fresh_output<Pixel>(points.count);
        const tacmap::MapProjection map = projection();
        const tacmap::PointView view = view_of(points, reads_height);
        check_and_time(
            state,
            [&] {
                map.to_pixels(view, {pixels, points.count});
            },
            [&] { return within(0, points, pixels); });
    }

    void run_peer(benchmark::State& state, const Peer& peer, const Points& points) const {
        auto* const pixels = fresh_output<Pixel>(points.count);
        const tacmap::Affine matrix = projection().world_to_pixel();
        const MapJob job{matrix.xx, matrix.xy, matrix.dx, matrix.yx, matrix.yy, matrix.dy};
        const auto project = function_of(peer);
        check_and_time(
            state, [&] { project(job, points, pixels); }, [&] { return within(1e-3F, points, pixels); });
    }
};

struct RadarWorkload {
    static constexpr auto field = radar_field;
    static constexpr bool reads_height = true;
    tacmap::RadarProjection radar = *tacmap::RadarProjection::create(radar_viewer);

    static auto function_of(const Peer& peer) { return peer.sweep; }

    static RadarJob job() {
        const tacmap::RadarSettings settings;
        const float radians = radar_viewer.heading * 0.017453292F;
        const float reach = settings.outdoor_range - 1;
        return {radar_viewer.position,
                std::sin(radians),
                std::cos(radians),
                reach * reach,
                settings.radius / settings.outdoor_range,
                settings.dim_height,
                settings.center};
    }

    static Blip plain(const Blip& blip) { return blip; }
    static Blip plain(const tacmap::RadarBlip& blip) {
        return {static_cast<std::uint32_t>(blip.index()) | (blip.dim() ? dim_bit : 0),
                static_cast<std::int16_t>(blip.pixel().x), static_cast<std::int16_t>(blip.pixel().y)};
    }

    /// With slack, a pixel may be one off, and a point on the very edge of the range may be in or out.
    template <class AnyBlip>
    bool within(int slack, const Points& points, const AnyBlip* blips, std::size_t seen) const {
        const float reach_squared = job().reach_squared;
        std::size_t next = 0;
        const auto is_right = [&](std::size_t i) {
            const bool listed = next < seen && (plain(blips[next]).index_and_dim & ~dim_bit) == i;
            const Blip got = listed ? plain(blips[next++]) : Blip{};
            const auto wanted = radar.project(points.triples[i]);
            if (listed != wanted.has_value()) {
                const tacmap::RadarOffset offset = radar.offset_of(points.triples[i]);
                const float distance_squared = offset.right * offset.right + offset.forward * offset.forward;
                return slack > 0 && std::fabs(distance_squared - reach_squared) < 0.01F;
            }
            return !listed ||
                   (std::abs(got.x - wanted->pixel().x) <= slack && std::abs(got.y - wanted->pixel().y) <= slack &&
                    (got.index_and_dim >= dim_bit) == wanted->dim());
        };
        return holds_for_all(points.count, is_right) && next == seen;
    }

    void run_tacmap(benchmark::State& state, const Points& points) const {
        auto* const blips = fresh_output<tacmap::RadarBlip>(points.count);
        const tacmap::PointView view = view_of(points, reads_height);
        std::size_t seen = 0;
        check_and_time(
            state,
            [&] {
                seen = radar.sweep(view, {blips, points.count}).size();
            },
            [&] { return within(0, points, blips, seen); });
        state.counters["in_range"] = static_cast<double>(seen);
    }

    void run_peer(benchmark::State& state, const Peer& peer, const Points& points) const {
        auto* const blips = fresh_output<Blip>(points.count);
        std::size_t seen = 0;
        check_and_time(
            state, [&, given = job()] { seen = peer.sweep(given, points, blips); },
            [&] { return within(1, points, blips, seen); });
    }
};

struct GridWorkload {
    static constexpr auto field = map_field;
    static constexpr bool reads_height = false;
    tacmap::Grid grid = *tacmap::Grid::create(map_bounds);

    static auto function_of(const Peer& peer) { return peer.cells; }

    /// Each cell is that of a point no further than `slack` from the given one.
    bool within(float slack, const Points& points, const tacmap::CellId* cells) const {
        return holds_for_all(points.count, [&](std::size_t i) {
            const auto fits = [&, at = points.pairs[i]](float east, float north) {
                return *grid.cell_at({at.x + east, at.y + north}) == cells[i];
            };
            return fits(slack, slack) || fits(slack, -slack) || fits(-slack, slack) || fits(-slack, -slack);
        });
    }

    void run_tacmap(benchmark::State& state, const Points& points) const {
        auto* const cells = fresh_output<tacmap::CellId>(points.count);
        const tacmap::PointView view = view_of(points, reads_height);
        check_and_time(
            state,
            [&] {
                grid.cells_at(view, {cells, points.count});
            },
            [&] { return within(0, points, cells); });
    }

    void run_peer(benchmark::State& state, const Peer& peer, const Points& points) const {
        auto* const cells = fresh_output<tacmap::CellId>(points.count);
        const auto divisions = static_cast<float>(grid.divisions());
        const GridJob job{
            {map_bounds.west, map_bounds.south},
            {divisions / (map_bounds.east - map_bounds.west), divisions / (map_bounds.north - map_bounds.south)},
            grid.divisions()};
        check_and_time(
            state, [&] { peer.cells(job, points, cells); }, [&] { return within(0.01F, points, cells); });
    }
};

}  // namespace bench
