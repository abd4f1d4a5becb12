// The assertion that catches a bug in the calling code. Bad data never trips it, but is refused with an Error.
#pragma once

/// Define this before including tacmap, the same way in every file, to use the engine's own assertion.
#ifndef TACMAP_ASSERT
#include <cassert>
#define TACMAP_ASSERT(condition) assert(condition)
#endif

// For constexpr functions, where an engine's assertion, with its static flag or its asm, may stand only in a lambda.
// An `if`, because Clang 14 crashes on the same as a `?:` once NDEBUG has emptied the lambda.
#define TACMAP_DETAIL_ASSERT(condition)                        \
    do {                                                       \
        if (!(condition)) [&] { TACMAP_ASSERT(condition); }(); \
    } while (false)
