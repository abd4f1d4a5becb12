// Marks that a feature adds to the minimap and owns, beside the host's contacts.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "../core/color.hpp"
#include "../core/geometry.hpp"
#include "../core/ids.hpp"
#include "../core/result.hpp"
#include "../map/contact.hpp"

namespace tacmap {

enum class EntryKind : std::uint8_t {
    icon,        ///< A square or a sprite.
    range_ring,  ///< A circle of `radius`.
    direction,   ///< A line of length `radius` along the heading.
    sweep,       ///< A filled sector of `radius`, `arc` wide about the heading.
};

/// One mark (DRAW-7). Its position and heading are snapshots unless it has keys for them (ENTRY-4).
struct Entry {
    EntryKind kind = EntryKind::icon;
    HostId owner = 0;  ///< The feature that added it.
    WorldPoint position{};
    float heading = 0;                     ///< Degrees clockwise from north.
    std::optional<HostId> position_key{};  ///< Whose position it follows, resolved at each draw.
    std::optional<HostId> heading_key{};   ///< Whose heading it follows: a turret's, say.
    float radius = 0;                      ///< In world units, so it follows the zoom.
    float arc = 0;                         ///< Degrees, from 0 to 360.
    Color color{};                         ///< Entries lie over the contacts, so a sweep wants a low alpha.
    float size = 1;                        ///< An icon's side or a line's width, in logical units.
    std::optional<ImageId> image{};        ///< An icon's sprite.
    bool visible = true;
    bool upright = false;      ///< An icon's sprite ignores the heading, and does not turn with the map.
    bool edge_marker = false;  ///< An icon that leaves the frame stays at the edge, as `edge_look` says (ENTRY-10).
    EdgeLook edge_look = EdgeLook::arrow;
    std::uint8_t priority = 0;  ///< An entry with a higher one is drawn later, and so on top (ENTRY-11).
};

/// Names one entry for as long as it lives. The default handle names none (ENTRY-1).
struct EntryHandle {
    std::uint32_t index = 0;
    std::uint64_t generation = 0;
};

constexpr bool operator==(EntryHandle a, EntryHandle b) { return a.index == b.index && a.generation == b.generation; }
constexpr bool operator!=(EntryHandle a, EntryHandle b) { return !(a == b); }

/// The entries of one minimap. A stale handle is refused, and so is a full table: nothing is evicted.
template <std::size_t Capacity = 32>
class EntryTable {
    static_assert(Capacity > 0, "a capacity must be at least 1");

public:
    /// Refuses an unknown enum, a non-finite value, a negative radius or size, and an arc outside 0..360 (ENTRY-3).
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

    Result<Entry> get(EntryHandle handle) const {
        if (!holds(handle)) return Error::stale_handle;
        return *table_[handle.index].entry;
    }

    /// Replaces an entry, which keeps its handle.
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

    /// Removes all that a feature added, when it stops, and returns how many that was (ENTRY-6).
    std::size_t remove_owner(HostId owner) {
        const std::size_t before = size();
        for (Slot& slot : table_) {
            if (slot.entry && slot.entry->owner == owner) slot.entry.reset();
        }
        return before - size();
    }

    /// Removes every entry. Their handles stay stale for good.
    void clear() {
        for (Slot& slot : table_) slot.entry.reset();
    }

    std::size_t size() const {
        std::size_t count = 0;
        for_each([&count](const Entry&) { ++count; });
        return count;
    }

    /// Calls `visit(const Entry&)` for each entry, by slot.
    template <class Visit>
    void for_each(Visit&& visit) const {
        for (const Slot& slot : table_) {
            if (slot.entry) visit(*slot.entry);
        }
    }

    /// The same with each entry's handle: `visit(EntryHandle, const Entry&)`.
    template <class Visit>
    void for_each_with_handle(Visit&& visit) const {
        for (std::uint32_t index = 0; index < Capacity; ++index) {
            if (const Slot& slot = table_[index]; slot.entry) visit(EntryHandle{index, slot.generation}, *slot.entry);
        }
    }

private:
    struct Slot {
        std::optional<Entry> entry;
        std::uint64_t generation = 0;
    };

    bool holds(EntryHandle handle) const {
        return handle.index < Capacity && table_[handle.index].entry &&
               table_[handle.index].generation == handle.generation;
    }

    static Result<void> validate(const Entry& entry) {
        if (entry.kind > EntryKind::sweep || entry.edge_look > EdgeLook::itself) return Error::bad_enum;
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
