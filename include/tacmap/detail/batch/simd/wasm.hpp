// The operations of sse2.hpp in WebAssembly's SIMD, for a build with -msimd128. Included by sets.hpp.
#pragma once
#ifdef TACMAP_DETAIL_WASM

#include <wasm_simd128.h>

#include <cstddef>
#include <cstdint>

#include "layout.hpp"

namespace tacmap::detail::wasm {

struct Tag {};

inline constexpr std::size_t width = 4;

using Floats [[gnu::vector_size(16)]] = float;
using Ints [[gnu::vector_size(16)]] = std::int32_t;
using Doubles [[gnu::vector_size(16)]] = double;
struct Wide {
    Doubles low, high;
};

TACMAP_DETAIL_STEP Floats splat(float value) { return Floats{value, value, value, value}; }
TACMAP_DETAIL_STEP Doubles splat(double value) { return Doubles{value, value}; }
TACMAP_DETAIL_STEP Ints splat(std::int32_t value) { return Ints{value, value, value, value}; }

template <Layout>
TACMAP_DETAIL_STEP Ints places() {
    return Ints{0, 1, 2, 3};
}

template <class Vector>
TACMAP_DETAIL_STEP Vector opaque(Vector value) {
    __asm__("" : "+r"(value));
    return value;
}

template <class Vector>
TACMAP_DETAIL_STEP Ints as_ints(Vector value) {
    return reinterpret_cast<Ints>(value);
}
TACMAP_DETAIL_STEP Floats as_floats(Ints value) { return reinterpret_cast<Floats>(value); }

template <Layout Kind>
TACMAP_DETAIL_STEP Floats load_packed(const unsigned char* first) {
    constexpr int step = floats_a_point(Kind);
    const auto tail = load<Floats>(first + sizeof(float) * (3 * step - 3));
    return __builtin_shufflevector(load<Floats>(first), tail, 0, step, 7 - step, 7);
}

TACMAP_DETAIL_STEP Floats gather_floats(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<float>(first + place * stride); };
    return Floats{at(0), at(1), at(2), at(3)};
}
TACMAP_DETAIL_STEP Wide gather_doubles(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<double>(first + place * stride); };
    return {Doubles{at(0), at(1)}, Doubles{at(2), at(3)}};
}

TACMAP_DETAIL_STEP Floats splat_pair(float x, float y) { return Floats{x, y, x, y}; }
TACMAP_DETAIL_STEP Doubles splat_pair(double x, double y) { return Doubles{x, y}; }
TACMAP_DETAIL_STEP Floats swap_pairs(Floats pairs) { return __builtin_shufflevector(pairs, pairs, 1, 0, 3, 2); }
TACMAP_DETAIL_STEP Floats gather_pairs(const unsigned char* first, std::size_t stride) {
    return as_floats(wasm_v128_load64_lane(first + stride, wasm_v128_load64_zero(first), 1));
}
TACMAP_DETAIL_STEP Wide gather_double_pairs(const unsigned char* first, std::size_t stride) {
    return {load<Doubles>(first), load<Doubles>(first + stride)};
}

TACMAP_DETAIL_STEP Ints low_halves(Ints a, Ints b) { return __builtin_shufflevector(a, b, 0, 1, 4, 5); }

TACMAP_DETAIL_STEP Wide widen(Floats value) {
    const Floats high = __builtin_shufflevector(value, value, 2, 3, 2, 3);
    return {reinterpret_cast<Doubles>(wasm_f64x2_promote_low_f32x4(as_ints(value))),
            reinterpret_cast<Doubles>(wasm_f64x2_promote_low_f32x4(as_ints(high)))};
}
TACMAP_DETAIL_STEP Floats to_floats(Wide value) {
    return as_floats(low_halves(wasm_f32x4_demote_f64x2_zero(as_ints(value.low)),
                                wasm_f32x4_demote_f64x2_zero(as_ints(value.high))));
}

TACMAP_DETAIL_STEP Ints truncated(Floats value) { return wasm_i32x4_trunc_sat_f32x4(as_ints(value)); }
TACMAP_DETAIL_STEP Ints truncated(Wide value) {
    return low_halves(wasm_i32x4_trunc_sat_f64x2_zero(as_ints(value.low)),
                      wasm_i32x4_trunc_sat_f64x2_zero(as_ints(value.high)));
}

/// The conversion saturates, so the top is lowered to a multiple of 65536. A NaN gives zero.
TACMAP_DETAIL_STEP Ints nearest(Floats value) {
    return wasm_i32x4_min(wasm_i32x4_trunc_sat_f32x4(wasm_f32x4_nearest(as_ints(value))), splat(0x7FFF0000));
}

TACMAP_DETAIL_STEP Ints within(Ints value, Ints limit) { return wasm_i32x4_min(wasm_i32x4_max(value, Ints{}), limit); }
TACMAP_DETAIL_STEP Doubles within(Doubles value, Doubles limit) {
    return reinterpret_cast<Doubles>(wasm_f64x2_pmin(wasm_f64x2_pmax(as_ints(value), Ints{}), as_ints(limit)));
}

TACMAP_DETAIL_STEP Ints small_product(Ints a, Ints b) { return wasm_i16x8_mul(a, b); }
TACMAP_DETAIL_STEP Ints join_halves(Ints low, Ints high) {
    return wasm_i16x8_shuffle(low, high, 0, 8, 2, 10, 4, 12, 6, 14);
}

TACMAP_DETAIL_STEP bool any_low_half_zero(Ints a, Ints b) { return !wasm_i16x8_all_true(join_halves(a, b)); }

TACMAP_DETAIL_STEP unsigned lane_bits(Ints mask) { return static_cast<unsigned>(wasm_i32x4_bitmask(mask)); }

template <Layout>
TACMAP_DETAIL_STEP void store_block(void* to, Ints values) {
    store(to, values);
}
template <Layout>
TACMAP_DETAIL_STEP void store_block(void* to, Ints x, Ints y) {
    store<Ints>(to, __builtin_shufflevector(x, y, 0, 4, 1, 5));
    store<Ints>(static_cast<unsigned char*>(to) + 16, __builtin_shufflevector(x, y, 2, 6, 3, 7));
}

template <Layout>
TACMAP_DETAIL_STEP unsigned char* store_kept(unsigned char* to, Ints x, Ints y, Ints keep) {
    const unsigned kept = lane_bits(keep);
    const Ints first = __builtin_shufflevector(x, y, 0, 4, 1, 5);
    const Ints second = __builtin_shufflevector(x, y, 2, 6, 3, 7);
    wasm_v128_store64_lane(to, first, 0);
    to += 8 * (kept & 1U);
    wasm_v128_store64_lane(to, first, 1);
    to += 4 * (kept & 2U);
    wasm_v128_store64_lane(to, second, 0);
    to += 2 * (kept & 4U);
    wasm_v128_store64_lane(to, second, 1);
    return to + (kept & 8U);
}

}  // namespace tacmap::detail::wasm

#endif
