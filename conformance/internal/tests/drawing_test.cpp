// Drawing that the vectors cannot ask for, and the scenes that once broke its promises.
#include <string>
#include <vector>

#include "../fuzz/commands.hpp"
#include "catch.hpp"

using namespace fuzz;

namespace {

const MapView plain_view{{0, 0, 100, 100}, {0, 0, 1000, 1000}};

/// Checks each command and keeps it. What a command borrowed is gone, but for the text, which is joined here.
struct Recorder {
    CommandChecker checker;
    std::vector<DrawCommand> commands{};
    std::string text{};

    void operator()(const DrawCommand& command) {
        checker(command);
        commands.push_back(command);
        if (command.kind == DrawKind::text) text.append(command.text.text).append(" ");
    }

    int count(Layer layer, DrawKind kind) const {
        int found = 0;
        for (const DrawCommand& command : commands) found += command.layer == layer && command.kind == kind ? 1 : 0;
        return found;
    }
};

Recorder drawn(const Minimap<>& minimap, const MapView& view, const MapScene& scene) {
    Recorder recorder{CommandChecker(Shape(view))};
    minimap.draw(*MapProjection::create(view), scene, 0, recorder);
    return recorder;
}

Recorder drawn(const RadarPanel& panel, const RadarScene& scene) {
    Recorder recorder{CommandChecker()};
    panel.draw(*RadarProjection::create({}), scene, recorder);
    return recorder;
}

}  // namespace

TEST_CASE("the command checker finds dents, twists, strays and disorder") {
    const auto polygon = [](const std::vector<Pixel>& points) {
        CommandChecker{Shape(plain_view)}({Layer::fog, PolygonCommand{points, {}}});
    };
    CHECK_NOTHROW(polygon({{0, 0}, {50, 0}, {100, 0}, {100, 100}, {0, 100}}));
    CHECK_THROWS(polygon({{0, 0}, {50, 0.01F}, {100, 0}, {100, 100}, {0, 100}}));
    CHECK_THROWS(polygon({{0, 0}, {100, 100}, {100, 0}, {0, 100}}));
    CHECK_THROWS(polygon({{0, 0}, {100.01F, 0}, {0, 100}}));
    CHECK_THROWS(polygon({{0, 0}, {not_a_number, 0}, {0, 100}}));

    CommandChecker checker;
    checker({Layer::pings, RectCommand{}});
    CHECK_THROWS(checker({Layer::fog, RectCommand{}}));
}

TEST_CASE("a label or a ping model of no proper size is not drawn") {
    Minimap<> minimap;
    minimap.add({}, 0);
    REQUIRE(minimap.set_ping_model("model", 1).authored);
    for (const float size : {not_a_number, infinity, -infinity, -1.0F, 0.0F, 1.0F}) {
        MapScene scene;
        scene.grid = GridStyle{2, GridLabels::cells, {}, {}, size};
        scene.ping_look.model_size = size;
        const Recorder recorder = drawn(minimap, plain_view, scene);
        CHECK(recorder.count(Layer::grid, DrawKind::polyline) == 2);
        CHECK(recorder.text == (size == 1 ? "A1 B1 A0 B0 " : ""));
        CHECK(recorder.count(Layer::pings, DrawKind::sprite) == (size == 1 ? 1 : 0));
    }
}

TEST_CASE("a shape vastly larger than the frame is still convex") {
    std::vector<Contact> arrows;
    for (int step = 0; step < 2000; ++step) {
        const auto along = static_cast<float>(step);
        arrows.push_back({1, {along - 500, 1100}, {}, 1e16F + along * 1e15F, {}, 0, true});
    }
    MapScene scene;
    scene.contacts = arrows;
    CHECK(drawn({}, plain_view, scene).count(Layer::contacts, DrawKind::polygon) > 1000);
}

TEST_CASE("contacts come from the host's own arrays, past the end of one batch") {
    std::vector<WorldPoint> positions;
    positions.reserve(300);
    for (int i = 0; i < 300; ++i) positions.push_back({static_cast<float>(200 + i), 500});
    const auto describe = [](std::size_t index) -> std::optional<Contact> {
        if (index % 3 != 0) return std::nullopt;
        return Contact{index, {not_a_number, not_a_number}};
    };
    MapScene scene;
    scene.contacts = {positions, describe};
    const Recorder recorder = drawn({}, plain_view, scene);
    REQUIRE(recorder.commands.size() == 100);
    for (std::size_t i = 0; i < 100; ++i) {
        CHECK(recorder.commands[i].id == 3 * i);
        CHECK(std::abs(recorder.commands[i].rect.area.x - (18 + 0.3F * static_cast<float>(i))) < 1e-4F);
    }
}

TEST_CASE("the frame's rectangle is in physical pixels") {
    MapView view{{10, 20, 100, 50}, {0, 0, 1, 1}};
    view.ui_scale = 2;
    const Rect frame = MapProjection::create(view)->frame_rect();
    CHECK(Pixel{frame.x, frame.y} == Pixel{20, 40});
    CHECK(Pixel{frame.width, frame.height} == Pixel{200, 100});
}

TEST_CASE("a radar without a skin needs no image") {
    RadarScene scene;
    scene.cell = 0xA9B40019;
    scene.style.face = {1, 2, 3, 4};
    RadarPanel panel;
    const Recorder unlocked = drawn(panel, scene);
    for (const DrawCommand& command : unlocked.commands) CHECK(command.kind != DrawKind::sprite);
    REQUIRE(unlocked.commands[0].kind == DrawKind::polygon);
    CHECK(!unlocked.commands[0].polygon.image);
    CHECK(unlocked.commands[0].polygon.color == scene.style.face);
    CHECK(unlocked.text == "N E S W 42.1N,33.6E ");
    CHECK(unlocked.count(Layer::terrain, DrawKind::rect) == 1);
    CHECK(unlocked.count(Layer::grid, DrawKind::rect) == 4);

    panel.set_locked(true);
    scene.show_coordinates = false;
    const Recorder locked = drawn(panel, scene);
    CHECK(locked.text == "N E S W ");
    CHECK(locked.count(Layer::terrain, DrawKind::rect) == 0);
    CHECK(locked.count(Layer::grid, DrawKind::rect) == 1);
}

TEST_CASE("a radar draws any glyph in any colour, and dims that to 0.65") {
    const WholePixel dash[] = {{4, 0}};
    const RadarContact contacts[] = {{1, {0, 0, 0}, Color{200, 10, 255, 77}, dash},
                                     {2, {0, 30, 5}, Color{200, 10, 255, 77}, dash}};
    std::vector<RectCommand> blips;
    for (const DrawCommand& command : drawn(RadarPanel{}, {contacts}).commands) {
        if (command.id) blips.push_back(command.rect);
    }
    REQUIRE(blips.size() == 2);
    CHECK(blips[0].color == Color{200, 10, 255, 77});
    CHECK(blips[1].color == Color{130, 7, 166, 77});
    CHECK(Pixel{blips[1].area.x, blips[1].area.y} == Pixel{64, 40});

    for (int value = 0; value < 256; ++value) {
        CHECK(BlipColor(Color{static_cast<std::uint8_t>(value)}).dim.r == std::lround(value * 65 / 100.0));
    }
    CHECK(radar_rgb(static_cast<RadarColor>(200)) == Color{});
}

TEST_CASE("a radar panel follows a layout of the host's") {
    RadarLayout layout{{200, 220}, {0, 0, 200, 200}, {0, 200, 200, 20}, {0, 180, 20, 20}, {180, 180, 20, 20}};
    RadarPanel panel = *RadarPanel::create(layout);
    const RadarProjection projection = *RadarProjection::create({});
    REQUIRE(panel.set_root({300, 300}));

    CHECK(panel.press(projection, {}, {10, 10}).consumed);
    CHECK_FALSE(panel.locked());
    panel.press(projection, {}, {190, 190});
    panel.move(projection, {}, Pixel{900, 900});
    CHECK(panel.release().moved == WholePixel{100, 80});
    panel.press(projection, {}, {110, 270});
    CHECK(panel.locked());

    RadarScene scene;
    scene.skin = RadarSkin{42};
    const SpriteCommand face = drawn(panel, scene).commands.at(0).sprite;
    CHECK(face.image == 42);
    CHECK(face.center == Pixel{200, 180});

    layout.lock.width = not_a_number;
    CHECK(RadarPanel::create(layout).error() == Error::bad_panel_layout);
    CHECK(RadarPanel::create({{-1, 1}}).error() == Error::bad_panel_layout);
    CHECK(radar_compass(0, {{10, 9}, 40000}).error() == Error::bad_radar_settings);
}
