// Draws entries, and asks the host where the things that they follow are.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/callback.hpp"
#include "../detail/base/priority.hpp"
#include "../detail/draw/arcs.hpp"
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

namespace detail {
inline std::optional<Entry> resolved(Entry entry, const LiveKeys& keys) {
    if (entry.position_key) {
        const std::optional<WorldPoint> position = keys.position(*entry.position_key);
        if (!position || !is_finite(*position)) return std::nullopt;
        entry.position = *position;
    }
    if (entry.heading_key) {
        const std::optional<float> heading = keys.heading(*entry.heading_key);
        if (!heading || !all_finite(*heading)) return std::nullopt;
        entry.heading = *heading;
    }
    return entry;
}

inline void draw_entry(const MapProjection& projection, const Canvas& canvas, const Entry& entry, EntryHandle handle) {
    const Ink ink{Layer::entries, entry.color, entry.owner, {SourceKind::entry, handle.index, handle.generation}};
    if (entry.kind == EntryKind::icon) {
        const Contact icon{entry.owner,   entry.position,    entry.color,   entry.size,     entry.image,
                           entry.heading, entry.edge_marker, entry.upright, entry.edge_look};
        return draw_contact(projection, canvas, icon, entry.position, ink);
    }
    const Circle reach{to_vec(entry.position), wide(entry.radius)};
    canvas.for_each_copy(reach.box(), [&](Vec shift) {
        const Circle circle = reach.moved(shift);
        if (entry.kind == EntryKind::range_ring) {
            stroke(canvas, circle, entry.size, ink);
        } else if (entry.kind == EntryKind::direction) {
            const Vec ends[] = {circle.center, circle.at(bearing(wide(entry.heading)))};
            stroke(canvas, ends, entry.size, ink);
        } else {
            const double start = std::fmod(wide(entry.heading), 360.0) - mul(wide(entry.arc), 0.5);
            fill_sector(canvas, circle, start, wide(entry.arc), ink);
        }
    });
}
}  // namespace detail

/// Draws the visible entries to a sink, a DrawList or a Mesh. It draws nothing unless `viewer` is `playing`.
/// It never asks `keys` about an entry that is hidden (ENTRY-5).
template <std::size_t Capacity, class Sink>
void draw_entries(const MapProjection& projection, const EntryTable<Capacity>& entries, ViewerState viewer,
                  const LiveKeys& keys, Sink&& sink) {
    if (viewer != ViewerState::playing) return;
    const detail::Canvas canvas = detail::canvas_of(projection, sink);
    detail::in_priority_order([&](auto&& is_due) {
        entries.for_each_with_handle([&](EntryHandle handle, const Entry& stored) {
            if (!stored.visible || !is_due(stored.priority)) return;
            const std::optional<Entry> entry = detail::resolved(stored, keys);
            if (entry) detail::draw_entry(projection, canvas, *entry, handle);
        });
    });
}

}  // namespace tacmap
