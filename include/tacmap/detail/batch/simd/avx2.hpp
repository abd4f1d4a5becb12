// The operations of sse2.hpp in AVX2. Included by sets.hpp.
// These are the compilers' vector extensions, because <immintrin.h> takes longer to compile than all of tacmap.
#pragma once
#ifdef TACMAP_DETAIL_AVX2

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "layout.hpp"

namespace tacmap::detail::avx2 {

struct Tag {};

inline constexpr std::size_t width = 8;

using Floats = float __attribute__((vector_size(32)));
using Ints = std::int32_t __attribute__((vector_size(32)));
using Doubles = double __attribute__((vector_size(32)));
struct Wide {
    Doubles low, high;
};

using FourFloats = float __attribute__((vector_size(16)));
using Halves = std::uint16_t __attribute__((vector_size(32)));
using Chars = char __attribute__((vector_size(32)));

TACMAP_DETAIL_STEP Floats splat(float v) { return Floats{v, v, v, v, v, v, v, v}; }
TACMAP_DETAIL_STEP Doubles splat(double v) { return Doubles{v, v, v, v}; }
TACMAP_DETAIL_STEP Ints splat(std::int32_t v) { return Ints{v, v, v, v, v, v, v, v}; }

/// Moving a value across the middle of a register is slow, so each layout keeps the order that loads most cheaply.
/// The digits are the places of the lanes' points, from the first lane to the last.
constexpr int place_of(Layout kind, int lane) {
    return (kind == Layout::separate ? "01234567" : kind == Layout::triples ? "05316427" : "01452367")[lane] - '0';
}

constexpr int lane_of(Layout kind, int place) {
    int lane = 0;
    while (place_of(kind, lane) != place) ++lane;
    return lane;
}

template <Layout Kind>
TACMAP_DETAIL_STEP Ints places() {
    return Ints{place_of(Kind, 0), place_of(Kind, 1), place_of(Kind, 2), place_of(Kind, 3),
                place_of(Kind, 4), place_of(Kind, 5), place_of(Kind, 6), place_of(Kind, 7)};
}

template <Layout From, Layout To, int Lane>
inline constexpr int source = lane_of(From, place_of(To, Lane));

template <Layout From, Layout To>
TACMAP_DETAIL_STEP Ints reordered(Ints value) {
    return __builtin_shufflevector(value, value, source<From, To, 0>, source<From, To, 1>, source<From, To, 2>,
                                   source<From, To, 3>, source<From, To, 4>, source<From, To, 5>, source<From, To, 6>,
                                   source<From, To, 7>);
}

template <class Vector>
TACMAP_DETAIL_STEP Vector opaque(Vector value) {
    __asm__("" : "+x"(value));
    return value;
}

TACMAP_DETAIL_STEP Ints as_ints(Floats value) { return reinterpret_cast<Ints>(value); }

TACMAP_DETAIL_STEP Floats load_eight(const void* first) {
    Floats value;
    std::memcpy(&value, first, sizeof value);
    return value;
}

TACMAP_DETAIL_STEP Floats join(FourFloats low, FourFloats high) {
    return __builtin_ia32_vinsertf128_ps256(__builtin_shufflevector(low, low, 0, 1, 2, 3, -1, -1, -1, -1), high, 1);
}

template <Layout Kind>
TACMAP_DETAIL_STEP Floats load_packed(const unsigned char* first) {
    const Floats head = load_eight(first);
    if constexpr (Kind == Layout::separate) {
        return head;
    } else if constexpr (Kind == Layout::pairs) {
        return __builtin_shufflevector(head, load_eight(first + 28), 0, 2, 9, 11, 4, 6, 13, 15);
    } else {
        // Seven floats apart, three loads hold their triples' values in different lanes.
        const Floats first_two = __builtin_ia32_blendps256(head, load_eight(first + 28), 0x24);
        return __builtin_ia32_blendps256(first_two, load_eight(first + 56), 0x92);
    }
}

TACMAP_DETAIL_STEP Floats gather_floats(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<float>(first + place * stride); };
    return Floats{at(0), at(1), at(4), at(5), at(2), at(3), at(6), at(7)};
}
TACMAP_DETAIL_STEP Wide gather_doubles(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<double>(first + place * stride); };
    return {Doubles{at(0), at(1), at(4), at(5)}, Doubles{at(2), at(3), at(6), at(7)}};
}

TACMAP_DETAIL_STEP Floats splat_pair(float x, float y) { return Floats{x, y, x, y, x, y, x, y}; }
TACMAP_DETAIL_STEP Doubles splat_pair(double x, double y) { return Doubles{x, y, x, y}; }
TACMAP_DETAIL_STEP Floats swap_pairs(Floats pairs) {
    return __builtin_shufflevector(pairs, pairs, 1, 0, 3, 2, 5, 4, 7, 6);
}
TACMAP_DETAIL_STEP Floats gather_pairs(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<double>(first + place * stride); };
    return reinterpret_cast<Floats>(Doubles{at(0), at(1), at(2), at(3)});
}
TACMAP_DETAIL_STEP Wide gather_double_pairs(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<FourFloats>(first + place * stride); };
    return {reinterpret_cast<Doubles>(join(at(0), at(1))), reinterpret_cast<Doubles>(join(at(2), at(3)))};
}

TACMAP_DETAIL_STEP Wide widen(Floats value) {
    const FourFloats low = __builtin_shufflevector(value, value, 0, 1, 2, 3);
    const FourFloats high = __builtin_shufflevector(value, value, 4, 5, 6, 7);
#ifdef __clang__
    return {__builtin_convertvector(low, Doubles), __builtin_convertvector(high, Doubles)};
#else  // GCC would convert two at a time.
    return {__builtin_ia32_cvtps2pd256(low), __builtin_ia32_cvtps2pd256(high)};
#endif
}
TACMAP_DETAIL_STEP Floats to_floats(const Wide& value) {
    return join(__builtin_ia32_cvtpd2ps256(value.low), __builtin_ia32_cvtpd2ps256(value.high));
}

TACMAP_DETAIL_STEP Ints truncated(Floats value) { return __builtin_ia32_cvttps2dq256(value); }
TACMAP_DETAIL_STEP Ints truncated(const Wide& value) {
    return as_ints(join(reinterpret_cast<FourFloats>(__builtin_ia32_cvttpd2dq256(value.low)),
                        reinterpret_cast<FourFloats>(__builtin_ia32_cvttpd2dq256(value.high))));
}
TACMAP_DETAIL_STEP Ints nearest(Floats value) { return __builtin_ia32_cvtps2dq256(value); }

TACMAP_DETAIL_STEP Ints within(Ints value, Ints limit) {
    const Ints zero{};
    const Ints raised = value < zero ? zero : value;
    return raised < limit ? raised : limit;
}
TACMAP_DETAIL_STEP Doubles within(Doubles value, Doubles limit) {
    return __builtin_ia32_minpd256(__builtin_ia32_maxpd256(value, Doubles{}), limit);
}

TACMAP_DETAIL_STEP Halves halves(Ints value) { return reinterpret_cast<Halves>(value); }

TACMAP_DETAIL_STEP Ints small_product(Ints a, Ints b) { return reinterpret_cast<Ints>(halves(a) * halves(b)); }

TACMAP_DETAIL_STEP Ints join_halves(Ints low, Ints high) {
    return reinterpret_cast<Ints>(__builtin_shufflevector(halves(low), halves(high << 16), 0, 17, 2, 19, 4, 21, 6, 23,
                                                          8, 25, 10, 27, 12, 29, 14, 31));
}

TACMAP_DETAIL_STEP bool any_low_half_zero(Ints a, Ints b) {
    const Halves left = halves(a);
    const Halves right = halves(b);
    const Halves least = left < right ? left : right;
    return (__builtin_ia32_pmovmskb256(reinterpret_cast<Chars>(least == Halves{})) & 0x33333333) != 0;
}

TACMAP_DETAIL_STEP unsigned lane_bits(Ints mask) {
    return static_cast<unsigned>(__builtin_ia32_movmskps256(reinterpret_cast<Floats>(mask)));
}

template <Layout Kind>
TACMAP_DETAIL_STEP void store_block(void* to, Ints values) {
    const Ints in_order = reordered<Kind, Layout::separate>(values);
    std::memcpy(to, &in_order, sizeof in_order);
}

template <Layout Kind>
TACMAP_DETAIL_STEP void store_block(void* to, Ints x, Ints y) {
    x = reordered<Kind, Layout::pairs>(x);
    y = reordered<Kind, Layout::pairs>(y);
    store_block<Layout::separate>(to, __builtin_shufflevector(x, y, 0, 8, 1, 9, 4, 12, 5, 13));
    store_block<Layout::separate>(static_cast<unsigned char*>(to) + 32,
                                  __builtin_shufflevector(x, y, 2, 10, 3, 11, 6, 14, 7, 15));
}

/// For each set of kept lanes, the permutation that makes their points the first of a block of pairs: four bits a lane.
struct Compaction {
    std::int32_t sources[256]{};

    explicit constexpr Compaction(Layout kind) {
        int from[8]{};
        int to[8]{};
        for (int lane = 0; lane < 8; ++lane) from[place_of(kind, lane)] = to[place_of(Layout::pairs, lane)] = lane;
        // Each set is a set of earlier points' lanes, and one more. So the compiler takes one step for each.
        unsigned sets[256]{};
        int count = 1;
        for (const int lane : from) {
            for (int i = 0; i < count; ++i) {
                const unsigned earlier = sets[i];
                const unsigned kept = sets[count + i] = earlier | 1U << lane;
                sources[kept] = sources[earlier] | lane << (4 * to[__builtin_popcount(earlier)]);
            }
            count *= 2;
        }
    }
};
template <Layout Kind>
inline constexpr Compaction compaction{Kind};

template <Layout Kind>
TACMAP_DETAIL_STEP unsigned char* store_kept(unsigned char* to, Ints x, Ints y, Ints keep) {
    constexpr Layout order = Kind == Layout::separate || Kind == Layout::triples ? Kind : Layout::pairs;
    const unsigned kept = lane_bits(keep);
    const Ints sources = splat(compaction<order>.sources[kept]) >> Ints{0, 4, 8, 12, 16, 20, 24, 28};
    store_block<Layout::pairs>(to, __builtin_ia32_permvarsi256(x, sources), __builtin_ia32_permvarsi256(y, sources));
    return to + 8 * static_cast<std::size_t>(__builtin_popcountll(kept));
}

}  // namespace tacmap::detail::avx2

#endif
