// Draws and picks what a layout shows. Both read it through one class, so they cannot disagree (LAY-14, LAY-15).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../map/selection.hpp"
#include "records.hpp"
#include "stage.hpp"

namespace tacmap::detail {

/// One copy of a mark that a layout shows.
struct ShownMark {
    const MarkRecord& record;
    const Look& look;
    const Spot& spot;
    double icon_opacity, text_opacity;
    Box text;
};

/// The marks stand where the projection and the list put them now, which may be a little later than the update.
/// It borrows the state, the projection and the scene.
template <std::size_t Capacity, class List>
class ShownMarks {
public:
    ShownMarks(const LayoutState<Capacity>& state, const MapProjection& projection, const MarkScene& scene,
               const List& list, Output output)
        : state_(state), stage_(projection, scene, list, output) {}

    void paint(Pass pass, Room& room) const {
        if (pass != Pass::draw) return take_room(pass, room);
        const MarkPainter& painter = stage_.painter;
        from_the_bottom([&](const ShownMark& shown) { painter.draw_icon(shown.look, shown.spot, shown.icon_opacity); });
        from_the_bottom([&](const ShownMark& shown) {
            if (shown.text_opacity > 0 && may_write(shown.text, room)) {
                painter.write(shown.look, {shown.text, wide(shown.record.name_anchor)}, shown.text_opacity);
            }
            if (shown.record.shows_count()) draw_count(shown, room);
        });
    }

    /// `reach` is in pixels.
    std::optional<HostId> under(Vec cursor, double reach) const {
        NearestFigure nearest;
        from_the_top([&](const ShownMark& shown) {
            const Spot& spot = shown.spot;
            const bool is_alone = shown.look.size == 0;
            if (is_alone ? !shown.record.shows_count() || shown.text_opacity == 0 : shown.icon_opacity == 0) return;
            // A name with no icon is picked only as a cluster, and then anywhere along its length.
            const Vec center = is_alone ? shown.text.nearest(cursor) : spot.center;
            const double half = mul(shown.look.size, 0.5);
            if (!is_in_reach(center - cursor, half, reach)) return;
            nearest.offer(shown.record.mark_id, center - cursor, half, shown.record.rank, [&] {
                return is_alone || spot.is_arrow ||
                       shows_in(stage_.frame, center, shown.look.size, shown.look.symbol.turn);
            });
        });
        return nearest.found();
    }

    void offer_to(BoxSelection& selection) const {
        for (std::uint32_t i = 0; i < state_.shown_count; ++i) {
            const MarkRecord& record = state_.records[state_.shown[i]];
            const std::optional<std::size_t> index = index_of(record);
            if (!index || record.icon.opacity(state_.fade_ms()) == 0) continue;
            const Mark& mark = stage_.marks[*index];
            if (Look look; stage_.marks.see(mark, look)) selection.offer(mark.contact, mark.contact.position);
        }
    }

private:
    template <class Visit>
    void from_the_top(const Visit& visit) const {
        for (std::uint32_t i = 0; i < state_.shown_count; ++i) visit_copies(state_.records[state_.shown[i]], visit);
    }

    template <class Visit>
    void from_the_bottom(const Visit& visit) const {
        for (std::uint32_t i = state_.shown_count; i > 0; --i) visit_copies(state_.records[state_.shown[i - 1]], visit);
    }

    template <class Visit>
    void visit_copies(const MarkRecord& record, const Visit& visit) const {
        const std::optional<std::size_t> index = index_of(record);
        if (!index) return;
        const double icon_opacity = record.icon.opacity(state_.fade_ms());
        const double text_opacity = record.name.opacity(state_.fade_ms());
        const auto visit_copy = [&](const Look& look, const Spot& spot) {
            const Box text = record.text.box().moved(spot.center - to_vec(record.center));
            const bool is_written = !look.caption.empty() && can_be_read(look.caption, text);
            visit(ShownMark{record, look, spot, icon_opacity, is_written ? text_opacity : 0, text});
        };
        stage_.marks.visit(*index, visit_copy, stage_.physical(layout_margin));
    }

    /// Nothing cuts a text to a round frame, and a caption may have grown since it was given its box.
    bool can_be_read(const Caption& caption, const Box& box) const {
        if (!stage_.frame.round) return meets(stage_.frame, box);
        return lies_in(stage_.frame, box.including(box.low + stage_.painter.size_of(caption)));
    }

    /// The list is searched only if it has changed since the update.
    std::optional<std::size_t> index_of(const MarkRecord& record) const {
        const MapMarks<List>& marks = stage_.marks;
        if (record.index < marks.size() && marks[record.index].contact.id == record.mark_id) return record.index;
        for (std::size_t i = 0; i < marks.size(); ++i) {
            if (marks[i].contact.id == record.mark_id) return i;
        }
        return std::nullopt;
    }

    /// The room holds the texts of a scene's callouts, and the icons that those yield to.
    static bool may_write(const Box& text, const Room& room) { return room.is_free(text); }

    Box badge_of(const ShownMark& shown) const {
        const Badges& badges = stage_.badges;
        const Vec corner = shown.look.size == 0
                               ? badges.corner_by_name(shown.text)
                               : badges.corner_on_icon(shown.spot.center, mul(wide(shown.record.size), 0.5));
        return badges.box_of(corner, shown.record.count);
    }

    void draw_count(const ShownMark& shown, const Room& room) const {
        const Box badge = badge_of(shown);
        const bool fits = stage_.frame.round ? lies_in(stage_.frame, badge) : meets(stage_.frame, badge);
        if (!fits || !(is_above_callouts(shown.record) || may_write(badge, room))) return;
        const double opacity = shown.look.size == 0 ? shown.text_opacity : shown.icon_opacity;
        stage_.badges.draw(shown.look.symbol, badge, shown.record.count,
                           mul(opacity, wide(shown.look.symbol.color.a) / 255));
    }

    static bool is_above_callouts(const MarkRecord& record) { return record.rank >= callout_rank; }

    void take_room(Pass pass, Room& room) const {
        from_the_top([&](const ShownMark& shown) {
            if (pass == Pass::take_top_icons && !is_above_callouts(shown.record)) return;
            if (shown.icon_opacity > 0) room.take(stage_.painter.body_of(shown.look, shown.spot));
            if (shown.record.shows_count()) room.take(badge_of(shown));
            if (pass == Pass::take_room && shown.text_opacity > 0) room.take(shown.text);
        });
    }

    const LayoutState<Capacity>& state_;
    LayoutStage<List> stage_;
};

/// A layout that was made without the fog would give hidden marks away, by its counts and its gaps (FOG-23).
template <std::size_t Capacity>
bool knows_too_much(const LayoutState<Capacity>& state, const MarkScene& scene) {
    return scene.sight && state.ignored_fog;
}

/// In these three, `list` stands in for the scene's own marks.
template <std::size_t Capacity, class List>
void paint_shown_marks(const MapProjection& projection, const MarkScene& scene, const List& list,
                       const LayoutState<Capacity>& state, Pass pass, Room& room, Output output) {
    if (knows_too_much(state, scene)) return paint_marks(projection, scene, list, pass, room, output);
    ShownMarks<Capacity, List>(state, projection, scene, list, output).paint(pass, room);
}

template <std::size_t Capacity, class List>
Result<std::optional<HostId>> find_shown_mark_under(const MapProjection& projection, const MarkScene& scene,
                                                    const List& list, const LayoutState<Capacity>& state, Pixel cursor,
                                                    float reach) {
    if (knows_too_much(state, scene)) return find_mark_under(projection, scene, list, cursor, reach);
    if (!is_reach(reach)) return Error::bad_reach;
    if (!projection.covers(cursor)) return std::optional<HostId>{};
    auto draws_nothing = [](const DrawCommand&) {};
    return ShownMarks<Capacity, List>(state, projection, scene, list, draws_nothing)
        .under(to_vec(cursor), mul(wide(reach), wide(projection.view().ui_scale)));
}

template <std::size_t Capacity, class List>
std::size_t find_shown_marks_in_box(const MapProjection& projection, const MarkScene& scene, const List& list,
                                    const LayoutState<Capacity>& state, Pixel from, Pixel to, Span<HostId> ids) {
    if (knows_too_much(state, scene)) return find_marks_in_box(projection, scene, list, from, to, ids);
    if (!is_finite(from) || !is_finite(to)) return 0;
    BoxSelection selection(projection, from, to, ids);
    auto draws_nothing = [](const DrawCommand&) {};
    ShownMarks<Capacity, List>(state, projection, scene, list, draws_nothing).offer_to(selection);
    return selection.count();
}

}  // namespace tacmap::detail
