// Marks in numbers that no vector could hold, and the short cuts that a mesh takes for them.
#include <algorithm>
#include <cmath>
#include <cstdint>
#include <map>
#include <set>
#include <vector>

#include "raster.hpp"
#include "seeded.hpp"

namespace marks_test {

using namespace tacmap;
using detail::wide;

const MapView town_view{{0, 0, 800, 600}, {0, 0, 800, 600}};

/// Each has its index as its id, and a name that is 30 pixels wide.
std::vector<Mark> crowd(std::size_t count, unsigned priorities) {
    std::vector<Mark> marks;
    for (std::size_t i = 0; i < count; ++i) {
        const auto spread = [i](double step, double side) { return float(std::fmod(wide(i) * step, 1) * side); };
        marks.push_back({{i, {spread(0.7548776662, 800), spread(0.5698402910, 600)}, {}, 6}, "abcde"});
        marks.back().priority = static_cast<std::uint8_t>(i * 7 % priorities);
    }
    return marks;
}

struct Picture {
    std::vector<HostId> order;
    std::map<HostId, Rect> icons, names;

    Picture(const MapView& view, const std::vector<Mark>& marks) {
        draw_marks(*MapProjection::create(view), {marks}, [this](const DrawCommand& command) {
            if (command.kind == DrawKind::rect) {
                order.push_back(*command.id);
                icons[*command.id] = command.rect.area;
            } else {  // The text comes after its shadow.
                const TextCommand& text = command.text;
                names[*command.id] = {text.pixel.x - 30 * text.anchor_x, text.pixel.y - 5, 30, 10};
            }
        });
    }
};

bool overlap(const Rect& a, const Rect& b) {
    return std::min(a.x + a.width, b.x + b.width) - std::max(a.x, b.x) > 0.02F &&
           std::min(a.y + a.height, b.y + b.height) - std::max(a.y, b.y) > 0.02F;
}

TEST_CASE("in a crowd of any size, icons go by rank and no name covers a name or its betters", "[marks]") {
    for (const std::size_t count : {100U, 200U, 900U, 4500U}) {
        const std::vector<Mark> marks = crowd(count, count > 1000 ? 200 : 3);
        const Picture picture(town_view, marks);
        std::vector<HostId> by_rank;
        by_rank.reserve(count);
        for (const Mark& mark : marks) by_rank.push_back(mark.contact.id);
        const auto priority = [&](HostId id) { return marks[static_cast<std::size_t>(id)].priority; };
        std::stable_sort(by_rank.begin(), by_rank.end(), [&](HostId a, HostId b) { return priority(a) < priority(b); });
        CHECK(picture.order == by_rank);
        CHECK(picture.names.size() >= std::min<std::size_t>(count, 300));

        int covered = 0;
        for (const auto& [id, name] : picture.names) {
            for (const auto& [other, box] : picture.names) covered += other != id && overlap(name, box) ? 1 : 0;
            for (const auto& [other, box] : picture.icons)
                covered += priority(other) >= priority(id) && overlap(name, box) ? 1 : 0;
        }
        CHECK(covered == 0);
    }
}

TEST_CASE("a pan moves no name of a crowd from its side", "[marks]") {
    const std::vector<Mark> marks = crowd(1200, 1);
    std::set<std::vector<long>> pictures;
    for (int frame = 0; frame < 12; ++frame) {
        const float step = 0.37F * static_cast<float>(frame);
        const Picture picture({{0, 0, 1000, 800}, {-100, -100, 900, 700}, WorldPoint{400 + step, 300 - step}}, marks);
        std::vector<long> sides;
        for (const auto& [id, name] : picture.names) {
            const Rect& icon = picture.icons.at(id);
            sides.insert(sides.end(),
                         {static_cast<long>(id), std::lround(name.x - icon.x), std::lround(name.y - icon.y)});
        }
        pictures.insert(sides);
    }
    CHECK(pictures.size() == 1);
}

TEST_CASE("in a world that wraps, a mark shows wherever a contact does", "[marks]") {
    const std::vector<Mark> marks = crowd(60, 1);
    for (const float zoom : {0.4F, 1.0F, 1.02F, 3.0F}) {
        MapView view{town_view.frame, town_view.bounds, WorldPoint{790, 5}, zoom, zoom > 1 ? 30.0F : 0};
        view.wrap = MapWrap::both;
        std::vector<HostId> wanted;
        for (const Mark& mark : marks) {
            draw_contacts(*MapProjection::create(view), Span<const Contact>(&mark.contact, 1),
                          [&](const DrawCommand& command) { wanted.push_back(*command.id); });
        }
        CHECK(Picture(view, marks).order == wanted);
    }
}

/// Counts the points round (50, 50) at which a mesh that is drawn into differs from one that is given the commands.
template <class Draw>
int differences(const Draw& draw) {
    const MeshSize room{2000, 6000, 8, 8, 64};
    const fuzz::StoredMesh<std::uint32_t> direct(room, {}, draw);
    const fuzz::StoredMesh<std::uint32_t> replayed(room, {}, [&](auto& mesh) {
        auto pass_on = [&mesh](const DrawCommand& command) { mesh(command); };
        draw(pass_on);
    });
    int differing = 0, painted = 0;
    for (int i = 0; i < 1500; ++i) {
        const raster::Point at{20 + 60 * std::fmod(i * 0.7548776662, 1), 20 + 60 * std::fmod(i * 0.5698402910, 1)};
        const raster::Coats coats = raster::coats_of(direct.mesh, at);
        painted += coats.empty() ? 0 : 1;
        differing += raster::alike(coats, raster::coats_of(replayed.mesh, at)) ? 0 : 1;
    }
    REQUIRE(painted > 0);
    return differing;
}

TEST_CASE("a mesh covers what a glyph's and a pointer's commands do", "[marks]") {
    for (const float ui_scale : {0.5F, 1.0F, 5.0F}) {
        for (int glyph = 0; glyph < 6; ++glyph) {
            Mark mark{{1, {0, 0}, {200, 0, 0, 200}, 44 / ui_scale}};
            mark.glyph = static_cast<MarkGlyph>(glyph);
            MapView view{{0, 0, 100 / ui_scale, 100 / ui_scale}, {-1, -1, 1, 1}};
            view.ui_scale = ui_scale;
            INFO("glyph " << glyph << " at " << ui_scale);
            CHECK(differences([&](auto& sink) { draw_marks(*MapProjection::create(view), {{&mark, 1}}, sink); }) == 0);
        }
    }
    const CompassMark behind[] = {{1, {9, -1}, {}, MarkGlyph::diamond, {}, false}};
    CompassBarStyle style;
    style.mark_size = 30;
    style.name_size = style.number_size = 0;
    const CompassBar bar = *CompassBar::create({{-200, 45, 240, 30}, {}, 0, 90});
    CHECK(differences([&](auto& sink) { draw_compass_bar(bar, behind, style, sink); }) == 0);
}

TEST_CASE("a heading is the arctangent, to a float's last bit", "[marks]") {
    double worst = 0;
    for (int step = 0; step < 7200; ++step) {
        const double turn = (step + 0.3) * raster::half_turn / 3600;
        const double wanted = (step + 0.3) / 20;
        worst = std::max(worst, std::abs(wide(detail::heading_of({std::sin(turn), std::cos(turn)})) - wanted) / wanted);
    }
    CHECK(worst < 0x1p-23);
    CHECK(detail::heading_of({-3, 3}) == 315);
    CHECK(detail::heading_of({-1e-30, 1}) == 0);
}

}  // namespace marks_test
