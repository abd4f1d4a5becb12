// Where the edges of a line lie, so that its segments meet edge to edge and a translucent line is even (MESH-3).
// A line is a row of ribs, one across it at each point. Its segments lie between them.
#pragma once

#include <cstddef>

#include "../../core/geometry.hpp"
#include "../base/lanes.hpp"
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
    static Leg between(Pixel from, Pixel onto) {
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

/// join() in float32, for the four inner points of six. Each rib is left x and y, and then right x and y.
/// Returns a bit for each that is right: a plain mitre, between legs whose squared lengths a float can hold.
TACMAP_DETAIL_INLINE unsigned mitre_four(const Pixel* six, float half_width, Four* ribs) {
    const auto before = load<Four>(six), before_next = load<Four>(six + 2);
    const auto at = load<Four>(six + 1), at_next = load<Four>(six + 3);
    const Four in = at - before, in_next = at_next - before_next;
    const Four out = before_next - at, out_next = load<Four>(six + 4) - at_next;
    const Four in_x = pick<0, 2, 0, 2>(in, in_next), in_y = pick<1, 3, 1, 3>(in, in_next);
    const Four out_x = pick<0, 2, 0, 2>(out, out_next), out_y = pick<1, 3, 1, 3>(out, out_next);
    const Four in_length = square_root(mul(in_x, in_x) + mul(in_y, in_y));
    const Four out_length = square_root(mul(out_x, out_x) + mul(out_y, out_y));

    // These are join()'s, times both lengths, which leaves one division to do.
    const Four lengths = mul(in_length, out_length);
    const Four straightness = lengths + (mul(in_x, out_x) + mul(in_y, out_y));
    const Four turn = mul(in_x, out_y) - mul(in_y, out_x);
    const Four least_straightness = mul(lengths, four_of(0.5));
    const Four shorter = lesser(in_length, out_length);
    const unsigned plain =
        lanes_below(least_straightness, straightness) &
        lanes_below(mul(greater(turn, four_of(0) - turn), four_of(2 * half_width)), mul(straightness, shorter)) &
        lanes_below(four_of(0x1p-20F), shorter) & lanes_below(in_length + out_length, four_of(0x1p30F));

    const Four scale = four_of(half_width) / greater(straightness, four_of(0x1p-41F));
    const Four along_x = mul(mul(in_x, out_length) + mul(out_x, in_length), scale);
    const Four along_y = mul(mul(in_y, out_length) + mul(out_y, in_length), scale);
    const Four signs{1, -1, -1, 1};
    const Four first_two = pick<0, 1, 0, 1>(along_y, along_x), last_two = pick<2, 3, 2, 3>(along_y, along_x);
    ribs[0] = pick<0, 1, 0, 1>(at) + mul(pick<0, 2, 0, 2>(first_two), signs);
    ribs[1] = pick<2, 3, 2, 3>(at) + mul(pick<1, 3, 1, 3>(first_two), signs);
    ribs[2] = pick<0, 1, 0, 1>(at_next) + mul(pick<0, 2, 0, 2>(last_two), signs);
    ribs[3] = pick<2, 3, 2, 3>(at_next) + mul(pick<1, 3, 1, 3>(last_two), signs);
    return half_width < 0x1p30F ? plain : 0;
}

}  // namespace tacmap::detail
