// World points to radar blips. The scalar code here defines the result that every kernel gives.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../core/point_view.hpp"
#include "../../core/wrap.hpp"
#include "../base/on_use.hpp"
#include "simd/sets.hpp"

namespace tacmap::detail {

struct RadarKernel {
    WorldPoint3 viewer;
    float sine = 0, cosine = 1;
    float reach_squared = 0;
    float scale = 0;
    float dim_height = 0;
    Pixel center;
    WrapPeriod wrap{};
};

/// The eight bytes behind a RadarBlip.
struct BlipRecord {
    std::uint32_t index_and_dim = 0;  ///< Dim is the top bit.
    std::int16_t x = 0, y = 0;
};

inline WorldPoint3 to_viewer_frame(const RadarKernel& radar, WorldPoint3 point) {
    const float east = shorter_way_round(point.x - radar.viewer.x, radar.wrap.x);
    const float north = shorter_way_round(point.y - radar.viewer.y, radar.wrap.y);
    return {mul(east, radar.cosine) - mul(north, radar.sine), mul(east, radar.sine) + mul(north, radar.cosine),
            point.z - radar.viewer.z};
}

/// Comparing bits orders numbers that are not negative, and puts every NaN out of reach.
inline bool in_reach(const RadarKernel& radar, WorldPoint3 relative) {
    const float distance_squared = mul(relative.x, relative.x) + mul(relative.y, relative.y);
    return bits_of(distance_squared) < bit_cast<std::uint32_t>(radar.reach_squared) && all_finite(relative.z);
}

/// The point is in reach, so its pixel fits.
inline BlipRecord blip_of_one(const RadarKernel& radar, WorldPoint3 relative, std::size_t index) {
    const std::uint32_t dim = magnitude(relative.z) >= radar.dim_height ? sign_bit : 0;
    return {static_cast<std::uint32_t>(index) | dim,
            static_cast<std::int16_t>(radar.center.x + mul(relative.x, radar.scale)),
            static_cast<std::int16_t>(radar.center.y - mul(relative.y, radar.scale))};
}

}  // namespace tacmap::detail

// clang-format off
#include "simd/use_baseline.hpp"
#include "simd/radar_body.hpp"
#include "simd/use_avx2.hpp"
#include "simd/radar_body.hpp"
#include "simd/use_none.hpp"
// clang-format on

namespace tacmap::detail {

/// Writes a BlipRecord for each of the first `count` points that is in reach, and returns how many.
/// `records` has room for `count`, all of which may be overwritten.
template <class = OnUse>
inline std::size_t sweep_many(const RadarKernel& radar, const Lanes& points, std::size_t count, void* records,
                              InstructionSet set = best_instruction_set()) {
    auto* const first = static_cast<unsigned char*>(records);
    unsigned char* next = first;
    const auto blocks = [&](auto tag) { return sweep_blocks(tag, radar, points, count, next); };
    for (std::size_t i = run_kernel(set, points, blocks); i < count; ++i) {
        const WorldPoint3 relative = to_viewer_frame(radar, read_point(points, i));
        if (!in_reach(radar, relative)) continue;
        store(next, blip_of_one(radar, relative, i));
        next += sizeof(BlipRecord);
    }
    return static_cast<std::size_t>(next - first) / sizeof(BlipRecord);
}

}  // namespace tacmap::detail
