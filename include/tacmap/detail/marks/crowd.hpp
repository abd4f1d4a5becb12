// Draws a list of marks with no state: the icons by rank, and then each caption that finds room (TAG-3, TAG-15).
#pragma once

#include <cstddef>
#include <cstdint>

#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "painter.hpp"
#include "placed_captions.hpp"

namespace tacmap::detail {

/// The part of claim_caption() for a name with no icon, and for a caption that may have to slide to stay in the frame.
template <class = OnUse>
TACMAP_DETAIL_OUT_OF_LINE bool claim_sliding(const CaptionPlaces& places, Side first, Room& room, CaptionPlace& place) {
    const auto claim = [&](const Maybe<CaptionPlace>& slid) {
        if (!slid || !room.claim(slid->box)) return false;
        place = *slid;
        return true;
    };
    if (first == Side::middle) return claim(places.on(Side::middle));
    const Side second = first == Side::below ? Side::above : Side::below;
    return claim(places.on(first)) || claim(places.on(second)) || claim(places.on(Side::right)) ||
           claim(places.on(Side::left));
}

/// Finds the first side of a mark on which its caption has room, and takes that room. `first` is `below` or `above`.
/// Gives false if there is none.
template <class = OnUse>
TACMAP_DETAIL_INLINE bool claim_caption(const MarkPainter& painter, const Look& look, const Spot& spot, Room& room,
                                        Side first, CaptionPlace& place) {
    if (look.caption.empty()) return false;
    // In a crowd the caption stands a cell from its icon, so that the two never share one.
    const CaptionPlaces places = painter.places_for(look, spot, room.grain());
    const Side second = first == Side::below ? Side::above : Side::below;
    if (look.size > 0 && places.is_far_from_edge()) {
        return room.claim_first(place, places.centred_on(first), places.centred_on(second),
                                places.centred_on(Side::right), places.centred_on(Side::left));
    }
    if (!painter.canvas().frame().contains(spot.center)) return false;
    return claim_sliding(CaptionPlaces(places), look.size > 0 ? first : Side::middle, room, place);
}

/// What a part of a scene is asked to do. A part that is drawn later may have the first choice of room, so each can
/// take its room without drawing (SCENE-2).
enum class Pass : std::uint8_t {
    draw,
    take_room,      ///< As a draw does, for icons and captions.
    take_top_icons  ///< Only for the icons that callouts yield to.
};

/// Draws an icon, or takes its room, or both.
template <bool Draws>
struct IconStep {
    const MarkPainter& painter;
    Room* room;

    TACMAP_DETAIL_INLINE void operator()(const Look& look, const Spot& spot) const {
        if (room != nullptr && look.size > 0) room->take(painter.body_of(look, spot));
        if constexpr (Draws) painter.draw_icon(look, spot);
    }
};

template <class = OnUse>
struct BasicCaptionStep {
    const MarkPainter& painter;
    bool writes;
    Room& room;
    std::size_t mark;

    TACMAP_DETAIL_INLINE void operator()(const Look& look, const Spot& spot) const {
        CaptionPlace place;
        if (!claim_caption(painter, look, spot, room, Side::below, place)) return;
        if (writes) return painter.write(look, place);
        if (room.placed != nullptr) room.placed->add({mark, place});
    }
};
using CaptionStep = BasicCaptionStep<>;

/// A surface's marks have `size()`, and for each index `rank(i)`, `has_text(i)` and `visit<Parts>(i, visit)`. That
/// calls `visit(const Look&, const Spot&)` for each place where the mark shows. It borrows the marks and the painter.
template <class Marks>
class Crowd {
public:
    /// Chains the marks of each rank together, in list order.
    // NOLINTNEXTLINE(clang-analyzer-optin.cplusplus.UninitializedObject): only what is in use is written or read.
    Crowd(const Marks& marks, const MarkPainter& painter) : marks_(marks), painter_(painter) {
        std::uint64_t in_use[rank_count / 64]{};
        for (std::size_t i = marks.size(); i-- > 0;) {
            const unsigned rank = marks.rank(i);
            const std::uint64_t bit = std::uint64_t{1} << (rank % 64);
            if ((in_use[rank / 64] & bit) == 0) {
                first_[rank] = most_chained;
                in_use[rank / 64] |= bit;
            }
            if (rank < lowest_with_text_ || rank > highest_with_text_) note_text(i, rank);
            if (i >= most_chained) continue;
            next_[i] = first_[rank];
            first_[rank] = static_cast<std::uint16_t>(i);
        }
        for (unsigned word = 0; word < rank_count / 64; ++word) {
            for (std::uint64_t bits = in_use[word]; bits != 0; bits &= bits - 1) {
                ranks_[count_++] = static_cast<std::uint16_t>(64 * word + lowest_bit(bits));
            }
        }
    }

    void run(Pass pass, Room& room) const {
        const bool draws = pass == Pass::draw;
        // Icons that every caption yields to take their room as they are drawn, which spares reading them again.
        const unsigned taken_from = draws && lowest_with_text_ < rank_count ? highest_with_text_ : rank_count;
        for (std::size_t level = 0; draws && level < count_; ++level) {
            do_icons<true>(ranks_[level], ranks_[level] >= taken_from ? &room : nullptr);
        }
        const unsigned lowest = draws ? lowest_with_text_ : pass == Pass::take_room ? 0 : callout_rank;
        for (std::size_t level = count_; level > 0 && ranks_[level - 1] >= lowest; --level) {
            const unsigned rank = ranks_[level - 1];
            if (rank < taken_from) do_icons<false>(rank, &room);
            if (pass != Pass::take_top_icons) place_captions(rank, room, draws);
        }
        if (pass == Pass::take_room && room.placed != nullptr) room.placed->finish();
    }

    /// For a crowd whose captions have their places already.
    void draw_icons() const {
        for (std::size_t level = 0; level < count_; ++level) do_icons<true>(ranks_[level], nullptr);
    }

private:
    /// The stack holds no more links than this. The rest of a longer list is searched for each rank.
    static constexpr std::uint16_t most_chained = 4096;

    void note_text(std::size_t i, unsigned rank) {
        if (!marks_.has_text(i)) return;
        lowest_with_text_ = lesser(lowest_with_text_, rank);
        highest_with_text_ = greater(highest_with_text_, rank);
    }

    /// The mark of a rank that is at `link`, or else the first that is `from` on and not chained. With none, the size.
    TACMAP_DETAIL_INLINE std::size_t follow(std::size_t link, std::size_t from, unsigned rank) const {
        if (link < most_chained) return link;
        while (from < marks_.size() && count_ > 1 && marks_.rank(from) != rank) ++from;
        return from;
    }
    TACMAP_DETAIL_INLINE std::size_t first_of(unsigned rank) const { return follow(first_[rank], most_chained, rank); }
    TACMAP_DETAIL_INLINE std::size_t after(std::size_t i, unsigned rank) const {
        return i < most_chained ? follow(next_[i], most_chained, rank) : follow(most_chained, i + 1, rank);
    }

    template <bool Draws>
    void do_icons(unsigned rank, Room* room) const {
        for (std::size_t i = first_of(rank), end = marks_.size(); i < end; i = after(i, rank)) {
            marks_.template visit<Parts::icon>(i, IconStep<Draws>{painter_, room});
        }
    }

    void place_captions(unsigned rank, Room& room, bool writes) const {
        for (std::size_t i = first_of(rank), end = marks_.size(); i < end; i = after(i, rank)) {
            if (marks_.has_text(i)) marks_.template visit<Parts::all>(i, CaptionStep{painter_, writes, room, i});
        }
    }

    const Marks& marks_;
    const MarkPainter& painter_;
    std::size_t count_ = 0;
    unsigned lowest_with_text_ = rank_count, highest_with_text_ = 0;
    std::uint16_t ranks_[rank_count];  ///< Those in use, from the lowest.
    std::uint16_t first_[rank_count];  ///< For each rank. `most_chained` ends a chain.
    std::uint16_t next_[most_chained];
};

}  // namespace tacmap::detail
