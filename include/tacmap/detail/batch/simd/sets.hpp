// The instruction sets of this build, and the choice between them.
//
// Each kernel is written once, in a body file, over a layer of small operations. sse2.hpp says what each operation
// does; avx2.hpp, neon.hpp and wasm.hpp have the same ones. A body is included once for each set, after a use_*.hpp
// has defined:
//   TACMAP_DETAIL_SET     the set's namespace; undefined if the build lacks the set, and then the body is empty
//   TACMAP_DETAIL_KERNEL  the attributes of a function that ordinary code calls
//   TACMAP_DETAIL_STEP    the attributes of a function that only kernels call
// Templates cannot do this, because a template argument cannot carry a target attribute.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "../../base/lanes.hpp"
#include "layout.hpp"

// clang-format off
#include "use_baseline.hpp"
#include "sse2.hpp"
#include "neon.hpp"
#include "wasm.hpp"
#include "blocks.hpp"

namespace tacmap::detail {
#ifdef TACMAP_DETAIL_SET
using BaselineTag = TACMAP_DETAIL_SET::Tag;
inline constexpr bool builds_baseline = true;
#else
struct BaselineTag {};
inline constexpr bool builds_baseline = false;
#endif
}  // namespace tacmap::detail

#include "use_avx2.hpp"
#include "avx2.hpp"
#include "blocks.hpp"
// clang-format on

namespace tacmap::detail {

/// Each is faster than the one before. The baseline is SSE2, NEON or WebAssembly's SIMD.
enum class InstructionSet { scalar, baseline, avx2 };

inline InstructionSet best_instruction_set() {
#ifdef TACMAP_DETAIL_AVX2
    if (__builtin_cpu_supports("avx2")) return InstructionSet::avx2;
#endif
    return builds_baseline ? InstructionSet::baseline : InstructionSet::scalar;
}

/// Returns `run(tag)`, where the tag's namespace holds the kernels of a set that is no better than the best.
/// That is how many of the points it took; scalar code takes the rest.
template <class Run>
std::size_t run_kernel(InstructionSet set, const Lanes& points, [[maybe_unused]] Run run) {
    if (set == InstructionSet::scalar || points.east.first == nullptr || points.north.first == nullptr) return 0;
#ifdef TACMAP_DETAIL_AVX2
    if (set == InstructionSet::avx2) return run(avx2::Tag{});
#endif
    if constexpr (builds_baseline) {
        return run(BaselineTag{});
    } else {
        return 0;
    }
}

}  // namespace tacmap::detail

#include "use_none.hpp"
