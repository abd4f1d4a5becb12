// Finds the ground under a point. It only measures: collisions and vehicle physics are up to the host.
#pragma once

#include <cstdint>
#include <optional>

#include "../core/geometry.hpp"
#include "../core/result.hpp"

namespace tacmap {

/// Where to look for the ground.
struct GroundProbe {
    WorldPoint3 origin{};
    float distance = 0;            ///< How far to look above and below. A long probe may meet a bridge or a roof first.
    std::uint32_t skip_flags = 0;  ///< The host's kinds of surface to ignore, not the ones to look for.
};

/// A line from `start` down to `end`, which the host tests against its static geometry.
struct GroundSegment {
    WorldPoint3 start{};
    WorldPoint3 end{};
    std::uint32_t skip_flags = 0;
};

/// The first surface that a segment meets.
struct GroundHit {
    WorldPoint3 point{};
    WorldPoint3 normal{};
    std::uint32_t material = 0;
};

/// Looks for the ground on a vertical line through the probe's origin. A miss gives none, never a height of 0.
/// `test(const GroundSegment&)` is the host's ray cast, which returns a std::optional<GroundHit>. It is called once.
/// Refuses a distance that is not finite and above zero, a non-finite segment and a non-finite hit
/// (PROBE-1, PROBE-2, PROBE-4).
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

/// Gives the hit's height. After a miss it gives `fallback`, with `is_fallback` set (PROBE-3).
constexpr GroundHeight ground_height(const std::optional<GroundHit>& hit, float fallback = 0) {
    return hit ? GroundHeight{hit->point.z, false} : GroundHeight{fallback, true};
}

}  // namespace tacmap
