// The operations that read a block of structs, sixteen bytes of each. sift_kernel.hpp includes it once for each set.
#ifdef TACMAP_DETAIL_SET

namespace tacmap::detail::TACMAP_DETAIL_SET {

/// The first, second and fourth float of each record, in the order of the records.
struct Records {
    Floats first, second, fourth;
};

#if defined(TACMAP_DETAIL_AVX2)

TACMAP_DETAIL_STEP Floats two_records(const unsigned char* first, std::size_t stride) {
    FourFloats low;
    FourFloats high;
    std::memcpy(&low, first, sizeof low);
    std::memcpy(&high, first + 4 * stride, sizeof high);
    return join(low, high);
}

TACMAP_DETAIL_STEP Records load_records(const unsigned char* first, std::size_t stride) {
    const Floats a = two_records(first, stride);
    const Floats b = two_records(first + stride, stride);
    const Floats c = two_records(first + 2 * stride, stride);
    const Floats d = two_records(first + 3 * stride, stride);
    const Floats ab = __builtin_shufflevector(a, b, 0, 1, 8, 9, 4, 5, 12, 13);
    const Floats cd = __builtin_shufflevector(c, d, 0, 1, 8, 9, 4, 5, 12, 13);
    const Floats ab_end = __builtin_shufflevector(a, b, 2, 3, 10, 11, 6, 7, 14, 15);
    const Floats cd_end = __builtin_shufflevector(c, d, 2, 3, 10, 11, 6, 7, 14, 15);
    return {__builtin_shufflevector(ab, cd, 0, 2, 8, 10, 4, 6, 12, 14),
            __builtin_shufflevector(ab, cd, 1, 3, 9, 11, 5, 7, 13, 15),
            __builtin_shufflevector(ab_end, cd_end, 1, 3, 9, 11, 5, 7, 13, 15)};
}

TACMAP_DETAIL_STEP Floats as_floats(Ints value) { return reinterpret_cast<Floats>(value); }

#elif defined(TACMAP_DETAIL_SSE2)

TACMAP_DETAIL_STEP Records load_records(const unsigned char* first, std::size_t stride) {
    const auto a = load<__m128>(first);
    const auto b = load<__m128>(first + stride);
    const auto c = load<__m128>(first + 2 * stride);
    const auto d = load<__m128>(first + 3 * stride);
    const __m128 ab = _mm_movelh_ps(a, b);
    const __m128 cd = _mm_movelh_ps(c, d);
    return {{_mm_shuffle_ps(ab, cd, 0x88)},
            {_mm_shuffle_ps(ab, cd, 0xDD)},
            {_mm_shuffle_ps(_mm_movehl_ps(b, a), _mm_movehl_ps(d, c), 0xDD)}};
}

TACMAP_DETAIL_STEP Floats as_floats(Ints value) { return {_mm_castsi128_ps(value.lanes)}; }

/// A bit for each lane of a comparison that is true.
TACMAP_DETAIL_STEP unsigned lane_bits(Ints mask) {
    return static_cast<unsigned>(_mm_movemask_ps(as_floats(mask).lanes));
}

#elif defined(TACMAP_DETAIL_WASM)

TACMAP_DETAIL_STEP Records load_records(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<Floats>(first + place * stride); };
    const Floats ab = __builtin_shufflevector(at(0), at(1), 0, 4, 1, 5);
    const Floats cd = __builtin_shufflevector(at(2), at(3), 0, 4, 1, 5);
    const Floats ab_end = __builtin_shufflevector(at(0), at(1), 2, 6, 3, 7);
    const Floats cd_end = __builtin_shufflevector(at(2), at(3), 2, 6, 3, 7);
    return {__builtin_shufflevector(ab, cd, 0, 1, 4, 5), __builtin_shufflevector(ab, cd, 2, 3, 6, 7),
            __builtin_shufflevector(ab_end, cd_end, 2, 3, 6, 7)};
}

#else

TACMAP_DETAIL_STEP Records load_records(const unsigned char* first, std::size_t stride) {
    const auto at = [=](std::size_t place) { return load<Floats>(first + place * stride); };
    const Floats odd_ab = vuzp2q_f32(at(0), at(1));
    const Floats odd_cd = vuzp2q_f32(at(2), at(3));
    return {vuzp1q_f32(vuzp1q_f32(at(0), at(1)), vuzp1q_f32(at(2), at(3))), vuzp1q_f32(odd_ab, odd_cd),
            vuzp2q_f32(odd_ab, odd_cd)};
}

TACMAP_DETAIL_STEP Floats as_floats(Ints value) { return vreinterpretq_f32_s32(value); }
TACMAP_DETAIL_STEP unsigned lane_bits(Ints mask) { return static_cast<unsigned>(vaddvq_s32(mask & Ints{1, 2, 4, 8})); }

#endif

}  // namespace tacmap::detail::TACMAP_DETAIL_SET

#endif
