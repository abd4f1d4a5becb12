// What vectors cannot say of the layout: properties of any crowd, its capacity, and the host's memory.
#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <set>
#include <string>
#include <tacmap/tacmap.hpp>
#include <type_traits>
#include <vector>

#include "../fuzz/layout.hpp"
#include "catch.hpp"
#include "seeded.hpp"

using namespace tacmap;

static_assert(std::is_trivially_copyable_v<MarkLayout<>>);
static_assert(sizeof(MarkLayout<>) < std::size_t{4096} * 260, "its comment gives a mark's size");

namespace {
namespace laid_out {

/// A world unit is a pixel, and the point (x, -y) is at the pixel (x, y).
MapProjection map_from(float west = 0) {
    return *MapProjection::create({{0, 0, 400, 400}, {0, -400, 400, 0}, WorldPoint{200 + west, -200}});
}

Mark mark_at(HostId id, float x, float y, std::uint8_t priority = 0) {
    return {{id, {x, -y}, {}, 10}, "Inn", {}, priority};
}

template <std::size_t Capacity>
std::vector<HostId> sorted_ids(const MarkLayout<Capacity>& layout) {
    std::vector<HostId> ids;
    for (const PlacedMark& mark : fuzz::placed_in(layout)) ids.push_back(mark.id);
    std::sort(ids.begin(), ids.end());
    return ids;
}

template <std::size_t Capacity>
std::string picture(const MarkLayout<Capacity>& layout) {
    std::string text;
    for (const PlacedMark& mark : fuzz::placed_in(layout)) {
        for (const float number : {mark.icon.x, mark.icon_opacity, mark.text.value_or(Rect{}).y, mark.text_opacity}) {
            text += std::to_string(number) + ' ';
        }
    }
    return text;
}

}  // namespace laid_out
}  // namespace

TEST_CASE("A layout keeps its promises for any crowd") { for_seeds(100, 900, fuzz::layout_crowds); }

TEST_CASE("A layout takes any marks, views and clock") { for_seeds(100, 2000, fuzz::layout_timeline); }

TEST_CASE("A full layout leaves out the lowest priorities, and the same ones in each update") {
    std::vector<Mark> marks;
    for (const int priority : {1, 0, 1, 5, 1, 9}) {
        marks.push_back(laid_out::mark_at(marks.size(), 50 * static_cast<float>(marks.size() + 1), 50,
                                          static_cast<std::uint8_t>(priority)));
    }
    marks.push_back(laid_out::mark_at(6, 5000, 50, 255));
    MarkLayout<4> layout;
    CHECK(layout.update(laid_out::map_from(), {marks}, 0).left_out == 2);
    CHECK(laid_out::sorted_ids(layout) == std::vector<HostId>{0, 2, 3, 5});

    std::reverse(marks.begin(), marks.end());
    CHECK(layout.update(laid_out::map_from(), {marks}, 1000).left_out == 2);
    CHECK(laid_out::sorted_ids(layout) == std::vector<HostId>{0, 2, 3, 5});

    marks.push_back(laid_out::mark_at(7, 50, 200));
    marks.back().always = true;
    CHECK(layout.update(laid_out::map_from(), {marks}, 2000).left_out == 3);
    CHECK(laid_out::sorted_ids(layout) == std::vector<HostId>{0, 3, 5, 7});
}

TEST_CASE("Marks that have just gone give their places in a full layout to new ones") {
    MarkLayout<2> layout;
    CHECK(
        layout
            .update(laid_out::map_from(), {std::array{laid_out::mark_at(1, 50, 50), laid_out::mark_at(2, 150, 50)}}, 0)
            .left_out == 0);
    const Mark later[] = {laid_out::mark_at(3, 50, 50), laid_out::mark_at(4, 150, 50)};
    CHECK(layout.update(laid_out::map_from(), {later}, 10).left_out == 0);
    layout.update(laid_out::map_from(), {later}, 1010);
    CHECK(laid_out::sorted_ids(layout) == std::vector<HostId>{3, 4});
}

TEST_CASE("Icons that are larger than many cells still keep apart") {
    std::vector<Mark> marks(40, laid_out::mark_at(0, 200, 200));
    for (std::size_t i = 0; i < marks.size(); ++i) {
        marks[i].contact.id = i;
        marks[i].contact.size = 700;
        marks[i].always = i < 30;
    }
    marks[29].contact.size = 1100;
    marks.back() = laid_out::mark_at(39, -190, 200);
    const auto layout = std::make_unique<MarkLayout<40>>();
    layout->update(laid_out::map_from(), {marks}, 0);
    CHECK(layout->size() == 30);
    CHECK(layout->members_of(39, {}) == 0);
}

TEST_CASE("A copy of a layout rolls it back, in the middle of a fade") {
    std::vector<Mark> marks{laid_out::mark_at(1, 100, 100), laid_out::mark_at(2, 200, 100, 1)};
    MarkLayout<4> layout;
    layout.update(laid_out::map_from(), {marks}, 0);
    marks[1].contact.position.x = 104;
    layout.update(laid_out::map_from(), {marks}, 1000);
    const MarkLayout<4> saved = layout;
    layout.update(laid_out::map_from(), {marks}, 1050);
    const std::string first_time = laid_out::picture(layout);
    CHECK(layout.find(1).value().icon_opacity == 0.75F);

    layout.update(laid_out::map_from(300), {}, 9000);
    layout = saved;
    layout.update(laid_out::map_from(), {marks}, 1050);
    CHECK(laid_out::picture(layout) == first_time);
}

TEST_CASE("A list that changed after the update is still drawn and picked by id") {
    std::vector<Mark> marks{laid_out::mark_at(1, 100, 100), laid_out::mark_at(2, 200, 100),
                            laid_out::mark_at(3, 300, 100)};
    MarkLayout<4> layout;
    layout.update(laid_out::map_from(), {marks}, 0);
    marks.erase(marks.begin());
    fuzz::DrawnIds drawn{fuzz::CommandChecker()};
    draw_marks(laid_out::map_from(), {marks}, layout, drawn);
    CHECK(drawn.ids == std::set<HostId>{2, 3});
    CHECK(*mark_under(laid_out::map_from(), {marks}, layout, {300, 100}) == HostId{3});
    CHECK(!*mark_under(laid_out::map_from(), {marks}, layout, {100, 100}));
}

TEST_CASE("What a scene's fog hides takes no room in its layout, and is in no count") {
    const FogSettings settings{{0, -400, 400, 0}, 100};
    std::vector<std::uint64_t> memory(*Fog::words_needed(settings));
    Fog fog = *Fog::create(settings, memory);
    const WorldPoint viewers[] = {{50, -50}};
    fog.update(viewers, [](std::size_t) { return 1.0F; });
    const Mark marks[] = {laid_out::mark_at(1, 96, 50), laid_out::mark_at(2, 104, 50, 9)};
    MarkLayout<4> layout;
    REQUIRE(layout.configure({true}));
    MapScene scene;
    scene.marks = {MarkScene{marks}, layout};
    layout.update(laid_out::map_from(), scene, 0);
    CHECK(layout.find(2).value().count == 2);

    scene.sight = fog;
    layout.clear();
    layout.update(laid_out::map_from(), scene, 0);
    CHECK(laid_out::sorted_ids(layout) == std::vector<HostId>{1});
    CHECK(layout.find(1).value().count == 1);
}

TEST_CASE("A name glides from under a new callout, and is drawn all the way") {
    const Mark marks[] = {laid_out::mark_at(1, 100, 100)};
    MarkLayout<4> layout;
    CalloutClient<> client;
    MapScene scene;
    scene.marks = {MarkScene{marks}, layout};
    scene.callouts = {client};
    layout.update(laid_out::map_from(), scene, 0);
    CHECK(layout[0].text.value().y > 100);

    CalloutServer<> server;
    const Player players[] = {{1, "Ann"}};
    const Roster roster{players};
    REQUIRE(server.place(1, {callout_kind::defend, {100, -118, 0}}, roster, 1000));
    REQUIRE(server.write_all(roster, 1000, [&](HostId, Bytes packet) {
        REQUIRE(client.receive_packet(packet, 1000, [](const CalloutNotice&) {}));
    }));
    for (Millis now = 1000; now < 2000; now += 50) {
        layout.update(laid_out::map_from(), scene, now);
        bool is_written = false;
        Minimap<>().draw(laid_out::map_from(), scene, now, [&](const DrawCommand& command) {
            is_written = is_written || (command.kind == DrawKind::text && command.text.text == "Inn");
        });
        CHECK(is_written);
    }
    CHECK(layout[0].text.value().y < 100);
}
