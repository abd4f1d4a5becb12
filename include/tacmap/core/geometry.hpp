// Points and rectangles. Each coordinate space has its own type, so passing one for another does not compile.
#pragma once

#include <cstdint>
#include <optional>

#include "../detail/base/arithmetic.hpp"

namespace tacmap {

/// A place on the ground, in world units: x is east and y is north. Axes makes one from a host's vector.
struct WorldPoint {
    float x = 0;
    float y = 0;
};

/// A place or a direction in the world: x is east, y is north and z is up.
struct WorldPoint3 {
    float x = 0;
    float y = 0;
    float z = 0;
};

/// A place on the screen: x is right and y is down.
struct Pixel {
    float x = 0;
    float y = 0;
};

/// A pixel, or an offset, in whole numbers.
struct WholePixel {
    std::int32_t x = 0;
    std::int32_t y = 0;
};

/// A width and a height in whole pixels.
struct WholeSize {
    std::int32_t width = 0;
    std::int32_t height = 0;
};

/// A rectangle of whole pixels or cells. `x` and `y` are its top-left corner.
struct WholeRect {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::int32_t width = 0;
    std::int32_t height = 0;
};

/// A rectangle on the screen. `x` and `y` are its top-left corner.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;
};

/// A rectangle on the ground, in world units.
struct Bounds {
    float west = 0;
    float south = 0;
    float east = 0;
    float north = 0;
};

constexpr bool operator==(WorldPoint a, WorldPoint b) { return a.x == b.x && a.y == b.y; }
constexpr bool operator!=(WorldPoint a, WorldPoint b) { return !(a == b); }
constexpr bool operator==(WorldPoint3 a, WorldPoint3 b) { return a.x == b.x && a.y == b.y && a.z == b.z; }
constexpr bool operator!=(WorldPoint3 a, WorldPoint3 b) { return !(a == b); }
constexpr bool operator==(Pixel a, Pixel b) { return a.x == b.x && a.y == b.y; }
constexpr bool operator!=(Pixel a, Pixel b) { return !(a == b); }
constexpr bool operator==(WholePixel a, WholePixel b) { return a.x == b.x && a.y == b.y; }
constexpr bool operator!=(WholePixel a, WholePixel b) { return !(a == b); }

/// Gives a place on the ground a height.
constexpr WorldPoint3 at_height(WorldPoint point, float height = 0) { return {point.x, point.y, height}; }

/// Drops a place's height.
constexpr WorldPoint on_ground(WorldPoint3 point) { return {point.x, point.y}; }

/// True if no coordinate is NaN or infinite. This works under -ffast-math too.
inline bool is_finite(WorldPoint point) { return detail::all_finite(point.x, point.y); }
inline bool is_finite(WorldPoint3 point) { return detail::all_finite(point.x, point.y, point.z); }
inline bool is_finite(Pixel pixel) { return detail::all_finite(pixel.x, pixel.y); }

/// True if every number is finite, and the width and the height are above zero.
inline bool is_valid(const Bounds& bounds) {
    return detail::all_finite(bounds.west, bounds.south, bounds.east, bounds.north) && bounds.west < bounds.east &&
           bounds.south < bounds.north;
}
inline bool is_valid(const Rect& rect) {
    return detail::all_finite(rect.x, rect.y) && detail::is_positive(rect.width) && detail::is_positive(rect.height);
}

/// True if the point is finite and within the bounds, edges included (GRID-3).
inline bool contains(const Bounds& bounds, WorldPoint point) {
    return is_finite(point) && point.x >= bounds.west && point.x <= bounds.east && point.y >= bounds.south &&
           point.y <= bounds.north;
}

/// Moves a point to the nearest place within the bounds. With no bounds, it returns the point as it is.
/// An axis whose upper limit is not above its lower one is left alone (RECALL-1).
inline WorldPoint clamp_to(const std::optional<Bounds>& bounds, WorldPoint point) {
    const auto clamp_axis = [](float value, float low, float high) {
        return !detail::is_nan(low) && !detail::is_nan(high) && high > low ? detail::clamped(value, low, high) : value;
    };
    if (!bounds) return point;
    return {clamp_axis(point.x, bounds->west, bounds->east), clamp_axis(point.y, bounds->south, bounds->north)};
}

namespace detail {
inline double width_of(const Bounds& bounds) { return wide(bounds.east) - wide(bounds.west); }
inline double height_of(const Bounds& bounds) { return wide(bounds.north) - wide(bounds.south); }
inline double middle_of(float low, float high) { return mul(wide(low) + wide(high), 0.5); }
}  // namespace detail

}  // namespace tacmap
