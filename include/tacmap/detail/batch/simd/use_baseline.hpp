// Aims the next kernel body at the instruction set that every CPU of the target has, if there is one.
// sets.hpp explains the scheme. Meant to be included many times.
#include "use_none.hpp"

#if defined(TACMAP_NO_SIMD)
#elif defined(__SSE2_MATH__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define TACMAP_DETAIL_SSE2
#define TACMAP_DETAIL_SET sse2
#elif defined(__GNUC__) && defined(__AARCH64EL__) && defined(__ARM_NEON)
#define TACMAP_DETAIL_NEON
#define TACMAP_DETAIL_SET neon
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif
