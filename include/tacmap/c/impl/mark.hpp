// The functions of mark.h.
#pragma once

#include "alert.hpp"
#include "generated/mark.hpp"
#include "map.hpp"
#include "mark_style.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

TACMAP_C_TWIN(tacmap_mark, Mark) {
    pair_equal_names(copy, c, cpp);
    copy(c.edge_keeps_look, cpp.contact.edge_look);
}

/// The marks stay as C has them and are converted one at a time, so there may be any number.
struct HostMarks {
    Span<const tacmap_mark> marks;
    MarkScene rest;

    /// Calls `use(const MarkScene&)` with a scene of just this mark.
    template <class Use>
    auto alone(const tacmap_mark& host, Use use) const {
        const Mark mark = converted(host);
        return use(MarkScene{{&mark, 1}, rest.viewer, rest.style});
    }

    void draw(const MapProjection& map, detail::Output output) const {
        const auto mark_of = [](const tacmap_mark& host) -> Mark { return converted(host); };
        detail::paint_as_marks(map, rest, marks, mark_of, output);
    }
};

TACMAP_C_TWIN(tacmap_mark_scene, HostMarks) {
    pair_equal_names(copy, c, cpp);
    cpp.marks = copy.items(c.marks, c.marks_count, c.marks_stride);
    leave_out(cpp.rest.marks);
}

TACMAP_API tacmap_status tacmap_draw_marks(const tacmap_map_view* view, const tacmap_mark_scene* scene,
                                           tacmap_output* output) {
    const auto paint = [](const MapProjection& map, const HostMarks& shown, auto& sink) { shown.draw(map, sink); };
    return draw(output, paint, projection_of(view), scene);
}

TACMAP_API tacmap_status tacmap_map_contact_under(const tacmap_map_view* view, const tacmap_contact* contacts,
                                                  uint32_t contacts_count, uint32_t contacts_stride,
                                                  const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
                                                  uint64_t* id) {
    const auto find = [&](const MapProjection& map, Span<const tacmap_contact> all, Pixel at) {
        return contact_under(map, view_of(all), at, reach);
    };
    return call(Maybe{has_id, id}, find, projection_of(view), array_of(contacts, contacts_count, contacts_stride),
                cursor);
}

TACMAP_API tacmap_status tacmap_map_contacts_in_box(const tacmap_map_view* view, const tacmap_contact* contacts,
                                                    uint32_t contacts_count, uint32_t contacts_stride,
                                                    const tacmap_pixel* start, const tacmap_pixel* end, uint64_t* ids,
                                                    uint32_t ids_capacity, uint32_t* ids_count) {
    const Buffer buffer{ids, ids_capacity, ids_count};
    const auto find = [&](const MapProjection& map, Span<const tacmap_contact> all, Pixel from, Pixel to) {
        // With room for every contact, there is no need to count first.
        const std::size_t most =
            all.size() <= ids_capacity ? all.size() : contacts_in_box(map, view_of(all), from, to, {});
        if (const tacmap_status refused = buffer.reserve(most)) return refused;
        return give(ids_count, contacts_in_box(map, view_of(all), from, to, {ids, most}));
    };
    return call(checked(buffer), find, projection_of(view), array_of(contacts, contacts_count, contacts_stride), start,
                end);
}

TACMAP_API tacmap_status tacmap_map_mark_under(const tacmap_map_view* view, const tacmap_mark_scene* scene,
                                               const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
                                               uint64_t* id) {
    const auto find = [&](const MapProjection& map, const HostMarks& shown, Pixel at) -> Result<std::optional<HostId>> {
        const auto with_no_marks = mark_under(map, shown.rest, at, reach);
        if (!with_no_marks || !map.covers(at)) return with_no_marks;
        detail::Hover hover(map, at, reach, detail::ArrowShape::dart);
        const detail::MarkViewer viewer(map, shown.rest);
        for (std::size_t i = shown.marks.size(); i-- > 0;) {
            const Mark mark = converted(shown.marks[i]);
            hover.offer(viewer.see(mark).contact, mark.contact.position, mark.priority);
        }
        return hover.found();
    };
    return call(Maybe{has_id, id}, find, projection_of(view), scene, cursor);
}

TACMAP_API tacmap_status tacmap_map_marks_in_box(const tacmap_map_view* view, const tacmap_mark_scene* scene,
                                                 const tacmap_pixel* start, const tacmap_pixel* end, uint64_t* ids,
                                                 uint32_t ids_capacity, uint32_t* ids_count) {
    const Buffer buffer{ids, ids_capacity, ids_count};
    const auto find = [&](const MapProjection& map, const HostMarks& shown, Pixel from, Pixel to) {
        const auto is_held = [&](const MarkScene& one) { return marks_in_box(map, one, from, to, {}) > 0; };
        return buffer.gather([&](auto visit) {
            for (const tacmap_mark& mark : shown.marks) {
                if (shown.alone(mark, is_held)) visit(mark.id);
            }
        });
    };
    return call(checked(buffer), find, projection_of(view), scene, start, end);
}

TACMAP_API tacmap_status tacmap_class_mark_of(tacmap_contact_class contact_class, tacmap_allegiance allegiance,
                                              const tacmap_color* team_color,
                                              const tacmap_class_mark_style* style_or_null, tacmap_flag* has_mark,
                                              tacmap_class_mark* mark) {
    return call(Maybe{has_mark, mark}, class_mark, named<ContactClass>(contact_class), named<Allegiance>(allegiance),
                team_color, or_defaults(style_or_null));
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
