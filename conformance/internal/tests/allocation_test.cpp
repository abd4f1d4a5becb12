// No call allocates. This is a program of its own, because it replaces operator new.
#include <cstdlib>
#include <new>
#include <string>

#include "../fuzz/scenes.hpp"
#include "seeded.hpp"

using namespace fuzz;

namespace {

std::size_t allocations = 0;

void* allocate(std::size_t size) noexcept {
    ++allocations;
    return std::malloc(size == 0 ? 1 : size);
}

template <class Calls>
std::size_t allocations_of(Calls calls) {
    const std::size_t before = allocations;
    calls();
    return allocations - before;
}

void use_server(Source& source) {
    const Player players[] = {{1, "A name that is too long for a short string"}, {2}};
    const Roster roster{players, [](HostId from, HostId) { return Alliance{from != 9, true}; }};
    const AdvisorStrings strings{[](std::string_view, std::string_view) { return "TRIGSTR_1"; },
                                 [](std::string_view) { return "%s is under attack"; }};
    const auto send = [](const auto& message) { EXPECT(decode(encode(message.ping)).ping); };
    const WorldPoint place = source.point(-world, world);
    auto policy = *AttackPolicy<>::create({});
    auto limiter = *PingLimiter<>::create({1, 100});
    const Result<HitOutcome> raised = policy.on_hit({1, 9, place}, roster, strings, 0, send);
    EXPECT(raised ? raised->sent == 2 : *describe(raised.error()) != '\0');
    EXPECT(bool(policy.on_hit_for(2, {1, 9, place}, roster, strings, 60000)) == bool(raised));
    EXPECT(bool(send_completion({CompletionKind::training, 1, place}, roster, send)) == bool(raised));
    EXPECT(bool(send_script_ping({place}, roster, send)) == bool(raised));
    EXPECT(bool(send_signal({1, place}, roster, limiter, 0, send)) == bool(raised));
    policy.reset();
    limiter.reset();
}

void use_client(Source& source, const MapProjection& projection) {
    const WorldPoint place = any_place(source, projection.view());
    Minimap<> minimap;
    ClockWidener clock;
    for (std::uint32_t tick = 0; tick < 20; ++tick) {
        const Ping ping = Ping::create(place, 1, {}, source.whole()).value_or({});
        EXPECT(minimap.receive(encode(ping), clock.widen(tick)).ping);
    }
    QuickPosition quick;
    static_cast<void>(quick.set(place));
    minimap.press_recall(false, quick);
    minimap.press(projection, projection.to_pixel(place));
    minimap.move({});
    minimap.release();
    minimap.begin_signal();
    minimap.click_world(place);
    minimap.cancel_signal();
    static_cast<void>(minimap.set_ping_model("A path that is too long for a short string", source.maybe<ImageId>(1)));
    const EntryHandle handle = minimap.entries().add(any_entry(source, projection.view())).value_or({});
    static_cast<void>(minimap.entries().update(handle, any_entry(source, projection.view())));
    draw_any_scene(source, minimap, projection, 20);
    static_cast<void>(minimap.entries().remove(handle));
    minimap.entries().remove_owner(0);
    EXPECT(minimap.begin_generation(1) && check_placement({1}, {1, 0, true}, minimap.generation()));
}

void use_map(Source& source, const MapProjection& projection) {
    const Bounds& bounds = projection.view().bounds;
    const WorldPoint places[] = {any_place(source, projection.view())};
    const Grid grid = *Grid::create(bounds);
    CellId cells[1];
    if (grid.cells_at(places, cells)[0] != no_cell) EXPECT(grid.parse(*grid.label_at(*grid.center(cells[0]))));
    static_cast<void>(plane_to_world(bounds, world_to_plane(bounds, places[0]).value_or({})));
    static_cast<void>(trace_point(projection, places[0]));
    static_cast<void>(project_to_screen(any_camera(source), {projection.frame_rect()}, {}));
    EXPECT(probe_ground({{}, 1}, [](const GroundSegment&) { return GroundHit{}; }));
}

void use_radar(Source& source) {
    const RadarViewer viewer{{}, source.between(0, 360)};
    const RadarProjection projection = *RadarProjection::create(viewer);
    const RadarFields fields = *decode_radar_fields(~0U, "\x01\x04").fields;
    const RadarContact contacts[] = {*radar_contact({1, {}, fields.behavior}, viewer)};
    const RadarScene scene{contacts, 0xA9B40019, true, source.maybe(RadarSkin{})};
    RadarPanel panel = *RadarPanel::create({});
    EXPECT(panel.set_root({640, 480}) && panel.update(projection, scene, 0));
    EXPECT(panel.press(projection, scene, {60, 60}).selected);
    panel.press(projection, scene, {90, 10});
    EXPECT(panel.move(projection, scene, Pixel{200, 200}).consumed && panel.release().moved);
    panel.draw(projection, scene, CommandChecker());
}

}  // namespace

// All the forms that a sanitizer would otherwise supply, so that each block is freed by whoever made it.
void* operator new(std::size_t size) {
    if (void* block = allocate(size)) return block;
    throw std::bad_alloc();
}
void* operator new[](std::size_t size) { return operator new(size); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void* operator new[](std::size_t size, const std::nothrow_t&) noexcept { return allocate(size); }
void operator delete(void* block) noexcept { std::free(block); }
void operator delete[](void* block) noexcept { std::free(block); }
void operator delete(void* block, std::size_t) noexcept { std::free(block); }
void operator delete[](void* block, std::size_t) noexcept { std::free(block); }

TEST_CASE("the counter sees an allocation") {
    CHECK(allocations_of([] {
              void* volatile block = ::operator new(1);
              ::operator delete(block);
          }) == 1);
}

TEST_CASE("no call allocates") {
    int views = 0;
    for_seeds(200, 512, [&](Source source) {
        EXPECT(0 == allocations_of([&] {
                   use_server(source);
                   use_radar(source);
                   const Result<MapProjection> projection = MapProjection::create(any_view(source));
                   if (!projection) return;
                   ++views;
                   use_client(source, *projection);
                   use_map(source, *projection);
               }));
    });
    CHECK(views > 100);
}

TEST_CASE("a layout allocates nothing") {
    static MarkLayout<4> layout;
    const Mark marks[] = {{{1, {50, 50}}, "Inn"}, {{2, {51, 50}}, "Forge"}};
    const MapProjection map = *MapProjection::create({{0, 0, 100, 100}, {0, 0, 100, 100}});
    REQUIRE(layout.configure({true}));
    int commands = 0;
    std::optional<HostId> found;
    CHECK(0 == allocations_of([&] {
              for (const Millis now : {0, 16}) layout.update(map, {marks}, now);
              draw_marks(map, {marks}, layout, [&](const DrawCommand&) { ++commands; });
              found = *mark_under(map, {marks}, layout, {50, 50});
          }));
    CHECK(commands > 0);
    CHECK(found == HostId{1});
}
