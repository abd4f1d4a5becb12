// Targets for picking and for rich marks, on every surface.
#pragma once

#include <algorithm>
#include <optional>
#include <set>
#include <tuple>
#include <vector>

#include "scenes.hpp"
#include "stored.hpp"

namespace fuzz {

inline MarkStyle any_mark_style(Source& source) {
    MarkStyle style{source.real(0, 20), source.color(), {source.real(0, 10)}, source.real(0, 10), source.real(0, 12)};
    if (source.one_in(2)) {
        style.fade = {source.real(0, 400), source.real(300, 900), source.real(0, 2), source.real(0, 1)};
    }
    if (source.one_in(4)) style.distance.large_unit = source.real(0, 2000);
    return style;
}

/// Each has its index as its id. The third edge look is out of range.
inline std::vector<Contact> any_contacts(Source& source, const MapView& view) {
    std::vector<Contact> contacts;
    for (auto left = source.below<std::size_t>(20); left > 0; --left) {
        contacts.push_back({contacts.size(), any_place(source, view), Color{}, source.real(0, 40),
                            source.maybe<ImageId>(3), source.real(-400, 400), source.one_in(3), source.one_in(2),
                            source.below<EdgeLook>(3)});
    }
    return contacts;
}

/// A sink that checks each command, and notes the ids.
struct DrawnIds {
    CommandChecker checker;
    std::set<HostId> ids{};

    void operator()(const DrawCommand& command) {
        if (command.id) ids.insert(*command.id);
        if (command.kind != DrawKind::sprite) return checker(command);
        EXPECT(finite(command.sprite.center.x, command.sprite.center.y, command.sprite.width));
    }
};

/// What was found was drawn, or is a sprite at a round rim, which only a mesh draws (DRAW-13).
inline bool shows(const MapProjection& map, const DrawnIds& drawn, const std::vector<Contact>& contacts, HostId found) {
    return drawn.ids.count(found) == 1 ||
           (map.view().shape == FrameShape::circle && contacts.at(static_cast<std::size_t>(found)).image);
}

/// PICK-1 with no shortcut: every figure of every contact is tried.
inline std::optional<HostId> hover_the_slow_way(const MapProjection& map, const std::vector<Contact>& contacts,
                                                Pixel cursor, float reach) {
    std::optional<HostId> found;
    double nearest = 0;
    if (!map.covers(cursor)) return found;
    for (const Contact& contact : contacts) {
        detail::for_each_figure(map, contact, contact.position, [&](const detail::Figure& figure) {
            detail::Vec offset = figure.center - detail::to_vec(cursor);
            const detail::Vec way = figure.tip ? detail::outward(detail::frame_of(map), *figure.tip, 1) : detail::Vec{};
            if (figure.tip && detail::arrow_holds(offset, way, figure.size)) offset = {};
            const double half = figure.size / 2;
            const double limit = half + wide(reach) * wide(map.view().ui_scale);
            if (std::abs(offset.x) > limit || std::abs(offset.y) > limit) return;
            const detail::Vec gap{std::max(std::abs(offset.x) - half, 0.0), std::max(std::abs(offset.y) - half, 0.0)};
            if ((found && dot(gap, gap) > nearest) || !detail::is_drawn(map, contact, figure)) return;
            found = contact.id;
            nearest = dot(gap, gap);
        });
    }
    return found;
}

inline Pixel any_cursor(Source& source, const MapProjection& map, const std::vector<Contact>& contacts) {
    if (contacts.empty() || source.one_in(8)) return source.point<Pixel>(0, 900);
    const auto spot = map.project(contacts[source.below<std::size_t>(contacts.size())].position);
    if (!spot || source.one_in(4)) return spot.value_or(MapSpot{}).rim;
    return {spot->rim.x + source.between(-30, 30), spot->rim.y + source.between(-30, 30)};
}

inline Result<MapProjection> any_full_map(Source& source) {
    MapView view = any_view(source);
    view.wrap = source.one_in(2) ? source.below<MapWrap>(3) : MapWrap::none;
    if (source.one_in(4)) view.squash = source.real(0.2F, 2);
    return MapProjection::create(view);
}

/// PICK-1 to PICK-5: every way of giving the contacts gets the same answer, and it is one that was drawn.
inline void picking(Source source) {
    const auto map = any_full_map(source);
    if (!map) return;
    const std::vector<Contact> contacts = any_contacts(source, map->view());
    const auto describe_one = [&](std::size_t i) { return std::optional(contacts[i]); };
    const ContactView<Contact> described(PointView::of(contacts, &Contact::position), describe_one);
    std::vector<Mark> marks;
    marks.reserve(contacts.size());
    for (const Contact& contact : contacts) marks.push_back({contact});
    DrawnIds drawn{CommandChecker(Shape(map->view()))};
    draw_contacts(*map, contacts, drawn);
    DrawnIds drawn_marks{CommandChecker(Shape(map->view()))};
    draw_marks(*map, {marks}, drawn_marks);

    for (int round = 0; round < 8; ++round) {
        const Pixel cursor = any_cursor(source, *map, contacts);
        const float reach = source.one_in(2) ? 0 : source.real(0, 20);
        const auto found = contact_under(*map, contacts, cursor, reach);
        EXPECT(bool(found) == (finite(reach) && reach >= 0));
        if (!found) continue;
        EXPECT(*found == hover_the_slow_way(*map, contacts, cursor, reach));
        EXPECT(*found == *contact_under(*map, described, cursor, reach));
        EXPECT(!*found || shows(*map, drawn, contacts, **found));
        const std::optional<HostId> mark = *mark_under(*map, {marks}, cursor, reach);
        // In an absurd frame, a dart may be cut away where a triangle is not.
        EXPECT(mark == *found || drawn_marks.ids != drawn.ids);
        EXPECT(!mark || shows(*map, drawn_marks, contacts, *mark));

        const Pixel corner = any_cursor(source, *map, contacts);
        std::vector<HostId> ids(contacts.size());
        ids.resize(contacts_in_box(*map, contacts, cursor, corner, ids));
        EXPECT(std::includes(drawn.ids.begin(), drawn.ids.end(), ids.begin(), ids.end()));
        std::vector<HostId> fewer(ids.size() / 2);
        EXPECT(marks_in_box(*map, {marks}, corner, cursor, fewer) == ids.size());
        EXPECT(std::equal(fewer.begin(), fewer.end(), ids.begin()));
    }
}

/// The seventh glyph is out of range.
inline std::vector<Mark> any_marks(Source& source, const std::vector<Contact>& contacts) {
    std::vector<Mark> marks;
    marks.reserve(contacts.size());
    for (const Contact& contact : contacts) {
        Mark& mark = marks.emplace_back(Mark{contact, source.text(source.below<std::size_t>(12)),
                                             source.maybe(source.real(-20, 20)), source.whole(), source.one_in(2),
                                             !source.one_in(4), source.maybe(source.below<MarkGlyph>(7))});
        if (!source.one_in(4)) continue;
        if (source.one_in(2)) mark.contact.size = 0;
        mark.always = source.one_in(2);
        mark.icon_zoom = source.maybe(ZoomRange{source.real(0, 2), source.real(1, 9)});
        mark.name_zoom = source.maybe(ZoomRange{source.real(0, 2), source.real(1, 9)});
        mark.text_size = source.maybe(source.real(0, 30));
        mark.name_width = source.maybe(source.real(0, 9));
    }
    return marks;
}

/// TAG-2 to TAG-9, TAG-15, TAG-20: commands keep their promises and their order, and only what is drawn is picked.
inline void map_marks(Source source) {
    const auto map = any_full_map(source);
    if (!map) return;
    const MarkStyle style = any_mark_style(source);
    const auto viewer = source.maybe(WorldPoint3{source.real(-900, 900), source.real(-900, 900), source.real(-9, 9)});
    const std::vector<Contact> contacts = any_contacts(source, map->view());
    const std::vector<Mark> marks = any_marks(source, contacts);
    const MarkScene scene{marks, viewer, style};
    DrawnIds drawn{CommandChecker(Shape(map->view()))};
    std::tuple<bool, int, HostId> last{};
    bool is_shadow = false;
    draw_marks(*map, scene, [&](const DrawCommand& command) {
        const bool is_text = command.kind == DrawKind::text;
        // Each line comes after its shadow, which is a unit aside and so may be that far out of the frame (TAG-23).
        is_shadow = is_text && !is_shadow;
        if (!is_shadow) drawn(command);
        const Mark& mark = marks.at(static_cast<std::size_t>(*command.id));
        const int priority = mark.priority + (mark.always ? 256 : 0);
        const std::tuple<bool, int, HostId> place{is_text, is_text ? -priority : priority, *command.id};
        EXPECT(place >= last);
        last = place;
    });
    const std::optional<HostId> found = *mark_under(*map, scene, any_cursor(source, *map, contacts), 4);
    EXPECT(!found || shows(*map, drawn, contacts, *found));
}

/// TAG-21, BAR-9 to BAR-11: any marks give sound commands over the world and on the bar, and a sound mesh.
inline void marks_off_the_map(Source source) {
    const MapView area{{0, 0, 100, 100}, {-500, -500, 500, 500}};
    const std::vector<Mark> marks = any_marks(source, any_contacts(source, area));
    const MarkScene scene{marks, source.maybe(WorldPoint3{source.real(-900, 900), 0, 0}), any_mark_style(source)};
    const WrapPeriod wrap = source.one_in(2) ? WrapPeriod{source.real(0, 900), source.real(0, 900)} : WrapPeriod{};
    const float ui_scale = source.real(0.5F, 3);

    Camera camera;
    for (float& element : camera.view_projection) element = source.real(-2, 2);
    const ScreenView screen{{0, 0, source.real(1, 900), source.real(1, 900)}, source.real(0, 50), ui_scale, {}, wrap};
    const auto bar =
        CompassBar::create({{9, 9, 600, 32}, {}, source.real(-400, 400), source.real(1, 360), ui_scale, wrap});
    DrawnIds over_world{CommandChecker()};
    draw_marks_on_screen(camera, screen, scene, over_world);
    EXPECT(project_to_screen(camera, screen, {}) || over_world.ids.empty());
    if (bar) draw_compass_bar(*bar, scene, {}, DrawnIds{CommandChecker()});

    const auto draw = [&](auto& mesh) {
        draw_marks_on_screen(camera, screen, scene, mesh);
        if (bar) draw_compass_bar(*bar, scene, {}, mesh);
    };
    Mesh<std::uint16_t> measure;
    draw(measure);
    EXPECT(!StoredMesh<std::uint16_t>(measure.needed(), {}, draw).mesh.fell_short());
}

/// TAG-12 to TAG-14, TAG-24, and RADAR-11.
inline void radar_marks(Source source) {
    const auto place = [&] { return WorldPoint3{source.real(-120, 120), source.real(-120, 120), source.real(-9, 9)}; };
    RadarSettings settings;
    if (source.one_in(2)) settings.wrap = {source.real(0, 300), source.real(0, 300)};
    const auto radar = RadarProjection::create({place(), source.real(-400, 400)}, settings);
    RadarPanel panel;
    if (!radar || !panel.set_root({400, 400}, source.one_in(2) ? source.real(0.5F, 3) : 1)) return;
    RadarScene scene;
    scene.mark_style = any_mark_style(source);
    std::vector<RadarMark> marks;
    std::vector<WorldPoint3> points;
    for (auto left = source.below<std::size_t>(20); left > 0; --left) {
        marks.push_back({{marks.size(), points.emplace_back(place())},
                         source.text(source.below<std::size_t>(12)),
                         source.maybe<ImageId>(3),
                         source.real(0, 20),
                         source.whole(),
                         source.one_in(2),
                         source.one_in(2),
                         source.one_in(2)});
    }
    scene.marks = marks;
    const std::vector<Mark> shared = any_marks(source, any_contacts(source, {{0, 0, 9, 9}, {-99, -99, 99, 99}}));
    scene.map_marks = shared;
    panel.press(*radar, scene, source.point<Pixel>(0, 120));
    DrawnIds drawn{CommandChecker()};
    panel.draw(*radar, scene, drawn);
    EXPECT(!panel.hovered() || drawn.ids.count(*panel.hovered()) == 1);

    std::vector<RadarBlip> buffer(points.size());
    const Span<RadarBlip> swept = radar->sweep(points, buffer);
    std::size_t seen = 0;
    for (const WorldPoint3 point : points) {
        if (const auto blip = radar->project(point))
            EXPECT(seen < swept.size() && swept[seen++].pixel() == blip->pixel());
    }
    EXPECT(seen == swept.size());
}

}  // namespace fuzz
