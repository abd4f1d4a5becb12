// The second step of an update: decides which icons and names have room (LAY-3 to LAY-6, LAY-11).
//
// It takes no account of fades, and given its own last answer it gives the same again. So a map that stands still is
// settled as soon as its fades have caught up.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../base/maybe.hpp"
#include "../base/radix_sort.hpp"
#include "records.hpp"
#include "stage.hpp"

namespace tacmap::detail {

/// What is not shown yet needs this many logical units more than the spacing. A mark that trembles on the verge of
/// another then stays as it is.
inline constexpr float newcomer_gap = 2;

/// It borrows the state, the stage, and any room that is reserved from names.
template <std::size_t Capacity, class List>
class Decider {
public:
    Decider(LayoutState<Capacity>& state, const LayoutStage<List>& stage, const Room* reserved)
        : state_(state),
          records_(state.records),
          stage_(stage),
          reserved_(reserved),
          clusters_(state.settings.cluster),
          gap_to_stay_(narrow(stage.physical(state.settings.spacing))),
          gap_to_come_(narrow(stage.physical(state.settings.spacing + newcomer_gap))) {
        const Box area = stage.frame.box().grown(stage.physical(layout_margin));
        state.taken.start(area, stage.physical(cell_side));
        if (stage.ground.wraps()) find_shifts(area);
    }

    /// Leaves the listed records in `state.shown`, in the order in which they chose.
    void run() {
        const std::uint32_t count = line_up();
        for (std::uint32_t next = 0; next < count;) next = place_one_band(next, count);
        for (std::uint32_t i = 0; i < count; ++i) state_.shown[i] &= index_mask;
        state_.shown_count = count;
        if (!clusters_) return;
        for (std::uint32_t i = 0; i < records_.size(); ++i) join_nearest(i);
    }

private:
    static constexpr float cell_side = 32;
    static constexpr double last_resort = 0x1p30;  ///< More than any squared distance between neighbours.
    static constexpr unsigned index_bits = LayoutState<Capacity>::index_bits;
    static constexpr std::uint32_t index_mask = (1U << index_bits) - 1;
    static_assert(4 * rank_count <= 1U << (32 - index_bits), "a turn and an index share 32 bits");

    /// Higher ranks choose first, and of equals those that stand already. A cluster that is out of view could not show
    /// its count, so with clusters all that is in view chooses first.
    std::uint32_t turn_of(const MarkRecord& record) const {
        const unsigned round = clusters_ && !record.is_in_view ? rank_count : 0;
        return 2 * (round + rank_count - 1 - record.rank) + (record.stands() ? 0 : 1);
    }

    std::uint32_t line_up() {
        std::uint32_t count = 0;
        for (std::uint32_t i = 0; i < records_.size(); ++i) {
            if (records_[i].is_listed) state_.shown[count++] = turn_of(records_[i]) << index_bits | i;
        }
        const auto turn = [](std::uint32_t entry) { return entry >> index_bits; };
        const std::uint32_t* sorted = radix_sort(state_.shown, state_.spare, count, turn);
        for (std::uint32_t i = 0; i < count; ++i) state_.shown[i] = sorted[i];
        return count;
    }

    /// Icons choose before the names of their rank. Those that are `always` cannot give way, so they all choose before
    /// any name, whatever their priority. Returns where the next band starts.
    std::uint32_t place_one_band(std::uint32_t next, std::uint32_t count) {
        const unsigned priority_bits = records_[state_.shown[next] & index_mask].is_always ? 8 : 0;
        const auto band_at = [&](std::uint32_t i) { return state_.shown[i] >> (index_bits + 1 + priority_bits); };
        std::uint32_t* const waiting = state_.spare;
        std::uint32_t named = 0;
        for (const std::uint32_t band = band_at(next); next < count && band_at(next) == band; ++next) {
            const std::uint32_t index = state_.shown[next] & index_mask;
            if (place_icon(index)) waiting[named++] = index;
        }
        for (std::uint32_t first = 0, end = 0; first < named; first = end) {
            while (end < named && records_[waiting[end]].rank == records_[waiting[first]].rank) ++end;
            place_names({waiting + first, end - first});
        }
        return next;
    }

    /// A name that must move may not push aside another that could have stayed.
    void place_names(Span<std::uint32_t> waiting) {
        std::uint32_t moving = 0;
        for (const std::uint32_t index : waiting) {
            if (!keep_name(index)) waiting[moving++] = index;
        }
        for (std::uint32_t i = 0; i < moving; ++i) find_name(waiting[i]);
    }

    /// Says whether the mark goes on to place a name.
    TACMAP_DETAIL_INLINE bool place_icon(std::uint32_t index) {
        MarkRecord& record = records_[index];
        const KeptBox room = room_for(record.body, record.has_icon ? gap_to_stay_ : gap_to_come_, record.is_seen());
        if (record.is_member && stays_member(record, room)) return false;
        record.is_member = false;
        record.has_icon = record.wants_icon && (record.is_always || is_free(room, index));
        record.leader = index;
        if (record.has_icon) {
            state_.taken.add(record.body, index);
            start_count(record);
        }
        const bool goes_on =
            record.wants_name && (record.has_icon || record.size == 0) && (record.is_in_view || !clusters_);
        record.has_name = record.has_name && goes_on;
        if (!goes_on || !record.is_always || record.size > 0) return goes_on;
        place_names({&index, 1});  // It stands in for the icon.
        return false;
    }

    /// Counts a member with the same icon as before, if that is still in its way. Numbers then change less, and most of
    /// a crowd needs no search. An icon that may stand for it has had its turn, and a name has if its rank is higher.
    TACMAP_DETAIL_INLINE bool stays_member(MarkRecord& record, const KeptBox& room) {
        if (!clusters_ || !record.wants_icon || record.is_always || !record.is_in_view || record.stands()) return false;
        MarkRecord& leader = records_[record.leader];
        if (!leader.is_listed || !is_plain_icon(leader) || !may_stand_for(leader, record)) return false;
        const bool name_has_room = leader.has_name && leader.rank > record.rank;
        if (!leader.body.overlaps(room) && !(name_has_room && KeptBox::of(leader.name_box()).overlaps(room)))
            return false;
        count_in(leader, record.place);
        return true;
    }

    /// What appears must stay for a while. So as the map zooms out, it waits unless it will still have room by then.
    TACMAP_DETAIL_INLINE KeptBox room_for(const KeptBox& box, float gap, bool is_seen) const {
        if (is_seen || state_.closing == 0) return box.grown(gap);
        const Box wanted = box.box();
        const Vec more = (wanted.high - wanted.low) * wide(state_.closing);
        return KeptBox::of({wanted.low - more, wanted.high + more}).grown(gap);
    }

    static void start_count(MarkRecord& record) {
        record.count = 1;
        record.bounds = {record.place.x, record.place.y, record.place.x, record.place.y};
    }

    /// A rectangle cuts a name as it does the ground, so that a pan changes nothing. A circle cannot, and a mark that
    /// is held at an edge never comes farther in, so their names keep within the frame.
    CaptionPlaces places_of(const MarkRecord& record, Vec size) const {
        const bool keeps_within = stage_.frame.round || record.is_edge_marker;
        return {keeps_within ? stage_.frame : everywhere_, to_vec(record.center), record.body.box(), size,
                stage_.physical(mark_gap)};
    }

    bool may_be_named(const MarkRecord& record) const {
        return !stage_.frame.round || stage_.frame.contains(to_vec(record.center));
    }

    bool keep_name(std::uint32_t index) {
        MarkRecord& record = records_[index];
        Look look;
        stage_.marks.see(stage_.marks[record.index], look);
        const Vec size = stage_.painter.size_of(look.caption);
        record.name_size = to_point<Pixel>(size);
        const bool can_stay =
            record.has_name && may_be_named(record) && (record.side == Side::middle) == (record.size == 0);
        record.has_name =
            can_stay && claim(index, places_of(record, to_vec(record.name_size)).on(record.side), gap_to_stay_);
        return record.has_name;
    }

    void find_name(std::uint32_t index) {
        MarkRecord& record = records_[index];
        if (!may_be_named(record)) return;
        const CaptionPlaces places = places_of(record, to_vec(record.name_size));
        if (record.size == 0) return move_name(index, Side::middle, places.on(Side::middle));
        // An icon in view takes no side on which the frame would cut its name, unless that is so of every side.
        const auto is_whole = [&](const Maybe<CaptionPlace>& place) {
            return place && (!record.is_in_view || lies_in(stage_.frame, place->box));
        };
        for (const bool takes_any : {false, true}) {
            bool has_tried = false;
            for (const Side side : {Side::below, Side::above, Side::right, Side::left}) {
                const Maybe<CaptionPlace> place = places.on(side);
                if (!takes_any && !is_whole(place)) continue;
                has_tried = true;
                move_name(index, side, place);
                if (record.has_name) return;
            }
            if (has_tried) return;
        }
    }

    /// A name that shows glides to its new side.
    TACMAP_DETAIL_INLINE void move_name(std::uint32_t index, Side side, const Maybe<CaptionPlace>& place) {
        MarkRecord& record = records_[index];
        const Pixel corner_before = record.name_corner;
        record.has_name = claim(index, place, gap_to_come_);
        if (!record.has_name) return;
        const int fade_ms = state_.fade_ms();
        const Vec was = to_vec(corner_before) + to_vec(record.glide_from) * record.gliding.share_of(fade_ms);
        record.glide_from = to_point<Pixel>(was - to_vec(record.name_corner));
        record.gliding.set(record.name.opacity(fade_ms) > 0 ? fade_ms : 0);
        record.side = side;
    }

    TACMAP_DETAIL_INLINE bool claim(std::uint32_t index, const Maybe<CaptionPlace>& place, float gap) {
        if (!place) return false;
        MarkRecord& record = records_[index];
        const bool is_alone = record.size == 0;
        const KeptBox room = KeptBox::of(
            is_alone && clusters_ ? place->box.including(stage_.badges.room_by_name(place->box).high) : place->box);
        if (is_alone) record.body = room;
        const bool may_give_way = !is_alone || !record.is_always;
        if (may_give_way && !is_free(room_for(room, gap, record.name.is_seen()), index)) return false;
        if (may_give_way && is_reserved(room.grown(gap - gap_to_stay_))) return false;
        state_.taken.add(room, index);
        record.name_corner = to_point<Pixel>(place->box.low - to_vec(record.center));
        record.name_anchor = narrow(place->anchor);
        if (is_alone) start_count(record);
        return true;
    }

    bool is_reserved(const KeptBox& box) const { return reserved_ != nullptr && !reserved_->is_free(box.box()); }

    /// In a world that wraps, one copy of each mark takes room, and a box is tried against the neighbouring copies too.
    void find_shifts(const Box& area) {
        const Vec period = stage_.ground.period;
        for (const double north : {0.0, -1.0, 1.0}) {
            for (const double east : {0.0, -1.0, 1.0}) {
                if (north == 0 ? east == 0 : period.y == 0) continue;
                const Vec shift = stage_.ground.transform.step_to_pixels({mul(east, period.x), mul(north, period.y)});
                if (area.moved(shift).meets(area)) shifts_.push_back(shift);
            }
        }
    }

    /// A mark's name is not hindered by its own icon.
    TACMAP_DETAIL_INLINE bool is_free(const KeptBox& box, std::uint32_t index) const {
        const auto is_another = [index](const KeptBox&, std::uint32_t owner) { return owner != index; };
        return !state_.taken.any_overlaps(box, is_another) && (shifts_.empty() || copies_are_free(box.box()));
    }

    bool copies_are_free(const Box& box) const {
        for (const Vec shift : shifts_) {
            const KeptBox copy = KeptBox::of(box.moved(shift));
            if (state_.taken.any_overlaps(copy, [](const KeptBox&, std::uint32_t) { return true; })) return false;
        }
        return true;
    }

    /// Counts a mark that gave way with the nearest of those that it gave way to, and with a plain icon if it can.
    void join_nearest(std::uint32_t index) {
        MarkRecord& record = records_[index];
        const bool is_due = record.size == 0 ? record.wants_name : record.wants_icon;
        if (record.is_member || !record.is_listed || record.stands() || !is_due || !record.is_in_view) return;
        double least = 0;
        const auto look_round = [&](const KeptBox& reach, Vec shift) {
            const Vec from = to_vec(record.center) + shift;
            state_.taken.any_overlaps(reach, [&](const KeptBox&, std::uint32_t owner) {
                const Vec step = to_vec(records_[owner].center) - from;
                const double squared = dot(step, step) + (is_plain_icon(records_[owner]) ? 0 : last_resort);
                const bool is_nearer =
                    record.leader == index || squared < least || (squared == least && owner < record.leader);
                if (!is_nearer || !may_stand_for(records_[owner], record)) return false;
                least = squared;
                record.leader = owner;
                return false;
            });
        };
        const KeptBox room = room_for(record.body, gap_to_come_, record.is_seen());
        look_round(room, {0, 0});
        for (const Vec shift : shifts_) look_round(KeptBox::of(room.box().moved(shift)), shift);
        if (record.leader == index) return;
        record.is_member = true;
        count_in(records_[record.leader], record.place);
    }

    static bool is_plain_icon(const MarkRecord& record) { return record.has_icon && record.can_show_count(); }

    /// Each floor has 512 ranks, and no cluster holds marks of two.
    static bool may_stand_for(const MarkRecord& leader, const MarkRecord& member) {
        return leader.is_in_view && leader.rank >= member.rank && leader.rank / 512 == member.rank / 512;
    }

    void count_in(MarkRecord& leader, WorldPoint place) const {
        const Box box =
            box_of(leader.bounds).including(stage_.ground.nearest_copy(to_vec(place), to_vec(leader.place)));
        leader.bounds = {narrow(box.low.x), narrow(box.low.y), narrow(box.high.x), narrow(box.high.y)};
        ++leader.count;
    }

    LayoutState<Capacity>& state_;
    MarkRecords<Capacity>& records_;
    const LayoutStage<List>& stage_;
    const Room* reserved_;
    Frame everywhere_;
    bool clusters_;
    float gap_to_stay_, gap_to_come_;
    FixedList<Vec, 8> shifts_;
};

}  // namespace tacmap::detail
