// keep_in_circle() for a small box, with no loop and hardly a branch: a crowded round map has hundreds to cut.
//
// The rim is the same in each eighth of a turn. So a box is seen from its own eighth, in which `out` runs along the
// nearer axis, away from the centre, and `aside` runs away from that axis. There the rim is two lines that meet at a
// joint, and the box's first corner is the last to be cut.
#pragma once

#include <cmath>
#include <cstdint>

#include "../../core/geometry.hpp"
#include "../base/bits.hpp"
#include "../base/on_use.hpp"
#include "circle.hpp"

namespace tacmap::detail {

/// The corners of the rim in one eighth, for a radius of 1, each with the sides before and after it.
struct RimJoints {
    static constexpr int last = circle_steps / 8;
    struct Joint {
        double out, aside;
        double aside_before, aside_after;  ///< Of the neighbouring joints.
        double out_slopes[2];              ///< Steps out for each step aside.
        double aside_slopes[2];            ///< The inverse.
    };

    Joint joints[last + 1]{};

    constexpr RimJoints() {
        for (int step = 0; step <= last; ++step) {
            const Vec before = circle_table.corners[step == 0 ? circle_steps - 1 : step - 1];
            const Vec at = circle_table.corners[step];
            const Vec after = circle_table.corners[step + 1];
            const double first = (at.y - before.y) / (at.x - before.x);
            const double second = (after.y - at.y) / (after.x - at.x);
            // The first side of the joint on the axis is in another eighth, where no edge is crossed.
            joints[step] = {
                at.y, at.x, before.x, after.x, {first, second}, {1 / (step == 0 ? second : first), 1 / second}};
        }
    }
};
inline constexpr RimJoints rim_joints;

/// What a trim leaves of a box.
struct Trimmed {
    static constexpr unsigned most_corners = 6;
    enum Outcome : std::uint8_t { whole, cut, gone, unsure };

    Outcome outcome;
    unsigned corners = 0;
};

template <class = OnUse>
class BasicTrimmer {
public:
    /// Corners that are nearer to each other than `margin` would need tidy().
    BasicTrimmer(Vec center, double radius, double margin)
        : center_(center), radius_(radius), per_radius_(radius > 0 ? 1 / radius : 0), margin_(margin) {}

    /// If the box is cut, calls `set(place, Pixel)` for each corner, clockwise. A later call may take the same place.
    /// It is `unsure` of a box that meets more than two sides, or that needs tidy(): those are for keep_in_circle().
    template <class Set>
    TACMAP_DETAIL_INLINE Trimmed trim(Vec middle, Vec half_size, Set&& set) const {
        const double x = middle.x - center_.x;
        const double y = middle.y - center_.y;
        const bool upright = std::fabs(x) < std::fabs(y);
        const double out = greater(std::fabs(x), std::fabs(y));
        const double aside = lesser(std::fabs(x), std::fabs(y));
        const double half_out = upright ? half_size.y : half_size.x;
        const double half_aside = upright ? half_size.x : half_size.y;

        // An arc sine, in sides. What follows checks the guess.
        const double sine = mul(aside, per_radius_);
        const double step = mul(sine, 10.1 + mul(mul(sine, sine), 2.4)) + 0.5;
        const RimJoints::Joint& joint = rim_joints.joints[static_cast<int>(lesser<double>(RimJoints::last, step))];
        if (!(lesser(half_out, half_aside) > margin_ && out > half_out &&
              aside - half_aside > mul(joint.aside_before, radius_) &&
              aside + half_aside < mul(joint.aside_after, radius_))) {
            return {Trimmed::unsure};
        }

        // From the box's middle: the joint, and the rim at the box's first and last edge.
        const double joint_out = mul(joint.out, radius_) - out;
        const double joint_aside = mul(joint.aside, radius_) - aside;
        const double first_out = joint_out + along(joint.out_slopes, -half_aside - joint_aside);
        const double last_out = joint_out + along(joint.out_slopes, half_aside - joint_aside);
        const auto gap = [](double place, double half) { return std::fabs(std::fabs(place) - half); };
        const double least_gap = lesser(lesser(gap(first_out, half_out), gap(last_out, half_out)),
                                        lesser(gap(joint_out, half_out), gap(joint_aside, half_aside)));
        // In a box that lies across the axis, the joint there may poke through an edge.
        const auto pokes = [&](double edge) { return (joint_out > edge) != (first_out > edge); };
        if (least_gap < margin_ || (aside < half_aside && (pokes(half_out) || pokes(-half_out))))
            return {Trimmed::unsure};
        if (first_out < -half_out) return {Trimmed::gone};
        if (last_out > half_out) return {Trimmed::whole};

        const Eighth& axes = eighths[unsigned{x < 0} | unsigned{y < 0} << 1U | unsigned{upright} << 2U];
        const auto has_outer = unsigned{first_out > half_out};
        const auto has_joint =
            unsigned{std::fabs(joint_out) < half_out} & unsigned{std::fabs(joint_aside) < half_aside};
        const auto has_last = unsigned{last_out > -half_out};
        const unsigned corners = 3 + has_outer + has_joint + has_last;
        // Each product is exact, so it does not matter if a compiler fuses it.
        const auto pixel = [&](double steps_out, double steps_aside) {
            return Pixel{static_cast<float>(middle.x + axes.out.x * steps_out + axes.aside.x * steps_aside),
                         static_cast<float>(middle.y + axes.out.y * steps_out + axes.aside.y * steps_aside)};
        };
        const auto aside_at = [&](double edge) { return joint_aside + along(joint.aside_slopes, edge - joint_out); };
        const unsigned turn = axes.mirrored | 1U;
        unsigned place = (corners & axes.mirrored) + turn;
        set(0U, pixel(-half_out, -half_aside));
        set(place, pixel(lesser(first_out, half_out), -half_aside));
        set(place += turn, pixel(half_out, aside_at(half_out)));
        set(place += turn * has_outer, pixel(joint_out, joint_aside));
        set(place += turn * has_joint, pixel(last_out, half_aside));
        set(place + turn * has_last, pixel(-half_out, lesser(aside_at(-half_out), half_aside)));
        return {Trimmed::cut, corners};
    }

private:
    struct Eighth {
        Vec out, aside;
        unsigned mirrored;  ///< All ones if so: then the corners are counted down.
    };
    static constexpr Eighth eighths[] = {{{1, 0}, {0, 1}, 0},   {{-1, 0}, {0, 1}, ~0U}, {{1, 0}, {0, -1}, ~0U},
                                         {{-1, 0}, {0, -1}, 0}, {{0, 1}, {1, 0}, ~0U},  {{0, 1}, {-1, 0}, 0},
                                         {{0, -1}, {1, 0}, 0},  {{0, -1}, {-1, 0}, ~0U}};

    /// The rim is convex, so it is the nearer of its two sides.
    TACMAP_DETAIL_INLINE static double along(const double (&slopes)[2], double steps) {
        return lesser(mul(slopes[0], steps), mul(slopes[1], steps));
    }

    Vec center_;
    double radius_, per_radius_, margin_;
};
using Trimmer = BasicTrimmer<>;

}  // namespace tacmap::detail
