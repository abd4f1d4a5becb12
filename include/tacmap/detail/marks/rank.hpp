// Which of two marks is on top, and has the first choice of room.
#pragma once

#include "../../map/mark.hpp"

namespace tacmap::detail {

/// Higher ranks are on top, and have the first choice of room (TAG-3). Those of marks on another floor are all below
/// `this_floor_rank` (FLOOR-4).
inline constexpr unsigned rank_count = 1024;
inline constexpr unsigned this_floor_rank = 512;
inline unsigned rank_of(unsigned priority, bool always, bool on_other_floor) {
    return priority + (always ? 256U : 0U) + (on_other_floor ? 0U : this_floor_rank);
}
inline unsigned rank_of(const Mark& mark, const MarkStyle& style) {
    return rank_of(mark.priority, mark.always, is_on_other_floor(style.floor, mark.contact.position, mark.height));
}

/// A callout yields only to marks on this floor, of this priority or more (SCENE-2).
inline constexpr unsigned callout_priority = 255;
inline constexpr unsigned callout_rank = this_floor_rank + callout_priority;

}  // namespace tacmap::detail
