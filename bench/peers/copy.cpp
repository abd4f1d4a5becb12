// The limit: moving the input and doing nothing to it. Not libc's memcpy, which can be far slower at these sizes.
#include <cstring>

#include "../jobs.hpp"

namespace bench {
namespace {

using Narrow = char __attribute__((vector_size(16)));
using Wide = char __attribute__((vector_size(32)));

template <class Vector>
[[gnu::always_inline]] inline void copy_as(const char* from, std::size_t size, char* to) {
    for (std::size_t offset = 0; offset < size; offset += 4 * sizeof(Vector)) {
#pragma GCC unroll 4
        for (std::size_t i = 0; i < 4; ++i) {
            Vector part;
            std::memcpy(&part, from + offset + i * sizeof part, sizeof part);
            std::memcpy(to + offset + i * sizeof part, &part, sizeof part);
        }
        __asm__ volatile("" ::: "memory");  // Or the compiler turns the loop into a call of memcpy.
    }
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void copy_wide(const char* from, std::size_t size, char* to) { copy_as<Wide>(from, size, to); }
#endif

}  // namespace

void copy_bytes(const void* from, std::size_t size, void* to) {
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) return copy_wide(static_cast<const char*>(from), size, static_cast<char*>(to));
#endif
    copy_as<Narrow>(static_cast<const char*>(from), size, static_cast<char*>(to));
}

}  // namespace bench
