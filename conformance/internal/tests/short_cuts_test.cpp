// The float32 short cuts for sprites, arrows, rings and long lines, against the exact code that they stand in for.
#include <array>
#include <cmath>
#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <vector>

#include <tacmap/minimap.hpp>

#include "catch.hpp"

namespace {
namespace short_cuts {

using namespace tacmap;
using detail::Vec;

struct Dice {
    std::mt19937 bits;

    bool one_in(unsigned count) { return bits() % count == 0; }
    float between(float low, float high) { return low + (high - low) * static_cast<float>(bits() >> 8U) * 0x1p-24F; }
    WorldPoint place(float reach) { return {between(-reach, reach), between(-reach, reach)}; }
};

MapView any_view(Dice& dice) {
    MapView view{{30, 10, dice.one_in(2) ? 200.0F : 260.0F, 200}, {-100, -100, 100, 100}};
    if (dice.one_in(2)) view.shape = FrameShape::circle;
    if (dice.one_in(2)) view.heading = dice.one_in(4) ? 90 : dice.between(-400, 400);
    if (dice.one_in(2)) view.zoom = dice.between(0.6F, 3), view.center = dice.place(90);
    if (dice.one_in(3)) view.ui_scale = 1.5;
    if (dice.one_in(4)) view.fit = MapFit::stretch, view.squash = 0.5;
    if (dice.one_in(3)) view.wrap = dice.one_in(2) ? MapWrap::both : MapWrap::east_west;
    return view;
}

Color numbered(std::size_t number) {
    return {static_cast<std::uint8_t>(number), static_cast<std::uint8_t>(number >> 8U), 0, 255};
}

/// The area that a colour covers, and the integrals over it of x, y, u, v and the texture.
using Moments = std::array<double, 6>;

struct Picture {
    std::vector<MeshVertex> vertices{1U << 15U};
    std::vector<std::uint16_t> indices = std::vector<std::uint16_t>(3U << 15U);
    std::vector<MeshBatch> batches{1U << 12U};
    std::vector<ListCommand> records{1U << 11U};
    std::vector<char> text = std::vector<char>(1U << 13U);
    Mesh<std::uint16_t> mesh;

    explicit Picture(const Atlas& atlas = {}, const MeshSettings& settings = {})
        : mesh({vertices, indices, batches, records, text}, atlas, settings), absolute_(settings.absolute_indices) {}

    std::map<int, Moments> moments() const {
        std::map<int, Moments> all;
        for (const MeshBatch& batch : mesh.batches()) {
            const auto at = [&](std::size_t i) {
                return mesh.vertices()[mesh.indices(batch)[i] + (absolute_ ? 0 : batch.first_vertex)];
            };
            for (std::size_t i = 0; i < batch.index_count; i += 3) {
                const Vec first = detail::to_vec(at(i).position);
                const double area =
                    cross(detail::to_vec(at(i + 1).position) - first, detail::to_vec(at(i + 2).position) - first) / 2;
                Moments& sums = all[at(i).color.r + 256 * at(i).color.g];
                for (const MeshVertex& corner : {at(i), at(i + 1), at(i + 2)}) {
                    const float values[] = {
                        1,           corner.position.x / 100,        corner.position.y / 100, corner.uv.u,
                        corner.uv.v, static_cast<float>(batch.image)};
                    for (std::size_t k = 0; k < sums.size(); ++k) sums[k] += area / 3 * detail::wide(values[k]);
                }
            }
        }
        return all;
    }

private:
    bool absolute_;
};

void require_alike(const Picture& got, const Picture& wanted) {
    REQUIRE(!got.mesh.fell_short());
    REQUIRE(got.mesh.needed().batches == got.mesh.batches().size());
    auto ours = got.moments(), theirs = wanted.moments();
    for (const auto& [color, sums] : ours) theirs.try_emplace(color);
    for (const auto& [color, sums] : theirs) {
        for (std::size_t k = 0; k < sums.size(); ++k) {
            if (!(std::fabs(ours[color][k] - sums[k]) < 0.02 + 1e-4 * std::fabs(sums[k])))
                FAIL("thing " << color << ", moment " << k << ": " << ours[color][k] << " for " << sums[k]);
        }
    }
}

std::vector<Contact> any_contacts(Dice& dice) {
    std::vector<Contact> contacts(200);
    Contact like;  // Runs of like ones take the tightest loops.
    for (std::size_t i = 0; i < contacts.size(); ++i) {
        if (dice.one_in(6))
            like.image = dice.one_in(3) ? std::nullopt : std::optional<ImageId>(1), like.upright = dice.one_in(2);
        Contact& contact = contacts[i] = like;
        if (contact.image) contact.image = dice.one_in(8) ? 3 + dice.bits() % 2 : 1 + dice.bits() % 2;
        contact.position = dice.place(dice.one_in(20) ? 700 : 110);
        contact.color = numbered(i);
        contact.size = dice.one_in(30) ? 70 : dice.between(1, 14);
        contact.heading = dice.one_in(9) ? 90 * static_cast<float>(dice.bits() % 12) : dice.between(-360, 360);
        contact.edge_marker = dice.one_in(8);
        if (dice.one_in(4)) contact.edge_look = EdgeLook::itself;
    }
    return contacts;
}

TEST_CASE("A crowd's mesh is the picture that its contacts give one at a time") {
    const AtlasEntry entries[] = {{2, 5, {0.5, 0}, {1, 0.5}}, {1, 5, {0, 0.5}, {0.5, 1}}, {3, 6}};
    for (unsigned seed = 0; seed < 120; ++seed) {
        INFO("seed " << seed);
        Dice dice{std::mt19937(seed)};
        const auto map = *MapProjection::create(any_view(dice));
        const std::vector<Contact> contacts = any_contacts(dice);
        const Atlas atlas = dice.one_in(3) ? Atlas{} : Atlas{entries, WhiteTexel{5, {0.25, 0.25}}};
        Picture got(atlas, {dice.one_in(2)}), wanted(atlas);
        const auto describe = [&](std::size_t i) { return i % 7 == 0 ? std::nullopt : std::optional(contacts[i]); };
        const bool is_described = dice.one_in(2);
        draw_contacts(
            map, is_described ? ContactView<Contact>(PointView::of(contacts, &Contact::position), describe) : contacts,
            got.mesh);
        for (std::size_t i = 0; i < contacts.size(); ++i) {
            if (is_described && !describe(i)) continue;
            detail::draw_contact(map, detail::canvas_of(map, wanted.mesh), contacts[i], contacts[i].position,
                                 {Layer::contacts, contacts[i].color});
        }
        require_alike(got, wanted);
    }
}

TEST_CASE("An atlas of any size and order gives each image its first entry, or none") {
    for (const unsigned count : {1U, 20U, 500U, 768U, 769U, 3000U}) {
        INFO(count << " entries");
        std::mt19937 bits(count);
        const auto any_image = [&] { return ImageId{bits() % (2 * count + 40)} * 0x10001000U; };
        std::vector<AtlasEntry> entries(count);
        std::map<ImageId, ImageId> textures;
        for (std::size_t i = 0; i < count; ++i) {
            entries[i] = {any_image(), 2 * i + 1};
            textures.emplace(entries[i].image, entries[i].texture);
        }
        detail::AtlasIndex index(entries);
        int wrong = 0;
        for (int turn = 0; turn < 6000; ++turn) {
            if (turn % 2000 == 0) index.forget_absences();
            const ImageId image = any_image();
            wrong += index.find(image).texture != (textures.count(image) != 0 ? textures[image] : image) ? 1 : 0;
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("An image that is put into an atlas between draws is found, whatever the order was") {
    const auto map = *MapProjection::create({{0, 0, 100, 100}, {0, 0, 100, 100}});
    const Contact contacts[] = {{1, {50, 50}, {}, 4, ImageId{99}}};
    AtlasEntry entries[] = {{1, 5}, {2, 5}, {3, 5}, {4, 5}};
    Picture picture(Atlas{entries});
    draw_contacts(map, contacts, picture.mesh);
    entries[1].image = 99;
    draw_contacts(map, contacts, picture.mesh);
    REQUIRE(picture.mesh.batches().size() == 2);
    CHECK(picture.mesh.batches()[0].image == 99);
    CHECK(picture.mesh.batches()[1].image == 5);
}

TEST_CASE("A sprite that is cut in float32 is the one that is cut in double") {
    Dice dice{std::mt19937(1)};
    int quick = 0;
    for (int turn = 0; turn < 20; ++turn) {
        const detail::Frame frame({10, 20, 256, 256}, 1, turn % 2 == 0);
        Picture got, wanted;
        for (std::size_t i = 0; i < 300; ++i) {
            const Vec way =
                detail::bearing(i % 4 == 0 ? 11.25 * static_cast<double>(i) : detail::wide(dice.between(0, 360)));
            const auto center =
                detail::to_point<Pixel>(frame.rim(frame.center + way * 400) + detail::to_vec(dice.place(12)));
            const float across = dice.between(1, 20), down = dice.between(1, 20), degrees = dice.between(-360, 360);
            const detail::ImagePlace place{detail::Four{0.25, 0, 1, 0.5}, 1};
            const detail::TurnedQuad quad(
                detail::twice(center), detail::mul(detail::axes_at(degrees), detail::Four{across, across, down, down}));
            if (!add_quickly_cut(*detail::Output(got.mesh).mesh(), quad, place, numbered(i), frame)) continue;
            ++quick;
            add_cut_image(*detail::Output(wanted.mesh).mesh(),
                          {detail::to_vec(center),
                           {detail::wide(across), detail::wide(down)},
                           detail::right_at(detail::wide(degrees))},
                          place, numbered(i), frame);
        }
        require_alike(got, wanted);
    }
    CHECK(quick > 5700);
}

TEST_CASE("Rings and routes are the lines that a pen draws through their points one at a time") {
    for (unsigned seed = 0; seed < 120; ++seed) {
        INFO("seed " << seed);
        Dice dice{std::mt19937(seed)};
        MapView view = any_view(dice);
        view.wrap = MapWrap::none;
        const auto map = *MapProjection::create(view);
        const MeshSettings settings{false, dice.one_in(3)};
        Picture got({}, settings), wanted({}, settings);
        const detail::Canvas canvas = detail::canvas_of(map, wanted.mesh);
        for (std::size_t i = 0; i < 40; ++i) {
            MapShape ring = zone_shape(dice.place(110), dice.between(1, 60), {}, numbered(i));
            // Rounding decides whether the sides of a tight ellipse overlap.
            ring.width = dice.between(1, 6) * (view.squash == 1 ? 1 : ring.radius / 200);
            draw_shapes(map, std::array{ring}, got.mesh);
            detail::Pen pen(canvas, ring.width, {Layer::shapes, *ring.line});
            pen.follow_circle();
            for (const Vec corner : detail::circle_table.corners)
                pen.to(detail::to_vec(ring.center) + corner * detail::wide(ring.radius));
            pen.finish();
        }
        std::vector<WorldPoint> points(200);
        for (std::size_t i = 0; i < points.size(); ++i) {
            const auto along = static_cast<double>(i + seed);
            points[i] = detail::to_point<WorldPoint>(detail::bearing(7 * along) * (100 + 70 * std::sin(along / 9)));
        }
        draw_shapes(map, std::array{route_shape(points, numbered(40), 2)}, got.mesh);
        detail::Pen pen(canvas, 2, {Layer::shapes, numbered(40)});
        for (const WorldPoint point : points) pen.to(detail::to_vec(point));
        pen.finish();
        require_alike(got, wanted);
    }
}

TEST_CASE("A scene with a grid writes its marks' names where it would with none, however many they are") {
    for (const std::size_t count : {30U, 600U}) {
        Dice dice{std::mt19937(2)};
        MapView view{{0, 0, 900, 900}, {-100, -100, 100, 100}};
        view.wrap = MapWrap::east_west;
        view.zoom = 0.7F;
        std::vector<Mark> marks(count);
        for (std::size_t i = 0; i < count; ++i) marks[i].contact = {i, dice.place(100)}, marks[i].name = "Inn";
        const auto names_in = [&](std::optional<GridStyle> grid) {
            MapScene scene;
            scene.marks = MarkScene{marks};
            scene.grid = grid;
            std::vector<Pixel> places;
            Minimap<>().draw(*MapProjection::create(view), scene, 0, [&](const DrawCommand& command) {
                if (command.kind == DrawKind::text && command.id) places.push_back(command.text.pixel);
            });
            return places;
        };
        CHECK(names_in(std::nullopt).size() > count / 2);
        CHECK((names_in(GridStyle{}) == names_in(std::nullopt)));
    }
}

}  // namespace short_cuts
}  // namespace
