// Draws a list of marks with no state: the icons by rank, and then each caption that finds room (TAG-3, TAG-15).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "painter.hpp"

namespace tacmap::detail {

/// Finds the first side of a mark on which its caption has room, and takes that room. `first` is `below` or `above`.
TACMAP_DETAIL_INLINE std::optional<CaptionPlace> claim_caption(const MarkPainter& painter, const Look& look,
                                                               const Spot& spot, Room& room, Side first = Side::below) {
    if (look.caption.empty() || !painter.canvas().frame().contains(spot.center)) return std::nullopt;
    // In a crowd the caption stands a cell from its icon, so that the two never share one.
    const CaptionPlaces places = painter.places_for(look, spot, room.grain());
    const Side sides[] = {first, first == Side::below ? Side::above : Side::below, Side::right, Side::left};
    for (const Side side : sides) {
        const std::optional<CaptionPlace> place = places.on(look.size == 0 ? Side::middle : side);
        if (place && room.claim(place->box)) return place;
        if (look.size == 0) break;
    }
    return std::nullopt;
}

/// What a part of a scene is asked to do. A part that is drawn later may have the first choice of room, so each can
/// take its room without drawing (SCENE-2).
enum class Pass : std::uint8_t {
    draw,
    take_room,      ///< As a draw does, for icons and captions.
    take_top_icons  ///< Only for the icons that callouts yield to.
};

/// A surface's marks have `size()`, and for each index `rank(i)`, `has_text(i)` and `visit(i, visit)`. That calls
/// `visit(const Look&, const Spot&)` for each place where the mark shows.
/// With no memory to sort in, the list is read again for each rank that is in use. It borrows the marks and the
/// painter.
template <class Marks>
class Crowd {
public:
    Crowd(const Marks& marks, const MarkPainter& painter) : marks_(marks), painter_(painter) {
        for (std::size_t i = 0; i < marks.size(); ++i) {
            const unsigned rank = marks.rank(i);
            in_use_[rank / 64] |= std::uint64_t{1} << (rank % 64);
            if (marks.has_text(i)) lowest_with_text_ = lesser(lowest_with_text_, rank);
        }
        for (unsigned word = 0; word < rank_count / 64; ++word) {
            for (std::uint64_t bits = in_use_[word]; bits != 0; bits &= bits - 1) {
                ranks_[count_++] = static_cast<std::uint16_t>(64 * word + lowest_bit(bits));
            }
        }
    }

    void run(Pass pass, Room& room) const {
        if (pass == Pass::draw) draw_icons();
        const unsigned lowest = pass == Pass::draw ? lowest_with_text_ : pass == Pass::take_room ? 0 : callout_rank;
        for (std::size_t level = count_; level > 0 && ranks_[level - 1] >= lowest; --level) {
            take_icons(ranks_[level - 1], room);
            if (pass != Pass::take_top_icons) place_captions(ranks_[level - 1], room, pass == Pass::draw);
        }
    }

private:
    void draw_icons() const {
        for (std::size_t level = 0; level < count_; ++level) {
            for (std::size_t i = 0; i < marks_.size(); ++i) {
                if (marks_.rank(i) != ranks_[level]) continue;
                marks_.visit(i, [this](const Look& look, const Spot& spot) { painter_.draw_icon(look, spot); });
            }
        }
    }

    void take_icons(unsigned rank, Room& room) const {
        for (std::size_t i = 0; i < marks_.size(); ++i) {
            if (marks_.rank(i) != rank) continue;
            marks_.visit(i, [&](const Look& look, const Spot& spot) {
                if (look.size > 0) room.take(painter_.body_of(look, spot));
            });
        }
    }

    void place_captions(unsigned rank, Room& room, bool writes) const {
        for (std::size_t i = 0; i < marks_.size(); ++i) {
            if (marks_.rank(i) != rank || !marks_.has_text(i)) continue;
            marks_.visit(i, [&](const Look& look, const Spot& spot) {
                const std::optional<CaptionPlace> place = claim_caption(painter_, look, spot, room);
                if (place && writes) painter_.write(look, *place);
            });
        }
    }

    const Marks& marks_;
    const MarkPainter& painter_;
    std::uint64_t in_use_[rank_count / 64]{};
    std::uint16_t ranks_[rank_count]{};  ///< Those in use, from the lowest.
    std::size_t count_ = 0;
    unsigned lowest_with_text_ = rank_count;
};

}  // namespace tacmap::detail
