// What vectors cannot say of labels, sheets, cameras, screen markers and the compass bar.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <tacmap/compass.hpp>
#include <tacmap/tacmap.hpp>
#include <type_traits>
#include <vector>

#include "../fuzz/hud_drawing.hpp"
#include "catch.hpp"
#include "raster.hpp"
#include "seeded.hpp"

using namespace tacmap;

static_assert(*parse_cell("\xEF\xBC\xA5\xC2\xA0\xEF\xBC\x96") == 54, "a full-width E, a no-break space and a 6");
static_assert(std::is_same_v<decltype(camera_outline({}, {})), Result<FixedList<WorldPoint, 8>>>);
static_assert(std::is_trivially_copyable_v<Sheet> && std::is_trivially_copyable_v<CompassBar> &&
              std::is_trivially_copyable_v<Camera>);

TEST_CASE("the interface's targets hold on seeded input") {
    for_seeds(2000, 96, fuzz::compass_bar);
    for_seeds(2000, 160, fuzz::screen_markers);
    for_seeds(2000, 96, fuzz::camera_ground);
    for_seeds(2000, 64, fuzz::sheet_labels);
}

TEST_CASE("the interface is drawn soundly on seeded input") {
    for_seeds(300, 400, fuzz::compass_drawing);
    for_seeds(500, 128, fuzz::sheet_drawing);
    for_seeds(300, 600, fuzz::callout_drawing);
    for_seeds(100, 200, fuzz::callout_wheel);
}

TEST_CASE("in a smooth mesh the wheel's arcs fade over one pixel") {
    using namespace tacmap;
    CalloutWheel wheel;
    REQUIRE(wheel.press({300, 300}, 0, 2));
    wheel.move({300, 100});
    CalloutWheelStyle style;
    style.sector_color = {1, 1, 1, 200};
    style.picked_color = {2, 2, 2, 100};
    style.text_size = 0;
    std::vector<MeshVertex> vertices(4096);
    std::vector<std::uint16_t> indices(16384);
    std::vector<MeshBatch> batches(4);
    Mesh<std::uint16_t> mesh({vertices, indices, batches}, {}, {false, true});
    static const CalloutClient<> client;
    draw_callout_wheel(wheel, client, 0, style, mesh);
    REQUIRE(!mesh.fell_short());

    // Straight up and down, each arc is a chord of one step in 66.
    const auto top_alpha = [&](double radius, double way) {
        const raster::Coats coats =
            raster::coats_of(mesh, {300.1, 300 + way * radius * std::cos(raster::half_turn / 66)});
        return coats.empty() ? 0 : std::lround(coats.back().blended_alpha);
    };
    CHECK(top_alpha(259.5, 1) == 200);
    CHECK(top_alpha(260.25, 1) == 150);
    CHECK(top_alpha(261.1, 1) == 0);
    CHECK(top_alpha(71.25, -1) == 25);
    CHECK(top_alpha(259.2, -1) == 51);
    CHECK(top_alpha(268.8, -1) == 51);
}

TEST_CASE("broken UTF-8 is no label") {
    for (const char* text : {"\xC1\x85 6", "\xE0\x81\x85 6", "E\xE0\x82\xA0 6", "E\xA0 6", "E6\xC2", "E6\xE3\x80",
                             "E\xC2 6", "E6\xF0\x83\x80\x80"}) {
        CHECK(parse_cell(text).error() == Error::label_malformed);
    }
}

TEST_CASE("every character of up to three bytes is read as GRID-13 lists it") {
    for (unsigned code = 0x80; code <= 0xFFFF; ++code) {
        const auto byte = [code](unsigned lead, unsigned shift) {
            return static_cast<char>(lead | (code >> shift & 0x3FU));
        };
        const std::string form = code < 0x800 ? std::string{byte(0xC0, 6), byte(0x80, 0)}
                                              : std::string{byte(0xE0, 12), byte(0x80, 6), byte(0x80, 0)};
        for (const std::string& text : {form + "1", "A1" + form}) {
            REQUIRE(parse_cell(text, 25).value_or(no_cell) == fuzz::spelled_cell(text, 25).value_or(no_cell));
        }
    }
}

TEST_CASE("a last column or letters out of range are refused") {
    CHECK(cell_label(0, 10, static_cast<LastColumn>(2)).error() == Error::bad_enum);
    CHECK(Grid::create({0, 0, 1, 1}, 10, static_cast<LastColumn>(200)).error() == Error::bad_enum);
    CHECK(Sheet::create({0, 0, 1, 1}, {1, static_cast<SheetLetters>(2)}).error() == Error::bad_enum);
}

TEST_CASE("the presets give their games' labels") {
    CHECK(**Sheet::create({0, 0, 3000, 3000}, SheetSettings::squad())->label_at({1650, 1350}) == "F06-5-5");
    CHECK(**Sheet::create({0, 0, 4500, 4500}, SheetSettings::rust())->label_at({4125, 4125}) == "AB2");
}

TEST_CASE("a sheet says what is wrong with a label") {
    const Sheet sheet = *Sheet::create({0, 0, 1000, 1000}, {100, SheetLetters::columns, true, 1, 1, 1});
    CHECK(sheet.parse("B").error() == Error::sheet_label_malformed);
    CHECK(sheet.parse("B2-").error() == Error::sheet_label_malformed);
    CHECK(sheet.parse("B2-0").error() == Error::label_bad_keypad);
    CHECK(sheet.parse("B25").error() == Error::label_number_too_high);
    CHECK(Sheet::create({0, 0, 1000, 1000}, SheetSettings::rust())->parse("B25").error() == Error::label_outside_sheet);
    CHECK(sheet.parse("I2").error() == Error::label_letter_skipped);
    CHECK(sheet.parse("L2").error() == Error::label_outside_sheet);
    CHECK(sheet.parse("B2-5-5").error() == Error::label_too_many_keypads);
}

TEST_CASE("a refusal's sentence names its cause") {
    const auto says = [](const auto& result, const char* cause) {
        return !result && std::string(describe(result.error())).find(cause) != std::string::npos;
    };
    const Player players[] = {{1}, {2}, {3}};
    const Roster roster{players, [](HostId, HostId) { return Alliance{true}; }};
    CalloutServer<2, 1> server;
    CalloutClient<1, 1> client;
    REQUIRE(server.place(1, {callout_kind::look}, roster, 0));
    REQUIRE(server.place(2, {callout_kind::look}, roster, 0));
    CHECK(says(server.place(3, {}, roster, 0), "callout server has room"));
    CHECK(says(server.place(1, {callout_kind::enemy}, roster, 0), "sender's slots"));

    std::uint8_t packet[1200];
    const std::size_t size = *server.write(1, roster, 0, packet);
    CalloutReceipt last;
    for (std::size_t at = 0; at < size; at += last.consumed) last = client.receive({packet + at, size - at}, 0);
    CHECK(says(last.accepted, "client's room"));
    REQUIRE(client.configure({7}));
    CHECK(says(client.receive({packet, size}, 0).accepted, "another match"));
    CHECK(says(server.receive(1, client.cancel(65536), roster, 0), "another match"));

    const std::uint8_t thirteen[13]{};
    CHECK(says(CalloutWheel().configure({thirteen}), "1 to 12 kinds"));
    CHECK(says(CalloutWheel().configure({default_wheel_kinds, 0, 130, 36, 1}), "stick_dead_zone"));
    MapView view{{0, 0, 9, 9}, {0, 0, 9, 9}};
    CHECK(says(MapController().wheel(view, {}, std::numeric_limits<float>::quiet_NaN()), "notches"));
    CHECK(says(zoom_at(view, {}, 0), "factor"));
    CHECK(says(Axes::create(Axis::plus_x, Axis::plus_y, static_cast<Axis>(6)), "values of Axis"));
}

TEST_CASE("a camera far from the origin keeps its detail") {
    const double origin[] = {4e9 + 0.25, -2e9, 7e8};
    // It stands 3.5 east of the origin, and looks north.
    const double matrix[16] = {1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, -(origin[0] + 3.5), -origin[2], 0, -origin[1]};
    const double target[] = {origin[0] + 7.5, origin[1] + 8, origin[2] + 2};
    const Axes axes = Axes::z_up();
    const auto marker =
        project_to_screen(Camera::from_matrix(matrix, axes, origin), {{0, 0, 800, 400}}, axes.to_world(target, origin));
    CHECK(marker->pixel == Pixel{600, 150});
}

TEST_CASE("ten corners are all kept, and the released type drops the two slightest") {
    // A diamond cuts the bounds' four corners, and the eye and max_depth shave two of the eight that are left.
    Camera camera{{1, 1, 0, 0, 1, -1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 128}};
    camera.eye = WorldPoint3{-113, 0, 0};
    camera.forward = WorldPoint3{2, 1, 0};
    camera.max_depth = 202;
    const Bounds bounds{-100, -100, 100, 100};
    CHECK(visible_ground(camera, bounds)->size() == 10);

    const CameraOutline outline = *camera_outline(camera, bounds);
    CHECK(outline.size() == 8);
    const WorldPoint octagon[] = {{100, -28}, {100, 28},   {28, 100},   {-28, 100},
                                  {-100, 28}, {-100, -28}, {-28, -100}, {28, -100}};
    for (const WorldPoint wanted : octagon) {
        const auto is_close = [wanted](WorldPoint at) { return std::hypot(at.x - wanted.x, at.y - wanted.y) < 4; };
        CHECK(std::count_if(outline.begin(), outline.end(), is_close) == 1);
    }
}

TEST_CASE("many markers read the host's own structs, and a refusal writes nothing") {
    struct Unit {
        int id;
        double position[3];
    };
    const std::vector<Unit> units{{1, {4, 2, 8}}, {2, {0, 0, -8}}};
    const PointView points = PointView::of(units, &Unit::position, Axes::unity());
    const Camera camera{{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0}, Axes::unity()};
    std::optional<ScreenMarker> markers[3];

    CHECK(project_all_to_screen(camera, {{0, 0, 800, 400}, -1}, points, markers).error() == Error::bad_inset);
    CHECK(!markers[0]);
    CHECK(project_all_to_screen(camera, {{0, 0, 800, 400}}, points, markers)->size() == 2);
    CHECK(markers[0]->pixel == Pixel{600, 150});
    CHECK(markers[1]->state == ScreenState::behind);
    CHECK(!markers[2]);
}
