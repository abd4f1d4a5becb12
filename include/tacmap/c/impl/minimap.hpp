// The functions of minimap.h.
#pragma once

#include "../../minimap.hpp"
#include "border.hpp"
#include "callout_draw.hpp"
#include "generated/minimap.hpp"
#include "grid.hpp"
#include "layout.hpp"
#include "map.hpp"
#include "mark.hpp"
#include "overlay.hpp"
#include "ping.hpp"
#include "shape.hpp"
#include "world.hpp"

// NOLINTBEGIN(misc-definitions-in-headers): one file of the host's includes this.
namespace tacmap::c {

using HostMinimap = Minimap<TACMAP_C_PINGS, TACMAP_C_ALERTS, TACMAP_C_ENTRIES>;

TACMAP_C_TWIN(tacmap_surface, MapSurface) { pair_equal_names(copy, c, cpp); }

/// The contacts stay as C has them, since the fast path reads them where they lie.
struct HostScene {
    MapScene rest;
    Span<const tacmap_contact> contacts;
    Span<const tacmap_contact> ghosts;
    Converting<tacmap_mark> mark_list;
};

TACMAP_C_TWIN(tacmap_map_scene, HostScene) {
    pair_equal_names(copy, c, cpp);
    leave_out(cpp.rest.contacts, cpp.rest.ghosts);
    if (!copy.reading) {
        put(&c.terrain, MapSurface{});
        put(&c.fog, MapSurface{});
    }
    copy(c.has_background, c.background, cpp.rest.background);
    copy(c.has_terrain, c.terrain, cpp.rest.terrain);
    copy(c.terrain_cover, cpp.rest.terrain_cover);
    copy(c.has_fog, c.fog, cpp.rest.fog);
    copy.read(c.tiles, cpp.rest.tiles);
    copy.span(c.images, c.images_count, c.images_stride, cpp.rest.images);
    copy.read(c.grid, cpp.rest.grid);
    copy.read(c.border, cpp.rest.border);
    copy.read(c.scale_bar, cpp.rest.scale_bar);
    const Taken<SheetStyle> style = or_defaults(c.sheet_style);
    if (copy.passes(style.status) && c.sheet != nullptr) {
        const Created<Sheet> sheet = sheet_of(c.sheet);
        if (copy.passes(sheet.status)) cpp.rest.sheet = {sheet.get(), style.get()};
    }
    cpp.rest.shapes = view_of(copy.items(c.shapes, c.shapes_count, c.shapes_stride));
    cpp.contacts = contacts_of(copy, c.contacts, c.contacts_count, c.contacts_stride);
    cpp.ghosts = contacts_of(copy, c.ghosts, c.ghosts_count, c.ghosts_stride);
    read_sight(copy, c.sight, cpp.rest.sight);
    copy(c.viewer, cpp.rest.viewer);
    cpp.rest.live = keys_of(copy.array(c.live, c.live_count));
    copy.read(c.camera, cpp.rest.camera);
    std::optional<HostMarks> marks;
    copy.read(c.marks, marks);
    if (marks) cpp.rest.marks = detail::ScenePainter::view_of(marks->rest, marks->marks);
    if (marks) cpp.mark_list = marks->marks;
    if (c.layout != nullptr) {
        const auto layout = take(c.layout);
        if (copy.passes(layout.status) && marks) {
            cpp.rest.marks = detail::ScenePainter::view_of(marks->rest, marks->marks, layout.get());
        }
    }
    std::optional<WorldPoint> player;
    copy(c.has_player, c.player, player);
    const Taken<CalloutStyle> callout_style = or_defaults(c.callout_style);
    if (copy.passes(callout_style.status) && c.callouts != nullptr) {
        const auto client = take(c.callouts);
        if (copy.passes(client.status)) cpp.rest.callouts = {client.get(), player, callout_style.get()};
    }
}

TACMAP_CALL tacmap_status tacmap_map_scene_contact_under(const tacmap_map_scene* scene, const tacmap_map_view* view,
                                                         const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
                                                         uint64_t* id) {
    const auto find = [&](const HostScene& shown, const MapProjection& map, Pixel at) {
        return detail::find_contact_under(map, {view_of(shown.ghosts), view_of(shown.contacts), shown.rest.sight}, at,
                                          reach);
    };
    return call(Maybe{has_id, id}, find, scene, projection_of(view), cursor);
}

TACMAP_CALL tacmap_status tacmap_map_scene_contacts_in_box(const tacmap_map_scene* scene, const tacmap_map_view* view,
                                                           const tacmap_pixel* start, const tacmap_pixel* end,
                                                           uint64_t* ids, uint32_t ids_capacity, uint32_t* ids_count) {
    const auto find = [&](const HostScene& shown, const MapProjection& map, Pixel from, Pixel to) {
        return give_ids(
            ids, ids_capacity, ids_count, shown.ghosts.size() + shown.contacts.size(), [&](Span<HostId> room) {
                return detail::find_contacts_in_box(
                    map, {view_of(shown.ghosts), view_of(shown.contacts), shown.rest.sight}, from, to, room);
            });
    };
    return call(checked(Buffer{ids, ids_capacity, ids_count}), find, scene, projection_of(view), start, end);
}

TACMAP_CALL tacmap_status tacmap_map_scene_mark_under(const tacmap_map_scene* scene, const tacmap_map_view* view,
                                                      const tacmap_pixel* cursor, float reach, tacmap_flag* has_id,
                                                      uint64_t* id) {
    const auto find = [&](const HostScene& shown, const MapProjection& map, Pixel at) {
        return detail::ScenePainter::mark_under(map, shown.rest, shown.mark_list, at, reach);
    };
    return call(Maybe{has_id, id}, find, scene, projection_of(view), cursor);
}

TACMAP_CALL tacmap_status tacmap_map_scene_marks_in_box(const tacmap_map_scene* scene, const tacmap_map_view* view,
                                                        const tacmap_pixel* start, const tacmap_pixel* end,
                                                        uint64_t* ids, uint32_t ids_capacity, uint32_t* ids_count) {
    const auto find = [&](const HostScene& shown, const MapProjection& map, Pixel from, Pixel to) {
        return give_ids(ids, ids_capacity, ids_count, shown.mark_list.size(), [&](Span<HostId> room) {
            return detail::ScenePainter::marks_in_box(map, shown.rest, shown.mark_list, from, to, room);
        });
    };
    return call(checked(Buffer{ids, ids_capacity, ids_count}), find, scene, projection_of(view), start, end);
}

TACMAP_CALL tacmap_status tacmap_layout_update_in_scene(tacmap_layout* layout, const tacmap_map_view* view,
                                                        const tacmap_map_scene* scene, int64_t now,
                                                        tacmap_layout_report* report) {
    const auto update = [now](HostLayout& kept, const MapProjection& map, const HostScene& shown) {
        detail::ScenePainter painter(map, shown.rest, now);
        return detail::update_layout(detail::state_of(kept), map, detail::ScenePainter::marks_of(shown.rest),
                                     shown.mark_list, now, &painter.room_above_marks());
    };
    return call(report, update, layout, projection_of(view), scene);
}

TACMAP_C_STATE(tacmap_minimap, HostMinimap);

TACMAP_CALL uint32_t tacmap_minimap_size() { return size_of<tacmap_minimap>(); }

TACMAP_CALL tacmap_status tacmap_minimap_init(tacmap_minimap* minimap, uint32_t size) {
    return initialise(minimap, size);
}

TACMAP_CALL tacmap_status tacmap_minimap_configure(tacmap_minimap* minimap, const tacmap_minimap_settings* settings) {
    return call(
        nothing, [](HostMinimap& its, const MinimapSettings& next) { its.settings = next; }, minimap, settings);
}

TACMAP_CALL tacmap_status tacmap_minimap_get_settings(const tacmap_minimap* minimap,
                                                      tacmap_minimap_settings* settings) {
    return call(settings, &HostMinimap::settings, minimap);
}

TACMAP_CALL tacmap_status tacmap_minimap_add(tacmap_minimap* minimap, const tacmap_ping* ping, int64_t now) {
    return call(nothing, &HostMinimap::add, minimap, ping, now);
}

TACMAP_CALL tacmap_status tacmap_minimap_receive(tacmap_minimap* minimap, const uint8_t* bytes, uint32_t bytes_count,
                                                 int64_t now, uint32_t* consumed) {
    const auto receive = [&](HostMinimap& its, Bytes payload) {
        const DecodedPing decoded = its.receive(payload, now);
        put(consumed, decoded.consumed);
        return decoded.ping;
    };
    return call(checked(consumed), receive, minimap, bytes_of(bytes, bytes_count));
}

TACMAP_CALL tacmap_status tacmap_minimap_pings(const tacmap_minimap* minimap, int64_t now, tacmap_active_ping* pings,
                                               uint32_t pings_capacity, uint32_t* pings_count) {
    const Buffer buffer{pings, pings_capacity, pings_count};
    const auto list = [&](const HostMinimap& its) {
        return buffer.gather([&](auto visit) { its.pings().for_each_live(now, visit); });
    };
    return call(checked(buffer), list, minimap);
}

TACMAP_CALL tacmap_status tacmap_minimap_history(const tacmap_minimap* minimap, tacmap_point* positions,
                                                 uint32_t positions_capacity, uint32_t* positions_count) {
    return call(
        Buffer{positions, positions_capacity, positions_count},
        [](const HostMinimap& its) { return its.history().positions(); }, minimap);
}

TACMAP_CALL tacmap_status tacmap_minimap_set_ping_model(tacmap_minimap* minimap, const char* name, uint32_t name_length,
                                                        const uint64_t* image_or_null, tacmap_model_choice* choice) {
    return call(choice, &HostMinimap::set_ping_model, minimap, text_of(name, name_length), or_none(image_or_null));
}

TACMAP_CALL tacmap_status tacmap_minimap_press_recall(tacmap_minimap* minimap, tacmap_flag repeat,
                                                      const tacmap_point* quick_position_or_null,
                                                      tacmap_recall* recall) {
    const auto press = [&](HostMinimap& its, std::optional<WorldPoint> scripted) -> Result<Recall> {
        QuickPosition quick;
        if (const Result<void> set = scripted ? quick.set(*scripted) : Result<void>{}; !set) return set.error();
        return its.press_recall(repeat != 0, quick);
    };
    return call(recall, press, minimap, or_none(quick_position_or_null));
}

TACMAP_CALL tacmap_status tacmap_minimap_press(tacmap_minimap* minimap, const tacmap_map_view* view,
                                               const tacmap_pixel* pixel, tacmap_pointer_result* result) {
    return call(result, &HostMinimap::press, minimap, projection_of(view), pixel);
}

TACMAP_CALL tacmap_status tacmap_minimap_move(const tacmap_minimap* minimap, const tacmap_pixel* pixel,
                                              tacmap_pointer_result* result) {
    return call(result, &HostMinimap::move, minimap, pixel);
}

TACMAP_CALL tacmap_status tacmap_minimap_release(tacmap_minimap* minimap, tacmap_pointer_result* result) {
    return call(result, &HostMinimap::release, minimap);
}

TACMAP_CALL tacmap_status tacmap_minimap_begin_signal(tacmap_minimap* minimap) {
    return call(nothing, &HostMinimap::begin_signal, minimap);
}

TACMAP_CALL tacmap_status tacmap_minimap_click_world(tacmap_minimap* minimap, const tacmap_point* point,
                                                     tacmap_pointer_result* result) {
    return call(result, &HostMinimap::click_world, minimap, point);
}

TACMAP_CALL tacmap_status tacmap_minimap_cancel_signal(tacmap_minimap* minimap, tacmap_flag* consumed) {
    return call(consumed, &HostMinimap::cancel_signal, minimap);
}

TACMAP_C_NO_TWIN(tacmap_minimap_status);

TACMAP_CALL tacmap_status tacmap_minimap_state(const tacmap_minimap* minimap, tacmap_minimap_status* status) {
    const auto report = [&](const HostMinimap& its) {
        *status = {its.dragging(), its.signal_cursor(), its.generation(),
                   static_cast<std::uint32_t>(its.entries().size())};
    };
    return call(checked(status), report, minimap);
}

TACMAP_CALL tacmap_status tacmap_minimap_clear(tacmap_minimap* minimap) {
    return call(nothing, &HostMinimap::clear, minimap);
}

TACMAP_CALL tacmap_status tacmap_minimap_begin_generation(tacmap_minimap* minimap, uint64_t generation) {
    return call(nothing, &HostMinimap::begin_generation, minimap, generation);
}

TACMAP_CALL tacmap_status tacmap_minimap_add_entry(tacmap_minimap* minimap, const tacmap_entry* entry,
                                                   tacmap_entry_handle* handle) {
    return call(
        handle, [](HostMinimap& its, const Entry& added) { return its.entries().add(added); }, minimap, entry);
}

TACMAP_CALL tacmap_status tacmap_minimap_get_entry(const tacmap_minimap* minimap, const tacmap_entry_handle* handle,
                                                   tacmap_entry* entry) {
    return call(
        entry, [](const HostMinimap& its, EntryHandle which) { return its.entries().get(which); }, minimap, handle);
}

TACMAP_CALL tacmap_status tacmap_minimap_update_entry(tacmap_minimap* minimap, const tacmap_entry_handle* handle,
                                                      const tacmap_entry* entry) {
    const auto update = [](HostMinimap& its, EntryHandle which, const Entry& next) {
        return its.entries().update(which, next);
    };
    return call(nothing, update, minimap, handle, entry);
}

TACMAP_CALL tacmap_status tacmap_minimap_remove_entry(tacmap_minimap* minimap, const tacmap_entry_handle* handle) {
    return call(
        nothing, [](HostMinimap& its, EntryHandle which) { return its.entries().remove(which); }, minimap, handle);
}

TACMAP_CALL tacmap_status tacmap_minimap_remove_owner(tacmap_minimap* minimap, uint64_t owner, uint32_t* removed) {
    return call(
        removed, [&](HostMinimap& its) { return its.entries().remove_owner(owner); }, minimap);
}

TACMAP_CALL tacmap_status tacmap_minimap_entries(const tacmap_minimap* minimap, tacmap_entry_handle* handles,
                                                 uint32_t handles_capacity, uint32_t* handles_count) {
    const Buffer buffer{handles, handles_capacity, handles_count};
    const auto list = [&](const HostMinimap& its) {
        return buffer.gather([&](auto visit) {
            its.entries().for_each_with_handle([&](EntryHandle handle, const Entry& /*entry*/) { visit(handle); });
        });
    };
    return call(checked(buffer), list, minimap);
}

TACMAP_CALL tacmap_status tacmap_minimap_live_keys(const tacmap_minimap* minimap, const tacmap_map_view* view,
                                                   const tacmap_map_scene* scene, uint64_t* keys,
                                                   uint32_t keys_capacity, uint32_t* keys_count) {
    const auto list = [](const HostMinimap& its, const MapProjection& map, const HostScene& shown) {
        FixedList<HostId, std::size_t{2} * TACMAP_C_ENTRIES> asked;
        const auto noting = [&asked](const auto& look_up_key) {
            return [&asked, &look_up_key](HostId key) {
                asked.push_back(key);
                return look_up_key(key);
            };
        };
        const LiveKeys& live = shown.rest.live;
        draw_entries(map, its.entries(), shown.rest.viewer, {noting(live.position), noting(live.heading)}, DrawList{});
        return asked;
    };
    return call(Buffer{keys, keys_capacity, keys_count}, list, minimap, projection_of(view), scene);
}

inline tacmap_status draw_scene(const tacmap_minimap* minimap, const tacmap_map_view* view,
                                const tacmap_map_scene* scene, Layers layers, Millis now, tacmap_output* output) {
    const auto paint = [&](const HostMinimap& its, const MapProjection& map, const HostScene& shown, auto& sink) {
        const auto draw_crowd = [&] {
            draw_host_contacts(map, shown.ghosts, {}, sink);
            draw_host_contacts(map, shown.contacts, shown.rest.sight, sink);
        };
        detail::ScenePainter(map, shown.rest, now).draw(its, layers, draw_crowd, sink);
    };
    return draw(output, paint, minimap, projection_of(view), scene);
}

TACMAP_CALL tacmap_status tacmap_minimap_draw(const tacmap_minimap* minimap, const tacmap_map_view* view,
                                              const tacmap_map_scene* scene, int64_t now, tacmap_output* output) {
    return draw_scene(minimap, view, scene, Layers::all(), now, output);
}

TACMAP_CALL tacmap_status tacmap_minimap_draw_layers(const tacmap_minimap* minimap, const tacmap_map_view* view,
                                                     const tacmap_map_scene* scene, const tacmap_layer* layers,
                                                     uint32_t layers_count, int64_t now, tacmap_output* output) {
    const auto listed = array_of(layers, layers_count);
    if (listed.status != TACMAP_OK) return listed.status;
    Layers chosen;
    for (const tacmap_layer layer : listed.get()) {
        const Taken<Layer> wanted = named<Layer>(layer);
        if (wanted.status != TACMAP_OK) return wanted.status;
        chosen = chosen.with({wanted.get()});
    }
    return draw_scene(minimap, view, scene, chosen, now, output);
}

TACMAP_CALL tacmap_status tacmap_minimap_draw_layer(const tacmap_minimap* minimap, const tacmap_map_view* view,
                                                    const tacmap_map_scene* scene, tacmap_layer layer, int64_t now,
                                                    tacmap_output* output) {
    return tacmap_minimap_draw_layers(minimap, view, scene, &layer, 1, now, output);
}

TACMAP_CALL tacmap_status tacmap_signal_cursor_color(const tacmap_color* team_colors, uint32_t team_colors_count,
                                                     uint32_t index, tacmap_color* color) {
    return call(color, signal_cursor_color, twins_of(team_colors, team_colors_count), index);
}

}  // namespace tacmap::c
// NOLINTEND(misc-definitions-in-headers)
