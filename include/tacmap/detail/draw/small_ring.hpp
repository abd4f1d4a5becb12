// Circles of circle_steps sides that are round on the screen, as most range rings are, in float32 (DRAW-12).
#pragma once

#include <cstddef>
#include <cstdint>

#include "../base/on_use.hpp"
#include "../output/mesh_lines.hpp"
#include "canvas.hpp"

namespace tacmap::detail {

/// Draws what a Pen would, with the circle's corners as its points. It borrows the canvas.
template <class = OnUse>
class BasicSmallRing {
public:
    /// The canvas's frame is ordinary, and its transform keeps angles. `center` and `radius` are in the world.
    BasicSmallRing(const Canvas& canvas, Vec center, double radius, const Bend& bend)
        : canvas_(canvas), bend_(bend), north_(to_point<Pixel>(canvas.ground().transform.step_to_pixels({0, radius}))) {
        const Box window = canvas.ground().window().grown(-radius);
        on_map_ =
            window.low.x < center.x && center.x < window.high.x && window.low.y < center.y && center.y < window.high.y;
    }

    /// The width is physical, and above zero. False, with nothing drawn, if the cut is not a plain one.
    TACMAP_DETAIL_INLINE bool draw(float width, const Ink& ink) const {
        MeshWriter* const mesh = canvas_.mesh();
        if (mesh != nullptr && on_map_ && canvas_.frame().surrounds(to_vec(bend_.center), wide(bend_.radius))) {
            Stroker stroker;
            stroker.begin(*mesh, width, ink.color);
            if (stroker.add_ring(*mesh, bend_, north_)) return true;
        }
        return canvas_.frame().round ? draw_in_circle(width, ink) : draw_in_box(width, ink);
    }

private:
    double side() const { return mul(wide(bend_.radius), rim_side_length); }

    bool draw_in_box(float width, const Ink& ink) const {
        Box box = canvas_.frame().box();
        if (!on_map_) {
            const MapTransform& transform = canvas_.ground().transform;
            if (transform.up.x != 0 && transform.up.y != 0) return false;
            const Box window = canvas_.ground().window();
            const Vec corner = transform.to_pixel(window.low);
            box = Box{corner, corner}.including(transform.to_pixel(window.high)).within(box);
        }
        // Near a corner of the box, a side might pass through with both its ends outside.
        const Four low = twice(box.low), high = twice(box.high);
        const Four offsets = pick<0, 1, 0, 1>(low, high) - twice(bend_.center);
        const Four squares = mul(offsets, offsets);
        const Four misses =
            pick<0, 0, 2, 2>(squares) + pick<1, 3, 1, 3>(squares) - four_of(mul(bend_.radius, bend_.radius));
        if (lanes_below(greater(misses, four_of(0) - misses),
                        four_of(narrow(mul(side(), mul(wide(bend_.radius), 1.25))))) != 0 ||
            !(lesser(box.high.x - box.low.x, box.high.y - box.low.y) > side())) {
            return false;
        }
        const auto depths_of = [&](Four two, Four two_more) {
            const Four first = lesser(two - low, high - two), second = lesser(two_more - low, high - two_more);
            return lesser(pick<0, 2, 0, 2>(first, second), pick<1, 3, 1, 3>(first, second));
        };
        return draw_stretches(width, ink, narrow(canvas_.frame().slack()), depths_of, [&](Pixel in, Pixel out) {
            const Four from = twice(in), step = twice(out) - from;
            const Four room = pick<0, 1, 2, 3>(from - low, high - from);
            Four shares = room / greater(mul(step, Four{-1, -1, 1, 1}), room);
            shares = lesser(shares, pick<1, 0, 3, 2>(shares));
            const Four at = lesser(greater(from + mul(step, lesser(shares, pick<2, 3, 0, 1>(shares))), low), high);
            return Pixel{at[0], at[1]};
        });
    }

    bool draw_in_circle(float width, const Ink& ink) const {
        const Frame& frame = canvas_.frame();
        const double distance = length(to_vec(bend_.center) - frame.center);
        // Where the two circles barely meet, a side might dip in with both its ends outside.
        const double gap = lesser(magnitude(distance - wide(bend_.radius) - frame.radius()),
                                  magnitude(distance - wide(bend_.radius) + frame.radius()));
        if (!on_map_ || !(frame.radius() > mul(side(), 4.0) && gap > side())) return false;
        const Four center = twice(frame.center), limit = four_of(narrow(mul(frame.radius(), frame.radius())));
        const auto depths_of = [&](Four two, Four two_more) {
            return limit - pick<0, 2, 0, 2>(squared_lengths(two - center), squared_lengths(two_more - center));
        };
        const float margin = narrow(mul(mul(frame.slack(), frame.radius()), 4.0));
        return draw_stretches(width, ink, margin, depths_of, [&frame](Pixel in, Pixel out) {
            Stretch kept;
            frame.clip(to_vec(in), to_vec(out), kept);
            return to_point<Pixel>(frame.nearest(between(to_vec(in), to_vec(out), kept.leave)));
        });
    }

    /// `depths_of()` is above zero for each of four corners that is in view. False if one is within `margin` of zero.
    /// `crossing(in, out)` is where a side leaves the view.
    template <class DepthsOf, class Crossing>
    TACMAP_DETAIL_INLINE bool draw_stretches(float width, const Ink& ink, float margin, const DepthsOf& depths_of,
                                             const Crossing& crossing) const {
        const Four center = twice(bend_.center);
        const Four own = four_of(north_.y), other = four_of(north_.x);
        const auto corners_from = [&](int step) {
            const auto ways = load<Four>(circle_table.points + step);
            return center + (mul(mul(ways, own), Four{-1, 1, -1, 1}) + mul(pick<1, 0, 3, 2>(ways), other));
        };
        Pixel corners[circle_steps + 1];
        std::uint64_t inside = 0;
        Four nearest = four_of(margin);
        for (int step = 0; step < circle_steps; step += 4) {
            const Four two = corners_from(step), two_more = corners_from(step + 2);
            store(corners + step, two);
            store(corners + step + 2, two_more);
            const Four depths = depths_of(two, two_more);
            inside |= std::uint64_t{lanes_below(four_of(0), depths)} << step;
            nearest = lesser(nearest, greater(depths, four_of(0) - depths));
        }
        if (lanes_below(nearest, four_of(margin)) != 0) return false;
        corners[circle_steps] = corners[0];

        // Each bit is a side with one end in view.
        std::uint64_t crossed = inside ^ (inside >> 1U | inside << 63U);
        for (bool from_start = (inside & 1U) != 0; from_start || crossed != 0; from_start = false) {
            const std::size_t first = from_start ? 0 : lowest_bit(crossed);
            if (!from_start) crossed &= crossed - 1;
            const std::size_t last = crossed == 0 ? circle_steps : lowest_bit(crossed) + 1;
            const Pixel beyond = corners[last];
            if (!from_start) corners[first] = crossing(corners[first + 1], corners[first]);
            if (crossed != 0) corners[last] = crossing(corners[last - 1], beyond);
            canvas_.send(PolylineCommand{{corners + first, last - first + 1}, width, false, ink.color}, ink,
                         {&canvas_.frame(), true, false, false, bend_});
            corners[last] = beyond;
            crossed &= crossed - 1;
        }
        return true;
    }

    const Canvas& canvas_;
    Bend bend_;
    Pixel north_;  ///< From the centre to the first corner.
    bool on_map_;
};
using SmallRing = BasicSmallRing<>;

}  // namespace tacmap::detail
