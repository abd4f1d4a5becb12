// Where callouts stand on the minimap, and over the world.
#pragma once

#include "../../compass/bar.hpp"
#include "../../map/screen.hpp"
#include "../map/view_canvas.hpp"
#include "painter.hpp"

namespace tacmap::detail {

/// Along the ground, as on the compass bar, so that a player reads one number everywhere.
inline std::optional<double> distance_to(const Callout& callout, std::optional<WorldPoint> from, Vec period = {}) {
    if (!from || !is_finite(*from)) return std::nullopt;
    return length(shorter_step(to_vec(callout.position) - to_vec(*from), period));
}

/// SHOW-4. The projection and the style outlive it.
class MapCallouts {
public:
    MapCallouts(const MapProjection& projection, std::optional<WorldPoint> from, const CalloutStyle& style,
                Output output)
        : frame_(frame_of(projection)),
          ground_(ground_of(projection)),
          from_(from),
          painter_({output, projection.view().ui_scale, frame_}, frame_.box(), style.map_size, style),
          inner_(frame_.inset(lesser(painter_.size(), frame_.radius() / 2))) {}

    bool wants_captions() const { return painter_.wants_captions(); }

    void draw_symbol(const ShownCallout& shown) const {
        const Vec place = place_of(shown);
        if (ground_.wraps()) {
            const Box seen = ground_.transform.box_to_world(frame_.box().grown(2 * painter_.size()));
            ground_.for_each_copy({place, place}, seen.within(ground_.window()), [&](Vec shift) {
                if (shift.x == 0 && shift.y == 0) return;
                painter_.draw_symbol(shown, {ground_.transform.to_pixel(place + shift)});
            });
        }
        painter_.draw_symbol(shown, spot_of(place));
    }

    /// Above, because a mark has its name below.
    void draw_caption(const ShownCallout& shown) {
        painter_.draw_caption(shown, spot_of(place_of(shown)), distance_to(shown.callout, from_, ground_.period),
                              CaptionSide::above);
    }

private:
    Vec place_of(const ShownCallout& shown) const {
        return ground_.nearest_on_map(ground_.nearest_copy(to_vec(shown.callout.position)));
    }

    CalloutSpot spot_of(Vec place) const {
        const Vec pixel = ground_.transform.to_pixel(place);
        if (inner_.contains(pixel)) return {pixel};
        const Vec offset = pixel - frame_.center;
        const Vec held = inner_.rim(pixel);
        return {held, offset * (1 / length(offset)), ramp(length(pixel - held), 0, painter_.size() / 2)};
    }

    const Frame& frame_;
    Ground ground_;
    std::optional<WorldPoint> from_;
    CalloutPainter painter_;
    Frame inner_;
};

/// SHOW-5. The camera and the view are valid. The camera and the style outlive it.
class ScreenCallouts {
public:
    ScreenCallouts(const Camera& camera, const ScreenView& view, std::optional<WorldPoint> from,
                   const CalloutStyle& style, Output output)
        : markers_(camera, view),
          from_(from),
          painter_({output, view.ui_scale, Frame(view.viewport, view.ui_scale, false)}, markers_.area(),
                   style.screen_size, style) {
        markers_.leave_room_for(painter_.size());
    }

    bool wants_captions() const { return painter_.wants_captions(); }
    void draw_symbol(const ShownCallout& shown) const { painter_.draw_symbol(shown, spot_of(shown)); }
    void draw_caption(const ShownCallout& shown) {
        painter_.draw_caption(shown, spot_of(shown), distance_to(shown.callout, from_), CaptionSide::below);
    }

private:
    CalloutSpot spot_of(const ShownCallout& shown) const {
        const ScreenMarker marker = markers_.at(shown.callout.position);
        if (!marker.at_edge) return {to_vec(marker.pixel)};
        const Vec up = bearing(wide(marker.turn));
        return {to_vec(marker.pixel), {up.x, -up.y}, 1};
    }

    ScreenMarkers markers_;
    std::optional<WorldPoint> from_;
    CalloutPainter painter_;
};

}  // namespace tacmap::detail
