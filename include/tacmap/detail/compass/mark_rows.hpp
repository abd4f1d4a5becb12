// Where marks stand on the compass bar: in rows under it if they have a caption, and otherwise on its top edge
// (BAR-9 to BAR-11).
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../../compass/bar.hpp"
#include "../../compass/style.hpp"
#include "../base/maybe.hpp"
#include "../marks/painter.hpp"

namespace tacmap::detail {

/// A mark or a callout, as the bar takes it.
struct BarMark {
    Mark mark;
    DrawSource source{};
    double opacity = 1;
};

/// The most important marks that it has been offered, from the most to the least.
class Shortlist {
public:
    struct Entry {
        std::size_t index;
        double turn;
        unsigned rank;
        bool has_caption;
        float distance;
        bool at_bar[2];  ///< For the mark, and for its second showing astern.

        /// Captions go by list order, so that two marks do not swap rows as the player walks.
        bool outranks(const Entry& earlier) const {
            if (rank != earlier.rank) return rank > earlier.rank;
            if (has_caption != earlier.has_caption) return has_caption;
            return !has_caption && distance < earlier.distance;
        }
    };

    Shortlist() {}  // NOLINT(clang-analyzer-optin.cplusplus.UninitializedObject): the spare room is not cleared.

    std::size_t size() const { return size_; }
    Entry& operator[](std::size_t i) { return entries_[i]; }

    void offer(const Entry& entry) {
        std::size_t place = size_;
        for (; place > 0 && entry.outranks(entries_[place - 1]); --place) {
            if (place < most) entries_[place] = entries_[place - 1];
        }
        if (place < most) entries_[place] = entry;
        size_ = lesser(size_ + 1, most);
    }

private:
    static constexpr std::size_t most = 64;
    std::size_t size_ = 0;
    Entry entries_[most];
};

/// Lays out and draws the marks of one bar. `mark_at(index)` gives a BarMark. It borrows all that it is given.
template <class MarkAt>
class CompassRows {
public:
    /// `style.mark_size` is a finite number above zero. Of the scene it takes the style and the viewer's height.
    CompassRows(const Canvas& canvas, const CompassBarView& view, const CompassBarStyle& style, const MarkScene& scene,
                const MarkAt& mark_at)
        : view_(view),
          style_(style),
          mark_at_(mark_at),
          looks_(scene, view.ui_scale),
          viewer_(at_height(view.from, scene.viewer && is_finite(*scene.viewer) ? scene.viewer->z : 0),
                  to_vec(view.wrap)),
          painter_(canvas, canvas.frame(), Layer::compass, scene.style),
          bar_(Frame(view.rect, view.ui_scale, false).box()),
          half_arc_(wide(view.arc) / 2),
          size_(canvas.physical(style.mark_size)),
          spacing_(greater(is_positive(style.mark_spacing) ? canvas.physical(style.mark_spacing) : 0, size_)),
          rows_({{bar_.low.x - spacing_, 0}, {bar_.high.x + spacing_, most_rows}}, 1) {}

    /// Marks in view have the first choice of row, and lie on top at the bar. So none behind the player hides one.
    void draw(std::size_t count) {
        for (std::size_t index = 0; index < count; ++index) offer(index);
        for (Shortlist* const list : {&in_view_, &waiting_}) {
            for (std::size_t i = 0; i < list->size(); ++i) draw_in_a_row((*list)[i]);
        }
        for (Shortlist* const list : {&waiting_, &in_view_}) {
            for (std::size_t i = list->size(); i-- > 0;) draw_at_bar((*list)[i]);
        }
    }

private:
    using Entry = Shortlist::Entry;
    static constexpr double blend_degrees = 5;
    static constexpr int most_rows = 64;

    /// All icons on a bar start from one size, so that its rows are even.
    template <Parts Wanted>
    TACMAP_DETAIL_INLINE bool see(BarMark& item, Look& look) const {
        Contact& contact = item.mark.contact;
        if (!is_finite(contact.position) || !is_positive(contact.size)) return false;
        contact.size = style_.mark_size;
        if (!looks_.see<Wanted>(item.mark, viewer_, look)) return false;
        if (!look.symbol.glyph) look.symbol.glyph = MarkGlyph::dot;
        look.symbol.source = item.source;
        return true;
    }

    void offer(std::size_t index) {
        BarMark item = mark_at_(index);
        Look look;
        if (!see<Parts::all>(item, look)) return;
        const Sighting seen = sighting_of(view_, item.mark.contact.position);
        const bool has_caption = !look.caption.empty();
        if (has_caption) caption_height_ = greater(caption_height_, painter_.height_of(look.caption));
        const bool is_in_view = magnitude(seen.turn) <= half_arc_;
        if (!is_in_view && !item.mark.contact.edge_marker) return;
        const bool is_astern = std::fabs(seen.turn) > 180 - blend_degrees;
        const Entry entry{index,       seen.turn,     rank_of(item.mark, looks_.style()),
                          has_caption, seen.distance, {true, is_astern}};
        (is_in_view ? in_view_ : waiting_).offer(entry);
    }

    /// Calls `show(look, spot, opacity, at_bar)`, with a spot that has no height yet. Passing astern, a mark fades
    /// from one end to the other, and so shows twice.
    template <Parts Wanted, class Show>
    void for_each_showing(Entry& entry, Show&& show) const {
        BarMark item = mark_at_(entry.index);
        Look look;
        see<Wanted>(item, look);
        const double aside = std::fabs(entry.turn);
        const bool waits = item.mark.contact.edge_marker;
        double share =
            waits ? ramp(180 - aside, -blend_degrees, blend_degrees) : ramp(half_arc_ - aside, 0, blend_degrees);
        double turn = entry.turn;
        for (bool& at_bar : entry.at_bar) {
            const double opacity = mul(item.opacity, share);
            const double beyond = ramp(std::fabs(turn) - half_arc_, 0, blend_degrees);
            if (beyond > 0) look.cue = 0;  // The pointer stands there.
            const Spot spot{
                {bar_x(view_, clamped(turn, -half_arc_, half_arc_)), 0}, {turn < 0 ? -1.0 : 1.0, 0}, beyond};
            if (faded(look.symbol.color, opacity).a != 0) show(look, spot, opacity, at_bar);
            if (!waits || share == 1) break;
            share = 1 - share;
            turn += turn > 0 ? -360 : 360;
        }
    }

    void draw_in_a_row(Entry& entry) {
        if (!entry.has_caption) return;
        for_each_showing<Parts::all>(entry, [&](const Look& look, Spot spot, double opacity, bool& at_bar) {
            const Vec caption = painter_.size_of(look.caption);
            const Maybe<int> row = claim_row(spot.center.x, mul(greater(spacing_, caption.x), 0.5));
            if (!row) return;
            at_bar = false;
            const double clearance = mul(size_, 0.625);
            spot.center.y = bar_.high.y + clearance + mul(wide(*row), clearance + clearance + caption_height_);
            painter_.draw_icon(look, spot, opacity);
            const Vec corner = spot.center + Vec{mul(caption.x, -0.5), clearance};
            painter_.write(look, {{corner, corner + caption}}, opacity);
        });
    }

    Maybe<int> claim_row(double x, double half_width) {
        for (int row = 0; row < lesser(style_.mark_rows, most_rows); ++row) {
            if (rows_.claim({{x - half_width, wide(row)}, {x + half_width, wide(row + 1)}})) return row;
        }
        return std::nullopt;
    }

    void draw_at_bar(Entry& entry) const {
        if (!entry.at_bar[0] && !entry.at_bar[1]) return;
        for_each_showing<Parts::icon>(entry, [&](const Look& look, Spot spot, double opacity, bool at_bar) {
            if (!at_bar) return;
            // A bar at the very top of the screen would lose the upper half of each icon.
            spot.center.y = bar_.low.y < 0 ? bar_.low.y : greater(bar_.low.y, mul(size_, 0.5));
            painter_.draw_icon(look, spot, opacity);
        });
    }

    const CompassBarView& view_;
    const CompassBarStyle& style_;
    const MarkAt& mark_at_;
    Looks looks_;
    Viewer viewer_;
    MarkPainter painter_;
    Box bar_;
    double half_arc_, size_, spacing_;
    double caption_height_ = 0;  ///< Of the highest caption, in view or not, so that no row moves as the player turns.
    Shortlist in_view_, waiting_;
    Room rows_;  ///< Across in pixels, and down in rows.
};

}  // namespace tacmap::detail
