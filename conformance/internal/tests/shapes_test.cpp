// What vectors cannot say of views, the controller, shapes and a scene's further parts.
#include <array>
#include <cmath>
#include <tacmap/tacmap.hpp>
#include <type_traits>
#include <vector>

#include "../fuzz/motion.hpp"
#include "../fuzz/shapes.hpp"
#include "catch.hpp"
#include "seeded.hpp"

using namespace tacmap;

static_assert(std::is_trivially_copyable_v<MapController> && std::is_trivially_copyable_v<MapShape>);
static_assert(sizeof(Minimap<>) <= 4736 * 105 / 100, "new state lives in values of its own");
static_assert(!std::is_constructible_v<ShapeView, std::vector<MapShape>> &&
                  !std::is_assignable_v<ShapeView&, std::array<MapShape, 1>> &&
                  !std::is_constructible_v<CalloutView, CalloutClient<>>,
              "a scene must not borrow a temporary");

namespace {
const MapView unit_view{{0, 0, 100, 100}, {0, 0, 100, 100}};

std::vector<HostId> ids_drawn(const ShapeView& shapes) {
    std::vector<HostId> ids;
    draw_shapes(*MapProjection::create(unit_view), shapes,
                [&](const DrawCommand& command) { ids.push_back(command.id.value_or(0)); });
    return ids;
}
}  // namespace

TEST_CASE("a moved view keeps its promises") {
    for_seeds(3000, 64, fuzz::navigation);
    for_seeds(500, 512, fuzz::map_controller);
}

TEST_CASE("the controller's motion keeps its promises") {
    for_seeds(300, 160, fuzz::motion_in_time);
    for_seeds(1000, 64, fuzz::motion_reaches);
    for_seeds(300, 1024, fuzz::motion_with_any_input);
}

TEST_CASE("an area is taken just when it is sound, and its triangles tile it") { for_seeds(300, 800, fuzz::areas); }

TEST_CASE("a territory of tiles is covered exactly, and outlined along its border") {
    for_seeds(100, 800, fuzz::territories);
}

TEST_CASE("shapes fill the ground that they cover, once, and stay in the frame") {
    for_seeds(500, 200, fuzz::shape_fills);
    for_seeds(1500, 160, fuzz::shapes);
}

TEST_CASE("the whole buffer of a split draws what its result does") {
    const std::vector<WorldPoint> border{{0, 0}, {90, 0}, {90, 90}, {60, 90}, {60, 30}, {30, 30}, {30, 90}, {0, 90}};
    const auto commands = [&](Span<const AreaTriangle> triangles) {
        const MapShape shapes[] = {area_shape(border, triangles, Color{}, Color{})};
        return ids_drawn(shapes).size();
    };
    std::vector<AreaTriangle> buffer(12);
    CHECK(commands(buffer) == 0);
    buffer.assign(12, {0, 1, 2});  // Left by a larger area.
    const Span<const AreaTriangle> split = *split_area(border, buffer);
    CHECK(commands(split) == 7);
    CHECK(commands(buffer) == 7);
}

TEST_CASE("a refused area says why") {
    const auto cause = [](const std::vector<WorldPoint>& points, std::size_t room = 8) {
        std::vector<AreaTriangle> buffer(room);
        return split_area(points, buffer).error();
    };
    CHECK(cause({{0, 0}, {8, 8}, {8, 0}, {0, 8}}) == Error::area_crosses_itself);
    CHECK(cause({{0, 0}, {8, 8}, {4, 4}}) == Error::area_too_few_corners);
    CHECK(cause({{0, 0}, {8, 8}, {4, NAN}}) == Error::point_not_finite);
    CHECK(cause({{0, 0}, {8, 8}, {8, 0}}, 2) == Error::buffer_too_small);
    CHECK(cause(std::vector<WorldPoint>(most_area_corners + 2)) == Error::area_too_many_corners);
}

TEST_CASE("a refused hole says why") {
    const auto cause = [](const std::vector<WorldPoint>& hole, const std::vector<std::uint32_t>& starts = {3}) {
        std::vector<WorldPoint> points{{0, 0}, {90, 0}, {0, 90}};
        points.insert(points.end(), hole.begin(), hole.end());
        std::vector<AreaTriangle> buffer(16);
        return split_area(points, starts, buffer).error();
    };
    const std::vector<WorldPoint> within{{10, 10}, {20, 10}, {10, 20}};
    CHECK(cause({{80, 80}, {90, 80}, {80, 90}}) == Error::bad_hole);
    CHECK(cause({{10, 10}, {90, 80}, {10, 20}}) == Error::area_crosses_itself);
    CHECK(cause({{10, 10}, {20, 20}, {30, 30}}) == Error::area_too_few_corners);
    CHECK(cause(within, {0}) == Error::bad_hole);
    CHECK(cause(within, {3, 3}) == Error::bad_hole);
    CHECK(cause(within, {3, 6}) == Error::bad_hole);
    CHECK(cause(within, {UINT32_MAX}) == Error::bad_hole);
}

TEST_CASE("an area with triangles that are not its own is skipped") {
    const WorldPoint points[] = {{10, 10}, {50, 10}, {10, 50}};
    AreaTriangle triangles[] = {{0, 1, 2}};
    const MapShape shapes[] = {area_shape(points, triangles, Color{}, Color{}),
                               area_shape(points, {}, Color{}, Color{})};
    CHECK(ids_drawn(shapes).size() == 2);
    triangles[0].c = 3;
    CHECK(ids_drawn(shapes).empty());
}

TEST_CASE("a function may make the shapes, and leave some out") {
    const WorldPoint points[] = {{10, 10}, {50, 10}};
    const ShapeView shapes(4, [&](std::size_t index) -> std::optional<MapShape> {
        MapShape route = route_shape(points, Color{});
        route.id = index;
        return index == 2 ? std::nullopt : std::optional(route);
    });
    CHECK(ids_drawn(shapes) == std::vector<HostId>{0, 1, 3});
}

TEST_CASE("a long route reaches a sink whole") {
    std::vector<WorldPoint> points;
    points.reserve(5000);
    for (int i = 0; i < 5000; ++i) points.push_back({static_cast<float>(i) / 64, i % 2 == 0 ? 25.0F : 75.0F});
    const MapShape route[] = {route_shape(points, Color{})};
    std::vector<WorldPoint> drawn;
    draw_shapes(*MapProjection::create(unit_view), route, [&](const DrawCommand& command) {
        if (!drawn.empty()) drawn.pop_back();  // A piece begins where the one before ended.
        for (const Pixel pixel : command.polyline.points) drawn.push_back({pixel.x, 100 - pixel.y});
    });
    CHECK(drawn == points);
}

TEST_CASE("a limit that is no PanLimit is refused") {
    MapControllerSettings settings;
    settings.limit = static_cast<PanLimit>(4);
    CHECK(MapController().configure(settings).error() == Error::bad_enum);
}
