// Where a callout is, in the world that all players share whatever their own origins (CALL-36).
#pragma once

#include <cstdint>
#include <optional>

#include "../../callout/values.hpp"
#include "../../core/axes.hpp"
#include "../../core/result.hpp"

namespace tacmap::detail {

/// East, north and up, with no origin subtracted.
struct SharedPoint {
    double x = 0;
    double y = 0;
    double z = 0;
};

inline SharedPoint operator+(SharedPoint from, WorldPoint3 step) {
    return {from.x + wide(step.x), from.y + wide(step.y), from.z + wide(step.z)};
}

inline WorldPoint3 operator-(SharedPoint to, SharedPoint from) {
    return {narrow(to.x - from.x), narrow(to.y - from.y), narrow(to.z - from.z)};
}

inline double squared_distance(SharedPoint a, SharedPoint b) {
    const SharedPoint apart{a.x - b.x, a.y - b.y, a.z - b.z};
    return mul(apart.x, apart.x) + mul(apart.y, apart.y) + mul(apart.z, apart.z);
}

/// Turns one of the host's vectors to east, north and up, with no rounding to float.
template <class Vector>
Result<SharedPoint> shared_point(const Vector& vector, Axes axes) {
    const auto along = [parts = parts_of(vector)](Axis axis) {
        const double value = wide_part(parts[index_of(axis)]);
        return is_negative(axis) ? -value : value;
    };
    const SharedPoint point{along(axes.east()), along(axes.north()), along(axes.up())};
    constexpr std::uint64_t exponent_bits = 0x7FF0000000000000U;
    for (const double part : {point.x, point.y, point.z}) {
        if ((bit_cast<std::uint64_t>(part) & exponent_bits) == exponent_bits) return Error::point_not_finite;
    }
    return point;
}

/// A CalloutPlacement in the shared world.
struct Aim {
    std::uint8_t kind = 0;
    SharedPoint place{};
    std::optional<HostId> target{};
};

inline bool have_one_target(const Aim& a, const Aim& b) { return a.target && a.target == b.target; }

/// Whether two aims mean one callout. Two targets are two things, however close they stand (CALL-5).
inline bool are_alike(const Aim& a, const Aim& b, float radius) {
    if (a.kind != b.kind) return false;
    if (a.target && b.target) return a.target == b.target;
    return squared_distance(a.place, b.place) <= mul(wide(radius), wide(radius));
}

}  // namespace tacmap::detail
