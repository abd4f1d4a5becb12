// Where marks stand over the game's own 3D view (TAG-21).
#pragma once

#include <cstddef>
#include <optional>

#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../marks/crowd.hpp"
#include "screen_placer.hpp"

namespace tacmap::detail {

/// It clips to the viewport, and keeps captions in the safe area.
template <class = OnUse>
inline MarkPainter painter_of(const ScreenPlacer& screen, Layer layer, const MarkStyle& style, Output output) {
    return {{output, screen.ui_scale(), screen.viewport()}, screen.area(), layer, style};
}

inline Room room_of(const ScreenPlacer& screen) {
    return {screen.viewport().box(), mul(wide(mark_gap), wide(screen.ui_scale()))};
}

/// A scene's marks as a Crowd takes them. `List` is as for MapMarks. It borrows the screen and the scene.
template <class List>
class ScreenMarks {
public:
    ScreenMarks(const ScreenPlacer& screen, const MarkScene& scene, const List& list)
        : screen_(screen),
          list_(list),
          looks_(scene, screen.ui_scale()),
          viewer_(scene.viewer ? scene.viewer : screen.camera_place(), screen.period()) {}

    std::size_t size() const { return list_.size(); }
    unsigned rank(std::size_t i) const { return rank_at(list_, i, looks_.style()); }
    bool has_text(std::size_t i) const { return has_text_at(list_, i); }

    /// The picture itself shows how high a mark is, so there is no cue.
    template <Parts Wanted = Parts::all, class Visit>
    void visit(std::size_t i, Visit&& visit) const {
        const Mark& mark = list_[i];
        const WorldPoint3 point =
            at_height(mark.contact.position, mark.height && all_finite(*mark.height) ? *mark.height : 0);
        Look look;
        if (!is_finite(point) || !looks_.see<Wanted>(mark, viewer_, look)) return;
        look.cue = 0;
        if (mark.contact.edge_marker && look.size > 0) return visit(look, screen_.held_spot_of(point, look.size));
        if (const Maybe<Spot> spot = screen_.free_spot_of(point, look.size)) visit(look, *spot);
    }

private:
    const ScreenPlacer& screen_;
    List list_;
    Looks looks_;
    Viewer viewer_;
};

/// Draws `list` in place of the scene's own marks, or only takes its room.
template <class List>
void paint_marks(const ScreenPlacer& screen, const MarkScene& scene, const List& list, Pass pass, Room& room,
                 Output output) {
    if (!fits_float(screen.viewport().reach)) return;
    const ScreenMarks<List> marks(screen, scene, list);
    const MarkPainter painter = painter_of(screen, Layer::contacts, scene.style, output);
    Crowd(marks, painter).run(pass, room);
}

/// draw_marks_on_screen() for any list of marks.
template <class List>
void paint_screen_marks(const std::optional<Camera>& camera, const ScreenView& view, const MarkScene& scene,
                        const List& list, Output output) {
    if (!validate(camera) || !validate(view)) return;
    const ScreenPlacer screen(*camera, view);
    Room room = room_of(screen);
    paint_marks(screen, scene, list, Pass::draw, room, output);
}

}  // namespace tacmap::detail
