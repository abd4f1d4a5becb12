// The short cut for plain squares, against the canvas that it stands in for.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <random>
#include <vector>

#include <tacmap/map.hpp>

#include "catch.hpp"

namespace {

using namespace tacmap;
using Polygon = std::vector<Pixel>;

/// From -1 to 1, the same with every library.
double signed_unit(std::mt19937& dice) { return static_cast<double>(dice()) * 0x1p-31 - 1; }

bool same_but_for_its_start(Polygon got, const Polygon& wanted) {
    const auto close = [](Pixel a, Pixel b) { return std::fabs(a.x - b.x) < 1e-4F && std::fabs(a.y - b.y) < 1e-4F; };
    for (std::size_t turn = 0; turn < got.size(); ++turn) {
        if (std::equal(got.begin(), got.end(), wanted.begin(), wanted.end(), close)) return true;
        std::rotate(got.begin(), got.begin() + 1, got.end());
    }
    return false;
}

std::vector<Contact> crowd(std::mt19937& dice, std::size_t count) {
    const float odd_sizes[] = {0, -1, 1e-9F, 30, 1e30F, NAN, INFINITY};
    std::vector<Contact> contacts(count);
    for (Contact& contact : contacts) {
        contact.position = {static_cast<float>(signed_unit(dice) * 110), static_cast<float>(signed_unit(dice) * 110)};
        contact.color.r = static_cast<std::uint8_t>(dice());
        contact.size = dice() % 30 == 0 ? odd_sizes[dice() % 7] : static_cast<float>(1 + dice() % 6);
        contact.edge_marker = dice() % 90 == 0;
        if (dice() % 200 == 0) contact.image = 7;
        if (dice() % 200 == 0) contact.position.x = NAN;
    }
    return contacts;
}

template <class Index>
struct OwnMesh {
    std::vector<MeshVertex> vertices;
    std::vector<Index> indices;
    std::vector<MeshBatch> batches{1000};
    Mesh<Index> mesh{{vertices, indices, batches}};

    explicit OwnMesh(std::size_t room) : vertices(room), indices(room * 3 / 2) {}

    template <class T>
    static bool same_bytes(Span<const T> a, Span<const T> b) {
        return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size() * sizeof(T)) == 0;
    }
    bool operator==(const OwnMesh& other) const {
        return same_bytes(mesh.vertices(), other.mesh.vertices()) && same_bytes(mesh.indices(), other.mesh.indices()) &&
               mesh.batches().size() == other.mesh.batches().size() &&
               mesh.needed().vertices == other.mesh.needed().vertices;
    }
};

}  // namespace

TEST_CASE("A trimmed box is the polygon that the frame's own clipping leaves") {
    std::mt19937 dice(1);
    int seen[4] = {};
    int corners_seen[7] = {};
    for (int turn = 0; turn < 200000; ++turn) {
        const float side = turn % 3 == 0 ? 90.0F : 256.0F;
        const detail::Frame frame({10, 20, side, side}, 1, true);
        const double half = 0.25 * (1 + turn % 16);
        const detail::Vec half_size{half, turn % 5 == 0 ? 0.5 * static_cast<double>(1 + dice() % 8) : half};
        // Half of them are near an axis or a diagonal, where the eighths meet, and some are on whole pixels.
        const double angle =
            turn % 2 == 0 ? signed_unit(dice) * 180 : 45 * static_cast<double>(dice() % 8) + signed_unit(dice) * 3;
        detail::Vec middle = frame.center + detail::bearing(angle) * (frame.radius() + signed_unit(dice) * 1.6 * half);
        if (turn % 7 == 0) middle = {std::round(middle.x), std::round(middle.y)};

        Polygon got(detail::Trimmed::most_corners);
        const detail::Trimmed left =
            detail::Trimmer(frame.center, frame.radius(), frame.slack())
                .trim(middle, half_size, [&](unsigned place, Pixel pixel) { got.at(place) = pixel; });
        ++seen[left.outcome], ++corners_seen[left.corners];
        if (left.outcome == detail::Trimmed::unsure) continue;

        detail::Corners clipped = detail::Box{middle - half_size, middle + half_size}.corners();
        const bool cut = detail::keep_in_circle(clipped, frame.center, frame.radius());
        detail::tidy(clipped);
        Polygon wanted;
        for (const detail::Vec corner : clipped) wanted.push_back(detail::to_point<Pixel>(corner));
        got.resize(left.corners);
        const bool agrees = left.outcome == detail::Trimmed::whole  ? !cut
                            : left.outcome == detail::Trimmed::gone ? wanted.empty()
                                                                    : cut && same_but_for_its_start(got, wanted);
        if (!agrees) FAIL("turn " << turn);
    }
    for (const int count : seen) CHECK(count > 1000);
    for (int corners = 3; corners <= 6; ++corners) CHECK(corners_seen[corners] > 100);
    CHECK(seen[detail::Trimmed::cut] > 2 * seen[detail::Trimmed::unsure]);
}

TEST_CASE("Every kernel sifts as the scalar code does") {
    std::mt19937 dice(2);
    for (int turn = 0; turn < 400; ++turn) {
        const FrameShape shape = turn % 2 == 0 ? FrameShape::rect : FrameShape::circle;
        MapView view{{0, 0, 200, 200}, {-100, -100, 100, 100}, {}, 1, turn % 4 < 2 ? 0.0F : 30.0F, shape};
        if (turn % 3 == 0)
            view.wrap = turn % 5 == 0 ? MapWrap::east_west : MapWrap::both, view.center = WorldPoint{60.1F, -7},
            view.zoom = 1.3F;
        const auto projection = *MapProjection::create(view);
        auto sieve = detail::sieve_of(detail::kernel_of(projection), detail::frame_of(projection), 1);
        if (view.wrap != MapWrap::none) detail::CopyFinder(projection).fold(sieve);
        const std::vector<Contact> contacts = crowd(dice, 1 + dice() % detail::Sifted::most);
        const auto sifted_by = [&](detail::InstructionSet set) {
            detail::Sifted sifted{};
            detail::sift_many<sizeof(Contact)>(sieve, reinterpret_cast<const unsigned char*>(&contacts[0].position),
                                               reinterpret_cast<const unsigned char*>(&contacts[0].edge_marker),
                                               contacts.size(), sifted, set);
            return sifted;
        };
        const detail::Sifted wanted = sifted_by(detail::InstructionSet::scalar);
        for (const auto set : {detail::InstructionSet::baseline, detail::best_instruction_set()}) {
            const detail::Sifted got = sifted_by(set);
            REQUIRE(got.whole == wanted.whole);
            REQUIRE(got.wanted == wanted.wanted);
            REQUIRE(got.several == wanted.several);
            for (std::size_t i = 0; i < contacts.size(); ++i) {
                if ((wanted.whole >> i & 1U) != 0 && (got.x[i] != wanted.x[i] || got.y[i] != wanted.y[i]))
                    FAIL("mark " << i);
            }
        }
    }
}

TEMPLATE_TEST_CASE("A list of contacts gives the mesh that they give one by one, whatever the room", "", std::uint16_t,
                   std::uint32_t) {
    std::mt19937 dice(3);
    for (const FrameShape shape : {FrameShape::rect, FrameShape::circle}) {
        const auto projection = *MapProjection::create({{5, 5, 200, 200}, {-100, -100, 100, 100}, {}, 1, 30, shape});
        std::vector<Contact> contacts = crowd(dice, 30000);
        // With no sprite among the first, a 16-bit batch fills up.
        std::for_each(contacts.begin(), contacts.end() - 1000, [](Contact& contact) { contact.image.reset(); });
        const auto describe = [&](std::size_t i) { return std::optional(contacts[i]); };
        const ContactView<Contact> one_by_one(PointView::of(contacts, &Contact::position), describe);
        for (const std::size_t room : {1U, 383U, 390U, 1001U, 70000U, 200000U}) {
            OwnMesh<TestType> got(room);
            OwnMesh<TestType> wanted(room);
            draw_contacts(projection, contacts, got.mesh);
            draw_contacts(projection, one_by_one, wanted.mesh);
            INFO("room " << room);
            CHECK(got.mesh.fell_short() == (room < 200000));
            CHECK((got == wanted));
        }
    }
}

TEST_CASE("Contacts that a function describes stand where the host's axes put them") {
    struct Vector {
        float x, y, z;
    };
    const Vector positions[] = {{10, 20, 30}, {-40, 50, -60}};
    const auto projection = *MapProjection::create({{0, 0, 200, 200}, {-100, -100, 100, 100}});
    const auto describe = [](std::size_t i) { return std::optional(Contact{i}); };
    for (const Axes axes : {Axes::z_up(), Axes::godot(), *Axes::create(Axis::minus_y, Axis::minus_x, Axis::plus_z)}) {
        const Contact listed[] = {{0, axes.to_ground(positions[0])}, {1, axes.to_ground(positions[1])}};
        OwnMesh<std::uint16_t> got(100);
        OwnMesh<std::uint16_t> wanted(100);
        draw_contacts(projection, {PointView::of(positions, axes), describe}, got.mesh);
        draw_contacts(projection, listed, wanted.mesh);
        CHECK(wanted.mesh.vertices().size() == 8);
        CHECK((got == wanted));
    }
}

TEST_CASE("A frame with next to no height, or no width, still cuts its squares") {
    for (const Rect frame : {Rect{0, 100, 200, 1e-4F}, Rect{100, 0, 1e-4F, 200}}) {
        const Contact contacts[] = {{1, {0, 0}}};
        int drawn = 0;
        draw_contacts(*MapProjection::create({frame, {-100, -100, 100, 100}}), contacts,
                      [&](const DrawCommand& command) {
                          CHECK(std::min(command.rect.area.width, command.rect.area.height) < 1e-3F);
                          ++drawn;
                      });
        CHECK(drawn == 1);
    }
}
