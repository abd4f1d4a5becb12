// Where callouts stand on the minimap, over the world and on the compass bar.
#pragma once

#include <cstddef>
#include <optional>

#include "../compass/bar_painter.hpp"
#include "../map/map_marks.hpp"
#include "../map/screen_marks.hpp"
#include "painter.hpp"

namespace tacmap::detail {

/// Distances are along the ground on every surface, so that a player reads one number everywhere.
inline Viewer viewer_at(std::optional<WorldPoint> from, Vec period) {
    return from ? Viewer(at_height(*from), period) : Viewer();
}

/// Holds callouts of `size` pixels inside a map's frame (SHOW-4). It borrows the projection.
class MapCalloutSpots {
public:
    MapCalloutSpots(const MapProjection& projection, double size)
        : frame_(frame_of(projection)),
          ground_(ground_of(projection)),
          inner_(frame_.inset(lesser(size, frame_.radius() / 2))),
          size_(size) {}

    TACMAP_DETAIL_INLINE Spot spot_of(WorldPoint3 point) const {
        return held_in(inner_, ground_.transform.to_pixel(place_of(point)), size_ / 2);
    }

    template <class Visit>
    void for_each_other_copy(WorldPoint3 point, Visit&& visit) const {
        if (!ground_.wraps()) return;
        const Vec place = place_of(point);
        const Box seen = ground_.transform.box_to_world(frame_.box().grown(2 * size_));
        ground_.for_each_copy({place, place}, seen.within(ground_.window()), [&](Vec shift) {
            if (shift.x != 0 || shift.y != 0) visit(Spot{ground_.transform.to_pixel(place + shift)});
        });
    }

private:
    TACMAP_DETAIL_INLINE Vec place_of(WorldPoint3 point) const {
        return ground_.nearest_on_map(ground_.wraps() ? ground_.nearest_copy(to_vec(point)) : to_vec(point));
    }

    const Frame& frame_;
    Ground ground_;
    Frame inner_;
    double size_;
};

/// Captions go above first, because a mark has its name below.
template <class Client>
void paint_map_callouts(const MapProjection& projection, const Client& client, std::optional<WorldPoint> from,
                        Millis now, const CalloutStyle& style, const FogView& sight, Pass pass, Room& room,
                        Output output) {
    if (!is_positive(style.map_size)) return;
    const MarkPainter painter = painter_of(projection, Layer::callouts, mark_style_of(style), output);
    const MapCalloutSpots spots(projection, painter.canvas().physical(style.map_size));
    CalloutPainter(painter, style.map_size, style, viewer_at(from, ground_of(projection).period), pass, room)
        .paint(client, now, sight, spots, Side::above);
}

/// Holds callouts of `size` pixels inside the screen's safe area (SHOW-5).
struct ScreenCalloutSpots {
    const ScreenPlacer& screen;
    double size;

    Spot spot_of(WorldPoint3 point) const { return screen.held_spot_of(point, size); }

    /// Over the world, only the nearest copy shows.
    template <class Visit>
    void for_each_other_copy(WorldPoint3 /*point*/, Visit&& /*visit*/) const {}
};

template <class Client>
void paint_screen_callouts(const ScreenPlacer& screen, const Client& client, std::optional<WorldPoint> from, Millis now,
                           const CalloutStyle& style, const FogView& sight, Pass pass, Room& room, Output output) {
    if (!is_positive(style.screen_size) || !fits_float(screen.viewport().reach)) return;
    const MarkPainter painter = painter_of(screen, Layer::callouts, mark_style_of(style), output);
    const ScreenCalloutSpots spots{screen, painter.canvas().physical(style.screen_size)};
    CalloutPainter(painter, style.screen_size, style, viewer_at(from, screen.period()), pass, room)
        .paint(client, now, sight, spots, Side::below);
}

/// Draws marks and then callouts over the world. They share their room as on a map (SCENE-2).
template <class List, class Client>
void paint_screen_marks_with_callouts(const std::optional<Camera>& camera, const ScreenView& view,
                                      const MarkScene& scene, const List& marks, const Client& client, Millis now,
                                      const CalloutStyle& style, Output output) {
    if (!validate(camera) || !validate(view)) return;
    const ScreenPlacer screen(*camera, view);
    const std::optional<WorldPoint3> viewer = scene.viewer ? scene.viewer : screen.camera_place();
    Room room = room_of(screen);
    const auto paint_callouts = [&](Pass pass) {
        room.clear();
        paint_marks(screen, scene, marks, Pass::take_top_icons, room, output);
        paint_screen_callouts(screen, client, viewer ? std::optional(on_ground(*viewer)) : std::nullopt, now, style,
                              scene.sight, pass, room, output);
    };
    paint_callouts(Pass::take_room);
    paint_marks(screen, scene, marks, Pass::draw, room, output);
    paint_callouts(Pass::draw);
}

inline BarMark bar_mark_of(const ShownCallout& shown) {
    const Symbol& symbol = shown.symbol;
    Mark mark =
        to_mark(CompassMark{*symbol.id, on_ground(shown.callout.position), symbol.color, *symbol.glyph, symbol.image});
    mark.priority = callout_priority;
    mark.fades = false;
    mark.contact.in_fog = InFog::shown;
    return {mark, symbol.source, shown.opacity};
}

/// As paint_bar(), with a client's callouts ahead of the marks, from the newest (SHOW-6).
template <class List, class Client>
void paint_bar_with_callouts(const CompassBar& bar, const CompassBarStyle& style, const MarkScene& scene,
                             const List& marks, const Client& client, Millis now, Output output) {
    const auto ids = shown_ids(client, now, scene.sight);
    const auto mark_at = [&](std::size_t i) {
        return i < ids.size() ? bar_mark_of(ShownCallout(client, ids[i], now))
                              : BarMark{as_mark(marks[i - ids.size()])};
    };
    paint_bar(bar, style, scene, ids.size() + marks.size(), mark_at, output);
}

}  // namespace tacmap::detail
