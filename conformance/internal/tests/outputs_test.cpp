// Lists and meshes: their buffers, their batches and their order. coverage_test.cpp has what their triangles cover.
#include "../fuzz/outputs.hpp"

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>
#include <vector>

#include "seeded.hpp"

using namespace fuzz;

namespace {

const MapProjection plain = *MapProjection::create({{0, 0, 200, 200}, {0, 0, 1000, 1000}});
const MapProjection huge = *MapProjection::create({{0, 0, 3400, 3400}, {0, 0, 1000, 1000}});

Minimap<> with_ring(float radius) {
    Minimap<> client;
    Entry ring{EntryKind::range_ring, 1, {500, 500}};
    ring.radius = radius;
    REQUIRE(client.entries().add(ring));
    return client;
}

/// Every kind of command, with a line of 257 points. No sprite is cut, so a replay gives the same mesh.
struct EveryKind {
    Minimap<> client = with_ring(495);
    std::vector<Contact> contacts{
        {1, {400, 400}}, {2, {450, 450}}, {3, {600, 600}, {}, 9, 3, 30}, {4, {999, 500}, {}, 20}};

    EveryKind() {
        REQUIRE(client.set_ping_model("model", 9).authored);
        client.add(*Ping::create({300, 300}, 1), 0);
    }

    template <class Output>
    void operator()(Output& output) const {
        MapScene scene{MapSurface{7}, TerrainCover::bounds, MapSurface{}, GridStyle{2}, contacts};
        client.draw(huge, scene, 0, output);
    }
};

/// What an output needs for none of the commands, for the first, for the first two, and so on.
template <class Output>
auto sizes_by_command(const DrawList& list) {
    Output measure;
    std::vector<std::decay_t<decltype(measure.needed())>> sizes(1);
    list.replay([&](const DrawCommand& command) {
        measure(command);
        sizes.push_back(measure.needed());
    });
    return sizes;
}

/// Calls `check(room, kept)` for every size of each buffer in turn. `kept(output)` draws the commands that should then
/// be kept: all but those that need that buffer, from the first for which it is too small.
template <class Output, class Size, class Check>
void for_each_room(const DrawList& list, std::initializer_list<std::size_t Size::*> buffers, Check check) {
    const std::vector<Size> sizes = sizes_by_command<Output>(list);
    for (const auto buffer : buffers) {
        REQUIRE(sizes.back().*buffer > 0);
        for (Size room = sizes.back();; --(room.*buffer)) {
            const auto draw_kept = [&](auto& output) {
                for (std::size_t i = 0; i < list.commands().size(); ++i) {
                    const std::size_t after = sizes[i + 1].*buffer;
                    if (after <= room.*buffer || after == sizes[i].*buffer) output(list.unpack(list.commands()[i]));
                }
            };
            INFO("room for " << room.*buffer << " of " << sizes.back().*buffer);
            REQUIRE(check(room, draw_kept));
            if (room.*buffer == 0) break;
        }
    }
}

template <class Index, class Draw>
void expect_what_fits(Draw draw, std::initializer_list<std::size_t MeshSize::*> buffers) {
    const auto whole = StoredMesh<Index>::of({}, draw);
    for_each_room<Mesh<Index>>(StoredList::of(draw).list, buffers, [&](const MeshSize& room, auto draw_kept) {
        const StoredMesh<Index> part(room, {}, draw);
        return same(part.used(), StoredMesh<Index>::of({}, draw_kept).used()) &&
               same(part.mesh.needed(), whole.used()) && part.is_part_of(whole);
    });
}

template <class Index>
std::vector<ImageId> images_of(const Mesh<Index>& mesh) {
    std::vector<ImageId> images;
    for (const MeshBatch& batch : mesh.batches()) images.push_back(batch.has_image ? batch.image : 0);
    return images;
}

/// The corners of every triangle, as a renderer finds them.
template <class Index>
std::vector<Pixel> corners_of(const Mesh<Index>& mesh) {
    std::vector<Pixel> corners;
    for (const MeshBatch& batch : mesh.batches()) {
        for (const Index index : mesh.indices(batch)) corners.push_back(mesh.vertices(batch)[index].position);
    }
    return corners;
}

template <class Draw>
void expect_the_same_in_two_batches(Draw draw, std::size_t shape_vertices = 4) {
    const auto narrow = StoredMesh<std::uint16_t>::of({}, draw);
    const auto wide = StoredMesh<std::uint32_t>::of({}, draw);
    CHECK(wide.mesh.batches().size() == 1);
    REQUIRE(narrow.mesh.batches().size() == 2);
    CHECK(narrow.mesh.batches()[0].vertex_count > 65535 - shape_vertices);
    CHECK(bool(corners_of(narrow.mesh) == corners_of(wide.mesh)));
}

}  // namespace

static_assert(std::is_standard_layout_v<ListCommand> && std::is_trivially_copyable_v<ListCommand>);
static_assert(sizeof(MeshVertex) == 20 && offsetof(MeshVertex, uv) == 8 && offsetof(MeshVertex, color) == 16);

TEST_CASE("a sink, a list and a mesh agree on any scene, with any room") { for_seeds(300, 1024, outputs); }

TEST_CASE("a list of any size drops only what needs its full buffer, and says what it needs") {
    const EveryKind draw;
    const StoredList whole = StoredList::of(draw);
    for_each_room<DrawList>(whole.list, {&ListSize::commands, &ListSize::points, &ListSize::uvs, &ListSize::text},
                            [&](const ListSize& room, auto draw_kept) {
                                const StoredList part(room, draw);
                                const StoredList wanted = StoredList::of(draw_kept);
                                return same(part.used(), wanted.used()) && same(part.list.needed(), whole.used()) &&
                                       commands_in(part.list) == commands_in(wanted.list);
                            });
}

TEST_CASE("a mesh of any size drops only what needs its full buffer, and says what it needs") {
    expect_what_fits<std::uint16_t>(EveryKind(),
                                    {&MeshSize::vertices, &MeshSize::indices, &MeshSize::records, &MeshSize::text});
}

TEST_CASE("a crowd of squares stops at the last whole one, in a mesh of any size") {
    std::vector<Contact> crowd;
    crowd.reserve(70);
    for (int i = 0; i < 70; ++i) crowd.push_back({1, {static_cast<float>(100 + 4 * i), 500}});
    expect_what_fits<std::uint32_t>([&](auto& output) { draw_contacts(plain, crowd, output); },
                                    {&MeshSize::vertices, &MeshSize::indices});
}

TEST_CASE("a 16-bit mesh starts a batch before its indices overflow") {
    std::vector<Pixel> zigzag;
    std::vector<Contact> crowd;
    zigzag.reserve(34000);
    crowd.reserve(17000);
    for (int i = 0; i < 34000; ++i) zigzag.push_back({static_cast<float>(10 * i), static_cast<float>(i % 2)});
    for (int i = 0; i < 17000; ++i)
        crowd.push_back({1, {static_cast<float>(100 + i % 800), static_cast<float>(100 + i % 797)}});
    SECTION("among squares") {
        expect_the_same_in_two_batches([&](auto& mesh) { draw_contacts(plain, crowd, mesh); });
    }
    SECTION("among sprites") {
        for (Contact& contact : crowd) contact.image = 3;
        expect_the_same_in_two_batches([&](auto& mesh) { draw_contacts(plain, crowd, mesh); });
    }
    SECTION("within a line, which is dropped whole if its second batch has no room") {
        const auto draw = [&](auto& mesh) {
            mesh({Layer::shapes, RectCommand{{0, 0, 1, 1}, {}}});
            mesh({Layer::shapes, PolylineCommand{zigzag, 1, false, {}}});
        };
        expect_the_same_in_two_batches(draw, 2 * detail::most_piece_points);
        CHECK(same(StoredMesh<std::uint16_t>({70000, 210000, 1}, {}, draw).used(), {4, 6, 1}));
        CHECK(same(StoredMesh<std::uint16_t>({66000, 210000, 2}, {}, draw).used(), {4, 6, 1}));
    }
    SECTION("within a polygon") {
        for (const int count : {65536, 65537, 70000}) {
            std::vector<Pixel> arch;
            arch.reserve(static_cast<std::size_t>(count));
            for (int i = 0; i < count; ++i)
                arch.push_back({static_cast<float>(i), static_cast<float>(i) * static_cast<float>(i)});
            expect_the_same_in_two_batches([&](auto& mesh) { mesh({Layer::shapes, PolygonCommand{arch, {}}}); });
        }
    }
}

TEST_CASE("with a white texel, a whole map is one batch") {
    const Minimap<> client = with_ring(200);
    const Contact contacts[] = {{1, {400, 400}}, {2, {500, 500}, {}, 9, 3}, {3, {600, 600}}, {4, {700, 700}, {}, 9, 4}};
    const MapScene scene{MapSurface{7}, TerrainCover::bounds, MapSurface{}, GridStyle{4, GridLabels::none}, contacts};
    const auto draw = [&](auto& mesh) { client.draw(plain, scene, 0, mesh); };
    const AtlasEntry entries[] = {
        {7, 50, {0, 0}, {0.5F, 0.5F}}, {3, 50, {0.5F, 0}, {0.75F, 0.25F}}, {4, 50, {0.75F, 0}, {1, 0.25F}}};
    using Stored = StoredMesh<std::uint16_t>;
    CHECK(images_of(Stored::of({}, draw).mesh) == std::vector<ImageId>{7, 0, 3, 0, 4, 0});
    CHECK(images_of(Stored::of({entries}, draw).mesh) == std::vector<ImageId>{50, 0, 50, 0, 50, 0});

    const Stored one = Stored::of({entries, WhiteTexel{50, {0.875F, 0.625F}}}, draw);
    CHECK(images_of(one.mesh) == std::vector<ImageId>{50});
    std::size_t white = 0;
    for (const MeshVertex& vertex : one.mesh.vertices())
        white += vertex.uv.u == 0.875F && vertex.uv.v == 0.625F ? 1 : 0;
    CHECK(white + std::size_t{3} * 4 == one.mesh.vertices().size());
}

TEST_CASE("text and ping models keep their place among a mesh's triangles") {
    const auto stored = StoredMesh<std::uint16_t>::of({}, EveryKind());
    const Mesh<std::uint16_t>& mesh = stored.mesh;
    REQUIRE(images_of(mesh) == std::vector<ImageId>{7, 0, 0, 3, 0});
    std::string labels;
    for (const ListCommand& record : mesh.records(mesh.batches()[1])) labels += mesh.text().data() + record.first;
    CHECK(labels == "AB10");
    REQUIRE(mesh.records().size() == 5);
    REQUIRE(mesh.records(mesh.batches()[4]).size() == 1);
    CHECK(mesh.unpack(mesh.records()[4]).sprite.image == 9);
    CHECK(mesh.records()[4].source.serial == 1);
}

TEST_CASE("a long line is whole in a list and a mesh, and in pieces to a sink") {
    const MapProjection vast = *MapProjection::create({{0, 0, 60000, 60000}, {0, 0, 1000, 1000}});
    const Minimap<> client = with_ring(490);
    const auto draw = [&](auto& output) { client.draw(vast, {}, 0, output); };
    const StoredList whole = StoredList::of(draw);
    CHECK(same(whole.used(), ListSize{1, 1025}));
    const StoredCommands pieces = commands_of(draw);
    CHECK(pieces.size() == 5);
    CHECK(bool(pieces == in_pieces(whole.list)));

    const auto direct = StoredMesh<std::uint16_t>::of({}, draw);
    const auto replayed = StoredMesh<std::uint16_t>::of({}, [&](auto& mesh) { whole.list.replay(mesh); });
    CHECK(same(direct.used(), replayed.used()));
    CHECK(bool(direct.triangles() == replayed.triangles()));
}

TEST_CASE("a mesh skips a host's command that is not finite, and both skip a kind that they do not know") {
    const Pixel good[] = {{0, 0}, {9, 0}, {0, 9}};
    const Pixel bad[] = {{0, 0}, {infinity, 0}, {0, 9}};
    const TextureCoordinate bad_uvs[] = {{0, 0}, {1, 0}, {0, not_a_number}};
    DrawCommand unknown(Layer::shapes, RectCommand{{0, 0, 1, 1}, {}});
    unknown.kind = static_cast<DrawKind>(200);
    Mesh<std::uint16_t> mesh;
    mesh({Layer::shapes, RectCommand{{0, not_a_number, 1, 1}, {}}});
    mesh({Layer::shapes, RectCommand{{3e38F, 0, 3e38F, 1}, {}}});
    mesh({Layer::shapes, PolygonCommand{bad, {}}});
    mesh({Layer::shapes, PolygonCommand{good, {}, 1, bad_uvs}});
    mesh({Layer::shapes, SpriteCommand{1, {}, 4, 4, not_a_number}});
    mesh(unknown);
    CHECK(same(mesh.needed(), MeshSize{}));
    DrawList list;
    list(unknown);
    CHECK(same(list.needed(), ListSize{}));
}

TEST_CASE("no two triangles of a turned image form an upright rectangle") {
    const auto vertices_at = [](float heading) {
        Mesh<std::uint16_t> terrain;
        draw_terrain(*MapProjection::create({{0, 0, 200, 200}, {0, 0, 1000, 1000}, {}, 2, heading}), MapSurface{1},
                     TerrainCover::bounds, terrain);
        Mesh<std::uint16_t> sprite;
        const Contact contacts[] = {{1, {500, 500}, {}, 16, 7, heading}};
        draw_contacts(plain, contacts, sprite);
        return std::pair<std::size_t, std::size_t>{terrain.needed().vertices, sprite.needed().vertices};
    };
    CHECK(vertices_at(0) == std::pair<std::size_t, std::size_t>{4, 4});
    CHECK(vertices_at(30) == std::pair<std::size_t, std::size_t>{5, 4});
    CHECK(vertices_at(90) == std::pair<std::size_t, std::size_t>{5, 5});
}
