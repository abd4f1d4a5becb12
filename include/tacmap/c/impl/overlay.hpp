// The functions of overlay.h.
#pragma once

#include "../../overlay.hpp"
#include "base.hpp"
#include "generated/overlay.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_entry, Entry) {
    pair_equal_names(copy, c, cpp);
    copy(c.edge_keeps_look, cpp.edge_look);
}

struct LivePose {
    std::optional<WorldPoint> position;
    std::optional<float> heading;
};

TACMAP_C_TWIN(tacmap_live_key, LivePose) {
    pair_equal_names(copy, c, cpp);
    leave_out(c.key);
}

inline LiveKeys keys_of(Span<const tacmap_live_key> live) {
    const auto pose_of = [live](HostId key) {
        for (const tacmap_live_key& item : live) {
            if (item.key == key) return converted(item);
        }
        return LivePose{};
    };
    return {[pose_of](HostId key) { return pose_of(key).position; },
            [pose_of](HostId key) { return pose_of(key).heading; }};
}

TACMAP_CALL tacmap_status tacmap_check_token(const tacmap_arena_token* token, const tacmap_entity_state* entity_or_null,
                                             uint64_t generation) {
    const auto judge = [&](const ArenaToken& its, const std::optional<EntityState>& entity) {
        return entity ? check_placement(its, *entity, generation) : check_token(its, generation);
    };
    return call(nothing, judge, token, or_none(entity_or_null));
}

TACMAP_CALL tacmap_status tacmap_ground_segment_at(const tacmap_point3* origin, float distance, uint32_t skip_flags,
                                                   tacmap_ground_segment* segment) {
    const auto probe = [&](WorldPoint3 at) {
        return probe_ground({at, distance, skip_flags}, [&](const GroundSegment& asked) {
            put(segment, asked);
            return std::optional<GroundHit>{};
        });
    };
    return call(checked(segment), probe, origin);
}

TACMAP_CALL tacmap_status tacmap_ground_height_of(const tacmap_ground_hit* hit_or_null, float fallback,
                                                  tacmap_ground_height* height) {
    const auto measure = [&](const std::optional<GroundHit>& hit) -> Result<GroundHeight> {
        const auto found = probe_ground({{}, 1}, [&](const GroundSegment& /*any*/) { return hit; });
        if (!found) return found.error();
        return ground_height(*found, fallback);
    };
    return call(height, measure, or_none(hit_or_null));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
