// Paints smooth pictures from outlines and distances.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "../../common/vector.hpp"
#include "../platform/platform.hpp"

namespace demo {

inline float unit(float value) { return value < 0 ? 0 : value < 1 ? value : 1; }

/// A colour that is being mixed, from 0 to 255.
struct Paint {
    float red = 0;
    float green = 0;
    float blue = 0;

    /// Lays on another colour. From an `amount` of 1, it hides this one.
    void cover(float amount, const Paint& other) {
        const float part = unit(amount);
        red += (other.red - red) * part;
        green += (other.green - green) * part;
        blue += (other.blue - blue) * part;
    }

    tacmap::Color color(float light = 1, float alpha = 1) const {
        const auto level = [](float part) { return static_cast<std::uint8_t>(255 * unit(part)); };
        return {level(red * light / 255), level(green * light / 255), level(blue * light / 255), level(alpha)};
    }
};

/// A picture from `color_at(WorldPoint)`, which is given the middle of each texel, from the top-left corner.
template <class ColorAt>
Picture paint(int width, int height, ColorAt color_at) {
    Picture picture{width, height, {}};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x)
            picture.texels.push_back(color_at(WorldPoint{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}));
    }
    return picture;
}

using Segment = std::pair<WorldPoint, WorldPoint>;

inline float distance_to(const Segment& segment, WorldPoint point) {
    const WorldPoint way = segment.second - segment.first;
    const WorldPoint offset = point - segment.first;
    return length(offset - way * unit(dot(offset, way) / (dot(way, way) + 1e-6F)));
}

inline float distance_to(const std::vector<Segment>& path, WorldPoint point) {
    float least = 1e6F;
    for (const Segment& segment : path) least = std::min(least, distance_to(segment, point));
    return least;
}

/// How far inside a closed path a point is. Outside, it is negative.
inline float depth_in(const std::vector<Segment>& path, WorldPoint point) {
    bool inside = false;
    for (const auto& [from, to] : path) {
        if ((from.y > point.y) == (to.y > point.y)) continue;
        inside ^= point.x < from.x + (to.x - from.x) * (point.y - from.y) / (to.y - from.y);
    }
    return inside ? distance_to(path, point) : -distance_to(path, point);
}

/// Reads points with a space between them. A point is two digits, right and then down, where `a` is 10 and `g` is 16.
/// Before a point, `|` lifts the pen, and `~` makes it a corner that is rounded off to an arc.
inline std::vector<Segment> trace(std::string_view path) {
    const auto point_at = [&](std::size_t at) {
        const auto digit = [](char code) { return static_cast<float>(code < 'a' ? code - '0' : code - 'a' + 10); };
        if (path[at] == '|' || path[at] == '~') ++at;
        return WorldPoint{digit(path[at]), digit(path[at + 1])};
    };
    std::vector<Segment> segments;
    if (path.empty()) return segments;
    WorldPoint pen = point_at(0);
    for (std::size_t at = path.find(' ') + 1; at != 0; at = path.find(' ', at) + 1) {
        const WorldPoint point = point_at(at);
        if (path[at] == '|') {
            pen = point;
        } else if (path[at] != '~') {
            segments.emplace_back(std::exchange(pen, point), point);
        } else {
            const WorldPoint from = pen;
            const WorldPoint to = path[at + 4] == '~' ? (point + point_at(at + 4)) * 0.5F : point_at(at + 4);
            for (int step = 1; step <= 6; ++step) {
                const float t = static_cast<float>(step) / 6;
                const float early = (1 - t) * (1 - t);
                const float pull = 1.55F * t * (1 - t);  // An ellipse has 1.41, and a little more looks fuller.
                const WorldPoint next = (from * early + point * pull + to * (t * t)) * (1 / (early + pull + t * t));
                segments.emplace_back(std::exchange(pen, next), next);
            }
        }
    }
    return segments;
}

}  // namespace demo
