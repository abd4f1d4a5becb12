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
#elif defined(__wasm_simd128__)
#define TACMAP_DETAIL_WASM
#define TACMAP_DETAIL_SET wasm
#endif

// MSVC has no inline assembly to keep a product from being fused into a sum, so its pragma does that. The pragma's
// state cannot be saved. It is therefore used only where the command line both allows fusing and supplies the
// instruction, and use_none.hpp turns it back on. Before Visual Studio 2022, only /fp:strict forbade fusing.
#if defined(TACMAP_DETAIL_SET) && defined(_MSC_VER) && !defined(__clang__) && defined(__AVX2__) && \
    (defined(_M_FP_CONTRACT) || defined(_M_FP_FAST) || (_MSC_VER < 1930 && !defined(_M_FP_STRICT)))
#define TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(off)
#endif

#define TACMAP_DETAIL_KERNEL inline
#if defined(__GNUC__) || defined(__clang__)
#define TACMAP_DETAIL_STEP __attribute__((always_inline)) inline
#else
#define TACMAP_DETAIL_STEP __forceinline
#endif
