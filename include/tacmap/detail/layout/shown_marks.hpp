// Draws and picks what a layout shows. Both read it through one class, so they cannot disagree (LAY-14, LAY-15).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../base/maybe.hpp"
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

    /// The room holds the texts of the rest of a scene, and the icons that its callouts yield to.
    void paint(Pass pass, Room& room) const {
        if (pass != Pass::draw) return take_room(pass, room);
        const MarkPainter& painter = stage_.painter;
        from_the_bottom([&](const ShownMark& shown) { painter.draw_icon(shown.look, shown.spot, shown.icon_opacity); });
        from_the_bottom([&](const ShownMark& shown) {
            if (shown.text_opacity > 0 && (room.is_free(shown.text) || is_leaving(shown.record))) {
                painter.write(shown.look, {shown.text, wide(shown.record.name_anchor)}, shown.text_opacity);
            }
            draw_count(shown, room);
        });
    }

    /// `reach` is in pixels. Badges are drawn over all icons, so one that holds the cursor wins.
    std::optional<HostId> under(Vec cursor, double reach) const {
        NearestFigure icons, badges;
        from_the_top([&](const ShownMark& shown) {
            const MarkRecord& record = shown.record;
            const bool is_alone = shown.look.size == 0;
            const Maybe<Box> badge = badge_of(shown);
            if (is_alone ? !badge || shown.text_opacity == 0 : shown.icon_opacity == 0) return;
            const auto offer_box = [&](NearestFigure& to, const Box& box, double within) {
                const Vec gap = box.nearest(cursor) - cursor;
                if (is_in_reach(gap, 0, within)) to.offer(record.mark_id, gap, 0, record.rank, [] { return true; });
            };
            if (badge) {
                offer_box(badges, *badge, 0);
                offer_box(icons, *badge, reach);
            }
            // A name with no icon is picked only as a cluster, and then anywhere along its length.
            if (is_alone) return offer_box(icons, shown.text, reach);
            offer_mark(icons, stage_.frame, shown.look, shown.spot, record.rank, cursor, reach);
        });
        return badges.found() ? badges.found() : icons.found();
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

    /// A name that the layout has told to leave the scene's room does so at its own pace.
    bool is_leaving(const MarkRecord& record) const {
        return state_.knows_scene && (!record.has_name || record.gliding.left() > 0);
    }

    /// None if it has no badge, or the frame has no room for that.
    Maybe<Box> badge_of(const ShownMark& shown) const {
        const MarkRecord& record = shown.record;
        if (!record.shows_count() || !stage_.badges.are_drawn()) return std::nullopt;
        const Box badge = shown.look.size == 0
                              ? stage_.badges.box_by_name(shown.text, record.count)
                              : stage_.badges.box_on_icon(shown.spot.center, mul(wide(record.size), 0.5), record.count);
        const bool fits = stage_.frame.round ? lies_in(stage_.frame, badge) : meets(stage_.frame, badge);
        return fits ? Maybe<Box>(badge) : std::nullopt;
    }

    void draw_count(const ShownMark& shown, const Room& room) const {
        const Maybe<Box> badge = badge_of(shown);
        if (!badge || !(is_above_callouts(shown.record) || room.is_free(*badge))) return;
        const double opacity = shown.look.size == 0 ? shown.text_opacity : shown.icon_opacity;
        stage_.badges.draw(shown.look.symbol, *badge, shown.record.count,
                           mul(opacity, wide(shown.look.symbol.color.a) / 255));
    }

    static bool is_above_callouts(const MarkRecord& record) { return record.rank >= callout_rank; }

    void take_room(Pass pass, Room& room) const {
        from_the_top([&](const ShownMark& shown) {
            if (pass == Pass::take_top_icons && !is_above_callouts(shown.record)) return;
            if (shown.icon_opacity > 0) room.take(stage_.painter.body_of(shown.look, shown.spot));
            if (const Maybe<Box> badge = badge_of(shown)) room.take(*badge);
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
