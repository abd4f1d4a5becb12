// The bookkeeping of ghosts, over room of any size.
#pragma once

#include <cstddef>
#include <cstring>
#include <type_traits>

#include "../../core/contact_view.hpp"
#include "../../core/result.hpp"
#include "../../core/span.hpp"
#include "../../map/contact.hpp"
#include "planes.hpp"

namespace tacmap::detail {

struct GhostCounts {
    std::size_t ghosts = 0;
    std::size_t all = 0;
};

/// `room` holds the ghosts in order of id, and then the things that were in sight at the last update.
template <class Item>
class GhostList {
public:
    GhostList(Span<Item> room, GhostCounts& counts) : items_(room.data()), capacity_(room.size()), counts_(counts) {}

    /// Returns how many things were lost, to a lack of room or to another with their id (FOG-16).
    std::size_t update(const FogPlanes& fog, const ContactView<Item>& things) {
        // Whatever was remembered at a place that is in sight is forgotten. The rest are ghosts, or now become ghosts.
        const std::size_t remembered = counts_.all;
        counts_ = {};
        std::size_t out_of_sight = 0;
        for (std::size_t i = 0; i < remembered; ++i) {
            if (fog.state_at(items_[i].position) == FogState::visible) continue;
            add_ghost(items_[i]);
            ++out_of_sight;
        }

        std::size_t left_out = out_of_sight - counts_.ghosts;
        const PointView& positions = things.positions();
        for (std::size_t i = 0; i < positions.size(); ++i) {
            const WorldPoint position = on_ground(positions[i]);
            if (fog.state_at(position) != FogState::visible) continue;
            things.visit(i, [&](Item thing) {
                if constexpr (std::is_same_v<Item, Contact>) {
                    if (thing.in_fog == InFog::shown || thing.in_fog == InFog::shown_if_explored) return;
                }
                thing.position = position;
                if (!note_in_sight(thing)) ++left_out;
            });
        }
        return left_out;
    }

    Result<void> remember(const Item& ghost) {
        if (!is_finite(ghost.position)) return Error::point_not_finite;
        if (counts_.all == capacity_ && !has_id_of(place_of(ghost), ghost)) return Error::too_many_ghosts;
        add_ghost(ghost);
        return {};
    }

private:
    /// Where a ghost with this item's id is, or would go.
    Item* place_of(const Item& item) const {
        std::size_t low = 0;
        for (std::size_t high = counts_.ghosts; low < high;) {
            const std::size_t middle = (low + high) / 2;
            if (items_[middle].id < item.id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return items_ + low;
    }

    /// Moves the items from `first` on, so that they start at `to`.
    void move_rest(const Item* first, void* to) {
        std::memmove(to, first, static_cast<std::size_t>(items_ + counts_.all - first) * sizeof(Item));
    }

    bool has_id_of(const Item* place, const Item& item) const {
        return place != items_ + counts_.ghosts && place->id == item.id;
    }

    /// It takes a copy, since the ghost may be one of the items that it moves.
    void add_ghost(Item ghost) {
        Item* const place = place_of(ghost);
        if (!has_id_of(place, ghost)) {
            move_rest(place, place + 1);
            counts_ = {counts_.ghosts + 1, counts_.all + 1};
        }
        *place = ghost;
    }

    /// A thing that is seen at a new place leaves no ghost at its old one. False if there is no room for it.
    bool note_in_sight(const Item& thing) {
        if (Item* const place = place_of(thing); has_id_of(place, thing)) {
            move_rest(place + 1, place);
            counts_ = {counts_.ghosts - 1, counts_.all - 1};
        }
        if (counts_.all == capacity_) return false;
        items_[counts_.all++] = thing;
        return true;
    }

    Item* items_;
    std::size_t capacity_;
    GhostCounts& counts_;
};

}  // namespace tacmap::detail
