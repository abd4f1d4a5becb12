// Last-known positions: the buildings that a player remembers in the fog.
#pragma once

#include <cstddef>
#include <type_traits>

#include "../core/contact_view.hpp"
#include "../core/result.hpp"
#include "../core/span.hpp"
#include "../detail/fog/ghost_list.hpp"
#include "fog.hpp"

namespace tacmap {

/// Remembers how each building looked when it was last in sight, until the player looks at its place again.
/// `Item` is Contact, or any plain struct of the host's that has an `id` and a WorldPoint `position`.
/// `Capacity` is how many it can remember, counting those that are in sight.
template <class Item, std::size_t Capacity = 1024>
class Ghosts {
    static_assert(Capacity > 0, "a capacity must be at least 1");
    static_assert(std::is_trivially_copyable_v<Item>, "an item is copied and kept, so it must own nothing");

public:
    /// Call it each tick, once the fog is up to date, with all the things that leave ghosts, in sight or not.
    /// A Contact that shows in fog anyway, by its `in_fog`, leaves no ghost.
    /// It reads only the position of one that is out of sight. Returns how many it could not remember, because there
    /// was no room or another had the same id (FOG-16).
    [[nodiscard]] std::size_t update(const Fog& fog, const ContactView<Item>& things) {
        return detail::GhostList<Item>(items_, counts_).update(detail::planes_of(fog), things);
    }

    /// The things that are out of sight, as they were last seen, in order of id. Give them to MapScene::ghosts.
    /// The list lasts until the next change.
    Span<const Item> out_of_sight() const TACMAP_DETAIL_LIFETIMEBOUND { return {items_, counts_.ghosts}; }

    /// Adds a ghost, in place of any with its id: one from a saved game, or a base that is known from the start.
    /// Refuses a position that is not finite, and a ghost for which there is no room (FOG-17).
    Result<void> remember(const Item& ghost) { return detail::GhostList<Item>(items_, counts_).remember(ghost); }

    /// Forgets everything.
    void clear() { counts_ = {}; }

private:
    Item items_[Capacity]{};
    detail::GhostCounts counts_;
};

}  // namespace tacmap
