// Where a scene's blips and marks stand on the radar, for drawing and for hovering (TAG-12 to TAG-14).
#pragma once

#include <cmath>
#include <cstddef>
#include <optional>

#include "../../radar/scene.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../marks/look.hpp"
#include "../marks/pick.hpp"
#include "panel_canvas.hpp"

namespace tacmap::detail {

/// A radar scene's `marks` and then its `map_marks`, as a Crowd takes them. It borrows the projection and the scene.
template <class = OnUse>
class BasicRadarMarks {
public:
    BasicRadarMarks(const RadarProjection& projection, const RadarScene& scene, const PanelPlace& panel = {},
                    std::optional<HostId> selected = {})
        : projection_(projection),
          scene_(scene),
          panel_(panel),
          selected_(selected),
          looks_(scene.mark_style, panel.ui_scale) {}

    std::size_t size() const { return scene_.marks.positions().size() + scene_.map_marks.positions().size(); }

    unsigned rank(std::size_t i) const {
        unsigned found = 0;
        with_item(i, [&](const Mark& mark, const RadarContact* /*blip*/) { found = rank_of(mark, looks_.style()); });
        return found;
    }

    bool has_text(std::size_t i) const {
        bool found = false;
        with_item(i, [&](const Mark& mark, const RadarContact* /*blip*/) { found = detail::has_text(mark); });
        return found;
    }

    /// Calls `visit(const Look&, const Spot&)` if a mark shows. The look is always whole.
    template <Parts = Parts::all, class Visit>
    void visit(std::size_t i, Visit&& visit) const {
        with_item(i, [&](const Mark& mark, const RadarContact* blip) {
            Look look;
            if (const Maybe<Spot> spot = see(mark, blip, look)) visit(look, *spot);
        });
    }

private:
    /// Calls `use(const Mark&, const RadarContact*)`. The second is what a RadarMark has that a Mark has not.
    template <class Use>
    void with_item(std::size_t i, Use&& use) const {
        const PointView& positions = scene_.marks.positions();
        if (i < positions.size()) {
            return scene_.marks.visit(i, [&](RadarMark mark) {
                mark.contact.position = positions[i];
                use(to_mark(mark), &mark.contact);
            });
        }
        scene_.map_marks.visit(i - positions.size(), [&](Mark mark) {
            mark.contact.position = on_ground(scene_.map_marks.positions()[i - positions.size()]);
            use(mark, nullptr);
        });
    }

    Maybe<Spot> see(Mark mark, const RadarContact* blip, Look& look) const {
        if (!scene_.sight.shows(mark.contact.position, mark.contact.in_fog)) return std::nullopt;
        const bool has_height = mark.height && all_finite(*mark.height);
        const RadarOffset offset = projection_.offset_of(
            blip != nullptr ? blip->position : at_height(mark.contact.position, has_height ? *mark.height : 0));
        if (!all_finite(offset.right, offset.forward, offset.up)) return std::nullopt;
        const std::optional<RadarBlip> in_range = projection_.project_offset(offset);
        if (!in_range && !mark.contact.edge_marker) return std::nullopt;

        if (blip != nullptr && projection_.project_offset({0, 0, offset.up})->dim()) {
            mark.contact.color = blip->color.dim;
        }
        const Vec towards{wide(offset.right), -wide(offset.forward)};
        if (!looks_.see(mark, Sight{towards, has_height ? wide(offset.up) : 0, true}, look)) return std::nullopt;
        if (!in_range && look.size == 0) return std::nullopt;
        if (blip != nullptr && !mark.contact.image && look.size > 0 && !enlarge(blip->glyph, look)) return std::nullopt;
        if (!mark.contact.upright && all_finite(mark.contact.heading)) {
            look.symbol.turn = turn_from(projection_.heading(), mark.contact.heading);
        }
        look.is_selected = mark.contact.id == selected_;
        return Spot{panel_.physical((in_range ? to_vec(in_range->pixel()) : on_ring(towards)) + Vec{0.5, 0.5})};
    }

    static float turn_from(float up, float heading) {
        return wrap_degrees(std::fmod(wide(heading), 360.0) - std::fmod(wide(up), 360.0));
    }

    /// A whole pixel, as a blip's is.
    Vec on_ring(Vec towards) const {
        const Vec exact = held_in_circle(to_vec(projection_.center()), towards, wide(projection_.radius())).center;
        return {std::floor(exact.x + 0.5), std::floor(exact.y + 0.5)};
    }

    /// A glyph grows by a whole factor, so that its pixels stay square. False for one that has no pixels.
    bool enlarge(Span<const WholePixel> glyph, Look& look) const {
        double side = 0;
        for (const WholePixel offset : glyph) {
            side = greater(side, mul(greater(magnitude(wide(offset.x)), magnitude(wide(offset.y))), 2.0) + 1);
        }
        if (side == 0) return false;
        side = mul(side, wide(panel_.ui_scale));
        look.symbol.pixels = glyph;
        look.symbol.grain = greater(std::floor(rounded(look.size / side) + 0.5), 1.0);
        look.size = mul(side, look.symbol.grain);
        return true;
    }

    const RadarProjection& projection_;
    const RadarScene& scene_;
    PanelPlace panel_;
    std::optional<HostId> selected_;
    Looks looks_;
};
using RadarMarks = BasicRadarMarks<>;

/// Like for_each_blip(), for the scene's contacts that its fog shows (FOG-22).
template <class Visit>
void for_each_shown_blip(const RadarProjection& projection, const RadarScene& scene, const Visit& visit) {
    const PointView& positions = scene.contacts.positions();
    sweep_in_batches(projection, positions, [&](std::size_t i, const RadarBlip& blip) {
        if (scene.sight && !scene.sight.shows(on_ground(positions[i]))) return;
        scene.contacts.visit(i, [&](const RadarContact& contact) { visit(contact, blip.pixel(), blip.dim()); });
    });
}

/// The id of the contact that a cursor, in the panel's own pixels, hovers over (PANEL-2).
template <class = OnUse>
std::optional<HostId> radar_contact_under(const RadarProjection& projection, const RadarScene& scene,
                                          WholePixel cursor) {
    NearestBlip nearest(cursor);
    std::optional<HostId> found;
    for_each_shown_blip(projection, scene, [&](const RadarContact& contact, WholePixel pixel, bool /*dim*/) {
        if (nearest.offer(pixel)) found = contact.id;
    });
    return found;
}

/// The id of the mark that a cursor, in the panel's own pixels, hovers over (TAG-14).
template <class = OnUse>
std::optional<HostId> radar_mark_under(const RadarProjection& projection, const RadarScene& scene, WholePixel cursor) {
    const RadarMarks marks(projection, scene);
    NearestFigure nearest;
    for (std::size_t i = marks.size(); i-- > 0;) {
        marks.visit(i, [&](const Look& look, const Spot& spot) {
            const Vec pixel = spot.center - Vec{0.5, 0.5};
            const Vec offset = pixel - to_vec(cursor);
            const double half = mul(look.size, 0.5);
            const bool is_near = is_in_reach(offset, half, 0) ||
                                 NearestBlip(cursor).offer({static_cast<int>(pixel.x), static_cast<int>(pixel.y)});
            if (is_near) nearest.offer(*look.symbol.id, offset, half, marks.rank(i), [half] { return half > 0; });
        });
    }
    return nearest.found();
}

}  // namespace tacmap::detail
