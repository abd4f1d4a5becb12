// Finds the ground under a point. A probe measures; collision response and vehicle physics are the host's.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/geometry.hpp"
#include "../core/result.hpp"

namespace tacmap {

/// What to search.
struct GroundProbe {
    WorldPoint3 origin{};
    float distance = 0;            ///< How far above and below. A long probe may meet a bridge or a roof first.
    std::uint32_t skip_flags = 0;  ///< The host's categories to leave out, not the ones to look for.
};

/// The directed segment that the host tests against its static geometry.
struct GroundSegment {
    WorldPoint3 start{};
    WorldPoint3 end{};
    std::uint32_t skip_flags = 0;
};

/// The first surface on a segment.
struct GroundHit {
    WorldPoint3 point{};
    WorldPoint3 normal{};
    std::uint32_t material = 0;
};

/// Calls `test(const GroundSegment&)` once, from above to below. It returns a std::optional<GroundHit>, and so does
/// this: a miss is absent, never height 0 (PROBE-1, PROBE-2). Refuses a bad probe and a non-finite hit (PROBE-4).
template <class SegmentTest>
Result<std::optional<GroundHit>> probe_ground(const GroundProbe& probe, SegmentTest&& test) {
    if (!detail::is_positive(probe.distance)) return Error::bad_probe_distance;
    const WorldPoint3 at = probe.origin;
    const GroundSegment segment{
        {at.x, at.y, at.z + probe.distance}, {at.x, at.y, at.z - probe.distance}, probe.skip_flags};
    if (!is_finite(segment.start) || !is_finite(segment.end)) return Error::point_not_finite;
    const std::optional<GroundHit> hit = test(segment);
    if (hit && !(is_finite(hit->point) && is_finite(hit->normal))) return Error::ground_hit_not_finite;
    return hit;
}

/// A height, and whether it was measured.
struct GroundHeight {
    float height = 0;
    bool is_fallback = true;
};

/// The hit's height, or a fallback that says that it is one (PROBE-3).
constexpr GroundHeight ground_height(const std::optional<GroundHit>& hit, float fallback = 0) {
    return hit ? GroundHeight{hit->point.z, false} : GroundHeight{fallback, true};
}

}  // namespace tacmap
