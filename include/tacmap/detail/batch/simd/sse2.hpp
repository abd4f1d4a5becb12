// The operations of the kernels in SSE2, and what each means in every instruction set. Included by sets.hpp.
// A pointer may have any alignment.
#pragma once
#ifdef TACMAP_DETAIL_SSE2

#include <emmintrin.h>

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "layout.hpp"

// NOLINTBEGIN(portability-simd-intrinsics)
namespace tacmap::detail::sse2 {

struct Tag {};

/// The points in a block. A vector has a lane for each, in an order that may depend on the Layout that they came from.
inline constexpr std::size_t width = 4;

// Structs, because MSVC has no operators on vectors. A comparison gives -1 or 0 in each lane.
struct Floats {
    __m128 lanes;
};
struct Ints {
    __m128i lanes;
};
struct Doubles {
    __m128d lanes;
};
/// A block's worth of doubles.
struct Wide {
    Doubles low, high;
};

TACMAP_DETAIL_STEP Floats operator+(Floats a, Floats b) { return {_mm_add_ps(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Floats operator-(Floats a, Floats b) { return {_mm_sub_ps(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Floats operator*(Floats a, Floats b) { return {_mm_mul_ps(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator<(Floats a, Floats b) { return {_mm_castps_si128(_mm_cmplt_ps(a.lanes, b.lanes))}; }
TACMAP_DETAIL_STEP Doubles operator-(Doubles a, Doubles b) { return {_mm_sub_pd(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Doubles operator*(Doubles a, Doubles b) { return {_mm_mul_pd(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Doubles operator/(Doubles a, Doubles b) { return {_mm_div_pd(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator+(Ints a, Ints b) { return {_mm_add_epi32(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator-(Ints a, Ints b) { return {_mm_sub_epi32(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator&(Ints a, Ints b) { return {_mm_and_si128(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator|(Ints a, Ints b) { return {_mm_or_si128(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator<(Ints a, Ints b) { return {_mm_cmplt_epi32(a.lanes, b.lanes)}; }
TACMAP_DETAIL_STEP Ints operator>>(Ints a, int bits) { return {_mm_srai_epi32(a.lanes, bits)}; }

/// The value in every lane.
TACMAP_DETAIL_STEP Floats splat(float value) { return {_mm_set1_ps(value)}; }
TACMAP_DETAIL_STEP Doubles splat(double value) { return {_mm_set1_pd(value)}; }
TACMAP_DETAIL_STEP Ints splat(std::int32_t value) { return {_mm_set1_epi32(value)}; }

/// Each lane's place in the block.
template <Layout>
TACMAP_DETAIL_STEP Ints places() {
    return {_mm_setr_epi32(0, 1, 2, 3)};
}

/// The same value, of which the optimiser knows nothing. See detail::rounded() and detail::bits_of().
template <class Vector>
TACMAP_DETAIL_STEP Vector opaque(Vector value) {
#if defined(__GNUC__) || defined(__clang__)
    __asm__("" : "+x"(value.lanes));
#endif
    return value;
}

TACMAP_DETAIL_STEP Ints as_ints(Floats value) { return {_mm_castps_si128(value.lanes)}; }

/// One axis of a block of packed floats. It may read those between, but none before the first or after the last.
template <Layout Kind>
TACMAP_DETAIL_STEP Floats load_packed(const unsigned char* first) {
    constexpr int step = floats_a_point(Kind);
    const auto head = load<__m128>(first);
    if constexpr (step == 1) {
        return {head};
    } else {
        const auto tail = load<__m128>(first + sizeof(float) * (3 * step - 3));
        return {_mm_shuffle_ps(head, tail, _MM_SHUFFLE(3, 3 - step, step, 0))};
    }
}

/// Values `stride` bytes apart, and nothing between them.
TACMAP_DETAIL_STEP Floats gather_floats(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<float>(first + place * stride); };
    return {_mm_setr_ps(at(0), at(1), at(2), at(3))};
}
TACMAP_DETAIL_STEP Wide gather_doubles(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<double>(first + place * stride); };
    return {{_mm_setr_pd(at(0), at(1))}, {_mm_setr_pd(at(2), at(3))}};
}

// These hold half a block as it lies in memory: x, y, x, y.
TACMAP_DETAIL_STEP Floats splat_pair(float x, float y) { return {_mm_setr_ps(x, y, x, y)}; }
TACMAP_DETAIL_STEP Doubles splat_pair(double x, double y) { return {_mm_setr_pd(x, y)}; }
TACMAP_DETAIL_STEP Floats swap_pairs(Floats pairs) { return {_mm_shuffle_ps(pairs.lanes, pairs.lanes, 0xB1)}; }
TACMAP_DETAIL_STEP Floats gather_pairs(const unsigned char* first, std::size_t stride) {
    return {_mm_castsi128_ps(_mm_set_epi64x(load<long long>(first + stride), load<long long>(first)))};
}
TACMAP_DETAIL_STEP Wide gather_double_pairs(const unsigned char* first, std::size_t stride) {
    return {{load<__m128d>(first)}, {load<__m128d>(first + stride)}};
}

TACMAP_DETAIL_STEP Wide widen(Floats value) {
    return {{_mm_cvtps_pd(value.lanes)}, {_mm_cvtps_pd(_mm_movehl_ps(value.lanes, value.lanes))}};
}
TACMAP_DETAIL_STEP Floats to_floats(Wide value) {
    return {_mm_movelh_ps(_mm_cvtpd_ps(value.low.lanes), _mm_cvtpd_ps(value.high.lanes))};
}

/// Rounds toward zero. A lane that does not fit gets any value.
TACMAP_DETAIL_STEP Ints truncated(Floats value) { return {_mm_cvttps_epi32(value.lanes)}; }
TACMAP_DETAIL_STEP Ints truncated(Wide value) {
    return {_mm_unpacklo_epi64(_mm_cvttpd_epi32(value.low.lanes), _mm_cvttpd_epi32(value.high.lanes))};
}

/// Rounds to nearest. A lane that is NaN or does not fit gets a multiple of 65536.
TACMAP_DETAIL_STEP Ints nearest(Floats value) { return {_mm_cvtps_epi32(value.lanes)}; }

/// Clamps to 0..limit. The integers fit in 16 bits, and a NaN gives any value.
TACMAP_DETAIL_STEP Ints within(Ints value, Ints limit) {
    return {_mm_min_epi16(_mm_max_epi16(value.lanes, _mm_setzero_si128()), limit.lanes)};
}
TACMAP_DETAIL_STEP Doubles within(Doubles value, Doubles limit) {
    return {_mm_min_pd(_mm_max_pd(value.lanes, _mm_setzero_pd()), limit.lanes)};
}

/// The factors and the product are from 0 to 65535.
TACMAP_DETAIL_STEP Ints small_product(Ints a, Ints b) { return {_mm_mullo_epi16(a.lanes, b.lanes)}; }

/// The low 16 bits of each, side by side.
TACMAP_DETAIL_STEP Ints join_halves(Ints low, Ints high) {
    return (low & splat(0xFFFF)) | Ints{_mm_slli_epi32(high.lanes, 16)};
}

/// Some lane of either is a multiple of 65536.
TACMAP_DETAIL_STEP bool any_low_half_zero(Ints a, Ints b) {
    const __m128i zero = _mm_setzero_si128();
    const __m128i halves = _mm_or_si128(_mm_cmpeq_epi16(a.lanes, zero), _mm_cmpeq_epi16(b.lanes, zero));
    return (_mm_movemask_epi8(halves) & 0x3333) != 0;
}

/// Some lane of a comparison is true.

/// Writes a block in order: one value for each point, or two.
template <Layout>
TACMAP_DETAIL_STEP void store_block(void* to, Ints values) {
    store(to, values.lanes);
}
template <Layout>
TACMAP_DETAIL_STEP void store_block(void* to, Ints x, Ints y) {
    store(to, _mm_unpacklo_epi32(x.lanes, y.lanes));
    store(static_cast<unsigned char*>(to) + 16, _mm_unpackhi_epi32(x.lanes, y.lanes));
}

/// Writes two values for each point whose `keep` is true, in order, and returns their end.
/// It may overwrite as much as if all were kept.
template <Layout>
TACMAP_DETAIL_STEP unsigned char* store_kept(unsigned char* to, Ints x, Ints y, Ints keep) {
    const auto kept = static_cast<unsigned>(_mm_movemask_epi8(keep.lanes));
    const auto put = [&](__m128i pair, unsigned place) {
        std::memcpy(to, &pair, 8);
        to += kept >> (4 * place) & 8U;
    };
    const __m128i low = _mm_unpacklo_epi32(x.lanes, y.lanes);
    const __m128i high = _mm_unpackhi_epi32(x.lanes, y.lanes);
    put(low, 0);
    put(_mm_unpackhi_epi64(low, low), 1);
    put(high, 2);
    put(_mm_unpackhi_epi64(high, high), 3);
    return to;
}

}  // namespace tacmap::detail::sse2
// NOLINTEND(portability-simd-intrinsics)

#endif
