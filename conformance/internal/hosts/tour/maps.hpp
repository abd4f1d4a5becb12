// The tour of the map, the grid, overlays and the whole minimap.
#pragma once

#include "dice.hpp"
#include "digest.hpp"

namespace tour {

inline Contact some_contact(Dice& dice) {
    Contact contact{dice.bits(), dice.point(11), dice.color(), dice.positive(4)};
    if (dice.one_in(3)) contact.image = dice.bits();
    contact.heading = dice.heading();
    contact.edge_marker = dice.one_in(3);
    return contact;
}

inline Entry some_entry(Dice& dice) {
    Entry entry{dice.up_to(EntryKind::sweep), dice.below(4), dice.point(11), dice.heading()};
    if (dice.one_in(3)) entry.position_key = dice.below(8);
    if (dice.one_in(3)) entry.heading_key = dice.below(8);
    entry.radius = dice.positive(dice.one_in(8) ? dice.between(40, 80) : 11);
    entry.arc = dice.positive(8);
    entry.size = dice.positive(3);
    entry.image = dice.often(dice.bits());
    entry.visible = !dice.one_in(8);
    return entry;
}

inline MapSurface some_surface(Dice& dice) { return {dice.often(dice.bits()), dice.color()}; }

inline void map(Dice& dice, Digest& out) {
    for (int round = 0; round < 1000; ++round) {
        const auto projection = MapProjection::create(dice.view());
        if (!projection) {
            out(projection.error());
            continue;
        }
        out(projection->content_rect(), projection->frame_rect(), projection->world_to_pixel(),
            projection->pixel_to_world(), projection->turn_of(dice.heading()));
        const Camera camera = dice.camera();
        const ScreenView screen{dice.frame(), dice.positive(4), dice.ui_scale()};
        for (int i = 0; i < 20; ++i) {
            const WorldPoint point = dice.point(12);
            const Pixel pixel = projection->to_pixel(point);
            out(pixel, projection->project(point), projection->pick(pixel), projection->pick_nearest(pixel),
                project_to_screen(camera, screen, dice.point3(11)));
        }

        const auto outline = camera_outline(camera, projection->view().bounds, dice.real(5));
        out(outline);
        if (outline) draw_outline(*projection, *outline, {}, out);
        const MapSurface surface = some_surface(dice);
        draw_terrain(*projection, surface, dice.up_to(TerrainCover::square), out);
        draw_fog(*projection, surface, out);
        Contact contacts[10];
        for (Contact& contact : contacts) contact = some_contact(dice);
        draw_contacts(*projection, contacts, out);
    }
}

inline void grid(Dice& dice, Digest& out) {
    for (int round = 0; round < 5000; ++round) {
        const Bounds bounds = dice.bounds();
        const WorldPoint point = dice.point(12);
        const PlanePoint local{dice.positive(8), dice.positive(8)};
        out(world_to_plane(bounds, point), plane_to_world(bounds, local), plane_to_offset(bounds, local));

        const auto cells = Grid::create(bounds, dice.between(0, 26));
        if (!cells) {
            out(cells.error());
            continue;
        }
        const CellId cell = dice.between(-1, cells->divisions() * cells->divisions());
        out(cells->cell_at(point), cells->admits(point), cells->label_at(point));
        out(cells->label(cell), cells->center(cell), cells->corner(cell));
        if (const auto corner = cells->corner(cell)) out(cells->cell_at(*corner));
        const char typed[] = {dice.among("ABIKZek 7\xE9"), dice.among("0123 "), dice.among("0159  ")};
        out(cells->parse({typed, sizeof typed}));
    }
}

inline void overlay(Dice& dice, Digest& out) {
    EntryTable<8> table;
    EntryHandle handles[10];
    const LiveKeys keys{[&dice](HostId) { return dice.often(dice.point(11)); },
                        [&dice](HostId) { return dice.often(dice.heading()); }};
    for (int round = 0; round < 600; ++round) {
        EntryHandle& handle = handles[dice.below(10)];
        out(table.update(handle, some_entry(dice)));
        out(table.get(handle));
        out(table.remove(handle));
        const auto added = table.add(some_entry(dice));
        handle = added.value_or({});
        out(added, table.size());
        if (dice.one_in(20)) out(table.remove_owner(dice.below(4)));

        if (const auto projection = MapProjection::create(dice.view())) {
            draw_entries(*projection, table, ViewerState::playing, keys, out);
            out(trace_point(*projection, dice.point(12)));
        }

        const auto hit = probe_ground({dice.point3(12), dice.real(8), dice.word()}, [&](const GroundSegment& segment) {
            out(segment.start, segment.end, segment.skip_flags);
            return dice.often(GroundHit{dice.point3(12), dice.point3(0), dice.word()});
        });
        out(hit, ground_height(hit.value_or(std::nullopt), dice.real(4)));
        out(check_placement({dice.below(2), dice.below(2)}, {0, 1, round % 3 > 0}, static_cast<Generation>(round % 2)));
    }
}

inline void use_pointer(Dice& dice, Digest& out, Minimap<>& client, const MapProjection& projection) {
    const Pixel pixel = projection.to_pixel(dice.point(10));
    switch (dice.below(8)) {
        case 0: return out(client.release());
        case 1: return client.begin_signal();
        case 2: return out(client.cancel_signal());
        case 3: return out(client.click_world(dice.point(12)));
        case 4: return out(client.press(projection, pixel));
        case 5: return out(client.press_recall(dice.one_in(4)));
        default: return out(client.move(pixel));
    }
}

inline void minimap(Dice& dice, Digest& out) {
    Minimap<> client;
    WorldPoint positions[150];
    for (Millis now = 0; now < 60000; now += dice.between(0, 400)) {
        if (dice.one_in(40)) out(client.begin_generation(dice.below(3)));
        if (dice.one_in(20)) out(client.set_ping_model("ping.mdl", dice.one_in(2) ? std::nullopt : std::optional(7U)));
        if (dice.one_in(8)) out(client.entries().add(some_entry(dice)));
        client.settings.camera_bounds = dice.often(dice.bounds());
        out(client.receive(encode(dice.ping().value_or({})), now));

        const auto projection = MapProjection::create(dice.view());
        if (!projection) continue;
        for (int event = 0; event < 8; ++event) use_pointer(dice, out, client, *projection);
        out(client.dragging(), client.signal_cursor());

        for (WorldPoint& position : positions) position = dice.point(11);
        MapScene scene{dice.often(some_surface(dice)), dice.up_to(TerrainCover::square), some_surface(dice),
                       GridStyle{dice.between(1, 12), dice.up_to(GridLabels::cells)}};
        const Contact contact = some_contact(dice);
        scene.contacts = {positions, [&contact](std::size_t index) {
                              return index % 8 == 0 ? std::optional(contact) : std::nullopt;
                          }};
        scene.camera = dice.often(dice.camera());
        scene.ping_look.edge_inset = dice.often(dice.positive(4));
        client.draw(*projection, scene, now, out);
    }
    const Color teams[] = {dice.color(), dice.color(), dice.color()};
    out(signal_cursor_color(teams, 7));
}

}  // namespace tour
