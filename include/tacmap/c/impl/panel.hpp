// The functions of panel.h.
#pragma once

#include "draw.hpp"
#include "generated/panel.hpp"
#include "mark.hpp"
#include "radar.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

struct HostRadarMark {
    HostRadarContact contact;
    RadarMark rest;

    RadarMark mark() const {
        RadarMark whole = rest;
        whole.contact = contact.contact();
        return whole;
    }
};

TACMAP_C_TWIN(tacmap_radar_mark, HostRadarMark) {
    pair_equal_names(copy, c, cpp);
    leave_out(cpp.rest.contact);
}

TACMAP_C_TWIN(tacmap_radar_scene, RadarScene) {
    pair_equal_names(copy, c, cpp);
    const Span<const tacmap_radar_contact> all = copy.items(c.contacts, c.contacts_count, c.contacts_stride);
    cpp.contacts = {PointView::of(all, &tacmap_radar_contact::position),
                    [all](std::size_t i) { return converted(all[i]).contact(); }};
    const Span<const tacmap_radar_mark> marks = copy.items(c.marks, c.marks_count, c.marks_stride);
    cpp.marks = {PointView::of(marks, &tacmap_radar_mark::position),
                 [marks](std::size_t i) { return converted(marks[i]).mark(); }};
    const Span<const tacmap_mark> shared = copy.items(c.map_marks, c.map_marks_count, c.map_marks_stride);
    cpp.map_marks = {PointView::of(shared, &tacmap_mark::position),
                     [shared](std::size_t i) { return converted(shared[i]); }};
    read_sight(copy, c.sight, cpp.sight);
}

struct PanelState {
    WholePixel position;
    bool locked, dragging;
    std::optional<HostId> hovered, selected;
};

TACMAP_C_TWIN(tacmap_panel_status, PanelState) { pair_equal_names(copy, c, cpp); }

TACMAP_CALL tacmap_status tacmap_radar_compass(float heading, const tacmap_compass_layout* layout_or_null,
                                               const tacmap_pixel* center_or_null, tacmap_compass* compass) {
    const auto place = [&](const CompassLayout& layout, std::optional<Pixel> center) {
        return center ? radar_compass(heading, layout, *center) : radar_compass(heading, layout);
    };
    return call(compass, place, or_defaults(layout_or_null), or_none(center_or_null));
}

TACMAP_CALL tacmap_status tacmap_radar_layout_with_diameter(int16_t diameter, tacmap_radar_layout* layout) {
    return call(layout, RadarLayout::with_diameter, diameter);
}

TACMAP_CALL tacmap_status tacmap_radar_layout_settings(const tacmap_radar_layout* layout,
                                                       tacmap_radar_settings* settings) {
    return call(settings, &RadarLayout::radar_settings, layout);
}

TACMAP_CALL tacmap_status tacmap_radar_contact_under(const tacmap_radar_viewer* viewer,
                                                     const tacmap_radar_settings* settings_or_null,
                                                     const tacmap_radar_scene* scene, const tacmap_whole_pixel* cursor,
                                                     tacmap_flag* has_id, uint64_t* id) {
    const auto find = [](const RadarProjection& radar, const RadarScene& shown, WholePixel at) {
        return contact_under(radar, shown.contacts, at);
    };
    return call(Maybe{has_id, id}, find, radar_of(viewer, settings_or_null), scene, cursor);
}

TACMAP_C_STATE(tacmap_radar_panel, RadarPanel);

TACMAP_CALL uint32_t tacmap_radar_panel_size() { return size_of<tacmap_radar_panel>(); }

TACMAP_CALL tacmap_status tacmap_radar_panel_init(tacmap_radar_panel* panel, uint32_t size) {
    return initialise(panel, size);
}

TACMAP_CALL tacmap_status tacmap_radar_panel_set_layout(tacmap_radar_panel* panel, const tacmap_radar_layout* layout) {
    return call(
        nothing, [](RadarPanel& its, const RadarPanel& fresh) { its = fresh; }, panel,
        created(RadarPanel::create, layout));
}

TACMAP_CALL tacmap_status tacmap_radar_panel_set_root(tacmap_radar_panel* panel, const tacmap_whole_size* root,
                                                      float ui_scale) {
    return call(nothing, &RadarPanel::set_root, panel, root, ui_scale);
}

TACMAP_CALL tacmap_status tacmap_radar_panel_restore(tacmap_radar_panel* panel, const tacmap_whole_pixel* position) {
    return call(nothing, &RadarPanel::restore, panel, position);
}

TACMAP_CALL tacmap_status tacmap_radar_panel_set_locked(tacmap_radar_panel* panel, tacmap_flag locked) {
    return call(nothing, &RadarPanel::set_locked, panel, locked != 0);
}

TACMAP_CALL tacmap_status tacmap_radar_panel_select(tacmap_radar_panel* panel, const uint64_t* id_or_null) {
    return call(nothing, &RadarPanel::select, panel, or_none(id_or_null));
}

TACMAP_CALL tacmap_status tacmap_radar_panel_begin_generation(tacmap_radar_panel* panel) {
    return call(nothing, &RadarPanel::begin_generation, panel);
}

TACMAP_CALL tacmap_status tacmap_radar_panel_update(tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
                                                    const tacmap_radar_settings* settings_or_null,
                                                    const tacmap_radar_scene* scene, int64_t now,
                                                    tacmap_flag* updated) {
    return call(updated, &RadarPanel::update<>, panel, radar_of(viewer, settings_or_null), scene, now);
}

TACMAP_CALL tacmap_status tacmap_radar_panel_move(tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
                                                  const tacmap_radar_settings* settings_or_null,
                                                  const tacmap_radar_scene* scene, const tacmap_pixel* cursor_or_null,
                                                  tacmap_panel_result* result) {
    return call(result, &RadarPanel::move<>, panel, radar_of(viewer, settings_or_null), scene, or_none(cursor_or_null));
}

TACMAP_CALL tacmap_status tacmap_radar_panel_press(tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
                                                   const tacmap_radar_settings* settings_or_null,
                                                   const tacmap_radar_scene* scene, const tacmap_pixel* cursor,
                                                   tacmap_panel_result* result) {
    return call(result, &RadarPanel::press<>, panel, radar_of(viewer, settings_or_null), scene, cursor);
}

TACMAP_CALL tacmap_status tacmap_radar_panel_release(tacmap_radar_panel* panel, tacmap_panel_result* result) {
    return call(result, &RadarPanel::release, panel);
}

TACMAP_CALL tacmap_status tacmap_radar_panel_state(const tacmap_radar_panel* panel, tacmap_panel_status* status) {
    const auto report = [](const RadarPanel& its) {
        return PanelState{its.position(), its.locked(), its.dragging(), its.hovered(), its.selected()};
    };
    return call(status, report, panel);
}

TACMAP_CALL tacmap_status tacmap_radar_panel_draw(const tacmap_radar_panel* panel, const tacmap_radar_viewer* viewer,
                                                  const tacmap_radar_settings* settings_or_null,
                                                  const tacmap_radar_scene* scene, tacmap_output* output) {
    const auto paint = [](const RadarPanel& its, auto&... rest) { its.draw(rest...); };
    return draw(output, paint, panel, radar_of(viewer, settings_or_null), scene);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
