// Finds the drawn contact that is under a cursor, or nearest it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../core/contact_view.hpp"
#include "../../fog/view.hpp"
#include "../base/bits.hpp"
#include "../base/on_use.hpp"
#include "../batch/sift_kernel.hpp"
#include "../marks/pick.hpp"
#include "contact_painter.hpp"
#include "icon_hit.hpp"

namespace tacmap::detail {

/// Something of a contact can be seen at a figure of it.
template <class = OnUse>
inline bool is_drawn(const MapProjection& projection, const Contact& contact, const Figure& figure) {
    if (contact.color.a == 0) return false;
    const float turn = contact.image && !contact.upright ? projection.turn_of(contact.heading) : 0;
    const auto draw = [&](Output output) {
        draw_figure(projection, canvas_of(projection, output), contact, figure, {});
    };
    return can_be_seen(frame_of(projection), {figure.center, figure.size, turn},
                       figure.tip      ? IconKind::arrow
                       : contact.image ? IconKind::sprite
                                       : IconKind::plain,
                       draw);
}

/// Searches a list of contacts for the one that a cursor picks (PICK-1). It borrows the projection.
template <class = OnUse>
class BasicHover {
public:
    /// The cursor is in the frame's shape, and the reach is finite and not negative.
    BasicHover(const MapProjection& projection, Pixel cursor, float reach)
        : projection_(projection),
          cursor_(cursor),
          ui_scale_(wide(projection.view().ui_scale)),
          reach_(mul(wide(reach), ui_scale_)),
          spare_(reach_ + mul(frame_of(projection).slack(), 4.0)) {
        const Ground ground = ground_of(projection);
        period_ = ground.period;
        under_cursor_ = ground.home_copy(ground.transform.to_world(to_vec(cursor)));
        world_per_pixel_ = wide(corner_reach) / ground.transform.least_stretch();
    }

    std::optional<HostId> found() const { return nearest_.found(); }

    /// Offer the list that is on top first.
    void offer_all(const ContactView<Contact>& contacts, const FogView& sight) {
        sight_ = &sight;
        const PointView& positions = contacts.positions();
        const Contact* const items = items_of(contacts);
        if (items != nullptr && period_.x == 0) return sift(items, positions.size());
        for (std::size_t i = positions.size(); i-- > 0;) {
            contacts.visit(i, [&](const Contact& contact) {
                offer(contact, items != nullptr ? contact.position : on_ground(positions[i]));
            });
        }
    }

private:
    void offer(const Contact& contact, WorldPoint position) {
        const double size = mul(wide(contact.size), ui_scale_);
        if (may_be_at_cursor(position, size) || (contact.edge_marker && cursor_is_by_edge(size))) {
            try_figures(contact, position);
        }
    }

    /// The kernel that sorts contacts against a frame is given a frame no larger than the reach, around the cursor.
    void sift(const Contact* contacts, std::size_t count) {
        const float spare = narrow(spare_ + mul(spare_, 0x1p-16));
        const Sieve sieve{kernel_of(projection_),          cursor_, {},   {spare, spare},
                          projection_.view().ui_scale / 2, 0,       false};
        Sifted sifted;
        while (count > 0) {
            const std::size_t some = lesser(count, Sifted::most);
            count -= some;
            const auto* const bytes = reinterpret_cast<const unsigned char*>(contacts + count);
            sift_many<sizeof(Contact)>(sieve, bytes + offsetof(Contact, position),
                                       bytes + offsetof(Contact, edge_marker), some, sifted);
            unsigned wanted[Sifted::most];
            std::size_t left = 0;
            for (std::uint64_t bits = sifted.wanted; bits != 0; bits &= bits - 1) wanted[left++] = lowest_bit(bits);
            while (left > 0) {
                const Contact& contact = contacts[count + wanted[--left]];
                offer(contact, contact.position);
            }
        }
    }

    /// A quick test in world units, which errs towards true.
    bool may_be_at_cursor(WorldPoint position, double size) const {
        const double limit = mul(mul(size, 0.5) + spare_, world_per_pixel_);
        const auto is_apart = [limit](double from, double to, double period) {
            const double gap = std::fabs(to - from);
            const double margin = limit + mul(std::fabs(to) + period, 0x1p-20);
            return (period == 0 ? gap : lesser(gap, period - gap)) > margin;
        };
        return !is_apart(under_cursor_.x, wide(position.x), period_.x) &&
               !is_apart(under_cursor_.y, wide(position.y), period_.y);
    }

    /// No part of an arrow is farther from its tip than the root of 5 times its size.
    bool cursor_is_by_edge(double size) const {
        return !frame_of(projection_).surrounds(to_vec(cursor_), mul(size + spare_, 2.25));
    }

    void try_figures(const Contact& contact, WorldPoint position) {
        if (!sight_->shows(position, contact.in_fog)) return;
        for_each_figure(projection_, contact, position, [&](const Figure& figure) {
            Maybe<Vec> way;
            if (figure.tip) way = outward(frame_of(projection_), *figure.tip, 1);
            const Maybe<Vec> offset = offset_in_reach(figure.center - to_vec(cursor_), way, figure.size, reach_);
            if (!offset) return;
            nearest_.offer(contact.id, *offset, mul(figure.size, 0.5), 0,
                           [&] { return is_drawn(projection_, contact, figure); });
        });
    }

    const MapProjection& projection_;
    const FogView* sight_ = nullptr;  ///< That of the list being offered.
    Pixel cursor_;
    double ui_scale_;
    double reach_;  ///< In pixels.
    double spare_;  ///< The reach, and room for rounding.
    Vec period_{}, under_cursor_{};
    double world_per_pixel_ = 0;  ///< At most, for a pixel's diagonal.

    NearestFigure nearest_;
};
using Hover = BasicHover<>;

}  // namespace tacmap::detail
