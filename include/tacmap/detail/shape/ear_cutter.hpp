// Splits a simple polygon into triangles.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../shape/shape.hpp"
#include "area_edge.hpp"

namespace tacmap::detail {

/// Cuts ears off a simple polygon. An ear is a convex corner whose triangle with its neighbours holds no other corner.
/// It works in the caller's buffer: item i has the corners before and after corner i in `a` and `c`, and its standing
/// in `b`. So once the corner is cut off, the item needs only its own index to be that triangle.
class EarCutter {
public:
    EarCutter(const Ring& ring, AreaTriangle* items) : ring_(ring), items_(items), lowest_(ring.corner_after(0)) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            items_[i].b = repeated;
            if (!ring.is_corner(i)) continue;
            link(i, ring.corner_after(i));
            ++corners_;
            const WorldPoint low = ring[lowest_];
            if (ring[i].y == low.y ? ring[i].x < low.x : ring[i].y < low.y) lowest_ = i;
        }
        winding_ = turn_at(lowest_);
        for (std::size_t i = 0; i < ring.size(); ++i) {
            if (ring.is_corner(i)) classify(i);
        }
    }

    /// Returns how many triangles it left at the start of the buffer.
    std::size_t split() {
        std::size_t at = lowest_;
        // A simple polygon always has an ear. Counting the misses keeps the loop finite even so.
        for (std::size_t misses = 0; corners_ > 2 && misses < corners_; at = items_[at].c) {
            ++misses;
            if (items_[at].b != convex) continue;
            items_[at].b = is_ear(at) ? cut : blocked;
            if (items_[at].b == blocked) continue;
            const AreaTriangle ear = items_[at];
            link(ear.a, ear.c);
            classify(ear.a);
            classify(ear.c);
            --corners_;
            misses = 0;
            at = ear.c;  // Passing over the neighbour gives fatter triangles than a fan.
        }
        std::size_t count = 0;
        for (std::size_t i = 0; i < ring_.size(); ++i) {
            if (items_[i].b == cut) items_[count++] = {items_[i].a, static_cast<std::uint16_t>(i), items_[i].c};
        }
        return count;
    }

private:
    enum Standing : std::uint16_t {
        repeated,
        concave,  ///< Or straight. Only such a corner can spoil an ear.
        convex,
        blocked,  ///< Convex, but no ear until a neighbour is cut off.
        cut,
    };

    void link(std::size_t from, std::size_t to) {
        items_[from].c = static_cast<std::uint16_t>(to);
        items_[to].a = static_cast<std::uint16_t>(from);
    }

    int turn_at(std::size_t i) const { return turn_of(ring_[items_[i].a], ring_[i], ring_[items_[i].c]); }
    void classify(std::size_t i) { items_[i].b = turn_at(i) == winding_ ? convex : concave; }

    bool is_ear(std::size_t tip) const {
        const AreaTriangle ear = items_[tip];
        const WorldPoint a = ring_[ear.a];
        const WorldPoint b = ring_[tip];
        const WorldPoint c = ring_[ear.c];
        const Bounds box = including(including(bounds_around(a), b), c);
        const auto edge = [this](std::size_t from, std::size_t to) {
            return winding_ > 0 ? ring_.line(from, to) : ring_.line(to, from);
        };
        const RoughLine edges[] = {edge(ear.a, tip), edge(tip, ear.c), edge(ear.c, ear.a)};
        const auto is_clear = [&](const auto& thing) {
            return edges[0].side_of(thing) < 0 || edges[1].side_of(thing) < 0 || edges[2].side_of(thing) < 0;
        };
        return !ring_.any_near(box, 0, is_clear, [&](std::size_t i) {
            const WorldPoint point = ring_[i];
            return items_[i].b == concave && overlap(box, bounds_around(point)) && !is_clear(point) && i != ear.a &&
                   i != ear.c && turn_of(c, a, point) != -winding_ && turn_of(a, b, point) != -winding_ &&
                   turn_of(b, c, point) != -winding_;
        });
    }

    const Ring& ring_;
    AreaTriangle* items_;
    std::size_t lowest_;  ///< The southernmost corner, which is always convex.
    std::size_t corners_ = 0;
    int winding_ = 0;
};

}  // namespace tacmap::detail
