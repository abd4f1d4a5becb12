// Picking against a picture of what was drawn, and what else vectors cannot say of marks.
#include <algorithm>
#include <cmath>
#include <limits>
#include <set>
#include <tacmap/tacmap.hpp>
#include <vector>

#include "../fuzz/marks.hpp"
#include "catch.hpp"
#include "seeded.hpp"

using namespace tacmap;

static_assert(sizeof(Contact) <= 48);

namespace {

/// What a host would paint, known only from the commands. Sprites are opaque squares.
class Picture {
public:
    void operator()(const DrawCommand& command) {
        if (command.kind == DrawKind::rect) add(*command.id, command.rect.area);
        if (command.kind == DrawKind::polygon) {
            pieces_.push_back({*command.id, {command.polygon.points.begin(), command.polygon.points.end()}});
        }
        if (command.kind == DrawKind::sprite) {
            const SpriteCommand& sprite = command.sprite;
            add(*command.id,
                {sprite.center.x - sprite.width / 2, sprite.center.y - sprite.height / 2, sprite.width, sprite.height});
        }
    }

    /// The ids whose paint covers a pixel by at least `margin`. A negative margin takes near misses too.
    std::set<HostId> ids_at(Pixel pixel, float margin) const {
        std::set<HostId> ids;
        for (const Piece& piece : pieces_) {
            float least = fuzz::infinity;
            float most = -fuzz::infinity;
            Pixel from = piece.corners.back();
            for (const Pixel to : piece.corners) {
                const float side = ((to.x - from.x) * (pixel.y - from.y) - (to.y - from.y) * (pixel.x - from.x)) /
                                   std::hypot(to.x - from.x, to.y - from.y);
                least = std::min(least, side);
                most = std::max(most, side);
                from = to;
            }
            if (least >= margin || most <= -margin) ids.insert(piece.id);
        }
        return ids;
    }

private:
    struct Piece {
        HostId id;
        std::vector<Pixel> corners;
    };

    void add(HostId id, const Rect& area) {
        const float right = area.x + area.width;
        const float bottom = area.y + area.height;
        pieces_.push_back({id, {{area.x, area.y}, {right, area.y}, {right, bottom}, {area.x, bottom}}});
    }

    std::vector<Piece> pieces_;
};

MapProjection some_map(fuzz::Source& source) {
    return *MapProjection::create({{7, 3, source.between(40, 60), source.between(40, 60)},
                                   {0, 0, 100, 80},
                                   WorldPoint{source.between(0, 100), source.between(0, 80)},
                                   source.between(0.5F, 2),
                                   source.one_in(2) ? source.between(0, 360) : 0,
                                   source.below<FrameShape>(2),
                                   source.below<MapFit>(3),
                                   source.between(0.75F, 1.5F),
                                   source.one_in(2) ? 0.5F : 1,
                                   source.below<MapWrap>(3)});
}

Contact some_contact(fuzz::Source& source, HostId id) {
    return {id,
            {source.between(-20, 120), source.between(-20, 100)},
            {},
            source.between(2, 12),
            source.maybe<ImageId>(1),
            0,
            source.one_in(3),
            /*upright*/ true,
            EdgeLook::itself};
}

/// A sink gets no sprite whose centre is outside a round frame. A mesh draws its part, as it does a square's (DRAW-13).
Contact as_a_mesh_shows(const MapProjection& map, Contact contact) {
    if (map.view().shape == FrameShape::circle) contact.image.reset();
    return contact;
}

/// Returns how many pixels had something under them.
template <class Under>
int compare_every_pixel(const MapProjection& map, const Picture& picture, Under under) {
    const fuzz::Shape shape(map.view());
    int hits = 0;
    for (int row = 0; row < 50; ++row) {
        for (int column = 0; column < 52; ++column) {
            const Pixel pixel{static_cast<float>(2 * column) + 0.5F, static_cast<float>(2 * row) + 0.5F};
            const std::optional<HostId> found = under(pixel);
            if (!map.covers(pixel)) {
                EXPECT(!found);
            } else if (!found) {
                EXPECT(picture.ids_at(pixel, 0.01F).empty());
            } else {
                // A round frame clips to a polygon, which is a little smaller than the circle.
                const double from_center = std::hypot(fuzz::wide(pixel.x) - shape.x, fuzz::wide(pixel.y) - shape.y);
                const bool on_rim = shape.round && from_center > 0.998 * std::min(shape.half_width, shape.half_height);
                EXPECT(on_rim || picture.ids_at(pixel, -0.01F).count(*found) == 1);
                ++hits;
            }
        }
    }
    return hits;
}

}  // namespace

TEST_CASE("a cursor finds a contact exactly where one is painted", "[picking]") {
    int hits = 0;
    for_seeds(40, 256, [&](fuzz::Source source) {
        const MapProjection map = some_map(source);
        std::vector<Contact> contacts;
        while (contacts.size() < 19) contacts.push_back(some_contact(source, contacts.size()));
        Picture picture;
        std::vector<Contact> shown = contacts;
        for (Contact& contact : shown) contact = as_a_mesh_shows(map, contact);
        draw_contacts(map, shown, picture);
        hits += compare_every_pixel(map, picture, [&](Pixel pixel) { return *contact_under(map, contacts, pixel); });
    });
    CHECK(hits > 4000);
}

TEST_CASE("a cursor finds a faded mark exactly where one is painted", "[picking]") {
    int hits = 0;
    for_seeds(40, 256, [&](fuzz::Source source) {
        const MapProjection map = some_map(source);
        std::vector<Mark> marks;
        while (marks.size() < 12) marks.push_back({some_contact(source, marks.size()), "Inn", {}, source.whole()});
        MarkScene scene{marks};
        scene.style.fade = {10, 70, source.between(0, 2), 0};
        Picture picture;
        std::vector<Mark> shown = marks;
        for (Mark& mark : shown) mark.contact = as_a_mesh_shows(map, mark.contact);
        draw_marks(map, {shown, {}, scene.style}, picture);
        hits += compare_every_pixel(map, picture, [&](Pixel pixel) { return *mark_under(map, scene, pixel); });
    });
    CHECK(hits > 2000);
}

TEST_CASE("the targets for picking and marks hold on seeded input", "[picking]") {
    for_seeds(1500, 600, fuzz::picking);
    for_seeds(1000, 900, fuzz::map_marks);
    for_seeds(1000, 900, fuzz::radar_marks);
    for_seeds(500, 900, fuzz::marks_off_the_map);
}

TEST_CASE("of two marks at one place the upper is picked, though one has an edge marker", "[picking]") {
    const MapProjection map = *MapProjection::create({{0, 0, 333, 333}, {0, 0, 100, 100}});
    for (int step = 0; step < 40; ++step) {
        const WorldPoint place{31.7F + static_cast<float>(step) / 7, 58.3F};
        Mark marks[] = {{{1, place}}, {{2, place}}};
        marks[step % 2].contact.edge_marker = true;
        const Pixel at = map.project(place)->pixel;
        CHECK(*mark_under(map, {marks}, {at.x + 9, at.y + 8}, 12) == HostId{2});
    }
}

TEST_CASE("a contact whose pixel overflows is not drawn, whether or not the world wraps", "[picking]") {
    MapView view{{0, -std::numeric_limits<float>::max(), 100, 100}, {0, 0, 100, 100}};
    view.zoom = 1e30F;
    const Contact far_north[] = {{1, {50, 1e26F}}};
    for (const MapWrap wrap : {MapWrap::none, MapWrap::east_west}) {
        view.wrap = wrap;
        int commands = 0;
        draw_contacts(*MapProjection::create(view), far_north, [&](const DrawCommand&) { ++commands; });
        CHECK(commands == 0);
    }
}

TEST_CASE("an enum that is out of range gives no mark", "[picking]") {
    CHECK(!class_mark(static_cast<ContactClass>(8), Allegiance::own, {}));
    CHECK(!class_mark(ContactClass::unit, static_cast<Allegiance>(4), {}));
    Entry entry;
    entry.edge_look = static_cast<EdgeLook>(2);
    CHECK(EntryTable<1>{}.add(entry).error() == Error::bad_enum);
}
