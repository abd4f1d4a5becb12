// Draws entries, and asks the host where the things that they follow are.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/callback.hpp"
#include "../detail/base/maybe.hpp"
#include "../detail/base/priority.hpp"
#include "../detail/overlay/entry_painter.hpp"
#include "../map/draw_contacts.hpp"
#include "entries.hpp"

namespace tacmap {

/// What the person at the screen is doing. Entries show only while `playing` (ENTRY-5).
enum class ViewerState : std::uint8_t { playing, observer, postmortem };

/// The host's functions that give the position or heading for an entry's key.
/// If one gives none, or a number that is not finite, that entry is not drawn (ENTRY-4).
struct LiveKeys {
    Callback<std::optional<WorldPoint>(HostId key)> position{};
    Callback<std::optional<float>(HostId key)> heading{};
};

/// Draws the visible entries to a sink, a DrawList or a Mesh. It draws nothing unless `viewer` is `playing`.
/// It never asks `keys` about an entry that is not `visible`. It leaves out those that `sight` hides (ENTRY-5, FOG-18).
template <std::size_t Capacity, class Sink>
void draw_entries(const MapProjection& projection, const EntryTable<Capacity>& entries, ViewerState viewer,
                  const LiveKeys& keys, const FogView& sight, Sink&& sink) {
    if (viewer != ViewerState::playing) return;
    const detail::Canvas canvas = detail::canvas_of(projection, sink);
    detail::in_priority_order([&](auto&& is_due) {
        entries.for_each_with_handle([&](EntryHandle handle, const Entry& stored) {
            if (!stored.visible || !is_due(stored.priority)) return;
            const detail::Maybe<Entry> entry = detail::resolved(stored, keys);
            if (entry && sight.shows(entry->position, entry->in_fog))
                detail::draw_entry(projection, canvas, *entry, handle);
        });
    });
}

/// The same with no fog.
template <std::size_t Capacity, class Sink>
void draw_entries(const MapProjection& projection, const EntryTable<Capacity>& entries, ViewerState viewer,
                  const LiveKeys& keys, Sink&& sink) {
    draw_entries(projection, entries, viewer, keys, FogView{}, sink);
}

}  // namespace tacmap
