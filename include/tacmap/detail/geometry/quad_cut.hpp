// Frame::clip() in float32, for a sprite. A crowded map has hundreds of them on its edge.
#pragma once

#include <cmath>
#include <cstddef>

#include "float_frame.hpp"

namespace tacmap::detail {

/// What a frame leaves of a rectangle of any turn. Each corner is x, y and two more lanes, which are cut in step.
class QuadCut {
public:
    /// The corners run clockwise.
    // NOLINTNEXTLINE(clang-analyzer-optin.cplusplus.UninitializedObject): the spare room is not cleared.
    TACMAP_DETAIL_INLINE QuadCut(Four first, Four second, Four third, Four fourth) {
        corners_[0] = first, corners_[1] = second, corners_[2] = third, corners_[3] = fourth;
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
    static constexpr std::size_t most = 16;

    TACMAP_DETAIL_INLINE static Four lanes_of(Vec at) {
        return Four{static_cast<float>(at.x), static_cast<float>(at.y), 0, 0};
    }

    TACMAP_DETAIL_INLINE bool cut_to_box(const Box& box) {
        const Four limits[] = {lanes_of(box.low), lanes_of(box.high)};
        const Four low = lesser(lesser(corners_[0], corners_[1]), lesser(corners_[2], corners_[3]));
        const Four high = greater(greater(corners_[0], corners_[1]), greater(corners_[2], corners_[3]));
        constexpr Four inwards[] = {{1, 0, 0, 0}, {0, 1, 0, 0}, {-1, 0, 0, 0}, {0, -1, 0, 0}};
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
        const Sides sides = sides_near(offset, reach, frame.radius());
        for (int number = sides.first; number < sides.first + sides.count; ++number) {
            const RimSide side(number, frame.center, frame.radius());
            if (!keep(lanes_of(side.from), lanes_of(Vec{side.along.y, -side.along.x} * (1 / rim_side_length))))
                return false;
        }
        return true;
    }

    /// Keeps what is on the `inward` side of a line through `from`. False if a corner is too near it to tell.
    TACMAP_DETAIL_INLINE bool keep(Four from, Four inward) {
        Four whole[most + 1];
        float depths[most + 1];
        float least = margin_, nearest = margin_;
        const std::size_t count = count_;
        for (std::size_t i = 0; i < count; ++i) {
            whole[i] = corners_[i];
            const Four parts = mul(whole[i] - from, inward);
            depths[i] = parts[0] + parts[1];
            least = lesser(least, depths[i]);
            nearest = lesser(nearest, std::fabs(depths[i]));
        }
        if (nearest < margin_ || 2 * count > most) return false;
        if (count == 0 || least > 0) return true;
        whole[count] = whole[0];
        depths[count] = depths[0];

        // With no branch on a corner's side, since nothing could predict it. A spare corner is written over.
        std::size_t kept = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const float here = std::fabs(depths[i]), next = std::fabs(depths[i + 1]);
            corners_[kept] = whole[i];
            kept += ~bits_of(depths[i]) >> 31U;
            corners_[kept] = whole[i] + mul(whole[i + 1] - whole[i], four_of(here / (here + next)));
            kept += (bits_of(depths[i]) ^ bits_of(depths[i + 1])) >> 31U;
        }
        count_ = kept;
        ++cuts_;
        return true;
    }

    TACMAP_DETAIL_INLINE bool is_tidy() const {
        unsigned short_edges = 0;
        for (std::size_t i = 0, before = count_ - 1; i < count_; before = i++)
            short_edges |= lanes_below(squared_lengths(corners_[i] - corners_[before]), four_of(mul(margin_, margin_)));
        return (short_edges & 1U) == 0;
    }

    Four corners_[most];
    std::size_t count_ = 4;
    unsigned cuts_ = 0;
    float margin_ = 0;
};

}  // namespace tacmap::detail
