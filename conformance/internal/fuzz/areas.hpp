// Targets for splitting areas, against models that work by brute force.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "views.hpp"

namespace fuzz {

using Points = std::vector<WorldPoint>;
using Segment = std::pair<WorldPoint, WorldPoint>;

/// Exact for small whole numbers, and close for others.
inline double twice_area(WorldPoint a, WorldPoint b, WorldPoint c) {
    return (wide(b.x) - wide(a.x)) * (wide(c.y) - wide(a.y)) - (wide(b.y) - wide(a.y)) * (wide(c.x) - wide(a.x));
}

inline double twice_area(const Points& ring) {
    double sum = 0;
    for (std::size_t i = 2; i < ring.size(); ++i) sum += twice_area(ring[0], ring[i - 1], ring[i]);
    return sum;
}

/// By counting the sides to the east.
template <class Ring>
bool encloses(const Ring& ring, double x, double y) {
    bool inside = false;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        detail::Vec low = detail::to_vec(ring[i]);
        detail::Vec high = detail::to_vec(ring[(i + 1) % ring.size()]);
        if (low.y > high.y) std::swap(low, high);
        if (low.y <= y && y < high.y && x < low.x + (y - low.y) / (high.y - low.y) * (high.x - low.x)) inside = !inside;
    }
    return inside;
}

inline bool is_lower(WorldPoint one, WorldPoint other) { return std::pair(one.y, one.x) < std::pair(other.y, other.x); }

inline Segment rising(Segment side) {
    return is_lower(side.first, side.second) ? side : Segment{side.second, side.first};
}

/// They cross, or have more than a point in common.
inline bool sides_clash(Segment one, Segment other) {
    const auto [a, b] = rising(one);
    const auto [c, d] = rising(other);
    if (twice_area(a, b, c) == 0 && twice_area(a, b, d) == 0) return is_lower(a, d) && is_lower(c, b);
    return twice_area(a, b, c) * twice_area(a, b, d) < 0 && twice_area(c, d, a) * twice_area(c, d, b) < 0;
}

/// A ring's sides, turned as AREA-3 turns them.
inline std::vector<Segment> turned_sides(const Points& ring, bool is_hole) {
    std::vector<Segment> sides;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        if (ring[i] != ring[(i + 1) % ring.size()]) sides.emplace_back(ring[i], ring[(i + 1) % ring.size()]);
    }
    if (sides.empty()) return sides;
    const Segment westmost = *std::min_element(sides.begin(), sides.end(), [](Segment one, Segment other) {
        const auto [a, b] = rising(one);
        const auto [c, d] = rising(other);
        return a != c ? is_lower(a, c) : twice_area(a, b, d) < 0;
    });
    if (is_lower(westmost.first, westmost.second) != is_hole) {
        for (Segment& side : sides) std::swap(side.first, side.second);
    }
    return sides;
}

inline int winding_at(const std::vector<Segment>& sides, double x, double y) {
    int winding = 0;
    for (const Segment& side : sides) {
        const detail::Vec from = detail::to_vec(side.first);
        const detail::Vec to = detail::to_vec(side.second);
        if ((from.y <= y) == (to.y <= y) || x > from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x)) continue;
        winding += from.y < to.y ? 1 : -1;
    }
    return winding;
}

/// The edge, and then the holes.
struct RingedArea {
    std::vector<Points> rings;

    Points points() const {
        Points all;
        for (const Points& ring : rings) all.insert(all.end(), ring.begin(), ring.end());
        return all;
    }

    std::vector<std::uint32_t> hole_starts() const {
        std::vector<std::uint32_t> starts;
        for (std::size_t i = 0, start = 0; i + 1 < rings.size(); ++i) {
            start += rings[i].size();
            starts.push_back(static_cast<std::uint32_t>(start));
        }
        return starts;
    }

    std::size_t room() const { return points().size() + 2 * (rings.size() - 1); }

    std::vector<Segment> sides() const {
        std::vector<Segment> all;
        for (std::size_t i = 0; i < rings.size(); ++i) {
            for (const Segment& side : turned_sides(rings[i], i > 0)) all.push_back(side);
        }
        return all;
    }

    /// AREA-1 and AREA-3, for points that are small whole numbers. Where no sides cross, every face lies beside a side
    /// half-way between two levels of the lattice.
    bool is_sound() const {
        for (const Points& ring : rings) {
            if (turned_sides(ring, false).size() < 3) return false;
        }
        const std::vector<Segment> all = sides();
        for (std::size_t i = 0; i < all.size(); ++i) {
            for (std::size_t j = 0; j < i; ++j) {
                if (sides_clash(all[i], all[j])) return false;
            }
        }
        for (const Segment& side : all) {
            const auto [low, high] = rising(side);
            for (int level = static_cast<int>(low.y); level < static_cast<int>(high.y); ++level) {
                const double y = level + 0.5;
                const double x = wide(low.x) + (y - wide(low.y)) / wide(high.y - low.y) * wide(high.x - low.x);
                if (winding_at(all, x - 1e-6, y) + winding_at(all, x + 1e-6, y) != 1) return false;
            }
        }
        return true;
    }
};

/// An area on a lattice, where corners often touch or are in line. It grows by bending one side at a time, and gains
/// some holes if `with_holes`.
inline RingedArea any_lattice_area(Source& source, std::size_t side, int tries, bool with_holes) {
    const auto reach = static_cast<float>(side - 1);
    const auto any_point = [&] { return WorldPoint{source.below<float>(side), source.below<float>(side)}; };
    RingedArea area{{{{0, 0}, {reach, 0}, {0, reach}}}};
    if (source.one_in(2)) std::swap(area.rings[0][1], area.rings[0][2]);
    for (; tries > 0; --tries) {
        RingedArea next = area;
        if (with_holes && source.one_in(3)) {
            const WorldPoint at = any_point();
            const auto beside = [&] {
                return WorldPoint{at.x + source.below<float>(3), at.y + source.below<float>(3)};
            };
            next.rings.push_back({beside(), beside(), beside()});
        } else {
            Points& ring = next.rings[source.below<std::size_t>(next.rings.size())];
            const auto place = ring.begin() + source.below(ring.size() + 1);
            ring.insert(place, any_point());
        }
        if (next.is_sound()) area = next;
    }
    return area;
}

/// How many triangles hold a place.
inline int times_covered(const Points& points, Span<const AreaTriangle> triangles, double x, double y) {
    return static_cast<int>(std::count_if(triangles.begin(), triangles.end(), [&](AreaTriangle piece) {
        return encloses(std::array{points.at(piece.a), points.at(piece.b), points.at(piece.c)}, x, y);
    }));
}

/// None of the triangles is flat.
inline double twice_area(const Points& points, Span<const AreaTriangle> triangles) {
    double sum = 0;
    for (const AreaTriangle piece : triangles) {
        const double own = std::abs(twice_area(points.at(piece.a), points.at(piece.b), points.at(piece.c)));
        EXPECT(own > 0);
        sum += own;
    }
    return sum;
}

/// AREA-1 and AREA-3: an area is taken just when it is sound, and its triangles then tile it.
inline void areas(Source source) {
    const std::size_t side = 4 + source.below<std::size_t>(source.one_in(4) ? 28 : 6);
    const bool with_holes = source.one_in(2);
    RingedArea area = any_lattice_area(source, side, source.below(120), with_holes);
    if (source.one_in(2)) {
        Points& ring = area.rings[source.below<std::size_t>(area.rings.size())];
        const auto moved = source.below<std::size_t>(ring.size());
        ring[moved] = {source.below<float>(side), source.below<float>(side)};
    }
    std::vector<AreaTriangle> buffer(area.room(), AreaTriangle{9, 9, 9});
    // Moving and scaling like this is exact, so it must change nothing, however near the ends of float32 it comes.
    const float shift = source.one_in(2) ? 0x1p23F : 0;
    const int power = source.below(240) - 140;
    const Points points = area.points();
    Points placed = points;
    for (WorldPoint& point : placed) point = {std::ldexp(point.x + shift, power), std::ldexp(point.y - shift, power)};
    const auto triangles = split_area(placed, area.hole_starts(), buffer);
    EXPECT(bool(triangles) == area.is_sound());
    if (!triangles) {
        for (const AreaTriangle item : buffer) EXPECT(item.a == 9 && item.b == 9 && item.c == 9);
        return;
    }
    const std::vector<Segment> sides = area.sides();
    double whole = 0;
    for (const Segment& one : sides) whole += twice_area({}, one.first, one.second);
    EXPECT(triangles->size() <= buffer.size() && twice_area(points, *triangles) == whole);
    for (int probe = 0; probe < 8; ++probe) {
        const double x = wide(source.below(side)) + 0.3183;
        const double y = wide(source.below(side)) + 0.2718;
        EXPECT(times_covered(points, *triangles, x, y) == winding_at(sides, x, y));
    }
}

/// A corner of the lattice, or the tile whose south-west corner that is.
using LatticePoint = std::pair<int, int>;

/// Tiles that are joined by their sides, or with `by_corners` by their corners too. It is what is joined to the middle
/// of a square of random ones.
inline std::set<LatticePoint> any_territory(Source& source, int side, bool by_corners) {
    const int density = 130 + source.below(100);
    std::uint32_t state = source.whole<std::uint32_t>();
    std::set<LatticePoint> spare;
    for (int i = 0; i < side * side; ++i) {
        state = state * 1664525U + 1013904223U;
        if (static_cast<int>(state >> 24U) < density) spare.insert({i % side, i / side});
    }
    std::vector<LatticePoint> owned{{side / 2, side / 2}};
    spare.erase(owned[0]);
    for (std::size_t i = 0; i < owned.size(); ++i) {
        for (int step = 0; step < 9; ++step) {
            const LatticePoint next{owned[i].first + step % 3 - 1, owned[i].second + step / 3 - 1};
            if ((by_corners || step % 2 == 1) && spare.erase(next) == 1) owned.push_back(next);
        }
    }
    return {owned.begin(), owned.end()};
}

/// Each side of a tile that faces no other, from corner to corner with the tile on its left.
inline std::multimap<LatticePoint, LatticePoint> border_of(const std::set<LatticePoint>& tiles) {
    std::multimap<LatticePoint, LatticePoint> border;
    for (const auto& [x, y] : tiles) {
        if (tiles.count({x, y - 1}) == 0) border.insert({{x, y}, {x + 1, y}});
        if (tiles.count({x + 1, y}) == 0) border.insert({{x + 1, y}, {x + 1, y + 1}});
        if (tiles.count({x, y + 1}) == 0) border.insert({{x + 1, y + 1}, {x, y + 1}});
        if (tiles.count({x - 1, y}) == 0) border.insert({{x, y + 1}, {x, y}});
    }
    return border;
}

/// Follows a border into rings. Where two tiles meet only at a corner, it turns left to keep to its tile, or right to
/// go on to the other.
inline RingedArea traced(std::multimap<LatticePoint, LatticePoint> border, bool turns_left) {
    const auto point = [](LatticePoint cell) {
        return WorldPoint{static_cast<float>(cell.first), static_cast<float>(cell.second)};
    };
    const std::multimap<LatticePoint, LatticePoint> whole = border;
    RingedArea area;
    while (!border.empty()) {
        Points& ring = area.rings.emplace_back();
        for (auto side = border.begin(); side != border.end();) {
            const auto [from, to] = *side;
            ring.push_back(point(from));
            border.erase(side);
            side = border.end();
            for (auto [next, end] = border.equal_range(to); next != end; ++next) {
                const bool is_left = twice_area(point(from), point(to), point(next->second)) > 0;
                if (whole.count(to) == 1 || is_left == turns_left) side = next;
            }
        }
    }
    return area;
}

/// The unit sides that the line of an area runs along, when a tile is a pixel and y runs down from `height`.
inline std::multiset<std::pair<LatticePoint, LatticePoint>> drawn_sides(const MapShape& shape, float height) {
    std::multiset<std::pair<LatticePoint, LatticePoint>> sides;
    const auto cell = [&](Pixel pixel) {
        return LatticePoint(static_cast<int>(pixel.x), static_cast<int>(height - pixel.y));
    };
    const MapProjection projection = *MapProjection::create({{0, 0, height, height}, {0, 0, height, height}});
    draw_shapes(projection, Span<const MapShape>(&shape, 1), [&](const DrawCommand& command) {
        const Span<const Pixel> line = command.polyline.points;
        for (std::size_t i = 1; i < line.size(); ++i) sides.insert(std::minmax({cell(line[i - 1]), cell(line[i])}));
    });
    return sides;
}

/// AREA-3 and SHAPE-4: a territory of tiles is covered exactly, and its line is its border.
inline void territories(Source source) {
    const int side = 2 + source.below(source.one_in(8) ? 62 : 14);
    const bool by_corners = source.one_in(2);
    const std::set<LatticePoint> tiles = any_territory(source, side, by_corners);
    const std::multimap<LatticePoint, LatticePoint> border = border_of(tiles);
    RingedArea area = traced(border, !by_corners && source.one_in(2));
    for (Points& ring : area.rings) {
        if (source.one_in(2)) std::reverse(ring.begin(), ring.end());
        std::rotate(ring.begin(), ring.begin() + source.below(ring.size()), ring.end());
        if (source.one_in(4)) ring.push_back(ring.front());
    }
    const Points points = area.points();
    const std::vector<std::uint32_t> hole_starts = area.hole_starts();
    std::vector<AreaTriangle> buffer(area.room());
    const auto triangles = split_area(points, hole_starts, buffer);
    EXPECT(bool(triangles) == (border.size() <= most_area_corners));
    if (!triangles) return;
    EXPECT(twice_area(points, *triangles) == 2 * static_cast<double>(tiles.size()));
    for (int probe = 0; probe < 16; ++probe) {
        const LatticePoint tile{source.below(static_cast<std::size_t>(side)),
                                source.below(static_cast<std::size_t>(side))};
        const int times = times_covered(points, *triangles, tile.first + 0.3183, tile.second + 0.2718);
        EXPECT(times == static_cast<int>(tiles.count(tile)));
    }
    std::multiset<std::pair<LatticePoint, LatticePoint>> wanted;
    for (const auto& [from, to] : border) wanted.insert(std::minmax(from, to));
    EXPECT(drawn_sides(area_shape(points, hole_starts, *triangles, std::nullopt, Color{}), 64) == wanted);
}

}  // namespace fuzz
