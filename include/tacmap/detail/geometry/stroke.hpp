// Gives a line its width, as convex pieces that meet edge to edge, so that a translucent line is even (MESH-3).
#pragma once

#include <cstddef>

#include "../base/plane.hpp"

namespace tacmap::detail {

/// Takes a line a point at a time, and calls `fill(const Vec* corners, std::size_t count)` for each piece.
/// Ends are square to the line. A line that ends where it began is joined there.
class Stroker {
public:
    explicit Stroker(double width = 0) : half_(mul(width, 0.5)) {}

    template <class Fill>
    void add(Vec point, Fill& fill) {
        if (points_ > 0 && point.x == last_.x && point.y == last_.y) return;
        if (++points_ == 1) {
            start_ = last_ = point;
            return;
        }
        const double distance = length(point - last_);
        const Leg leg{(point - last_) * (1 / distance), distance};
        if (points_ == 2) {
            first_leg_ = leg;
        } else {
            const Joint joint = join(last_, leg_, leg, fill);
            // The first leg waits, since how it starts depends on where the line ends.
            if (points_ == 3) first_leg_end_ = joint.arriving;
            if (points_ > 3) fill_leg(leg_start_, joint.arriving, fill);
            leg_start_ = joint.leaving;
        }
        leg_ = leg;
        last_ = point;
    }

    template <class Fill>
    void finish(bool closed, Fill& fill) {
        if (closed && points_ > 2) add(start_, fill);
        if (points_ < 2) return;
        if (points_ == 2) return fill_leg(square_end(start_, leg_), square_end(last_, leg_), fill);
        const bool loops = last_.x == start_.x && last_.y == start_.y;
        const Joint ends = loops ? join(last_, leg_, first_leg_, fill)
                                 : Joint{square_end(last_, leg_), square_end(start_, first_leg_)};
        fill_leg(leg_start_, ends.arriving, fill);
        fill_leg(ends.leaving, first_leg_end_, fill);
    }

private:
    struct Leg {
        Vec along;  ///< A unit vector.
        double length;
    };
    /// An edge across the line.
    struct End {
        Vec left, right;
    };
    struct Joint {
        End arriving, leaving;
    };

    Vec to_right(const Leg& leg) const { return Vec{-leg.along.y, leg.along.x} * half_; }
    End square_end(Vec at, const Leg& leg) const { return {at - to_right(leg), at + to_right(leg)}; }

    template <class Fill>
    static void fill_leg(const End& from, const End& to, Fill& fill) {
        const Vec corners[] = {from.left, to.left, to.right, from.right};
        fill(corners, 4);
    }

    /// A mitre where its point is within a width of the corner, and otherwise a bevel.
    template <class Fill>
    Joint join(Vec at, const Leg& in, const Leg& out, Fill& fill) const {
        const double straightness = 1 + dot(in.along, out.along);
        const double turn = cross(in.along, out.along);
        const bool turns_right = turn > 0;
        Joint joint{square_end(at, in), square_end(at, out)};
        const auto outer = [turns_right](End& end) -> Vec& { return turns_right ? end.left : end.right; };
        const auto inner = [turns_right](End& end) -> Vec& { return turns_right ? end.right : end.left; };

        // The inner edges meet, unless a leg is too short for that. Then the two legs overlap a little.
        const bool edges_meet = straightness > 0x1p-20 &&
                                mul(half_, magnitude(turn)) <= mul(straightness, lesser(in.length, out.length)) / 2;
        const bool mitred = straightness >= 0.5;
        const Vec to_mitre =
            edges_meet || mitred ? (to_right(in) + to_right(out)) * ((turns_right ? -1 : 1) / straightness) : Vec{};
        if (edges_meet) inner(joint.arriving) = inner(joint.leaving) = at - to_mitre;
        if (edges_meet && mitred) {
            outer(joint.arriving) = outer(joint.leaving) = at + to_mitre;
            return joint;
        }
        const Vec wedge[] = {outer(joint.leaving), edges_meet ? at - to_mitre : at, outer(joint.arriving),
                             at + to_mitre};
        fill(wedge, mitred ? 4 : 3);
        return joint;
    }

    double half_;
    std::size_t points_ = 0;
    Vec start_{}, last_{};
    Leg first_leg_{}, leg_{};
    End first_leg_end_{}, leg_start_{};
};

}  // namespace tacmap::detail
