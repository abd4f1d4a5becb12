// The operations of sse2.hpp in NEON, for little-endian AArch64. Included by sets.hpp.
#pragma once
#ifdef TACMAP_DETAIL_NEON

#include <arm_neon.h>

#include <cstddef>
#include <cstdint>

#include "layout.hpp"

namespace tacmap::detail::neon {

struct Tag {};

inline constexpr std::size_t width = 4;

using Floats = float32x4_t;
using Ints = int32x4_t;
using Doubles = float64x2_t;
struct Wide {
    Doubles low, high;
};

TACMAP_DETAIL_STEP Floats splat(float value) { return vdupq_n_f32(value); }
TACMAP_DETAIL_STEP Doubles splat(double value) { return vdupq_n_f64(value); }
TACMAP_DETAIL_STEP Ints splat(std::int32_t value) { return vdupq_n_s32(value); }

template <Layout>
TACMAP_DETAIL_STEP Ints places() {
    return Ints{0, 1, 2, 3};
}

template <class Vector>
TACMAP_DETAIL_STEP Vector opaque(Vector value) {
    __asm__("" : "+w"(value));
    return value;
}

TACMAP_DETAIL_STEP Ints as_ints(Floats value) { return vreinterpretq_s32_f32(value); }

template <Layout Kind>
TACMAP_DETAIL_STEP Floats load_packed(const unsigned char* first) {
    constexpr int step = floats_a_point(Kind);
    const auto head = load<Floats>(first);
    if constexpr (step == 1) return head;
    const auto tail = load<Floats>(first + sizeof(float) * (3 * step - 3));
#ifdef __clang__
    return __builtin_shufflevector(head, tail, 0, step, 7 - step, 7);
#else
    return __builtin_shuffle(head, tail, Ints{0, step, 7 - step, 7});
#endif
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
TACMAP_DETAIL_STEP Floats swap_pairs(Floats pairs) { return vrev64q_f32(pairs); }
TACMAP_DETAIL_STEP Floats gather_pairs(const unsigned char* first, std::size_t stride) {
    return vcombine_f32(load<float32x2_t>(first), load<float32x2_t>(first + stride));
}
TACMAP_DETAIL_STEP Wide gather_double_pairs(const unsigned char* first, std::size_t stride) {
    return {load<Doubles>(first), load<Doubles>(first + stride)};
}

TACMAP_DETAIL_STEP Wide widen(Floats value) { return {vcvt_f64_f32(vget_low_f32(value)), vcvt_high_f64_f32(value)}; }
TACMAP_DETAIL_STEP Floats to_floats(Wide value) { return vcvt_high_f32_f64(vcvt_f32_f64(value.low), value.high); }

TACMAP_DETAIL_STEP Ints truncated(Floats value) { return vcvtq_s32_f32(value); }
TACMAP_DETAIL_STEP Ints truncated(Wide value) {
    return vmovn_high_s64(vmovn_s64(vcvtq_s64_f64(value.low)), vcvtq_s64_f64(value.high));
}

/// The conversion saturates, so the top is lowered to a multiple of 65536. A NaN gives zero.
TACMAP_DETAIL_STEP Ints nearest(Floats value) { return vminq_s32(vcvtnq_s32_f32(value), splat(0x7FFF0000)); }

TACMAP_DETAIL_STEP Ints within(Ints value, Ints limit) { return vminq_s32(vmaxq_s32(value, splat(0)), limit); }
TACMAP_DETAIL_STEP Doubles within(Doubles value, Doubles limit) {
    return vminq_f64(vmaxq_f64(value, splat(0.0)), limit);
}

TACMAP_DETAIL_STEP Ints small_product(Ints a, Ints b) { return a * b; }
TACMAP_DETAIL_STEP Ints join_halves(Ints low, Ints high) { return vsliq_n_s32(low, high, 16); }

TACMAP_DETAIL_STEP bool any_low_half_zero(Ints a, Ints b) {
    return vminvq_u16(vreinterpretq_u16_s32(join_halves(a, b))) == 0;
}

template <Layout>
TACMAP_DETAIL_STEP void store_block(void* to, Ints values) {
    store(to, values);
}
template <Layout>
TACMAP_DETAIL_STEP void store_block(void* to, Ints x, Ints y) {
    store(to, vzip1q_s32(x, y));
    store(static_cast<unsigned char*>(to) + 16, vzip2q_s32(x, y));
}

/// For each set of kept lanes, their bytes in order.
struct Compaction {
    std::uint8_t sources[16][16]{};

    constexpr Compaction() {
        for (unsigned kept = 0; kept < 16; ++kept) {
            unsigned filled = 0;
            for (std::uint8_t byte = 0; byte < 16; ++byte) {
                if ((kept >> (byte / 4U) & 1U) != 0) sources[kept][filled++] = byte;
            }
        }
    }
};
inline constexpr Compaction compaction;

template <Layout Kind>
TACMAP_DETAIL_STEP unsigned char* store_kept(unsigned char* to, Ints x, Ints y, Ints keep) {
    // One sum gives both: a bit for each kept point in the low four, and above them the bytes that those take.
    const int sum = vaddvq_s32(keep & Ints{0x81, 0x82, 0x84, 0x88});
    const auto compacted = [sources = vld1q_u8(compaction.sources[sum & 15])](Ints values) {
        return vreinterpretq_s32_u8(vqtbl1q_u8(vreinterpretq_u8_s32(values), sources));
    };
    store_block<Kind>(to, compacted(x), compacted(y));
    return to + (sum >> 4);
}

}  // namespace tacmap::detail::neon

#endif
