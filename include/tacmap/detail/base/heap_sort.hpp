// Sorts in place, without the cost of compiling <algorithm>.
#pragma once

#include <cstddef>

namespace tacmap::detail {

/// `precedes(a, b)` is a strict order with no ties.
template <class T, class Precedes>
void heap_sort(T* items, std::size_t count, Precedes precedes) {
    const auto sink = [&](T item, std::size_t at, std::size_t end) {
        for (std::size_t child = 2 * at + 1; child < end; child = 2 * at + 1) {
            if (child + 1 < end && precedes(items[child], items[child + 1])) ++child;
            if (!precedes(item, items[child])) break;
            items[at] = items[child];
            at = child;
        }
        items[at] = item;
    };
    for (std::size_t i = count / 2; i > 0; --i) sink(items[i - 1], i - 1, count);
    for (std::size_t end = count; end > 1; --end) {
        const T last = items[end - 1];
        items[end - 1] = items[0];
        sink(last, 0, end - 1);
    }
}

}  // namespace tacmap::detail
