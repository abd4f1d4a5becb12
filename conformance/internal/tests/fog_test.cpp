// What vectors cannot say of the fog: properties of any map, the largest map, and the host's memory.
#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <tacmap/tacmap.hpp>
#include <type_traits>
#include <vector>

#include "../fuzz/fog.hpp"
#include "../fuzz/fog_scene.hpp"
#include "catch.hpp"
#include "seeded.hpp"

using namespace tacmap;

static_assert(std::is_trivially_copyable_v<Ghosts<Contact>>);
static_assert(!std::is_invocable_v<decltype(&Fog::create), FogSettings, std::vector<std::uint64_t>> &&
                  !std::is_invocable_v<decltype(&FogWalls::open), FogSettings, std::array<std::uint64_t, 9>>,
              "the cells must not lie in a temporary");

namespace {
using fuzz::ModelMap;
using OwnedFog = fuzz::Owned<Fog>;
using OwnedWalls = fuzz::Owned<FogWalls>;

void look_from(Fog& fog, WorldPoint place, float radius) {
    const WorldPoint viewers[] = {place};
    fog.update(viewers, [radius](std::size_t) { return radius; });
}

void look_from(Fog& fog, WorldPoint place, float radius, const FogWalls& walls) {
    const WorldPoint viewers[] = {place};
    EXPECT(fog.update(
        viewers, [radius](std::size_t) { return radius; }, walls));
}
}  // namespace

TEST_CASE("the fog sees what rays to each cell see") { for_seeds(150, 64, fuzz::fog_sight); }
TEST_CASE("a saved fog loads whole, or is refused") { for_seeds(100, 64, fuzz::fog_saves); }
TEST_CASE("the fog takes any numbers") { for_seeds(100, 600, fuzz::fog_timeline); }
TEST_CASE("a scene with fog is the scene without what the fog hides") { for_seeds(300, 600, fuzz::fog_scene); }

TEST_CASE("sight between open cells is mutual") {
    for_seeds(40, 32, [](fuzz::Source source) {
        const ModelMap map = fuzz::model_map(source);
        OwnedFog mine(map.settings());
        OwnedFog theirs(map.settings());
        OwnedWalls walls(map.settings());
        walls.fill([&](int column, int row) { return map.is_wall(column, row); });
        const int me = source.whole<std::uint16_t>() % (map.columns * map.rows);
        const float radius = source.between(1, 50);
        const auto centre = [&](int cell) { return ModelMap::centre(cell % map.columns, cell / map.columns); };
        const auto is_open = [&](int cell) { return !map.is_wall(cell % map.columns, cell / map.columns); };

        look_from(mine, centre(me), radius, walls);
        for (int other = 0; is_open(me) && other < map.columns * map.rows; other += 1 + map.columns * map.rows / 100) {
            look_from(theirs, centre(other), radius, walls);
            EXPECT(!is_open(other) || mine.is_visible(centre(other)) == theirs.is_visible(centre(me)));
        }
    });
}

TEST_CASE("a wrapping world has no seam in its fog") {
    for_seeds(30, 32, [](fuzz::Source source) {
        ModelMap map = fuzz::model_map(source);
        map.wrap = MapWrap::both;
        const int east = source.below(200);
        const int south = source.below(200);
        const float radius = source.between(1, 60);
        OwnedFog here(map.settings());
        OwnedFog moved(map.settings());
        OwnedWalls walls(map.settings());
        walls.fill([&](int column, int row) { return map.is_wall(column, row); });
        look_from(here, ModelMap::centre(0, 0), radius, walls);
        walls.fill([&](int column, int row) { return map.is_wall(column - east, row - south); });
        look_from(moved, ModelMap::centre(east, south), radius, walls);
        for (int row = 0; row < map.rows; ++row) {
            for (int column = 0; column < map.columns; ++column) {
                EXPECT(here.state_at(ModelMap::centre(column, row)) ==
                       moved.state_at(ModelMap::centre(column + east, row + south)));
            }
        }
    });
}

TEST_CASE("a scene follows its fog, on every surface and in a mesh") {
    OwnedFog fog({{0, 0, 100, 100}, 10});
    const Contact contacts[] = {{1, {50, 75}}};
    const Mark marks[] = {{contacts[0], "Raider"}};
    MarkScene scene{marks};
    scene.sight = fog;
    const MapProjection map = *MapProjection::create({{0, 0, 100, 100}, fog.settings().bounds});
    CompassBarView bar_view;
    bar_view.rect = {0, 0, 400, 30};
    bar_view.from = {50, 50};
    const CompassBar bar = *CompassBar::create(bar_view);
    const float from_above[16] = {0.02F, 0, 0, 0, 0, 0.02F, 0, 0, 0, 0, -0.01F, 0, -1, -1, 0, 1};
    const Camera camera = Camera::from_matrix(from_above, Axes::z_up());

    const auto count_surfaces = [&] {
        bool on_bar = false;
        bool on_screen = false;
        Mesh<std::uint16_t> mesh;
        draw_compass_bar(bar, scene, {},
                         [&](const DrawCommand& command) { on_bar = on_bar || command.id == HostId{1}; });
        draw_marks_on_screen(camera, {{0, 0, 200, 200}}, scene, [&](const DrawCommand&) { on_screen = true; });
        draw_contacts(map, contacts, scene.sight, mesh);
        return int{on_bar} + int{on_screen} + int{mesh.needed().vertices > 0};
    };
    CHECK(count_surfaces() == 0);
    look_from(fog, {50, 50}, 40);
    CHECK(count_surfaces() == 3);
    look_from(fog, {0, 0}, 10);
    CHECK(count_surfaces() == 0);
}

TEST_CASE("a layout drops at once a mark that goes out of sight, and counts it in no cluster") {
    OwnedFog fog({{0, 0, 100, 100}, 1});
    const Mark marks[] = {{{1, {49.5F, 50.5F}}, "West"}, {{2, {50.5F, 50.5F}}, "East"}};
    MarkScene scene{marks};
    scene.sight = fog;
    const MapProjection map = *MapProjection::create({{0, 0, 100, 100}, fog.settings().bounds});
    MarkLayout<8> layout;
    LayoutSettings settings;
    settings.cluster = true;
    REQUIRE(layout.configure(settings));

    fog.reveal_all(FogState::visible);
    layout.update(map, scene, 0);
    REQUIRE(layout.size() == 1);
    CHECK(layout[0].count == 2);

    look_from(fog, {40.5F, 50.5F}, 9);
    layout.update(map, scene, 16);
    CHECK(!layout.find(2));
    CHECK(layout.members_of(1, {}) == 1);

    look_from(fog, {0, 0}, 1);
    layout.update(map, scene, 32);
    CHECK(layout.size() == 0);
}

TEST_CASE("a scene picks through its layout, unless that was made without the scene's fog") {
    OwnedFog fog({{0, 0, 100, 100}, 1});
    const Mark marks[] = {{{1, {49.5F, 50.5F}}, "West"}, {{2, {50.5F, 50.5F}}, "East"}};
    const MarkScene places{marks};
    const MapProjection map = *MapProjection::create({{0, 0, 100, 100}, fog.settings().bounds});
    MarkLayout<8> layout;
    LayoutSettings settings;
    settings.cluster = true;
    REQUIRE(layout.configure(settings));
    layout.update(map, places, 0);
    MapScene scene;
    scene.marks = {places, layout};
    const auto texts = [&] {
        std::string all;
        Minimap<>{}.draw(map, scene, 0, [&](const DrawCommand& command) {
            if (command.kind == DrawKind::text) all += command.text.text;
        });
        return all;
    };
    HostId ids[2]{};
    CHECK(texts() == "WestWest2");  // A name comes after its shadow.
    CHECK(*mark_under(map, scene, {52, 49.5F}, 2) == HostId{1});
    CHECK(marks_in_box(map, scene, {0, 0}, {100, 100}, ids) == 1);

    look_from(fog, {59.5F, 50.5F}, 9);  // It sees only the mark that gave way.
    scene.sight = fog;
    CHECK(texts() == "EastEast");
    CHECK(*mark_under(map, scene, {52, 49.5F}, 2) == HostId{2});
    CHECK(marks_in_box(map, scene, {0, 0}, {100, 100}, ids) == 1);
    CHECK(ids[0] == 2);
}

TEST_CASE("a copy of the fog's memory is a rollback") {
    const FogSettings settings{{0, 0, 200, 100}, 2};
    OwnedFog fog(settings);
    look_from(fog, {30, 30}, 20);
    std::vector<std::uint64_t> copy = fog.memory;
    look_from(fog, {150, 60}, 30);
    const std::vector<std::uint64_t> later = fog.memory;

    const Fog earlier = *Fog::open(settings, copy);
    CHECK(earlier.is_visible({30, 30}));
    CHECK(earlier.state_at({150, 60}) == FogState::unseen);

    std::copy(copy.begin(), copy.end(), fog.memory.begin());
    CHECK(fog.is_visible({30, 30}));
    look_from(fog, {150, 60}, 30);
    CHECK(fog.memory == later);
}

TEST_CASE("the fog takes about two bits a cell, and refuses less") {
    const FogSettings settings{{0, 0, 512, 512}};
    CHECK(*Fog::words_needed(settings) * 64 <= 512 * 512 * 2 * 102 / 100);
    CHECK(*FogWalls::words_needed(settings) * 2 == *Fog::words_needed(settings));

    std::vector<std::uint64_t> memory(*Fog::words_needed(settings) - 1, 7);
    CHECK(Fog::create(settings, memory).error() == Error::buffer_too_small);
    memory.resize(*FogWalls::words_needed(settings) - 1);
    CHECK(FogWalls::create(settings, memory).error() == Error::buffer_too_small);
    CHECK(memory[0] == 7);
    CHECK(Fog::create({{0, 0, 1e30F, 1}}, memory).error() == Error::fog_too_large);
    CHECK(FogWalls::create({{0, 0, 1, 1}, 0}, memory).error() == Error::bad_fog_cell);
    CHECK(FogWalls::words_needed({}).error() == Error::bad_bounds);
}

TEST_CASE("an update that is refused leaves the last one's sight") {
    OwnedFog fog({{0, 0, 100, 100}, 10});
    look_from(fog, {50, 50}, 20);
    const WorldPoint corner[] = {{0, 0}};
    const auto radius_of = [](std::size_t) { return 20.0F; };
    CHECK(fog.update(PointView::of(corner), radius_of, FogWalls{}).error() == Error::fog_of_other_map);
    CHECK(fog.is_visible({50, 50}));
    CHECK(fog.state_at(corner[0]) == FogState::unseen);
}

TEST_CASE("a default fog has no cells, and any call is safe") {
    Fog fog;
    look_from(fog, {0, 0}, 5);
    look_from(fog, {0, 0}, 50, FogWalls{});
    CHECK(fog.reveal({-1, -1, 1, 1}));
    fog.reveal_all();
    CHECK(fog.state_at({0, 0}) == FogState::unseen);
    CHECK(!write_fog_image(fog, {}));
    CHECK(load_fog(fog, fuzz::saved_bytes(fog)));
}

TEST_CASE("shadows are exact at the far end of the longest map") {
    // From 4096 cells west of the map, the corner of a wall in the next row hides the row after it only so far.
    const ModelMap map{most_fog_cells_a_side, 3, MapWrap::none};
    OwnedFog fog(map.settings());
    OwnedWalls walls(map.settings());
    walls.fill([](int column, int row) { return row == 1 && column == 1000; });
    look_from(fog, ModelMap::centre(-4096, 0), 1e9F, walls);
    // The wall's far corner is 5096.5 columns out and half a row down, so its shadow ends 10193 columns out in row 1.
    CHECK(!fog.is_visible(ModelMap::centre(10192 - 4096, 1)));
    CHECK(fog.is_visible(ModelMap::centre(10193 - 4096, 1)));
    CHECK(fog.is_visible(ModelMap::centre(most_fog_cells_a_side - 1, 0)));
    CHECK(!fog.is_visible(ModelMap::centre(20385 - 4096, 2)));
    CHECK(fog.is_visible(ModelMap::centre(20386 - 4096, 2)));
}

TEST_CASE("an image that is wider than a band has no seam") {
    const ModelMap map{1100, 5, MapWrap::east_west};
    OwnedFog fog(map.settings());
    std::vector<std::uint8_t> image(map.cell_count());
    write_fog_image(fog, image);
    look_from(fog, ModelMap::centre(512, 2), 0.5F);
    const WholeRect changed = *write_fog_image(fog, image, {255, 128, 95, true});
    CHECK((changed.x == 511 && changed.y == 1 && changed.width == 3 && changed.height == 3));
    CHECK(std::vector(&image[2 * 1100 + 510], &image[2 * 1100 + 515]) ==
          std::vector<std::uint8_t>{255, 235, 215, 235, 255});
}
