// Counts allocations, so that a case can show that it makes none.
#include <cstddef>
#include <cstdlib>
#include <new>

#include "cases.hpp"

// Not inlined, where GCC would take the free() of what came from new for a mistake.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++bench::allocations;
    if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
    throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { std::free(memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
