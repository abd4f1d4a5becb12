// Sorts in linear time, without the cost of compiling <algorithm>.
#pragma once

#include <cstddef>
#include <cstdint>

namespace tacmap::detail {

/// Puts the items in rising order of `key(item)`, a 64-bit unsigned number. Ties keep their order.
/// `spare` has room for as many. Returns whichever of the two holds the result.
template <class T, class Key>
T* radix_sort(T* items, T* spare, std::size_t count, Key key) {
    std::uint64_t bits_in_use = 0;
    for (std::size_t i = 0; i < count; ++i) bits_in_use |= key(items[i]);
    for (unsigned shift = 0; shift < 64 && bits_in_use >> shift != 0; shift += 8) {
        const auto digit = [&](T item) { return static_cast<std::uint8_t>(key(item) >> shift); };
        std::size_t starts[257] = {};
        for (std::size_t i = 0; i < count; ++i) ++starts[digit(items[i]) + 1];
        const auto highest = static_cast<std::size_t>(bits_in_use >> shift & 0xFFU);
        for (std::size_t i = 1; i <= highest; ++i) starts[i] += starts[i - 1];
        for (std::size_t i = 0; i < count; ++i) spare[starts[digit(items[i])]++] = items[i];
        T* const sorted = spare;
        spare = items;
        items = sorted;
    }
    return items;
}

}  // namespace tacmap::detail
