// How a view's points lie in memory, which decides how a kernel loads them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../../base/lanes.hpp"

namespace tacmap::detail {

enum class Layout {
    separate,   ///< An array of floats for each axis.
    pairs,      ///< One array of two floats a point, in either order.
    triples,    ///< One array of three floats a point, in any order.
    scattered,  ///< Floats with other bytes between them, which are not ours to read.
    wide,       ///< Doubles, or floats with an origin: both go through double.
};

/// For the first three, which are packed.
constexpr int floats_a_point(Layout packed) { return static_cast<int>(packed) + 1; }

/// Packed points are prefetched only while more than this many remain. Fewer may be in cache, where it costs time.
inline constexpr std::size_t cached_points = 32768;

/// How many bytes `to` lies after `from`. They may be in separate objects, so this compares integers.
inline std::intptr_t gap(const Lane& from, const Lane& to) {
    return static_cast<std::intptr_t>(reinterpret_cast<std::uintptr_t>(to.first) -
                                      reinterpret_cast<std::uintptr_t>(from.first));
}

inline bool adjacent(const Lane& a, const Lane& b) { return gap(a, b) == 4 || gap(b, a) == 4; }

inline bool goes_through_double(const Lanes& points) {
    return points.doubles || points.east.origin != 0 || points.north.origin != 0 || points.up.origin != 0;
}

inline Layout layout_of(const Lanes& points) {
    const Lane& east = points.east;
    const Lane& north = points.north;
    const Lane& up = points.up;
    if (goes_through_double(points)) return Layout::wide;
    if (east.stride == 4) return Layout::separate;
    if (east.stride == 8 && up.first == nullptr && adjacent(east, north)) return Layout::pairs;
    const auto between = [](const Lane& a, const Lane& middle, const Lane& b) {
        return adjacent(a, middle) && gap(a, middle) == gap(middle, b);
    };
    if (east.stride == 12 && (between(east, north, up) || between(east, up, north) || between(north, east, up))) {
        return Layout::triples;
    }
    return Layout::scattered;
}

/// Kernels read a lane without its sign, and flip their constants instead: (-v - a) * k is (v - -a) * -k.
/// The two differ only in the sign of a zero.
template <class Real>
Real signed_as(const Lane& lane, Real constant) {
    return lane.negated ? -constant : constant;
}

}  // namespace tacmap::detail
