// Sorts in place, without the cost of compiling <algorithm>.
#pragma once

#include <cstddef>

namespace tacmap::detail {

/// Puts `item` at `place` of a heap, or as far below as it belongs. The heap's first item is the last by `before`.
template <class T, class Before>
void sift_down(T* heap, std::size_t count, std::size_t place, T item, const Before& before) {
    for (std::size_t child = 2 * place + 1; child < count; child = 2 * place + 1) {
        if (child + 1 < count && before(heap[child], heap[child + 1])) ++child;
        if (!before(item, heap[child])) break;
        heap[place] = heap[child];
        place = child;
    }
    heap[place] = item;
}

template <class T, class Before>
void make_heap(T* items, std::size_t count, const Before& before) {
    for (std::size_t place = count / 2; place-- > 0;) sift_down(items, count, place, items[place], before);
}

/// Ties do not keep their order.
template <class T, class Before>
void heap_sort(T* items, std::size_t count, const Before& before) {
    detail::make_heap(items, count, before);
    while (count > 1) {
        const T moved = items[--count];
        items[count] = items[0];
        sift_down(items, count, 0, moved, before);
    }
}

}  // namespace tacmap::detail
