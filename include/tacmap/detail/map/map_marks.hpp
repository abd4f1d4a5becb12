// Where marks stand on the map (TAG-2).
#pragma once

#include <cmath>
#include <cstddef>

#include "../base/on_use.hpp"
#include "../marks/crowd.hpp"
#include "contact_painter.hpp"

namespace tacmap::detail {

/// An empty record of a map's room. Its cells are tied to the world, so a pan changes no answer.
inline Room room_of(const MapProjection& projection) {
    return {frame_of(projection).box(), mul(wide(mark_gap), wide(projection.view().ui_scale)),
            ground_of(projection).transform.to_pixel({})};
}

template <class = OnUse>
inline MarkPainter painter_of(const MapProjection& projection, Layer layer, const MarkStyle& style, Output output) {
    return {{output, projection.view().ui_scale, frame_of(projection)}, frame_of(projection), layer, style};
}

/// A scene's marks as a Crowd takes them. Drawing and picking share this, so they cannot disagree.
/// `List` has `size()`, and `[]` gives a Mark. It stands in for the scene's own list, so that the C API can convert one
/// mark at a time. It borrows the projection and the scene.
template <class List>
class MapMarks {
public:
    MapMarks(const MapProjection& projection, const MarkScene& scene, const List& list)
        : MapMarks(projection, scene, list, projection.view().zoom) {}

    /// With no `zoom`, every mark is in its ranges.
    MapMarks(const MapProjection& projection, const MarkScene& scene, const List& list, std::optional<float> zoom)
        : projection_(projection),
          ground_(ground_of(projection)),
          list_(list),
          looks_(scene, projection.view().ui_scale, zoom),
          viewer_(scene.viewer ? Viewer(scene.viewer, ground_.period)
                               : Viewer(ground_.transform.world_center, 0, ground_.period)),
          reach_(frame_of(projection).half_size + Vec{1, 1} * frame_of(projection).slack()),
          wraps_(ground_.wraps()) {
        if (!wraps_) return;
        const Vec middle = ground_.transform.frame_center;
        seen_ =
            ground_.transform.box_to_world({middle - reach_, middle + reach_}).high - ground_.transform.world_center;
        world_per_pixel_ = 1.5 / ground_.transform.least_stretch();
    }

    std::size_t size() const { return list_.size(); }
    decltype(auto) operator[](std::size_t i) const { return list_[i]; }
    unsigned rank(std::size_t i) const { return rank_at(list_, i, looks_.style()); }
    bool has_text(std::size_t i) const { return has_text_at(list_, i); }

    /// Fills in a look, and says whether anything of the mark shows, if its place is in view.
    template <Parts Wanted = Parts::all>
    TACMAP_DETAIL_INLINE bool see(const Mark& mark, Look& look) const {
        const Contact& contact = mark.contact;
        if (!is_finite(contact.position)) return false;
        if (!looks_.see<Wanted>(mark, viewer_, look)) return false;
        if (contact.image && !contact.upright) look.symbol.turn = projection_.turn_of(contact.heading);
        return true;
    }

    /// Calls `visit(const Look&, const Spot&)` for each place where a mark may show. A spot may be up to `margin`
    /// pixels, and the mark's size, outside the frame's rectangle.
    template <Parts Wanted = Parts::all, class Visit>
    TACMAP_DETAIL_INLINE void visit(std::size_t i, Visit&& visit, double margin = 0) const {
        const Mark& mark = list_[i];
        if (mark.contact.edge_marker) return visit_figures(mark, margin, visit);
        Vec place = to_vec(mark.contact.position);
        if (wraps_ && !move_to_only_copy(place, looks_.most_size(mark) + margin))
            return visit_figures(mark, margin, visit);
        // In double, so that two marks stay exactly as far apart all through a pan.
        const Vec center = ground_.transform.to_pixel(place);
        const Vec offset = center - ground_.transform.frame_center;
        const double beyond = greater(std::fabs(offset.x) - reach_.x, std::fabs(offset.y) - reach_.y) - margin;
        if (beyond > looks_.most_size(mark)) return;
        if (Look look; see<Wanted>(mark, look) && beyond <= look.size) visit(look, Spot{center});
    }

    /// visit() for picking. Every mark's centre is rounded as a contact's is, so no last bit picks the lower of two.
    template <class Visit>
    void visit_rounded(std::size_t i, Visit at_spot) const {
        bool is_in_view = false;
        visit(i, [&](const Look& /*look*/, const Spot& /*spot*/) { is_in_view = true; });
        if (is_in_view) visit_figures(list_[i], 0, at_spot);
    }

private:
    /// Moves a place to its copy that is nearest the view's centre. False if another copy may come within `reach`
    /// pixels of the frame too.
    TACMAP_DETAIL_INLINE bool move_to_only_copy(Vec& place, double reach) const {
        const Vec middle = ground_.transform.world_center;
        const auto move = [spare = mul(reach, world_per_pixel_)](double& at, double from, double period, double seen) {
            if (period == 0) return true;
            const double half = mul(period, 0.5);
            at += at - from > half ? -period : at - from < -half ? period : 0;
            return std::fabs(at - from) + seen + spare < period && std::fabs(at - from) <= half;
        };
        return move(place.x, middle.x, ground_.period.x, seen_.x) && move(place.y, middle.y, ground_.period.y, seen_.y);
    }

    /// At the edge and across a seam, a mark stands where a contact of its size would.
    template <class Visit>
    TACMAP_DETAIL_OUT_OF_LINE void visit_figures(const Mark& mark, double margin, Visit visit) const {
        Look look;
        if (!see(mark, look)) return;
        Contact contact = mark.contact;
        if (!contact.edge_marker || look.size == 0) {
            return for_each_pixel(projection_, contact.position, look.size + margin,
                                  [&](Pixel pixel) { visit(look, Spot{to_vec(pixel)}); });
        }
        contact.size = narrow(look.size / wide(projection_.view().ui_scale));
        for_each_figure(projection_, contact, contact.position, [&](const Figure& figure) {
            if (!figure.tip) return visit(look, Spot{figure.center});
            visit(look, Spot{figure.center, outward(frame_of(projection_), *figure.tip, 1), 0, true});
        });
    }

    const MapProjection& projection_;
    Ground ground_;
    List list_;
    Looks looks_;
    Viewer viewer_;
    Vec reach_;  ///< From the frame's centre to its sides, with its slack.
    bool wraps_;
    Vec seen_{};                  ///< In a world that wraps: how far from the view's centre the frame reaches.
    double world_per_pixel_ = 0;  ///< And how much farther for each pixel round it, at most.
};

/// Draws `list` in place of the scene's own marks, or only takes its room.
template <class List>
void paint_marks(const MapProjection& projection, const MarkScene& scene, const List& list, Pass pass, Room& room,
                 Output output) {
    const MapMarks<List> marks(projection, scene, list);
    const MarkPainter painter = painter_of(projection, Layer::contacts, scene.style, output);
    const Crowd crowd(marks, painter);
    if (pass != Pass::draw || room.placed == nullptr || !room.placed->is_complete()) return crowd.run(pass, room);
    crowd.draw_icons();
    for (const PlacedCaptions::Placed& placed : room.placed->all()) {
        if (Look look; marks.see(marks[placed.mark], look)) painter.write(look, placed.place);
    }
}

}  // namespace tacmap::detail
