// The little vector arithmetic that a game has of its own.
#pragma once

#include <cmath>

#include <tacmap/core/geometry.hpp>

namespace demo {

using tacmap::WorldPoint;

inline constexpr float degree = 3.14159265F / 180;

inline WorldPoint operator+(WorldPoint a, WorldPoint b) { return {a.x + b.x, a.y + b.y}; }
inline WorldPoint operator-(WorldPoint a, WorldPoint b) { return {a.x - b.x, a.y - b.y}; }
inline WorldPoint operator*(WorldPoint a, float factor) { return {a.x * factor, a.y * factor}; }
inline float dot(WorldPoint a, WorldPoint b) { return a.x * b.x + a.y * b.y; }
inline float length(WorldPoint a) { return std::sqrt(dot(a, a)); }

/// One unit along a compass heading.
inline WorldPoint along(float heading) { return {std::sin(heading * degree), std::cos(heading * degree)}; }

}  // namespace demo
