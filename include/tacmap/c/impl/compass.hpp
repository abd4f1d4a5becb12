// The functions of compass.h.
#pragma once

#include "../../compass.hpp"
#include "../compass.h"
#include "draw.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_compass_bar, CompassBarView) {
    copy(c.rect, cpp.rect);
    copy(c.origin, cpp.from);
    copy(c.heading, cpp.heading);
    copy(c.arc, cpp.arc);
    copy(c.ui_scale, cpp.ui_scale);
}

TACMAP_C_TWIN(tacmap_compass_spot, CompassBarSpot) {
    c.valid = 1;
    copy(c.bearing, cpp.bearing);
    copy(c.distance, cpp.distance);
    copy(c.x, cpp.x);
    copy(c.in_view, cpp.in_view);
}

TACMAP_API tacmap_status tacmap_compass_bar_defaults(tacmap_compass_bar* value, uint32_t size) {
    return give_defaults(value, size);
}

inline Created<CompassBar> bar_of(const tacmap_compass_bar* bar) { return created(CompassBar::create, bar); }

TACMAP_API tacmap_status tacmap_compass_bar_mark(const tacmap_compass_bar* bar, const tacmap_point* point,
                                                 tacmap_compass_spot* spot) {
    return call(spot, &CompassBar::mark, bar_of(bar), point);
}

TACMAP_API tacmap_status tacmap_compass_bar_mark_all(const tacmap_compass_bar* bar, const tacmap_points* points,
                                                     tacmap_compass_spot* spots, uint32_t spots_capacity,
                                                     uint32_t* spots_count) {
    const Buffer buffer{spots, spots_capacity, spots_count};
    const auto mark = [&](const CompassBar& its, const PointView& all) {
        if (const tacmap_status refused = buffer.reserve(all.size())) return refused;
        std::optional<CompassBarSpot> room[64];
        for_each_slice<64>(all, [&](const PointView& some, std::size_t /*first*/) {
            for (const auto& spot : its.mark_all(some, room)) buffer(spot);
        });
        return tacmap_status{TACMAP_OK};
    };
    return call(checked(buffer), mark, bar_of(bar), points);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
