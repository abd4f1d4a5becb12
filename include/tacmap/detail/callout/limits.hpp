// What settings, placements and ids must keep within.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../callout/settings.hpp"
#include "../../callout/values.hpp"
#include "../../core/result.hpp"

namespace tacmap::detail {

inline constexpr int most_callouts_in_window = 16;

/// An id is this times the number of callouts that its slot has held, plus the slot. So finding one takes no search.
inline constexpr std::uint64_t most_callout_slots = 65536;

constexpr std::size_t slot_of(CalloutId id) { return static_cast<std::size_t>(id % most_callout_slots); }

constexpr bool has_expired(Millis age_ms, std::optional<Millis> lifetime_ms) {
    return lifetime_ms && age_ms >= *lifetime_ms;
}

inline Result<void> validate(const CalloutPlacement& placement, std::size_t kind_count) {
    if (placement.kind >= kind_count) return Error::unknown_callout_kind;
    if (!is_finite(placement.position)) return Error::point_not_finite;
    return {};
}

inline bool is_usable(const CalloutKind& kind) {
    return kind.name.size() <= longest_callout_text && kind.sound_key.size() <= longest_callout_text &&
           kind.lifetime_ms.value_or(1) > 0 && kind.most_live >= 1;
}

inline bool is_usable(const CalloutLimit& limit) {
    return limit.count >= 0 && limit.count <= most_callouts_in_window && limit.window_ms >= 0 &&
           limit.lockout_ms >= 0 && limit.longest_lockout_ms >= limit.lockout_ms && limit.forgive_ms >= 0;
}

inline Result<void> validate(const CalloutSettings& settings) {
    if (settings.kinds.empty() || settings.kinds.size() > most_callout_kinds || !is_usable(settings.limit) ||
        !all_finite(settings.renew_radius) || settings.renew_radius < 0 || settings.follow_interval_ms < 0 ||
        settings.announce_ms < 0) {
        return Error::bad_callout_settings;
    }
    for (const CalloutKind& kind : settings.kinds) {
        if (kind.glyph > MarkGlyph::cross) return Error::bad_enum;
        if (!is_usable(kind)) return Error::bad_callout_settings;
    }
    return {};
}

}  // namespace tacmap::detail
