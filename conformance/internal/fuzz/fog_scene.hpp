// A scene that is given the fog is just the scene without the things that the fog hides, by every path.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "fog_model.hpp"
#include "marks.hpp"
#include "stored.hpp"

namespace fuzz {

/// The same things as contacts, marks and entries.
struct FoggedThings {
    std::vector<Contact> contacts;
    std::vector<Mark> marks;
    Minimap<1, 1, 8> minimap;

    /// A thing that is left out still takes its entry's slot, so that the others keep their handles.
    void add(const Contact& contact, bool is_listed) {
        Entry entry{EntryKind::icon, contact.id, contact.position};
        entry.visible = is_listed;
        entry.edge_marker = contact.edge_marker;
        entry.in_fog = contact.in_fog;
        static_cast<void>(minimap.entries().add(entry));
        if (!is_listed) return;
        contacts.push_back(contact);
        marks.push_back({contact, "Mill", 9, static_cast<std::uint8_t>(contact.id % 3), true});
    }

    MapScene scene(bool by_function) const {
        MapScene scene;
        scene.contacts = contacts;
        if (by_function) scene.contacts = {scene.contacts.positions(), [this](std::size_t i) { return contacts[i]; }};
        scene.marks = MarkScene{marks};
        return scene;
    }
};

inline void check_picks_agree(const MapProjection& map, const MapScene& fogged, const MapScene& plain, Pixel cursor) {
    EXPECT(*contact_under(map, fogged, cursor, 9) == *contact_under(map, plain, cursor, 9));
    EXPECT(*mark_under(map, fogged, cursor, 9) == *mark_under(map, plain, cursor, 9));
    EXPECT(contacts_in_box(map, fogged, {}, cursor, {}) == contacts_in_box(map, plain, {}, cursor, {}));
    EXPECT(marks_in_box(map, fogged, {}, cursor, {}) == marks_in_box(map, plain, {}, cursor, {}));
}

inline void fog_scene(Source source) {
    const Result<MapProjection> map = any_full_map(source);
    if (!map) return;
    const MapView& view = map->view();
    const float cell = (view.bounds.east - view.bounds.west) / 9;
    const FogSettings settings{view.bounds, cell, view.wrap};
    if (Fog::words_needed(settings).value_or(SIZE_MAX) > 2000) return;
    Owned<Fog> fog(settings);
    for (int tick = 0; tick < 2; ++tick) {
        const WorldPoint viewers[] = {any_place(source, view), any_place(source, view)};
        fog.update(viewers, [cell](std::size_t) { return 3 * cell; });
    }

    const bool by_function = source.one_in(3);
    FoggedThings all;
    FoggedThings shown;
    for (Contact& contact : any_contacts(source, view)) {
        contact.in_fog = source.below<InFog>(4);
        const FogState needed[] = {FogState::visible, FogState::explored, FogState::unseen, FogState::visible};
        all.add(contact, true);
        shown.add(contact, fog.state_at(contact.position) >= needed[static_cast<std::size_t>(contact.in_fog)]);
    }
    MapScene fogged = all.scene(by_function);
    fogged.sight = fog;
    const MapScene plain = shown.scene(by_function);
    EXPECT(commands_of([&](auto& sink) { all.minimap.draw(*map, fogged, 0, sink); }) ==
           commands_of([&](auto& sink) { shown.minimap.draw(*map, plain, 0, sink); }));
    for (int round = 0; round < 4; ++round)
        check_picks_agree(*map, fogged, plain, any_cursor(source, *map, all.contacts));
}

}  // namespace fuzz
