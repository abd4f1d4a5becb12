// Sets of small numbers as the bits of a word.
#pragma once

#include <cstdint>

/// The first is for the steps of a hot loop, which are then inlined even in a build that is not optimised. The second
/// keeps such a loop's rare cases out of it.
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_INLINE __attribute__((always_inline)) inline
#define TACMAP_DETAIL_OUT_OF_LINE __attribute__((noinline)) inline
#else
#define TACMAP_DETAIL_INLINE inline
#define TACMAP_DETAIL_OUT_OF_LINE inline
#endif

namespace tacmap::detail {

/// The place of the lowest bit that is set. There is one.
inline unsigned lowest_bit(std::uint64_t bits) {
#if defined(__GNUC__) || defined(__clang__)
    return static_cast<unsigned>(__builtin_ctzll(bits));
#else
    unsigned place = 0;
    for (unsigned half = 32; half > 0; half /= 2) {
        if ((bits >> place & ((std::uint64_t{1} << half) - 1)) == 0) place += half;
    }
    return place;
#endif
}

}  // namespace tacmap::detail
