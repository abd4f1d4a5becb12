// The settings and results that the C++ API has beyond the spec.
#include <array>
#include <limits>
#include <optional>
#include <string>
#include <tacmap/tacmap.hpp>
#include <type_traits>
#include <vector>

#include "catch.hpp"

using namespace tacmap;

namespace {

static_assert(std::is_convertible_v<std::vector<Contact>&, ContactView<Contact>>);
static_assert(std::is_convertible_v<Span<const Contact>, ContactView<Contact>>);
static_assert(!std::is_convertible_v<std::vector<Contact>, ContactView<Contact>>, "a temporary would dangle");

constexpr Color teal{0, 128, 128, 255};

/// A wide map in a square frame, at two pixels to the logical unit.
MapView wide_view() {
    MapView view{{0, 0, 100, 100}, {0, 0, 200, 100}};
    view.ui_scale = 2;
    return view;
}

/// Points and text in these commands have gone; their counts remain.
std::vector<DrawCommand> drawn(const Minimap<>& minimap, const MapScene& scene, const MapView& view = wide_view()) {
    std::vector<DrawCommand> commands;
    minimap.draw(*MapProjection::create(view), scene, 100, [&](const DrawCommand& each) { commands.push_back(each); });
    return commands;
}

}  // namespace

TEST_CASE("a background fills the frame's shape, under the terrain") {
    MapScene scene;
    scene.background = teal;
    scene.terrain = MapSurface{};
    const auto commands = drawn({}, scene);
    REQUIRE(commands.size() == 2);
    CHECK(commands[0].polygon.color == teal);

    MapView view = wide_view();
    std::vector<Pixel> corners;
    const auto keep = [&](const DrawCommand& each) {
        corners.assign(each.polygon.points.begin(), each.polygon.points.end());
    };
    draw_background(*MapProjection::create(view), teal, keep);
    REQUIRE(corners.size() == 4);
    for (const Pixel corner : corners)
        CHECK(((corner.x == 0 || corner.x == 200) && (corner.y == 0 || corner.y == 200)));
    view.shape = FrameShape::circle;
    draw_background(*MapProjection::create(view), teal, keep);
    CHECK(corners.size() == 64);
}

TEST_CASE("a ping's marker can be enlarged, and its model tinted") {
    Minimap<> minimap;
    minimap.add(*Ping::create({100, 50}, 2.5F, teal), 60);
    MapScene scene;
    scene.ping_look.marker_scale = 3;
    const Rect bar = drawn(minimap, scene).at(0).rect.area;
    // MARK-1 after 40 ms, at two pixels to the unit and three times the size.
    const float reach = (3 + 40.0F / 250) * 6;
    CHECK(std::array{bar.x, bar.y, bar.width, bar.height} == std::array<float, 4>{100 - reach, 94, 2 * reach, 12});
    scene.ping_look.marker_scale = -1;
    CHECK(drawn(minimap, scene).empty());

    REQUIRE(minimap.set_ping_model("ping", 7).authored);
    scene.ping_look.tint_model = true;
    const SpriteCommand model = drawn(minimap, scene).at(0).sprite;
    CHECK(model.tint == teal);
    CHECK(model.elapsed_ms == 40);
    CHECK(model.lifetime_ms == 2500);
}

TEST_CASE("grid lines and the outline have widths") {
    MapScene scene;
    scene.grid = GridStyle{2, GridLabels::none};
    scene.grid->line_width = 1.5F;
    scene.camera = Camera{{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -100, -50, 0, 20}};
    scene.outline.width = 4;
    const auto commands = drawn({}, scene);
    REQUIRE(commands.size() == 3);
    CHECK(commands[0].polyline.width == 3);
    CHECK(commands[2].polyline.width == 8);

    scene.grid->line_width = scene.outline.width = 0;
    CHECK(drawn({}, scene).empty());
}

TEST_CASE("an upright sprite does not turn with the map") {
    MapView view = wide_view();
    view.heading = 30;
    Contact contacts[] = {{1, {100, 50}, {}, 4, 7, 90}, {2, {100, 50}, {}, 4, 7, 90}};
    contacts[1].upright = true;
    Entry icon{EntryKind::icon, 3, {100, 50}, 90};
    icon.image = 7;
    icon.upright = true;
    Minimap<> minimap;
    REQUIRE(minimap.entries().add(icon));
    MapScene scene;
    scene.contacts = contacts;

    std::vector<float> turns;
    for (const DrawCommand& command : drawn(minimap, scene, view)) turns.push_back(command.sprite.turn);
    CHECK(turns == std::vector<float>{60, 0, 0});
}

TEST_CASE("a recall says which entry it chose") {
    Minimap<> minimap;
    CHECK_FALSE(minimap.press_recall().index);
    for (int i = 0; i < 2; ++i) minimap.add(*Ping::create({}, 1, {}, Ping::remember), 0);
    for (const std::size_t index : {0U, 1U, 0U}) CHECK(minimap.press_recall().index == index);
    CHECK_FALSE(minimap.press_recall(true).index);
}

TEST_CASE("a screen marker turns an arrow towards its point") {
    const Camera facing_north{{1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0, -1, 0}};
    const auto turn = [&](WorldPoint3 point) {
        return project_to_screen(facing_north, {{0, 0, 800, 800}}, point)->turn;
    };
    CHECK(turn(at_height({0, 10})) == 0);
    CHECK(turn(at_height({50, 10}, 50)) == 45);
    CHECK(turn(at_height({-5, -10})) == 270);
    CHECK(turn(at_height({0, -10})) == 180);
}

TEST_CASE("a radar reports its lock, may have no buttons, and takes any footer") {
    const RadarProjection radar = *RadarProjection::create({});
    RadarPanel panel;
    CHECK(panel.press(radar, {}, {10, 10}).locked == true);
    CHECK(panel.press(radar, {}, {10, 10}).locked == false);
    CHECK_FALSE(panel.press(radar, {}, {60, 60}).locked.has_value());

    RadarLayout fixed;
    fixed.has_buttons = false;
    panel = *RadarPanel::create(fixed);
    panel.press(radar, {}, {10, 10});
    panel.press(radar, {}, {100, 10});
    CHECK_FALSE(panel.locked());
    CHECK_FALSE(panel.dragging());

    RadarScene scene;
    scene.cell = 0xA9B40019;
    scene.footer_text = "E6";
    std::string text;
    panel.draw(radar, scene, [&](const DrawCommand& command) {
        CHECK(command.layer != Layer::entries);
        if (command.kind == DrawKind::text) text += command.text.text;
    });
    CHECK(text == "NESWE6");
}

TEST_CASE("a radar of another diameter keeps its parts together") {
    const RadarLayout layout = RadarLayout::with_diameter(240);
    const RadarProjection radar = *RadarProjection::create({}, layout.radar_settings());
    CHECK(radar.center() == Pixel{120, 120});
    CHECK(radar.radius() == 110);
    CHECK(radar_compass(0, layout.compass, radar.center())->north == WholePixel{115, 1});
    CHECK(std::array{layout.size.width, layout.size.height} == std::array{240, 260});
    CHECK(std::array{layout.footer.y, layout.footer.width} == std::array<float, 2>{240, 240});
    RadarPanel panel = *RadarPanel::create(layout);
    panel.press(radar, {}, {207, 10});
    CHECK(panel.dragging());

    const RadarSettings retail = RadarLayout::with_diameter(120).radar_settings();
    CHECK((retail.center == RadarSettings{}.center && retail.radius == RadarSettings{}.radius));
    CHECK_FALSE(RadarPanel::create(RadarLayout::with_diameter(0)));
}

TEST_CASE("a ping out of view can keep its bearing, in from the edge") {
    MapView view = wide_view();
    view.zoom = 8;
    const auto drawn_at = [&view](WorldPoint position, std::optional<float> inset) {
        Minimap<> minimap;
        REQUIRE(minimap.set_ping_model("ping", 7).authored);
        minimap.add(*Ping::create(position, 1), 0);
        MapScene scene;
        scene.ping_look.edge_inset = inset;
        return drawn(minimap, scene, view).at(0).sprite.center;
    };
    CHECK(drawn_at({200, 75}, std::nullopt) == Pixel{200, 0});
    CHECK(drawn_at({200, 75}, -1) == Pixel{200, 0});
    CHECK(drawn_at({200, 75}, 10) == Pixel{180, 80});
    CHECK(drawn_at({200, 75}, 1000) == Pixel{100, 100});
    CHECK(drawn_at({112, 50}, 10) == Pixel{196, 100});
    view.shape = FrameShape::circle;
    CHECK(drawn_at({140, 80}, 10) == Pixel{164, 52});
}

TEST_CASE("a margin is covered but not picked, and a drag can follow the edge") {
    const MapProjection map = *MapProjection::create(wide_view());
    const float nan = std::numeric_limits<float>::quiet_NaN();
    CHECK((map.covers({100, 10}) && !map.pick({100, 10})));
    CHECK_FALSE((map.covers({201, 100}) || map.covers({nan, 100})));
    CHECK(map.pick_nearest({100, 10}) == WorldPoint{100, 100});
    CHECK_FALSE(map.pick_nearest({nan, 0}));

    Minimap<> minimap;
    REQUIRE(minimap.press(map, {100, 100}).consumed);
    CHECK_FALSE(minimap.move({230, 120}).camera);
    minimap.settings.drag_off_map = DragOffMap::follows_edge;
    CHECK(minimap.move({230, 120}).camera == WorldPoint{200, 30});
    CHECK(minimap.move({30, 120}).camera == WorldPoint{30, 30});
}

TEST_CASE("the last column can be counted like the others") {
    const Grid grid = *Grid::create({0, 0, 25, 25}, 25, LastColumn::counted);
    CHECK(*grid.label_at({25, 0}) == "Z25");
    CHECK(*cell_label(624, 25) != "Z25");
    for (CellId cell = 0; cell < 625; ++cell) CHECK(*grid.parse(*grid.label(cell)) == cell);

    GridStyle style{2};
    style.last_column = LastColumn::counted;
    std::string text;
    for (const GridLabels labels : {GridLabels::edges, GridLabels::cells}) {
        style.labels = labels;
        draw_grid(*MapProjection::create(wide_view()), style, [&](const DrawCommand& command) {
            if (command.kind == DrawKind::text) text += command.text.text;
        });
    }
    CHECK(text == "AB12A1B1A2B2");
}

TEST_CASE("a hit says why it was silent") {
    const Player players[] = {{1, "", WorldPoint{0, 0}}, {2}, {3}};
    const Roster roster{players, [](HostId from, HostId to) { return Alliance{from + to == 3, true}; }};
    AttackPolicy<> policy;
    const auto report = [&](const Hit& hit) { return *policy.on_hit(hit, roster, 0, [](const AttackAlert&) {}); };
    CHECK(report({9, 3}).verdict == HitVerdict::unknown_victim);
    CHECK(report({1, 3, {}, false, false, DamageSource::spell}).verdict == HitVerdict::not_a_weapon);
    CHECK(report({1, 3, {}, false, false, {}, AttackPhase::swing}).verdict == HitVerdict::other_phase);
    CHECK(report({1, 1}).verdict == HitVerdict::not_hostile);
    CHECK(report({1, 2}).verdict == HitVerdict::not_hostile);

    using Counts = std::array<std::size_t, 3>;
    const HitOutcome first = report({1, 3});
    const HitOutcome second = report({1, 3});
    CHECK(second.verdict == HitVerdict::attack);
    CHECK(Counts{first.sent, first.watching, first.cooling} == Counts{1, 1, 0});
    CHECK(Counts{second.sent, second.watching, second.cooling} == Counts{0, 1, 1});
}

TEST_CASE("a handle equals no later one for its slot") {
    EntryTable<1> table;
    const EntryHandle first = *table.add({});
    table.clear();
    CHECK(first != *table.add({}));
    CHECK(first == EntryHandle{first.index, first.generation});
}
