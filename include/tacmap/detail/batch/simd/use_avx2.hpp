// Aims the next kernel body at AVX2, if the compiler can build it without being given a flag.
// sets.hpp explains the scheme. Meant to be included many times.
#include "use_none.hpp"

// Not on Windows: MinGW misaligns AVX spills, and Microsoft's run time lacks __builtin_cpu_supports.
#if !defined(TACMAP_NO_SIMD) && defined(__x86_64__) && defined(__SSE2_MATH__) && defined(__has_builtin) && \
    !defined(_WIN32) && !defined(__CYGWIN__)
#if __has_builtin(__builtin_shufflevector)
#define TACMAP_DETAIL_AVX2
#define TACMAP_DETAIL_SET avx2
#define TACMAP_DETAIL_KERNEL __attribute__((target("avx2"))) inline
#define TACMAP_DETAIL_STEP __attribute__((target("avx2"), always_inline)) inline
#endif
#endif
