// Frames of a map. Each is random input, and two ways to draw it: by tacmap, and by the loop that an engine would
// write. The loops do less: they cull by the centre and leave the rest to a scissor or a mask, they join no lines, they
// fade nothing, and they check no value and no room.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstring>
#include <vector>

#include <tacmap/minimap.hpp>

#include "timing.hpp"

namespace bench::hud {

/// Squares of 4 pixels and sprites of 12.
struct Units {
    Map map;
    std::vector<tacmap::Contact> units;

    Units(const Map& on, std::size_t count, float share_of_sprites, bool upright) : map(on), units(count) {
        for (tacmap::Contact& unit : units) {
            unit.position = anywhere(), unit.color = any_color();
            if (between(0, 1) >= share_of_sprites) continue;
            unit.size = 12, unit.image = one_of(icon_count), unit.heading = between(0, 360), unit.upright = upright;
        }
    }

    template <class AnyMesh>
    void by_tacmap(AnyMesh& mesh) const {
        tacmap::draw_contacts(map.projection(), units, mesh);
    }

    template <class Out>
    void by_hand(Out& out) const {
        const Map view = map;
        for (const tacmap::Contact& unit : units) {
            const Pixel at = view.pixel(unit.position);
            if (!view.shows(at)) continue;
            const float half = unit.size / 2;
            if (!unit.image) {
                out.rect(at.x - half, at.y - half, at.x + half, at.y + half, unit.color);
            } else if (unit.upright) {
                out.sprite(at, {half, 0}, icons[*unit.image], unit.color);
            } else {
                const float turn = (unit.heading - view.view.heading) * degree;
                out.sprite(at, {std::cos(turn) * half, std::sin(turn) * half}, icons[*unit.image], unit.color);
            }
        }
    }
};

/// On a round map that is zoomed in, so that nearly all of them are arrows at its edge.
struct EdgeMarkers : Units {
    explicit EdgeMarkers(std::size_t count) : Units(round_turning_map(4), count, 0, false) {
        for (tacmap::Contact& unit : units) unit.edge_marker = true;
    }

    template <class Out>
    void by_hand(Out& out) const {
        for (const tacmap::Contact& unit : units) {
            const Pixel at = map.pixel(unit.position);
            const float half = unit.size / 2, x = at.x - map.half, y = at.y - map.half;
            if (map.shows(at)) {
                out.rect(at.x - half, at.y - half, at.x + half, at.y + half, unit.color);
            } else {
                const float scale = 1 / std::sqrt(x * x + y * y);
                const Pixel way{x * scale, y * scale};
                out.arrow({map.half * (1 + way.x), map.half * (1 + way.y)}, way, unit.size, unit.color);
            }
        }
    }
};

/// Both sides leave out a text that would cover another. The loop keeps a grid of the cells that are taken.
struct NamedMarks {
    static constexpr int cell = 4, most_cells = 1024 / cell;
    Map map;
    std::vector<tacmap::Mark> marks;

    NamedMarks(const Map& on, std::size_t count, bool distances) : map(on), marks(count) {
        for (tacmap::Mark& mark : marks) {
            mark.contact = {0, anywhere(), any_color(), 6};
            mark.name = names[one_of(std::size(names))], mark.show_distance = distances;
        }
    }

    void by_tacmap(Mesh& mesh) const { tacmap::draw_marks(map.projection(), {marks}, mesh); }

    template <class Out>
    void by_hand(Out& out) const {
        static char taken[most_cells * most_cells];
        const int cells = static_cast<int>(2 * map.half) / cell;
        std::fill_n(taken, cells * cells, 0);
        const auto index = [cells](float pixels) { return std::clamp(static_cast<int>(pixels) / cell, 0, cells - 1); };
        const auto claim = [&](int left, int top, int right, int bottom) {
            for (int row = top; row <= bottom; ++row) {
                if (std::memchr(&taken[row * cells + left], 1, static_cast<std::size_t>(right - left) + 1))
                    return false;
            }
            for (int row = top; row <= bottom; ++row) std::fill_n(&taken[row * cells + left], right - left + 1, 1);
            return true;
        };
        for (const tacmap::Mark& mark : marks) {
            const WorldPoint place = mark.contact.position;
            const Pixel at = map.pixel(place);
            if (!map.shows(at)) continue;
            const float half = mark.contact.size / 2, top = at.y + half + 2;
            out.rect(at.x - half, at.y - half, at.x + half, at.y + half, mark.contact.color);
            const float reach =
                3 * static_cast<float>(std::max<std::size_t>(mark.name.size(), mark.show_distance ? 6 : 0));
            const float bottom = top + (mark.show_distance ? 19.0F : 9.0F);
            if (!claim(index(at.x - reach), index(top), index(at.x + reach - 1), index(bottom))) continue;
            out.text(mark.name, {at.x, top + 5}, 10, white);
            if (!mark.show_distance) continue;
            out.text(Number(std::sqrt(place.x * place.x + place.y * place.y), " m"), {at.x, top + 15}, 10, white);
        }
    }
};

/// It wanders over a full-screen map, 8 pixels at a step, and turns back at the map's edge.
struct Route {
    Map map{1024};
    std::vector<WorldPoint> points;

    explicit Route(std::size_t count) {
        float heading = between(0, 360);
        for (WorldPoint at = anywhere(); points.size() < count;) {
            points.push_back(at);
            if (!map.shows(map.pixel(at))) heading = std::atan2(-at.x, -at.y) / degree;
            at = {at.x + 128 * std::sin(heading * degree), at.y + 128 * std::cos(heading * degree)};
            heading += between(-30, 30);
        }
    }

    void by_tacmap(Mesh& mesh) const {
        tacmap::draw_shapes(map.projection(), std::array{tacmap::route_shape(points, white, 2)}, mesh);
    }

    template <class Out>
    void by_hand(Out& out) const {
        Pixel from = map.pixel(points[0]);
        for (std::size_t i = 1; i < points.size(); ++i) {
            const Pixel onto = map.pixel(points[i]);
            if (map.shows(from) || map.shows(onto)) out.line(from, onto, 2, white);
            from = onto;
        }
    }
};

/// Of 10 to 40 pixels' radius, and 64 sides.
struct RangeRings {
    Map map{256};
    std::vector<tacmap::MapShape> rings;

    explicit RangeRings(std::size_t count) : rings(count) {
        for (tacmap::MapShape& ring : rings) ring = tacmap::zone_shape(anywhere(), between(640, 2560), {}, any_color());
    }

    void by_tacmap(Mesh& mesh) const { tacmap::draw_shapes(map.projection(), rings, mesh); }

    template <class Out>
    void by_hand(Out& out) const {
        for (const tacmap::MapShape& ring : rings)
            out.ring(unit_circle, map.pixel(ring.center), ring.radius * map.cosine, ring.width, *ring.line);
    }
};

/// A strategy game's minimap: terrain, fog, a grid, 500 upright sprites, 20 names, the camera and 4 pings.
struct WholeFrame {
    Map map{256};
    Units units{map, 500, 1, true};
    NamedMarks named{map, 20, false};
    Eye eye{{between(-4000, 4000), between(-4000, 4000), 1500}, 60};
    std::array<WorldPoint, 4> pings{anywhere(), anywhere(), anywhere(), anywhere()};
    tacmap::Minimap<> minimap;

    WholeFrame() {
        for (const WorldPoint place : pings) minimap.add(*tacmap::Ping::create(place, 5), 0);
    }

    void by_tacmap(Mesh& mesh) const {
        tacmap::MapScene scene;
        scene.terrain = tacmap::MapSurface{101};
        scene.fog = tacmap::MapSurface{102};
        scene.grid = tacmap::GridStyle{10};
        scene.contacts = units.units;
        scene.marks = tacmap::MarkScene{named.marks};
        scene.camera = eye.camera();
        minimap.draw(map.projection(), scene, 250, mesh);
    }

    template <class Out>
    void by_hand(Out& out) const {
        out.sprite({128, 128}, {128, 0}, {}, white);
        out.sprite({128, 128}, {128, 0}, {}, white);
        for (int i = 0; i < 10; ++i) {
            const float at = 25.6F * static_cast<float>(i);
            if (i > 0) out.rect(at - 0.5F, 0, at + 0.5F, 256, white), out.rect(0, at - 0.5F, 256, at + 0.5F, white);
            out.text({&"ABCDEFGHJK"[i], 1}, {5, at + 12.8F}, 10, white);
            out.text({&"1234567890"[i], 1}, {at + 12.8F, 5}, 10, white);
        }
        units.by_hand(out);
        named.by_hand(out);
        const WorldPoint seen[] = {eye.ground(-1, 1), eye.ground(1, 1), eye.ground(1, -1), eye.ground(-1, -1)};
        for (int i = 0; i < 4; ++i) out.line(map.pixel(seen[i]), map.pixel(seen[(i + 1) % 4]), 1, white);
        for (const WorldPoint place : pings) {
            const Pixel at = map.pixel(place);
            out.rect(at.x - 4, at.y - 1, at.x + 4, at.y + 1, white);
            out.rect(at.x - 1, at.y - 4, at.x + 1, at.y + 4, white);
        }
    }
};

inline constexpr Workload<WholeFrame> whole_frame{"whole_frame", 1, 8, [] { return WholeFrame(); }};
inline constexpr Workload<Units> squares{"squares", 2000, 2, [] { return Units(Map(256), 2000, 0, false); }};
inline constexpr Workload<Units> sprites_upright{"sprites_upright", 2000, 2,
                                                 [] { return Units(Map(256), 2000, 1, true); }};
inline constexpr Workload<Units> sprites_turned{"sprites_turned", 2000, 2,
                                                [] { return Units(Map(256), 2000, 1, false); }};
inline constexpr Workload<Units> sprites_turned_round{"sprites_turned_round", 2000, 2,
                                                      [] { return Units(round_turning_map(1), 2000, 1, false); }};
inline constexpr Workload<Units> squares_and_sprites{"squares_and_sprites", 2000, 2,
                                                     [] { return Units(Map(256), 2000, 0.2F, true); }};
inline constexpr Workload<EdgeMarkers> edge_markers{"edge_markers", 200, 16, [] { return EdgeMarkers(200); }};
inline constexpr Workload<NamedMarks> named_marks{"named_marks", 1000, 2,
                                                  [] { return NamedMarks(Map(1024), 1000, true); }};
inline constexpr Workload<Route> route{"route", 1000, 4, [] { return Route(1000); }};
inline constexpr Workload<RangeRings> range_rings{"range_rings", 32, 8, [] { return RangeRings(32); }};

}  // namespace bench::hud
