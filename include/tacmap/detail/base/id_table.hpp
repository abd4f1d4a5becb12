// Finding a record by its id in constant time, with no heap.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tacmap::detail {

/// With this many slots for each record, most searches end at the first slot that they try.
inline constexpr std::size_t slots_per_record = 3;

/// The slot of a hash table that belongs to an id. It holds the record's index plus one, or 0 if the id is not in the
/// table; assign to it to add the id. At least one slot is 0.
template <class Slot, class Record>
Slot& slot_of(std::uint64_t id, const Record* records, Slot* table, std::size_t slot_count) {
    const std::uint64_t scattered = id * 0x9E3779B97F4A7C15U >> 32U;
    Slot* slot = table + (scattered * slot_count >> 32U);
    while (*slot != 0 && records[*slot - 1].id != id) {
        if (++slot == table + slot_count) slot = table;
    }
    return *slot;
}

}  // namespace tacmap::detail
