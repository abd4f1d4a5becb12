// One point in every space, to log when a mark is in the wrong place.
#pragma once

#include "../core/normalized.hpp"
#include "../core/result.hpp"
#include "../map/projection.hpp"

namespace tacmap {

/// Each stage from the world to the screen.
struct PointTrace {
    WorldPoint source;
    NormalizedPoint normalized;
    Rect content_rect;
    float ui_scale = 1;
    Pixel pixel;
};

/// Refuses a non-finite point (TRACE-1).
inline Result<PointTrace> trace_point(const MapProjection& projection, WorldPoint point) {
    const auto normalized = normalize(projection.view().bounds, point);
    if (!normalized) return normalized.error();
    return PointTrace{point, *normalized, projection.content_rect(), projection.view().ui_scale,
                      projection.project(point)->pixel};
}

}  // namespace tacmap
