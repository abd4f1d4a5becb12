// The indices of quads and strips, which repeat.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>
#include <utility>

#include "../base/lanes.hpp"
#include "../geometry/four.hpp"

namespace tacmap::detail {

/// Triangles that are repeated, `Step` vertices apart. Their indices are offsets from their first vertex.
/// Several indices are written as one word. Adding the same to each of them works in either byte order.
template <std::uint32_t Step, std::uint16_t... Offsets>
class IndexPattern {
public:
    static constexpr std::size_t size = sizeof...(Offsets);

    /// Writes them so many times, from the vertex whose index is `first`.
    template <class Index>
    TACMAP_DETAIL_INLINE static void put(Index* to, std::size_t first, std::size_t repeats) {
        using Pair = std::conditional_t<sizeof(Index) == 2, std::uint32_t, std::uint64_t>;
        constexpr std::uint64_t ones = ~std::uint64_t{0} / static_cast<Index>(-1);
        constexpr std::size_t block = 8 / sizeof(Index);  // So many repeats fill whole Words.
        if (repeats >= block) {
            Words base = Words{} + first * ones;
            first += repeats / block * block * Step;
            for (; repeats >= block; repeats -= block, to += block * size, base += block * Step * ones)
                put_words(to, base, std::make_index_sequence<8 * size / sizeof(Words)>{});
        }
        for (; repeats > 0; --repeats, to += size, first += Step)
            put_words(to, static_cast<Pair>(first * ones), std::make_index_sequence<size / 2>{});
    }

private:
    template <class Index>
    static constexpr Index offsets[] = {Offsets..., (Offsets + Step)..., (Offsets + 2 * Step)...,
                                        (Offsets + 3 * Step)...};

    template <class Index, class Word, std::size_t... Places>
    TACMAP_DETAIL_INLINE static void put_words(Index* to, Word base, std::index_sequence<Places...> /*places*/) {
        constexpr std::size_t each = sizeof(Word) / sizeof(Index);
        (store<Word>(to + each * Places, base + load<Word>(offsets<Index> + each * Places)), ...);
    }
};

using SeparateQuads = IndexPattern<4, 0, 1, 2, 0, 2, 3>;
using Strip = IndexPattern<2, 0, 2, 3, 0, 3, 1>;
using TripleStrip = IndexPattern<4, 0, 4, 5, 0, 5, 1, 1, 5, 6, 1, 6, 2, 2, 6, 7, 2, 7, 3>;

}  // namespace tacmap::detail
