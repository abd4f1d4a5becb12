// How far from the middle of the map a controller lets the centre of a view go (CTRL-2, CTRL-8).
#pragma once

#include "../../map/controller_values.hpp"
#include "../base/maybe.hpp"
#include "view_moves.hpp"

namespace tacmap::detail {

/// The part of a view that a controller changes. The centre is not yet rounded to float32.
struct Pose {
    Vec center{};
    float zoom = 1;
};

/// The greatest zoom at which the frame's shape holds all of the map, but for the axes that wrap. Not both do.
inline double zoom_of_whole_map(const MapProjection& projection) {
    const Ground ground = ground_of(projection);
    return zoom_to_fit(projection, frame_of(projection), ground.bounds.high - ground.bounds.low - ground.period);
}

/// Zooming in on a place, from a centred view at the zoom `home`, takes the centre 1 - home / zoom of the way there.
/// So the limit `reach` is a share of the way from the middle of the map to its edge, on each axis.
class Reach {
public:
    /// `projection` has the new zoom, and `least_zoom` is the low end of the controller's range.
    Reach(const MapProjection& projection, float least_zoom)
        : map_(ground_of(projection).bounds),
          zoom_(wide(projection.view().zoom)),
          home_(lesser(wide(least_zoom), 1.0)) {
        // A round or turned frame may cut the map's corners off even at that zoom, and they must be in reach too.
        if (projection.view().wrap != MapWrap::both) whole_ = lesser(home_, zoom_of_whole_map(projection));
    }

    /// How far inside the map's edges the centre stays, for a view that comes from nowhere.
    Vec margin() const { return half_size() * (1 - share_at(zoom_, whole_)); }

    /// The same after a move. It makes room for a centre that was beyond the limit, so that the view never jumps.
    Vec margin_after(const Pose& before) const {
        const Vec half = half_size();
        const Vec offset = before.center - (map_.low + half);
        const auto along = [&](double old_offset, double half_extent) {
            const double old_share = lesser(rounded(magnitude(old_offset) / half_extent), 1.0);
            return mul(half_extent, 1 - share_after(old_share, wide(before.zoom)));
        };
        return {along(offset.x, half.x), along(offset.y, half.y)};
    }

private:
    static double share_at(double zoom, double home) { return greater(1 - rounded(home / zoom), 0.0); }

    Vec half_size() const { return (map_.high - map_.low) * 0.5; }

    double share_after(double old_share, double old_zoom) const {
        if (zoom_ >= old_zoom) return greater(share_at(zoom_, whole_), 1 - mul(1 - old_share, old_zoom / zoom_));
        // Zooming out closes any excess in proportion, so that none is left at the least zoom. The rate is capped, or a
        // tremor in a pinch near that zoom would throw the map to the middle.
        const double was = share_at(old_zoom, home_);
        const double is = share_at(zoom_, home_);
        const double rate = old_share < 4 * was ? old_share / was : 4;
        return greater(is, old_share - mul(rate, was - is));
    }

    Box map_;
    double zoom_;
    double home_;       ///< The zoom at which the map is back in the middle.
    double whole_ = 0;  ///< No more than that, and small enough to show every corner.
};

/// How far inside the map's edges a limit keeps the centre. `before` is where the view has moved from, if anywhere.
inline Vec margin_of(const MapControllerSettings& settings, const MapProjection& projection,
                     const Maybe<Pose>& before) {
    if (settings.limit == PanLimit::frame) return world_reach(projection);
    if (settings.limit != PanLimit::reach) return {};
    const Reach reach(projection, settings.zoom_range.low);
    return before ? reach.margin_after(*before) : reach.margin();
}

}  // namespace tacmap::detail
