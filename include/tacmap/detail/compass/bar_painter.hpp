// Draws a whole compass bar: its scale, and then its marks.
#pragma once

#include <cstddef>
#include <type_traits>

#include "mark_rows.hpp"
#include "scale_painter.hpp"

namespace tacmap::detail {

/// A scene for marks that have none, which writes their distances as the bar's style says.
inline MarkScene scene_for(const CompassBarStyle& style) {
    MarkScene scene;
    scene.style.text_size = style.distance_size;
    scene.style.text_color = style.text_color;
    scene.style.distance = style.distance;
    scene.style.edge_color = style.edge_color;
    return scene;
}

/// `mark_at(index)` gives each of `count` marks as a BarMark. They stand in for the scene's own.
template <class MarkAt>
void paint_bar(const CompassBar& bar, const CompassBarStyle& style, const MarkScene& scene, std::size_t count,
               const MarkAt& mark_at, Output output) {
    const Canvas canvas(output, bar.view().ui_scale);
    CompassScale(canvas, bar.view(), style).draw();
    if (is_positive(style.mark_size)) CompassRows<MarkAt>(canvas, bar.view(), style, scene, mark_at).draw(count);
}

inline const Mark& as_mark(const Mark& mark) { return mark; }
inline Mark as_mark(const CompassMark& mark) { return to_mark(mark); }

/// `List` has `size()`, and `[]` gives a Mark or a CompassMark.
template <class List>
void paint_bar(const CompassBar& bar, const CompassBarStyle& style, const MarkScene& scene, const List& marks,
               Output output) {
    const auto mark_at = [&marks](std::size_t i) { return BarMark{as_mark(marks[i])}; };
    paint_bar(bar, style, scene, marks.size(), mark_at, output);
}

/// For an overload that braces must not reach, since they already mean a list of CompassMark.
template <class Scene>
using IfMarkScene = std::enable_if_t<std::is_same_v<Scene, MarkScene>>;

}  // namespace tacmap::detail
