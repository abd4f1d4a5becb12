// Entries: icons, rings, lines and sectors that a feature of the game adds to the minimap.
// Unlike a contact, an entry stays until it is removed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/color.hpp"
#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../core/result.hpp"
#include "../detail/base/maybe.hpp"
#include "../map/contact.hpp"

namespace tacmap {

enum class EntryKind : std::uint8_t {
    icon,        ///< A square or a sprite.
    range_ring,  ///< A circle of `radius`.
    direction,   ///< A line of length `radius` along the heading.
    sweep,       ///< A filled sector of `radius`, which is `arc` degrees wide and centred on the heading.
};

/// One thing to show. It keeps the position and heading that it was given, unless it has keys for them
/// (DRAW-7, ENTRY-4).
struct Entry {
    EntryKind kind = EntryKind::icon;
    HostId owner = 0;  ///< The feature that added it.
    WorldPoint position{};
    float heading = 0;                     ///< Degrees clockwise from north.
    std::optional<HostId> position_key{};  ///< If set, each draw asks LiveKeys for this thing's position.
    std::optional<HostId> heading_key{};   ///< The same for its heading, such as a turret's.
    float radius = 0;                      ///< In world units, so it grows with the zoom.
    float arc = 0;                         ///< Degrees, from 0 to 360.
    Color color{};                         ///< Entries lie over the contacts, so give a sweep a low alpha.
    float size = 1;                        ///< An icon's side or a line's width, in logical units.
    std::optional<ImageId> image{};        ///< An icon's sprite.
    bool visible = true;
    bool upright = false;      ///< An icon's sprite ignores the heading, and does not turn with the map.
    bool edge_marker = false;  ///< An icon that leaves the frame stays at the edge, as `edge_look` says (ENTRY-10).
    EdgeLook edge_look = EdgeLook::arrow;
    std::uint8_t priority = 0;     ///< An entry with a higher one is drawn later, and so on top (ENTRY-11).
    InFog in_fog = InFog::hidden;  ///< In a scene that has a `sight`, its position decides for all of it (FOG-18).
};

/// Names one entry, until that is removed. The handle is then stale. The default one names no entry (ENTRY-1).
struct EntryHandle {
    std::uint32_t index = 0;
    std::uint64_t generation = 0;
};

constexpr bool operator==(EntryHandle a, EntryHandle b) { return a.index == b.index && a.generation == b.generation; }
constexpr bool operator!=(EntryHandle a, EntryHandle b) { return !(a == b); }

/// Holds up to `Capacity` entries. It never drops one to make room for another.
/// Every call that takes a handle refuses a stale one.
template <std::size_t Capacity = 32>
class EntryTable {
    static_assert(Capacity > 0, "a capacity must be at least 1");

public:
    /// Adds an entry, and gives its handle. Refuses an enum out of range, a non-finite number, a negative radius or
    /// size, an arc outside 0 to 360, and a full table (ENTRY-3).
    Result<EntryHandle> add(const Entry& entry) {
        if (const auto valid = validate(entry); !valid) return valid.error();
        for (std::uint32_t index = 0; index < Capacity; ++index) {
            Slot& slot = table_[index];
            if (slot.entry) continue;
            slot = {entry, slot.generation + 1};
            return EntryHandle{index, slot.generation};
        }
        return Error::too_many_entries;
    }

    /// Gives a copy of an entry. To change it, pass the copy to update().
    Result<Entry> get(EntryHandle handle) const {
        if (!holds(handle)) return Error::stale_handle;
        return *table_[handle.index].entry;
    }

    /// Replaces an entry, which keeps its handle. Refuses an entry that add() would find bad.
    Result<void> update(EntryHandle handle, const Entry& entry) {
        if (!holds(handle)) return Error::stale_handle;
        const auto valid = validate(entry);
        if (valid) table_[handle.index].entry = entry;
        return valid;
    }

    Result<void> remove(EntryHandle handle) {
        if (!holds(handle)) return Error::stale_handle;
        table_[handle.index].entry.reset();
        return {};
    }

    /// Removes every entry of one owner, and returns how many there were. Call it when a feature stops (ENTRY-6).
    std::size_t remove_owner(HostId owner) {
        const std::size_t before = size();
        for (Slot& slot : table_) {
            if (slot.entry && slot.entry->owner == owner) slot.entry.reset();
        }
        return before - size();
    }

    /// Removes every entry. Their handles never become valid again.
    void clear() {
        for (Slot& slot : table_) slot.entry.reset();
    }

    std::size_t size() const {
        std::size_t count = 0;
        for_each([&count](const Entry&) { ++count; });
        return count;
    }

    /// Calls `visit(const Entry&)` for each entry, in the order of their handles' indices.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (const Slot& slot : table_) {
            if (slot.entry) visit(*slot.entry);
        }
    }

    /// Like for_each(), but calls `visit(EntryHandle, const Entry&)`.
    template <class Visit>
    void for_each_with_handle(Visit&& visit) const {
        for (std::uint32_t index = 0; index < Capacity; ++index) {
            if (const Slot& slot = table_[index]; slot.entry) visit(EntryHandle{index, slot.generation}, *slot.entry);
        }
    }

private:
    struct Slot {
        detail::Maybe<Entry> entry;
        std::uint64_t generation = 0;
    };

    bool holds(EntryHandle handle) const {
        return handle.index < Capacity && table_[handle.index].entry &&
               table_[handle.index].generation == handle.generation;
    }

    static Result<void> validate(const Entry& entry) {
        if (entry.kind > EntryKind::sweep || entry.edge_look > EdgeLook::itself || entry.in_fog > InFog::shown) {
            return Error::bad_enum;
        }
        if (!is_finite(entry.position)) return Error::point_not_finite;
        if (!detail::all_finite(entry.heading)) return Error::heading_not_finite;
        if (!detail::all_finite(entry.radius, entry.arc, entry.size) || entry.radius < 0 || entry.size < 0 ||
            entry.arc < 0 || entry.arc > 360) {
            return Error::bad_entry;
        }
        return {};
    }

    Slot table_[Capacity];
};

}  // namespace tacmap
