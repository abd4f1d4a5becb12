// The functions of mark.h.
#pragma once

#include "alert.hpp"
#include "fog_state.hpp"
#include "generated/mark.hpp"
#include "map.hpp"
#include "mark_style.hpp"
#include "navigation.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_mark, Mark) {
    pair_equal_names(copy, c, cpp);
    copy(c.edge_keeps_look, cpp.contact.edge_look);
}

/// An array that stays as C has it. Its items are converted one at a time, so there may be any number.
template <class C>
class Converting : public Span<const C> {
public:
    Converting() = default;
    Converting(Span<const C> items) : Span<const C>(items) {}
    Converting(const C* first, std::size_t count) : Span<const C>(first, count) {}

    auto operator[](std::size_t index) const { return converted(this->data()[index]); }
};

inline unsigned rank_at(const Converting<tacmap_mark>& marks, std::size_t index, const MarkStyle& style) {
    const tacmap_mark& mark = marks.data()[index];
    const bool on_other_floor =
        mark.has_height != 0 && detail::is_on_other_floor(style.floor, {mark.position.x, mark.position.y}, mark.height);
    return detail::rank_of(mark.priority, mark.always != 0, on_other_floor);
}

inline bool has_text_at(const Converting<tacmap_mark>& marks, std::size_t index) {
    return marks.data()[index].name_length != 0 || marks.data()[index].show_distance != 0;
}

struct HostMarks {
    Converting<tacmap_mark> marks;
    MarkScene rest;
};

TACMAP_C_TWIN(tacmap_mark_scene, HostMarks) {
    pair_equal_names(copy, c, cpp);
    cpp.marks = copy.items(c.marks, c.marks_count, c.marks_stride);
    leave_out(cpp.rest.marks);
    read_sight(copy, c.sight, cpp.rest.sight);
}

TACMAP_CALL tacmap_status tacmap_draw_marks(const tacmap_map_view* view, const tacmap_mark_scene* scene,
                                            tacmap_output* output) {
    const auto paint = [](const MapProjection& map, const HostMarks& shown, auto& sink) {
        detail::Room room = detail::room_of(map);
        detail::paint_marks(map, shown.rest, shown.marks, detail::Pass::draw, room, sink);
    };
    return draw(output, paint, projection_of(view), scene);
}

TACMAP_CALL tacmap_status tacmap_draw_marks_on_screen(const tacmap_camera* camera_or_null,
                                                      const tacmap_screen_view* view, const tacmap_mark_scene* scene,
                                                      tacmap_output* output) {
    const auto paint = [](const std::optional<Camera>& camera, const ScreenView& screen, const HostMarks& shown,
                          auto& sink) { detail::paint_screen_marks(camera, screen, shown.rest, shown.marks, sink); };
    return draw(output, paint, or_none(camera_or_null), view, scene);
}

TACMAP_CALL tacmap_status tacmap_map_contact_under(const tacmap_map_view* view, const tacmap_contact* contacts,
                                                   uint32_t contacts_count, uint32_t contacts_stride,
                                                   const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
                                                   uint64_t* id) {
    const auto find = [&](const MapProjection& map, Span<const tacmap_contact> all, Pixel at) {
        return contact_under(map, view_of(all), at, reach);
    };
    return call(Maybe{has_id, id}, find, projection_of(view), contacts_of(contacts, contacts_count, contacts_stride),
                cursor);
}

/// `find(room)` fills room with some of `total` ids, and counts them all. With room for every id, nothing is counted
/// first.
template <class Find>
tacmap_status give_ids(uint64_t* ids, uint32_t capacity, uint32_t* count, std::size_t total, Find find) {
    const std::size_t most = total <= capacity ? total : find(Span<HostId>{});
    if (const tacmap_status refused = Buffer{ids, capacity, count}.reserve(most)) return refused;
    return give(count, find(Span<HostId>{ids, most}));
}

TACMAP_CALL tacmap_status tacmap_map_contacts_in_box(const tacmap_map_view* view, const tacmap_contact* contacts,
                                                     uint32_t contacts_count, uint32_t contacts_stride,
                                                     const tacmap_pixel* start, const tacmap_pixel* end, uint64_t* ids,
                                                     uint32_t ids_capacity, uint32_t* ids_count) {
    const Buffer buffer{ids, ids_capacity, ids_count};
    const auto find = [&](const MapProjection& map, Span<const tacmap_contact> all, Pixel from, Pixel to) {
        return give_ids(ids, ids_capacity, ids_count, all.size(),
                        [&](Span<HostId> room) { return contacts_in_box(map, view_of(all), from, to, room); });
    };
    return call(checked(buffer), find, projection_of(view), contacts_of(contacts, contacts_count, contacts_stride),
                start, end);
}

TACMAP_CALL tacmap_status tacmap_map_mark_under(const tacmap_map_view* view, const tacmap_mark_scene* scene,
                                                const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
                                                uint64_t* id) {
    const auto find = [&](const MapProjection& map, const HostMarks& shown, Pixel at) {
        return detail::find_mark_under(map, shown.rest, shown.marks, at, reach);
    };
    return call(Maybe{has_id, id}, find, projection_of(view), scene, cursor);
}

TACMAP_CALL tacmap_status tacmap_map_marks_in_box(const tacmap_map_view* view, const tacmap_mark_scene* scene,
                                                  const tacmap_pixel* start, const tacmap_pixel* end, uint64_t* ids,
                                                  uint32_t ids_capacity, uint32_t* ids_count) {
    const Buffer buffer{ids, ids_capacity, ids_count};
    const auto find = [&](const MapProjection& map, const HostMarks& shown, Pixel from, Pixel to) {
        return give_ids(ids, ids_capacity, ids_count, shown.marks.size(), [&](Span<HostId> room) {
            return detail::find_marks_in_box(map, shown.rest, shown.marks, from, to, room);
        });
    };
    return call(checked(buffer), find, projection_of(view), scene, start, end);
}

TACMAP_CALL tacmap_status tacmap_class_mark_of(tacmap_contact_class contact_class, tacmap_allegiance allegiance,
                                               const tacmap_color* team_color,
                                               const tacmap_class_mark_style* style_or_null, tacmap_flag* has_mark,
                                               tacmap_class_mark* mark) {
    return call(Maybe{has_mark, mark}, class_mark, named<ContactClass>(contact_class), named<Allegiance>(allegiance),
                team_color, or_defaults(style_or_null));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
