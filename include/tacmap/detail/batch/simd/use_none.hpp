// Undefines the macros of use_baseline.hpp and use_avx2.hpp. Meant to be included many times.
#undef TACMAP_DETAIL_SSE2
#undef TACMAP_DETAIL_NEON
#undef TACMAP_DETAIL_WASM
#undef TACMAP_DETAIL_AVX2
#undef TACMAP_DETAIL_SET
#undef TACMAP_DETAIL_KERNEL
#undef TACMAP_DETAIL_STEP

#ifdef TACMAP_DETAIL_CONTRACT_PAUSED
#undef TACMAP_DETAIL_CONTRACT_PAUSED
#pragma fp_contract(on)
#endif
