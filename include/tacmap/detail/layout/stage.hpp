// What every step of one update reads: the view, the marks on it, and their sizes.
#pragma once

#include "../../layout/values.hpp"
#include "../map/map_marks.hpp"
#include "badge.hpp"

namespace tacmap::detail {

/// Marks are laid out this many logical units beyond the frame, so that they slide into view already settled (LAY-6).
inline constexpr float layout_margin = 192;

inline bool meets(const Frame& frame, const Box& box) { return frame.contains(box.nearest(frame.center)); }

inline bool lies_in(const Frame& frame, const Box& box) {
    const Box inner = box.grown(-2 * room_slack);
    const Vec farthest{greater(inner.high.x - frame.center.x, frame.center.x - inner.low.x),
                       greater(inner.high.y - frame.center.y, frame.center.y - inner.low.y)};
    return frame.contains(frame.center + farthest);
}

/// It borrows the projection and the scene.
template <class List>
struct LayoutStage {
    /// A layout heeds the ranges of zoom itself, since it must still draw what is fading out of one.
    LayoutStage(const MapProjection& projection, const MarkScene& scene, const List& list, Output output)
        : frame(frame_of(projection)),
          ground(ground_of(projection)),
          zoom(projection.view().zoom),
          marks(projection, scene, list, std::nullopt),
          painter(painter_of(projection, Layer::contacts, scene.style, output)),
          badges(painter, scene.style) {}

    LayoutStage(const LayoutStage&) = delete;
    LayoutStage& operator=(const LayoutStage&) = delete;

    double physical(float logical) const { return painter.canvas().physical(logical); }

    const Frame& frame;
    Ground ground;
    float zoom;
    MapMarks<List> marks;
    MarkPainter painter;
    Badges badges;
};

}  // namespace tacmap::detail
