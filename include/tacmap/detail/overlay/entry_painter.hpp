// Draws one entry: an icon, a range ring, a direction or a sweep.
#pragma once

#include <cmath>
#include <optional>

#include "../../overlay/entries.hpp"
#include "../base/maybe.hpp"
#include "../base/on_use.hpp"
#include "../draw/arcs.hpp"
#include "../map/contact_painter.hpp"

namespace tacmap::detail {

/// The entry with the position and heading that the host's LiveKeys give it, or none if they cannot (ENTRY-4).
template <class Keys>
Maybe<Entry> resolved(Entry entry, const Keys& keys) {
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

template <class = OnUse>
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

}  // namespace tacmap::detail
