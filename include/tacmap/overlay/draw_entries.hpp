// Draws owned entries, asking the host where the live ones are.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/callback.hpp"
#include "../map/canvas.hpp"
#include "../map/draw_contacts.hpp"
#include "entries.hpp"

namespace tacmap {

/// What the person at the screen is doing. Entries show only while `playing` (ENTRY-5).
enum class ViewerState : std::uint8_t { playing, observer, postmortem };

/// Resolves entries' keys. An entry whose key gives nothing, or nothing finite, is not drawn (ENTRY-4).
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

inline Vec reach_of(const Entry& entry, Vec step) { return to_vec(entry.position) + step * wide(entry.radius); }

template <class Sink>
void draw_sweep(const Canvas& canvas, const Entry& entry, const Ink& ink, Sink& sink) {
    const int pieces = entry.arc > 180 ? 2 : 1;  // A wider sector is not convex.
    const double piece_arc = wide(entry.arc) / pieces;
    const int steps = greater(static_cast<int>(std::ceil(piece_arc / circle_step_degrees)), 1);
    const double start = std::fmod(wide(entry.heading), 360.0) - mul(wide(entry.arc), 0.5);
    for (int piece = 0; piece < pieces; ++piece) {
        Corners sector;
        sector.push_back(to_vec(entry.position));
        for (int step = 0; step <= steps; ++step) {
            sector.push_back(reach_of(entry, bearing(start + rounded(piece_arc * (piece * steps + step) / steps))));
        }
        keep_in_box(sector, canvas.bounds());
        canvas.fill(canvas.to_pixels(sector), ink, sink);
    }
}

template <class Sink>
void draw_entry(const MapProjection& projection, const Canvas& canvas, const Entry& entry, Sink& sink) {
    const Ink ink{Layer::entries, entry.color, entry.owner};
    if (entry.kind == EntryKind::icon) {
        const Pixel pixel = projection.to_pixel(entry.position);
        if (entry.size == 0 || !shows(projection, canvas, entry.position, pixel)) return;
        Contact icon{entry.owner, entry.position, entry.color, entry.size, entry.image, entry.heading};
        icon.upright = entry.upright;
        draw_mark(projection, canvas, icon, pixel, Layer::entries, sink);
    } else if (entry.kind == EntryKind::range_ring) {
        Corners ring;
        for (int step = 0; step <= circle_steps; ++step) ring.push_back(reach_of(entry, circle_corner(step)));
        canvas.stroke(ring, entry.size, ink, sink);
    } else if (entry.kind == EntryKind::direction) {
        const Vec ends[] = {to_vec(entry.position), reach_of(entry, bearing(wide(entry.heading)))};
        canvas.stroke(ends, entry.size, ink, sink);
    } else {
        draw_sweep(canvas, entry, ink, sink);
    }
}
}  // namespace detail

/// Calls `sink(const DrawCommand&)` for each entry that shows. A hidden entry's keys are never resolved (ENTRY-5).
template <std::size_t Capacity, class Sink>
void draw_entries(const MapProjection& projection, const EntryTable<Capacity>& entries, ViewerState viewer,
                  const LiveKeys& keys, Sink&& sink) {
    if (viewer != ViewerState::playing) return;
    const detail::Canvas canvas(projection);
    entries.for_each([&](const Entry& stored) {
        if (!stored.visible) return;
        if (const auto entry = detail::resolved(stored, keys)) detail::draw_entry(projection, canvas, *entry, sink);
    });
}

}  // namespace tacmap
