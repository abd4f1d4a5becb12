// Follows one point from the world to the screen. Log the result when something is drawn in the wrong place.
#pragma once

#include "../core/normalized.hpp"
#include "../core/result.hpp"
#include "../map/projection.hpp"

namespace tacmap {

/// A point at each stage of its way from the world to the screen.
struct PointTrace {
    WorldPoint source;
    NormalizedPoint normalized;
    Rect content_rect;
    float ui_scale = 1;
    Pixel pixel;
};

/// Gives every stage for one point. Refuses what normalize() refuses, such as a non-finite point (TRACE-1).
inline Result<PointTrace> trace_point(const MapProjection& projection, WorldPoint point) {
    const auto normalized = normalize(projection.view().bounds, point);
    if (!normalized) return normalized.error();
    return PointTrace{point, *normalized, projection.content_rect(), projection.view().ui_scale,
                      projection.project(point)->pixel};
}

}  // namespace tacmap
