// The functions of compass.h.
#pragma once

#include "../../compass.hpp"
#include "../compass.h"
#include "draw.hpp"
#include "mark_style.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_compass_bar, CompassBarView) {
    copy(c.rect, cpp.rect);
    copy(c.origin, cpp.from);
    copy(c.heading, cpp.heading);
    copy(c.arc, cpp.arc);
    copy(c.ui_scale, cpp.ui_scale);
    copy(c.wrap, cpp.wrap);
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

TACMAP_C_TWIN(tacmap_compass_mark, CompassMark) {
    copy(c.id, cpp.id);
    copy(c.position, cpp.position);
    copy(c.color, cpp.color);
    copy(c.glyph, cpp.glyph);
    copy(c.has_image, c.image, cpp.image);
    copy(c.show_distance, cpp.show_distance);
}

TACMAP_C_TWIN(tacmap_compass_style, CompassBarStyle) {
    copy(c.background, cpp.background);
    copy(c.tick_color, cpp.tick_color);
    copy(c.text_color, cpp.text_color);
    copy(c.edge_color, cpp.edge_color);
    copy(c.tick_step, cpp.tick_step);
    copy(c.tick_width, cpp.tick_width);
    copy(c.name_size, cpp.name_size);
    copy(c.number_size, cpp.number_size);
    copy(c.fade_width, cpp.fade_width);
    copy(c.mark_size, cpp.mark_size);
    copy(c.mark_spacing, cpp.mark_spacing);
    copy(c.mark_rows, cpp.mark_rows);
    copy(c.distance_size, cpp.distance_size);
    copy(c.distance, cpp.distance);
    if (c.names_count != 0 && c.names_count != cpp.names.size()) copy.passes(TACMAP_ERROR_WRONG_COUNT);
    std::size_t next = 0;
    for (tacmap_compass_name name : copy.array(c.names, c.names_count))
        copy.text(name.text, name.text_length, cpp.names[next++]);
}

TACMAP_API tacmap_status tacmap_compass_mark_defaults(tacmap_compass_mark* value, uint32_t size) {
    return give_defaults(value, size);
}

TACMAP_API tacmap_status tacmap_compass_style_defaults(tacmap_compass_style* value, uint32_t size) {
    return give_defaults(value, size);
}

inline void hang_marks(detail::CompassRows& rows, Span<const tacmap_compass_mark> marks) {
    for (const tacmap_compass_mark& mark : marks) rows.add(converted(mark));
}

TACMAP_API tacmap_status tacmap_compass_bar_draw(const tacmap_compass_bar* bar, const tacmap_compass_mark* marks,
                                                 uint32_t marks_count, uint32_t marks_stride,
                                                 const tacmap_compass_style* style_or_null, tacmap_output* output) {
    const auto paint = [](const CompassBar& its, Span<const tacmap_compass_mark> all, const CompassBarStyle& style,
                          auto& sink) {
        detail::draw_bar(its, style, sink, [&](detail::CompassRows& rows) { hang_marks(rows, all); });
    };
    return draw(output, paint, bar_of(bar), items_of(marks, marks_count, marks_stride), or_defaults(style_or_null));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
