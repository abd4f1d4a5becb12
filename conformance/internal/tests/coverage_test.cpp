// A mesh paints what its commands describe: the same coats in the same order, so translucent paint is even too.
#include <cstdint>
#include <vector>

#include "../fuzz/commands.hpp"
#include "raster.hpp"
#include "seeded.hpp"

using namespace fuzz;
using raster::Point;

namespace {

const AtlasEntry atlas_places[] = {
    {7, 50, {0, 0.5F}, {0.5F, 1}}, {3, 50, {0.5F, 0}, {0.75F, 0.25F}}, {4, 51, {1, 1}, {0.5F, 0}}};

struct Tally {
    int compared = 0;
    int painted = 0;
    int left_open = 0;
};

raster::Ring ring_of(const MapView& view) {
    const Shape shape(view);
    const Point center{shape.x, shape.y};
    const Point half{shape.half_width, shape.half_height};
    if (!shape.round) return {center - half, center + std::conj(half), center + half, center - std::conj(half)};
    raster::Ring ring;
    for (int i = 0; i < 64; ++i)
        ring.push_back(center + std::polar(std::min(half.real(), half.imag()), i * raster::half_turn / 32));
    return ring;
}

/// Mistakes show near corners, so the pixels are chosen around the mesh's vertices.
void compare(Source& source, const StoredCommands& commands, const Mesh<std::uint16_t>& mesh, const Atlas& atlas,
             const raster::Ring& frame, Tally& tally) {
    const auto wanted_at = [&](Point at) { return raster::Painter(atlas, frame, at).coats_of(commands); };
    for (int sample = 0; sample < 150 && !mesh.vertices().empty(); ++sample) {
        const Pixel vertex = mesh.vertices()[source.whole<std::uint16_t>() % mesh.vertices().size()].position;
        const float reach = source.one_in(2) ? 3 : 20;
        const Point at =
            raster::point_of(Pixel{vertex.x + source.between(-reach, reach), vertex.y + source.between(-reach, reach)});
        const auto wanted = wanted_at(at);
        bool sure = wanted.has_value();
        if (sure && !raster::alike(*wanted, raster::coats_of(mesh, at))) {
            // Only an edge within rounding of the pixel excuses that.
            for (const Point step : {Point{0.001, 0}, Point{-0.001, 0}, Point{0, 0.001}, Point{0, -0.001}}) {
                const auto beside = wanted_at(at + step);
                sure = sure && beside && raster::alike(*beside, *wanted);
            }
            EXPECT(!sure);
        }
        ++(sure ? tally.compared : tally.left_open);
        tally.painted += sure && !wanted->empty() ? 1 : 0;
    }
}

WorldPoint some_place(Source& source) { return {source.between(-100, 1100), source.between(-100, 900)}; }

MapView some_view(Source& source) {
    MapView view{{10, 20, source.between(100, 200), source.between(100, 200)}, {0, 0, 1000, 800}};
    view.center = WorldPoint{source.between(300, 700), source.between(200, 600)};
    view.zoom = source.between(0.8F, 2);
    view.heading = source.one_in(2) ? source.between(0, 360) : 0;
    view.shape = source.below<FrameShape>(2);
    view.ui_scale = source.between(1, 2);
    return view;
}

Minimap<> some_client(Source& source) {
    Minimap<> client;
    static_cast<void>(client.set_ping_model("model", source.maybe<ImageId>(9)));
    for (const EntryKind kind : {EntryKind::range_ring, EntryKind::direction, EntryKind::sweep}) {
        Entry entry{kind, 1, some_place(source), source.between(0, 360)};
        entry.radius = source.between(50, 500);
        entry.arc = source.between(10, 360);
        entry.size = source.between(1, 8);
        entry.color = source.color();
        EXPECT(client.entries().add(entry));
    }
    const WorldPoint place = some_place(source);
    client.add(*Ping::create(place, 1, source.color(), Ping::extra_effects), 0);
    return client;
}

void compare_scene(Source& source, Tally& tally) {
    MapView view = some_view(source);
    const MapProjection projection = *MapProjection::create(view);
    const Minimap<> client = some_client(source);
    std::vector<Contact> squares, sprites;
    for (int i = 0; i < 20; ++i) {
        squares.push_back({1, some_place(source), source.color(), source.between(2, 20), {}, 0, source.one_in(4)});
        sprites.push_back({2, some_place(source), source.color(), source.between(5, 40), 3 + source.below<ImageId>(3),
                           source.between(0, 360), false, source.one_in(3)});
    }
    MapScene scene{MapSurface{7}, TerrainCover::square, MapSurface{source.maybe<ImageId>(8), source.color()},
                   GridStyle{3}, squares};
    scene.background = source.color();
    scene.camera =
        Camera{{1, source.between(-1, 1), 0, 0, 0, 2, 0, 0.5F, 0, 0, 1, 0, -500, -800, 0, source.between(50, 200)}};
    scene.outline = {source.color(), source.between(1, 10)};

    const Atlas atlas{atlas_places, source.maybe(WhiteTexel{50, {0.9F, 0.4F}})};
    const auto stored = StoredMesh<std::uint16_t>::of(atlas, [&](auto& mesh) {
        client.draw(projection, scene, 100, mesh);
        draw_contacts(projection, sprites, mesh);
    });
    const raster::Ring frame = ring_of(view);
    view.shape = FrameShape::rect;  // A sink gets fewer sprites from a round frame than a mesh shows.
    const StoredCommands commands = commands_of([&](auto& sink) {
        client.draw(projection, scene, 100, sink);
        draw_contacts(*MapProjection::create(view), sprites, sink);
    });
    compare(source, commands, stored.mesh, atlas, frame, tally);
}

void compare_line(Source& source, Tally& tally) {
    std::vector<Pixel> points(3 + source.below<std::size_t>(4));
    for (Pixel& point : points) point = {source.between(0, 150), source.between(0, 150)};
    const DrawCommand line(Layer::shapes,
                           PolylineCommand{points, source.between(1, 16), source.one_in(2), source.color()});
    compare(source, {line}, StoredMesh<std::uint16_t>::of({}, [&](auto& mesh) { mesh(line); }).mesh, {}, {}, tally);
}

}  // namespace

TEST_CASE("a mesh paints a scene as its commands do") {
    Tally tally;
    for_seeds(60, 4096, [&](Source source) { compare_scene(source, tally); });
    CHECK(tally.compared + tally.left_open == 60 * 150);
    CHECK(tally.left_open < 30);
}

TEST_CASE("a mesh joins a line's segments with no gap, spike or overlap") {
    Tally tally;
    for_seeds(300, 2048, [&](Source source) { compare_line(source, tally); });
    CHECK(tally.painted > 10000);
    CHECK(tally.left_open < tally.painted / 5);
}
