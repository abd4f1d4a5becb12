// Four floats that are worked on together: a box's edges, two points, or one number of four things.
// With or without SIMD, each lane gets the same float32 operations, and so the same bits.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>

#include "../base/arithmetic.hpp"
#include "../base/bits.hpp"

#if !defined(__GNUC__) || defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__)
#include <xmmintrin.h>
#define TACMAP_DETAIL_FOUR_IS_VECTOR
#elif defined(__AARCH64EL__) && defined(__ARM_NEON)
#include <arm_neon.h>
#define TACMAP_DETAIL_FOUR_IS_VECTOR
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define TACMAP_DETAIL_FOUR_IS_VECTOR
#endif

namespace tacmap::detail {

#ifdef TACMAP_DETAIL_FOUR_IS_VECTOR
#undef TACMAP_DETAIL_FOUR_IS_VECTOR

/// The compiler gives it arithmetic, and with that mul(), lesser() and greater().
using Four [[gnu::vector_size(16)]] = float;
/// As many 64-bit words as one instruction adds.
using Words [[gnu::vector_size(16)]] = std::uint64_t;

/// A bit for each lane in which `a` is below `b`. That is false for a NaN, even under -ffast-math.
TACMAP_DETAIL_INLINE unsigned lanes_below(Four a, Four b);
TACMAP_DETAIL_INLINE Four square_root(Four value);

// NOLINTBEGIN(portability-simd-intrinsics)
#ifdef __SSE2_MATH__
unsigned lanes_below(Four a, Four b) {
    return static_cast<unsigned>(_mm_movemask_ps(rounded(reinterpret_cast<Four>(rounded(a) < b))));
}
Four square_root(Four value) { return _mm_sqrt_ps(value); }
#elif defined(__wasm_simd128__)
unsigned lanes_below(Four a, Four b) { return static_cast<unsigned>(wasm_i32x4_bitmask(a < b)); }
Four square_root(Four value) { return reinterpret_cast<Four>(wasm_f32x4_sqrt(reinterpret_cast<v128_t>(value))); }
#else
unsigned lanes_below(Four a, Four b) { return vaddvq_u32(rounded(vcltq_f32(rounded(a), b)) & uint32x4_t{1, 2, 4, 8}); }
Four square_root(Four value) { return vsqrtq_f32(value); }
#endif
// NOLINTEND(portability-simd-intrinsics)

#else

using Words = std::uint64_t;

struct Four {
    float first, second, third, fourth;

    float operator[](std::size_t lane) const {
        return lane < 2 ? (lane == 0 ? first : second) : lane == 2 ? third : fourth;
    }
};

template <class Operation>
TACMAP_DETAIL_INLINE Four each_lane(Four a, Four b, Operation of) {
    return {of(a.first, b.first), of(a.second, b.second), of(a.third, b.third), of(a.fourth, b.fourth)};
}

// clang-format off
inline Four operator+(Four a, Four b) { return each_lane(a, b, [](float x, float y) { return x + y; }); }
inline Four operator-(Four a, Four b) { return each_lane(a, b, [](float x, float y) { return x - y; }); }
inline Four operator/(Four a, Four b) { return each_lane(a, b, [](float x, float y) { return x / y; }); }
inline Four mul(Four a, Four b) { return each_lane(a, b, [](float x, float y) { return mul(x, y); }); }
inline Four rounded(Four value) { return each_lane(value, value, [](float x, float) { return rounded(x); }); }
inline Four lesser(Four a, Four b) { return each_lane(a, b, [](float x, float y) { return lesser(x, y); }); }
inline Four greater(Four a, Four b) { return each_lane(a, b, [](float x, float y) { return greater(x, y); }); }
inline Four square_root(Four value) { return each_lane(value, value, [](float x, float) { return std::sqrt(x); }); }
// clang-format on

inline unsigned lanes_below(Four a, Four b) {
    const auto below = [](float x, float y) { return unsigned{!is_nan(x) && !is_nan(y) && x < y}; };
    return below(a[0], b[0]) | below(a[1], b[1]) << 1U | below(a[2], b[2]) << 2U | below(a[3], b[3]) << 3U;
}

#endif

inline constexpr unsigned all_lanes = 0b1111;

TACMAP_DETAIL_INLINE Four four_of(float value) { return Four{value, value, value, value}; }

/// A bit for each lane that is finite. Any other, less itself, is a NaN.
TACMAP_DETAIL_INLINE unsigned finite_lanes(Four value) { return lanes_below(rounded(value) - value, four_of(1)); }

/// Lanes `A` and `B` of `low`, and then lanes `C` and `D` of `high`.
template <int A, int B, int C, int D>
TACMAP_DETAIL_INLINE Four pick(Four low, Four high) {
    return Four{low[A], low[B], high[C], high[D]};
}

template <int A, int B, int C, int D>
TACMAP_DETAIL_INLINE Four pick(Four lanes) {
    return Four{lanes[A], lanes[B], lanes[C], lanes[D]};
}

}  // namespace tacmap::detail
