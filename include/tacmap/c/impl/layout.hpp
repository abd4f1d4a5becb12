// The functions of layout.h.
#pragma once

#include "../../layout.hpp"
#include "generated/layout.hpp"
#include "mark.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

using HostLayout = MarkLayout<TACMAP_C_LAYOUT_MARKS>;

TACMAP_C_STATE(tacmap_layout, HostLayout);

TACMAP_CALL uint32_t tacmap_layout_size() { return size_of<tacmap_layout>(); }

TACMAP_CALL tacmap_status tacmap_layout_init(tacmap_layout* layout, uint32_t size) { return initialise(layout, size); }

TACMAP_CALL tacmap_status tacmap_layout_configure(tacmap_layout* layout, const tacmap_layout_settings* settings) {
    return call(nothing, &HostLayout::configure, layout, settings);
}

TACMAP_CALL tacmap_status tacmap_layout_update(tacmap_layout* layout, const tacmap_map_view* view,
                                               const tacmap_mark_scene* scene, int64_t now,
                                               tacmap_layout_report* report) {
    const auto update = [now](HostLayout& kept, const MapProjection& map, const HostMarks& shown) {
        return detail::update_layout(detail::state_of(kept), map, shown.rest, shown.marks, now);
    };
    return call(report, update, layout, projection_of(view), scene);
}

TACMAP_CALL tacmap_status tacmap_layout_clear(tacmap_layout* layout) {
    return call(nothing, &HostLayout::clear, layout);
}

TACMAP_CALL tacmap_status tacmap_layout_placed(const tacmap_layout* layout, tacmap_placed_mark* placed,
                                               uint32_t placed_capacity, uint32_t* placed_count) {
    const Buffer buffer{placed, placed_capacity, placed_count};
    const auto list = [&](const HostLayout& kept) {
        return buffer.gather([&](const auto& visit) {
            for (std::size_t i = 0; i < kept.size(); ++i) visit(kept[i]);
        });
    };
    return call(checked(buffer), list, layout);
}

TACMAP_CALL tacmap_status tacmap_layout_find(const tacmap_layout* layout, uint64_t id, tacmap_flag* has_placed,
                                             tacmap_placed_mark* placed) {
    return call(Maybe{has_placed, placed}, &HostLayout::find, layout, id);
}

TACMAP_CALL tacmap_status tacmap_layout_members_of(const tacmap_layout* layout, uint64_t id, uint64_t* ids,
                                                   uint32_t ids_capacity, uint32_t* ids_count) {
    const auto find = [&](const HostLayout& kept) {
        return give_ids(ids, ids_capacity, ids_count, TACMAP_C_LAYOUT_MARKS,
                        [&](Span<HostId> room) { return kept.members_of(id, room); });
    };
    return call(checked(Buffer{ids, ids_capacity, ids_count}), find, layout);
}

TACMAP_CALL tacmap_status tacmap_layout_draw(const tacmap_layout* layout, const tacmap_map_view* view,
                                             const tacmap_mark_scene* scene, tacmap_output* output) {
    const auto paint = [](const HostLayout& kept, const MapProjection& map, const HostMarks& shown, auto& sink) {
        detail::Room room = detail::room_of(map);
        detail::paint_layout(map, shown.rest, shown.marks, kept, detail::Pass::draw, room, sink);
    };
    return draw(output, paint, layout, projection_of(view), scene);
}

TACMAP_CALL tacmap_status tacmap_layout_mark_under(const tacmap_layout* layout, const tacmap_map_view* view,
                                                   const tacmap_mark_scene* scene, const tacmap_pixel* cursor,
                                                   float reach, tacmap_flag* has_id, uint64_t* id) {
    const auto find = [reach](const HostLayout& kept, const MapProjection& map, const HostMarks& shown, Pixel at) {
        return detail::find_shown_mark_under(map, shown.rest, shown.marks, detail::state_of(kept), at, reach);
    };
    return call(Maybe{has_id, id}, find, layout, projection_of(view), scene, cursor);
}

TACMAP_CALL tacmap_status tacmap_layout_marks_in_box(const tacmap_layout* layout, const tacmap_map_view* view,
                                                     const tacmap_mark_scene* scene, const tacmap_pixel* start,
                                                     const tacmap_pixel* end, uint64_t* ids, uint32_t ids_capacity,
                                                     uint32_t* ids_count) {
    const auto find = [&](const HostLayout& kept, const MapProjection& map, const HostMarks& shown, Pixel from,
                          Pixel to) {
        return give_ids(ids, ids_capacity, ids_count, kept.size(), [&](Span<HostId> room) {
            return detail::find_shown_marks_in_box(map, shown.rest, shown.marks, detail::state_of(kept), from, to,
                                                   room);
        });
    };
    return call(checked(Buffer{ids, ids_capacity, ids_count}), find, layout, projection_of(view), scene, start, end);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
