// The functions of compass.h.
#pragma once

#include "../../compass.hpp"
#include "draw.hpp"
#include "generated/compass.hpp"
#include "mark.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_compass_bar, CompassBarView) {
    pair_equal_names(copy, c, cpp);
    copy(c.origin, cpp.from);
}

TACMAP_C_TWIN(tacmap_compass_spot, CompassBarSpot) {
    pair_equal_names(copy, c, cpp);
    c.valid = 1;
}

inline Created<CompassBar> bar_of(const tacmap_compass_bar* bar) { return created(CompassBar::create, bar); }

TACMAP_CALL tacmap_status tacmap_compass_bar_mark(const tacmap_compass_bar* bar, const tacmap_point* point,
                                                  tacmap_compass_spot* spot) {
    return call(spot, &CompassBar::mark, bar_of(bar), point);
}

TACMAP_CALL tacmap_status tacmap_compass_bar_mark_all(const tacmap_compass_bar* bar, const tacmap_points* points,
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

TACMAP_C_NO_TWIN(tacmap_compass_name);

TACMAP_C_TWIN(tacmap_compass_style, CompassBarStyle) {
    pair_equal_names(copy, c, cpp);
    if (c.names_count != 0 && c.names_count != cpp.names.size()) copy.passes(TACMAP_ERROR_WRONG_COUNT);
    std::size_t next = 0;
    for (tacmap_compass_name name : copy.array(c.names, c.names_count))
        copy.text(name.text, name.text_length, cpp.names[next++]);
}

TACMAP_CALL tacmap_status tacmap_compass_bar_draw_marks(const tacmap_compass_bar* bar, const tacmap_mark_scene* scene,
                                                        const tacmap_compass_style* style_or_null,
                                                        tacmap_output* output) {
    const auto paint = [](const CompassBar& its, const HostMarks& shown, const CompassBarStyle& style, auto& sink) {
        detail::paint_bar(its, style, shown.rest, shown.marks, sink);
    };
    return draw(output, paint, bar_of(bar), scene, or_defaults(style_or_null));
}

TACMAP_CALL tacmap_status tacmap_compass_bar_draw(const tacmap_compass_bar* bar, const tacmap_compass_mark* marks,
                                                  uint32_t marks_count, uint32_t marks_stride,
                                                  const tacmap_compass_style* style_or_null, tacmap_output* output) {
    const auto paint = [](const CompassBar& its, Span<const tacmap_compass_mark> all, const CompassBarStyle& style,
                          auto& sink) {
        detail::paint_bar(its, style, detail::scene_for(style), Converting(all), sink);
    };
    return draw(output, paint, bar_of(bar), items_of(marks, marks_count, marks_stride), or_defaults(style_or_null));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
