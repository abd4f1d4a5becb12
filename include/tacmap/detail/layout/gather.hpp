// The first step of an update: matches the host's list to the records, by id (LAY-2, LAY-9, LAY-13).
#pragma once

#include <cstddef>
#include <cstdint>

#include "records.hpp"
#include "stage.hpp"

namespace tacmap::detail {

/// It borrows the state and the stage.
template <std::size_t Capacity, class List>
class Gatherer {
public:
    Gatherer(LayoutState<Capacity>& state, const LayoutStage<List>& stage)
        : records_(state.records),
          stage_(stage),
          clusters_(state.settings.cluster),
          margin_(stage.physical(layout_margin)) {}

    /// Leaves a listed record for each mark that takes part, and an unlisted one for each that has only just gone.
    LayoutReport run() {
        read_list();
        if (report_.left_out > 0) make_room_and_read_again();
        records_.remove_where([](const MarkRecord& record) { return !record.is_listed && record.is_idle(); });
        return report_;
    }

private:
    void read_list() {
        report_ = {};
        for (MarkRecord& record : records_) record.is_listed = false;
        for (std::size_t i = 0; i < stage_.marks.size(); ++i) read(i);
    }

    /// The first reading counted the marks of each rank, which tells how far down the capacity reaches.
    void make_room_and_read_again() {
        vacancies_ = Capacity;
        for (lowest_rank_ = rank_count - 1; lowest_rank_ > 0 && of_rank_[lowest_rank_] < vacancies_; --lowest_rank_) {
            vacancies_ -= of_rank_[lowest_rank_];
        }
        // Of the last rank, those that have a record keep it, so that the same ones go in each update.
        records_.remove_where([this](const MarkRecord& record) { return !record.is_listed || !admits(record.rank); });
        read_list();
    }

    bool admits(unsigned rank) {
        if (rank != lowest_rank_) return rank > lowest_rank_;
        if (vacancies_ == 0) return false;
        --vacancies_;
        return true;
    }

    TACMAP_DETAIL_INLINE void read(std::size_t index) {
        const Mark& mark = stage_.marks[index];
        const bool is_in_range = mark.always || is_within(mark.icon_zoom, stage_.zoom);
        const bool name_is_in_range = is_in_range && is_within(mark.name_zoom, stage_.zoom);
        const bool is_due = is_positive(mark.contact.size) ? is_in_range : name_is_in_range;
        if (!is_due && !may_be_fading(mark.contact.id)) return;

        MarkRecord* record = nullptr;
        bool is_first_copy = true;
        const auto take_copy = [&](const Look& look, const Spot& spot) {
            if (is_first_copy) record = record_for(mark.contact.id, stage_.marks.rank(index), is_due);
            const bool is_nearest =
                is_first_copy || (record != nullptr && is_nearer(spot.center, to_vec(record->center)));
            is_first_copy = false;
            if (record == nullptr || !is_nearest) return;
            record->is_always = mark.always;
            record->is_edge_marker = mark.contact.edge_marker;
            stand(*record, look, spot);
            record->wants_icon = is_in_range && look.size > 0;
            record->wants_name = name_is_in_range && !look.caption.empty();
        };
        stage_.marks.visit(index, take_copy, margin_);
        if (record == nullptr) return;
        record->index = static_cast<std::uint32_t>(index);
        record->place = mark.contact.position;
    }

    /// In a large world most marks are out of their range of zoom, and this spares looking at them.
    bool may_be_fading(HostId id) const {
        const MarkRecord* record = records_.find(id);
        return record != nullptr && !record->is_idle();
    }

    bool is_nearer(Vec pixel, Vec than) const {
        const Vec middle = stage_.frame.center;
        return dot(pixel - middle, pixel - middle) < dot(than - middle, than - middle);
    }

    /// Gives null if the mark takes no part.
    TACMAP_DETAIL_INLINE MarkRecord* record_for(HostId mark_id, unsigned rank, bool is_due) {
        HostId id = mark_id;
        MarkRecord* record = records_.find(id);
        if (record != nullptr && record->is_listed) ++report_.repeated_ids;
        while (record != nullptr && record->is_listed) {
            // The second mark with an id has the same made-up one in each update, and so has the third.
            id += ++record->repeats * 0xD1B54A32D192ED03U;
            record = records_.find(id);
        }
        if (record == nullptr && !is_due) return nullptr;
        ++of_rank_[rank];
        if (record == nullptr && admits(rank)) record = records_.add(id);
        if (record == nullptr) {
            ++report_.left_out;
            return nullptr;
        }
        record->mark_id = mark_id;
        record->rank = static_cast<std::uint16_t>(rank);
        record->repeats = 0;
        record->is_listed = true;
        return record;
    }

    TACMAP_DETAIL_INLINE void stand(MarkRecord& record, const Look& look, const Spot& spot) const {
        Box body = stage_.painter.body_of(look, spot);
        record.center = to_point<Pixel>(spot.center);
        record.size = narrow(spot.is_arrow ? 2 * look.size : look.size);
        record.is_in_view = meets(stage_.frame, body);
        if (clusters_ && look.size > 0 && record.can_show_count()) {
            const Box badge = stage_.badges.room_on_icon(spot.center, mul(wide(record.size), 0.5));
            body = body.including(badge.low).including(badge.high);
        }
        record.body = KeptBox::of(body);
    }

    MarkRecords<Capacity>& records_;
    const LayoutStage<List>& stage_;
    bool clusters_;
    double margin_;
    LayoutReport report_;
    unsigned lowest_rank_ = 0;
    std::size_t vacancies_ = Capacity;  ///< For marks of `lowest_rank_`.
    std::uint32_t of_rank_[rank_count]{};
};

}  // namespace tacmap::detail
