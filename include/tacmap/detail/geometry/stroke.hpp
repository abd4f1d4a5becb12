// Where the edges of a line lie, so that its segments meet edge to edge and a translucent line is even (MESH-3).
// A line is a row of ribs, one across it at each point. Its segments lie between them.
#pragma once

#include <cstddef>

#include "../../core/geometry.hpp"
#include "../base/lanes.hpp"
#include "../base/on_use.hpp"
#include "../base/plane.hpp"
#include "four.hpp"

namespace tacmap::detail {

/// Left and right are as seen on the screen, by one who walks along the line.
struct Rib {
    Vec left, right;
};

/// A segment of a line.
struct Leg {
    Vec along;  ///< A unit vector.
    double length;

    /// The points differ.
    TACMAP_DETAIL_INLINE static Leg between(Pixel from, Pixel onto) {
        const Vec step = to_vec(onto) - to_vec(from);
        const double distance = detail::length(step);
        return {step * (1 / distance), distance};
    }

    Vec to_right(double half_width) const { return Vec{-along.y, along.x} * half_width; }
    Rib square_end(Vec at, double half_width) const { return {at - to_right(half_width), at + to_right(half_width)}; }
};

/// Where two legs meet. If they cannot share one rib, a convex wedge fills the gap between their two.
struct Joint {
    Rib arriving, leaving;
    std::size_t wedge_corners = 0;
    Vec wedge[4]{};  ///< The leaving rib's outer end, the inner point, the arriving rib's outer end, and the mitre.
    bool turns_right = false;
};

/// A mitre where its point is within a width of the corner, and otherwise a bevel.
template <class = OnUse>
inline Joint join(Vec at, const Leg& in, const Leg& out, double half_width) {
    const double straightness = 1 + dot(in.along, out.along);
    const double turn = cross(in.along, out.along);
    const bool turns_right = turn > 0;
    Joint joint{in.square_end(at, half_width), out.square_end(at, half_width)};
    const auto outer = [turns_right](Rib& rib) -> Vec& { return turns_right ? rib.left : rib.right; };
    const auto inner = [turns_right](Rib& rib) -> Vec& { return turns_right ? rib.right : rib.left; };

    // The inner edges meet, unless a leg is too short for that. Then the two legs overlap a little.
    const bool edges_meet = straightness > 0x1p-20 &&
                            mul(half_width, magnitude(turn)) <= mul(straightness, lesser(in.length, out.length)) / 2;
    const bool mitred = straightness >= 0.5;
    const Vec both_rights = in.to_right(half_width) + out.to_right(half_width);
    const Vec to_mitre = edges_meet || mitred ? both_rights * ((turns_right ? -1 : 1) / straightness) : Vec{};
    if (edges_meet) inner(joint.arriving) = inner(joint.leaving) = at - to_mitre;
    if (edges_meet && mitred) {
        outer(joint.arriving) = outer(joint.leaving) = at + to_mitre;
        return joint;
    }
    return {joint.arriving,
            joint.leaving,
            mitred ? 4U : 3U,
            {outer(joint.leaving), edges_meet ? at - to_mitre : at, outer(joint.arriving), at + to_mitre},
            turns_right};
}

/// Four of Leg, in float32.
struct FourLegs {
    Four x, y, length;

    TACMAP_DETAIL_INLINE static FourLegs of(Four across, Four down) {
        const Four distance = square_root(mul(across, across) + mul(down, down) + four_of(0x1p-100F));  // Never zero.
        const Four per_distance = four_of(1) / distance;
        return {mul(across, per_distance), mul(down, per_distance), distance};
    }

    TACMAP_DETAIL_INLINE static FourLegs between(const Pixel* five) {
        const Four steps = load<Four>(five + 1) - load<Four>(five), more = load<Four>(five + 3) - load<Four>(five + 2);
        return of(pick<0, 2, 0, 2>(steps, more), pick<1, 3, 1, 3>(steps, more));
    }
};

/// join() in float32, for four points. They begin the legs `out`, and the first ends the last of `before`.
/// Each rib is left x and y, and then right x and y.
/// Returns a bit for each that is right: a plain mitre, between legs whose squared lengths a float can hold.
template <class = OnUse>
TACMAP_DETAIL_INLINE unsigned mitre_four(const Pixel* four, const FourLegs& before, const FourLegs& out,
                                         Four half_width, Four* ribs) {
    const auto shifted = [](Four last, Four lanes) { return pick<0, 2, 1, 2>(pick<3, 3, 0, 0>(last, lanes), lanes); };
    const FourLegs in{shifted(before.x, out.x), shifted(before.y, out.y), shifted(before.length, out.length)};
    const Four straightness = four_of(1) + (mul(in.x, out.x) + mul(in.y, out.y));
    const Four turn = mul(in.x, out.y) - mul(in.y, out.x);
    const Four shorter = lesser(in.length, out.length);
    const Four needed = mul(greater(turn, four_of(0) - turn), half_width + half_width);
    const Four spare =
        lesser(lesser(mul(straightness, shorter) - needed, straightness - four_of(0.5)), shorter - four_of(0x1p-20F));
    const unsigned plain =
        lanes_below(four_of(0), spare) & lanes_below(in.length + out.length + half_width, four_of(0x1p30F));

    const Four scale = half_width / greater(straightness, rounded(four_of(0.5)));
    const Four left_x = mul(in.y + out.y, scale), left_y = mul(four_of(0) - (in.x + out.x), scale);
    const Four to_left{left_x[0], left_y[0], left_x[1], left_y[1]}, more{left_x[2], left_y[2], left_x[3], left_y[3]};
    const auto at = load<Four>(four), at_more = load<Four>(four + 2);
    ribs[0] = pick<0, 1, 0, 1>(at + to_left, at - to_left);
    ribs[1] = pick<2, 3, 2, 3>(at + to_left, at - to_left);
    ribs[2] = pick<0, 1, 0, 1>(at_more + more, at_more - more);
    ribs[3] = pick<2, 3, 2, 3>(at_more + more, at_more - more);
    return plain;
}

}  // namespace tacmap::detail
