// Frame::clip() in float32, for a sprite. A crowded map has hundreds of them on its edge.
#pragma once

#include <cmath>
#include <cstddef>

#include "../base/lanes.hpp"
#include "../base/on_use.hpp"
#include "float_frame.hpp"

namespace tacmap::detail {

/// What a frame leaves of a rectangle of any turn. Each corner is x, y and two more lanes, which are cut in step.
template <class = OnUse>
class BasicQuadCut {
public:
    /// The corners run clockwise.
    // NOLINTNEXTLINE(clang-analyzer-optin.cplusplus.UninitializedObject): the spare room is not cleared.
    TACMAP_DETAIL_INLINE BasicQuadCut(Four first, Four second, Four third, Four fourth) {
        corners_[0] = first, corners_[1] = second, corners_[2] = third, corners_[3] = fourth;
        for (std::size_t i = 4; i < most; ++i) corners_[i] = first;
    }

    /// False if it is unsure: the rectangle is large or tiny, or the cut would leave corners that need tidy().
    TACMAP_DETAIL_INLINE bool cut(const Frame& frame) {
        margin_ = static_cast<float>(frame.slack());
        const Four sides = pick<0, 1, 0, 1>(corners_[1], corners_[3]) - pick<0, 1, 0, 1>(corners_[0]);
        const Four squares = squared_lengths(sides);
        const double squared_reach = wide(squares[0] + squares[2]) / 4;
        if (!frame.is_ordinary() || lanes_below(four_of(mul(margin_, margin_)), squares) != all_lanes ||
            !(mul(squared_reach, rim_sides_known * rim_sides_known) < mul(frame.radius(), frame.radius()))) {
            return false;
        }
        return (frame.round ? cut_to_rim(frame, std::sqrt(squared_reach)) : cut_to_box(frame.box())) &&
               (cuts_ < 2 || is_tidy());
    }

    TACMAP_DETAIL_INLINE std::size_t size() const { return count_; }
    TACMAP_DETAIL_INLINE Four operator[](std::size_t corner) const { return corners_[corner]; }

private:
    /// It cuts no polygon that has more corners.
    static constexpr unsigned most = 8;

    /// Moves `most` corners. A compiler would make a slow memmove() of a loop.
    TACMAP_DETAIL_INLINE static void move(const Four* from, Four* to) {
        const Four a = from[0], b = from[1], c = from[2], d = from[3], e = from[4], f = from[5], g = from[6],
                   h = from[7];
        to[0] = a, to[1] = b, to[2] = c, to[3] = d, to[4] = e, to[5] = f, to[6] = g, to[7] = h;
    }

    TACMAP_DETAIL_INLINE static Four lanes_of(Vec at) {
        return twice(Pixel{static_cast<float>(at.x), static_cast<float>(at.y)});
    }

    TACMAP_DETAIL_INLINE bool cut_to_box(const Box& box) {
        const Four limits[] = {lanes_of(box.low), lanes_of(box.high)};
        const Four low = lesser(lesser(corners_[0], corners_[1]), lesser(corners_[2], corners_[3]));
        const Four high = greater(greater(corners_[0], corners_[1]), greater(corners_[2], corners_[3]));
        constexpr Four inwards[] = {{1, 0, 1, 0}, {0, 1, 0, 1}, {-1, 0, -1, 0}, {0, -1, 0, -1}};
        unsigned crossed = lanes_below(pick<0, 1, 0, 1>(low, limits[1]), pick<0, 1, 0, 1>(limits[0], high));
        for (; crossed != 0; crossed &= crossed - 1) {
            const unsigned side = lowest_bit(crossed);
            if (!keep(limits[side / 2], inwards[side])) return false;
        }
        return true;
    }

    TACMAP_DETAIL_INLINE bool cut_to_rim(const Frame& frame, double reach) {
        const Four diagonal = corners_[0] + corners_[2];
        const Vec offset = Vec{wide(diagonal[0]), wide(diagonal[1])} * 0.5 - frame.center;
        if (frame.surrounds(frame.center + offset, reach)) return true;
        if (dot(offset, offset) > mul(frame.radius() + reach, frame.radius() + reach)) return count_ = 0, true;

        // First the sides that the whole rectangle reaches, with no branch, and then only those are used.
        const Sides sides = sides_near(offset, reach, frame.radius());
        const Four center = lanes_of(frame.center), radius = four_of(static_cast<float>(frame.radius()));
        const Four per_length = four_of(-0.500603F);  // The sum of two neighbouring corners is 2 cos(pi / 64) long.
        Four froms[most], inwards[most];
        std::size_t reached = 0;
        for (int number = sides.first; number < sides.first + sides.count; ++number) {
            if (reached == most) return false;
            const auto ends = load<Four>(circle_table.points + (number & (circle_steps - 1)));
            const Four from = froms[reached] = center + mul(pick<0, 1, 0, 1>(ends), radius);
            const Four inward = inwards[reached] = mul(ends + pick<2, 3, 0, 1>(ends), per_length);
            reached += std::size_t{lanes_below(depths_of(corners_, from, inward), four_of(0)) != 0};
        }
        for (std::size_t side = 0; side < reached; ++side) {
            if (!keep(froms[side], inwards[side])) return false;
        }
        return true;
    }

    /// How far four corners are on the `inward` side of a line through `from`.
    TACMAP_DETAIL_INLINE static Four depths_of(const Four* four, Four from, Four inward) {
        const Four first_two = mul(pick<0, 1, 0, 1>(four[0], four[1]) - from, inward);
        const Four last_two = mul(pick<0, 1, 0, 1>(four[2], four[3]) - from, inward);
        return pick<0, 2, 0, 2>(first_two, last_two) + pick<1, 3, 1, 3>(first_two, last_two);
    }

    /// Keeps what has a depth. False if a corner is too near the line to tell. It has no loop over the corners, since
    /// nothing could predict how many they are.
    TACMAP_DETAIL_INLINE bool keep(Four from, Four inward) {
        if (count_ == 0 || count_ > most) return count_ == 0;
        const Four both[] = {depths_of(corners_, from, inward), depths_of(corners_ + 4, from, inward)};
        const unsigned all = (1U << count_) - 1;
        const auto deeper_than = [&](float depth) {
            return (lanes_below(four_of(depth), both[0]) | lanes_below(four_of(depth), both[1]) << 4U) & all;
        };
        const unsigned inside = deeper_than(margin_);
        if (inside != deeper_than(-margin_)) return false;
        if (inside == 0) count_ = 0;
        if (inside == 0 || inside == all) return true;

        const unsigned after_inside = (inside << 1U | inside >> (count_ - 1)) & all;
        const unsigned entries = inside & ~after_inside;
        if ((entries & (entries - 1)) != 0) return false;
        const auto crossing_before = [&](unsigned corner) {
            const unsigned before = (corner == 0 ? count_ : corner) - 1;
            const auto depth_at = [&](unsigned i) {
                return load<float>(reinterpret_cast<const unsigned char*>(both) + sizeof(float) * i);
            };
            const float share = depth_at(before) / (depth_at(before) - depth_at(corner));
            return corners_[before] + mul(corners_[corner] - corners_[before], four_of(share));
        };
        const unsigned first = lowest_bit(entries), end = lowest_bit(after_inside & ~inside);
        const unsigned kept = end + (end < first ? count_ : 0) - first;
        const Four entry = crossing_before(first), exit = crossing_before(end);
        move(corners_, corners_ + count_);  // So that those which are kept lie side by side.
        move(corners_ + first, corners_ + 1);
        corners_[0] = entry;
        corners_[kept + 1] = exit;
        count_ = kept + 2;
        ++cuts_;
        return true;
    }

    TACMAP_DETAIL_INLINE bool is_tidy() const {
        unsigned short_edges = 0;
        for (unsigned i = 0, before = count_ - 1; i < count_; before = i++)
            short_edges |= lanes_below(squared_lengths(corners_[i] - corners_[before]), four_of(mul(margin_, margin_)));
        return (short_edges & 1U) == 0;
    }

    Four corners_[2 * most];
    unsigned count_ = 4;
    unsigned cuts_ = 0;
    float margin_ = 0;
};
using QuadCut = BasicQuadCut<>;

}  // namespace tacmap::detail
