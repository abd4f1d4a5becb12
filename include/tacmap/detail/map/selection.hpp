// Finds the contact or the mark under a cursor, and those in a dragged box.
#pragma once

#include <cstddef>
#include <optional>

#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../base/on_use.hpp"
#include "map_marks.hpp"
#include "nearest_contact.hpp"

namespace tacmap::detail {

inline bool is_reach(float reach) { return all_finite(reach) && reach >= 0; }

/// As is_drawn(), for a mark.
template <class = OnUse>
inline bool icon_shows(const Frame& frame, const Look& look, const Spot& spot) {
    const auto draw = [&](Output output) {
        MarkPainter({output, 1, frame}, frame, Layer::contacts, {}).draw_icon(Look(look.symbol, look.size), spot);
    };
    return can_be_seen(frame, {spot.center, look.size, look.symbol.turn},
                       spot.is_arrow       ? IconKind::arrow
                       : look.symbol.image ? IconKind::sprite
                                           : IconKind::plain,
                       draw);
}

/// Collects the ids of the contacts that it is offered which are in a box (PICK-4).
template <class = OnUse>
class BasicBoxSelection {
public:
    /// Both corners are finite.
    BasicBoxSelection(const MapProjection& projection, Pixel from, Pixel to, Span<HostId> ids)
        : projection_(projection),
          ground_(ground_of(projection)),
          box_(Box{to_vec(from), to_vec(from)}.including(to_vec(to))),
          ids_(ids) {}

    std::size_t count() const { return count_; }

    void offer_all(const ContactView<Contact>& contacts, const FogView& sight) {
        const PointView& positions = contacts.positions();
        for (std::size_t i = 0; i < positions.size(); ++i) {
            contacts.visit(i, [&](const Contact& contact) {
                const WorldPoint position = on_ground(positions[i]);
                if (sight.shows(position, contact.in_fog)) offer(contact, position);
            });
        }
    }

    void offer(const Contact& contact, WorldPoint position) {
        if (!is_positive(contact.size) || !is_finite(position)) return;
        const Vec place = to_vec(position);
        const Vec on_map = ground_.nearest_on_map(place);
        if (on_map.x != place.x || on_map.y != place.y) return;
        const double size = mul(wide(contact.size), wide(projection_.view().ui_scale));
        bool held = false;
        for_each_pixel(projection_, position, 0, [&](Pixel pixel) {
            const Vec center = to_vec(pixel);
            held = held || (box_.meets({center, center}) && projection_.covers(pixel) &&
                            is_drawn(projection_, contact, {center, size}));
        });
        if (!held) return;
        if (count_ < ids_.size()) ids_[count_] = contact.id;
        ++count_;
    }

private:
    const MapProjection& projection_;
    Ground ground_;
    Box box_;
    Span<HostId> ids_;
    std::size_t count_ = 0;
};
using BoxSelection = BasicBoxSelection<>;

/// Contacts that a fog may hide, over ghosts that it does not.
struct PickedContacts {
    const ContactView<Contact>& ghosts;
    const ContactView<Contact>& contacts;
    const FogView& sight;
};

template <class = OnUse>
inline Result<std::optional<HostId>> find_contact_under(const MapProjection& projection, const PickedContacts& among,
                                                        Pixel cursor, float reach) {
    if (!is_reach(reach)) return Error::bad_reach;
    if (!projection.covers(cursor)) return std::optional<HostId>{};
    const FogView no_fog;
    Hover hover(projection, cursor, reach);
    hover.offer_all(among.contacts, among.sight);
    hover.offer_all(among.ghosts, no_fog);
    return hover.found();
}

template <class = OnUse>
inline std::size_t find_contacts_in_box(const MapProjection& projection, const PickedContacts& among, Pixel from,
                                        Pixel to, Span<HostId> ids) {
    if (!is_finite(from) || !is_finite(to)) return 0;
    BoxSelection selection(projection, from, to, ids);
    selection.offer_all(among.ghosts, {});
    selection.offer_all(among.contacts, among.sight);
    return selection.count();
}

/// Offers the icon of a mark, if it is within `reach` pixels of the cursor.
template <class = OnUse>
inline void offer_mark(NearestFigure& nearest, const Frame& frame, const Look& look, const Spot& spot, unsigned rank,
                       Vec cursor, double reach) {
    const Maybe<Vec> offset =
        offset_in_reach(spot.center - cursor, spot.is_arrow ? Maybe(spot.way) : std::nullopt, look.size, reach);
    if (!offset) return;
    nearest.offer(*look.symbol.id, *offset, mul(look.size, 0.5), rank, [&] { return icon_shows(frame, look, spot); });
}

/// mark_under() for any list of marks. It reads the same spots as drawing does (PICK-5).
template <class List>
Result<std::optional<HostId>> find_mark_under(const MapProjection& projection, const MarkScene& scene, const List& list,
                                              Pixel cursor, float reach) {
    if (!is_reach(reach)) return Error::bad_reach;
    if (!projection.covers(cursor)) return std::optional<HostId>{};
    const double pixels = mul(wide(reach), wide(projection.view().ui_scale));
    const MapMarks<List> marks(projection, scene, list);
    NearestFigure nearest;
    for (std::size_t i = marks.size(); i-- > 0;) {
        marks.visit_rounded(i, [&](const Look& look, const Spot& spot) {
            if (look.size > 0)
                offer_mark(nearest, frame_of(projection), look, spot, marks.rank(i), to_vec(cursor), pixels);
        });
    }
    return nearest.found();
}

/// marks_in_box() for any list of marks.
template <class List>
std::size_t find_marks_in_box(const MapProjection& projection, const MarkScene& scene, const List& list, Pixel from,
                              Pixel to, Span<HostId> ids) {
    if (!is_finite(from) || !is_finite(to)) return 0;
    BoxSelection selection(projection, from, to, ids);
    const MapMarks<List> marks(projection, scene, list);
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const Mark& mark = marks[i];
        if (Look look; marks.see(mark, look)) selection.offer(mark.contact, mark.contact.position);
    }
    return selection.count();
}

}  // namespace tacmap::detail
